#include "formats/report_json.hpp"

#include "rules/rule_set.hpp"

namespace waygrid::detail {

void add_report_keys(Json& json, const Query& query, const Report& found) {
  const RuleSet rules(query.rules);
  if (rules.walks()) {
    json["fewest_breaks"] = or_null(found.fewest_breaks);
    Json& table = json["moves_by_breaks"] = Json::array();
    for (const MovesWithBreaks& row : found.moves_by_breaks) {
      table.push_back(Json::array({row.breaks, row.moves}));
    }
  }
  if (!query.fires.empty()) {
    json["latest_start"] = found.any_wait_wins ? Json("unlimited") : or_null(found.latest_start);
  }
  if (found.route) {
    json["unique"] = or_null(found.unique);
  } else {
    json["why"] = found.why;
    if (!query.goals.empty()) json["nearest"] = or_null(found.nearest);
  }
  if (rules.slides()) {
    json["stuck"] = found.stuck;
    json["touched"] = or_null(found.touched);
  }
}

}  // namespace waygrid::detail
