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

Alphabet moving_ai_alphabet() {
  Alphabet alphabet('.', '@');
  alphabet.add('G', {Terrain::Floor});
  alphabet.add('S', {Terrain::Floor});
  alphabet.add('T', {Terrain::Wall});
  alphabet.add('O', {Terrain::Bedrock});
  alphabet.add('W', {Terrain::Bedrock});
  return alphabet;
}

/// The name of a `name value` line in lower case, or nothing if the line is not one.
std::string header_name(std::string_view line) {
  const std::vector<std::string_view> words = split_words(line);
  return words.size() == 2 ? lower_case(words.front()) : "";
}

/// Reads up to the line `map`, and gives the rows and the columns.
std::pair<std::int64_t, std::int64_t> read_moving_ai_header(Input& input) {
  std::optional<std::int64_t> height;
  std::optional<std::int64_t> width;
  while (const auto line = next_filled_line(input)) {
    if (height && width && lower_case(trim(*line)) == "map") return {*height, *width};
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
  const auto [height, width] = read_moving_ai_header(input);
  Alphabet alphabet = moving_ai_alphabet();
  alphabet.lay_over(legend_of(options, input.name()));
  RowReader rows(input, alphabet, static_cast<std::int32_t>(width), height);
  rows.read_declared_rows();
  if (next_filled_line(input)) {
    throw Error(fmt::format("the map goes on; expected it to end after {}", counted(height, "row")),
                input.position());
  }
  Position position = rows.first_cell();
  return {std::move(rows).finish(), "a Moving AI map", std::move(position)};
}

}  // namespace waygrid::detail
