#include <numeric>
#include <set>

#include "core/world/each_cell.hpp"
#include "judge/inputs/conform.hpp"
#include "judge/inputs/layouts.hpp"
#include "judge/mistakes/diagnosis.hpp"

namespace waygrid::detail {
namespace {

constexpr int kDefeats = 12;
constexpr int kDefeatsThatHang = 3;
constexpr int kNearMisses = 6;
// If time runs out, so many runs must have agreed.
constexpr int kLeastRuns = 6;
constexpr int kChanges = 60;
constexpr std::int32_t kMostSideGrown = 12;
constexpr std::int64_t kMostCellsChanged = 400;

// With one row twice. It moves all that lies beyond, which undoes a likeness that rests on a place.
Board with_row_doubled(Board board, std::int32_t doubled) {
  const std::size_t first = board.index({doubled, 0});
  board.cells.insert(first, board.cells.substr(first, board.index({1, 0})));
  ++board.rows;
  for (Cell* end : {&board.start, &board.goal}) end->row += end->row > doubled ? 1 : 0;
  return board;
}

TestCase slightly_changed(CaseGenerator& generator, const TestCase& test_case) {
  Random& random = generator.random;
  TestInput input = test_case.input;
  const std::size_t chosen = random.index_below(input.size());
  const Board& board = test_case.boards[chosen];
  const bool sideways = random.percent(50);
  const std::int32_t side = sideways ? board.cols : board.rows;
  if (side < std::min(kMostSideGrown, generator.most_side) && random.percent(20)) {
    const std::int32_t line = random.below(side);
    Instance grown = instance_of(generator.problem,
                                 sideways ? transposed(with_row_doubled(transposed(board), line))
                                          : with_row_doubled(board, line));
    if (conform(generator.problem, grown)) input[chosen] = std::move(grown);
  } else {
    input[chosen] = with_one_change(generator, input[chosen]);
  }
  return generator.test_case(std::move(input));
}

auto count_failing(const std::vector<const Model*>& models, const TestCase& test_case) {
  return count_if(models, [&](const Model* model) { return model->may_fail(test_case); });
}

// Many slips make a program slow on a large map. With this one, it is quick in an empty hall, and
// slow once that has pillars, though the route is no longer.
bool is_slowed_by_walls_alone(const Model& suspect, CaseGenerator& generator,
                              const Experiment& run) {
  constexpr std::int32_t kAmpleSide = 500;
  const Instance size = generator.fitted(1, kAmpleSide, kAmpleSide);
  Board hall = open_board(size.rows, size.cols);
  const auto is_slow_on = [&](const Board& board) -> std::optional<bool> {
    Instance instance = instance_of(generator.problem, board);
    if (!conform(generator.problem, instance)) return std::nullopt;
    const std::optional<Observation> seen = run(generator.test_case({std::move(instance)}));
    return seen ? std::optional(suspect.can_cause(seen->grade.symptom)) : std::nullopt;
  };
  if (is_slow_on(hall).value_or(true)) return false;
  for_each_cell(hall.rows / 2, hall.cols / 2, [&hall](Cell cell) {
    hall[{2 * cell.row + 1, 2 * cell.col + 1}] = Board::kWall;
  });
  return is_slow_on(hall).value_or(false);
}

class Confirmation {
 public:
  Confirmation(const Model& suspect, const Diagnosis& diagnosis, const std::vector<Model>& models,
               const Evidence& evidence, CaseGenerator& generator)
      : suspect_(suspect), generator_(generator) {
    for (const Observation& seen : evidence) {
      if (cell_count(seen.test_case.input) > kMostCellsChanged) continue;
      tried_.push_back(seen.test_case.input);
      if (!suspect.can_cause(seen.grade.symptom)) continue;
      const auto shows = suspect.is_exact() ? &Model::is_defeated_by : &Model::may_fail;
      if ((suspect.*shows)(seen.test_case)) seeds_.push_back(seen.test_case);
    }
    generator.random.shuffle(seeds_);
    for (const Likeness& like : diagnosis.findings()) {
      if (!contains(like, &suspect)) companions_.push_back(like.front());
    }
    for (const Model& model : models) {
      if (is_rival(model)) rivals_.push_back(&model);
    }
  }

  bool holds(const Experiment& run) {
    // A program may be a variant that the model lacks, or have a further slip that is unknown.
    int spare_passes = suspect_.mistake().spread == Mistake::Spread::Order ? 1 : 0;
    int spare_oddities = 2;
    int runs = 0;
    for (const TestCase& trial : make_trials()) {
      const std::optional<Observation> seen = run(trial);
      if (!seen) return runs >= kLeastRuns;
      if (seen->is_inconclusive || count_failing(companions_, trial) != 0) continue;
      ++runs;
      if (!suspect_.may_fail(trial)) {
        spare_oddities -= seen->failed() ? 1 : 0;
      } else if (!seen->failed()) {
        --spare_passes;
      } else if (companions_.empty() && suspect_.mistake().spread < Mistake::Spread::Order) {
        // A companion could change what is printed, even where it does no harm alone.
        spare_oddities -= suspect_.prints(trial, seen->normalised) ? 0 : 1;
      }
      if (spare_passes < 0 || spare_oddities < 0) return false;
    }
    return true;
  }

