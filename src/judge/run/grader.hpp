#pragma once

#include <chrono>
#include <optional>

#include "judge/hunt.hpp"
#include "judge/mistakes/diagnosis.hpp"
#include "judge/run/program.hpp"

namespace waygrid::detail {

/// Runs a program on test cases, within limits that suit each, and grades the runs.
class Grader {
 public:
  /// The options must outlive the grader.
  explicit Grader(const HuntOptions& options) : options_(options), program_(options.command) {}

  /// No reasonable program needs much longer for an input of this size than for the smallest.
  static bool is_small(const TestCase& test_case);

  std::chrono::milliseconds full_time(const TestCase& test_case) const;
  /// Several times what the program has needed so far. Waiting out the full time of a program that
  /// is known to hang would spend the whole budget on a few runs.
  std::chrono::milliseconds hurried_time(const TestCase& test_case) const;

  Observation observe(TestCase test_case, std::chrono::milliseconds time);

 private:
  const HuntOptions& options_;
  Program program_;
  std::chrono::milliseconds slowest_small_run_{};
};

}  // namespace waygrid::detail
