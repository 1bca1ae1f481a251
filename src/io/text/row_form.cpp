#include "io/text/row_form.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "core/ranges.hpp"
#include "core/text/words.hpp"
#include "core/world/terrain.hpp"
#include "io/legend/doubt.hpp"
#include "io/legend/symbols.hpp"
#include "io/stream/lines.hpp"

namespace waygrid::detail {
namespace {

constexpr std::int64_t kNoCount = std::numeric_limits<std::int64_t>::max();

bool is_name(std::string_view word) {
  const auto is_letter = [](char each) { return (each | ' ') >= 'a' && (each | ' ') <= 'z'; };
  return is_letter(word.front()) && all_of(word, [&](char each) {
           return is_letter(each) || (each >= '0' && each <= '9') || each == '_';
         });
}

/// What the words and fields of some rows are like. A row with no word counts for nothing.
struct Survey {
  std::int64_t symbols = 0;  // Words of one symbol that is no digit.
  std::int64_t numbers = 0;
  std::int64_t names = 0;              // Such as `wall`.
  std::int64_t jumbles = 0;            // Any other words, such as `S.#`.
  std::int64_t first_word = kNoCount;  // Its index among the fields.
  std::int64_t end_of_words = 0;
  std::int64_t fewest_words = kNoCount;
  std::int64_t fewest_fields = kNoCount;  // Words and empty fields alike.
  bool has_inner_blanks = false;

  Survey& add(const Words& row) {
    const auto is_word = [](std::string_view word) { return !word.empty(); };
    const auto first = std::find_if(row.all.begin(), row.all.end(), is_word);
    if (first == row.all.end()) return *this;
    const auto last = std::find_if(row.all.rbegin(), row.all.rend(), is_word);
    first_word = std::min<std::int64_t>(first_word, first - row.all.begin());
    end_of_words = std::max<std::int64_t>(end_of_words, row.all.rend() - last);
    fewest_words =
        std::min<std::int64_t>(fewest_words, std::count_if(first, row.all.end(), is_word));
    fewest_fields = std::min<std::int64_t>(fewest_fields, std::ssize(row.all));
    has_inner_blanks |= row.has_inner_blanks;
    for (const std::string_view word : row.all) {
      if (is_word(word)) ++count_for(word);
    }
    return *this;
  }

  std::int64_t& count_for(std::string_view word) {
    if (word.size() == 1) return word[0] >= '0' && word[0] <= '9' ? numbers : symbols;
    if (is_numeric(word)) return numbers;
    return first_symbol(word) == word ? symbols : is_name(word) ? names : jumbles;
  }
};

/// Moves the blank lines above each dropped row to the next one that stays.
template <class Predicate>
void drop_rows(std::vector<HeldRow>& rows, Predicate is_dropped) {
  std::size_t kept = 0;
  std::int64_t blank_lines = 0;
  for (const HeldRow& row : rows) {
    blank_lines += row.blank_lines_above;
    if (is_dropped(row)) continue;
    rows[kept] = row;
    rows[kept++].blank_lines_above = std::exchange(blank_lines, 0);
  }
  rows.resize(kept);
}

void narrow(HeldRow& row, std::string_view part) {
  row.column += column_of(row.text, part) - 1;
  row.text = part;
}

std::int64_t symbols_in(std::string_view text) {
  if (!has_any(text, [](signed char byte) { return byte < 0; })) return std::ssize(text);
  std::int64_t count = 0;
  for_each_symbol(text, [&count](std::string_view symbol) { count += symbol == kNoWidth ? 0 : 1; });
  return count;
}

class FormFinder {
 public:
  FormFinder(HeldRows& held, const Alphabet& alphabet, SymbolGrid* above, bool trims)
      : held_(held),
        rows_(held.rows()),
        alphabet_(alphabet),
        above_(above),
        trims_(trims),
        census_(above != nullptr ? above->census() : Census()) {}

