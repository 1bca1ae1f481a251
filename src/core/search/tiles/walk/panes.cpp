#include "core/search/tiles/walk/panes.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>
#include <vector>

#include "core/search/shared/interrupt.hpp"
#include "core/search/tiles/walk/window.hpp"
#include "core/world/cpu.hpp"

namespace waygrid::detail {
namespace {

constexpr int kTicksPerRound = kTileSide;
constexpr std::size_t kWindowTiles = 8;
constexpr std::size_t kPaneTiles = kWindowTiles - 2;
constexpr std::int32_t kPaneSide = kPaneTiles * kTileSide;

constexpr std::uint32_t kInnerFront = 1;
constexpr std::uint32_t kOuterFront = 2;
constexpr std::uint32_t kBothFronts = kInnerFront | kOuterFront;

// For each lane of a window, its cells that are in the pane, by how many of the pane's columns of
// tiles lie on the map.
constexpr auto kInteriors = [] {
  std::array<std::array<Tile, kWindowTiles>, kPaneTiles + 1> masks{};
  for (std::size_t tiles = 1; tiles <= kPaneTiles; ++tiles) {
    for (std::size_t lane = 1; lane <= tiles; ++lane) masks[tiles][lane] = 0x00FFFFFFFFFFFF00;
  }
  return masks;
}();

using PaneId = std::uint32_t;
using WindowTiles = std::array<Tile, kWindowTiles * kWindowTiles>;

struct PaneVisit {
  PaneId pane;
  std::uint32_t fronts;
};

/// Which panes are to be visited in the next round. They are numbered row by row, inside a ring, in
/// rows of a power of 2.
class PaneAgenda {
 public:
  explicit PaneAgenda(const Tiling& tiling)
      : map_{{0, 0}, {tiling.rows() - 1, tiling.cols() - 1}},
        row_shift_(static_cast<int>(std::bit_width(place_of(map_.last.col) + 3))),
        awake_(((place_of(map_.last.row) + 2) << row_shift_) / kPanesPerWord + 1) {}

  std::size_t size() const { return awake_.size() * kPanesPerWord; }
  PaneId stride() const { return PaneId{1} << row_shift_; }
  PaneId pane_of(Cell cell) const { return place_of(cell.row) * stride() + place_of(cell.col); }
  Cell corner_of(PaneId pane) const {
    return {(static_cast<std::int32_t>(pane >> row_shift_) - 1) * kPaneSide,
            (static_cast<std::int32_t>(pane & (stride() - 1)) - 1) * kPaneSide};
  }

  void wake(PaneId pane, std::uint64_t fronts) {
    awake_[pane / kPanesPerWord] |= fronts << (pane % kPanesPerWord * 2);
  }

  std::int64_t work_of_a_round() const { return std::ssize(awake_) / 16; }

  /// Takes them all, in order. Gives the fronts that they have.
  WAYGRID_NOINLINE std::uint32_t take(std::vector<PaneVisit>& visits) {
    visits.clear();
    std::uint32_t all_fronts = 0;
    for (PaneId word = 0; word < awake_.size(); ++word) {
      for (std::uint64_t bits = std::exchange(awake_[word], 0); bits != 0;) {
        const auto place = static_cast<PaneId>(std::countr_zero(bits)) & ~1U;
        const PaneVisit due{word * kPanesPerWord + place / 2,
                            static_cast<std::uint32_t>(bits >> place) & kBothFronts};
        bits ^= std::uint64_t{due.fronts} << place;
        all_fronts |= due.fronts;
        if (map_.contains(corner_of(due.pane))) visits.push_back(due);
      }
    }
    return all_fronts;
  }

 private:
  static constexpr std::uint32_t kPanesPerWord = 32;

  static PaneId place_of(std::int32_t line) {
    return static_cast<PaneId>(line + kPaneSide) / kPaneSide;
  }

  CellBox map_;
  int row_shift_;
  std::vector<std::uint64_t> awake_;  // Two bits for each pane: which fronts are in its window.
};

template <std::size_t Width, bool KeepsParents>
class PaneSearch {
 public:
  PaneSearch(Front& front, const WalkTask& task, WalkParents& parents,
             const std::optional<Beam>& beam)
      : front_(front), task_(task), parents_(parents), beam_(beam) {
    for (const Cell fire : task.fires) set_out(fire, kOuterFront);
    for (const Cell start : task.query.starts)
      set_out(start, task.fires.empty() && !breaks_ ? kOuterFront : kInnerFront);
  }

