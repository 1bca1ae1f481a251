#include "handles.hpp"

using namespace waygrid;
using namespace waygrid::detail;
using namespace waygrid::detail::c;

namespace {

void replace_cells(Query& query, const Setting& setting, const waygrid_cell* cells,
                   std::size_t count) {
  copy_cells(cells, count, "cells", query.*setting.member.cells);
  if (setting.member.cells == &Query::goals) query.to_edge = false;
}

// Semicolons part the entries of a list.
void add_value(Settings& settings, const Setting& setting, std::string_view value) {
  for (std::size_t end = 0; setting.is_list() && (end = value.find(';')) != std::string_view::npos;
       value.remove_prefix(end + 1)) {
    settings.set(setting.name, value.substr(0, end));
  }
  settings.set(setting.name, value);
}

// The settings are laid over a new query, since over the old one a value that has been put back to
// its default would stay.
void take_settings(waygrid_query& handle, Settings settings) {
  Query query{.to_edge = handle.query.to_edge};
  std::optional<Error> clash;
  try {
    settings.apply_to(query);
  } catch (const Error& error) {
    clash = error;
  }
  // Nothing from here on can fail.
  handle.settings = std::move(settings);
  handle.clash = std::move(clash);
  if (handle.clash) return;
  for (const Setting& setting : kSettings) {
    const auto cells = setting.member.cells;
    if (cells != nullptr) query.*cells = std::move(handle.query.*cells);
  }
  handle.query = std::move(query);
}

}  // namespace

waygrid_status waygrid_query_create(waygrid_query** query) {
  return guarded([&] {
    given(query, "query");
    *query = new waygrid_query{};
  });
}

void waygrid_query_destroy(waygrid_query* query) { delete query; }

waygrid_status waygrid_query_set(waygrid_query* query, const char* name, const char* value) {
  return guarded([&] {
    given(query, "query");
    const Setting& setting = known_setting(given(name, "name"));
    if (setting.type() == Setting::Type::Cells) {
      const auto one = value == nullptr ? std::nullopt : std::optional(Assignment(name, value));
      const waygrid_cell cell = to_c(one && one->cell ? *one->cell : Cell{});
      replace_cells(query->query, setting, &cell, one && one->cell ? 1 : 0);
      if (one && one->is_edge) query->query.to_edge = true;
    } else {
      Settings settings = query->settings;
      settings.reset(setting);
      if (value != nullptr) add_value(settings, setting, value);
      take_settings(*query, std::move(settings));
    }
  });
}

waygrid_status waygrid_query_set_cells(waygrid_query* query, const char* name,
                                       const waygrid_cell* cells, size_t count) {
  return guarded([&] {
    given(query, "query");
    const Setting& setting = known_setting(given(name, "name"));
    if (setting.type() != Setting::Type::Cells) {
      throw Error(fill_in("{} takes no cells; give its value as text", setting.name));
    }
    replace_cells(query->query, setting, cells, count);
  });
}
