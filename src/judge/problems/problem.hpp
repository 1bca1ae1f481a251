// A judge problem, as its file describes it. docs/problem-file.md explains each key.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/ranges.hpp"
#include "core/world/meaning.hpp"
#include "judge/problems/instance.hpp"
#include "judge/problems/judges.hpp"
#include "waygrid/level.hpp"

namespace waygrid::detail {

struct Setting;

/// The top of a range that has none.
constexpr std::int64_t kUnbounded = std::numeric_limits<std::int64_t>::max();

/// Both ends are included.
struct Interval {
  std::int64_t least = 0;
  std::int64_t most = kUnbounded;

  bool contains(std::int64_t value) const { return value >= least && value <= most; }

  friend bool operator==(const Interval&, const Interval&) = default;
};

/// A constant, or one of the input's numbers plus a constant: `10`, `K`, `cells-1`.
struct Term {
  std::int64_t constant = 0;
  std::string name{};

  std::int64_t in(const Instance& instance) const {
    return name.empty() ? constant : instance.number(name) + constant;
  }

  friend bool operator==(const Term&, const Term&) = default;
};

struct Range {
  Term least{};
  Term most{kUnbounded};

  Interval in(const Instance& instance) const { return {least.in(instance), most.in(instance)}; }

  friend bool operator==(const Range&, const Range&) = default;
};

/// A symbol of the grid, or a range of them such as `a..f`.
struct Symbol {
  Range values;                      ///< As `Instance::cells` holds them. The least is a constant.
  std::string word{};                ///< What the statement calls it; maybe empty.
  std::optional<Meaning> meaning{};  ///< A key, door or portal with no letter takes the symbol's.
  bool is_end = false;               ///< The first one on the map is the start, the rest are goals.
  Range count{};                     ///< How many cells of a map hold one of `values`.

  std::int32_t first() const { return static_cast<std::int32_t>(values.least.constant); }
  bool is_single() const { return values.least == values.most; }
  bool is(Role role) const { return meaning && meaning->role == role; }
  bool is(PuzzleCell::Kind kind) const { return meaning && meaning->puzzle.kind == kind; }
};

/// Values that cells may hold, as in `R G` or `1..9`.
struct SymbolSet {
  std::string text{};
  std::vector<Interval> values{};

  bool contains(std::int64_t value) const {
    return any_of(values, [value](Interval some) { return some.contains(value); });
  }
};

/// Some cells of a map: where a route starts or ends, or where a symbol is promised.
struct Place {
  enum class Kind : std::uint8_t {
    Drawn,        ///< Wherever the symbols say, which may be nowhere.
    Fixed,        ///< `cell`, in which -1 is the last row or column.
    Listed,       ///< `Instance::listed` under `name`.
    Border,       ///< Each cell of the border.
    OtherBorder,  ///< The same, less the start.
    Edge,         ///< Off the map.
    AnyKey,
  };

  Kind kind = Kind::Drawn;
  Cell cell{};
  std::string name{};

  bool is_one_cell() const { return kind == Kind::Fixed || kind == Kind::Listed; }
  /// For a place that `is_one_cell`.
  Cell in(const Instance& instance) const;

  friend bool operator==(const Place&, const Place&) = default;
};

/// What holds of each input, beyond the ranges of its numbers and the counts of its symbols.
struct Promises {
  struct Holding {
    Place place;
    std::int32_t symbol;
  };

  /// How many regions of some symbols there are, of at least a size.
  struct Regions {
    SymbolSet of;
    Interval count;
    std::int64_t least_size = 1;
  };

  std::vector<Holding> holdings{};
  std::vector<Regions> regions{};
  std::optional<SymbolSet> enclosed{};  ///< Walls keep these from the border.
  bool route = false;                   ///< There is one, under the problem's rules.
  bool distinct_cells = false;          ///< No two listed cells are equal.
  bool paired_keys = false;  ///< The first few letters occur once as a key and once as a door.

  std::optional<std::int32_t> symbol_at(const Place& place) const;
};

/// The function that a solution is, on a judge that calls one.
struct Signature {
  struct Type {
    enum class Scalar : std::uint8_t { Int, Long, Bool, Char, String };

    Scalar scalar = Scalar::Int;
    int depth = 0;  ///< How many `[]` follow.

    friend bool operator==(const Type&, const Type&) = default;
  };

  /// `int` or `long` is a number, and `int[]` a cell as `[row, col]`. `int[][]`, `char[][]` or
  /// `string[]` is the grid.
  struct Parameter {
    Type type;
    std::string name;
  };

  Type result;
  std::string name;  ///< Like each parameter's, only letters, digits and `_`.
  std::vector<Parameter> parameters;

  /// Programmers' `solution` is a method in Java alone. LeetCode's functions are methods of
  /// `Solution` in each language but C and JavaScript.
  bool is_programmers_style() const { return name == "solution"; }
};

/// How the cases are written. A function's input has a line of JSON for each parameter.
struct Layout {
  enum class Cases : std::uint8_t { One, CountFirst, UntilZeros, UntilEnd };

  /// The names on a line of numbers, such as `rows`, `K` or `start.row`. The grid's has none.
  using Line = std::vector<std::string>;

  /// The lines that end a case, each a cell or a rectangle.
  struct List {
    std::string length;      ///< The name of the number that says how many.
    Line item;               ///< `row` and `col`, or `row1`, `col1`, `row2` and `col2`.
    bool ends_past = false;  ///< A rectangle's second corner lies just outside it.
    bool draws_map = false;  ///< No line is the grid, so the cells come from `draw_list`.

    bool has_rectangles() const { return item.size() == 4; }
  };

