#include <deque>
#include <set>

#include "generate/random.hpp"
#include "judge/mistakes/flaw.hpp"

namespace waygrid::detail {
namespace {

constexpr std::int32_t kNeverBurns = std::numeric_limits<std::int32_t>::max();
constexpr std::int64_t kMostEntries = std::int64_t{1} << 40;

// The tick at which each cell burns.
class FlawedFire {
 public:
  FlawedFire(const Problem& problem, const Board& board, const std::vector<Cell>& fires,
             const Variant& variant)
      : board_(board),
        variant_(variant),
        goal_is_safe_(RuleSet(problem.query.rules).walk.safe_goals),
        ticks_(board.cells.size(), kNeverBurns) {
    if (!variant.is("fires-in-sequence")) {
      spread_from(fires);
      return;
    }
    if (variant.alt) light(fires);
    for (const Cell fire : fires) spread_from({fire});
  }

  bool kills(Cell cell, std::int64_t tick) const {
    const std::int64_t burns = ticks_[board_.index(cell)];
    if (burns == kNeverBurns) {
      return variant_.is("fire-unreachable") && !(goal_is_safe_ && cell == board_.goal);
    }
    if (variant_.is("tie-allowed")) return burns < tick;
    return burns <= (variant_.is("fire-one-step-early") ? tick + 1 : tick);
  }

 private:
  void light(const std::vector<Cell>& fires) {
    for (const Cell fire : fires) ticks_[board_.index(fire)] = 0;
  }

  void spread_from(std::vector<Cell> lit) {
    light(lit);
    for (std::size_t next = 0; next < lit.size(); ++next) {
      const std::int32_t tick = ticks_[board_.index(lit[next])] + 1;
      if (variant_.is("fire-spreads-once") && tick > 1) return;
      for (const Direction way : kDirections) {
        const Cell cell = neighbour(lit[next], way);
        if (variant_.is("fire-misses-direction", way) || !can_catch(cell)) continue;
        ticks_[board_.index(cell)] = tick;
        lit.push_back(cell);
      }
    }
  }

  bool can_catch(Cell cell) const {
    if (!board_.contains(cell) || ticks_[board_.index(cell)] != kNeverBurns) return false;
    if (goal_is_safe_ && cell == board_.goal) return variant_.is("goal-burns");
    if (variant_.fire_blocks_fire && board_[cell] == Board::kFire) return false;
    return board_.is_open(cell) || variant_.is("fire-through-walls");
  }

  const Board& board_;
  const Variant& variant_;
  bool goal_is_safe_;
  std::vector<std::int32_t> ticks_;
};

// One program's search, with what it fails to clear between cases.
class FlawedWalker {
 public:
  FlawedWalker(const Problem& problem, const Variant& variant)
      : problem_(problem), variant_(variant) {}

  Measure walk(const Board& board, const std::vector<Cell>& fires) {
    board_ = &board;
    std::optional<FlawedFire> fire;
    if (problem_.burns()) fire.emplace(problem_, board, fires, variant_);
    // Some programs test only the cells that they step onto, and some the start as well.
    const bool tests_start =
        variant_.alt && variant_.is_any({"fire-unreachable", "fire-one-step-early"});
    if (tests_start && fire->kills(board.start, 0)) return std::nullopt;
    begin();
    const std::int64_t step_off = problem_.to.kind == Place::Kind::Edge ? 1 : 0;
    for (std::int64_t pops = 0; !queue_.empty(); ++pops) {
      const Entry entry = take();
      const std::int64_t time = variant_.is("time-counts-pops") ? pops : entry.moves;
      if (finishes(entry)) return time + step_off;
      const std::int64_t tick = (variant_.alt ? time : entry.moves) + 1;
      for (const Direction way : variant_.order) {
        const Cell cell = neighbour(entry.cell, way);
        if (!board.contains(cell) || variant_.never_goes(way)) continue;
        if (!fire || !fire->kills(cell, tick)) step(entry, way);
      }
      if (variant_.is("never-checks-visited")) forget(entry);
    }
    return std::nullopt;
  }

  std::int64_t entries() const { return entries_; }

 private:
  struct Entry {
    Cell cell;
    std::int32_t broken;
    std::int32_t moves;
  };

  void begin() {
    budget_ = variant_.is("never-breaks") ? 0 : board_->breaks;
    budget_ += variant_.is_any({"two-breaks", "one-break-too-many"}) ? 1 : 0;
    budget_ -= variant_.is("one-break-too-few") ? 1 : 0;
    broken_by_all_ = 0;
    seen_.assign(board_->cells.size() * static_cast<std::size_t>(budget_ + 1), false);
    if (variant_.is_any({"mark-on-pop", "never-checks-visited"})) copies_.assign(seen_.size(), 0);
    if (!variant_.is("queue-not-cleared")) queue_.clear();
    for (const Cell cell : stale_marks_) {
      if (board_->contains(cell)) seen_[board_->index(cell)] = true;
    }
    const Entry start{board_->start, 0, 0};
    if (!copies_.empty()) copies_[state_of(start)] = 1;
    push(start);
  }

