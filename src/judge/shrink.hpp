#pragma once

#include <functional>

#include "judge/board.hpp"

namespace waygrid {

/// Cuts cases, rows, columns, breaks, fires and walls out of an input for as long as it
/// `still_fails` and there is time. Every input that is tried is one that the problem allows.
Trial shrink(const Problem& problem, Trial trial,
             const std::function<bool(const Trial&)>& still_fails,
             const std::function<bool()>& has_time);

}  // namespace waygrid
