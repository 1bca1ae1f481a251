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

namespace detail {
class Planes;
}

/// The terrain of a map, at a quarter of a byte for each cell. A search never changes it, so
/// threads may share one for as long as nobody calls `set`.
class Grid {
 public:
  static constexpr std::int64_t kMaxSide = std::int64_t{1} << 20;
  static constexpr std::int64_t kMaxCells = std::int64_t{1} << 32;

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

  bool operator==(const Grid& other) const;

 private:
  friend class detail::Planes;
  explicit Grid(std::unique_ptr<detail::Planes> planes);

  std::int32_t rows_;
  std::int32_t cols_;
  std::unique_ptr<detail::Planes> planes_;
};

}  // namespace waygrid
