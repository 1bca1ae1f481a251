#pragma once

#include "formats/json.hpp"
#include "waygrid/report.hpp"

namespace waygrid::detail {

/// Adds the keys that apply to `query`, after those of the route that `json` already has.
void add_report_keys(Json& json, const Query& query, const Report& found);

}  // namespace waygrid::detail
