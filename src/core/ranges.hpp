// Questions about a whole range. The libc++ of clang 14 and of Emscripten has no std::ranges.
#pragma once

#include <algorithm>

namespace waygrid::detail {

bool any_of(const auto& range, const auto& test) {
  return std::any_of(range.begin(), range.end(), test);
}
bool all_of(const auto& range, const auto& test) {
  return std::all_of(range.begin(), range.end(), test);
}
bool contains(const auto& range, const auto& value) {
  return std::find(range.begin(), range.end(), value) != range.end();
}
auto count_if(const auto& range, const auto& test) {
  return std::count_if(range.begin(), range.end(), test);
}
auto occurrences(const auto& range, const auto& value) {
  return std::count(range.begin(), range.end(), value);
}

/// The first item that passes the test; null if none does.
const auto* first_where(const auto& range, const auto& test) {
  const auto found = std::find_if(range.begin(), range.end(), test);
  return found != range.end() ? &*found : nullptr;
}
/// The same for the first whose member has the value.
const auto* first_with(const auto& range, auto member, const auto& value) {
  return first_where(range, [&](const auto& item) { return item.*member == value; });
}

}  // namespace waygrid::detail
