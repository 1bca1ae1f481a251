#include "judge/examiner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace waygrid {
namespace {

constexpr std::int64_t kMostSmallCells = 10'000;

Marking mark_run(const Exam& exam, const Run& run, const RunLimits& limits) {
  switch (run.overrun) {
    case Overrun::Time:
      return {Symptom::Timeout, fmt::format("it ran for more than {:g} s",
                                            std::chrono::duration<double>(limits.time).count())};
    case Overrun::Memory:
      return {Symptom::OutOfMemory,
              fmt::format("it used more than {} MB of memory", limits.memory_bytes >> 20)};
    case Overrun::Output:
      return {Symptom::Malformed, "it printed without end, and was stopped"};
    case Overrun::None:
      break;
  }
  return run.crash.empty() ? mark_output(exam, run.output) : Marking{Symptom::Crash, run.crash};
}

}  // namespace

bool Examiner::is_small(const Exam& exam) { return cell_count(exam.trial) <= kMostSmallCells; }

// Two seconds, and for a large input five times what the program's pace on small ones foretells, up
// to what a right program in an interpreted language can need.
std::chrono::milliseconds Examiner::full_time(const Exam& exam) const {
  using namespace std::chrono_literals;
  constexpr auto kSlowestPace = 100ms;  // For as many states as a small input has cells.
  const auto pace = std::min(kSlowestPace, 5 * (slowest_small_run_ + 1ms));
  return options_.time_limit.value_or(2s + std::chrono::floor<std::chrono::seconds>(
                                               pace * state_count(exam.trial) / kMostSmallCells));
}

std::chrono::milliseconds Examiner::hurried_time(const Exam& exam) const {
  constexpr std::chrono::milliseconds kLeast{200};
  if (!is_small(exam)) return full_time(exam);
  return std::min(full_time(exam), std::max(kLeast, 4 * slowest_small_run_));
}

Observation Examiner::observe(Exam exam, std::chrono::milliseconds time) {
  constexpr std::int64_t kSpareOutput = std::int64_t{1} << 20;
  constexpr std::size_t kOutputKept = 1 << 16;
  const RunLimits limits{time, kSpareOutput + 8 * cell_count(exam.trial),
                         options_.memory_limit_mb << 20};
  Run run = program_.run(input_text(*exam.problem, exam.trial), limits);
  if (run.overrun == Overrun::None && is_small(exam)) {
    slowest_small_run_ = std::max(slowest_small_run_, run.time);
  }

  Observation seen{std::move(exam)};
  seen.marking = mark_run(seen.exam, run, limits);
  seen.hurried = run.overrun == Overrun::Time && time < full_time(seen.exam);
  seen.gist = gist_of(*seen.exam.problem, std::string_view(run.output).substr(0, kOutputKept));
  if (!seen.failed()) return seen;
  seen.output = run.output.substr(0, kOutputKept);
  seen.errors = std::move(run.errors);
  return seen;
}

}  // namespace waygrid
