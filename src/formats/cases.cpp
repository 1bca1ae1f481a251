#include "formats/cases.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "formats/judge_input.hpp"
#include "formats/lines.hpp"
#include "formats/moving_ai.hpp"
#include "formats/number_lines.hpp"
#include "formats/plain_text.hpp"
#include "text/words.hpp"

// A build that defines this needs neither libpng, zlib nor pugixml.
#ifndef WAYGRID_TEXT_ONLY
#include "formats/png_map.hpp"
#include "formats/tiled/tiled_map.hpp"
#endif

namespace waygrid::detail {
namespace {

/// Names the files that people give by mistake, which would otherwise be unknown symbols.
void refuse_near_misses(const Input& input, std::string_view top, std::string_view line) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 4> kPictures{
      {{"\xFF\xD8\xFF", "a JPEG"}, {"GIF8", "a GIF"}, {"II*", "a TIFF"}, {"RIFF", "a WebP"}}};
  for (const auto& [signature, kind] : kPictures) {
    if (!top.starts_with(signature)) continue;
    throw Error(fmt::format("this looks like {} picture; save it as a PNG", kind), {input.name()});
  }
  if (opens_scenario(line)) {
    throw Error("this is a scenario, which holds queries; expected the .map file that it is for",
                {input.name(), 1, 1});
  }
}

Case read_as(Format format, Input& input, const ReadOptions& options) {
  if (format == Format::PlainText) return read_plain_text(input);
  if (format == Format::JudgeInput) return read_founding_input(input, options);
  if (format == Format::MovingAi) return read_moving_ai_map(input);
#ifndef WAYGRID_TEXT_ONLY
  return format == Format::Png ? read_png_map(input) : read_tiled_map(input, options);
#else
  throw Error(fmt::format("{} cannot be read here; turn it into text with waygrid convert",
                          format == Format::Png ? "a PNG" : kTiledFormat),
              {input.name()});
#endif
}

}  // namespace

Format recognise_format(Input& input) {
  constexpr std::size_t kLookAhead = 1024;
  const std::string_view top = input.peek(kLookAhead).substr(0, kLookAhead);
  if (top.starts_with("\x89PNG")) return Format::Png;
  Input lines = Input::from_memory(top);
  const std::string_view line = next_filled_line(lines).value_or("");
  if (!is_comment(line)) {
    // Not every `<`, since `<Input>` may be a heading above a judge's size line.
    for (const std::string_view opening : {"{", "<?xml", "<!", "<map", "<tileset"}) {
      if (trim(line).starts_with(opening)) return Format::Tiled;
    }
    if (opens_moving_ai_map(line)) return Format::MovingAi;
    refuse_near_misses(input, top, line);
  }
  return opens_with_numbers(input) ? Format::JudgeInput : Format::PlainText;
}

bool chooses_walls(const ReadOptions& options) {
  return !options.wall_layers.empty() || !options.wall_classes.empty() ||
         !options.wall_tiles.empty();
}

void sort_cells(Query& query) {
  for (std::vector<Cell>* cells : {&query.starts, &query.goals, &query.fires}) {
    if (!std::is_sorted(cells->begin(), cells->end())) std::sort(cells->begin(), cells->end());
    cells->erase(std::unique(cells->begin(), cells->end()), cells->end());
  }
}

void read_cases(Input& input, const ReadOptions& options, const CaseVisitor& visit) {
  const Format format = options.problem.empty() ? recognise_format(input) : Format::JudgeInput;
  if (format != Format::Tiled && chooses_walls(options) && !input.peek(1).empty()) {
    throw Error("a wall layer, class or tile was given, but this is not a Tiled map",
                {input.name()});
  }
  if (options.problem.empty()) {
    visit(read_as(format, input, options));
  } else {
    read_judge_input(input, find_problem(options.problem), options, visit);
  }
}

Case read_only_case(Input& input, const ReadOptions& options) {
  std::optional<Case> only;
  read_cases(input, options, [&only](Case&& found) {
    if (only) throw Error("a second case; expected only one map here", found.position);
    only = std::move(found);
  });
  if (!only) throw Error("there are no cases; expected one map", input.position());
  return std::move(*only);
}

}  // namespace waygrid::detail

namespace waygrid {

using namespace detail;

Level read_level(const std::filesystem::path& file, const ReadOptions& options) {
  Input input = Input::from_file(file);
  return read_only_case(input, options).level;
}

Level parse_level(std::string_view contents, const ReadOptions& options) {
  Input input = Input::from_memory(contents);
  return read_only_case(input, options).level;
}

}  // namespace waygrid