  bool run(std::int64_t first_credit) {
    std::vector<PaneVisit> visits;
    credit_ = first_credit;
    for (; !front_.finish && (agenda_.take(visits) & runners_) != 0; ticks_ += kTicksPerRound) {
      // Gains long past must not pay for a long stretch of losses.
      credit_ = std::min(credit_, first_credit + work_ / 4) - agenda_.work_of_a_round();
      if (credit_ < 0 || (beam_ && !narrow(visits))) return end(false);
      if (!visits.empty()) prepare(visits.front());
      for (std::size_t index = 1; index <= visits.size(); ++index) {
        Found& found = found_at(newest_++);
        prepare(visits[std::min(index, visits.size() - 1)]);
        write_back_before(found.pane - agenda_.stride() - 1);
        visit(found);
        countdown_.spend(kTicksPerRound);
      }
      write_back_before(~PaneId{0});
    }
    return end(!beam_ || beam_->is_exact_for(front_.finish ? front_.finish->moves : kUnlimited));
  }

 private:
  using Set = Window<Tile, Width>;
  using Part = typename Set::Part;
  using Place = typename Set::Place;

  /// A pane's new cells, until they are written back.
  struct Found {
    WindowTiles taken;
    WindowTiles inner;
    typename Set::Rows rows;
    PaneId pane;
    std::uint32_t fronts;

    bool has_inner() const { return fronts != kOuterFront; }
  };

  enum class Goal : std::uint8_t { Unknown, Near, Far };

  WAYGRID_NOINLINE void set_out(Cell cell, std::uint32_t whose) {
    const TileId tile = tiling_.tile_of(cell);
    if ((taken_[tile] & bit_of(cell)) != 0) return;  // A start may be burning.
    front_.map.store->touch(tile);
    taken_[tile] |= bit_of(cell);
    if (whose == kInnerFront) inner_[tile] |= bit_of(cell);
    for (const std::int32_t row : {cell.row - kTileSide, cell.row + kTileSide}) {
      for (const std::int32_t col : {cell.col - kTileSide, cell.col + kTileSide})
        agenda_.wake(agenda_.pane_of({row, col}), whose);
    }
  }

  bool end(bool is_over) {
    front_.work += work_;
    if (!is_over) front_.finish.reset();
    if (!is_over) front_.map.store->take_back(2);
    return is_over;
  }

  std::int64_t gap_from(Cell corner, std::int32_t side) const {
    return gap_of(tiling_, task_.query, corner, side);
  }

  // Returns false if the beam is given up.
  bool narrow(std::vector<PaneVisit>& visits) {
    if (!beam_->begin_round(ticks_)) return false;
    std::erase_if(visits, [this](const PaneVisit& due) {
      return beam_->rules_out(gap_from(agenda_.corner_of(due.pane), kPaneSide));
    });
    return true;
  }

  // `tiles` is as from `tiles_of`.
  void note_runner_in(PaneId pane, Tile tiles) {
    const Cell corner = agenda_.corner_of(pane);
    if (gap_from(corner, kPaneSide) >= beam_->least_gap()) return;
    for (; tiles != 0; tiles &= tiles - 1) {
      const int place = std::countr_zero(tiles);
      const Cell tile{corner.row + (place / kTileSide - 1) * kTileSide,
                      corner.col + (place % kTileSide - 1) * kTileSide};
      beam_->note_runner_at(gap_from(tile, kTileSide));
    }
  }

  // Notes where the next visit's window lies, and asks for its memory.
  void prepare(const PaneVisit& due) {
    Found& next = found_at(newest_);
    next.pane = due.pane;
    next.fronts = due.fronts;
    const TileId first = tiling_.tile_of(agenda_.corner_of(due.pane));
    const auto rows = next.rows = Set::rows_from(tiling_, first - tiling_.stride() - 1);
    const auto prefetch = [&](const Tile* plane) {
      WAYGRID_UNROLL(8)
      for (const TileId row : rows) {
        WAYGRID_PREFETCH(plane + row);
        WAYGRID_PREFETCH(plane + row + kWindowTiles - 1);
      }
    };
    prefetch(open_);
    prefetch(taken_);
    if (next.has_inner()) prefetch(inner_);
    if (next.has_inner() && breaks_) prefetch(wall_);
  }

  Found& found_at(std::size_t place) { return found_[place & (found_.size() - 1)]; }