  Cases cases = Cases::One;
  std::vector<Line> lines{};
  std::optional<List> list{};
  std::optional<Signature> function{};
  bool has_grid = false;
  bool is_spaced = false;
  bool blank_after_layer = false;
  std::int32_t count_from = 0;  ///< The number of the first row and column.
};

struct Limits {
  struct Number {
    std::string name;
    Range range;  ///< It names only sizes and earlier numbers.
  };

  Interval cases{1, 1};
  Interval layers{1, 1};
  Interval rows{};
  Interval cols{};
  Interval cells{1};
  bool is_square = false;
  std::vector<Number> numbers{};
  std::vector<std::string> listed{};  ///< The names of the cells that are given by row and column.

  /// Of rows and columns: the least that either may be, and the most.
  std::int32_t least_side() const;
  std::int32_t most_side() const;
  /// Of one case.
  std::int64_t least_cells() const;
  /// Null if `numbers` has none of that name.
  const Number* find(std::string_view name) const {
    return first_with(numbers, &Number::name, name);
  }
  /// The most that a term can come to in any case.
  std::int64_t largest(const Term& term) const;
};

/// How an answer is printed, and how a program's output is compared with it.
struct OutputForm {
  enum class Shape : std::uint8_t { Text, PackedGrid, SpacedGrid, JsonGrid };
  enum class Compare : std::uint8_t { Tokens, Lines, JsonTokens };

  Shape shape = Shape::Text;
  std::string text = "{}";    ///< Each `{}` takes the next number, and `{case}` the case's, from 1.
  std::string between = " ";  ///< The numbers of a list, which all go in the last `{}`.
  std::int64_t at_most = kUnbounded;  ///< A larger answer is printed as none.
  Compare compare = Compare::Tokens;
  double tolerance = 0;  ///< By which numbers may differ, absolutely or relatively.
};

/// Numbers of the answer that come from the sizes of some regions.
struct RegionMeasure {
  enum class Figure : std::uint8_t { Count, Largest, SumOfSquares, Sizes };

  std::vector<SymbolSet> kinds{};  ///< The cells of one region are all of one of these.
  std::vector<Figure> figures{};
  bool with_corners = false;
  bool adds_values = false;  ///< A size is the sum of a region's cells, not their number.
};

struct Problem {
  enum class Answer : std::uint8_t {
    None,  ///< It must come from a reference program.
    Cost,
    Cells,     ///< Moves + 1.
    Turns,     ///< Of a best route.
    Route,     ///< Lines of `YES`, the moves and a shortest route.
    AnyRoute,  ///< The same, but any route with no more moves than the map has cells is right.
    FewestBreaks,
    Touched,
    Regions,  ///< By `region_measures`.
    BuiltIn,  ///< By the function in `answers/` for the problem `answered_as`.
  };

  /// A setting whose value is one of the input's numbers.
  struct GivenSetting {
    const Setting* setting;
    std::string number;
  };

  std::string id{};
  std::string title{};
  std::string original_title{};  ///< Where the judge has it in another language.
  std::string task{};            ///< In a few words, for the list of problems.
  std::vector<std::string> urls{};
  std::string text{};  ///< The file itself.

  const Judge* judge = nullptr;
  double seconds = 0;  ///< The judge's limits before any extra for a language; 0 if unknown.
  std::int64_t memory_mb = 0;

  Layout layout{};
  Limits limits{};
  std::vector<Symbol> symbols{};  ///< In the file's order.
  bool has_numeric_symbols = false;
  Promises promises{};
  Promises generated{};  ///< `promises`, and what only the inputs that we make up keep to.

  Query query{};  ///< The settings that are the same in each case; it has no cells.
  std::vector<GivenSetting> given_settings{};
  Place from{};
  Place to{};
  bool start_on_wall_loses = false;  ///< Otherwise such a wall is ignored.

  Answer answer = Answer::None;
  std::string answered_as{};
  std::vector<RegionMeasure> region_measures{};
  std::string no_route{};  ///< What is printed when there is no answer; empty if there always is.
  OutputForm output{};

  bool has_answer() const { return answer != Answer::None; }
  bool is_answered_by_rules() const { return has_answer() && answer < Answer::Regions; }
  /// Whether the answer ends in a list, whose length varies.
  bool lists_sizes() const {
    return answer == Answer::Regions &&
           region_measures.back().figures.back() == RegionMeasure::Figure::Sizes;
  }
  /// Whether the engine's best route gives the answer.
  bool asks_for_route() const { return answer >= Answer::Cost && answer <= Answer::AnyRoute; }
  bool prints_route() const { return answer == Answer::Route || takes_longer_routes(); }
  bool takes_longer_routes() const { return answer == Answer::AnyRoute; }
  bool has_many_cases() const { return layout.cases != Layout::Cases::One; }
  bool joins_corners() const;
  bool ends_on_border() const;
  bool is_walled_in() const { return promises.symbol_at({Place::Kind::Border}).has_value(); }
  bool burns() const { return symbol_for({.role = Role::Fire}) != nullptr; }
  /// `fire`, or the statement's word for what spreads as fire does.
  std::string_view word_for_fire() const;
  /// The number that gives the budget of breaks; null if that is fixed.
  const Limits::Number* given_breaks() const;

  /// Whether some move costs more than 1, or is diagonal.
  bool is_priced() const;
  /// Whether the rules answer it, and its map is one layer of floor and walls with at most one
  /// start, one goal and any fires, each a single character.
  bool is_plain_maze() const;

  /// The first symbol that means just this; null if none does.
  const Symbol* symbol_for(const Meaning& meaning) const;
  /// Null if a cell of `instance` may not hold the value.
  const Symbol* symbol_of(std::int64_t value, const Instance& instance) const;
  /// A cell's value as the input has it.
  std::string spelling(std::int64_t value) const;
};

}  // namespace waygrid::detail
