#include <algorithm>
#include <iterator>

#include "generate/generate.hpp"
#include "io/cases.hpp"

namespace waygrid::detail {

// A level has no meaning for "blank", but read as starts, which suit every rule, they are listed.
// An entry that states a cost leaves the rarer symbols their meanings.
Template read_template(Input& input) {
  constexpr std::size_t kMostBytes = std::size_t{64} << 20;
  const std::string contents = input.read_rest(kMostBytes);
  const auto read_with = [&](const std::string& entry) {
    Input text = Input::from_memory(contents, input.name());
    const ReadOptions options{.legend = {entry}};
    if (recognise_format(text, options) != Format::PlainText) {
      throw Error("a template is plain text; waygrid convert makes that of any map", {text.name()});
    }
    return read_as(Format::PlainText, text, options).level;
  };
  Template found{read_with("?=floor cost 1")};
  std::vector<Cell> starts = found.level.query.starts;
  std::vector<Cell> both = read_with("?=start cost 1").query.starts;
  for (std::vector<Cell>* cells : {&starts, &both}) std::sort(cells->begin(), cells->end());
  std::set_difference(both.begin(), both.end(), starts.begin(), starts.end(),
                      std::back_inserter(found.blanks));
  return found;
}

}  // namespace waygrid::detail

waygrid::Template waygrid::parse_template(std::string_view contents) {
  detail::Input input = detail::Input::from_memory(contents);
  return detail::read_template(input);
}