  void write_back_before(PaneId pane) {
    for (; oldest_ != newest_ && found_at(oldest_).pane < pane; ++oldest_) {
      const Found& found = found_at(oldest_);
      // A whole row of the window would overlap the last pane's, and have to wait for it.
      const auto add = [&](const WindowTiles& tiles, Tile* plane) {
        using Pair = Lanes<Tile, 2 * sizeof(Tile)>;
        WAYGRID_UNROLL(6)
        for (std::size_t row = 1; row <= kPaneTiles; ++row) {
          WAYGRID_UNROLL(3)
          for (std::size_t lane = 1; lane <= kPaneTiles; lane += Pair::kCount) {
            Tile* const place = plane + found.rows[row] + lane;
            (Pair::load(place) | Pair::load(&tiles[row * kWindowTiles + lane])).store(place);
          }
        }
      };
      add(found.taken, taken_);
      if (found.has_inner()) add(found.inner, inner_);
    }
  }

  void visit(Found& found) {
    const std::int32_t cols =
        std::min(tiling_.cols() - agenda_.corner_of(found.pane).col, kPaneSide);
    interior_ = kInteriors[static_cast<std::size_t>(cols + kTileSide - 1) / kTileSide].data();
    Goal& goal = goals_[found.pane];
    if (goal == Goal::Unknown) goal = front_.touch_square(found.rows) ? Goal::Near : Goal::Far;

    // Once a goal is reached, fewer and fewer ticks are tried, to see when that was.
    const bool may_win = goal == Goal::Near && (found.fronts & runners_) != 0;
    int ticks = kTicksPerRound;
    do {
      if (found.has_inner() && breaks_) {
        spread_both<true>(found, ticks);
      } else if (found.fronts == kBothFronts) {
        spread_both<false>(found, ticks);
      } else if (KeepsParents && (found.fronts & runners_) != 0) {
        spread_one<KeepsParents>(found, ticks);
      } else {
        spread_one<false>(found, ticks);
      }
    } while (may_win && reaches_a_goal(found, ticks) && --ticks > 0);
  }

  bool reaches_a_goal(const Found& found, int ticks) {
    for (std::size_t row = 1; row <= kPaneTiles; ++row) {
      for (TileId lane = 1; lane <= kPaneTiles; ++lane) {
        const std::size_t place = row * kWindowTiles + lane;
        const Tile cells = (runners_ == kInnerFront ? found.inner : found.taken)[place];
        const Tile goals = cells != 0 ? cells & front_.goals.in(found.rows[row] + lane) : 0;
        if (goals == 0) continue;
        const Cell goal = tiling_.first_of(found.rows[row] + lane, goals);
        const bool is_inner = found.has_inner() && (found.inner[place] & bit_of(goal)) != 0;
        front_.reach({goal, ticks_ + ticks, breaks_ && !is_inner ? 1 : 0});
        return true;
      }
    }
    return false;
  }

  // The cells of a front that is not here have nowhere to go, so all that are taken may spread.
  template <bool RecordsParents>
  void spread_one(Found& found, int ticks) {
    const Set first = Set::load(taken_, found.rows);
    Wave<Set, RecordsParents> wave{first};
    wave.spread(Set::load(open_, found.rows), ticks);
    added(first, wave.cells).store(found.taken.data());
    if (found.has_inner()) found.inner = found.taken;
    write_parents(wave, found.rows, found.taken, breaks_ ? 1 : 0);
    wake_near(found.pane, wave, found.has_inner() ? kInnerFront : kOuterFront);
  }

  template <bool Breaks>
  void spread_both(Found& found, int ticks) {
    const Set first_taken = Set::load(taken_, found.rows);
    const Set first_inner = Set::load(inner_, found.rows);
    Wave<Set, KeepsParents> inner{first_inner};
    Wave<Set, KeepsParents && Breaks> outer{Set::of(
        [&](Place at) { return Breaks ? first_taken[at] : first_taken[at] & ~first_inner[at]; })};
    inner.template spread_within<Breaks>(outer, Set::load(open_, found.rows),
                                         Breaks ? Set::load(wall_, found.rows) : Set::empty(),
                                         ticks);
    wake_near(found.pane, inner, kInnerFront);
    wake_near(found.pane, outer, kOuterFront);
    const Set taken = Set::of([&](Place at) { return outer.cells[at] | inner.cells[at]; });
    added(first_taken, taken).store(found.taken.data());
    added(first_inner, inner.cells).store(found.inner.data());
    write_parents(inner, found.rows, found.inner, 0);
    write_parents(outer, found.rows, found.taken, 1);
  }

  // Within the pane itself.
  Set added(const Set& before, const Set& after) const {
    return Set::of([&](Place at) {
      return after[at] & ~before[at] & Part::load(interior_ + at.first_tile());
    });
  }

