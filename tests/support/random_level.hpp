#pragma once

#include <cstdint>
#include <ostream>
#include <random>

#include "waygrid/level.hpp"

namespace waygrid {

// So that a failing test shows what it failed on.
std::ostream& operator<<(std::ostream& stream, Cell cell);
std::ostream& operator<<(std::ostream& stream, const Level& level);

}  // namespace waygrid

namespace waygrid::detail::test {

class Dice {
 public:
  explicit Dice(std::uint64_t seed) : engine_(seed) {}
  int below(int bound) { return static_cast<int>(engine_() % static_cast<std::uint64_t>(bound)); }
  int between(int least, int most) { return least + below(most - least + 1); }
  bool percent(int chance) { return below(100) < chance; }

 private:
  std::mt19937_64 engine_;
};

/// A random cell of the grid, made floor unless one can already stand on it.
Cell clear_random_cell(Dice& dice, Grid& grid);

/// Random starts, goals and fires on the grid, under any allowed settings of the given rule.
Level random_level_on(Dice& dice, Grid grid, const Rules& rule);

/// The same on scattered terrain of every kind that the rule allows.
Level random_level(Dice& dice, int rows, int cols, const Rules& rule);

}  // namespace waygrid::detail::test
