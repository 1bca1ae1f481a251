#pragma once

#include <functional>

#include "judge/inputs/board.hpp"

namespace waygrid::detail {

/// Cuts cases, rows, columns, breaks, fires and walls out of an input for as long as it
/// `still_fails` and there is time. Every input that is tried is one that the problem allows.
TestInput shrink(const Problem& problem, TestInput input,
                 const std::function<bool(const TestInput&)>& still_fails,
                 const std::function<bool()>& has_time);

}  // namespace waygrid::detail
