#include "formats/field_name.hpp"

#include <fmt/format.h>

#include <string>

#include "text/messages.hpp"
#include "text/words.hpp"

namespace waygrid::detail {

FieldKind find_field_kind(std::string_view name) {
  const std::string word = lower_case(name);
  if (word == "start") return FieldKind::Start;
  if (word == "goal") return FieldKind::Goal;
  if (word == "fire") return FieldKind::Fire;
  if (word == "margin") return FieldKind::Margin;
  throw Error(fmt::format("found {}; expected start, goal, fire or margin", in_quotes(name)));
}

}  // namespace waygrid::detail
