// The fields of every result. The command's JSON, Python's dataclasses and JavaScript's objects are
// all filled from these tables, each by one visitor.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "core/rules/rule_set.hpp"
#include "core/search/plan.hpp"
#include "waygrid/solver.hpp"

namespace waygrid::detail {

/// A replay, with what the front ends say beside it.
struct PricedReplay : Replay {
  PricedReplay(const Grid& grid, const Query& query, std::string_view given)
      : Replay(check(grid, query, given)),
        letters(given),
        cost(cost_of(grid, query, start, given)) {}

  std::string letters;
  double cost;                       ///< Of the moves, as far as they can be made.
  std::optional<double> shortest{};  ///< It takes a search, so the caller fills it in, or not.
};

/// A set of the circumstances in which a field applies.
using Topics = unsigned;
inline constexpr Topics kWithBreaks = 1;
inline constexpr Topics kWithFire = 2;
inline constexpr Topics kWithGoalCells = 4;
inline constexpr Topics kUnderSlide = 8;
inline constexpr Topics kWithRoute = 16;
inline constexpr Topics kWithNoRoute = 32;
inline constexpr Topics kWithShortest = 64;
inline constexpr Topics kInPythonAlone = 128;

inline Topics topics_of(const Task& task, const Report& found) {
  const auto when = [](bool holds, Topics topic) { return holds ? topic : 0; };
  return when(takes_breaks(task), kWithBreaks) | when(!task.query.fires.empty(), kWithFire) |
         when(!task.query.goals.empty(), kWithGoalCells) | when(task.rules.slides(), kUnderSlide) |
         (found.unique ? kWithRoute : kWithNoRoute);
}

/// `Get` is a member, or a function of the record. What it gives is a number, a `bool`, a text, a
/// cell, a `Wait` or a record, or a `std::optional`, `std::pair` or `std::vector` of those.
template <class Get>
struct ResultField {
  constexpr ResultField(std::string_view field_name, Get how, Topics needed = 0)
      : name(field_name), key(field_name), get(how), needs(needed) {}

  constexpr ResultField in_json_as(std::string_view other_key) const {
    ResultField renamed = *this;
    renamed.key = other_key;
    return renamed;
  }

  constexpr bool applies(Topics topics) const { return (needs & ~topics) == 0; }

  std::string_view name;  ///< In Python and, in camelCase, in JavaScript.
  std::string_view key;   ///< In the command's JSON, which leaves out a field that has none.
  Get get;
  Topics needs;  ///< Without these, JSON and JavaScript leave it out, and Python has it empty.
};

/// The longest wait that wins. JSON and JavaScript have `unlimited` if any does.
struct Wait {
  std::optional<std::int64_t> ticks;
  bool is_unlimited;
};

template <class Record>
std::optional<std::string_view> reason_in(const Record& record) {
  return record.why.empty() ? std::nullopt : std::optional<std::string_view>(record.why);
}

inline std::optional<std::string_view> last_move_to(const Reached& found) {
  if (found.last_move == '\0') return std::nullopt;
  return std::string_view(&found.last_move, 1);
}

inline Wait latest_start_in(const Report& found) {
  return {found.latest_start, found.any_wait_wins};
}

inline std::vector<std::pair<std::int64_t, double>> costs_by_breaks_in(const Report& found) {
  std::vector<std::pair<std::int64_t, double>> pairs;
  pairs.reserve(found.moves_by_breaks.size());
  for (const MovesWithBreaks& row : found.moves_by_breaks) pairs.emplace_back(row.breaks, row.cost);
  return pairs;
}

/// The record's name in Python, and then its fields.
template <class Record>
inline constexpr auto kResult = nullptr;

template <class... Gets>
constexpr auto result(const char* name, ResultField<Gets>... fields) {
  return std::pair(name, std::tuple(fields...));
}

// clang-format off
template <> inline constexpr auto kResult<Route> = result("Route",
    ResultField("solved", &Route::solved),
    ResultField("moves", &Route::moves),
    ResultField("cost", &Route::cost),
    ResultField("letters", &Route::letters).in_json_as("route"),
    ResultField("start", &Route::start),
    ResultField("end", &Route::end),
    ResultField("broken", &Route::broken));

template <> inline constexpr auto kResult<PricedReplay> = result("Replay",
    ResultField("wins", &Replay::wins),
    ResultField("moves", &Replay::moves),
    ResultField("cost", &PricedReplay::cost),
    ResultField("shortest", &PricedReplay::shortest, kWithShortest),
    ResultField("start", &Replay::start).in_json_as(""),
    ResultField("letters", &PricedReplay::letters, kInPythonAlone),
    ResultField("failed_at", &Replay::failed_at),
    ResultField("why", reason_in<Replay>));

template <> inline constexpr auto kResult<Report> = result("Report",
    ResultField("route", &Report::route).in_json_as(""),  // The command has its keys beside these.
    ResultField("fewest_breaks", &Report::fewest_breaks, kWithBreaks),
    ResultField("moves_by_breaks", costs_by_breaks_in, kWithBreaks),
    ResultField("latest_start", latest_start_in, kWithFire),
    ResultField("any_wait_wins", &Report::any_wait_wins, kInPythonAlone),
    ResultField("unique", &Report::unique, kWithRoute),
    ResultField("why", reason_in<Report>, kWithNoRoute),
    ResultField("nearest", &Report::nearest, kWithNoRoute | kWithGoalCells),
    ResultField("stuck", &Report::stuck, kUnderSlide),
    ResultField("touched", &Report::touched, kUnderSlide));

template <> inline constexpr auto kResult<Chokepoints::OfStart> = result("Chokepoints.OfStart",
    ResultField("start", &Chokepoints::OfStart::start),
    ResultField("cost", &Chokepoints::OfStart::cost),
    ResultField("cells", &Chokepoints::OfStart::cells).in_json_as("chokepoints"));

template <> inline constexpr auto kResult<Chokepoints> = result("Chokepoints",
    ResultField("cells", &Chokepoints::cells).in_json_as("chokepoints"),
    ResultField("by_start", &Chokepoints::by_start));

template <> inline constexpr auto kResult<Reached> = result("Reached",
    ResultField("cell", &Reached::cell),
    ResultField("cost", &Reached::cost),
    ResultField("last_move", last_move_to));

template <> inline constexpr auto kResult<Difficulty> = result("Difficulty",
    ResultField("states", &Difficulty::states),
    ResultField("lost_states", &Difficulty::lost_states),
    ResultField("random_win_chance", &Difficulty::random_win_chance));
// clang-format on

template <class Record>
concept IsResult = requires {
  kResult<Record>.second;
};

/// Calls `visit(field, value)` for each field, in order.
template <IsResult Record, class Visit>
void for_each_field(const Record& record, const Visit& visit) {
  std::apply([&](const auto&... field) { (visit(field, std::invoke(field.get, record)), ...); },
             kResult<Record>.second);
}

}  // namespace waygrid::detail