  // A bit for each tile of the pane that has cells, with a byte for each row of the window.
  static Tile tiles_of(const Set& cells) {
    std::array<Tile, kWindowTiles> lanes;
    for (std::size_t part = 0; part < Set::kPartsPerLine; ++part) {
      Part bits = cells[{0, part}];
      WAYGRID_UNROLL(7)
      for (std::size_t line = 1; line < kWindowTiles; ++line) bits = bits | cells[{line, part}];
      bits = bits | bits >> 4;
      bits = bits | bits >> 2;
      bits = bits | bits >> 1;
      (bits & Part::all(kTopRow)).store(&lanes[part * Part::kCount]);
    }
    Tile tiles = 0;
    WAYGRID_UNROLL(6)
    for (std::size_t lane = 1; lane <= kPaneTiles; ++lane) tiles |= lanes[lane] << lane;
    return tiles;
  }

  template <bool RecordsParents>
  void wake_near(PaneId pane, const Wave<Set, RecordsParents>& wave, std::uint32_t whose) {
    const Tile tiles = tiles_of(added(wave.earlier, wave.cells));
    if (beam_ && (whose & runners_) != 0) note_runner_in(pane, tiles);
    work_ += thresholds::kPaneWork;
    credit_ += std::int64_t{kTicksPerRound} * std::popcount(tiles) - thresholds::kPaneWork;
    // The tiles that lie in the window of the pane before, of this one, and of the one after.
    constexpr std::array<Tile, 3> kRows{kLeftColumn << kTileSide, kWholeTile,
                                        kLeftColumn << kPaneSide};
    constexpr std::array<Tile, 3> kCols{kTopRow << 1, kWholeTile, kTopRow << kPaneTiles};
    WAYGRID_UNROLL(9)
    for (PaneId each = 0; each < 9; ++each) {
      const bool is_near = (tiles & kRows[each / 3] & kCols[each % 3]) != 0;
      agenda_.wake(pane + (each / 3 - 1) * agenda_.stride() + each % 3 - 1, is_near ? whose : 0);
    }
  }

  template <bool RecordsParents>
  void write_parents(const Wave<Set, RecordsParents>& wave, const typename Set::Rows& rows,
                     const WindowTiles& entered, Layer layer) const {
    if (!RecordsParents) return;
    WindowTiles horizontal;
    WindowTiles forward;
    wave.horizontal.store(horizontal.data());
    wave.forward.store(forward.data());
    const WalkParents::Writer writer(parents_, layer);
    for (std::size_t row = 1; row <= kPaneTiles; ++row) {
      ParentDirections* const stored = &writer.directions(rows[row]);
      for (std::size_t lane = 1; lane <= kPaneTiles; ++lane) {
        const std::size_t place = row * kWindowTiles + lane;
        stored[lane].copy(entered[place], {horizontal[place], forward[place]});
      }
    }
  }

  Front& front_;
  const WalkTask& task_;
  WalkParents& parents_;
  std::optional<Beam> beam_;
  const Tiling tiling_ = front_.map.tiling;
  const Tile* const open_ = front_.map.open;
  const Tile* const wall_ = front_.map.wall;
  Tile* const taken_ = front_.map.store->allocate<Tile>();  // By either front.
  Tile* const inner_ = front_.map.store->allocate<Tile>();
  const bool breaks_ = front_.breaks != 0;
  const std::uint32_t runners_ = task_.fires.empty() ? kBothFronts : kInnerFront;
  PaneAgenda agenda_{tiling_};
  std::vector<Goal> goals_{agenda_.size()};  // Whether one is in each pane's window.
  // A ring, with room for a row of panes and three more.
  ZeroedArray<Found, Pages::Small> found_{agenda_.stride()};
  std::size_t oldest_ = 0;
  std::size_t newest_ = 0;
  std::int64_t ticks_ = 0;
  std::int64_t credit_ = 0;
  std::int64_t work_ = 0;
  InterruptCountdown countdown_;
  const Tile* interior_ = nullptr;  // Of the pane that is being visited.
};

}  // namespace

bool search_in_panes(Front& front, const WalkTask& task, WalkParents& spare, std::int64_t credit,
                     const std::optional<Beam>& beam) {
  if (task.wants_route) spare.begin(front.map.tiling, front.breaks);
  const bool is_over = on_cpu_path([&](auto width) {
    return task.wants_route ? PaneSearch<width, true>(front, task, spare, beam).run(credit)
                            : PaneSearch<width, false>(front, task, spare, beam).run(credit);
  });
  if (is_over && task.wants_route) std::swap(*front.parents, spare);
  return is_over;
}

}  // namespace waygrid::detail
