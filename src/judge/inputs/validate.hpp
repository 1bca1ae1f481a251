#pragma once

#include "judge/problems/problems.hpp"
#include "waygrid/error.hpp"

namespace waygrid::detail {

/// The first way in which `text` is not, byte for byte, an input that the judge could give. `name`
/// stands for the file in its position.
std::optional<Error> first_violation(const Problem& problem, std::string_view text,
                                     const std::string& name = {});

}  // namespace waygrid::detail
