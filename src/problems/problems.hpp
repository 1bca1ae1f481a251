// The judge problems. Each is one row of data over the same engine.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "waygrid/level.hpp"

namespace waygrid::detail {

struct Problem {
  enum class SizeLine { RowsCols, ColsRows, RowsColsBreaks };

  /// Where the route starts and ends.
  enum class Ends {
    Corners,       ///< Top left to bottom right.
    Symbols,       ///< Both are drawn on the map.
    SymbolToEdge,  ///< From the start's symbol, off the map.
    SymbolToRim,   ///< From the start's symbol to any cell of the border.
    Lines,         ///< Two lines of `row col`, counted from 1, follow the map.
    InsideCorner,  ///< From (1, 1), with no goal.
  };

  enum class Answer {
    Moves,
    Cells,         ///< Moves + 1.
    Route,         ///< Lines of `YES`, the moves and the route.
    FewestBreaks,  ///< No route is asked for.
    Touched,       ///< No route is asked for.
  };

  /// `\0` where the problem has no such symbol.
  struct Symbols {
    char floor = '.';
    char wall = '#';
    char start = '\0';
    char goal = '\0';
    char fire = '\0';
  };

  /// What the judge promises of its input. Only `validate` holds an input to it.
  struct Limits {
    std::int32_t least_side = 1;
    std::int32_t most_side = 1000;
    bool walled_in = false;        ///< The border is all wall.
    std::int64_t most_breaks = 0;  ///< For `SizeLine::RowsColsBreaks`; the least is 1.
    std::int64_t most_cases = 0;   ///< For `many_cases`; 0 where the judge states none.
  };

  std::string_view id;
  std::string_view title;
  std::string_view task;    ///< In a few words, for the list of problems.
  bool many_cases = false;  ///< A count of cases comes first.
  SizeLine size_line = SizeLine::RowsCols;
  Symbols symbols{};
  Ends ends;
  Rules rules{};
  Answer answer = Answer::Moves;
  std::string_view no_route{};
  Limits limits{};

  bool asks_for_route() const {
    return answer != Answer::FewestBreaks && answer != Answer::Touched;
  }
  bool prints_route() const { return answer == Answer::Route; }
  /// Whether the judge takes any route with no more moves than the map has cells.
  bool takes_longer_routes() const { return prints_route() && ends == Ends::SymbolToRim; }
};

std::span<const Problem> problems();

/// Throws `Error`, listing the ids, if there is no such problem.
const Problem& find_problem(std::string_view id);

}  // namespace waygrid::detail
