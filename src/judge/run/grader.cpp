#include "judge/run/grader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "judge/run/extra_text.hpp"

namespace waygrid::detail {
namespace {

constexpr std::int64_t kMostSmallCells = 10'000;
constexpr std::size_t kOutputKept = 1 << 16;

Grade grade_run(const TestCase& test_case, const Run& run, const RunLimits& limits) {
  switch (run.overrun) {
    case Overrun::Time:
      return {Symptom::Timeout, fmt::format("it ran for more than {:g} s",
                                            std::chrono::duration<double>(limits.time).count())};
    case Overrun::Memory:
      return {Symptom::OutOfMemory,
              fmt::format("it used more than {} MB of memory", limits.memory_bytes >> 20)};
    case Overrun::Output:
      if (!has_right_output(test_case)) return {};
      return {Symptom::Malformed, "it printed without end, and was stopped"};
    case Overrun::None:
      break;
  }
  if (!run.crash.empty()) return {Symptom::Crash, run.crash};
  return has_right_output(test_case) ? grade_output(test_case, run.output) : Grade{};
}

}  // namespace

Grader::Grader(const Problem& problem, const HuntOptions& options)
    : options_(options),
      program_(options.source.empty()
                   ? Submission(options.command)
                   : Submission(options.source, problem.layout.function, options.memory_limit_mb)) {
}

bool Grader::is_small(const TestCase& test_case) {
  return cell_count(test_case.input) <= kMostSmallCells;
}

// Two seconds, times the language's factor; three times the program's start-up; and for a large
// input five times what its pace on small ones foretells, up to what an interpreted language can
// need.
std::chrono::milliseconds Grader::full_time(const TestCase& test_case) const {
  using namespace std::chrono_literals;
  if (options_.time_limit) return *options_.time_limit;
  constexpr auto kSlowestPace = 100ms;  // For as many states as a small input has cells.
  constexpr auto kFirstRun = 10s;       // A command may compile the program as it starts.
  const auto pace = std::min(kSlowestPace, 5 * (slowest_small_run_ + 1ms));
  const auto usual =
      2s * program_.allowance().time_factor +
      std::chrono::floor<std::chrono::seconds>(3 * start_up_.value_or(0ms) +
                                               pace * state_count(test_case) / kMostSmallCells);
  return has_run_ ? usual : std::max(usual, kFirstRun);
}

std::chrono::milliseconds Grader::hurried_time(const TestCase& test_case) const {
  constexpr std::chrono::milliseconds kLeast{200};
  if (!is_small(test_case)) return full_time(test_case);
  return std::min(full_time(test_case), std::max(kLeast, 4 * slowest_small_run_));
}

Observation Grader::observe(TestCase test_case, std::chrono::milliseconds time) {
  const RunLimits limits{time, most_output_bytes(test_case), options_.memory_limit_mb << 20};
  Run run = program_.run(input_text(*test_case.problem, test_case.input), limits);
  const bool was_hurried = time < full_time(test_case);
  has_run_ = true;
  if (run.overrun == Overrun::None && is_small(test_case)) {
    start_up_ = start_up_.value_or(run.time);
    slowest_small_run_ = std::max(slowest_small_run_, run.time);
  }

  Observation seen{std::move(test_case)};
  seen.grade = grade_run(seen.test_case, run, limits);
  seen.hurried = run.overrun == Overrun::Time && was_hurried;
  seen.gave_up = seen.grade.symptom == Symptom::Crash && !run.signalled && !run.errors.empty();
  if (seen.failed()) {
    seen.output = run.output.substr(0, kOutputKept);
    seen.errors = std::move(run.errors);
    look_past_extra_text(seen, run);
  }
  seen.normalised = normalised_output(
      *seen.test_case.problem,
      seen.answer ? *seen.answer : std::string_view(run.output).substr(0, kOutputKept));
  return seen;
}

void Grader::look_past_extra_text(Observation& seen, const Run& run) {
  if (run.overrun == Overrun::Output && prints_extra_text_) {
    seen.has_extra_text = seen.is_inconclusive = true;
  } else if (run.overrun == Overrun::None && seen.grade.symptom == Symptom::Malformed) {
    const std::optional<ExtraText> extra = find_extra_text(seen.test_case, run.output);
    if (!extra) return;
    // Where only a reference knows the form of an answer, a wrong one may simply be longer.
    const bool holds_right_answer =
        extra->answer && grade_output(seen.test_case, *extra->answer).symptom == Symptom::None;
    if (!seen.test_case.problem->has_answer() && !prints_extra_text_ && !holds_right_answer) return;
    prints_extra_text_ = seen.has_extra_text = true;
    seen.is_inconclusive = !extra->answer;
    if (extra->answer) {
      seen.answer = extra->answer->substr(0, kOutputKept);
      seen.grade = grade_output(seen.test_case, *extra->answer);
    }
  }
  if (seen.is_inconclusive) seen.grade = {};
}

}  // namespace waygrid::detail
