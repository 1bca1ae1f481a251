#pragma once

#include <chrono>
#include <optional>

#include "judge/diagnosis.hpp"
#include "judge/hunt.hpp"
#include "judge/program.hpp"

namespace waygrid {

/// Runs a program on exams, within limits that suit each, and marks the runs.
class Examiner {
 public:
  /// The options must outlive the examiner.
  explicit Examiner(const HuntOptions& options) : options_(options), program_(options.command) {}

  /// No reasonable program needs much longer for an input of this size than for the smallest.
  static bool is_small(const Exam& exam);

  std::chrono::milliseconds full_time(const Exam& exam) const;
  /// Several times what the program has needed so far. Waiting out the full time of a program that
  /// is known to hang would spend the whole budget on a few runs.
  std::chrono::milliseconds hurried_time(const Exam& exam) const;

  Observation observe(Exam exam, std::chrono::milliseconds time);

 private:
  const HuntOptions& options_;
  Program program_;
  std::chrono::milliseconds slowest_small_run_{};
};

}  // namespace waygrid
