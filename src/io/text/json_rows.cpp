// Rows in brackets, as JSON, Python and NumPy write them. Each is an array of cells or a string.
#include <fmt/format.h>

#include <optional>
#include <utility>
#include <vector>

#include "core/text/messages.hpp"
#include "core/text/words.hpp"
#include "io/formats.hpp"
#include "io/legend/doubt.hpp"
#include "io/legend/symbols.hpp"
#include "io/stream/json_tokens.hpp"
#include "io/text/loose_rows.hpp"
#include "io/text/row_reader.hpp"

namespace waygrid::detail {
namespace {

/// Passes what a program puts before its array: `grid =`, `np.array(`.
std::string_view without_preamble(std::string_view text) {
  text = without_comments(text);
  const std::size_t end = std::min(text.find_first_of("[:;\r\n"), text.size());
  const std::string_view before = trim_blanks(text.substr(0, end));
  return before.ends_with('=') || before.ends_with('(') ? text.substr(end) : text;
}

/// Whether the text opens an array that another follows, so that each is a row.
bool opens_bare_rows(std::string_view text) {
  if (!skip_token(text, "[")) return false;
  for (auto token = take_token(text); token != "]"; token = take_token(text)) {
    if (!is_string(token) && !is_numeric(token) && token != ",") return false;
  }
  skip_token(text, ",");
  return peek_token(text) == "[";
}

/// The text of an object from its one array of rows on.
std::string_view rows_in_object(JsonText& json, std::string_view whole, const std::string& file) {
  std::vector<std::string> names;
  std::string_view rows;
  while (!json.rest.empty()) {
    const std::string_view key = take_token(json.rest);
    if (!skip_token(json.rest, ":")) continue;
    std::string_view inside = json.rest;
    if (!skip_token(inside, "[") || (peek_token(inside) != "[" && !is_string(peek_token(inside))))
      continue;
    names.emplace_back(json.text_of(key));
    rows = json.rest;
  }
  if (names.size() == 1) return rows;
  if (!names.empty()) {
    throw Error(fmt::format("this object has the arrays {}; expected only one, the map's rows",
                            quoted_list(names)),
                {file});
  }
  require_valid_json(whole, file);  // It may be an editor's file that is damaged.
  throw Error("this object has no array of rows, and is no Tiled map or LDtk project", {file});
}

/// Visits the first token of each row, up to the token `end`.
template <class Visit>
void for_each_row(JsonText& json, std::string_view end, bool has_arrays, Visit visit) {
  json.for_each_item(end, [&](std::string_view token) {
    if (has_arrays ? token == "[" : is_string(token)) return visit(token);
    throw Error("this is no row like the first; expected all arrays or all strings",
                json.position_of(token));
  });
}

/// `blank` is what an empty symbol means, which a null takes away.
std::string_view symbol_in(JsonText& json, std::string_view token, const Alphabet& alphabet,
                           std::optional<Meaning>& blank) {
  if (token.find_first_of("[{}(),:=") == 0)
    throw Error("this is no cell; expected a number or a string", json.position_of(token));
  if (token == "true" || token == "True") return "1";
  if (token == "false" || token == "False") return "0";
  if (token != "null" && token != "None") return trim_blanks(json.text_of(token));
  // A blank string is floor, but a null is a gap in a matrix: `space`, or else `other`.
  if (alphabet.names(kBlank.front())) return "";
  if (alphabet.other()) return token;
  blank.reset();
  return "";
}

LooseMap read_arrays(JsonText& json, std::string_view end, const Alphabet& alphabet,
                     const std::string& file) {
  std::optional<SymbolGrid> grid;
  std::optional<Meaning> blank = alphabet.meaning_of(kBlank).value_or(kPlainFloor);
  std::optional<UnknownSymbol> unknown;
  std::vector<std::string_view> tokens;
  std::vector<std::string_view> cells;
  for_each_row(json, end, true, [&](std::string_view opening) {
    tokens.clear();
    cells.clear();
    json.for_each_item("]", [&](std::string_view token) {
      if (std::ssize(cells) == Grid::kMaxSide)
        require_size_within_limits(1, Grid::kMaxSide + 1, json.position_of(token));
      cells.push_back(symbol_in(json, tokens.emplace_back(token), alphabet, blank));
    });
    if (!grid) {
      require_size_within_limits(1, std::ssize(cells), json.position_of(opening));
      grid.emplace(alphabet, static_cast<std::int32_t>(cells.size()), 0);
    }
    if (std::ssize(cells) != grid->cols())
      throw Error(wrong_width(std::ssize(cells), grid->cols()) + ", as in the first row",
                  json.position_of(opening));
    if (!grid->has_room(1)) grid->make_room(json.position_of(opening));
    if (const auto* cell = grid->add_cells(cells, blank); cell != nullptr && !unknown)
      unknown = {std::string(*cell), json.position_of(tokens.begin()[cell - cells.data()])};
  });
  require_known_symbols(grid->census(), alphabet, unknown, blank, {file});
  return {std::move(*grid).finish(), grid->census().has_only_numbers()};
}

LooseMap read_strings(JsonText& json, std::string_view end, const Alphabet& alphabet,
                      const std::string& file, const ReadOptions& options) {
  HeldRows held(file);
  for_each_row(json, end, false, [&](std::string_view token) {
    const Position position = json.position_of(token);
    const std::string_view text = json.text_of(token);
    held.add(text.substr(0, text.find_last_not_of("\r\n") + 1), position.line, position.column + 1);
  });
  return read_loose_rows(held, alphabet, {}, {file, 1, 1}, options);
}

}  // namespace

bool opens_json_rows(std::string_view top) {
  top = without_preamble(top);
  if (opens_bare_rows(top)) return true;
  if (take_token(top) != "[") return false;
  const std::string_view first = take_token(top);
  return is_string(first) ||
         (first == "[" && peek_token(top).find_first_of("-0123456789\"'[]tfniTFNI") == 0);
}

Case read_json_rows(Input& input, const ReadOptions& options) {
  const std::string& file = input.name();
  const std::string text = input.read_rest(kLargestDocument);
  const Alphabet alphabet = plain_alphabet(legend_of(options, file));
  JsonText json(text, file);
  json.rest = without_preamble(text);
  const bool is_member = peek_token(json.rest) == "{";
  if (is_member) json.rest = rows_in_object(json, text, file);
  const bool is_bare = !is_member && opens_bare_rows(json.rest);
  const std::string_view end = is_bare ? "" : "]";
  if (!is_bare) take_token(json.rest);
  LooseMap map = peek_token(json.rest) == "[" ? read_arrays(json, end, alphabet, file)
                                              : read_strings(json, end, alphabet, file, options);
  const std::string_view after = is_member ? "" : without_comments(json.rest);
  if (const std::size_t next = after.find('['); next != std::string_view::npos)
    throw Error("another array follows; expected one map", json.position_of(after.substr(next)));
  sort_cells(map.level.query);
  return {
      std::move(map.level), std::string(map.is_matrix ? kMatrixFormat : kJsonRowsFormat), {file}};
}

}  // namespace waygrid::detail
