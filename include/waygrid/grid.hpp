#pragma once

#include <compare>
#include <cstdint>
#include <memory>

namespace waygrid {

/// A place on a grid, counted from 0 at the top left.
struct Cell {
  std::int32_t row = 0;
  std::int32_t col = 0;

  friend auto operator<=>(const Cell&, const Cell&) = default;
};

enum class Terrain : std::uint8_t {
  Floor,    ///< `.` Free to walk on; ice to a slider.
  Wall,     ///< `#` Blocks, until a walker breaks it.
  Bedrock,  ///< `X` Always blocks.
  Rough,    ///< `_` Free to walk on; ends a slide.
  Pit,      ///< `O` Blocks a walker; a slider who reaches it has lost.
};

/// Floor that does something to a runner.
struct PuzzleCell {
  enum class Kind : std::uint8_t {
    None,
    Up,  ///< The four arrows are entered and left only by a move in their direction.
    Down,
    Left,
    Right,
    Key,     ///< Stepping on it or sliding over it gives the key of its letter, for good.
    Door,    ///< Blocks, unless the runner holds the key of its letter.
    Portal,  ///< Whoever enters it stands on the one other portal of its letter.
  };

  Kind kind = Kind::None;
  char letter = '\0';  ///< From `a` to `z` for a key, a door or a portal; otherwise none.

  friend bool operator==(const PuzzleCell&, const PuzzleCell&) = default;
};

namespace detail {
class Planes;
}

/// The terrain of a map, at a quarter of a byte for each cell, and two bytes more once a cell is
/// given a cost. A search never changes it, so threads may share one for as long as nobody does.
class Grid {
 public:
  static constexpr std::int64_t kMaxSide = std::int64_t{1} << 20;
  static constexpr std::int64_t kMaxCells = std::int64_t{1} << 32;
  static constexpr std::int64_t kMaxCost = 65535;

  /// Throws `Error` if a side is under 1 or the size is past the limits.
  Grid(std::int64_t rows, std::int64_t cols, Terrain fill = Terrain::Floor);
  Grid(const Grid& other);
  Grid(Grid&& other) noexcept;
  Grid& operator=(const Grid& other);
  Grid& operator=(Grid&& other) noexcept;
  ~Grid();

  std::int32_t rows() const { return rows_; }
  std::int32_t cols() const { return cols_; }
  bool contains(Cell cell) const {
    return cell.row >= 0 && cell.col >= 0 && cell.row < rows_ && cell.col < cols_;
  }

  /// Both take constant time, and throw `Error` for a cell outside the map.
  Terrain at(Cell cell) const;
  void set(Cell cell, Terrain terrain);

  /// What a move into the cell is multiplied by: 1 at first, and at most `kMaxCost`. It stays when
  /// the terrain changes. Both throw `Error` for a cell outside the map or a cost out of range.
  std::int64_t cost(Cell cell) const;
  void set_cost(Cell cell, std::int64_t cost);

  /// A puzzle cell's terrain is `Floor`: `set_puzzle` makes it so, and `set` takes the puzzle cell
  /// away. Both throw `Error` for a cell outside the map, or a letter that does not suit the kind.
  PuzzleCell puzzle(Cell cell) const;
  void set_puzzle(Cell cell, PuzzleCell puzzle);

  bool operator==(const Grid& other) const;

 private:
  friend class detail::Planes;
  explicit Grid(std::unique_ptr<detail::Planes> planes);

  std::int32_t rows_;
  std::int32_t cols_;
  std::unique_ptr<detail::Planes> planes_;
};

}  // namespace waygrid
