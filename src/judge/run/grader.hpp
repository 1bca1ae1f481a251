#pragma once

#include "judge/hunt.hpp"
#include "judge/source/submission.hpp"

namespace waygrid::detail {

using HuntClock = std::chrono::steady_clock;

/// No reasonable program needs much longer for an input of this size than for the smallest.
bool is_small(const TestCase& test_case);

/// Runs a program on test cases, within limits that suit each, and grades the runs.
class Grader {
 public:
  /// Builds the program if it is a source file. The options must outlive the grader.
  Grader(const Problem& problem, const HuntOptions& options);

  std::chrono::milliseconds full_time(const TestCase& test_case) const;

  /// A run that `hurries` gets several times what the program has needed so far. Waiting out the
  /// full time of a program that is known to hang would spend the whole budget on a few runs.
  Observation observe(TestCase test_case, bool hurries = false);

  /// Runs test cases on every core, and takes those that it ran out of `waiting`. It starts no more
  /// after `last_start`, or once one has hung. A run on a large input is cut short at `end`.
  std::vector<Observation> observe_many(std::vector<TestCase>& waiting, bool hurries,
                                        HuntClock::time_point last_start,
                                        HuntClock::time_point end);

  std::size_t lanes() const { return lanes_; }
  const std::vector<std::string>& notes() const { return program_.notes(); }

 private:
  struct Job {
    Observation seen;
    std::string input;
    RunLimits limits;
    std::chrono::milliseconds full_time;  // As it was then, since it grows with what is seen.
    std::optional<Run> run{};
  };

  Job job_for(TestCase test_case, bool hurries) const;
  void run_job(Job& job, std::size_t lane);
  void pass_in_hosts(std::vector<Job>& jobs);
  void run_each(std::vector<Job>& jobs, HuntClock::time_point last_start,
                HuntClock::time_point end);
  Observation observation_of(Job job);
  void look_past_extra_text(Observation& seen, const Run& run);

  const HuntOptions& options_;
  std::optional<Runtime> runtime_;
  std::int64_t memory_mb_;
  std::chrono::milliseconds judges_time_;  // 0 if unknown.
  std::size_t lanes_;
  Submission program_;
  bool uses_hosts_ = !program_.language().host.empty();
  bool has_run_ = false;
  bool prints_extra_text_ = false;
  std::optional<std::chrono::milliseconds> start_up_;  // The time of the first run that ended.
  std::chrono::milliseconds slowest_small_run_{};
};

}  // namespace waygrid::detail
