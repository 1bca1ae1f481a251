// The functions that `answers.cpp` lists, under the names of their files, and what they share.
#pragma once

#include "judge/problems/answer.hpp"
#include "judge/problems/regions.hpp"

namespace waygrid::detail {

/// A number of steps for each of a map's cells, in their order.
using Distances = std::vector<std::int32_t>;
constexpr std::int32_t kUnreached = -1;

/// From the nearest of the sources, of which there may be none.
Distances distances_from(std::vector<Cell> sources, const Grid& grid, Solver& solver);

/// The first place in `cells` that holds the symbol, which must occur.
inline std::size_t place_of_symbol(const Instance& map, std::int32_t symbol) {
  return static_cast<std::size_t>(std::find(map.cells.begin(), map.cells.end(), symbol) -
                                  map.cells.begin());
}

using AnswerFunction = Numbers(const GivenCase& given);

// spreading.cpp
AnswerFunction time_to_fill, moves_through_layers, distances_from_starts, distances_to_goal,
    farthest_from_sharks, time_from_best_sites, time_from_best_dormant_sites, first_virus_to_arrive,
    longest_safe_wait;

// routes.cpp
AnswerFunction knight_moves, moves_with_jumps, cells_with_breaks_by_day, cheapest_sum_of_cells,
    fewest_tilts;

// floods.cpp
AnswerFunction most_dry_regions, people_within_reach, surviving_animals, count_of_peaks,
    longest_shortest_route, shortest_bridge, room_behind_walls;

// simulations.cpp
AnswerFunction melting_by_one_side, melting_by_two_sides, year_of_splitting, time_of_last_meal,
    most_cells_walled_off;

}  // namespace waygrid::detail