 private:
  // Another mistake that fails on most of the same inputs.
  bool is_rival(const Model& model) const {
    if (!suspect_.is_exact() || !model.is_exact() || &model == &suspect_) return false;
    const auto sample = std::min<std::ptrdiff_t>(std::ssize(seeds_), kDefeats);
    const auto fails = [&](const TestCase& seed) { return model.may_fail(seed); };
    return sample < 2 * std::count_if(seeds_.begin(), seeds_.begin() + sample, fails);
  }

  // Changes an input again and again, keeping the suspect wrong and making no more others wrong.
  TestCase distant_defeat(TestCase test_case) {
    const auto others_failing = [this](const TestCase& candidate) {
      return std::pair(count_failing(companions_, candidate), count_failing(rivals_, candidate));
    };
    auto fewest = others_failing(test_case);
    const bool has_few_variants = suspect_.mistake().spread < Mistake::Spread::Order;
    for (int count = has_few_variants ? 4 * kChanges : kChanges; count > 0; --count) {
      TestCase candidate = slightly_changed(generator_, test_case);
      if (!suspect_.is_defeated_by(candidate)) continue;
      const auto failing = others_failing(candidate);
      if (failing > fewest) continue;
      fewest = failing;
      test_case = std::move(candidate);
    }
    return test_case;
  }

  // Changes an input until the suspect is right on it.
  std::optional<TestCase> near_miss(TestCase test_case) {
    for (int count = 0; count < kChanges; ++count) {
      test_case = slightly_changed(generator_, test_case);
      if (!suspect_.may_fail(test_case) && count_failing(companions_, test_case) == 0)
        return test_case;
    }
    return std::nullopt;
  }

  // One that has a route, since a loop that waits for the goal hangs on any that has none.
  std::optional<TestCase> explosive_case() {
    for (int count = 0; count < kChanges; ++count) {
      TestCase test_case = generator_.test_case({random_instance(generator_, 30)});
      if (test_case.measures.front() && suspect_.is_defeated_by(test_case)) return test_case;
    }
    return std::nullopt;
  }

  std::vector<TestCase> make_trials() {
    std::vector<TestCase> trials;
    const auto add = [&](std::optional<TestCase> trial) {
      if (!trial || contains(tried_, trial->input)) return;
      tried_.push_back(trial->input);
      trials.push_back(std::move(*trial));
    };
    for (int count = 0; count < kDefeats; ++count) {
      if (suspect_.can_cause(Symptom::Timeout) && count < kDefeatsThatHang) add(explosive_case());
      if (seeds_.empty()) continue;
      const TestCase& seed = seeds_[static_cast<std::size_t>(count) % seeds_.size()];
      if (suspect_.is_exact()) add(distant_defeat(seed));
      // A model that is not exact says only where a program is right, so that is tried the more.
      if (count < kNearMisses || !suspect_.is_exact()) add(near_miss(seed));
    }
    return trials;
  }

  const Model& suspect_;
  CaseGenerator& generator_;
  std::vector<TestCase> seeds_;           // Where the program has failed, as the suspect does.
  std::vector<const Model*> companions_;  // The program's other mistakes.
  std::vector<const Model*> rivals_;
  std::vector<TestInput> tried_;
};

}  // namespace

// Each confirmation adds to the evidence, so the diagnosis is made again until all of it stands.
Diagnosis confirmed_diagnosis(const std::vector<Model>& models, const Evidence& evidence,
                              CaseGenerator& generator, const Experiment& run) {
  std::vector<const Model*> suspects(models.size());
  std::iota(suspects.begin(), suspects.end(), models.data());
  for (std::set<const Model*> examined;;) {
    Diagnosis diagnosis(suspects, evidence);
    const Model* next = nullptr;
    for (const Likeness& like : diagnosis.findings()) {
      for (const Model* model : like) {
        if (next == nullptr && examined.insert(model).second) next = model;
      }
    }
    if (next == nullptr) return diagnosis;
    const bool holds = next->is("search-for-each-wall")
                           ? is_slowed_by_walls_alone(*next, generator, run)
                           : Confirmation(*next, diagnosis, models, evidence, generator).holds(run);
    if (!holds) std::erase(suspects, next);
  }
}

}  // namespace waygrid::detail
