#include "problems/problems.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <vector>

#include "text/messages.hpp"
#include "text/words.hpp"
#include "waygrid/error.hpp"

namespace waygrid::detail {
namespace {

using Answer = Problem::Answer;
using Ends = Problem::Ends;
using SizeLine = Problem::SizeLine;

constexpr std::array kProblems{
    Problem{.id = "boj-2206",
            .title = "Break a Wall and Move",
            .task = "corner to corner, breaking one wall",
            .symbols = {.floor = '0', .wall = '1'},
            .ends = Ends::Corners,
            .rules = Walk{.breaks = 1},
            .answer = Answer::Cells,
            .no_route = "-1"},
    Problem{.id = "boj-4179",
            .title = "Fire!",
            .task = "leave the map ahead of the fire",
            .symbols = {.start = 'J', .fire = 'F'},
            .ends = Ends::SymbolToEdge,
            .no_route = "IMPOSSIBLE"},
    Problem{.id = "boj-17713",
            .title = "Dangerous Skating",
            .task = "skate to the exit as blocks of ice grow",
            .ends = Ends::Lines,
            .rules = Skate{},
            .no_route = "-1",
            .limits = {.least_side = 3, .walled_in = true}},
    Problem{.id = "uva-11624",
            .title = "Fire!",
            .task = "as boj-4179, with many cases",
            .many_cases = true,
            .symbols = {.start = 'J', .fire = 'F'},
            .ends = Ends::SymbolToEdge,
            .no_route = "IMPOSSIBLE"},
    Problem{.id = "boj-5427",
            .title = "Fire",
            .task = "as uva-11624, with columns first",
            .many_cases = true,
            .size_line = SizeLine::ColsRows,
            .symbols = {.start = '@', .fire = '*'},
            .ends = Ends::SymbolToEdge,
            .no_route = "IMPOSSIBLE",
            .limits = {.most_cases = 100}},
    Problem{.id = "boj-14442",
            .title = "Break a Wall and Move 2",
            .task = "corner to corner, breaking K walls",
            .size_line = SizeLine::RowsColsBreaks,
            .symbols = {.floor = '0', .wall = '1'},
            .ends = Ends::Corners,
            .answer = Answer::Cells,
            .no_route = "-1",
            .limits = {.most_breaks = 10}},
    Problem{.id = "boj-1261",
            .title = "Algospot",
            .task = "the fewest walls to break",
            .size_line = SizeLine::ColsRows,
            .symbols = {.floor = '0', .wall = '1'},
            .ends = Ends::Corners,
            .answer = Answer::FewestBreaks,
            .limits = {.most_side = 100}},
    Problem{.id = "boj-3055",
            .title = "Escape",
            .task = "reach the den ahead of the flood",
            .symbols = {.wall = 'X', .start = 'S', .goal = 'D', .fire = '*'},
            .ends = Ends::Symbols,
            .rules = Walk{.safe_goals = true},
            .no_route = "KAKTUS",
            .limits = {.most_side = 50}},
    Problem{.id = "cses-1193",
            .title = "Labyrinth",
            .task = "print a shortest route",
            .symbols = {.start = 'A', .goal = 'B'},
            .ends = Ends::Symbols,
            .answer = Answer::Route,
            .no_route = "NO"},
    Problem{.id = "cses-1194",
            .title = "Monsters",
            .task = "print a safe route to the border",
            .symbols = {.start = 'A', .fire = 'M'},
            .ends = Ends::SymbolToRim,
            .answer = Answer::Route,
            .no_route = "NO"},
    Problem{.id = "atcoder-abc311d",
            .title = "Grid Ice Floor",
            .task = "count the cells that slides touch",
            .ends = Ends::InsideCorner,
            .rules = Slide{},
            .answer = Answer::Touched,
            .limits = {.least_side = 3, .most_side = 200, .walled_in = true}},
};

}  // namespace

std::span<const Problem> problems() { return kProblems; }

const Problem& find_problem(std::string_view id) {
  const std::string wanted = lower_case(id);
  std::vector<std::string_view> ids;
  for (const Problem& problem : kProblems) {
    if (problem.id == wanted) return problem;
    ids.push_back(problem.id);
  }
  throw Error(
      fmt::format("unknown problem {}; expected one of {}", in_quotes(id), fmt::join(ids, ", ")));
}

}  // namespace waygrid::detail
