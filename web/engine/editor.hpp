#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "formats/cases.hpp"

namespace waygrid::detail::web {

/// Throws `Error` for a map that a browser has no room for.
void require_page_size(std::int64_t rows, std::int64_t cols);

/// A level being edited, with its history. It is always consistent: a change that the rules do not
/// take throws their `Error` and changes nothing.
class Editor {
 public:
  const Case& current() const { return current_; }
  /// Goes up with every change.
  std::int64_t revision() const { return revision_; }
  bool can_undo() const { return !history_.empty(); }

  void replace(Case found);
  /// An empty map with a start and a goal.
  void clear();
  void resize(std::int64_t rows, std::int64_t cols);
  /// Takes a setting as plain text spells it, or `to: cells`. A new `move` removes what that rule
  /// does not take, and the result then says why.
  std::string set(std::string_view name, std::string_view value);
  void undo();

  /// Begins a stroke with a tool: a terrain's symbol, `S`, `G` or `F`. On a start, goal or fire,
  /// any tool but floor picks that up. On its own terrain, a tool rubs out.
  void press(char tool, Cell cell);
  /// Carries the stroke on. It is undone as a whole.
  void drag(Cell cell);

 private:
  using Marks = std::vector<Cell> Query::*;

  struct Stroke {
    std::variant<Terrain, Marks> holds;
    Cell at;
    bool has_changed = false;
  };

  static Case blank(std::int32_t rows, std::int32_t cols);
  void commit(Level level);
  void commit_stroke(Level level);

  Case current_ = blank(9, 15);
  std::vector<Case> history_;
  std::optional<Stroke> stroke_;
  std::int64_t revision_ = 0;
};

}  // namespace waygrid::detail::web
