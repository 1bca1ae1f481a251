#include "io/cases.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/ranges.hpp"
#include "core/text/words.hpp"
#include "io/formats.hpp"
#include "io/legend/legend.hpp"
#include "io/stream/json_tokens.hpp"
#include "io/stream/lines.hpp"
#include "io/text/headings.hpp"

namespace waygrid::detail {
namespace {

/// Names the files that people give by mistake, which would otherwise be unknown symbols.
void refuse_near_misses(const Input& input, std::string_view top, std::string_view line) {
  constexpr std::string_view kAsPng = "picture; save it as a PNG";
  const auto refuse_if = [&](bool is_it, std::string_view kind, std::string_view remedy) {
    if (is_it) throw Error(fmt::format("this looks like {} {}", kind, remedy), {input.name()});
  };
  const bool is_binary = top.find('\0') != std::string_view::npos;
  refuse_if(top.starts_with("\xFF\xD8\xFF"), "a JPEG", kAsPng);
  refuse_if(top.starts_with("GIF8"), "a GIF", kAsPng);
  refuse_if(top.starts_with("II*"), "a TIFF", kAsPng);
  refuse_if(top.starts_with("RIFF"), "a WebP", kAsPng);
  refuse_if(top.starts_with("BM") && is_binary, "a BMP", kAsPng);
  refuse_if(top.starts_with("\x93NUMPY"), "NumPy's .npy", "file; save it with numpy.savetxt");
  refuse_if(top.starts_with("PK\3\4"), "a workbook or ZIP", "file; save the map as CSV");
  const std::vector<std::string_view> words = split_words(line);
  const std::string_view magic = words.empty() ? "" : words.front();
  refuse_if(magic == "P1" || magic == "P4", "a PBM", kAsPng);
  refuse_if(magic == "P2" || magic == "P5", "a PGM", kAsPng);
  refuse_if(magic == "P3" || magic == "P6", "a PPM", kAsPng);
  if (opens_scenario(line)) {
    throw Error("this is a scenario, which holds queries; expected the .map file that it is for",
                {input.name(), 1, 1});
  }
}

/// Tells the editors' JSON from any other by the keys at its top.
Format format_of_json_object(Input& input) {
  constexpr std::size_t kLookAhead = std::size_t{1} << 20;
  std::string_view rest = input.peek(kLookAhead).substr(0, kLookAhead);
  for (take_token(rest); !rest.empty();) {
    const std::string_view item = take_value(rest);
    const bool is_key = skip_token(rest, ":");
    const auto is_among = [item](std::initializer_list<std::string_view> words) {
      return item.starts_with('"') &&
             std::count(words.begin(), words.end(), item.substr(1, item.size() - 2)) != 0;
    };
    if (is_key && is_among({"__header__", "__bgColor", "jsonVersion", "layerInstances", "levels",
                            "pxWid", "worlds"}))
      return Format::Ldtk;
    if (is_key ? is_among({"layers", "orientation", "tiledversion"})
               : is_among({"tileset", "template"}))
      return Format::Tiled;
  }
  return Format::JsonRows;
}

constexpr std::size_t kTopSize = 1024;

bool names_key(const Input& input, const ReadOptions& options, std::string_view key) {
  const Legend legend = legend_of(options, input.name());
  return any_of(legend, [key](const LegendEntry& entry) { return entry.key == key; });
}

}  // namespace

void take_off_fence(Input& input, const ReadOptions& options) {
  constexpr std::string_view kFence = "```";
  const std::string_view top = input.peek(kTopSize).substr(0, kTopSize);
  if (top.find(kFence) == std::string_view::npos || names_key(input, options, "`")) return;
  const auto is_fence = [kFence](std::string_view line) {
    line = trim_blanks(line);
    return line.starts_with(kFence) && line.find('`', kFence.size()) == std::string_view::npos;
  };
  const std::vector<std::string_view> first = first_filled_lines(top, kMostHeadings + 1);
  if (top.find("`=") != std::string_view::npos ||
      std::none_of(first.begin(), first.end(), is_fence))
    return;
  std::string inside;
  int fences = 0;
  while (const auto line = input.next_line()) {
    if (is_fence(*line) && ++fences > 2)
      throw Error("a second fence; expected one map", input.position());
    if (fences == 1 && !is_fence(*line)) inside += *line;
    inside += '\n';
  }
  input.restart_with(inside);
}

Format recognise_format(Input& input, const ReadOptions& options) {
  const std::string_view top = input.peek(kTopSize).substr(0, kTopSize);
  if (top.starts_with("\x89PNG")) return Format::Png;
  if (opens_json_rows(top)) return Format::JsonRows;
  const std::vector<std::string_view> lines = first_filled_lines(top, 1);
  const std::string_view line = lines.empty() ? "" : lines.front();
  if (!is_comment(line)) {
    const bool opens_with_symbol = names_key(input, options, trim(line).substr(0, 1));
    if (!opens_with_symbol &&
        (trim(line).starts_with('{') || without_comments(top).starts_with('{')))
      return format_of_json_object(input);
    // Not every `<`, since `<Input>` may be a heading above a judge's size line.
    for (const std::string_view opening : {"<?xml", "<!", "<map", "<tileset"}) {
      if (!opens_with_symbol && trim(line).starts_with(opening)) return Format::Tiled;
    }
    if (opens_moving_ai_map(line)) return Format::MovingAi;
    if (!opens_with_symbol) refuse_near_misses(input, top, line);
  }
  return Format::PlainText;
}

void sort_cells(Query& query) {
  for (std::vector<Cell>* cells : {&query.starts, &query.goals, &query.fires}) {
    if (!std::is_sorted(cells->begin(), cells->end())) std::sort(cells->begin(), cells->end());
    cells->erase(std::unique(cells->begin(), cells->end()), cells->end());
  }
}

Case read_as(Format format, Input& input, const ReadOptions& options) {
  if (format == Format::PlainText) return read_plain_text(input, options);
  if (format == Format::MovingAi) return read_moving_ai_map(input, options);
  if (format == Format::JsonRows) return read_json_rows(input, options);
  if (format == Format::Png) return read_png_map(input, options);
  return format == Format::Tiled ? read_tiled_map(input, options) : read_ldtk_map(input, options);
}

}  // namespace waygrid::detail
