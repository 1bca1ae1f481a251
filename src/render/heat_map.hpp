#pragma once

#include <filesystem>

#include "waygrid/field.hpp"

namespace waygrid::detail {

/// Writes a PNG of the level coloured by `values`, its field of that kind, with a scale.
void write_heat_map(const std::filesystem::path& file, const Level& level, const Field& values,
                    FieldKind kind);

}  // namespace waygrid::detail
