// Small inputs. A run of a program is dear and a search of ours is not, so many are made up and
// only the telling ones are kept.
#pragma once

#include "judge/inputs/case_generator.hpp"
#include "judge/mistakes/model.hpp"

namespace waygrid::detail {

/// The tiniest maps, the simplest first, and each number of breaks just sufficing and just falling
/// short.
std::vector<TestCase> boundary_cases(CaseGenerator& generator);

/// Inputs among which `depth` defeat each model that a small input can, the most telling first.
/// The models that miss a direction make each move, break, spread and exit necessary in all four.
/// With no models, they are the `telling_cases`.
std::vector<TestCase> directed_cases(CaseGenerator& generator, const std::vector<Model>& models,
                                     int depth);

/// A case for each of many answers, pairs between which one step of a number changes the answer,
/// and cases with the problem's traps. There are about `depth` times twenty, the smallest first.
std::vector<TestCase> telling_cases(CaseGenerator& generator, int depth);

}  // namespace waygrid::detail