  std::size_t state_of(const Entry& entry) const {
    const bool one_layer =
        variant_.is("one-visited-array") || (variant_.is("global-broken-flag") && !variant_.alt);
    const auto layer = static_cast<std::size_t>(one_layer ? 0 : entry.broken);
    return layer * board_->cells.size() + board_->index(entry.cell);
  }

  void push(const Entry& entry) {
    // A recursive search marks a cell on reaching it, not on seeing it from next door.
    if (!variant_.is("depth-first") || !variant_.alt) seen_[state_of(entry)] = true;
    if (variant_.is("visited-not-cleared")) stale_marks_.push_back(entry.cell);
    queue_.push_back(entry);
  }

  Entry take() {
    if (variant_.is("depth-first")) {
      const Entry entry = queue_.back();
      queue_.pop_back();
      seen_[state_of(entry)] = true;
      return entry;
    }
    const Entry entry = queue_.front();
    queue_.pop_front();
    entries_ = std::min(entries_ + (copies_.empty() ? 1 : copies_[state_of(entry)]), kMostEntries);
    return entry;
  }

  // Walks multiply at every move, unless they only go to and fro between two cells for ever.
  void forget(const Entry& entry) {
    constexpr std::int32_t kMostMoves = 200;
    seen_[state_of(entry)] = false;
    copies_[state_of(entry)] = 0;
    if (entry.moves == kMostMoves) entries_ = kMostEntries;
    if (entries_ == kMostEntries) queue_.clear();
  }

  void step(const Entry& from, Direction way) {
    const Cell cell = neighbour(from.cell, way);
    if (variant_.fire_blocks_runner && (*board_)[cell] == Board::kFire) return;
    const bool breaks = !board_->is_open(cell) && !variant_.is("breaks-any-number");
    const std::int64_t spent = variant_.is("global-broken-flag") ? broken_by_all_ : from.broken;
    if (breaks && (spent >= budget_ || variant_.is("break-misses-direction", way))) return;
    const Entry next{cell, from.broken + (breaks ? 1 : 0), from.moves + 1};
    if (next.broken > budget_) return;  // It is left over from a case with more breaks.
    if (!copies_.empty()) {
      // What is added to a state that has left the queue already is never counted.
      std::int64_t& copies = copies_[state_of(next)];
      copies = std::min(copies + copies_[state_of(from)], kMostEntries);
    }
    if (seen_[state_of(next)]) return;
    broken_by_all_ += breaks ? 1 : 0;
    push(next);
  }

  bool finishes(const Entry& entry) const {
    if (!problem_.ends_on_border()) {
      return entry.cell == board_->goal && (!variant_.is("must-break") || entry.broken == budget_);
    }
    if (variant_.is("start-on-border") && entry.moves == 0) return false;
    if (!board_->contains(entry.cell)) return variant_.alt;  // Left over from a larger map.
    return any_of(kDirections, [&](Direction way) {
      return !board_->contains(neighbour(entry.cell, way)) && leaves_by(way);
    });
  }

  bool leaves_by(Direction way) const {
    if (variant_.is("two-borders-only")) {
      const bool near_origin = way == Direction::Up || way == Direction::Left;
      return (variant_.form < 2 ? near_origin : is_vertical(way)) == (variant_.form % 2 == 0);
    }
    return !variant_.is("missing-border", way) && !(variant_.alt && variant_.never_goes(way));
  }

  const Problem& problem_;
  Variant variant_;
  const Board* board_ = nullptr;
  std::int64_t budget_ = 0;
  std::int64_t broken_by_all_ = 0;
  std::deque<Entry> queue_;
  std::vector<bool> seen_;
  std::vector<Cell> stale_marks_;
  std::vector<std::int64_t>
      copies_;  // How often each state is queued, if it can be more than once.
  std::int64_t entries_ = 0;
};

// Backtracking takes up every path that repeats no cell.
struct PathCounter {
  using State = std::pair<Cell, std::int64_t>;  // A cell, and the walls broken.
  static constexpr std::int64_t kMostCounted = 10'000;

  const Problem& problem;
  const Board& board;
  Variant right{};
  FlawedFire fire{problem, board, board.fires(), right};
  std::set<Cell> path{};

