#include "judge/mistakes/model.hpp"

#include "judge/inputs/conform.hpp"
#include "judge/problems/violation.hpp"

namespace waygrid::detail {
namespace {

// The same symbols in the same order, read as if each side were the other.
Board misread(const Problem& problem, Board board) {
  const auto reread = [&board](Cell cell) {
    const auto place = static_cast<std::int32_t>(board.index(cell));
    return Cell{place / board.rows, place % board.rows};
  };
  if (problem.limits.listed.empty()) {
    board.start = reread(board.start);
    board.goal = reread(board.goal);
  }
  std::swap(board.rows, board.cols);
  Instance instance = instance_of(problem, board);
  conform(problem, instance);
  return sense_violation(problem, instance) ? board : board_of(problem, instance);
}

// The rest are a right search whose result is spoilt.
bool needs_a_search(Flaw flaw) {
  return !flaw.is_any({"counts-moves-not-cells", "exit-step-not-counted", "no-fire", "one-by-one",
                       "no-minus-one", "prints-nothing-when-trapped", "misspelt-impossible",
                       "small-infinity", "stops-after-first-escape", "no-newline-between-cases"});
}

std::vector<Measure> flawed_measures(const TestCase& test_case, const Variant& variant) {
  if (!needs_a_search(variant)) return test_case.measures;
  const Problem& problem = *test_case.problem;
  std::vector<Board> swapped;
  if (variant.is("swapped-dimensions")) {
    for (const Board& board : test_case.boards) swapped.push_back(misread(problem, board));
  }
  const std::vector<Board>& input = swapped.empty() ? test_case.boards : swapped;
  if (catalogue::walks(problem)) return flawed_walks(problem, input, variant);
  return {flawed_cost(problem, input.front(), variant)};
}

bool has_no_fire(const Board& board) { return board.cells.find(Board::kFire) == std::string::npos; }

std::string flawed_answer(const Problem& problem, const Board& board, Measure measure, Flaw flaw) {
  const bool gives_up = (flaw.is("one-by-one") && board.cells.size() == 1) ||
                        (flaw.is("no-fire") && has_no_fire(board));
  if (measure && !gives_up) {
    std::int64_t length = *measure + (catalogue::counts_cells(problem) ? 1 : 0);
    if (flaw.is_any({"counts-moves-not-cells", "exit-step-not-counted"})) --length;
    return (problem.prints_route() ? "YES " : "") + std::to_string(length);
  }
  if (flaw.is("no-minus-one")) return "0";
  if (flaw.is("prints-nothing-when-trapped")) return "";
  return flaw.is("misspelt-impossible") ? "?" : problem.no_route;
}

std::string flawed_output(const TestCase& test_case, const Variant& variant) {
  const std::vector<Measure> measures = flawed_measures(test_case, variant);
  std::string output;
  for (std::size_t at = 0; at < measures.size(); ++at) {
    output += flawed_answer(*test_case.problem, test_case.boards[at], measures[at], variant);
    if (variant.is("stops-after-first-escape") && measures[at]) break;
    if (!variant.is("no-newline-between-cases")) output += '\n';
  }
  return normalised_output(*test_case.problem, output);
}

Risk risk_of_exploding(const TestCase& test_case, Flaw flaw) {
  // Between what an interpreter does in a moment and what no machine does in seconds.
  constexpr std::int64_t kSlight = 10'000;
  constexpr std::int64_t kReal = 1'000'000;
  constexpr std::int64_t kCertain = 4'000'000'000;
  // Many who try every path give up those longer than the best so far, and so surely try only the
  // shortest ones: as many as a queue holds that is marked on leaving.
  const bool may_prune = flaw.is("tries-every-path");
  if (may_prune && risk_of_exploding(test_case, "mark-on-pop") == Risk::Certain)
    return Risk::Certain;
  const std::int64_t entries = wasteful_work(*test_case.problem, test_case.boards, flaw);
  if (entries >= kReal) return entries >= kCertain && !may_prune ? Risk::Certain : Risk::Real;
  return entries >= kSlight ? Risk::Slight : Risk::None;
}

Risk risk_in_case(const Problem& problem, const Board& board, Measure measure,
                  const Variant& variant) {
  if (variant.is("no-fire")) return has_no_fire(board) ? Risk::Real : Risk::None;
  if (variant.is("swapped-dimensions")) {
    if (board.rows == board.cols) return Risk::None;
    // The thinnest maps have faults of their own.
    const bool is_thin = std::min(board.rows, board.cols) <= problem.limits.least_side();
    return is_thin ? Risk::Slight : Risk::Real;
  }
  const std::int64_t infinity = infinity_of_form(variant.form);
  if (!measure) {
    // A fire's times can outgrow a type where there is no route to measure.
    const bool long_fire = !has_no_fire(board) && std::ssize(board.cells) >= 2 * infinity;
    return long_fire ? Risk::Slight : Risk::None;
  }
  if (*measure < infinity) return Risk::None;
  // Where the infinity is the fire's mark for never, a fire that comes everywhere hides it.
  return *measure >= 2 * infinity && has_no_fire(board) ? Risk::Certain : Risk::Real;
}

// The searches keep a layer of the map for each number of walls broken, whether or not it is
// reached.
bool has_too_many_layers(const Problem& problem) {
  constexpr std::int64_t kMostLayers = 2000;
  constexpr std::int64_t kMostStates = 20'000'000;
  const Limits::Number* const breaks = problem.given_breaks();
  const std::int64_t layers = breaks != nullptr ? problem.limits.largest(breaks->range.most) : 0;
  return layers > std::min(kMostLayers, kMostStates / problem.limits.largest({0, "cells"}));
}

// Whether the searches in `flawed_*.cpp` know all of the problem's rules.
bool is_modelled(const Problem& problem) {
  const RuleSet rules(problem.query.rules);
  const bool safe_goals = rules.walk.safe_goals;
  const Query plain_walk{.rules = Walk{.breaks = std::min<std::int64_t>(rules.walk.breaks, 1),
                                       .safe_goals = safe_goals}};
  const auto is_floor = [&problem](const Place& end) {
    return !end.is_one_cell() || problem.generated.symbol_at(end);
  };
  const OutputForm& output = problem.output;
  if (!problem.is_plain_maze() || !is_floor(problem.from) || !is_floor(problem.to) ||
      output.text != "{}" || output.at_most != kUnbounded || problem.limits.least_side() > 5) {
    return false;
  }
  if (!catalogue::walks(problem)) {
    const bool is_known =
        rules.skates() ? problem.answer == Problem::Answer::Cost : !problem.asks_for_route();
    return is_known && !problem.has_many_cases() && !problem.burns() &&
           problem.given_breaks() == nullptr && !problem.ends_on_border() &&
           (problem.query == Query{} || problem.query == Query{.rules = Slide{}} || rules.skates());
  }
  const bool breaks = rules.walk.breaks != 0 || problem.given_breaks() != nullptr;
  return problem.query == plain_walk && problem.answer != Problem::Answer::Turns &&
         problem.to.kind != Place::Kind::OtherBorder && problem.to.kind != Place::Kind::AnyKey &&
         !(breaks && (problem.burns() || problem.ends_on_border()));
}

}  // namespace

Model::Model(const Mistake& mistake, int form) : Flaw(mistake) {
  const bool order_matters = mistake.spread == Mistake::Spread::Order;
  Variant variant{Flaw(mistake), form};
  do {
    variants_.push_back(variant);
    if (order_matters || mistake.spread == Mistake::Spread::TwoWays) {
      variants_.emplace_back(variant).alt = true;
    }
  } while (order_matters && std::next_permutation(variant.order.begin(), variant.order.end()));
  const bool overlooks_fires =
      is_any({"only-first-fire", "only-last-fire", "each-fire-separately", "fires-in-sequence"});
  if (!overlooks_fires) return;
  for (const auto blocks : {&Variant::fire_blocks_runner, &Variant::fire_blocks_fire}) {
    for (Variant other : std::vector(variants_)) {
      other.*blocks = true;
      variants_.push_back(other);
    }
  }
}

bool Model::needs_size() const {
  return is_any({"mark-on-pop", "tries-every-path", "search-for-each-wall", "small-infinity"});
}

bool Model::can_cause(Symptom symptom) const {
  if (symptom == Symptom::None) return false;
  if (mistake().spread == Mistake::Spread::Explodes) return hangs(symptom);
  return !hangs(symptom) &&
         (symptom != Symptom::Crash || mistake().spread == Mistake::Spread::Anything);
}

bool Model::is_defeated_by(const TestCase& test_case) const {
  if (needs_size() || can_cause(Symptom::Timeout)) return risk(test_case) == Risk::Certain;
  return !any_of(variants_, [&](const Variant& variant) {
    return can_be_right(test_case, flawed_output(test_case, variant));
  });
}

bool Model::is_affordable(const TestCase& test_case) const {
  constexpr std::int64_t kMostStates = 2'000'000;
  return !needs_a_search(*this) || state_count(test_case) * std::ssize(variants_) <= kMostStates;
}

bool Model::may_fail(const TestCase& test_case) const {
  if (!is_exact()) return risk(test_case) != Risk::None;
  if (!is_affordable(test_case)) return true;
  return any_of(variants_, [&](const Variant& variant) {
    return !can_be_right(test_case, flawed_output(test_case, variant));
  });
}

bool Model::prints(const TestCase& test_case, std::string_view normalised) const {
  return any_of(variants_, [&](const Variant& variant) {
    return flawed_output(test_case, variant) == normalised;
  });
}

Risk Model::risk(const TestCase& test_case) const {
  if (can_cause(Symptom::Timeout)) return risk_of_exploding(test_case, *this);
  Risk risk = Risk::None;
  for (std::size_t at = 0; at < test_case.boards.size(); ++at) {
    risk = std::max(risk, risk_in_case(*test_case.problem, test_case.boards[at],
                                       test_case.measures[at], variants_.front()));
  }
  // Of many cases, one is nearly always oblong or without fire, so such a failure proves nothing.
  return test_case.boards.size() > 1 && !needs_size() ? std::min(risk, Risk::Slight) : risk;
}

std::vector<Model> models_for(const Problem& problem) {
  std::vector<Model> models;
  if (!is_modelled(problem) || has_too_many_layers(problem)) return models;
  for (const Mistake& mistake : mistakes()) {
    if (!mistake.applies_to(problem)) continue;
    for (int form = 0; form < mistake.forms; ++form) models.emplace_back(mistake, form);
  }
  return models;
}

}  // namespace waygrid::detail
