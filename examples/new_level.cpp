// Makes an ice puzzle, and says how hard it is.
#include <iostream>
#include <waygrid/waygrid.hpp>

int main() try {
  const waygrid::Generated made = waygrid::generate(
      {.seed = 7, .rules = waygrid::Slide{}, .par = 13, .max_walls = 12, .lean = true});
  std::cout << (made.level ? waygrid::to_text(*made.level) : made.why);
  if (!made.level) return 1;

  const auto& [grid, query] = *made.level;
  const waygrid::Difficulty found = waygrid::difficulty(grid, query);
  if (found.random_win_chance) std::cout << *found.random_win_chance << '\n';
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
