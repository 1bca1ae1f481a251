#include "formats/json.hpp"

namespace waygrid {

void to_json(Json& json, Cell cell) { json = Json::array({cell.row, cell.col}); }

Json route_json(const std::optional<Route>& route) {
  return {{"solved", route.has_value()},
          {"moves", route ? Json(route->moves()) : Json()},
          {"route", route ? Json(route->letters()) : Json()},
          {"start", route ? Json(route->start()) : Json()},
          {"end", route ? Json(route->end()) : Json()},
          {"broken", route ? Json(route->broken()) : Json::array()}};
}

std::string json_line(Json json) {
  // A route's letters need no escaping, and on a long one that would take longer than the search.
  std::string letters;
  if (const auto route = json.find("route"); route != json.end() && route->is_string()) {
    letters.swap(route->get_ref<std::string&>());
  }
  std::string line = json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
  constexpr std::string_view kKey = R"("route":")";
  if (!letters.empty()) line.insert(line.find(kKey) + kKey.size(), letters);
  return line;
}

}  // namespace waygrid
