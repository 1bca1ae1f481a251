// Results as JavaScript's objects, which the host builds from what it is given.
#pragma once

#include <type_traits>

#include "bind/results.hpp"
#include "core/analysis/waypoints.hpp"
#include "game/levels.hpp"

namespace waygrid::detail::js {

/// Gives one result, about the current level.
struct Give {
  Topics topics = 0;

  /// Of the record that was last opened. The name must be a constant.
  template <class Value>
  void field(std::string_view name, const Value& value) const {
    (*this)(value);
    set_field(name.data(), name.size());
  }

  template <class Value>
  void operator()(const Value& value) const {
    if constexpr (IsResult<Value>) {
      open_record();
      for_each_field(value, [this](const auto& row, const auto& member) {
        if (row.applies(topics)) field(row.name, member);
      });
    } else if constexpr (std::is_arithmetic_v<Value>) {
      give_number(static_cast<double>(value));
    } else {
      give_text(value);
    }
    if constexpr (std::is_same_v<Value, Route>) {
      if (const auto legs = legs_of(value); !legs.empty()) field("legs", legs);
    }
  }

  void operator()(bool truth) const { give_truth(truth); }
  void operator()(Cell cell) const { give_cell(cell.row, cell.col); }
  void operator()(const std::vector<Cell>& cells) const { give_cells(cells.data(), cells.size()); }
  void operator()(const Wait& wait) const {
    wait.is_unlimited ? give_text("unlimited") : (*this)(wait.ticks);
  }

  template <class Value>
  void operator()(const std::optional<Value>& value) const {
    value ? (*this)(*value) : give_null();
  }

  template <class First, class Second>
  void operator()(const std::pair<First, Second>& pair) const {
    (*this)(pair.first);
    (*this)(pair.second);
    gather(2);
  }

  template <class Item>
  void operator()(const std::vector<Item>& items) const {
    for (const Item& item : items) (*this)(item);
    gather(items.size());
  }
};

}  // namespace waygrid::detail::js
