#include <array>

#include "judge/problems/answers/functions.hpp"

namespace waygrid::detail {
namespace {

constexpr auto kBuiltInAnswers = std::to_array<BuiltInAnswer>({
    {"boj-1245", count_of_peaks},
    {"boj-1600", moves_with_jumps},
    {"boj-2146", shortest_bridge},
    {"boj-2468", most_dry_regions},
    {"boj-2573", year_of_splitting},
    {"boj-2589", longest_shortest_route},
    {"boj-2636", melting_by_one_side},
    {"boj-2638", melting_by_two_sides},
    {"boj-3184", surviving_animals},
    {"boj-4485", cheapest_sum_of_cells},
    {"boj-6593", moves_through_layers},
    {"boj-7562", knight_moves},
    {"boj-7569", time_to_fill},
    {"boj-7576", time_to_fill},
    {"boj-13460", fewest_tilts},
    {.id = "boj-14502", .answer = most_cells_walled_off, .is_slow = true},
    {"boj-14940", distances_to_goal},
    {"boj-16236", time_of_last_meal},
    {"boj-16933", cells_with_breaks_by_day},
    {"boj-16946", room_behind_walls},
    {"boj-17086", farthest_from_sharks},
    {"boj-17141", time_from_best_sites},
    {"boj-17142", time_from_best_dormant_sites},
    {"boj-18405", first_virus_to_arrive},
    {"boj-21736", people_within_reach},
    {"leetcode-542", distances_from_starts},
    {"leetcode-994", time_to_fill},
    {"leetcode-2258", longest_safe_wait},
});

}  // namespace

const BuiltInAnswer* find_built_in_answer(std::string_view id) {
  return first_with(kBuiltInAnswers, &BuiltInAnswer::id, id);
}

}  // namespace waygrid::detail
