#include "judge/inputs/case_generator.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <set>

#include "generate/shapes.hpp"
#include "judge/inputs/conform.hpp"

namespace waygrid::detail {
namespace {

// With further tries, it is nearly always an open one.
Cell cell_at_random(const Board& board, Random& random, int further_tries = 6) {
  const Cell cell{random.below(board.rows), random.below(board.cols)};
  if (further_tries == 0 || board.is_open(cell)) return cell;
  return cell_at_random(board, random, further_tries - 1);
}

Grid random_terrain(std::int32_t rows, std::int32_t cols, Random& random) {
  const std::int32_t kind = random.below(10);
  // Thick walls cannot be cut through, so a route must wind, and break walls, in every direction.
  if (kind < 2) return make_maze(rows, cols, 2, random);
  const Shape shape = kind < 5 ? random.pick(kShapes) : Shape::Scatter;
  return make_terrain(shape, rows, cols, random.between(0, 60), random);
}

Instance random_size(CaseGenerator& generator, std::int32_t most_side) {
  Random& random = generator.random;
  const std::int32_t least = generator.problem.limits.least_side();
  most_side = std::min(std::max(most_side, least + (most_side - 2) / 2), generator.most_side);
  const auto side = [&] {
    return random.between(random.percent(70) ? std::max(least, most_side / 2 + 1) : least,
                          most_side);
  };
  const std::int32_t rows = side();
  return generator.fitted(1, rows, random.percent(20) ? rows : side());
}

void change_a_cell(CaseGenerator& generator, Instance& instance) {
  const Problem& problem = generator.problem;
  Random& random = generator.random;
  const Palette palette = palette_of(problem);
  std::int32_t& cell = instance.cells[random.index_below(instance.cells.size())];
  const Symbol* symbol =
      problem.symbol_of(cell, instance) == palette.floor ? palette.wall : palette.floor;
  if (const Symbol& any = problem.symbols[random.index_below(problem.symbols.size())];
      symbol != palette.floor && any.count.least != any.count.most && random.percent(35)) {
    symbol = &any;
  }
  const Interval values = symbol->values.in(instance);
  if (values.least <= values.most)
    cell = static_cast<std::int32_t>(number_at_random(values, 4, random));
}

// False if the map has nothing but floor and walls.
bool move_a_piece(CaseGenerator& generator, Instance& instance) {
  const Palette palette = palette_of(generator.problem);
  std::vector<std::size_t> pieces;
  for (std::size_t place = 0; place < instance.cells.size(); ++place) {
    if (!palette.has(generator.problem.symbol_of(instance.cells[place], instance)))
      pieces.push_back(place);
  }
  if (pieces.empty()) return false;
  std::int32_t& piece = instance.cells[generator.random.pick(pieces)];
  std::swap(piece, instance.cells[generator.random.index_below(instance.cells.size())]);
  return true;
}

}  // namespace

CaseGenerator::CaseGenerator(const Problem& judged_as, std::int64_t side_limit, std::uint64_t seed)
    : problem(judged_as), most_side(problem.limits.most_side()), random(seed) {
  if (side_limit == 0) return;
  const std::int64_t least =
      std::max({problem.limits.rows.least, problem.limits.cols.least, std::int64_t{2}});
  if (side_limit < least) {
    throw Error(fmt::format("the largest side is {}; expected {} or more for {}", side_limit, least,
                            problem.id));
  }
  most_side = static_cast<std::int32_t>(std::min<std::int64_t>(side_limit, most_side));
}

TestCase CaseGenerator::test_case(TestInput input) {
  constexpr std::int64_t kMostCasesDemanded = 1000;
  const Interval allowed = problem.limits.cases;
  if (allowed.least > kMostCasesDemanded) {
    throw Error(fmt::format("{} demands {} cases in each input, but inputs are made up only where "
                            "{} or fewer will do; write cases = \"1..{}\" in its [limits]",
                            problem.id, allowed.least, kMostCasesDemanded, allowed.least),
                {}, Error::Kind::PastLimit);
  }
  if (std::ssize(input) < allowed.least) {
    input.resize(static_cast<std::size_t>(allowed.least), random_instance(*this, 2));
  }
  input.resize(static_cast<std::size_t>(std::min<std::int64_t>(std::ssize(input), allowed.most)));
  return {problem, std::move(input), solver};
}

Measure CaseGenerator::measure(const Instance& instance) {
  if (!problem.has_answer()) return std::nullopt;
  const Measure measure = measure_of(problem, answer_to(problem, instance, solver));
  // Statements write this for "any length of time", and nothing could be bred beyond it.
  return measure == 1'000'000'000 ? std::nullopt : measure;
}

bool CaseGenerator::can_screen() const {
  constexpr std::int64_t kMostCells = 400;
  if (problem.limits.least_cells() > kMostCells) return false;
  const BuiltInAnswer* const built_in = find_built_in_answer(problem.answered_as);
  return built_in != nullptr ? !built_in->is_slow : problem.has_answer();
}

int CaseGenerator::affordable(int wanted) const {
  // In cells, of which the upkeep of one case is worth about a hundred.
  constexpr std::int64_t kRoom = 2'500'000;
  const std::int64_t each = problem.limits.cases.least * (problem.limits.least_cells() + 100);
  return static_cast<int>(std::clamp<std::int64_t>(kRoom / each, 1, wanted));
}

Instance CaseGenerator::fitted(std::int32_t layers, std::int32_t rows, std::int32_t cols) const {
  const Limits& limits = problem.limits;
  const auto within = [this](std::int64_t side, Interval allowed) {
    return static_cast<std::int32_t>(
        std::clamp(std::min<std::int64_t>(side, most_side), allowed.least, allowed.most));
  };
  if (limits.is_square) rows = cols = std::min(std::max(rows, cols), most_square_side());
  Instance size{within(layers, limits.layers), within(rows, limits.rows),
                within(cols, limits.cols)};
  for (const auto& [side, allowed] : {std::pair{&size.layers, limits.layers},
                                      {&size.cols, limits.cols},
                                      {&size.rows, limits.rows}}) {
    if (limits.is_square && side != &size.layers) break;
    const std::int64_t rest = size.cell_count() / *side;
    *side = within(std::min(std::max<std::int64_t>(*side, (limits.cells.least + rest - 1) / rest),
                            most_cells() / rest),
                   allowed);
  }
  return size;
}

std::int64_t CaseGenerator::most_cells() const {
  // More would leave a hunt no time to run anything.
  constexpr std::int64_t kMostCells = 4'000'000;
  return std::min(problem.limits.cells.most, kMostCells);
}

std::int32_t CaseGenerator::most_square_side() const {
  const std::int64_t area = most_cells() / problem.limits.layers.least;
  return std::min(most_side, static_cast<std::int32_t>(std::sqrt(static_cast<double>(area))));
}

std::int32_t CaseGenerator::most_breaks() const {
  constexpr std::int64_t kMostBreaks = 10;
  const Limits::Number* const breaks = problem.given_breaks();
  return static_cast<std::int32_t>(
      breaks != nullptr ? std::min(problem.limits.largest(breaks->range.most), kMostBreaks) : 0);
}

Board random_layout(CaseGenerator& generator, std::int32_t rows, std::int32_t cols) {
  const Problem& problem = generator.problem;
  Random& random = generator.random;
  const bool has_gaps =
      (problem.ends_on_border() || (problem.burns() && !problem.joins_corners())) &&
      random.percent(60);
  if ((!has_gaps && !problem.is_walled_in()) || std::min(rows, cols) <= 2) {
    return Board({random_terrain(rows, cols, random)});
  }
  const Grid inside = random_terrain(rows - 2, cols - 2, random);
  return Board({framed(inside, has_gaps ? random.between(1, 3) : 0, random)});
}

void populate(Board& board, CaseGenerator& generator) {
  constexpr std::array kFireCounts{0, 0, 1, 1, 1, 2, 2, 2, 3, 5};
  Random& random = generator.random;
  // A small map is soon crossed with many breaks; on a larger one the limit is worth trying.
  constexpr std::array kBreaks{1, 1, 1, 2, 2, 3, 5};
  const bool roomy = std::min(board.rows, board.cols) > 8 && random.percent(70);
  const std::int32_t most_breaks = generator.most_breaks();
  board.breaks =
      roomy ? std::min(random.between(1, 2 * most_breaks + 1), most_breaks) : random.pick(kBreaks);
  for (std::int32_t plugs = random.below(3); plugs > 0; --plugs) {
    board[cell_at_random(board, random)] = Board::kWall;
  }
  board.start = cell_at_random(board, random);
  board.goal = cell_at_random(board, random);
  for (int fires = generator.problem.burns() ? random.pick(kFireCounts) : 0; fires > 0; --fires) {
    // One that takes the place of a wall may be sealed off.
    const Cell fire =
        random.percent(75) ? cell_at_random(board, random) : cell_at_random(board, random, 0);
    board[fire] = Board::kFire;
  }
}

Instance random_instance(CaseGenerator& generator, std::int32_t most_side) {
  constexpr int kTries = 300;
  for (int tries = 0; tries < kTries; ++tries) {
    // Small maps may have no room for all that the problem demands.
    const Instance size = random_size(generator, most_side + tries / 20 * tries / 20);
    Board board = random_layout(generator, size.rows, size.cols);
    populate(board, generator);
    if (std::optional<Instance> instance = paint(generator, board, Crowd::Any))
      return std::move(*instance);
  }
  const bool is_held_down = generator.most_side < generator.problem.limits.most_side();
  throw Error(fmt::format(
      "no input with sides up to {} could be made for {}; {}check that its limits, counts and "
      "promises can all hold at once",
      generator.most_side, generator.problem.id, is_held_down ? "raise --max-side, or " : ""));
}

Instance with_one_change(CaseGenerator& generator, const Instance& instance) {
  const Problem& problem = generator.problem;
  const Limits& limits = problem.limits;
  Random& random = generator.random;
  Instance changed = instance;
  const bool is_plain = problem.is_plain_maze();
  if (!is_plain && !limits.numbers.empty() && random.percent(5)) {
    changed.numbers[random.pick(limits.numbers).name] += random.between(-2, 2);
  } else if (!limits.listed.empty() && (!problem.layout.has_grid || random.percent(5))) {
    changed.listed[random.pick(limits.listed)] = {random.below(changed.rows),
                                                  random.below(changed.cols)};
  } else if (problem.layout.has_grid &&
             !(random.percent(is_plain ? 5 : 25) && move_a_piece(generator, changed))) {
    change_a_cell(generator, changed);
  }
  return conform(problem, changed) ? changed : instance;
}

Instance bred(CaseGenerator& generator, Instance instance, int steps) {
  const Problem& problem = generator.problem;
  // Pieces that change nothing would pile up, until no single change could make a difference.
  const auto fitness_of = [&](const Instance& one) {
    const Palette palette = one.cells.empty() ? Palette{} : palette_of(problem);
    const auto is_ground = [&](auto value) { return palette.has(problem.symbol_of(value, one)); };
    const Measure measure = generator.measure(one);
    return std::pair(measure, measure ? count_if(one.cells, is_ground) : 0);
  };
  climb(generator, instance, fitness_of(instance), steps, fitness_of);
  return instance;
}

TestCase random_case(CaseGenerator& generator) {
  constexpr std::array kSides{4, 5, 6, 7, 8, 8, 10, 12, 16, 30};
  constexpr int kBreedingSteps = 80;
  const bool several = generator.problem.has_many_cases() && generator.random.percent(50);
  TestInput input;
  for (std::int32_t cases = several ? generator.random.between(2, 5) : 1; cases > 0; --cases) {
    input.push_back(random_instance(generator, generator.random.pick(kSides)));
    if (generator.can_screen() && generator.random.percent(50)) {
      input.back() = bred(generator, input.back(), kBreedingSteps);
    }
  }
  return generator.test_case(std::move(input));
}

std::vector<TestCase> smallest_first(CaseGenerator& generator, std::vector<TestInput> inputs) {
  std::stable_sort(inputs.begin(), inputs.end(), [](const TestInput& left, const TestInput& right) {
    return cell_count(left) < cell_count(right);
  });
  std::vector<TestCase> test_cases;
  for (std::set<std::string> texts; TestInput & input : inputs) {
    const bool is_new = texts.insert(input_text(generator.problem, input)).second;
    if (is_new) test_cases.push_back(generator.test_case(std::move(input)));
  }
  return test_cases;
}

}  // namespace waygrid::detail
