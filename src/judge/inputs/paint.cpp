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

class Painter {
 public:
  Painter(CaseGenerator& generator, const Board& board, Crowd crowd)
      : generator_(generator), board_(board), crowd_(crowd) {}

  std::optional<Instance> paint() && {
    instance_ = generator_.fitted(chosen_layers(), board_.rows, board_.cols);
    if (!choose_numbers()) return std::nullopt;
    if (problem_.layout.has_grid) {
      choose_inks();
      for (std::int32_t layer = 0; layer < instance_.layers; ++layer) add_layer(layer);
    }
    put_pieces(problem_, board_, instance_);
    if (problem_.layout.has_grid) {
      if (instance_.layers > 1) spread_pieces_over_layers();
      if (!problem_.is_plain_maze() && crowd_ != Crowd::Bare) add_other_symbols();
      clear_ends();
    }
    if (!conform(problem_, instance_) && !open_a_route()) return std::nullopt;
    return std::move(instance_);
  }

 private:
  std::int32_t chosen_layers() {
    if (problem_.limits.layers.most == 1 || crowd_ == Crowd::Bare) return 1;
    const std::int32_t side = std::max(board_.rows, board_.cols);
    if (side >= generator_.most_square_side()) return generator_.most_side;
    return random_.between(1, crowd_ == Crowd::Any ? std::min(side, 4) : 9);
  }

  bool choose_numbers() {
    for (const Limits::Number& number : problem_.limits.numbers) {
      const Interval allowed = number.range.in(instance_);
      if (allowed.least > allowed.most) return false;
      std::int64_t& value = instance_.numbers[number.name];
      if (&number == problem_.given_breaks()) {
        const bool is_lavish =
            allowed.most > generator_.most_breaks() && crowd_ != Crowd::Bare && random_.percent(10);
        value = std::clamp(is_lavish ? allowed.most : board_.breaks, allowed.least, allowed.most);
      } else if (crowd_ == Crowd::Bare) {
        value = allowed.least;
      } else if (crowd_ != Crowd::Any && random_.percent(60)) {
        value = allowed.most;
      } else {
        value = number_at_random(allowed, std::int64_t{instance_.rows} + instance_.cols, random_);
      }
    }
    return true;
  }

  // Some of a symbol's values: few of them make ties, and all of them make variety.
  Interval ink_for(const Symbol& symbol) {
    Interval values = symbol.values.in(instance_);
    values.most = std::max(values.least, values.most);
    if (crowd_ == Crowd::Bare) return {values.least, values.least};
    if (symbol.is_single() || random_.percent(crowd_ == Crowd::Any ? 40 : 70)) return values;
    const std::int64_t least = random_.percent(75) ? values.least : uniform_in(values, random_);
    return {least, std::min(values.most, least + random_.below(4))};
  }

  void choose_inks() {
    palette_ = palette_of(problem_);
    // A file may not say which of its symbols is open ground.
    const bool may_swap =
        !palette_.floor->meaning && !palette_.wall->meaning && crowd_ != Crowd::Bare;
    if (may_swap && random_.percent(50)) std::swap(palette_.floor, palette_.wall);
    floor_ink_ = ink_for(*palette_.floor);
    wall_ink_ = ink_for(*palette_.wall);
    if (palette_.floor != palette_.wall || (crowd_ == Crowd::Any && random_.percent(40))) return;
    // The board's shape shows as low values among high ones.
    const Interval all = palette_.floor->values.in(instance_);
    const std::int64_t span = std::max<std::int64_t>(all.most - all.least, 0);
    const std::int64_t blur = crowd_ == Crowd::Bare ? 0 : span * random_.below(3) / 5;
    floor_ink_ = {all.least, all.least + blur};
    wall_ink_ = {std::max(all.least, all.most - blur), std::max(all.least, all.most)};
  }

  std::int32_t drawn(Interval ink) {
    return static_cast<std::int32_t>(ink.least == ink.most ? ink.least : uniform_in(ink, random_));
  }

  // Layers are copies, or fresh terrain, or parted by solid ones with a hole at either end in turn.
  void add_layer(std::int32_t layer) {
    if (layer == 1) stacking_ = random_.below(crowd_ == Crowd::Any ? 6 : 2);
    const Board board =
        stacking_ < 2 ? board_ : random_layout(generator_, instance_.rows, instance_.cols);
    const bool is_solid = stacking_ == 1 && layer % 2 == 1;
    const Cell hole = layer % 4 == 1 ? board_.goal : board_.start;
    for_each_cell(instance_.rows, instance_.cols, [&](Cell cell) {
      const bool is_wall = is_solid ? cell != hole : board.contains(cell) && !board.is_open(cell);
      instance_.cells.push_back(drawn(is_wall ? wall_ink_ : floor_ink_));
    });
  }

