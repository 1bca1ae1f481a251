// Which known mistakes a program behaves like, judged on all of its runs together.
#pragma once

#include <functional>

#include "judge/inputs/case_generator.hpp"
#include "judge/mistakes/model.hpp"

namespace waygrid::detail {

/// One run of a program, with its grade.
struct Observation {
  TestCase test_case;
  Grade grade{};
  std::string output{};  ///< Kept only if it failed.
  std::string errors{};
  std::string normalised{};
  bool hurried = false;  ///< It was given less than its full time.
  bool gave_up = false;  ///< It crashed by exiting with a message, as an interpreter does.
  /// If so, the grade is of `answer` alone. Where no answer can be picked out, it is inconclusive.
  bool has_extra_text = false;
  bool is_inconclusive = false;
  std::optional<std::string> answer{};

  bool failed() const { return grade.symptom != Symptom::None; }
};

using Failures = std::vector<const Observation*>;
using Evidence = std::vector<Observation>;

/// Whether the input defeats a model that the program has failed like, and never done otherwise,
/// but too few times yet.
bool would_settle(const TestCase& test_case, const std::vector<Model>& models,
                  const Evidence& evidence);

/// Models that the evidence cannot tell apart; nearly always just one.
using Likeness = std::vector<const Model*>;

class Diagnosis {
 public:
  /// The models must outlive the diagnosis.
  Diagnosis(std::vector<const Model*> suspects, const Evidence& evidence);

  /// The one that explains most comes first.
  const std::vector<Likeness>& findings() const { return findings_; }

  /// The first finding that accounts for a failure. It is `findings().size()` where only several
  /// together do, and empty where the failure is a fault of some other kind.
  std::optional<std::size_t> cause_of(const Observation& failure) const;

 private:
  void find_all(std::vector<const Model*> suspects, const Evidence& evidence);
  bool leaves_much_unexplained(const Evidence& evidence) const;

  std::vector<Likeness> findings_;
};

/// Runs the program, and may add to the evidence. Empty if there is no time left.
using Experiment = std::function<std::optional<Observation>(TestCase)>;

/// The inputs that first suggest a mistake were made for many at once, and an unknown slip can
/// mimic one on all of them. So here a mistake is found only if the program also fails as it does
/// on new inputs that the likeliest other mistakes pass, and is right on similar ones that it
/// passes.
Diagnosis confirmed_diagnosis(const std::vector<Model>& models, const Evidence& evidence,
                              CaseGenerator& generator, const Experiment& run);

}  // namespace waygrid::detail
