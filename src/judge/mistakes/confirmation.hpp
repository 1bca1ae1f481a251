// The inputs that first suggest a mistake were made for many at once, and an unknown slip can mimic
// one on all of them. So a mistake is named only once further inputs, made for it alone, agree.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "judge/inputs/case_generator.hpp"
#include "judge/mistakes/diagnosis.hpp"

namespace waygrid::detail {

struct Suspicion {
  const Model& suspect;
  const Diagnosis& diagnosis;  ///< Of which the suspect is a finding.
  const std::vector<Model>& models;
  const std::vector<Observation>& evidence;
};

/// Runs the program, and may add to the evidence. Empty if there is no time left.
using Experiment = std::function<std::optional<Observation>(TestCase)>;

/// Whether the program fails as the suspect does on new inputs that the likeliest other mistakes
/// pass, and is right on similar ones that the suspect passes.
bool is_confirmed(const Suspicion& suspicion, CaseGenerator& generator, const Experiment& run);

}  // namespace waygrid::detail
