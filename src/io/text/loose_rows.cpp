#include "io/text/loose_rows.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text/messages.hpp"
#include "core/text/words.hpp"
#include "io/legend/doubt.hpp"
#include "io/legend/symbols.hpp"
#include "io/stream/lines.hpp"
#include "io/text/row_form.hpp"
#include "io/text/row_reader.hpp"

namespace waygrid::detail {
namespace {

class LooseReader {
 public:
  LooseReader(HeldRows& held, const Alphabet& alphabet, std::optional<SymbolGrid> above, bool trims)
      : held_(held),
        rows_(held.rows()),
        alphabet_(alphabet),
        grid_(std::move(above)),
        form_(settle_form(held, alphabet, grid_ ? &*grid_ : nullptr, trims)),
        blank_(alphabet.meaning_of(kBlank)) {
    if (!blank_ && form_.kind != Kind::Packed)
      blank_ = form_.is_matrix ? alphabet.other() : kPlainFloor;
  }

  LooseMap read(Position top) && {
    if (!grid_ && rows_.empty())
      throw Error("there is no map; expected rows of " + alphabet_.listed(), top);
    if (form_.kind != Kind::Separated) alphabet_.refuse_words();
    const bool is_drawn = form_.kind == Kind::Drawn;
    if (!grid_) {
      top = held_.position_of(rows_.front(), trim_blanks(rows_.front().text));
      rows_.front().blank_lines_above = 0;
      const std::int64_t cols = is_drawn ? form_.cols : usual_width();
      require_size_within_limits(1, cols, top);
      grid_.emplace(alphabet_, static_cast<std::int32_t>(cols), 0);
    }
    if (is_drawn) require_few_filled_out();
    for (const HeldRow& row : rows_) {
      for (std::int64_t count = 0; is_drawn && count < row.blank_lines_above; ++count)
        add_row({row.text.substr(0, 0), row.line, row.column, 0});
      add_row(row);
    }
    // A symbol with no meaning is often why rows seem to differ in length.
    if (ragged_ && !unknown_) throw Error(*ragged_);
    require_known_symbols(grid_->census(), alphabet_, unknown_, blank_, top);
    if (form_.doubt) throw Error(*form_.doubt);
    return {std::move(*grid_).finish(), form_.is_matrix, form_.blanks_are_cells, std::move(top)};
  }

 private:
  using Kind = RowForm::Kind;

  /// Views into the row, which last until the next call. That of a blank cell is empty.
  std::span<const std::string_view> cells_of(const HeldRow& row) {
    if (form_.kind == Kind::Separated) {
      const std::span all(form_.syntax.split(row.text).all);
      const std::size_t end = std::min(all.size(), static_cast<std::size_t>(form_.end_field));
      return all.first(end).subspan(std::min(end, static_cast<std::size_t>(form_.first_field)));
    }
    symbols_.clear();
    for_each_symbol(row.text, [&](std::string_view symbol) {
      if (symbol.starts_with('\t')) {
        throw Error(
            "a tab has no fixed width among symbols; expected spaces, or a tab between every two "
            "cells",
            held_.position_of(row, symbol));
      }
      if (symbol != kNoWidth)
        symbols_.push_back(blank_length(symbol) != 0 ? symbol.substr(0, 0) : symbol);
    });
    while (form_.kind == Kind::Drawn && std::ssize(symbols_) < grid_->cols())
      symbols_.push_back(row.text.substr(row.text.size()));
    return symbols_;
  }

  /// A first row that differs from the next two is the one at fault, and may be no row at all.
  std::int64_t usual_width() {
    const auto width = [this](std::size_t row) { return std::ssize(cells_of(rows_[row])); };
    const std::int64_t first = width(0);
    if (rows_.size() < 3 || width(1) == first || width(1) != width(2)) return first;
    throw ragged(first, width(1), "the next rows", held_.start_of(rows_.front()));
  }

  Error ragged(std::int64_t count, std::int64_t cols, std::string_view model,
               const Position& position) const {
    const std::string cause = fmt::format("{}, as in {}", wrong_width(count, cols), model);
    return form_.dropped_blanks && !form_.is_matrix ? doubtful_blanks(cause, position)
                                                    : Error(cause, position);
  }

  void require_few_filled_out() const {
    constexpr std::int64_t kMost = 1 << 26;
    std::int64_t filled_out = 0;
    for (const HeldRow& row : rows_) {
      filled_out += (1 + row.blank_lines_above) * grid_->cols() - std::ssize(row.text);
      if (filled_out <= kMost) continue;
      throw Error(
          fmt::format("filling out the short rows would pass the limit of {} blank cells", kMost),
          held_.start_of(row), Error::Kind::PastLimit);
    }
  }

  /// Most rows of even an untidy file have one byte for each cell.
  bool try_bytes(const HeldRow& row) {
    const auto cols = static_cast<std::size_t>(grid_->cols());
    if (form_.kind == Kind::Separated || row.text.size() > cols) return false;
    if (row.text.size() == cols) return grid_->try_row(row.text, blank_);
    if (form_.kind != Kind::Drawn) return false;
    filled_out_.assign(row.text).resize(cols, ' ');
    return grid_->try_row(filled_out_, blank_);
  }

  void add_row(const HeldRow& row) {
    if (!grid_->has_room(1)) grid_->make_room(held_.start_of(row));
    if (try_bytes(row)) return;
    const std::span<const std::string_view> cells = cells_of(row);
    if (const auto* cell = grid_->add_cells(cells, blank_); cell != nullptr && !unknown_)
      unknown_ = {std::string(*cell), held_.position_of(row, *cell)};
    if (ragged_ || std::ssize(cells) == grid_->cols()) return;
    ragged_ = ragged(std::ssize(cells), grid_->cols(), "the first row",
                     held_.position_of(row, first_extra(row.text, cells, grid_->cols())));
  }

  const HeldRows& held_;
  std::vector<HeldRow>& rows_;
  const Alphabet& alphabet_;
  std::optional<SymbolGrid> grid_;
  RowForm form_;
  std::optional<Meaning> blank_;
  std::vector<std::string_view> symbols_;
  std::string filled_out_;
  std::optional<UnknownSymbol> unknown_;
  std::optional<Error> ragged_;
};

}  // namespace

void HeldRows::add(std::string_view text, std::int64_t line, std::int64_t column) {
  constexpr std::size_t kMostBytes = std::size_t{1} << 30;
  constexpr std::size_t kMostLines = 2 * Grid::kMaxSide;
  bytes_ += text.size();
  constexpr std::string_view kSubject = "rows with blanks or separators are";
  if (bytes_ > kMostBytes) throw past_limit(kSubject, kMostBytes, "bytes", {file_, line, column});
  if (rows_.size() == kMostLines)
    throw past_limit(kSubject, kMostLines, "lines", {file_, line, column});
  if (text.size() > Input::kLongestLine)
    throw past_limit("this row is", Grid::kMaxSide, "cells a side", {file_, line, column});
  rows_.push_back({texts_.emplace_back(text), line, column, std::exchange(blank_lines_, 0)});
}

Position HeldRows::position_of(const HeldRow& row, std::string_view part) const {
  return {file_, row.line, row.column - 1 + column_of(row.text, part)};
}

LooseMap read_loose_rows(HeldRows& held, const Alphabet& alphabet, std::optional<SymbolGrid> above,
                         Position top, const ReadOptions& options) {
  return LooseReader(held, alphabet, std::move(above), options.trim).read(std::move(top));
}

}  // namespace waygrid::detail
