// Small inputs for a problem with no models of mistakes, chosen by their right answers alone.
#pragma once

#include "judge/inputs/case_generator.hpp"

namespace waygrid::detail {

/// A case for each of many answers, pairs between which one step of a number changes the answer,
/// and cases with the problem's traps. There are about `depth` times twenty, the smallest first.
std::vector<TestCase> telling_cases(CaseGenerator& generator, int depth);

}  // namespace waygrid::detail
