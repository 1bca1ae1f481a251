// The maps of the Moving AI benchmarks: `type`, `height`, `width` and `map` lines, then the rows.
#include <fmt/format.h>

#include <optional>
#include <utility>
#include <vector>

#include "core/text/messages.hpp"
#include "core/text/words.hpp"
#include "io/formats.hpp"
#include "io/stream/lines.hpp"
#include "io/text/row_reader.hpp"

namespace waygrid::detail {
namespace {

/// The name of a `name value` line in lower case, or nothing if the line is not one.
std::string header_name(std::string_view line) {
  const std::vector<std::string_view> words = split_words(line);
  return words.size() == 2 ? lower_case(words.front()) : "";
}

/// Reads up to the line `map`, and gives the rows and the columns.
Cell read_moving_ai_header(Input& input) {
  std::optional<std::int64_t> height;
  std::optional<std::int64_t> width;
  while (const auto line = next_filled_line(input)) {
    if (height && width && lower_case(trim(*line)) == "map")
      return {static_cast<std::int32_t>(*height), static_cast<std::int32_t>(*width)};
    const std::string name = header_name(*line);
    // The type says how the benchmark moves, and the rules here decide that.
    if (name == "type") continue;
    std::optional<std::int64_t>& side = name == "height" ? height : width;
    if ((name != "height" && name != "width") || side) {
      const std::string_view missing = !height ? "'height N'" : !width ? "'width N'" : "'map'";
      throw Error(fmt::format("found {}; expected {}", in_quotes(trim(*line)), missing),
                  input.position());
    }
    const std::string_view value = split_words(*line).back();
    side = parse_integer(value);
    if (!side) {
      throw Error(fmt::format("the {} is {}; expected a whole number", name, in_quotes(value)),
                  input.position(column_of(*line, value)));
    }
    if (height && width) require_size_within_limits(*height, *width, input.position());
  }
  throw Error("the file ends in its header; expected 'height N', 'width N', 'map' and rows",
              input.position_after());
}

}  // namespace

bool opens_moving_ai_map(std::string_view line) {
  const std::string name = header_name(line);
  return name == "type" || name == "height" || name == "width";
}

bool opens_scenario(std::string_view line) { return header_name(line) == "version"; }

Case read_moving_ai_map(Input& input, const ReadOptions& options) {
  const Cell size = read_moving_ai_header(input);
  Alphabet alphabet('.', '@');
  for (const char ground : {'G', 'S'}) alphabet.add(ground, kPlainFloor);
  alphabet.add('T', kPlainWall);
  for (const char beyond : {'O', 'W'}) alphabet.add(beyond, {Terrain::Bedrock});
  alphabet.lay_over(legend_of(options, input.name()));
  SizedMap map = read_sized_rows(input, alphabet, size);
  if (next_filled_line(input)) {
    throw Error(
        fmt::format("the map goes on; expected it to end after {}", counted(size.row, "row")),
        input.position());
  }
  return {std::move(map.level), "a Moving AI map", map.first_cell};
}

}  // namespace waygrid::detail
