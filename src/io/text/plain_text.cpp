// Waygrid's own format: `name: value` lines, `;` comments and rows of symbols or numbers.
//
// The first lines are held until it is clear what they are. If they are clean rows, those that
// follow go straight into the grid and are never held as text. From the first row that is not
// clean, all are held, since the later ones decide how it is read.
#include <fmt/format.h>

#include <set>
#include <utility>

#include "core/ranges.hpp"
#include "core/rules/rule_set.hpp"
#include "core/rules/settings.hpp"
#include "core/text/messages.hpp"
#include "core/text/words.hpp"
#include "io/formats.hpp"
#include "io/stream/lines.hpp"
#include "io/text/headings.hpp"
#include "io/text/loose_rows.hpp"
#include "io/text/row_form.hpp"
#include "io/text/row_reader.hpp"

namespace waygrid::detail {
namespace {

void assign(const Assignment& line, Level& level) {
  const Setting& setting = *line.setting;
  Query& query = level.query;
  if (line.cell) {
    require_fit_cell(level.grid, query, setting, *line.cell);
    (query.*setting.member.cells).push_back(*line.cell);
  } else if (line.is_edge) {
    query.to_edge = true;
    if (!query.goals.empty()) {
      throw Error("the goal is both the edge and a 'G'; expected one or the other");
    }
  } else if (setting.type() == Setting::Type::Texts) {
    require_taken(setting.name, setting.moves, move_of(query.rules));
    (query.*setting.member.texts).push_back(line.entry);
  } else {
    Settings alone;
    alone.add(line);
    alone.apply_to(query);
  }
}

/// Cells come in reading order, unless the last lines list all the starts a second time.
void order_cells(Query& query) {
  const std::vector<Cell> starts = query.starts;
  sort_cells(query);
  if (starts.size() < 2 * query.starts.size()) return;
  const std::vector<Cell> again(starts.end() - std::ssize(query.starts), starts.end());
  if (std::set(again.begin(), again.end()).size() == again.size()) query.starts = again;
}

class TextReader {
 public:
  TextReader(Input& input, const ReadOptions& options)
      : input_(input),
        options_(options),
        given_(legend_of(options, input.name())),
        held_(input.name()) {
    // An empty file may have been meant as any format, whose keys would only confuse the message.
    if (input.peek(1).empty()) given_.clear();
    names_colon_ = any_of(given_, [](const LegendEntry& entry) { return entry.key == ":"; });
  }

  Case read() && {
    while (true) {
      if (clean_ && held_.empty() && take_clean_rows(input_, *clean_)) continue;
      const std::optional<std::string_view> line = next_text_line(input_);
      if (!line) break;
      add_line(*line);
    }
    if (!clean_) {
      top_ = input_.position_after();
      settle_top();
    }
    if (laid_ != written_.size()) lay_late_legend();
    if (clean_) drop_comments(held_.rows(), alphabet_);
    LooseMap map = read_loose_rows(held_, alphabet_, std::move(clean_), top_, options_);
    for (const TopLine& heading : headings_) {
      settle_heading(heading, map.level.grid, map.blanks_are_cells, options_);
    }
    apply_settings(map.level);
    order_cells(map.level.query);
    return {std::move(map.level), std::string(map.is_matrix ? kMatrixFormat : kPlainFormat),
            std::move(map.first_cell)};
  }

 private:
  void add_line(std::string_view line) {
    const std::string name = setting_name(line);
    if (line.empty()) {
      held_.add_blank_line();
    } else if (name == "legend") {
      add_legend_line(line);
    } else if (name == kFireName) {
      fire_name_ = printable(trim_blanks(line.substr(line.find(':') + 1)));
    } else if (is_setting(name, line)) {
      add_setting(line);
    } else if (input_.line() == 1 && trim(line) == "sep=") {
      return;  // Excel names its separator, which the rows show anyway.
    } else if (!clean_ || !is_comment(line) || alphabet_.names(';')) {
      add_row(line);
    }
  }

  /// A colon may also end a heading, or be one symbol among others.
  bool is_setting(const std::string& name, std::string_view line) const {
    if (name.empty() || name.front() < 'a' || name.front() > 'z') return false;
    return find_setting(name) != nullptr || (!names_colon_ && !trim(line).ends_with(':'));
  }

