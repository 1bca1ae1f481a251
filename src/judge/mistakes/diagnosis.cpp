// A model is supported by each input on which the program fails just as it does, and refuted by
// each on which it must fail and the program is right. A real program often has several mistakes,
// so the best supported model is taken, its failures are set aside, and the rest are weighed again.
// A wrong name is worse than none: if the program is often wrong where the models found are right,
// it does not behave like them.
#include "judge/mistakes/diagnosis.hpp"

#include <tuple>

namespace waygrid::detail {
namespace {

// Exact models have up to 48 variants each, so they are weighed on small inputs only.
constexpr std::int64_t kMostCellsWeighed = 400;
// Two mistakes may cancel out, and a third may be unknown, on one input in this many.
constexpr int kTolerance = 10;

bool is_weighed(const Observation& seen) {
  return cell_count(seen.test_case.input) <= kMostCellsWeighed;
}

bool accounts_for(const Model& model, const Observation& failure) {
  if (!model.can_cause(failure.grade.symptom)) return false;
  if (model.is_exact() && !model.is_affordable(failure.test_case)) return true;
  // Where programs differ in what they print, this one may be a variant that we lack.
  if (model.mistake().spread >= Mistake::Spread::Order) return model.may_fail(failure.test_case);
  return !can_be_right(failure.test_case, failure.normalised) &&
         model.prints(failure.test_case, failure.normalised);
}

bool supports(const Observation& seen, const Model& model) {
  return is_weighed(seen) && model.can_cause(seen.grade.symptom) &&
         !can_be_right(seen.test_case, seen.normalised) &&
         model.prints(seen.test_case, seen.normalised);
}

bool refutes(const Observation& seen, const Model& model) {
  return !seen.failed() && is_weighed(seen) && model.is_defeated_by(seen.test_case);
}

struct Weight {
  int support = 0;
  bool exact = false;
  int refutations = 0;

