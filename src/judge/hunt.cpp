// A round runs the program on directed, random and extreme inputs, and keeps every result. Rounds
// go on until one has failures, which faults.cpp then sorts out.
#include "judge/hunt.hpp"

#include <fmt/ranges.h>

#include <utility>

#include "judge/examiner.hpp"
#include "judge/inputs/directed_cases.hpp"
#include "judge/inputs/extreme_inputs.hpp"
#include "judge/problems/problem_syntax.hpp"
#include "judge/problems/problems.hpp"

namespace waygrid::detail {
namespace {

constexpr int kDirectedDepth = 6;
constexpr int kRandomInputs = 250;
// After so many runs that hang, little more is to be learnt until that is mended.
constexpr int kMostHangs = 8;

// The percentages of the budget by which stages end, so that a slow program meets every kind of
// input. The last stage goes on to the end while nothing has failed.
constexpr int kDirectedShare = 30;
constexpr int kRandomShare = 45;
constexpr int kSettlingShare = 70;
constexpr int kExtremeShare = 75;
// With fewer inputs than this, common mistakes still go unseen.
constexpr int kLeastTellingInputs = 100;

bool is_in_evidence(const Examiner& examiner, const TestCase& test_case) {
  return first_with(examiner.evidence, &Observation::test_case, test_case) != nullptr;
}

// A real fault may show on the simplest input too, but hardly on all of several others. These runs
// also measure the program's pace, on which the time limits depend.
void require_that_it_runs(Examiner& examiner) {
  constexpr int kMostRuns = 11;
  constexpr int kLeastRuns = 4;
  constexpr int kMostInputs = 500;
  CaseGenerator& generator = examiner.generator;
  for (int count = 0; count < kMostInputs && examiner.runs < kMostRuns; ++count) {
    if (examiner.runs >= kLeastRuns && HuntClock::now() >= examiner.deadline) break;
    TestCase test_case = count == 0 ? boundary_cases(generator).front() : random_case(generator);
    if (is_in_evidence(examiner, test_case) || !examiner.admits(test_case)) continue;
    const Observation seen = examiner.observe(std::move(test_case));
    examiner.record(seen);
    if (!seen.gave_up) return;
  }
  if (examiner.evidence.empty()) {
    throw Error("refused every input; expected it to exit with 0 on a valid one",
                {examiner.options.validator.string()});
  }
  const Observation& first = examiner.evidence.front();
  throw ProgramFailure(
      "the program does not run: on every input that was tried, " + first.grade.why,
      quoted_block("The simplest input", input_text(generator.problem, first.test_case.input)) +
          quoted_errors(first.errors));
}

// Shares out the budget among the kinds of input.
struct Rounds {
  Examiner& examiner;
  HuntClock::time_point round_began{};
  std::vector<TestCase> waiting{};
  bool has_run_full_size = false;
  bool tried_all_small = false;

  // Says in the result how thorough the round was.
  void run_one(HuntResult& result) {
    CaseGenerator& generator = examiner.generator;
    round_began = HuntClock::now();  // A later round shares out what is left.
    examiner.stage = "directed inputs";
    run_stage(kDirectedShare, boundary_cases(generator));
    const auto directed = directed_cases(generator, examiner.models, kDirectedDepth);
    const bool tried_directed = run_stage(kDirectedShare, directed);
    examiner.stage = "random inputs";
    const auto make_random = [&](std::size_t) { return random_case(generator); };
    tried_all_small |= run_stage(kRandomShare, kRandomInputs, make_random) && tried_directed;
    // A slow program has not met all the directed inputs, so it gets those that settle a suspicion.
    for (const TestCase& test_case : directed) {
      if (tried_directed || examiner.failures == 0 || !is_before(end_of(kSettlingShare))) break;
      if (would_settle(test_case, examiner.models, examiner.evidence))
        run_stage(kSettlingShare, {test_case});
    }
    examiner.stage = "extreme inputs";
    const std::vector<Extreme> extremes = extreme_inputs(generator);
    const auto make_extreme = [&](auto at) { return generator.test_case(extremes[at].make()); };
    result.tried_all_kinds |= run_stage(kExtremeShare, extremes.size(), make_extreme);

    const bool left_some_out =
        examiner.refusals != 0 || (examiner.reference && examiner.reference->has_overrun());
    result.tried_too_few =
        (!tried_all_small || left_some_out) && examiner.inputs < kLeastTellingInputs;
  }

  HuntClock::time_point end_of(int share) const {
    if (share == kExtremeShare && examiner.failures == 0) share = 100;
    return round_began + (examiner.deadline - round_began) * share / 100;
  }

  bool is_before(HuntClock::time_point end) const {
    return examiner.hung_runs < kMostHangs && HuntClock::now() < end;
  }

  bool run_stage(int share, const std::vector<TestCase>& test_cases) {
    return run_stage(share, test_cases.size(), [&](std::size_t at) { return test_cases[at]; });
  }

