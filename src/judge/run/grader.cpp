#include "judge/run/grader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace waygrid::detail {
namespace {

constexpr std::int64_t kMostSmallCells = 10'000;

Grade grade_run(const TestCase& test_case, const Run& run, const RunLimits& limits) {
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
  return run.crash.empty() ? grade_output(test_case, run.output) : Grade{Symptom::Crash, run.crash};
}

}  // namespace

bool Grader::is_small(const TestCase& test_case) {
  return cell_count(test_case.input) <= kMostSmallCells;
}

// Two seconds, and for a large input five times what the program's pace on small ones foretells, up
// to what a right program in an interpreted language can need.
std::chrono::milliseconds Grader::full_time(const TestCase& test_case) const {
  using namespace std::chrono_literals;
  constexpr auto kSlowestPace = 100ms;  // For as many states as a small input has cells.
  const auto pace = std::min(kSlowestPace, 5 * (slowest_small_run_ + 1ms));
  return options_.time_limit.value_or(2s +
                                      std::chrono::floor<std::chrono::seconds>(
                                          pace * state_count(test_case.input) / kMostSmallCells));
}

std::chrono::milliseconds Grader::hurried_time(const TestCase& test_case) const {
  constexpr std::chrono::milliseconds kLeast{200};
  if (!is_small(test_case)) return full_time(test_case);
  return std::min(full_time(test_case), std::max(kLeast, 4 * slowest_small_run_));
}

Observation Grader::observe(TestCase test_case, std::chrono::milliseconds time) {
  constexpr std::int64_t kSpareOutput = std::int64_t{1} << 20;
  constexpr std::size_t kOutputKept = 1 << 16;
  const RunLimits limits{time, kSpareOutput + 8 * cell_count(test_case.input),
                         options_.memory_limit_mb << 20};
  Run run = program_.run(input_text(*test_case.problem, test_case.input), limits);
  if (run.overrun == Overrun::None && is_small(test_case)) {
    slowest_small_run_ = std::max(slowest_small_run_, run.time);
  }

  Observation seen{std::move(test_case)};
  seen.grade = grade_run(seen.test_case, run, limits);
  seen.hurried = run.overrun == Overrun::Time && time < full_time(seen.test_case);
  seen.normalised = normalised_output(*seen.test_case.problem,
                                      std::string_view(run.output).substr(0, kOutputKept));
  if (!seen.failed()) return seen;
  seen.output = run.output.substr(0, kOutputKept);
  seen.errors = std::move(run.errors);
  return seen;
}

}  // namespace waygrid::detail
