#include "core/rules/rule_set.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/rules/settings.hpp"
#include "core/rules/viewpoint.hpp"
#include "core/text/messages.hpp"
#include "core/text/words.hpp"
#include "core/world/compiler.hpp"
#include "core/world/terrain.hpp"

namespace waygrid::detail {
namespace {

// Without `is_seen`, the task's planes may not be as its runner sees them.
void require_sensible_value(const Task& task, const Setting& setting, bool is_seen) {
  const Grid& grid = task.grid;
  const Query& query = task.query;
  if (!setting.is_list()) return setting.require_in_range(setting.member.get(query));
  if (setting.type() == Setting::Type::Texts) {
    if (!is_seen) static_cast<void>(Viewpoint(query));
    return;
  }
  const std::vector<Cell>& cells = query.*setting.member.cells;
  if (setting.symbol == '\0') {  // Any terrain will do, and a loop with no branch runs in vectors.
    const auto is_past = [](std::int32_t place, std::int32_t end) {
      return static_cast<std::uint32_t>(place) >= static_cast<std::uint32_t>(end) ? 1 : 0;
    };
    int outside = 0;
    for (const Cell cell : cells)
      outside |= is_past(cell.row, grid.rows()) | is_past(cell.col, grid.cols());
    if (outside == 0) return;
  }
  for (const Cell cell : cells) {
    const bool is_plainly_fit = is_seen && grid.contains(cell) && task.planes.is_open(cell);
    if (!is_plainly_fit) require_fit_cell(grid, query, setting, cell);
  }
}

constexpr Moves feature_moves(std::size_t bit) {
  return bit < kSettings.size() ? kSettings[bit].moves
                                : kLevelFeatures[bit - kSettings.size()].moves;
}

WAYGRID_NOINLINE void refuse_feature(const Task& task, std::size_t bit) {
  require_taken(describe_feature(task, bit), feature_moves(bit), task.rules.move);
}

void require_no_fire_on_goals(const Query& query) {
  std::vector<Cell> goals = query.goals;
  std::sort(goals.begin(), goals.end());
  for (const Cell fire : query.fires) {
    if (std::binary_search(goals.begin(), goals.end(), fire)) {
      throw Error(fill_in("the {} at {} is on a safe goal", name_of_fire(query), to_string(fire)));
    }
  }
}

void require_pairs_of_portals(const PuzzleLayer& puzzle) {
  for (const auto& [letter, ends] : puzzle.portals()) {
    if (ends.size() == 2) continue;
    const std::string first = to_string(*ends.begin());
    if (ends.size() == 1) {
      throw Error(
          fill_in("portal {} at {} has no partner; expected two of each letter", letter, first));
    }
    throw Error(
        fill_in("portal {} at {} has {} partners, at {} and {}{}; expected two of each letter",
                letter, first, ends.size() - 1, to_string(*std::next(ends.begin())),
                to_string(*std::next(ends.begin(), 2)), ends.size() > 3 ? " and more" : ""));
  }
}

void require_settings_to_agree(const Task& task) {
  const Query& query = task.query;
  const Walk& walk = task.rules.walk;
  if (query.to_edge && !query.goals.empty()) throw Error(std::string(kEdgeAndCell));
  if (query.to_edge && query.partial) {
    throw Error("partial needs goal cells to come near to, not 'to edge'", {},
                Error::Kind::Unsupported);
  }
  if (walk.safe_goals && !query.fires.empty()) require_no_fire_on_goals(query);
  if (walk.heading >= Heading::UpLeft && walk.diagonals == Diagonals::No) {
    throw Error("the heading is diagonal; expected U, D, L or R, unless diagonals are allowed");
  }
  if (walk.diagonal_cost && *walk.diagonal_cost < walk.step_cost) {
    throw Error(fill_in("diagonal-cost is {}; expected at least step-cost, which is {}",
                        *walk.diagonal_cost, walk.step_cost));
  }
}

}  // namespace

LetterSet letter_set_of(std::string_view letters) {
  LetterSet set = 0;
  for (const std::string_view word : split_words(letters)) {
    for (const char letter : lower_case(word)) {
      if (letter < 'a' || letter > 'z') {
        throw Error(fill_in("holding is {}; expected letters from a to z", in_quotes(letters)));
      }
      set |= set_of(letter);
    }
  }
  return set;
}

std::string describe_feature(const Task& task, std::size_t bit) {
  const std::string_view name = feature_name(bit);
  const auto is_at =
      bit < kSettings.size() ? nullptr : kLevelFeatures[bit - kSettings.size()].is_at;
  for (Cell cell; is_at != nullptr && cell.row < task.grid.rows(); ++cell.row) {
    for (cell.col = 0; cell.col < task.grid.cols(); ++cell.col) {
      if (!is_at(task, cell)) continue;
      const PuzzleCell puzzle = task.planes.puzzle_at(cell);
      const std::string which = puzzle.kind != PuzzleKind::None && name != "a cell with a cost"
                                    ? name_of(puzzle)
                                    : "the first";
      return fill_in("{} ({} at {})", name, which, to_string(cell));
    }
  }
  return std::string(name);
}

RuleSet::RuleSet(const Rules& rules) : move(move_of(rules)) {
  if (walks()) walk = std::get<Walk>(rules);
  if (slides()) slide = std::get<Slide>(rules);
}

Task resolve(const Grid& grid, const Query& query, const Planes* seen) {
  Task task{grid, seen != nullptr ? *seen : Planes::of(grid), query, RuleSet(query.rules), 0};
  const bool is_seen = seen != nullptr || (task.rules.walk.size == 1 && query.treat.empty());
  // Unrolled, each row's test is inlined, and a query with few features is resolved in nanoseconds.
  const auto add_feature = [&]<std::size_t Bit>() {
    if constexpr (Bit < kSettings.size()) {
      constexpr auto kIsDefault = kSettings[Bit].member.is_default;
      if (kIsDefault(query)) return;
      require_sensible_value(task, kSettings[Bit], is_seen);
    } else {
      constexpr auto kIsIn = kLevelFeatures[Bit - kSettings.size()].is_in;
      if (!kIsIn(task)) return;
    }
    if ((feature_moves(Bit) & only(task.rules.move)) == 0) refuse_feature(task, Bit);
    task.features |= Features{1} << Bit;
  };
  [&]<std::size_t... Bit>(std::index_sequence<Bit...>) {
    (add_feature.template operator()<Bit>(), ...);
  }
  (std::make_index_sequence<kFeatureCount>{});
  require_settings_to_agree(task);
  require_pairs_of_portals(task.planes.puzzle());
  return task;
}

Task resolve_playable(const Grid& grid, const Query& query, const Planes* seen) {
  if (query.starts.empty()) throw Error("there is no start");
  return resolve(grid, query, seen);
}

void require_fit_cell(const Grid& grid, const Query& query, const Setting& setting, Cell cell) {
  require_inside(grid, setting.role, cell);
  const bool is_only_neared = query.partial || RuleSet(query.rules).walk.within != 0;
  if (setting.symbol == '\0' || (setting.member.cells == &Query::goals && is_only_neared)) return;
  const Viewpoint viewpoint(query);
  if (const std::int64_t size = RuleSet(query.rules).walk.size; size != viewpoint.size()) {
    known_setting("size").require_in_range(size);  // That is the fault, and not the cell.
  }
  const Planes& planes = Planes::of(grid);
  if (const Terrain seen = viewpoint.cell(planes, cell).terrain; !is_standable(seen)) {
    throw Error(fill_in("the {} at {} is on {}{}; expected floor", setting.role, to_string(cell),
                        seen == planes.at(cell) ? "" : "what is treated as ", name_of(seen)));
  }
  if (setting.member.cells == &Query::starts &&
      !is_standable(viewpoint.place(planes, cell).terrain)) {
    throw Error(
        fill_in("the start at {} has no room for a runner of size {}; expected floor on "
                "that many rows and columns from there",
                to_string(cell), viewpoint.size()));
  }
}

void require_fit_start(const Grid& grid, const Query& query, Cell start) {
  static_assert(kSettings[1].member.cells == &Query::starts);
  require_fit_cell(grid, query, kSettings[1], start);
}

void require_moves(std::string_view letters) {
  if (const auto at = letters.find_first_not_of(kMoveLetters); at != std::string_view::npos) {
    throw Error(fill_in("move {} is not one of U, D, L, R, 7, 9, 1 and 3", at + 1));
  }
}

}  // namespace waygrid::detail