  RowForm settle() && {
    for (const HeldRow& row : rows_) census_.add_each_symbol(row.text);
    const auto parts_fields = [this](char mark) {
      return census_.has(mark) && !alphabet_.names(mark);
    };
    const bool has_commas = parts_fields(',') || parts_fields(';');
    form_.syntax = RowSyntax(alphabet_, !has_commas && census_.has('\t'));
    for (const HeldRow& row : rows_) map_.add(form_.syntax.split(row.text));
    form_.is_matrix = map_.symbols + map_.names + map_.jumbles == 0 &&
                      (above_ == nullptr || above_->census().has_only_numbers());

    form_.dropped_blanks = census_.has(kBlank.front()) && !has_commas && !names_space();

    if (above_ == nullptr && has_words_for_cells(has_commas || census_.has('\t'))) {
      settle_separated();
    } else if (names_space() || (map_.has_inner_blanks && !census_.has_floor(alphabet_))) {
      settle_drawn();
    } else {
      settle_packed();
    }
    return std::move(form_);
  }

 private:
  bool names_space() const { return alphabet_.names(kBlank.front()); }
  bool has_words(const HeldRow& row) {
    const std::string_view inside = form_.syntax.inside(row.text);
    return !inside.empty() &&
           (inside.front() != '"' || Survey().add(form_.syntax.split(inside)).end_of_words != 0);
  }

  /// Unless the caller trims such margins.
  void doubt_margin(std::string_view what, const HeldRow& row) {
    if (trims_) return;
    const bool is_matrix = form_.is_matrix && form_.kind == RowForm::Kind::Separated;
    form_.doubt = doubt(std::string(what) + " may be part of the map, or not", held_.start_of(row),
                        {{"read it as cells",
                          {{"legend", is_matrix ? "space=?" : "space=floor"}},
                          {std::string(kSpaceKey)}},
                         {"leave it out", {{"trim", ""}}}});
  }

  bool has_words_for_cells(bool has_fields) const {
    // `010,` on every line is rows of digits with a stray comma, and no column of numbers.
    if (map_.end_of_words - map_.first_word < 2) return false;
    if (names_space() && (map_.has_inner_blanks || !has_fields)) return false;
    const std::int64_t long_words = map_.names + map_.jumbles;
    return long_words == 0 || map_.numbers > long_words ||
           (map_.jumbles == 0 && has_fields && !map_.has_inner_blanks);
  }

  bool has_ground() const {
    return map_.numbers != 0 || census_.has_meaning(alphabet_, [](const Meaning& meaning) {
      return is_standable(meaning.terrain) && meaning.role == Role::None &&
             meaning.puzzle.kind == PuzzleKind::None;
    });
  }

  /// Drops the rows with no word that are not `is_row`, and then any that are left at the top and
  /// the bottom, unless blanks are cells.
  template <class Predicate>
  void drop_empty_rows(Predicate is_row) {
    drop_rows(rows_, [&](const HeldRow& row) { return !has_words(row) && !is_row(row); });
    if (form_.blanks_are_cells && !trims_) return;
    const auto is_filled = [this](const HeldRow& row) { return has_words(row); };
    while (!rows_.empty() && !is_filled(rows_.back())) rows_.pop_back();
    if (above_ == nullptr)
      rows_.erase(rows_.begin(), std::find_if(rows_.begin(), rows_.end(), is_filled));
  }

  void settle_packed() {
    drop_empty_rows([](const HeldRow& /*row*/) { return false; });
    for (HeldRow& row : rows_) narrow(row, form_.syntax.unquoted(form_.syntax.inside(row.text)));
    if (!rows_.empty() && form_.dropped_blanks && !has_ground())
      doubt_margin("the blanks around a map that has no other floor", rows_.front());
  }