  void add_setting(std::string_view line) {
    const std::string_view name = trim(line.substr(0, line.find(':')));
    const std::string_view value = trim(line.substr(line.find(':') + 1));
    const Position position =
        input_.position(column_of(line, find_setting(name) != nullptr ? value : name));
    try {
      settings_.add(assignments_.emplace_back(Assignment(name, value), position).first);
    } catch (const Error& error) {
      throw error.at(position);
    }
  }

  void apply_settings(Level& level) const {
    level.query.fire_name = fire_name_;
    if (const auto move = settings_.given("move")) kChoiceOfRule.set(level.query, *move);
    // The cells come last, since the other settings decide where they may lie.
    for (const bool has_cell : {false, true}) {
      for (const auto& [line, position] : assignments_) {
        try {
          if (line.cell.has_value() == has_cell) assign(line, level);
        } catch (const Error& error) {
          throw error.at(position);
        }
      }
    }
  }

  void add_legend_line(std::string_view line) {
    constexpr std::size_t kMostLines = std::size_t{1} << 19;
    const std::string_view entry = trim_blanks(line.substr(line.find(':') + 1));
    const Position position = input_.position(column_of(line, entry));
    if (written_.size() == kMostLines)
      throw past_limit("the legend is", kMostLines, "lines", position);
    written_.push_back(parse_legend_entry(entry, position));
    names_colon_ |= written_.back().key == ":";
  }

  void add_row(std::string_view line) {
    constexpr std::size_t kBytesAtTheTop = std::size_t{32} << 10;
    if (clean_ && held_.empty() && std::ssize(line) == clean_->cols()) {
      clean_->make_room(input_.position());
      if (clean_->try_row(line)) return;
    }
    held_.add(line, input_.line(), 1);
    if (has_seen_enough_ || held_.bytes() < kBytesAtTheTop ||
        held_.rows().size() < 2 * kMostHeadings)
      return;
    has_seen_enough_ = !is_comment(line);
    if (has_seen_enough_ && line.find_first_of(" \t,;") == std::string_view::npos) settle_top();
  }

  /// Tells the held lines apart, and moves the rows to the grid if all are clean.
  void settle_top() {
    alphabet_ = plain_alphabet(given_, written_);
    laid_ = written_.size();
    std::vector<HeldRow>& rows = held_.rows();
    drop_comments(rows, alphabet_);
    if (headings_.empty()) headings_ = take_headings(held_, alphabet_);
    if (rows.empty() || std::ssize(rows.front().text) > Grid::kMaxSide) return;
    const std::string_view first = rows.front().text;
    if (alphabet_.has_legend()) alphabet_.choose_common(rows[rows.size() / 2].text);
    const auto is_plain = [this](char byte) {
      return alphabet_.plain_bytes()[static_cast<unsigned char>(byte)].has_value();
    };
    if (!all_of(first, is_plain)) return;
    SymbolGrid grid(alphabet_, static_cast<std::int32_t>(first.size()),
                    likely_rows(input_, std::ssize(first)));
    const Position top = held_.start_of(rows.front());
    for (const HeldRow& row : rows) {
      if (row.text.size() != first.size() || (row.blank_lines_above != 0 && grid.rows() != 0))
        return;
      grid.make_room(top);
      if (!grid.try_row(row.text)) return;
    }
    clean_.emplace(std::move(grid));
    top_ = top;
    held_ = HeldRows(input_.name());
  }

  void lay_late_legend() {
    const Alphabet before = std::exchange(alphabet_, plain_alphabet(given_, written_));
    for (const std::string& symbol : clean_->census().found()) {
      if (before.meaning_of(symbol) == alphabet_.meaning_of(symbol)) continue;
      throw Error(
          fmt::format("the legend from here on changes what '{}' means, after many rows that "
                      "have it; expected the line above the rows",
                      symbol),
          written_[laid_].position);
    }
  }

  Input& input_;
  const ReadOptions& options_;
  Legend given_;          // By the caller; it lies over the file's own.
  Legend written_;        // In the file.
  std::size_t laid_ = 0;  // How much of that the alphabet has.
  bool names_colon_ = false;
  Alphabet alphabet_ = plain_alphabet();
  Settings settings_;  // Only so that lines which contradict each other are caught.
  std::vector<std::pair<Assignment, Position>> assignments_;  // Until the map is there.
  std::string fire_name_;
  std::vector<TopLine> headings_;
  HeldRows held_;
  bool has_seen_enough_ = false;
  std::optional<SymbolGrid> clean_;
  Position top_;
};

}  // namespace

Case read_plain_text(Input& input, const ReadOptions& options) {
  return TextReader(input, options).read();
}

}  // namespace waygrid::detail
