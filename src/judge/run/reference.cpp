#include "judge/run/reference.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/text/messages.hpp"
#include "judge/run/grade.hpp"

namespace waygrid::detail {
namespace {

constexpr std::int64_t kReferenceMemoryMb = 2048;

// Why the run gives no answer; empty if it does.
std::string why_no_answer(const Run& run) {
  if (run.overrun == Overrun::Output) return "it printed without end";
  if (run.overrun != Overrun::None) return "it ran out of time or memory on a tiny input";
  if (!run.crash.empty()) return run.crash;
  return tokens_of(run.output).empty() ? "it prints nothing" : "";
}

// Each overrun costs a whole time limit, so the size is halved, which keeps them few.
std::int64_t most_cells_after(std::int64_t overrun_cells) { return overrun_cells / 2; }

}  // namespace

Reference::Reference(const Problem& problem, const std::filesystem::path& source,
                     std::chrono::milliseconds time)
    : name_(printable(source.string())),
      program_(source, problem.layout.function, kReferenceMemoryMb, *problem.judge),
      time_(time) {}

bool Reference::answer(TestCase& test_case, bool may_fail) {
  constexpr std::chrono::milliseconds kFirstRun{10'000};
  constexpr std::int64_t kMostTinyCells = 9;
  const Problem& problem = *test_case.problem;
  const std::int64_t cells = cell_count(test_case.input);
  if (is_too_slow_for(test_case)) return false;

  const bool is_first = !std::exchange(has_run_, true);
  const std::string input = input_text(problem, test_case.input);
  // The form of its answers is not known, so it may print several times what a program may.
  const Run run = program_.run(input, {is_first ? std::max(time_, kFirstRun) : time_,
                                       4 * most_output_bytes(test_case), kReferenceMemoryMb << 20});
  const bool is_too_slow = run.overrun == Overrun::Time || run.overrun == Overrun::Memory;
  if (is_too_slow && !is_first && cells > kMostTinyCells) {
    overrun_cells_ = cells;
    return false;
  }
  if (const std::string why = why_no_answer(run); !why.empty()) {
    failures_ += may_fail ? 1 : 0;
    if (may_fail) return false;
    const char* const advice =
        "  If the problem allows no such input, say so in its file's limits, counts or promises.\n";
    throw ProgramFailure(
        fmt::format("the reference {} fails, so there is no right answer: {}", name_, why),
        quoted_block("Input", input) + quoted_errors(run.errors) +
            (problem.has_answer() ? "" : advice));
  }

  if (adopt_answer(test_case, run.output)) return true;
  throw ProgramFailure(fmt::format("the reference {} differs from the problem's own answer", name_),
                       quoted_block("Input", input) +
                           quoted_block("The problem's answer", test_case.expected) +
                           quoted_block("The reference's", run.output));
}

bool Reference::is_too_slow_for(const TestCase& test_case) const {
  return overrun_cells_ && cell_count(test_case.input) > most_cells_after(*overrun_cells_);
}

std::vector<std::string> Reference::notes() const {
  std::vector<std::string> notes = program_.notes();
  if (overrun_cells_) {
    notes.push_back(fmt::format(
        "the reference took over {:g} s or {} MB on {}, so it answered no later input of over {}",
        std::chrono::duration<double>(time_).count(), kReferenceMemoryMb,
        counted(*overrun_cells_, "cell"), most_cells_after(*overrun_cells_)));
  }
  if (failures_ != 0) {
    notes.push_back(fmt::format("the reference itself failed on {}, which the hunt left out",
                                counted(failures_, "input")));
  }
  return notes;
}

}  // namespace waygrid::detail
