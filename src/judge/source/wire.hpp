// How values pass to and from a function's driver. C, C++, Java and Rust come with no reader of
// JSON, so their drivers get and give only whole numbers: an array is its length and then its
// elements, a string is an array of bytes, and a character or a truth value is one number.
#pragma once

#include "judge/problems/problem.hpp"

namespace waygrid::detail {

/// Starts the line on which a driver prints the result. What the function itself prints does not
/// count, as on the judges.
constexpr std::string_view kResultMark = "@waygrid-result";

/// From one JSON value a line, for any number of calls. That number comes first.
std::string numbers_from_json(const Signature& signature, std::string_view arguments);

/// From a driver's output, a line of JSON for each call that returned. Throws `Error`, which names
/// `file`, if numbers are no value of the result's type.
std::string results_in(std::string_view output, const Signature& signature, bool is_json,
                       const std::string& file);

}  // namespace waygrid::detail
