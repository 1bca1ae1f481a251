// Failures are grouped by known mistake where further inputs confirm one, or else by symptom.
#include <map>

#include "judge/examiner.hpp"
#include "judge/inputs/shrink.hpp"

namespace waygrid::detail {
namespace {

// A finding's number and no symptom, or no number and a symptom.
using FaultKey = std::pair<Symptom, std::optional<std::size_t>>;

FaultKey key_of(const Diagnosis& diagnosis, const Observation& failure) {
  const std::optional<std::size_t> cause = diagnosis.cause_of(failure);
  return {cause ? Symptom::None : failure.grade.symptom, cause};
}

// Confirming and shrinking each have a quarter of the budget, even if that overruns it.
HuntClock::time_point begin_closing_stage(Examiner& examiner, std::string_view stage) {
  examiner.stage = stage;
  return std::max(examiner.deadline, HuntClock::now() + examiner.options.budget / 4);
}

// Empty if the only failures were hurried runs, and the program turns out to pass in full time.
std::optional<Observation> smallest_example(Examiner& examiner, const Diagnosis& diagnosis,
                                            const FaultKey& key, const Failures& failures,
                                            HuntClock::time_point end) {
  const Model* model = key.second ? diagnosis.findings()[*key.second].front() : nullptr;
  const auto rank = [model](const Observation* seen) {
    const bool is_sure =
        model == nullptr || !model->needs_size() || model->is_defeated_by(seen->test_case);
    return std::pair(hangs(seen->grade.symptom) && !is_sure, cell_count(seen->test_case.input));
  };
  Observation best =
      **std::min_element(failures.begin(), failures.end(),
                         [&](auto left, auto right) { return rank(left) < rank(right); });
  const auto take_if_alike = [&](TestCase test_case, bool hurries) {
    if (!examiner.admits(test_case)) return false;
    Observation seen = examiner.observe(std::move(test_case), hurries);
    const bool alike = seen.failed() && key_of(diagnosis, seen) == key;
    if (alike) best = std::move(seen);
    return alike;
  };

  // Where each run that fails would take its whole time, the model stands in for the program.
  const bool asks_model = model != nullptr && hangs(best.grade.symptom);
  const auto still_fails = [&](const TestInput& input) {
    TestCase test_case = examiner.generator.test_case(input);
    if (asks_model) return model->is_defeated_by(test_case);
    return (model == nullptr || model->may_fail(test_case)) &&
           take_if_alike(std::move(test_case), true);
  };
  const TestInput shrunk = shrink(examiner.generator.problem, best.test_case.input, still_fails,
                                  [end] { return HuntClock::now() < end; });
  if (asks_model) take_if_alike(examiner.generator.test_case(shrunk), false);

  if (!best.hurried || take_if_alike(best.test_case, false)) return best;
  for (const Observation* const seen : failures) {
    if (!seen->hurried) return *seen;
  }
  return std::nullopt;
}

}  // namespace

std::vector<Fault> find_faults(Examiner& examiner) {
  HuntClock::time_point end = begin_closing_stage(examiner, "confirming");
  const Experiment experiment = [&](TestCase test_case) -> std::optional<Observation> {
    if (HuntClock::now() >= end) return std::nullopt;
    if (!examiner.admits(test_case)) return {{.test_case = test_case, .is_inconclusive = true}};
    Observation seen = examiner.observe(std::move(test_case), examiner.hung_runs != 0);
    examiner.record(seen);
    return seen;
  };
  const Diagnosis diagnosis =
      confirmed_diagnosis(examiner.models, examiner.evidence, examiner.generator, experiment);
  std::map<FaultKey, Failures> groups;
  for (const Observation& seen : examiner.evidence) {
    if (seen.failed()) groups[key_of(diagnosis, seen)].push_back(&seen);
  }
  groups.erase({Symptom::None, diagnosis.findings().size()});

  end = begin_closing_stage(examiner, "shrinking");
  std::vector<Fault> faults;
  for (auto groups_left = std::ssize(groups); const auto& [key, failures] : groups) {
    const auto own_end = HuntClock::now() + (end - HuntClock::now()) / groups_left--;
    auto example = smallest_example(examiner, diagnosis, key, failures, own_end);
    if (!example) continue;
    faults.push_back({.example = std::move(*example), .inputs = std::ssize(failures)});
    for (const Model* model : key.second ? diagnosis.findings()[*key.second] : Likeness{}) {
      faults.back().like.push_back(&model->mistake());
    }
  }
  return faults;
}

}  // namespace waygrid::detail