  void settle_separated() {
    form_.kind = RowForm::Kind::Separated;
    form_.first_field = map_.first_word;
    form_.end_field = map_.end_of_words;
    const auto is_empty_row = [&](const HeldRow& row) {
      return !has_words(row) && std::ssize(form_.syntax.split(row.text).all) >= map_.end_of_words;
    };
    const bool has_gaps =
        !map_.has_inner_blanks && map_.fewest_words < map_.end_of_words - map_.first_word;
    const bool lacks_floor = !has_ground() && map_.names == 0;
    form_.blanks_are_cells = has_gaps || (names_space() && lacks_floor) ||
                             ((names_space() || lacks_floor) && any_of(rows_, is_empty_row));
    drop_empty_rows([&](const HeldRow& row) {
      return is_empty_row(row) && (form_.blanks_are_cells || !trims_);
    });

    if (!form_.blanks_are_cells) {
      const auto empty = std::find_if(rows_.begin(), rows_.end(), is_empty_row);
      if (empty != rows_.end()) doubt_margin("this line of empty fields", *empty);
      if (map_.has_inner_blanks && lacks_floor)
        form_.doubt = doubtful_blanks(
            "the blanks may part the cells, or be the floor of this map, which has no other",
            held_.start_of(rows_.front()));
    } else if (names_space() && !trims_) {
      form_.first_field = 0;
      form_.end_field = std::max(map_.end_of_words, map_.fewest_fields);
    } else if (map_.first_word > 0 || map_.fewest_fields > map_.end_of_words) {
      doubt_margin("an outer column that is empty in every row", rows_.front());
    }
    for (const HeldRow& row : rows_) require_one_separator(row);
  }

  void require_one_separator(const HeldRow& row) {
    const std::string_view inside = form_.syntax.inside(row.text);
    const auto has = [&](char mark) {
      return !alphabet_.names(mark) && inside.find(mark) != std::string_view::npos;
    };
    const bool has_blanks = map_.has_inner_blanks && form_.syntax.split(inside).has_inner_blanks;
    if (int{has(',')} + int{has(';')} + int{has_blanks} < 2) return;
    throw Error(
        "this row has two kinds of separator; expected only one, and a point before any fraction",
        held_.start_of(row));
  }

  void settle_drawn() {
    form_.kind = RowForm::Kind::Drawn;
    form_.blanks_are_cells = true;
    form_.syntax = RowSyntax(alphabet_);
    const bool keeps_margins = names_space() && !trims_;
    cut_punctuation();
    const std::string_view indent = above_ == nullptr ? shared_indent() : "";
    const bool has_margin = !indent.empty() && indent.find('\t') == std::string_view::npos;
    std::int64_t shortest = kNoCount;
    for (HeldRow& row : rows_) {
      narrow(row, row.text.substr(
                      std::min(keeps_margins && has_margin ? 0 : indent.size(), row.text.size())));
      if (!has_words(row)) continue;
      shortest = std::min(shortest, symbols_in(row.text));
      if (!keeps_margins) row.text = form_.syntax.without_tail(row.text);
      form_.cols = std::max(form_.cols, symbols_in(row.text));
    }
    settle_lines_of_blanks();
    if (rows_.empty() || keeps_margins) return;
    settle_spacing();
    if (above_ != nullptr) return;
    if ((has_margin && !is_walled(false)) || (shortest > form_.cols && !is_walled(true)))
      doubt_margin("a column of blanks beside every row", rows_.front());
  }

  /// Takes off the quotes round a drawn row, and the delimiters after it.
  void cut_punctuation() {
    for (HeldRow& row : rows_) {
      const std::string_view inside = form_.syntax.inside(row.text);
      if (const std::string_view bare = form_.syntax.unquoted(inside); bare != inside)
        narrow(row, bare);
      while (!row.text.empty() &&
             (form_.syntax.is_delimiter(row.text.back()) || row.text.back() == '\t'))
        row.text.remove_suffix(1);
    }
  }

  void settle_lines_of_blanks() {
    // A line of blanks between two rows is a row however short it is, like an empty line.
    for (HeldRow& row : rows_) {
      if (!has_words(row) && symbols_in(row.text) < form_.cols) ++row.blank_lines_above;
    }
    drop_empty_rows([this](const HeldRow& row) { return symbols_in(row.text) >= form_.cols; });
    for (HeldRow& row : rows_) {
      if (!has_words(row)) row.text = row.text.substr(0, 0);
    }
  }

