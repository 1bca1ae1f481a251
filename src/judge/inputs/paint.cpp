#include <array>

#include "core/analysis/questions.hpp"
#include "core/world/each_cell.hpp"
#include "core/world/planes.hpp"
#include "core/world/puzzle_layer.hpp"
#include "judge/inputs/case_generator.hpp"
#include "judge/inputs/conform.hpp"
#include "judge/problems/level_of.hpp"
#include "judge/problems/violation.hpp"

namespace waygrid::detail {
namespace {

std::int64_t uniform_in(Interval interval, Random& random) {
  const auto span = static_cast<std::uint64_t>(interval.most - interval.least) + 1;
  return interval.least + static_cast<std::int64_t>(random.next() % span);
}

struct Painter {
  CaseGenerator& generator;
  const Board& board;
  Crowd crowd;
  const Problem& problem = generator.problem;
  Random& random = generator.random;
  Instance instance{};
  Palette palette{};
  Interval floor_ink{};
  Interval wall_ink{};
  std::int32_t stacking = 0;

  std::optional<Instance> paint() && {
    instance = generator.fitted(chosen_layers(), board.rows, board.cols);
    if (!choose_numbers()) return std::nullopt;
    if (problem.layout.has_grid) {
      choose_inks();
      for (std::int32_t layer = 0; layer < instance.layers; ++layer) add_layer(layer);
    }
    put_pieces(problem, board, instance);
    if (problem.layout.has_grid) {
      if (instance.layers > 1) spread_pieces_over_layers();
      if (!problem.is_plain_maze() && crowd != Crowd::Bare) add_other_symbols();
      clear_ends();
    }
    if (!conform(problem, instance) && !open_a_route()) return std::nullopt;
    return std::move(instance);
  }

  std::int32_t chosen_layers() {
    if (problem.limits.layers.most == 1 || crowd == Crowd::Bare) return 1;
    const std::int32_t side = std::max(board.rows, board.cols);
    if (side >= generator.most_square_side()) return generator.most_side;
    return random.between(1, crowd == Crowd::Any ? std::min(side, 4) : 9);
  }

  bool choose_numbers() {
    for (const Limits::Number& number : problem.limits.numbers) {
      const Interval allowed = number.range.in(instance);
      if (allowed.least > allowed.most) return false;
      std::int64_t& value = instance.numbers[number.name];
      if (&number == problem.given_breaks()) {
        const bool is_lavish =
            allowed.most > generator.most_breaks() && crowd != Crowd::Bare && random.percent(10);
        value = std::clamp(is_lavish ? allowed.most : board.breaks, allowed.least, allowed.most);
      } else if (crowd == Crowd::Bare) {
        value = allowed.least;
      } else if (crowd != Crowd::Any && random.percent(60)) {
        value = allowed.most;
      } else {
        value = number_at_random(allowed, std::int64_t{instance.rows} + instance.cols, random);
      }
    }
    return true;
  }

  // Some of a symbol's values: few of them make ties, and all of them make variety.
  Interval ink_for(const Symbol& symbol) {
    Interval values = symbol.values.in(instance);
    values.most = std::max(values.least, values.most);
    if (crowd == Crowd::Bare) return {values.least, values.least};
    if (symbol.is_single() || random.percent(crowd == Crowd::Any ? 40 : 70)) return values;
    const std::int64_t least = random.percent(75) ? values.least : uniform_in(values, random);
    return {least, std::min(values.most, least + random.below(4))};
  }

  void choose_inks() {
    palette = palette_of(problem);
    // A file may not say which of its symbols is open ground.
    const bool may_swap = !palette.floor->meaning && !palette.wall->meaning && crowd != Crowd::Bare;
    if (may_swap && random.percent(50)) std::swap(palette.floor, palette.wall);
    floor_ink = ink_for(*palette.floor);
    wall_ink = ink_for(*palette.wall);
    if (palette.floor != palette.wall || (crowd == Crowd::Any && random.percent(40))) return;
    // The board's shape shows as low values among high ones.
    const Interval all = palette.floor->values.in(instance);
    const std::int64_t span = std::max<std::int64_t>(all.most - all.least, 0);
    const std::int64_t blur = crowd == Crowd::Bare ? 0 : span * random.below(3) / 5;
    floor_ink = {all.least, all.least + blur};
    wall_ink = {std::max(all.least, all.most - blur), std::max(all.least, all.most)};
  }

  std::int32_t drawn(Interval ink) {
    return static_cast<std::int32_t>(ink.least == ink.most ? ink.least : uniform_in(ink, random));
  }

  // Layers are copies, or fresh terrain, or parted by solid ones with a hole at either end in turn.
  void add_layer(std::int32_t layer) {
    if (layer == 1) stacking = random.below(crowd == Crowd::Any ? 6 : 2);
    const Board ground =
        stacking < 2 ? board : random_layout(generator, instance.rows, instance.cols);
    const bool is_solid = stacking == 1 && layer % 2 == 1;
    const Cell hole = layer % 4 == 1 ? board.goal : board.start;
    for_each_cell(instance.rows, instance.cols, [&](Cell cell) {
      const bool is_wall = is_solid ? cell != hole : ground.contains(cell) && !ground.is_open(cell);
      instance.cells.push_back(drawn(is_wall ? wall_ink : floor_ink));
    });
  }

