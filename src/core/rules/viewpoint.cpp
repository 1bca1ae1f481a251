#include "core/rules/viewpoint.hpp"

#include <string>

#include "core/rules/rule_set.hpp"
#include "core/text/messages.hpp"
#include "core/text/words.hpp"
#include "core/world/each_cell.hpp"
#include "core/world/meaning.hpp"
#include "core/world/terrain.hpp"

namespace waygrid::detail {
namespace {

std::optional<Terrain> terrain_called(std::string_view word) {
  // The first of the meanings are the terrains.
  for (const NamedMeaning& named : std::span(kMeanings).first(kTerrains.size())) {
    if (named.name == word) return named.meaning.terrain;
  }
  return std::nullopt;
}

std::optional<std::int64_t> cost_called(std::string_view word) {
  const std::optional<std::int64_t> cost = parse_integer(trim_blanks(word));
  return cost >= 1 && cost <= Grid::kMaxCost ? cost : std::nullopt;
}

}  // namespace

Treatment::Treatment(std::string_view text) {
  const auto refuse = [text](std::string_view expected) {
    return Error(fill_in("treat is {}; expected {}", in_quotes(text),
                         fill_in(expected, "floor, wall, bedrock, rough, pit", Grid::kMaxCost)));
  };
  const std::string lower = lower_case(text);
  const std::size_t sign = lower.find('=');
  if (sign == std::string::npos) throw refuse("KEY=MEANING, such as pit=floor or 5..9=wall");

  const std::string_view key = trim_blanks(std::string_view(lower).substr(0, sign));
  of_terrain = terrain_called(key);
  if (!of_terrain) {
    const std::size_t dots = key.find("..");
    least_cost = cost_called(key.substr(0, dots)).value_or(0);
    most_cost =
        dots == std::string::npos ? least_cost : cost_called(key.substr(dots + 2)).value_or(0);
    if (least_cost == 0 || most_cost < least_cost) {
      throw refuse("before the = one of {}, or a cost or a range of costs from 1 to {}");
    }
  }

  const std::vector<std::string_view> words = split_words(std::string_view(lower).substr(sign + 1));
  if (!words.empty()) as_terrain = terrain_called(words.front());
  const std::span<const std::string_view> rest = std::span(words).subspan(as_terrain ? 1 : 0);
  if (rest.size() == 2 && rest.front() == "cost") as_cost = cost_called(rest.back());
  if (rest.empty() ? !as_terrain : !as_cost) {
    throw refuse("after the = one of {}, or 'cost N' from 1 to {}, or both");
  }
}

Viewpoint::Viewpoint(const Query& query) : treatments_(query.treat.begin(), query.treat.end()) {
  if (const Walk* const walk = std::get_if<Walk>(&query.rules)) {
    size_ = static_cast<std::int32_t>(std::clamp<std::int64_t>(walk->size, 1, kLargestRunner));
  }
}

SeenCell Viewpoint::cell(const Planes& planes, Cell at) const {
  const SeenCell held{planes.at(at), planes.cost_at(at)};
  if (planes.has_puzzle_cells() && planes.is_puzzle_cell(at)) return held;
  const auto last =
      std::find_if(treatments_.rbegin(), treatments_.rend(), [&held](const auto& each) {
        if (each.of_terrain) return each.of_terrain == held.terrain;
        return is_standable(held.terrain) && held.cost >= each.least_cost &&
               held.cost <= each.most_cost;
      });
  if (last == treatments_.rend()) return held;
  return {last->as_terrain.value_or(held.terrain), last->as_cost.value_or(held.cost)};
}

SeenCell Viewpoint::place(const Planes& planes, Cell at) const {
  if (size_ == 1) return cell(planes, at);
  bool fits = at.row + size_ <= planes.tiling().rows() && at.col + size_ <= planes.tiling().cols();
  std::int64_t cost = 1;
  for_each_cell(size_, fits ? size_ : 0, [&](Cell within) {
    const SeenCell under = cell(planes, {at.row + within.row, at.col + within.col});
    fits &= is_standable(under.terrain);
    cost = std::max(cost, under.cost);
  });
  return fits ? SeenCell{Terrain::Floor, cost} : SeenCell{Terrain::Bedrock, 1};
}

}  // namespace waygrid::detail