  // Test cases are made and run in waves. Returns false if any had to be skipped.
  bool run_stage(int share, std::size_t count, const std::function<TestCase(std::size_t)>& make) {
    constexpr std::size_t kMostInALane = 64;
    constexpr std::chrono::milliseconds kMostMakingTime{300};
    bool is_cut = false;
    for (std::size_t made = 0; made < count && !is_cut;) {
      if (!is_before(end_of(share))) return false;
      const HuntClock::time_point began = HuntClock::now();
      const std::size_t lanes = examiner.grader.lanes();
      std::size_t large = 0;
      while (made < count && waiting.size() < kMostInALane * lanes && large < 2 * lanes &&
             HuntClock::now() < began + kMostMakingTime) {
        TestCase test_case = make(made++);
        is_cut = examiner.hung_runs != 0 && !is_small(test_case);
        if (is_cut) break;
        if (!is_wanted(test_case)) continue;
        large += is_small(test_case) ? 0 : 1;
        waiting.push_back(std::move(test_case));
      }
      // However long they took to make, some are run.
      if (!run_waiting(end_of(share) + (HuntClock::now() - began))) return false;
    }
    return !is_cut;
  }

  bool is_wanted(TestCase& test_case) {
    try {
      return !contains(waiting, test_case) && !is_in_evidence(examiner, test_case) &&
             examiner.admits(test_case);
    } catch (const ProgramFailure&) {
      // The reference's crash must not cost the user a fault that a waiting input would show.
      run_waiting(examiner.deadline);
      if (examiner.failures == 0) throw;
      return examiner.admits(test_case);
    }
  }

  // A small input outlasts the budget only if the program hangs, which is worth waiting to learn.
  // So may those up to the first of full size, where the judge's limit bounds the wait.
  bool run_waiting(HuntClock::time_point last_start) {
    const bool may_outlast = !has_run_full_size && !examiner.options.source.empty() &&
                             examiner.generator.problem.seconds != 0;
    const auto end = may_outlast ? HuntClock::time_point::max() : examiner.deadline;
    const std::int64_t side = examiner.generator.most_square_side();
    bool ran_all = true;
    while (!waiting.empty() && is_before(last_start)) {
      const bool hurries = examiner.hung_runs != 0;
      for (Observation& seen : examiner.grader.observe_many(waiting, hurries, last_start, end)) {
        examiner.count_run();
        has_run_full_size |= cell_count(seen.test_case.input) >= side * side;
        if (seen.hurried && !is_small(seen.test_case)) {
          ran_all = false;  // The budget ran out, which proves nothing.
        } else if (seen.failed() || has_right_output(seen.test_case)) {
          examiner.record(std::move(seen));
        }
      }
      if (examiner.hung_runs != 0) ran_all &= std::erase_if(waiting, std::not_fn(is_small)) == 0;
    }
    return std::exchange(waiting, {}).empty() && ran_all;
  }
};

// A draft only guessed at what all of its inputs share, and a fault may hide behind any of it.
std::string what_never_varies(const Problem& problem) {
  std::vector<std::string> facts{
      fmt::format("sides are {} to {}", problem.limits.least_side(), problem.limits.most_side())};
  if (problem.limits.is_square) facts.emplace_back("maps are square");
  for (const Promises::Holding& holding : problem.generated.holdings) {
    facts.push_back(name_of(holding.place) + " is " + in_quotes(problem.spelling(holding.symbol)));
  }
  for (const Symbol& symbol : problem.symbols) {
    if (symbol.count == Range{}) continue;
    facts.push_back(in_quotes(problem.spelling(symbol.first())) + " keeps to its count");
  }
  if (problem.generated.route) facts.emplace_back("there is a route");
  return fmt::format("the hunt never varied this, so check that the statement promises it: {}",
                     fmt::join(facts, "; "));
}

}  // namespace

const Problem& as_hunted(const Problem& problem, const HuntOptions& options) {
  return options.source.empty() ? problem : with_many_calls(problem);
}

HuntResult hunt(const Problem& problem, const HuntOptions& options) {
  if (options.reference.empty()) require_answer(problem);
  Examiner examiner(as_hunted(problem, options), options);
  require_that_it_runs(examiner);
  HuntResult result;
  Rounds rounds{examiner};
  for (std::int64_t round = 1;; ++round) {
    rounds.run_one(result);
    const bool is_last = round == options.most_rounds || HuntClock::now() >= examiner.deadline;
    if (is_last || examiner.failures != 0 || examiner.extra_text) break;
    examiner.evidence.clear();
  }
  if (examiner.failures != 0) result.faults = find_faults(examiner);
  if (examiner.extra_text) {
    examiner.extra_text->example.grade = extra_text_grade();
    result.faults.insert(result.faults.begin(), *examiner.extra_text);
  }
  result.inputs = examiner.inputs;
  result.notes = examiner.notes();
  if (!problem.has_answer() && result.faults.empty()) {
    result.notes.push_back(what_never_varies(examiner.generator.problem));
  } else if (!problem.has_answer() && !examiner.validator) {
    result.notes.emplace_back(
        "if the judge would never give such an input, add the promise that it breaks to the "
        "problem's file, or give a --validator");
  }
  return result;
}

HuntResult hunt_again(const Problem& problem, const HuntOptions& options,
                      std::vector<Fault> saved) {
  Examiner examiner(as_hunted(problem, options), options);
  require_that_it_runs(examiner);
  examiner.stage = "saved faults";
  HuntResult result{.inputs = std::ssize(saved), .tried_all_kinds = true};
  for (Fault& fault : saved) {
    Observation& seen = fault.example;
    // If the reference is too slow, the saved answer stands.
    if (examiner.reference) examiner.reference->answer(seen.test_case);
    seen = examiner.observe(std::move(seen.test_case));
    if (seen.has_extra_text && !seen.failed()) seen.grade = extra_text_grade();
    if (seen.failed()) result.faults.push_back(std::move(fault));
  }
  result.notes = examiner.notes();
  return result;
}

}  // namespace waygrid::detail
