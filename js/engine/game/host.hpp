// How the engine and JavaScript (js/src/engine.ts) talk. An exported function has numbers as its
// arguments, takes any texts and arrays from the host in order, and gives it results in order.
#pragma once

#include <stdexcept>

#include "bind/error_record.hpp"
#include "core/search/shared/interrupt.hpp"
#include "waygrid/grid.hpp"

#ifdef __wasm__
#define WAYGRID_EXPORT(name) extern "C" [[gnu::used]] void waygrid_##name
#define WAYGRID_IMPORT(name) __attribute__((import_module("host"), import_name(#name)))
#else  // For the linter.
#define WAYGRID_EXPORT(name) extern "C" void waygrid_##name
#define WAYGRID_IMPORT(name)
#endif

namespace waygrid::detail::js {

/// The first moves on to the next input and gives its size in bytes; the second copies it.
WAYGRID_IMPORT(nextSize) std::size_t next_size();
WAYGRID_IMPORT(take) void take_into(void* bytes);

WAYGRID_IMPORT(giveNumber) void give_number(double number);
WAYGRID_IMPORT(giveTruth) void give_truth(bool truth);
WAYGRID_IMPORT(giveNull) void give_null();
WAYGRID_IMPORT(giveCell) void give_cell(int row, int col);
WAYGRID_IMPORT(giveText) void give_text(const char* text, std::size_t size);
WAYGRID_IMPORT(giveJson) void give_json(const char* text, std::size_t size);
WAYGRID_IMPORT(giveCells) void give_cells(const Cell* cells, std::size_t count);
WAYGRID_IMPORT(giveBytes) void give_bytes(const void* bytes, std::size_t size);
/// Makes one array of the last results.
WAYGRID_IMPORT(gather) void gather(std::size_t count);
/// The first gives an empty object, and the second moves the result after that into it.
WAYGRID_IMPORT(openRecord) void open_record();
WAYGRID_IMPORT(setField) void set_field(const char* constant_name, std::size_t size);
/// Asks the caller's interrupt, if there is one.
WAYGRID_IMPORT(saysStop) bool says_stop();
/// Says that the last result is an error.
WAYGRID_IMPORT(fail) void fail();

template <class Item>
std::vector<Item> take_array() {
  std::vector<Item> items(next_size() / sizeof(Item));
  take_into(items.data());
  return items;
}

inline std::string take_text() {
  std::string text(next_size(), '\0');
  take_into(text.data());
  return text;
}

inline void give_text(std::string_view text) { give_text(text.data(), text.size()); }

inline void give_json(const Json& json) {
  const std::string text = json_line(json);
  give_json(text.data(), text.size());
}

template <class Items>
void give_array(const Items& items) {
  give_bytes(items.data(), items.size() * sizeof(items[0]));
}

inline void give_error(const std::exception& error) {
  if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr ||
      dynamic_cast<const std::length_error*>(&error) != nullptr) {
    return give_error(Error("there is not enough memory", {}, Error::Kind::PastLimit));
  }
  const auto* const fault = dynamic_cast<const Error*>(&error);
  if (fault == nullptr) return give_error(Error(error.what()));
  give_json(error_record(*fault));
  fail();
}

inline const std::function<bool()> hosts_interrupt = [] { return says_stop(); };

/// The body of each export, since no exception may leave one.
template <class Work>
void guarded(const Work& work) {
  try {
    const InterruptScope scope(hosts_interrupt);
    work();
  } catch (const std::exception& error) {
    give_error(error);
  }
}

}  // namespace waygrid::detail::js