  /// An empty line below every row may be double spacing.
  void settle_spacing() {
    const auto is_spaced = [](const HeldRow& row) { return row.blank_lines_above > 0; };
    if (rows_.size() < 3 || !std::all_of(rows_.begin() + 1, rows_.end(), is_spaced)) return;
    doubt_margin("the empty line above each row", rows_[1]);
    for (HeldRow& row : rows_) row.blank_lines_above = 0;
  }

  /// Whether the left or the right side is solid, so that what lies beyond is plainly a margin.
  bool is_walled(bool on_the_right) const {
    return all_of(rows_, [&](const HeldRow& row) {
      std::string_view outer;
      for_each_symbol(row.text, [&](std::string_view symbol) {
        if (on_the_right || outer.empty()) outer = symbol;
      });
      if (outer.empty() || (on_the_right && symbols_in(row.text) < form_.cols)) return false;
      return !is_standable(alphabet_.meaning_of(outer).value_or(kPlainFloor).terrain);
    });
  }

  std::string_view shared_indent() {
    std::optional<std::string_view> shared;
    for (const HeldRow& row : rows_) {
      if (!has_words(row)) continue;
      const std::string_view most = shared.value_or(row.text);
      std::size_t length = 0;
      while (const std::size_t blank = blank_length(most.substr(length))) {
        if (row.text.substr(length, blank) != most.substr(length, blank)) break;
        length += blank;
      }
      shared = most.substr(0, length);
    }
    return shared.value_or("");
  }

  const HeldRows& held_;
  std::vector<HeldRow>& rows_;
  const Alphabet& alphabet_;
  SymbolGrid* above_;
  bool trims_;
  Census census_;
  Survey map_;
  RowForm form_{RowForm::Kind::Packed, RowSyntax(alphabet_), true};
};

}  // namespace

void drop_comments(std::vector<HeldRow>& rows, const Alphabet& alphabet) {
  const auto semicolons = [](std::string_view line) {
    return std::count(line.begin(), line.end(), ';');
  };
  if (std::none_of(rows.begin(), rows.end(),
                   [](const HeldRow& row) { return is_comment(row.text); }))
    return;
  RowSyntax syntax(alphabet);
  // The other lines show how many a row has, unless they are only titles above such rows.
  std::ptrdiff_t expected = 0;
  std::int64_t majority = 0;
  for (const HeldRow& row : rows) {
    if (!is_comment(row.text)) {
      expected = std::max(expected, semicolons(row.text));
      majority += trim_blanks(row.text).empty() ? 0 : 1;
    } else if (semicolons(row.text) >= 2) {
      const Survey line = Survey().add(syntax.split(row.text));
      majority -=
          line.symbols + line.numbers > line.names + line.jumbles && !line.has_inner_blanks ? 1 : 0;
    }
  }
  const bool has_model = expected > 0 || majority >= 0;
  drop_rows(rows, [&](const HeldRow& row) {
    if (!is_comment(row.text)) return false;
    bool has_unknown = false;
    const auto look_up = [&](std::string_view cell) {
      has_unknown |= !trim_blanks(cell).empty() && !alphabet.meaning_of(cell);
    };
    if (alphabet.names(';')) {
      for_each_symbol(row.text, look_up);
      return has_unknown;
    }
    const Words& words = syntax.split(row.text);
    if ((has_model && expected == 0) || words.has_inner_blanks) return true;
    std::for_each(words.all.begin(), words.all.end(), look_up);
    // `; x; y` is a remark, but `;y;` is a row with a mistake in it.
    const bool has_gaps = trim_blanks(row.text).find("; ") != std::string_view::npos;
    if (!has_model) return has_gaps || semicolons(row.text) < 2;
    return int{has_unknown} + int{has_gaps} + int{semicolons(row.text) != expected} >= 2;
  });
}

RowForm settle_form(HeldRows& held, const Alphabet& alphabet, SymbolGrid* above, bool trims) {
  return FormFinder(held, alphabet, above, trims).settle();
}

}  // namespace waygrid::detail
