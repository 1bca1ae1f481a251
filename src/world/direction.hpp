#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>

#include "waygrid/grid.hpp"

namespace waygrid::detail {

enum class Direction : std::uint8_t { Up, Down, Left, Right };

inline constexpr std::array<Direction, 4> kDirections{Direction::Up, Direction::Down,
                                                      Direction::Left, Direction::Right};

constexpr std::size_t index_of(Direction way) { return static_cast<std::size_t>(way); }

constexpr Direction opposite(Direction way) { return static_cast<Direction>(index_of(way) ^ 1U); }

constexpr bool is_vertical(Direction way) { return way == Direction::Up || way == Direction::Down; }

/// Onwards is down, or to the right.
constexpr Direction direction_along(bool vertical, bool onwards) {
  return static_cast<Direction>((vertical ? 0U : 2U) + (onwards ? 1U : 0U));
}

constexpr char letter_of(Direction way) { return "UDLR"[index_of(way)]; }

constexpr std::optional<Direction> direction_of(char letter) {
  for (const Direction way : kDirections) {
    if (letter_of(way) == letter) return way;
  }
  return std::nullopt;
}

constexpr Cell neighbour(Cell cell, Direction way) {
  constexpr std::array<Cell, 4> kSteps{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
  return {cell.row + kSteps[index_of(way)].row, cell.col + kSteps[index_of(way)].col};
}

/// Rows plus columns between two cells.
inline std::int64_t manhattan(Cell from, Cell to) {
  return std::int64_t{std::abs(from.row - to.row)} + std::abs(from.col - to.col);
}

}  // namespace waygrid::detail
