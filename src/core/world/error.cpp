#include "waygrid/error.hpp"

#include <utility>

#include "core/text/messages.hpp"

namespace waygrid {
namespace {

/// `. To read it as a matrix, give legend ["0=?", "1=?"]`, which suits every language.
std::string in_words(const Advice& advice) {
  std::string text;
  for (const auto& [name, value] : advice.options) {
    const std::string shown = detail::printable(value, detail::kLongestAdvice);
    if (name == "legend" && text.ends_with(']')) {
      text.insert(text.size() - 1, detail::fill_in(R"(, "{}")", shown));
      continue;
    }
    const char* const form = name == "legend"      ? R"(["{}"])"
                             : name == "threshold" ? "{}"
                                                   : R"("{}")";
    text += (text.empty() ? "" : " and ") + name;
    if (!value.empty()) text += ' ' + detail::fill_in(form, shown);
  }
  return text.empty() ? text : detail::fill_in(". To {}, give {}", advice.purpose, text);
}

std::string whole_text(const std::string& message, const Position& position,
                       const std::vector<Advice>& advice) {
  std::string text = detail::prefix_for(position) + message;
  for (const Advice& each : advice) text += in_words(each);
  return text;
}

}  // namespace

Error::Error(const std::string& message, Position position, Kind kind, std::vector<Advice> advice)
    : std::runtime_error(whole_text(message, position, advice)),
      message_(message),
      position_(std::move(position)),
      kind_(kind),
      advice_(std::move(advice)) {}

}  // namespace waygrid