  auto rank() const { return std::tuple(support, exact, -refutations); }
};

std::optional<Weight> weigh_exact(const Model& model, const Failures& failures,
                                  const Evidence& evidence) {
  Weight weight{.exact = true};
  for (const Observation* failure : failures) weight.support += supports(*failure, model) ? 1 : 0;
  if (weight.support < model.mistake().least_evidence) return std::nullopt;
  for (const Observation& seen : evidence) {
    if (refutes(seen, model) && ++weight.refutations * kTolerance > weight.support) return {};
  }
  return weight;
}

// Such a model says little, so it must leave no failure of its kind unexplained.
std::optional<Weight> weigh_inexact(const Model& model, const Failures& failures,
                                    const Evidence& evidence) {
  Weight weight;
  int telling_failures = 0;
  for (const Observation* failure : failures) {
    if (!model.can_cause(failure->grade.symptom)) continue;
    const Risk risk = model.risk(failure->test_case);
    if (risk == Risk::None) return std::nullopt;
    // A mistake that needs no size would show on small inputs too.
    telling_failures += risk >= Risk::Real && (model.needs_size() || is_weighed(*failure)) ? 1 : 0;
    weight.support += is_weighed(*failure) ? 1 : 0;  // To be on a par with exact models.
  }
  if (telling_failures < model.mistake().least_evidence) return std::nullopt;
  int escapes = 0;
  for (const Observation& seen : evidence) {
    const Risk risk = seen.failed() ? Risk::None : model.risk(seen.test_case);
    // Only the largest maps stop a fast program that searches for each wall.
    escapes += risk == Risk::Real && !model.is("search-for-each-wall") ? 1 : 0;
    if (risk == Risk::Certain || escapes > kTolerance * telling_failures) return std::nullopt;
  }
  // The slower of two searches explains all that the faster does, but foretells more that is not
  // so.
  if (model.can_cause(Symptom::Timeout)) weight.refutations = escapes;
  return weight;
}

Likeness best_likeness(const std::vector<const Model*>& models, const Failures& failures,
                       const Evidence& evidence) {
  Likeness best;
  Weight heaviest;
  for (const Model* model : models) {
    const auto weigh = model->is_exact() ? weigh_exact : weigh_inexact;
    const std::optional<Weight> weight = weigh(*model, failures, evidence);
    if (!weight) continue;
    if (best.empty() || weight->rank() > heaviest.rank()) {
      best = {model};
      heaviest = *weight;
    } else if (weight->rank() == heaviest.rank() && &model->mistake() != &best.back()->mistake()) {
      best.push_back(model);
    }
  }
  return best;
}

}  // namespace

bool would_settle(const TestCase& test_case, const std::vector<Model>& models,
                  const Evidence& evidence) {
  return any_of(models, [&](const Model& model) {
    if (!model.is_exact() || !model.is_defeated_by(test_case)) return false;
    const auto support = count_if(evidence, [&](auto& seen) { return supports(seen, model); });
    return support > 0 && support < model.mistake().least_evidence &&
           !any_of(evidence, [&](auto& seen) { return refutes(seen, model); });
  });
}

Diagnosis::Diagnosis(std::vector<const Model*> suspects, const Evidence& evidence) {
  // Enough mistakes together can mimic even a program that always prints the same.
  const auto is_as_first = [&](auto& seen) { return seen.normalised == evidence[0].normalised; };
  if (all_of(evidence, is_as_first)) return;
  find_all(suspects, evidence);
  if (findings_.empty() || !leaves_much_unexplained(evidence)) return;
  std::erase_if(suspects, std::mem_fn(&Model::is_exact));
  find_all(suspects, evidence);
}

void Diagnosis::find_all(std::vector<const Model*> suspects, const Evidence& evidence) {
  findings_.clear();
  Failures failures;
  for (const Observation& seen : evidence) {
    if (seen.failed()) failures.push_back(&seen);
  }
  for (Likeness like; !(like = best_likeness(suspects, failures, evidence)).empty();) {
    findings_.push_back(like);
    const Model& found = *like.front();
    std::erase_if(failures, [&](auto failure) { return accounts_for(found, *failure); });
    std::erase_if(suspects, [&](auto model) { return &model->mistake() == &found.mistake(); });
  }
}

bool Diagnosis::leaves_much_unexplained(const Evidence& evidence) const {
  struct Tally {
    int right = 0;
    int unexplained = 0;
  };
  // With a route and without, or a program that always says no would pass on half.
  std::array<Tally, 2> tallies;
  int explained = 0;
  for (const Observation& seen : evidence) {
    if (!is_weighed(seen)) continue;
    Tally& tally = tallies[seen.test_case.measures.front() ? 1 : 0];
    tally.right += seen.failed() ? 0 : 1;
    if (seen.grade.symptom != Symptom::TooHigh && seen.grade.symptom != Symptom::TooLow) continue;
    const auto is_at_work = [&seen](const Likeness& like) {
      return like.front()->is_exact() && like.front()->is_defeated_by(seen.test_case);
    };
    if (cause_of(seen)) {
      ++explained;
    } else if (!any_of(findings_, is_at_work)) {
      ++tally.unexplained;
    }
  }
  // A second slip that is unknown, and shows far more rarely, casts no doubt on the first.
  constexpr int kFarMore = 4;
  const int unexplained = tallies[0].unexplained + tallies[1].unexplained;
  if (findings_.size() == 1 && unexplained * kFarMore <= explained) return false;
  return any_of(tallies, [](Tally tally) { return tally.unexplained * kTolerance > tally.right; });
}

std::optional<std::size_t> Diagnosis::cause_of(const Observation& failure) const {
  for (std::size_t at = 0; at < findings_.size(); ++at) {
    if (accounts_for(*findings_[at].front(), failure)) return at;
  }
  if (findings_.size() < 2) return std::nullopt;
  const bool is_at_work = any_of(findings_, [&](const Likeness& like) {
    return like.front()->can_cause(failure.grade.symptom) &&
           like.front()->may_fail(failure.test_case);
  });
  return is_at_work ? std::optional(findings_.size()) : std::nullopt;
}

}  // namespace waygrid::detail
