#include "formats/plain_text.hpp"

#include <fmt/format.h>

#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include "formats/lines.hpp"
#include "formats/row_reader.hpp"
#include "formats/setting_lines.hpp"
#include "world/terrain.hpp"

namespace waygrid::detail {
namespace {

Alphabet plain_alphabet() {
  Alphabet alphabet(symbol_of(Terrain::Floor), symbol_of(Terrain::Wall));
  for (const Terrain terrain : {Terrain::Bedrock, Terrain::Rough, Terrain::Pit}) {
    alphabet.add(symbol_of(terrain), {terrain});
  }
  alphabet.add('S', {.role = Alphabet::Role::Start});
  alphabet.add('G', {.role = Alphabet::Role::Goal});
  alphabet.add('F', {.role = Alphabet::Role::Fire});
  return alphabet;
}

}  // namespace

Case read_plain_text(Input& input) {
  const Alphabet alphabet = plain_alphabet();
  SettingLines settings;
  std::optional<RowReader> rows;
  while (true) {
    if (rows && rows->take_clean_rows()) continue;
    const auto line = next_filled_line(input);
    if (!line) break;
    if (is_comment(*line)) continue;
    if (line->find(':') != std::string_view::npos) {
      settings.add(input, *line);
      continue;
    }
    if (!rows) {
      const std::int64_t cols = count_cells(*line);
      require_size_within_limits(1, cols, input.position());
      rows.emplace(input, alphabet, static_cast<std::int32_t>(cols),
                   std::numeric_limits<std::int64_t>::max());
    }
    rows->add_row(*line, ", as in the first row");
  }
  if (!rows) {
    throw Error(fmt::format("there is no map; expected rows of {}", alphabet.listed()),
                input.position_after());
  }
  Position position = rows->first_cell();
  Level level = std::move(*rows).finish();
  settings.apply_to(level);
  sort_cells(level.query);
  return {std::move(level), "plain text", nullptr, std::move(position)};
}

}  // namespace waygrid::detail
