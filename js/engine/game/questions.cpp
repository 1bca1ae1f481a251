// What the package `waygrid` asks.
#include <fmt/format.h>

#include <memory>
#include <span>
#include <vector>

#include "core/analysis/fields.hpp"
#include "core/analysis/waypoints.hpp"
#include "core/rules/settings_table.hpp"
#include "game/results.hpp"
#include "io/formats.hpp"
#include "judge/formats/number_lines.hpp"
#include "waygrid/version.hpp"

namespace waygrid::detail::js {
namespace {

/// Not `read_cases`, which would bring every reader into a game's download.
Case read_text_format(Input& input, const ReadOptions& options) {
  take_off_fence(input, options);
  const Format format = recognise_format(input, options);
  const bool is_judges = format == Format::PlainText && looks_like_judge_input(input, options);
  if (format == Format::PlainText && !is_judges) return read_plain_text(input, options);
  if (format == Format::MovingAi) return read_moving_ai_map(input, options);
  if (format == Format::JsonRows) return read_json_rows(input, options);
  throw Error(fmt::format("this looks like {}, which only read() of waygrid/editor takes{}",
                          is_judges               ? "a judge's input"
                          : format == Format::Png ? kPngFormat
                                                  : "a Tiled or LDtk file",
                          is_judges ? "; for a matrix, give a legend" : ""),
              {input.name()}, Error::Kind::Unsupported);
}

template <class Question, class... More>
void ask(Question question, More... more) {
  guarded([&] { Give{}((solver().*question)(current_grid(), current_query(), more...)); });
}

template <class Number>
void give_field(FieldKind kind) {
  const Grid& grid = current_grid();
  const auto count = static_cast<std::size_t>(std::int64_t{grid.rows()} * grid.cols());
  const std::unique_ptr<Number[]> uncleared(new Number[count]);  // NOLINT(*-c-arrays)
  const std::span values(uncleared.get(), count);
  solver().field(grid, current_query(), kind, values);
  give_array(values);
}

}  // namespace

WAYGRID_EXPORT(about)() {
  guarded([] {
    give_text(version());
    Json table;
    int lists = 0;
    for (const Setting& setting : kSettings) {
      table.push_back({{"name", name_in_javascript(setting)},
                       {"spelling", setting.name},
                       {"list", setting.type() == Setting::Type::Cells ? lists++ : -1},
                       {"hasTexts", setting.type() == Setting::Type::Texts}});
    }
    give_json(table);
  });
}

WAYGRID_EXPORT(parse_level)(int legend_entries) {
  guarded([&] {
    const std::string contents = take_text();
    Input input = Input::from_memory(contents, take_text());
    ReadOptions options;
    for (int done = 0; done < legend_entries; ++done) options.legend.push_back(take_text());
    give_level(read_text_format(input, options).level);
  });
}

/// Portals need not be paired yet, so that half-made work can be saved.
WAYGRID_EXPORT(to_text)() {
  guarded([] {
    Grid without_portals = current_grid();
    for (const auto& portal : Planes::of(current_grid()).puzzle().portals()) {
      for (const Cell end : portal.second) without_portals.set(end, Terrain::Floor);
    }
    require_consistent(without_portals, current_query());
    give_text(to_text_unchecked({current_grid(), current_query()}));
  });
}

WAYGRID_EXPORT(solve)() { ask(&Solver::route); }
WAYGRID_EXPORT(cost)() { ask(&Solver::cost); }
WAYGRID_EXPORT(chokepoints)() { ask(&Solver::chokepoints); }

/// Takes the letters, the start and any end, and the legs.
WAYGRID_EXPORT(waypoints)(bool only_turns) {
  guarded([&] {
    std::string letters = take_text();
    const std::vector<Cell> ends = take_array<Cell>();
    Route route(ends.front(), ends.back(), std::move(letters), {}, 0);
    if (ends.size() != 1) route.keep({take_array<Cell>()});
    Give{}((only_turns ? turns : waypoints)(current_grid(), current_query(), route));
  });
}

WAYGRID_EXPORT(check)() {
  guarded([] { Give{}(PricedReplay(current_grid(), current_query(), take_text())); });
}

WAYGRID_EXPORT(hint)(int row, int col) {
  guarded([&] {
    Give{}(find_hint(solver(), current_grid(), current_query(), {row, col}, take_text()));
  });
}

WAYGRID_EXPORT(smooth)(int row, int col) {
  guarded([&] {
    const Route route({row, col}, {}, take_text(), {}, 0);
    Give{}(solver().smooth(current_grid(), current_query(), route));
  });
}

WAYGRID_EXPORT(visible)(int row, int col, int to_row, int to_col) {
  ask(&Solver::visible, Cell{row, col}, Cell{to_row, to_col});
}

WAYGRID_EXPORT(reachable)() {
  guarded([] {
    static std::vector<Reached> found;
    solver().reachable(current_grid(), current_query(), found);
    Give{}(found);
  });
}

WAYGRID_EXPORT(report)() {
  guarded([] {
    const Report found = solver().report(current_grid(), current_query());
    Give{.topics = topics_of(resolve(current_grid(), current_query()), found)}(found);
  });
}

WAYGRID_EXPORT(field)(bool in_integers) {
  guarded([&] {
    const FieldKind kind = find_field_kind(take_text());
    in_integers ? give_field<std::int32_t>(kind) : give_field<double>(kind);
  });
}

/// The host has checked that there is a value for each cell.
WAYGRID_EXPORT(relax)() {
  guarded([] {
    std::vector<double> values = take_array<double>();
    solver().relax(current_grid(), current_query(), values);
    give_array(values);
  });
}

}  // namespace waygrid::detail::js
