#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string_view>

#include "waygrid/grid.hpp"

namespace waygrid::detail {

enum class Direction : std::uint8_t { Up, Down, Left, Right, UpLeft, DownRight, UpRight, DownLeft };

/// The heading of a runner who has not moved yet.
constexpr auto kNoDirection = static_cast<Direction>(8);

inline constexpr std::array<Direction, 4> kDirections{Direction::Up, Direction::Down,
                                                      Direction::Left, Direction::Right};

inline constexpr std::array<Direction, 8> kAllDirections{
    Direction::Up,     Direction::Down,      Direction::Left,    Direction::Right,
    Direction::UpLeft, Direction::DownRight, Direction::UpRight, Direction::DownLeft};

/// In the order of `Direction`.
constexpr std::string_view kMoveLetters = "UDLR7391";

constexpr std::size_t index_of(Direction way) { return static_cast<std::size_t>(way); }

constexpr Direction opposite(Direction way) { return static_cast<Direction>(index_of(way) ^ 1U); }

constexpr bool is_vertical(Direction way) { return way == Direction::Up || way == Direction::Down; }

constexpr bool is_diagonal(Direction way) { return way >= Direction::UpLeft; }

/// Onwards is down, or to the right.
constexpr Direction direction_along(bool vertical, bool onwards) {
  return static_cast<Direction>((vertical ? 0U : 2U) + (onwards ? 1U : 0U));
}

/// The diagonal between a vertical and a horizontal direction.
constexpr Direction diagonal_between(Direction vertical, Direction horizontal) {
  const std::size_t down = index_of(vertical) & 1U;
  return static_cast<Direction>(4 + down + (down == (index_of(horizontal) & 1U) ? 0 : 2));
}

constexpr char letter_of(Direction way) { return kMoveLetters[index_of(way)]; }
constexpr int keypad_digit_of(Direction way) { return "82467391"[index_of(way)] - '0'; }

constexpr std::optional<Direction> direction_of(char letter) {
  for (const Direction way : kAllDirections) {
    if (letter_of(way) == letter) return way;
  }
  return std::nullopt;
}

inline constexpr std::array<Cell, 8> kSteps{
    {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, 1}, {-1, 1}, {1, -1}}};

/// The next cell that way, or the one so many steps on.
constexpr Cell neighbour(Cell cell, Direction way, std::int32_t steps = 1) {
  const Cell step = kSteps[index_of(way)];
  return {cell.row + steps * step.row, cell.col + steps * step.col};
}

/// The next cell on a straight or diagonal line to `end`.
inline Cell step_towards(Cell cell, Cell end) {
  return {std::clamp(end.row, cell.row - 1, cell.row + 1),
          std::clamp(end.col, cell.col - 1, cell.col + 1)};
}

/// Rows plus columns between two cells.
inline std::int64_t manhattan(Cell from, Cell to) {
  return std::int64_t{std::abs(from.row - to.row)} + std::abs(from.col - to.col);
}

}  // namespace waygrid::detail
