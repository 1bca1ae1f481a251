#pragma once

#include <chrono>
#include <optional>

#include "judge/hunt.hpp"
#include "judge/mistakes/diagnosis.hpp"
#include "judge/source/submission.hpp"

namespace waygrid::detail {

/// Runs a program on test cases, within limits that suit each, and grades the runs.
class Grader {
 public:
  /// Builds the program if it is a source file. The options must outlive the grader.
  Grader(const Problem& problem, const HuntOptions& options);

  /// No reasonable program needs much longer for an input of this size than for the smallest.
  static bool is_small(const TestCase& test_case);

  std::chrono::milliseconds full_time(const TestCase& test_case) const;
  /// Several times what the program has needed so far. Waiting out the full time of a program that
  /// is known to hang would spend the whole budget on a few runs.
  std::chrono::milliseconds hurried_time(const TestCase& test_case) const;

  Observation observe(TestCase test_case, std::chrono::milliseconds time);

 private:
  void look_past_extra_text(Observation& seen, const Run& run);

  const HuntOptions& options_;
  Submission program_;
  bool has_run_ = false;
  bool prints_extra_text_ = false;
  std::optional<std::chrono::milliseconds> start_up_;  // The time of the first run that ended.
  std::chrono::milliseconds slowest_small_run_{};
};

}  // namespace waygrid::detail
