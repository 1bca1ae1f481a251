// Results as the package's dataclasses.
#pragma once

#include <cmath>

#include "bind/results.hpp"
#include "records.hpp"
#include "shared_grid.hpp"

namespace waygrid::detail::python {

/// A question about a level, made just before it is answered. Calling it converts the answer.
class Question {
 public:
  using Object = pybind11::object;

  Question(const SharedGrid& cells, pybind11::handle level)
      : level_(level), query_(query_of(level)), snapshot_(cells.snapshot()) {}

  const Query& query() const { return query_; }

  /// It fills the attributes itself, which is several times as quick as a frozen `__init__`.
  template <IsResult Record>
  Object operator()(const Record& record) const {
    // Filled under the GIL. A thread that waited for a static's own lock would hold the GIL
    // meanwhile.
    static PyObject* type = nullptr;
    static std::array<PyObject*, std::tuple_size_v<decltype(kResult<Record>.second)>> names{};
    if (type == nullptr) type = result_class(kResult<Record>.first).release().ptr();
    Object made = blank_instance(type);
    auto name = names.begin();
    for_each_field(record, [&](const auto& field, const auto& value) {
      if (*name == nullptr) *name = interned(field.name).ptr();
      set_attribute(made, *name++, (*this)(value));
    });
    if constexpr (std::is_same_v<Record, Route>) keep_level(made, record.legs());
    if constexpr (std::is_same_v<Record, PricedReplay>) keep_level(made, std::nullopt);
    return made;
  }

  template <class Value>
  Object operator()(const Value& value) const {
    return pybind11::cast(value);
  }

  /// A whole cost is an `int`, as in the command's JSON.
  Object operator()(double number) const {
    return number == std::floor(number) ? (*this)(static_cast<std::int64_t>(number))
                                        : pybind11::float_(number);
  }

  Object operator()(std::string_view text) const { return text_of(text); }
  Object operator()(const Wait& wait) const { return (*this)(wait.ticks); }

  template <class Value>
  Object operator()(const std::optional<Value>& value) const {
    return value ? (*this)(*value) : pybind11::none();
  }

  template <class First, class Second>
  Object operator()(const std::pair<First, Second>& pair) const {
    return pybind11::make_tuple((*this)(pair.first), (*this)(pair.second));
  }

  template <class Item>
  Object operator()(const std::vector<Item>& items) const {
    pybind11::list list;
    for (const Item& item : items) list.append((*this)(item));
    return {std::move(list)};
  }

 private:
  void keep_level(pybind11::handle made, std::optional<std::vector<Cell>> legs) const {
    static const std::array names{interned("level"), interned("_snapshot")};
    set_attribute(made, names[0], level_);
    set_attribute(made, names[1],
                  pybind11::cast(Snapshot{snapshot_.era, snapshot_.edits_before, std::move(legs)}));
  }

  pybind11::handle level_;
  Query query_;
  Snapshot snapshot_;
};

}  // namespace waygrid::detail::python
