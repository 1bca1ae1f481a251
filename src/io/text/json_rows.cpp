// Rows in brackets, as JSON, Python and NumPy write them. Each is an array of cells or a string.
// No JSON parser takes `[[0 1]]`, `['S']` or a trailing comma, so this reads the tokens itself.
#include <fmt/format.h>

#include <deque>
#include <optional>
#include <utility>
#include <vector>

#include "core/text/messages.hpp"
#include "core/text/words.hpp"
#include "io/formats.hpp"
#include "io/legend/doubt.hpp"
#include "io/legend/symbols.hpp"
#include "io/stream/json_walk.hpp"
#include "io/stream/lines.hpp"
#include "io/text/loose_rows.hpp"

namespace waygrid::detail {
namespace {

bool is_string(std::string_view token) { return token.starts_with('"') || token.starts_with('\''); }

/// Takes a mark, a string with its quotes, or a word off the text. It is empty at the end.
std::string_view take_token(std::string_view& text) {
  constexpr std::string_view kMarksAndSpace = "[]{}(),:= \t\r\n";
  if (text.empty() || text[0] == '/' || static_cast<signed char>(text[0]) <= ' ')
    text = without_comments(text);
  std::size_t length = 1;
  if (is_string(text)) {
    while (length < text.size() && text[length] != text[0])
      length += text[length] == '\\' ? 2U : 1U;
    ++length;
  } else {
    length = std::max(length, text.find_first_of(kMarksAndSpace));
  }
  const std::string_view token = text.substr(0, length);
  text.remove_prefix(token.size());
  return token;
}

std::string_view peek_token(std::string_view text) { return take_token(text); }

/// Passes what a program puts before its array: `grid =`, `np.array(`.
std::string_view without_preamble(std::string_view text) {
  text = without_comments(text);
  const std::size_t end = std::min(text.find_first_of("[:;\r\n"), text.size());
  const std::string_view before = trim_blanks(text.substr(0, end));
  return before.ends_with('=') || before.ends_with('(') ? text.substr(end) : text;
}

/// Whether the text opens an array that another follows, so that each is a row.
bool opens_bare_rows(std::string_view text) {
  std::string_view token = take_token(text);
  if (token != "[") return false;
  for (token = take_token(text); token != "]"; token = take_token(text)) {
    if (!is_string(token) && !is_numeric(token) && token != ",") return false;
  }
  if (peek_token(text) == ",") take_token(text);
  return peek_token(text) == "[";
}

class JsonRowReader {
 public:
  JsonRowReader(std::string_view json, const std::string& file, const ReadOptions& options)
      : json_(json),
        rest_(without_preamble(json)),
        file_(file),
        options_(options),
        alphabet_(plain_alphabet(legend_of(options, file))) {}

  Case read() {
    const bool is_member = peek_token(rest_) == "{";
    if (is_member) find_rows_in_object();
    const bool is_bare = !is_member && opens_bare_rows(rest_);
    if (!is_bare) take_token(rest_);
    for_each_item(is_bare ? "" : "]", [this](std::string_view token) { read_row(token); });
    rest_ = without_comments(rest_);
    if (!is_member && rest_.find('[') != std::string_view::npos) {
      throw Error("another array follows; expected one map", at(rest_.substr(rest_.find('['))));
    }
    LooseMap map =
        grid_ ? finish_cells() : read_loose_rows(strings_, alphabet_, {}, at(json_), options_);
    sort_cells(map.level.query);
    return {std::move(map.level),
            std::string(map.is_matrix ? kMatrixFormat : kJsonRowsFormat),
            {file_}};
  }

 private:
  Position at(std::string_view part) {
    return places_.of(static_cast<std::size_t>(part.data() - json_.data()));
  }

  void find_rows_in_object() {
    std::vector<std::string> names;
    std::string_view text = rest_;
    std::string_view key;
    for (std::string_view last, token = take_token(text); !token.empty();
         last = std::exchange(token, take_token(text))) {
      if (token == ":") key = last;
      if (last != ":" || token != "[" || (peek_token(text) != "[" && !is_string(peek_token(text))))
        continue;
      names.emplace_back(text_of(key));
      rest_ = json_.substr(static_cast<std::size_t>(token.data() - json_.data()));
    }
    if (names.size() == 1) return;
    // It may be an editor's file that is damaged.
    if (JsonVisitor idle; names.empty()) walk_json(json_, file_, idle, /*may_have_comments=*/true);
    throw doubt(
        names.empty()
            ? "this object has no array of rows, and is no Tiled map or LDtk project"
            : fmt::format("this object has the arrays {}; expected only one, the map's rows",
                          quoted_list(names)),
        {file_});
  }

