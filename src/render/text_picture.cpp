#include "render/text_picture.hpp"

#include <fmt/format.h>

#include <set>
#include <utility>

#include "render/theme.hpp"

namespace waygrid::detail {
namespace {

using drawing::Icon;
using drawing::look_of;

/// What one block shows.
struct Glyph {
  Icon icon;
  char symbol = look_of(icon).sign.symbols.front();
};

bool is_arrow(Icon icon) { return icon == Icon::Route || icon == Icon::Diagonal; }

/// For each block, the route so far and over it what that has changed.
using Trail = std::vector<std::optional<Glyph>>;

/// Adds the moves after frame `from`, up to frame `to`.
void extend_trail(Trail& trail, const Timeline& timeline, std::int64_t from, std::int64_t to) {
  const auto at = [&](Cell cell) -> auto& { return trail[timeline.number_under(cell)]; };
  for (std::int64_t move = from + 1; move <= to; ++move) {
    const Direction way = timeline.way_of(move);
    const Glyph arrow{is_diagonal(way) ? Icon::Diagonal : Icon::Route,
                      R"(^v<>\\//)"[index_of(way)]};
    timeline.for_each_leg(move, [&](Cell cell, Cell end) {
      for (; cell != end; cell = step_towards(cell, end)) {
        if (std::optional<Glyph>& sign = at(cell); !sign || is_arrow(sign->icon)) sign = arrow;
      }
    });
  }
  for (const auto& [cell, frame] : timeline.changes()) {
    if (from < frame && frame <= to)
      at(cell) = Glyph{timeline.rules.skates() ? Icon::Ice : Icon::Broken};
  }
}

Glyph ground_glyph(const Timeline& timeline, const TimelineBlock& block, std::int64_t frame) {
  if (const PuzzleCell puzzle = block.puzzle; puzzle.kind != PuzzleCell::Kind::None) {
    return {drawing::icon_of(
        puzzle, has_letter(puzzle.kind) && timeline.held_from(puzzle.letter) <= frame)};
  }
  if (block.lit_at <= frame && block.is_solid()) return {Icon::HotWall};
  if (block.lit_at <= frame && block.terrain != Terrain::Wall) return {Icon::Burning};
  if (block.terrain != Terrain::Floor) return {static_cast<Icon>(block.terrain)};
  if (block.solidity != 0) return {Icon::SomeWalls};
  if (block.cost >= 10) return {Icon::HighCost};
  return block.cost == 1 ? Glyph{Icon::Floor}
                         : Glyph{Icon::Cost, static_cast<char>('0' + block.cost)};
}

/// One for each block. Later marks cover earlier ones.
std::vector<Glyph> glyphs_of(const Timeline& timeline, std::int64_t frame, const Trail& trail) {
  std::vector<Glyph> glyphs;
  timeline.for_each_block([&](Cell /*at*/, const TimelineBlock& block) {
    glyphs.push_back(ground_glyph(timeline, block, frame));
  });
  const auto at = [&](Cell cell) -> Glyph& { return glyphs[timeline.number_under(cell)]; };
  const Query& query = timeline.level.query;
  for (const Cell fire : query.fires) at(fire) = {Icon::Fire};
  for (std::size_t block = 0; block < trail.size(); ++block) {
    const bool is_puzzle = glyphs[block].icon >= Icon::OneWay && glyphs[block].icon <= Icon::Portal;
    if (!is_puzzle) glyphs[block] = trail[block].value_or(glyphs[block]);
  }
  for (const Cell cell : query.avoid) at(cell) = {Icon::Avoided};
  for (const Cell goal : query.goals) {
    // Where the whole border is the goal, a fire on it is the thing to see.
    if (timeline.scale > 1 || at(goal).icon != Icon::Fire) at(goal) = {Icon::Goal};
  }
  for (const Cell start : query.starts) at(start) = {Icon::Start};
  if (timeline.stops().empty()) return glyphs;

  const bool is_last = frame == timeline.last_frame();
  const bool has_won = is_last && timeline.ending() == Timeline::Ending::Wins;
  const auto size = static_cast<std::int32_t>(timeline.rules.walk.size);
  for_each_cell(size, size, [&](Cell within) {
    const Cell cell{timeline.runner(frame).row + within.row,
                    timeline.runner(frame).col + within.col};
    if (!timeline.level.grid.contains(cell)) return;
    if (!has_won || (at(cell).icon != Icon::Goal && at(cell).icon != Icon::Start))
      at(cell) = {Icon::Runner};
  });
  if (is_last && timeline.fault()) at(timeline.nearest_on_map(*timeline.fault())) = {Icon::Fault};
  return glyphs;
}

constexpr std::string_view kPlainColours = "\x1b[0m";

std::string colour_code(Icon icon, bool is_burning = false) {
  const int ground = look_of(is_burning && is_arrow(icon) ? Icon::Burning : icon).sign.ground;
  return fmt::format("\x1b[0;{}38;5;{}{}m", is_arrow(icon) ? "1;" : "", look_of(icon).sign.colour,
                     ground < 0 ? "" : fmt::format(";48;5;{}", ground));
}

std::string legend_lines(const Timeline& timeline, const std::set<Icon>& icons,
                         const TextStyle& style) {
  std::string text;
  std::size_t width = 0;
  const auto add = [&](const std::string& code, std::string_view symbols, std::string_view name) {
    const std::size_t length = symbols.size() + 1 + name.size();
    if (width != 0) {
      const bool has_room = width + 2 + length <= static_cast<std::size_t>(style.cols);
      text += has_room ? "  " : "\n";
      width = has_room ? width + 2 : 0;
    }
    text += style.colour ? fmt::format("{}{}{}", code, symbols, kPlainColours) : symbols;
    text += fmt::format(" {}", name);
    width += length;
  };
  for (const Icon icon : icons) {
    add(colour_code(icon), look_of(icon).sign.symbols,
        look_of(icon).label.in(timeline.level.query));
  }
  if (timeline.scale > 1) add("", "each sign", fmt::format("is {0} x {0} cells", timeline.scale));
  return text.empty() ? text : text + '\n';
}

std::string text_of(const Timeline& timeline, std::int64_t frame, const std::vector<Glyph>& glyphs,
                    const TextStyle& style) {
  const bool is_wide = 2 * timeline.cols <= style.cols;
  std::set<Icon> legend;
  std::string text;
  std::string current_code;
  timeline.for_each_block([&](Cell at, const TimelineBlock& block) {
    const auto [icon, symbol] = glyphs[timeline.number_of(at)];
    if (icon != Icon::Floor) legend.insert(icon);
    const std::string code = style.colour ? colour_code(icon, block.lit_at <= frame) : "";
    if (at.col == 0 || code != current_code) text += current_code = code;
    text += symbol;
    // The second character tells puzzle cells of a kind apart, and is never covered.
    const auto [kind, letter] = block.puzzle;
    const char second = has_letter(kind) ? letter : " ^v<>"[static_cast<std::size_t>(kind)];
    const bool ends_row = at.col + 1 == timeline.cols;
    if (is_wide && (style.colour || !ends_row || second != ' ')) text += second;
    if (ends_row) text += fmt::format("{}\n", style.colour ? kPlainColours : "");
  });
  return text + legend_lines(timeline, legend, style);
}

}  // namespace

bool fits_as_text(const Grid& grid, const TextStyle& style) {
  const int cell_width = Planes::of(grid).has_puzzle_cells() ? 2 : 1;
  return grid.rows() <= style.rows && cell_width * grid.cols() <= style.cols;
}

std::int32_t text_scale(const Grid& grid, const TextStyle& style) {
  if (fits_as_text(grid, style)) return 1;
  return std::max(pieces_of(grid.rows(), style.rows), pieces_of(grid.cols(), style.cols / 2));
}

std::string text_frame(const Timeline& timeline, std::int64_t frame, const TextStyle& style) {
  return text_frames(timeline, {frame}, style).front();
}

std::vector<std::string> text_frames(const Timeline& timeline,
                                     const std::vector<std::int64_t>& frames,
                                     const TextStyle& style) {
  Trail trail(timeline.blocks.size());
  std::int64_t before = 0;
  std::vector<std::string> texts;
  for (const std::int64_t frame : frames) {
    extend_trail(trail, timeline, std::exchange(before, frame), frame);
    texts.push_back(text_of(timeline, frame, glyphs_of(timeline, frame, trail), style));
  }
  return texts;
}

std::string text_picture(const Level& level, const std::optional<Attempt>& attempt,
                         const TextStyle& style) {
  const Timeline timeline(level, attempt, text_scale(level.grid, style));
  return text_frame(timeline, timeline.last_frame(), style);
}

std::string stuck_picture(const Level& level, const std::vector<Cell>& stuck,
                          const TextStyle& style) {
  const Timeline timeline(level, std::nullopt, text_scale(level.grid, style));
  std::vector<Glyph> glyphs = glyphs_of(timeline, 0, {});
  for (const Cell cell : stuck) glyphs[timeline.number_under(cell)] = {Icon::Stuck};
  return text_of(timeline, 0, glyphs, style);
}

}  // namespace waygrid::detail
