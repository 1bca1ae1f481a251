// A lower bound on what a walk to the goals costs: what it would with no walls, and with every cell
// at cost 1. It is the least over a few boxes of the way to the box plus the rest from there. The
// boxes hold the goals, the four edges of the map, or a portal that leads nearer. The bound never
// falls by more than a move costs.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "core/rules/rule_set.hpp"
#include "core/rules/viewpoint.hpp"
#include "core/world/compiler.hpp"

namespace waygrid::detail {

/// What moves over cells of cost 1 cost, as a `Cost` or a label.
template <class Number>
struct OpenGround {
  OpenGround() = default;
  OpenGround(Number straight_price, Number diagonal_price, Number turn_price)
      : straight(straight_price),
        saving(straight + straight - std::min(diagonal_price, straight + straight)),
        turn(turn_price) {}

  Number across(std::int32_t rows, std::int32_t cols) const {
    return times(straight, rows + cols) - times(saving, std::min(rows, cols));
  }

  Number between(Cell from, Cell to) const {
    return across(std::abs(from.row - to.row), std::abs(from.col - to.col));
  }

  Number straight{};
  Number saving{};  ///< Of a diagonal move over two straight ones.
  Number turn{};

 private:
  static Cost times(Cost price, std::int32_t count) { return price * count; }
  static std::uint64_t times(std::uint64_t price, std::int32_t count) {
    return price * static_cast<std::uint64_t>(count);
  }
};

inline OpenGround<Cost> open_ground_of(const Walk& walk) {
  const Cost straight = price_of(walk, false);
  return {straight, walk.diagonals == Diagonals::No ? 2 * straight : price_of(walk, true),
          Cost{walk.turn_cost}};
}

template <class Number>
class GoalHeuristic {
 public:
  struct Target {
    CellBox box;
    Number rest;
    std::int32_t slack = 0;  ///< The steps from the box within which one has arrived.
  };

  /// This one is 0 everywhere.
  GoalHeuristic() = default;

  /// With no goals, it aims at the edge. Gaps are cut off at `farthest` rows or columns.
  GoalHeuristic(const Task& task, std::span<const Cell> goals, const GoalArea& area,
                const OpenGround<Number>& ground, std::int32_t farthest = Grid::kMaxSide)
      : ground_(ground), farthest_(farthest) {
    goals.empty() ? aim_at_edge(task.grid) : aim_at(goals, area);
    if (!task.planes.puzzle().portals().empty()) add_portals(task);
  }

  const OpenGround<Number>& ground() const { return ground_; }
  std::int32_t farthest() const { return farthest_; }
  const Target& first_target() const { return first_; }
  std::span<const Target> other_targets() const { return others_; }

  /// For a runner whose last move was `heading`.
  WAYGRID_INLINE Number operator()(Cell cell, Direction heading = kNoDirection) const {
    Number least = by_way_of(first_, cell, heading);
    for (const Target& target : others_) least = std::min(least, by_way_of(target, cell, heading));
    return least;
  }

 private:
  // More goals than this share one box, and so do goals that are closer together than this.
  static constexpr std::size_t kMostGoalsApart = 8;
  static constexpr std::int64_t kLeastSpread = 8;

  Number by_way_of(const Target& target, Cell cell, Direction heading) const {
    const std::int32_t rows = std::min(target.box.rows_to(cell), farthest_);
    const std::int32_t cols = std::min(target.box.cols_to(cell), farthest_);
    if (target.slack != 0) return ground_.across(std::max(rows + cols - target.slack, 0), 0);
    const bool must_turn = !is_diagonal(heading) && (is_vertical(heading) ? cols : rows) != 0;
    return target.rest + ground_.across(rows, cols) + (must_turn ? ground_.turn : Number{});
  }

  void aim_at(std::span<const Cell> goals, const GoalArea& area) {
    const auto target_for = [&area](const CellBox& cells) {
      CellBox box = area.box_for(cells);
      box.first = {std::max(box.first.row, 0), std::max(box.first.col, 0)};
      return Target{box, {}, area.slack};
    };
    const CellBox all = CellBox::around(goals);
    const bool are_apart =
        goals.size() <= kMostGoalsApart && manhattan(all.first, all.last) >= kLeastSpread;
    first_ = target_for(are_apart ? CellBox{goals.front(), goals.front()} : all);
    for (std::size_t each = 1; are_apart && each < goals.size(); ++each) {
      others_.push_back(target_for({goals[each], goals[each]}));
    }
  }

  void aim_at_edge(const Grid& grid) {
    const Cell end{grid.rows(), grid.cols()};
    first_.box = {{-1, -1}, {-1, end.col}};
    others_ = {
        {{{-1, -1}, {end.row, -1}}, {}}, {{{end.row, -1}, end}, {}}, {{{-1, end.col}, end}, {}}};
  }

  void add_portals(const Task& task) {
    ground_.turn = {};  // A portal may spare a turn, even if it leads no nearer.
    std::vector<Target> entries;
    std::vector<Cell> exits;
    for (const auto& [letter, ends] : task.planes.puzzle().portals()) {
      for (const auto& [in, out] :
           {std::pair(*ends.begin(), *ends.rbegin()), std::pair(*ends.rbegin(), *ends.begin())}) {
        entries.push_back({{in, in}, (*this)(out)});
        exits.push_back(out);
      }
    }
    const auto by_rest = [](const Target& left, const Target& right) {
      return left.rest < right.rest;
    };
    // Where no portal comes out nearer than the start is, one box for all of them is good enough.
    const Number least = std::min_element(entries.begin(), entries.end(), by_rest)->rest;
    if (!(least < (*this)(task.query.starts.front()))) {
      return others_.push_back({CellBox::around(exits), least});
    }
    // Dijkstra's algorithm over the portals.
    while (!entries.empty()) {
      const auto nearest = std::min_element(entries.begin(), entries.end(), by_rest);
      const Target entry = *nearest;
      exits.erase(exits.begin() + (nearest - entries.begin()));
      entries.erase(nearest);
      if (!(entry.rest < (*this)(entry.box.first))) continue;
      others_.push_back(entry);
      for (std::size_t each = 0; each < entries.size(); ++each) {
        entries[each].rest =
            std::min(entries[each].rest, by_way_of(entry, exits[each], kNoDirection));
      }
    }
  }

  OpenGround<Number> ground_;
  std::int32_t farthest_ = 0;
  Target first_{};
  std::vector<Target> others_;
};

}  // namespace waygrid::detail