  // Knuth's estimate (1975) of such a tree is the mean, over random descents, of the running
  // products of the numbers of choices.
  std::int64_t estimate() {
    constexpr int kDescents = 100;
    constexpr std::size_t kMostDepth = 2000;
    Random random(0);
    std::int64_t total = 0;
    for (int descent = 0; descent < kDescents; ++descent) {
      State state{board.start, 0};
      for (std::int64_t width = 1; width < kMostEntries && path.size() < kMostDepth;) {
        const std::vector<State> choices = enter(state);
        if (choices.empty()) break;
        total += width *= std::ssize(choices);
        state = random.pick(choices);
      }
      path.clear();
    }
    // Descents miss a hall that few paths lead into, so a low estimate is checked by counting.
    return total / kDescents >= kMostCounted ? total / kDescents : count({board.start, 0}, 0);
  }

  std::int64_t count(const State& state, std::int64_t counted) {
    if (counted++ == kMostCounted) return kMostCounted;
    for (const State& next : enter(state)) counted = count(next, counted);
    path.erase(state.first);
    return counted;
  }

  // Adds the state to the path, and gives those that may follow.
  std::vector<State> enter(const State& state) {
    const Cell from = state.first;
    path.insert(from);
    std::vector<State> choices;
    if (problem.ends_on_border() ? board.is_on_border(from) : from == board.goal) return choices;
    for (const Direction way : kDirections) {
      const Cell cell = neighbour(from, way);
      if (!board.contains(cell) || path.contains(cell) || fire.kills(cell, std::ssize(path)))
        continue;
      const std::int64_t broken = state.second + (board.is_open(cell) ? 0 : 1);
      if (broken <= board.breaks) choices.emplace_back(cell, broken);
    }
    return choices;
  }
};

Measure walk_past_each_fire(const Problem& problem, const Board& board, const Variant& variant) {
  constexpr std::size_t kMostFires = 64;  // Past this, such a program only times out.
  const std::vector<Cell> fires = board.fires();
  const bool takes_least = variant.form == 1;
  FlawedWalker walker(problem, variant);
  if (fires.empty() || fires.size() > kMostFires) return walker.walk(board, fires);
  Measure result;
  for (const Cell fire : fires) {
    const Measure moves = walker.walk(board, {fire});
    if (!moves && !takes_least) return std::nullopt;
    if (moves && (!result || (*moves < *result) == takes_least)) result = moves;
  }
  return result;
}

// For the flaws that put the results of two searches together wrongly.
Measure combined_walks(const Problem& problem, const Board& board, const Variant& variant) {
  const auto walk_with = [&](Flaw flaw) {
    return FlawedWalker(problem, {flaw}).walk(board, board.fires());
  };
  const Measure unbroken = walk_with("never-breaks");
  if (variant.is("prefers-unbroken-route")) return unbroken ? unbroken : walk_with({});
  const Measure broken = walk_with("must-break");
  if (unbroken && broken) return std::min(unbroken, broken);
  // The mark for "not reached" is -1, or else 0 cells, which is -1 moves.
  return variant.alt && (unbroken || broken) ? Measure(-1) : std::nullopt;
}

std::vector<Cell> fires_as_kept(const Board& board, const Variant& variant,
                                std::vector<Cell>& earlier) {
  std::vector<Cell> fires = board.fires();
  if (variant.is("only-first-fire") && !fires.empty()) return {fires.front()};
  if (variant.is("only-last-fire") && !fires.empty()) return {fires.back()};
  if (!variant.is("fire-list-not-cleared")) return fires;
  earlier.insert(earlier.end(), fires.begin(), fires.end());
  for (const Cell fire : earlier) {
    if (variant.alt ? board.is_open(fire) : board.contains(fire)) fires.push_back(fire);
  }
  return fires;
}

}  // namespace

std::vector<Measure> flawed_walks(const Problem& problem, const std::vector<Board>& input,
                                  const Variant& variant) {
  FlawedWalker walker(problem, variant);
  std::vector<Cell> earlier_fires;
  std::vector<Measure> measures;
  for (const Board& board : input) {
    if (variant.is("each-fire-separately")) {
      measures.push_back(walk_past_each_fire(problem, board, variant));
    } else if (variant.is_any({"prefers-unbroken-route", "min-with-unreached-layer"})) {
      measures.push_back(combined_walks(problem, board, variant));
    } else {
      measures.push_back(walker.walk(board, fires_as_kept(board, variant, earlier_fires)));
    }
  }
  return measures;
}

std::int64_t wasteful_work(const Problem& problem, const std::vector<Board>& input, Flaw flaw) {
  const bool is_for_each_wall = flaw.is("search-for-each-wall");
  std::int64_t work = 0;
  for (const Board& board : input) {
    if (flaw.is("tries-every-path")) {
      work += PathCounter{problem, board}.estimate();
      continue;
    }
    FlawedWalker walker(problem, {is_for_each_wall ? Flaw("never-breaks") : flaw});
    walker.walk(board, board.fires());
    const auto walls = occurrences(board.cells, Board::kWall);
    work += walker.entries() * (is_for_each_wall ? walls : 1);
  }
  return work;
}

}  // namespace waygrid::detail
