// Writes a level as plain text. Cells with a cost or a letter get symbols from a legend.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "core/rules/rule_set.hpp"
#include "core/rules/settings_table.hpp"
#include "core/text/messages.hpp"
#include "core/world/each_cell.hpp"
#include "core/world/terrain.hpp"
#include "io/formats.hpp"
#include "io/legend/alphabet.hpp"

namespace waygrid::detail {
namespace {

Meaning meaning_at(const Planes& planes, Cell cell) {
  return {.terrain = planes.at(cell),
          .puzzle = planes.puzzle_at(cell),
          .cost = static_cast<std::int32_t>(planes.cost_at(cell))};
}

/// The symbol that needs no legend, if there is one.
char default_symbol(const Meaning& meaning) {
  if (meaning.cost != 1 || has_letter(meaning.puzzle.kind)) return '\0';
  if (meaning.puzzle.kind == PuzzleKind::None) return symbol_of(meaning.terrain);
  return kArrowSymbols[static_cast<std::size_t>(meaning.puzzle.kind) - 1];
}

bool is_costly_floor(const Meaning& meaning) { return meaning == Meaning{.cost = meaning.cost}; }

/// The UTF-8 of a character past the basic plane.
std::string in_four_bytes(std::uint32_t code) {
  const auto byte = [code](unsigned lead, int shift) {
    return static_cast<char>(lead | (code >> shift & 0x3FU));
  };
  return {byte(0xF0, 18), byte(0x80, 12), byte(0x80, 6), byte(0x80, 0)};
}

/// A symbol for each meaning on the map or, if there are too few, a number.
class Spelling {
 public:
  explicit Spelling(const Planes& planes) {
    if (!planes.has_costs() && !planes.has_puzzle_cells()) return;
    for_each_cell(planes.tiling().rows(), planes.tiling().cols(), [&](Cell cell) {
      const Meaning meaning = meaning_at(planes, cell);
      if (default_symbol(meaning) == '\0') words_.try_emplace(meaning);
    });
    // One column of numbers would be read as rows of digits.
    is_matrix_ = words_.size() > unused_.size() && planes.tiling().cols() > 1;
    is_matrix_ ? choose_numbers() : choose_symbols();
  }

  bool is_matrix() const { return is_matrix_; }
  const std::string& legend_lines() const { return lines_; }

  void append(const Meaning& meaning, std::string& row) const {
    if (const char symbol = default_symbol(meaning); symbol != '\0') {
      row += symbol;
    } else {
      row += words_.at(meaning);
    }
  }

 private:
  struct Order {
    bool operator()(const Meaning& left, const Meaning& right) const {
      return std::tie(left.puzzle.letter, left.puzzle.kind, left.terrain, left.cost) <
             std::tie(right.puzzle.letter, right.puzzle.kind, right.terrain, right.cost);
    }
  };

  static char natural_symbol(const Meaning& meaning) {
    constexpr std::int32_t kLargestDigit = 9;
    if (meaning.puzzle.kind == PuzzleKind::Key) return meaning.puzzle.letter;
    if (meaning.puzzle.kind == PuzzleKind::Door)
      return static_cast<char>(meaning.puzzle.letter - 'a' + 'A');
    const bool is_digit = is_costly_floor(meaning) && meaning.cost <= kLargestDigit;
    return is_digit ? static_cast<char>('0' + meaning.cost) : '\0';
  }

  void choose_symbols() {
    for (auto& [meaning, word] : words_) {
      if (const auto at = unused_.find(natural_symbol(meaning)); at != std::string::npos) {
        word = unused_[at];
        unused_.erase(at, 1);
      }
    }
    std::uint32_t ideograph = 0x20000;
    for (auto& [meaning, word] : words_) {
      if (word.empty() && !unused_.empty()) {
        word = unused_.front();
        unused_.erase(0, 1);
      }
      if (word.empty()) word = in_four_bytes(ideograph++);
      lines_ += fmt::format("legend: {}={}\n", word, to_string(meaning));
    }
  }

