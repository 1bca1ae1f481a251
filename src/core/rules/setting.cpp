#include "core/rules/setting.hpp"

#include <algorithm>

#include "core/text/messages.hpp"
#include "core/text/words.hpp"

namespace waygrid::detail {
namespace {

Error unexpected_value(const Setting& setting, std::string_view found, bool is_too_large = false) {
  std::string expected = fill_in("a whole number, {} or more", setting.least);
  if (is_too_large || setting.most != Setting::kLargest) {
    expected = fill_in("a whole number from {} to {}", setting.least, setting.most);
  }
  if (setting.type() == Setting::Type::Switch) expected = "yes or no";
  if (setting.type() == Setting::Type::Choice) expected = listed(setting.choices, "or");
  return Error(fill_in("{} is {}; expected {}", setting.name, found, expected));
}

}  // namespace

std::vector<std::string_view> names_in(Moves moves) {
  std::vector<std::string_view> names;
  for (const Move move : {Move::Walk, Move::Slide, Move::Skate}) {
    if ((moves & only(move)) != 0) names.push_back(name_of(move));
  }
  return names;
}

void require_taken(std::string_view name, Moves moves, Move move) {
  if ((moves & only(move)) != 0) return;
  throw Error(
      fill_in("{} belongs to {}, not to {}", name, listed(names_in(moves), "and"), name_of(move)),
      {}, Error::Kind::Unsupported);
}

std::string Setting::keyword_name() const {
  std::string word(keyword.empty() ? name : keyword);
  std::replace(word.begin(), word.end(), '-', '_');
  return word;
}

std::int64_t Setting::parse(std::string_view text) const {
  const std::string word = lower_case(text);
  if (type() == Type::Switch) {
    if (word == "yes" || word == "true" || word == "on") return 1;
    if (word == "no" || word == "false" || word == "off") return 0;
  } else if (type() == Type::Letters) {
    return letter_set_of(text);
  } else if (default_value() == kAbsent && (word.empty() || word == "none")) {
    return kAbsent;
  } else if (type() == Type::Choice) {
    const auto choice =
        std::find_if(choices.begin(), choices.end(),
                     [&word](std::string_view each) { return lower_case(each) == word; });
    if (choice != choices.end()) return choice - choices.begin();
  } else if (const std::optional<std::int64_t> count = parse_integer(text); count >= least) {
    if (saturates || (*count <= most && fits_an_integer(text))) return std::min(*count, most);
    throw unexpected_value(*this, in_quotes(text), true);
  }
  const Error fault = unexpected_value(*this, in_quotes(text));
  if (name.ends_with("-cost") && text.find('.') != std::string_view::npos) {
    throw Error(fault.message() + ". For 1.4 to 1, use step-cost 10 and diagonal-cost 14");
  }
  throw Error(fault);
}

void Setting::require_in_range(std::int64_t value) const {
  const std::int64_t last = choices.empty() ? most : static_cast<std::int64_t>(choices.size()) - 1;
  if (value < least || value > last) throw unexpected_value(*this, std::to_string(value));
}

std::string Setting::format(std::int64_t value) const {
  if (type() == Type::Switch) return value != 0 ? "yes" : "no";
  if (type() == Type::Letters) return letters_in(static_cast<LetterSet>(value));
  if (value == kAbsent) return "";
  if (type() == Type::Choice) return std::string(choices[static_cast<std::size_t>(value)]);
  return std::to_string(value);
}

}  // namespace waygrid::detail
