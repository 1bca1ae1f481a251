#include "formats/meaning.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <vector>

#include "text/messages.hpp"
#include "text/words.hpp"
#include "waygrid/error.hpp"

namespace waygrid::detail {
namespace {

struct NamedMeaning {
  std::string_view name;
  Meaning meaning;
};

constexpr std::array<NamedMeaning, 8> kMeanings{{
    {"floor", kPlainFloor},
    {"wall", kPlainWall},
    {"bedrock", {Terrain::Bedrock}},
    {"rough", {Terrain::Rough}},
    {"pit", {Terrain::Pit}},
    {"start", {.role = Role::Start}},
    {"goal", {.role = Role::Goal}},
    {"fire", {.role = Role::Fire}},
}};

}  // namespace

Meaning parse_meaning(std::string_view text) {
  const std::string word = lower_case(trim(text));
  std::vector<std::string_view> names;
  for (const NamedMeaning& known : kMeanings) {
    if (known.name == word) return known.meaning;
    names.push_back(known.name);
  }
  throw Error(fmt::format("unknown meaning {}; expected one of {}", in_quotes(trim(text)),
                          fmt::join(names, ", ")));
}

std::string to_string(const Meaning& meaning) {
  const auto is_it = [&meaning](const NamedMeaning& known) { return known.meaning == meaning; };
  return std::string(std::find_if(kMeanings.begin(), kMeanings.end(), is_it)->name);
}

}  // namespace waygrid::detail
