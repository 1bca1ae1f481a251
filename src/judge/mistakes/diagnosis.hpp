// Which known mistakes a program behaves like, judged on all of its runs together.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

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

/// Whether the program has failed as the model does and never done otherwise, but too few times
/// yet.
bool is_open_question(const Model& model, const std::vector<Observation>& evidence);

/// Models that the evidence cannot tell apart; nearly always just one.
using Likeness = std::vector<const Model*>;

class Diagnosis {
 public:
  /// The models must outlive the diagnosis.
  Diagnosis(const std::vector<const Model*>& models, const std::vector<Observation>& evidence);

  /// The one that explains most comes first.
  const std::vector<Likeness>& findings() const { return findings_; }

  /// The first finding that accounts for a failure. It is `findings().size()` where only several
  /// together do, and empty where the failure is a fault of some other kind.
  std::optional<std::size_t> cause_of(const Observation& failure) const;

 private:
  void find_all(const std::vector<const Model*>& models, const std::vector<Observation>& evidence,
                bool with_exact_models);
  bool leaves_much_unexplained(const std::vector<Observation>& evidence) const;

  std::vector<Likeness> findings_;
};

}  // namespace waygrid::detail
