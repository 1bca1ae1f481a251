#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/rules/rule_set.hpp"
#include "core/search/shared/state_table.hpp"

namespace waygrid::detail {

/// Breadth-first searches of the floor, which enter the stops (keys and doors) but go no further.
class FloorPaths {
 public:
  /// A cell's place in `CellIndex`.
  using Place = std::uint32_t;

  struct Tree {
    struct Leaf {
      Place place;
      std::uint32_t moves;
    };
    std::vector<Leaf> stops;
    std::optional<Leaf> nearest_goal;
    std::vector<std::uint8_t> codes;
  };

  FloorPaths(const Task& task, std::span<const Cell> stops);

  Place place_of(Cell cell) const { return static_cast<Place>(index_(cell)); }
  Cell cell_at(Place place) const { return index_.cell_at(place); }

  /// A source may be left even if it is a stop.
  Tree search_from(std::span<const Cell> sources);

  /// Adds the moves from a source to `place`, last first, and returns that source.
  Place trace_back(const Tree& tree, Place place, std::string& letters) const;

 private:
  // A cell that has been entered has `kEntered` + the direction.
  static constexpr std::uint8_t kFloor = 0;
  static constexpr std::uint8_t kGoal = 1;
  static constexpr std::uint8_t kStop = 2;
  static constexpr std::uint8_t kClosed = 3;
  static constexpr std::uint8_t kSource = 4;
  static constexpr std::uint8_t kEntered = 5;

  Place* add_sources(std::span<const Cell> sources, Tree& tree);
  static void note_leaf(Tree& tree, std::uint8_t code, Tree::Leaf leaf);

  CellIndex index_;
  std::array<Place, 4> steps_;  // Unsigned sums wrap.
  std::vector<std::uint8_t> blank_;
  std::vector<Place> goals_;
  std::vector<Place> queue_;
};

}  // namespace waygrid::detail