  /// Calls `visit` with the first token of each item, up to the token `end`.
  template <class Visit>
  void for_each_item(std::string_view end, Visit visit) {
    for (std::string_view token = take_token(rest_); token != end; token = take_token(rest_)) {
      if (token.empty()) throw Error("the file ends here; expected ']'", at(token));
      if (token == "...")
        throw Error("NumPy left cells out here; save the array with numpy.savetxt", at(token));
      visit(token);
      if (peek_token(rest_) == ",") take_token(rest_);
    }
  }

  /// It lasts until the next row.
  std::string_view text_of(std::string_view token) {
    if (!is_string(token)) return token;
    const std::string_view inside = token.substr(1, token.size() - 2);
    if (!has_any(inside, [](signed char byte) { return byte < ' ' || byte == '\\'; }))
      return inside;
    std::optional<std::string> text = json_string(fmt::format(R"("{}")", inside));
    if (!text) throw Error("this is no valid string of UTF-8", at(token));
    return unescaped_.emplace_back(std::move(*text));
  }

  void read_row(std::string_view token) {
    const bool is_array = token == "[";
    if ((!is_array && !is_string(token)) || has_arrays_.value_or(is_array) != is_array) {
      throw Error("this is no row like the first; expected all arrays or all strings", at(token));
    }
    has_arrays_ = is_array;
    unescaped_.clear();
    is_array ? add_array(token) : add_string(token);
  }

  void add_string(std::string_view token) {
    const Position position = at(token);
    std::string_view text = text_of(token);
    text = text.substr(0, text.find_last_not_of("\r\n") + 1);
    strings_.add(text, position.line, position.column + 1);
  }

  void add_array(std::string_view opening) {
    tokens_.clear();
    cells_.clear();
    for_each_item("]", [this](std::string_view token) {
      if (std::ssize(cells_) == Grid::kMaxSide)
        require_size_within_limits(1, Grid::kMaxSide + 1, at(token));
      cells_.push_back(symbol_in(tokens_.emplace_back(token)));
    });
    if (!grid_) {
      require_size_within_limits(1, std::ssize(cells_), at(opening));
      grid_.emplace(alphabet_, static_cast<std::int32_t>(cells_.size()), 0);
    }
    if (std::ssize(cells_) != grid_->cols()) {
      throw Error(fmt::format("this row has {}; expected {}, as in the first row",
                              counted(std::ssize(cells_), "cell"), grid_->cols()),
                  at(opening));
    }
    if (!grid_->has_room(1)) grid_->make_room(at(opening));
    if (const auto* cell = grid_->add_cells(cells_, blank_); cell != nullptr && !unknown_)
      unknown_.emplace(cell->empty() ? kBlank : *cell, at(tokens_.begin()[cell - cells_.data()]));
  }

  std::string_view symbol_in(std::string_view token) {
    if (token.find_first_of("[{}(),:=") == 0)
      throw Error("this is no cell; expected a number or a string", at(token));
    if (token == "true" || token == "True") return "1";
    if (token == "false" || token == "False") return "0";
    if (token != "null" && token != "None") return trim_blanks(text_of(token));
    // A blank string is floor, but a null is a gap in a matrix: `space`, or else `other`.
    if (alphabet_.names(kBlank.front())) return "";
    if (alphabet_.other()) return token;
    blank_.reset();
    return "";
  }

  LooseMap finish_cells() {
    const Census& census = grid_->census();
    if (unknown_) {
      throw unknown_symbols(census, alphabet_, unknown_->first, blank_, unknown_->second);
    }
    require_likely_symbols(census, alphabet_, {file_});
    return {std::move(*grid_).finish(), census.has_only_numbers()};
  }

  std::string_view json_;
  std::string_view rest_;
  const std::string& file_;
  const ReadOptions& options_;
  Alphabet alphabet_;
  std::optional<bool> has_arrays_;
  Places places_{json_, file_};
  HeldRows strings_{file_};
  std::deque<std::string> unescaped_;
  std::vector<std::string_view> tokens_;  // Of the array in hand, as are the cells.
  std::vector<std::string_view> cells_;
  std::optional<SymbolGrid> grid_;
  std::optional<Meaning> blank_ = alphabet_.meaning_of(kBlank).value_or(kPlainFloor);
  std::optional<std::pair<std::string, Position>> unknown_;  // The first such symbol.
};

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
  const std::string json = input.read_rest(kLargestDocument);
  return JsonRowReader(json, input.name(), options).read();
}

}  // namespace waygrid::detail
