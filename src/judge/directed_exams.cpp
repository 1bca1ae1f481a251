#include "judge/directed_exams.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <string>

#include "generate/shapes.hpp"
#include "waygrid/check.hpp"
#include "world/each_cell.hpp"

namespace waygrid {
namespace {

// A winding route through thick walls, with one more wall across it that must be broken head on.
Board plugged_maze(Setter& setter) {
  Random& random = setter.random;
  const std::int32_t rows = std::min(random.between(6, 9), setter.most_side);
  const std::int32_t cols = std::min(random.between(6, 9), setter.most_side);
  Board board({make_maze(rows, cols, 2, random)});
  conform(setter.problem, board);
  Level level = level_of(setter.problem, board);
  level.query.rules = Walk{};
  const Route route = setter.solver.route(level.grid, level.query).value();
  board[random.pick(waypoints(level.grid, level.query, route))] = Board::kWall;
  conform(setter.problem, board);
  return board;
}

// Distinct inputs, smallest first.
std::vector<Exam> pool_of_exams(Setter& setter) {
  constexpr int kPoolSize = 5000;
  constexpr std::array kSides{2, 3, 4, 5, 5, 6, 7, 7, 8, 9};
  const std::int32_t border = setter.problem.limits.walled_in ? 1 : 0;
  std::vector<Trial> trials;
  std::set<std::string> texts;
  for (int count = 0; count < kPoolSize; ++count) {
    const bool several = setter.problem.many_cases && setter.random.percent(20);
    Trial trial;
    for (std::int32_t cases = several ? setter.random.between(2, 3) : 1; cases > 0; --cases) {
      trial.push_back(random_board(setter, several ? 5 : setter.random.pick(kSides) + border));
    }
    if (setter.problem.ends == Problem::Ends::Corners && setter.random.percent(15)) {
      trial = {plugged_maze(setter)};
    }
    if (texts.insert(input_text(setter.problem, trial)).second) trials.push_back(std::move(trial));
  }
  std::stable_sort(trials.begin(), trials.end(), [](const Trial& left, const Trial& right) {
    return cell_count(left) < cell_count(right);
  });
  std::vector<Exam> pool;
  pool.reserve(trials.size());
  for (Trial& trial : trials) pool.push_back(setter.exam(std::move(trial)));
  return pool;
}

// Picks inputs that defeat models.
class Screener {
 public:
  struct Need {
    const Model* model;
    std::vector<std::size_t> defeats{};  // Among the chosen.
    std::size_t chosen_seen = 0;
    bool pool_is_spent = false;
  };

  explicit Screener(Setter& setter) : setter_(setter), pool_(pool_of_exams(setter)) {}

  // Chooses one more input, unless `wanted` of those chosen defeat the model already.
  void meet(Need& need, int wanted, int from_percent) {
    for (; std::ssize(need.defeats) < wanted && need.chosen_seen < chosen_.size();
         ++need.chosen_seen) {
      if (need.model->is_defeated_by(chosen_[need.chosen_seen]))
        need.defeats.push_back(need.chosen_seen);
    }
    if (std::ssize(need.defeats) >= wanted) return;
    const std::size_t from = pool_.size() * static_cast<std::size_t>(from_percent) / 100;
    for (std::size_t step = 0; step < pool_.size() && !need.pool_is_spent; ++step) {
      if (choose_if_telling(pool_[(from + step) % pool_.size()], need)) return;
    }
    need.pool_is_spent = true;

    // What is rare among random inputs is common among those close to one that has it.
    constexpr int kRelatives = 100;
    for (int count = 0; count < kRelatives && !need.defeats.empty(); ++count) {
      Trial trial = chosen_[setter_.random.pick(need.defeats)].trial;
      trial.back() = with_one_change(setter_, trial.back());
      if (choose_if_telling(setter_.exam(std::move(trial)), need)) return;
    }
  }

  std::vector<Exam> chosen() && { return std::move(chosen_); }

 private:
  bool choose_if_telling(const Exam& exam, const Need& need) {
    const auto is_same = [&exam](const Exam& other) { return other.trial == exam.trial; };
    if (!need.model->is_defeated_by(exam) || std::any_of(chosen_.begin(), chosen_.end(), is_same)) {
      return false;
    }
    chosen_.push_back(exam);
    return true;
  }

  Setter& setter_;
  std::vector<Exam> pool_;
  std::vector<Exam> chosen_;
};

}  // namespace

std::vector<Exam> boundary_exams(Setter& setter) {
  const Problem::Limits& limits = setter.problem.limits;
  std::vector<Exam> exams;
  const auto add = [&](Board board) {
    if (std::max(board.rows, board.cols) > setter.most_side || !conform(setter.problem, board))
      return;
    const auto is_same = [&](const Exam& exam) { return exam.trial.front() == board; };
    if (std::none_of(exams.begin(), exams.end(), is_same)) exams.push_back(setter.exam({board}));
  };
  for (const char fill : {Board::kFloor, Board::kWall, Board::kFire}) {
    for_each_cell(2, 2, [&](Cell more) {
      Board board(limits.least_side + more.row, limits.least_side + more.col, fill);
      board.goal = {board.rows - 1, board.cols - 1};
      add(board);
    });
  }
  for (std::int32_t breaks = 1; breaks <= limits.most_breaks; ++breaks) {
    for (const std::int32_t walls : {breaks, breaks + 1}) {
      Board board(walls / 2 + 2, (walls + 1) / 2 + 1, Board::kWall);
      board.breaks = breaks;
      add(board);
    }
  }
  return exams;
}

std::vector<Exam> directed_exams(Setter& setter, const std::vector<Model>& models, int depth) {
  Screener screener(setter);
  std::vector<Screener::Need> needs;
  for (const Model& model : models) {
    if (!model.needs_size()) needs.push_back({&model});
  }
  for (int pass = 0; pass < depth; ++pass) {
    // Each pass looks among larger inputs first, or all would be much alike.
    for (Screener::Need& need : needs) screener.meet(need, pass + 1, 100 * pass / depth);
  }
  return std::move(screener).chosen();
}

}  // namespace waygrid