  void spread_pieces_over_layers() {
    for_each_cell(instance.rows, instance.cols, [&](Cell cell) {
      const Symbol* const symbol = problem.symbol_of(instance[cell], instance);
      if (symbol == nullptr || palette.has(symbol)) return;
      const std::int32_t far = symbol->is(Role::Goal) ? instance.layers - 1 : 0;
      const std::int32_t layer = crowd == Crowd::Any ? random.below(instance.layers) : far;
      std::swap(instance[cell], instance.cells[instance.index(cell, layer)]);
    });
  }

  // Nearly always on floor.
  void put_at_random(std::int32_t value) {
    constexpr int kTries = 8;
    for (int tries = 0; tries < kTries; ++tries) {
      std::int32_t& cell = instance.cells[random.index_below(instance.cells.size())];
      if (!floor_ink.contains(cell) && (tries < kTries - 2 || !wall_ink.contains(cell))) continue;
      cell = value;
      return;
    }
  }

  std::int64_t chosen_count(const Symbol& symbol, std::int64_t values) {
    const std::int64_t cells = instance.cell_count();
    if (crowd == Crowd::Full) return cells / random.between(1, 6);
    if (crowd == Crowd::Sparse) return symbol.is(Role::Fire) ? 0 : std::min(values, cells / 8 + 1);
    constexpr std::array kFew{0, 1, 1, 1, 2, 2, 3, 4, 6, 10};
    if (symbol.is(Role::Fire) && random.percent(85)) return 0;
    if (random.percent(75))
      return std::min<std::int64_t>(random.pick(kFew) + random.below(2) * values, cells / 3 + 1);
    return cells * random.between(1, 30) / 100;
  }

  void add_other_symbols() {
    // Keys and doors share their letters.
    const std::int32_t letters =
        crowd == Crowd::Any ? std::min(random.between(1, 9), random.between(1, 9)) : 26;
    for (const Symbol& symbol : problem.symbols) {
      if (palette.has(&symbol)) continue;
      const bool is_lettered = symbol.meaning && has_letter(symbol.meaning->puzzle.kind);
      Interval ink = is_lettered ? symbol.values.in(instance) : ink_for(symbol);
      if (is_lettered) ink.most = std::min(ink.most, ink.least + letters - 1);
      if (ink.most > symbol.values.most.in(instance)) continue;
      const std::int64_t values = ink.most - ink.least + 1;
      const std::int64_t wanted =
          is_lettered && problem.generated.paired_keys ? values : chosen_count(symbol, values);
      const std::int64_t present = occurrences(instance.cells, symbol.first());
      const std::int64_t count = std::min(wanted, symbol.count.most.in(instance)) - present;
      for (std::int64_t done = 0; done < count; ++done) {
        put_at_random(is_lettered ? static_cast<std::int32_t>(ink.least + done % values)
                                  : drawn(ink));
      }
    }
  }

  // Where the problem lets an end be blocked, it now and then is.
  void clear_ends() {
    for (const Place* const end : {&problem.from, &problem.to}) {
      if (!end->is_one_cell() || palette.floor == palette.wall) continue;
      const bool may_be_blocked = !problem.generated.symbol_at(*end) && crowd != Crowd::Sparse;
      if (may_be_blocked && (crowd == Crowd::Bare || random.percent(20))) continue;
      instance[end->in(instance)] = drawn(floor_ink);
    }
  }

  // Takes away the fewest walls that stand in a walker's way.
  bool open_a_route() {
    if (!problem.generated.route || sense_violation(problem, instance)) return false;
    const Level level = level_of(problem, instance);
    const Planes& planes = Planes::of(level.grid);
    if (planes.has_puzzle_cells() || planes.has_costs()) return false;
    Query query{level.query.starts, level.query.goals, level.query.to_edge};
    query.partial = level.query.partial;
    const std::optional<std::int64_t> walls =
        fewest_breaks(generator.solver, resolve_playable(level.grid, query));
    if (!walls) return false;
    query.rules = Walk{.breaks = *walls};
    const Route route = generator.solver.route(level.grid, query).value();
    for (const Cell wall : route.broken()) instance[wall] = drawn(floor_ink);
    return conform(problem, instance);
  }
};

}  // namespace

std::optional<Instance> paint(CaseGenerator& generator, const Board& board, Crowd crowd) {
  return Painter{generator, board, crowd}.paint();
}

std::int64_t number_at_random(Interval interval, std::int64_t scale, Random& random) {
  const std::int32_t kind = random.below(10);
  if (kind < 2) return kind == 0 ? interval.least : interval.most;
  if (kind < 9)
    interval.most = std::min(interval.most, interval.least + (kind < 6 ? 3 : 2 * scale));
  return uniform_in(interval, random);
}

}  // namespace waygrid::detail
