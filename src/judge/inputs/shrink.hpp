#pragma once

#include <functional>

#include "judge/inputs/test_case.hpp"

namespace waygrid::detail {

/// Cuts cases, layers, rows, columns and symbols out of an input, and lowers its numbers, for as
/// long as it `still_fails` and there is time. Every input that is tried is one that the problem
/// allows.
TestInput shrink(const Problem& problem, TestInput input,
                 const std::function<bool(const TestInput&)>& still_fails,
                 const std::function<bool()>& has_time);

}  // namespace waygrid::detail
