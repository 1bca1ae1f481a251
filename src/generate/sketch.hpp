// A level in the making: how a brief's first level is laid out, and the small changes that a
// search may make to it without leaving the brief's format or template.
#pragma once

#include <span>

#include "generate/brief.hpp"

namespace waygrid::detail {

/// Its copies share the brief and the random numbers, which must outlive them.
class Sketch {
 public:
  /// New terrain of the brief's shape, with everyone on it.
  Sketch(const Brief& brief, Random& random);

  /// Moves the start, the goal, the fires and the pieces.
  void scatter_everyone();
  /// Makes one small change, most often near the route that has these waypoints, or to one of the
  /// pieces that do not matter yet.
  void mutate(std::span<const Cell> waypoints, const std::vector<std::size_t>& idle_pieces);
  /// Moves the goal, which must be free, to a cell whose cost is as near to the aim as any.
  void aim_goal();
  /// The walls that are not the template's or the format's, in random order.
  std::vector<Cell> added_walls() const;

  Level level;
  std::vector<Cell> pieces;  ///< Where the brief's are.

 private:
  Cell any_cell() const;
  /// Within `reach` rows and columns of a move.
  Cell cell_near(std::span<const Cell> waypoints, std::int32_t reach) const;
  bool is_vacant(Cell cell) const;
  void flip(Cell cell, bool seeks_wall);
  void move_someone(Cell& someone);
  void move_piece(std::size_t piece, std::span<const Cell> waypoints);
  void move_key_and_door(std::size_t key, std::span<const Cell> waypoints);
  void put_piece(std::size_t piece, Cell cell);
  /// Clears walls at random until no more than `max_walls` are left, but not the one to `keep`.
  void thin_walls(Cell keep = {-1, -1});

  const Brief* brief_;
  Random* random_;
};

}  // namespace waygrid::detail
