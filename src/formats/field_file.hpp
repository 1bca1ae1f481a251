// A field as a file for a spreadsheet or for NumPy.
#pragma once

#include <functional>
#include <string_view>

#include "waygrid/field.hpp"

namespace waygrid {

/// Takes a file a piece at a time.
using ByteSink = std::function<void(std::string_view)>;

/// A line for each row, with nothing between the commas where there is no number.
void write_csv(const Field& table, const ByteSink& sink);

/// NumPy's format, version 1.0: float64, rows by columns.
void write_npy(const Field& table, const ByteSink& sink);

}  // namespace waygrid
