// What the stages of a hunt share: the programs, the budget, and the evidence so far.
#pragma once

#include "core/text/messages.hpp"
#include "judge/inputs/case_generator.hpp"
#include "judge/run/grader.hpp"
#include "judge/run/reference.hpp"

namespace waygrid::detail {

/// Puts inputs to the program, if the validator and the reference allow, and keeps what came of it.
struct Examiner {
  static constexpr std::int64_t kValidatorMemoryMb = 2048;

  Examiner(const Problem& problem, const HuntOptions& given)
      : options(given),
        generator(problem, options.most_side, options.seed),
        grader(problem, options) {
    const auto usual_time = std::max(std::chrono::milliseconds(1000), options.budget / 10);
    if (!options.reference.empty()) {
      reference.emplace(problem, options.reference, options.reference_time.value_or(usual_time));
    }
    if (!options.validator.empty())
      validator.emplace(options.validator, std::nullopt, kValidatorMemoryMb);
    deadline = HuntClock::now() + options.budget;
  }

  /// Returns false if the test case must be left out. One that is too large for the reference stays
  /// in with no answer, since it may show a crash or a time-out. Once the program has failed, a
  /// crash of the reference must not cost the user that fault.
  bool admits(TestCase& test_case) {
    constexpr RunLimits kLimits{std::chrono::seconds(10), 1 << 20, kValidatorMemoryMb << 20};
    // The validator is given a function's calls one by one.
    const std::span<const Instance> cases(test_case.input);
    const std::size_t step = generator.problem.layout.function ? 1 : cases.size();
    for (std::size_t at = 0; validator && at < cases.size(); at += step) {
      const Run run =
          validator->run(input_text(generator.problem, cases.subspan(at, step)), kLimits);
      if (run.overrun == Overrun::None && run.crash.empty()) continue;
      ++refusals;
      return false;
    }
    if (!reference || reference->answer(test_case, failures != 0)) return true;
    return !has_right_output(test_case) && reference->is_too_slow_for(test_case);
  }

  void count_run() {
    ++runs;
    if (options.on_progress) options.on_progress(stage, runs);
  }

  Observation observe(TestCase test_case, bool hurries = false) {
    count_run();
    return grader.observe(std::move(test_case), hurries);
  }

  void record(Observation seen) {
    ++inputs;
    if (seen.has_extra_text) {
      // The example is the smallest input on which nothing else is wrong, if there is one.
      const auto rank = [](const Observation& one) {
        return std::pair(one.failed(), cell_count(one.test_case.input));
      };
      if (!extra_text) extra_text = Fault{.example = seen};
      if (rank(seen) < rank(extra_text->example)) extra_text->example = seen;
      ++extra_text->inputs;
    }
    if (seen.is_inconclusive) return;
    failures += seen.failed() ? 1 : 0;
    hung_runs += hangs(seen.grade.symptom) ? 1 : 0;
    evidence.push_back(std::move(seen));
  }

  std::vector<std::string> notes() const {
    std::vector<std::string> all = grader.notes();
    for (std::string& note : reference ? reference->notes() : std::vector<std::string>{}) {
      all.push_back(std::move(note));
    }
    if (refusals != 0) all.push_back("the validator refused " + counted(refusals, "input"));
    return all;
  }

  const HuntOptions& options;
  CaseGenerator generator;
  Grader grader;
  std::optional<Reference> reference;
  std::optional<Submission> validator;
  std::vector<Model> models = models_for(generator.problem);
  HuntClock::time_point deadline;
  std::string_view stage = "starting";
  std::vector<Observation> evidence;  ///< Of this round.
  std::optional<Fault> extra_text;
  std::int64_t runs = 0;
  std::int64_t inputs = 0;  ///< Those of the runs that were recorded.
  std::int64_t failures = 0;
  std::int64_t hung_runs = 0;
  std::int64_t refusals = 0;
};

/// Sorts the failures in the evidence into faults, and shrinks the smallest of each.
std::vector<Fault> find_faults(Examiner& examiner);

}  // namespace waygrid::detail
