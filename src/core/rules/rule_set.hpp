// A query, checked and put in the form that the rest of the code reads. Only this and the table of
// settings ask which alternative `Rules` holds.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "core/rules/cost.hpp"
#include "core/world/planes.hpp"
#include "waygrid/level.hpp"

namespace waygrid::detail {

struct Setting;

/// The ways of moving, in the order of `Rules`.
enum class Move : std::uint8_t { Walk, Slide, Skate };

inline constexpr std::array<std::string_view, 3> kMoveNames{"walk", "slide", "skate"};

inline Move move_of(const Rules& rules) { return static_cast<Move>(rules.index()); }
inline std::string_view name_of(Move move) { return kMoveNames[static_cast<std::size_t>(move)]; }

/// Of the two cells that a diagonal move passes between.
constexpr int open_sides_needed(Diagonals rule) {
  return static_cast<int>(Diagonals::Always) - static_cast<int>(rule);
}

/// Of a move into a cell that costs 1, with no turn.
inline Cost price_of(const Walk& walk, bool is_diagonal) {
  if (!is_diagonal) return {walk.step_cost, 0};
  return walk.diagonal_cost ? Cost{*walk.diagonal_cost, 0} : Cost{0, walk.step_cost};
}

constexpr std::int64_t kLargestRunner = 16;

/// The heading with which a runner sets out, where that matters.
inline Direction first_heading(const Walk& walk) {
  const bool matters = walk.heading != Heading::None && walk.turn_cost != 0;
  return matters ? static_cast<Direction>(static_cast<int>(walk.heading) - 1) : kNoDirection;
}

inline Heading heading_of(Direction way) { return static_cast<Heading>(index_of(way) + 1); }

inline std::span<const Direction> directions_of(const Walk& walk) {
  return std::span(kAllDirections).first(walk.diagonals == Diagonals::No ? 4 : 8);
}

/// Letters in either case, with any separators. Throws `Error` for anything else.
LetterSet letter_set_of(std::string_view letters);
inline LetterSet keys_held_in(const Query& query) {
  return query.holding.empty() ? 0 : letter_set_of(query.holding);
}

/// Every rule's settings side by side. Those of the rules that are not in force have their
/// defaults, so any may be read at any time.
struct RuleSet {
  explicit RuleSet(const Rules& rules);

  bool walks() const { return move == Move::Walk; }
  bool slides() const { return move == Move::Slide; }
  bool skates() const { return move == Move::Skate; }

  Move move;
  Walk walk{};
  Slide slide{};
};

/// A bit for each setting that is not at its default, and for each other thing in a level that a
/// solver must allow for. settings_table.hpp names them.
using Features = std::uint32_t;

/// A query that makes sense on its grid. Both must outlive it.
struct Task {
  const Grid& grid;
  const Planes& planes;  ///< For a search, as the runner sees them.
  const Query& query;
  RuleSet rules;
  Features features;

  bool has_goal() const { return query.to_edge || !query.goals.empty(); }
};

/// Throws `Error` for a cell or a setting that makes no sense, or that the rule does not take. A
/// level that has no start or goal yet is in order.
/// Under `size` or `treat`, a task that is to be searched needs the planes that are `seen`.
Task resolve(const Grid& grid, const Query& query, const Planes* seen = nullptr);

/// The same, and there must be a start.
Task resolve_playable(const Grid& grid, const Query& query, const Planes* seen = nullptr);

/// `resolve`, for its checks alone.
inline void require_consistent(const Grid& grid, const Query& query) { resolve(grid, query); }

/// Throws `Error` unless a setting's cell is floor or rough floor, as the query's runner sees it.
/// Any cell of the map will do if the setting has no symbol, or for a goal that one only comes
/// near.
void require_fit_cell(const Grid& grid, const Query& query, const Setting& setting, Cell cell);

/// The same for a start that is given apart from the query's.
void require_fit_start(const Grid& grid, const Query& query, Cell start);

/// Throws `Error` unless each letter is a move.
void require_moves(std::string_view letters);

}  // namespace waygrid::detail