  void choose_numbers() {
    lines_ = fmt::format("legend: 2..{}=cost\n", Grid::kMaxCost);
    std::int64_t spare = Grid::kMaxCost;
    for (auto& [meaning, word] : words_) {
      word = std::to_string(is_costly_floor(meaning) ? meaning.cost : ++spare);
      if (!is_costly_floor(meaning))
        lines_ += fmt::format("legend: {}={}\n", word, to_string(meaning));
    }
  }

  // None has a default meaning that is written, or can be taken for part of a number.
  std::string unused_ = "@*%&$~!123456789abcdefghijklmnopqrstuwxyzABCDEHIJKLMNPQRTUWYZ";
  std::map<Meaning, std::string, Order> words_;
  std::string lines_;
  bool is_matrix_ = false;
};

std::string line_for(std::string_view name, Cell cell) {
  return fmt::format("{}: {},{}\n", name, cell.row, cell.col);
}

/// A line for each setting that is not at its default, but for the cells that a map can show.
std::string setting_lines(const Query& query) {
  std::string text;
  for (const Setting& setting : kSettings) {
    if (setting.symbol != '\0' || setting.member.is_default(query)) continue;
    if (!setting.is_list()) {
      text += fmt::format("{}: {}\n", setting.name, setting.format(setting.member.get(query)));
    } else if (setting.type() == Setting::Type::Texts) {
      for (const std::string& entry : query.*setting.member.texts) {
        text += fmt::format("{}: {}\n", setting.name, entry);
      }
    } else {
      for (const Cell cell : query.*setting.member.cells) text += line_for(setting.name, cell);
    }
  }
  if (!query.fire_name.empty())
    text += fmt::format("{}: {}\n", kFireName, printable(query.fire_name));
  return query.to_edge ? text + "to: edge\n" : text;
}

/// The starts, goals and fires that can be drawn. A cell has room for one symbol, so a second role,
/// or one on anything but plain floor, gets a line.
std::map<Cell, char> draw_roles(const Level& level, std::string& lines) {
  std::map<Cell, char> drawn;
  for (const Setting& setting : kSettings) {
    if (setting.symbol == '\0') continue;
    for (const Cell cell : level.query.*setting.member.cells) {
      const bool is_plain = meaning_at(Planes::of(level.grid), cell) == kPlainFloor;
      if (is_plain && drawn.try_emplace(cell, setting.symbol).first->second == setting.symbol)
        continue;
      lines += line_for(setting.name, cell);
    }
  }
  return drawn;
}

/// The field `owner` numbers the starts, so any order but the map's is spelt out.
std::string order_lines(const std::vector<Cell>& starts) {
  if (std::is_sorted(starts.begin(), starts.end())) return "";
  std::string lines;
  std::set<Cell> listed;
  for (const Cell cell : starts) {
    if (listed.insert(cell).second) lines += line_for("from", cell);
  }
  return lines;
}

}  // namespace

std::string to_text_unchecked(const Level& level) {
  const Planes& planes = Planes::of(level.grid);
  const std::int32_t rows = level.grid.rows();
  const std::int32_t cols = level.grid.cols();
  const Spelling spelling(planes);
  std::string text = setting_lines(level.query);
  const std::map<Cell, char> roles = draw_roles(level, text);
  text += order_lines(level.query.starts) + spelling.legend_lines();
  if (spelling.is_matrix()) text += fmt::format("{} {}\n", rows, cols);
  text.reserve(text.size() + static_cast<std::size_t>(rows) * (static_cast<std::size_t>(cols) + 1));
  auto role = roles.begin();
  for_each_cell(rows, cols, [&](Cell cell) {
    if (role != roles.end() && role->first == cell) {
      text += role++->second;
    } else {
      spelling.append(meaning_at(planes, cell), text);
    }
    if (spelling.is_matrix() && cell.col + 1 < cols) text += ',';
    if (cell.col + 1 == cols) text += '\n';
  });
  return text;
}

}  // namespace waygrid::detail

std::string waygrid::to_text(const Level& level) {
  detail::require_consistent(level.grid, level.query);
  return detail::to_text_unchecked(level);
}