  void spread_pieces_over_layers() {
    for_each_cell(instance_.rows, instance_.cols, [&](Cell cell) {
      const Symbol* const symbol = problem_.symbol_of(instance_[cell], instance_);
      if (symbol == nullptr || palette_.has(symbol)) return;
      const std::int32_t far = symbol->is(Role::Goal) ? instance_.layers - 1 : 0;
      const std::int32_t layer = crowd_ == Crowd::Any ? random_.below(instance_.layers) : far;
      std::swap(instance_[cell], instance_.cells[instance_.index(cell, layer)]);
    });
  }

  // Nearly always on floor.
  void put_at_random(std::int32_t value) {
    constexpr int kTries = 8;
    for (int tries = 0; tries < kTries; ++tries) {
      std::int32_t& cell = instance_.cells[random_.index_below(instance_.cells.size())];
      if (!floor_ink_.contains(cell) && (tries < kTries - 2 || !wall_ink_.contains(cell))) continue;
      cell = value;
      return;
    }
  }

  std::int64_t chosen_count(const Symbol& symbol, std::int64_t values) {
    const std::int64_t cells = instance_.cell_count();
    if (crowd_ == Crowd::Full) return cells / random_.between(1, 6);
    if (crowd_ == Crowd::Sparse) return symbol.is(Role::Fire) ? 0 : std::min(values, cells / 8 + 1);
    constexpr std::array kFew{0, 1, 1, 1, 2, 2, 3, 4, 6, 10};
    if (symbol.is(Role::Fire) && random_.percent(85)) return 0;
    if (random_.percent(75))
      return std::min<std::int64_t>(random_.pick(kFew) + random_.below(2) * values, cells / 3 + 1);
    return cells * random_.between(1, 30) / 100;
  }

  void add_other_symbols() {
    // Keys and doors share their letters.
    const std::int32_t letters =
        crowd_ == Crowd::Any ? std::min(random_.between(1, 9), random_.between(1, 9)) : 26;
    for (const Symbol& symbol : problem_.symbols) {
      if (palette_.has(&symbol)) continue;
      const bool is_lettered = symbol.meaning && has_letter(symbol.meaning->puzzle.kind);
      Interval ink = is_lettered ? symbol.values.in(instance_) : ink_for(symbol);
      if (is_lettered) ink.most = std::min(ink.most, ink.least + letters - 1);
      if (ink.most > symbol.values.most.in(instance_)) continue;
      const std::int64_t values = ink.most - ink.least + 1;
      const std::int64_t wanted =
          is_lettered && problem_.generated.paired_keys ? values : chosen_count(symbol, values);
      const std::int64_t present =
          std::count(instance_.cells.begin(), instance_.cells.end(), symbol.first());
      const std::int64_t count = std::min(wanted, symbol.count.most.in(instance_)) - present;
      for (std::int64_t done = 0; done < count; ++done) {
        put_at_random(is_lettered ? static_cast<std::int32_t>(ink.least + done % values)
                                  : drawn(ink));
      }
    }
  }

  // Where the problem lets an end be blocked, it now and then is.
  void clear_ends() {
    for (const Place* const end : {&problem_.from, &problem_.to}) {
      if (!end->is_one_cell() || palette_.floor == palette_.wall) continue;
      const bool may_be_blocked = !problem_.generated.symbol_at(*end) && crowd_ != Crowd::Sparse;
      if (may_be_blocked && (crowd_ == Crowd::Bare || random_.percent(20))) continue;
      instance_[end->in(instance_)] = drawn(floor_ink_);
    }
  }

  // Takes away the fewest walls that stand in a walker's way.
  bool open_a_route() {
    if (!problem_.generated.route || sense_violation(problem_, instance_)) return false;
    const Level level = level_of(problem_, instance_);
    const Planes& planes = Planes::of(level.grid);
    if (planes.has_puzzle_cells() || planes.has_costs()) return false;
    Query query{level.query.starts, level.query.goals, level.query.to_edge};
    query.partial = level.query.partial;
    const std::optional<std::int64_t> walls =
        fewest_breaks(generator_.solver, resolve_playable(level.grid, query));
    if (!walls) return false;
    query.rules = Walk{.breaks = *walls};
    const Route route = generator_.solver.route(level.grid, query).value();
    for (const Cell wall : route.broken()) instance_[wall] = drawn(floor_ink_);
    return conform(problem_, instance_);
  }

  CaseGenerator& generator_;
  const Problem& problem_ = generator_.problem;
  Random& random_ = generator_.random;
  const Board& board_;
  Crowd crowd_;
  Instance instance_;
  Palette palette_{};
  Interval floor_ink_;
  Interval wall_ink_;
  std::int32_t stacking_ = 0;
};

}  // namespace

std::optional<Instance> paint(CaseGenerator& generator, const Board& board, Crowd crowd) {
  return Painter(generator, board, crowd).paint();
}

std::int64_t number_at_random(Interval interval, std::int64_t scale, Random& random) {
  const std::int32_t kind = random.below(10);
  if (kind < 2) return kind == 0 ? interval.least : interval.most;
  if (kind < 9)
    interval.most = std::min(interval.most, interval.least + (kind < 6 ? 3 : 2 * scale));
  return uniform_in(interval, random);
}

}  // namespace waygrid::detail
