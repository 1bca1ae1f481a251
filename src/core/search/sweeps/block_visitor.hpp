// The vector work of `BlockSearch`, which is compiled once for each CPU path.
#pragma once

#include "core/search/sweeps/block_search.hpp"
#include "core/search/sweeps/cell_by_cell.hpp"
#include "core/search/sweeps/fire_clock.hpp"
#include "core/search/sweeps/relax.hpp"
#include "core/search/sweeps/single_moves.hpp"
#include "core/search/sweeps/turns.hpp"

namespace waygrid::detail::sweeps {

/// In place of rim cells, for a block that may have been lowered within as well.
constexpr RimCells kAnywhere = ~RimCells{0};

template <class L>
class BlockVisitor {
 public:
  using Label = typename L::Label;

  WAYGRID_INLINE explicit BlockVisitor(BlockSearch<Label>& search)
      : search_(search),
        terms_(search.terms_),
        table_(search.table_),
        plane_count_(terms_.plane_count),
        weights_(terms_, search.scale_),
        wall_weights_(terms_, search.scale_),
        cell_by_cell_(terms_, search.scale_) {}

  WAYGRID_INLINE void visit(BlockId id, Label key) {
    const std::uint32_t layer = table_.layer_of(id);
    const bool is_same_view =
        corner_ == table_.corner_of(id) && terms_.keys_in(layer) == terms_.keys_in(layer_);
    id_ = id;
    layer_ = layer;
    corner_ = table_.corner_of(id);
    here_ = search_.find(id);
    if (!is_same_view) {
      cells_.read<sizeof(L)>(terms_, corner_, terms_.keys_in(layer));
      has_weights_ = has_wall_weights_ = false;
    }
    below_ = nullptr;
    if (terms_.breaks_in(layer) != 0) inherit();

    const std::optional<RimCells> changed = relax_in_time(key);
    if (search_.request_ != nullptr &&
        search_.around_goals_.meets({corner_, on_map(corner_, {kBlockPitch, kBlockPitch})})) {
      search_.note_goals(id, corner_);
    }
    if (key >= search_.beyond_) return;
    if (changed) {
      hand_over_cells(*changed);
    } else {
      WAYGRID_UNROLL(4)
      for (const Direction way : kDirections) hand_over_side(way);
    }
    if (terms_.breaks_in(layer) < terms_.most_breaks && BlockCells::has_any(cells_.walls())) {
      break_walls(key);
    }
    for (const BlockCells::Place place : cells_.puzzle_cells()) {
      search_.follow_puzzle_cell(id, corner_, place.within());
    }
  }

 private:
  WAYGRID_INLINE Block<Label>* writable(BlockId id) { return search_.template writable<L>(id); }

  // What is reached with fewer breaks is reached with more. The layer below sees to those labels
  // itself, so only the cells that are lower than there need be handed on.
  WAYGRID_INLINE void inherit() {
    for (std::uint32_t fewer = 1; below_ == nullptr && fewer <= terms_.breaks_in(layer_); ++fewer) {
      below_ = search_.find(id_ - terms_.layer_of(fewer, 0) * table_.layer_size());
    }
    for (std::size_t plane = 0; below_ != nullptr && plane < plane_count_; ++plane) {
      lower_square<L>(here_[plane].rows, below_[plane].rows);
    }
  }

  // The labels say how far the fire must be known. If it was not, the work is done again.
  WAYGRID_INLINE std::optional<RimCells> relax_in_time(Label key) {
    const RimCells lowered = std::exchange(table_.lowered(id_), 0);
    FireClock<Label>* const fire = search_.fire_;
    alignas(64) std::array<Block<Label>, kAllDirections.size()> before;
    alignas(64) Deadlines<Label> deadlines;
    if (fire != nullptr) copy_planes(here_, before.data());
    while (true) {
      const bool is_timed =
          fire != nullptr && fire->template read<L>(id_ & (table_.layer_size() - 1), deadlines);
      const std::optional<RimCells> changed =
          relax_by_shape(lowered, is_timed ? &deadlines : nullptr);
      if (fire == nullptr || !fire->is_behind(highest_label())) return changed;
      fire->spread_until(std::max(key, highest_label()));
      search_.heed_fire_on_goals();
      copy_planes(before.data(), here_);
    }
  }

  WAYGRID_INLINE void copy_planes(const Block<Label>* from, Block<Label>* to) const {
    for (std::size_t plane = 0; plane < plane_count_; ++plane) {
      copy_square<L>(from[plane].rows, to[plane].rows);
      copy_line<L>(from[plane].left, to[plane].left);
      copy_line<L>(from[plane].right, to[plane].right);
    }
  }

  // Counted down from just under `kUnreached`, that label itself wraps round to the top.
  WAYGRID_INLINE Label highest_label() const {
    constexpr Label kTop = Range<Label>::kUnreached - 1;
    L nearest = L::all(kTop);
    for (std::size_t plane = 0; plane < plane_count_; ++plane) {
      for (const Line<Label>& row : here_[plane].rows) {
        for (std::size_t lane = 0; lane < kBlockSide; lane += L::kCount) {
          nearest = nearest.min(L::all(kTop) - L::load(&row[lane]));
        }
      }
    }
    return kTop - nearest.least();
  }

  // Gives the rim cells that changed, if the method keeps count of them.
  WAYGRID_INLINE std::optional<RimCells> relax_by_shape(RimCells lowered,
                                                        const Deadlines<Label>* deadlines) {
    const bool diagonals = terms_.diagonals != Diagonals::No;
    const bool is_plain = lowered != kAnywhere && plane_count_ == 1 && deadlines == nullptr &&
                          cells_.puzzle_cells().empty();
    if (is_plain && !diagonals && !terms_.has_costs && cells_.is_all_free()) {
      relax_open<L>(*here_, static_cast<Label>(search_.scale_.straight()));
      return std::nullopt;
    }
    if (is_plain && !terms_.may_break() && cells_.is_all_corridors()) {
      if (const auto changed = cell_by_cell_.relax(*here_, cells_, corner_, lowered))
        return changed;
      lowered = kAnywhere;
    }
    if (!std::exchange(has_weights_, true)) weights_.read(cells_, cells_.free(), corner_);
    if (plane_count_ == 1) {
      relax(*here_, lowered, weights_, diagonals, deadlines);
    } else {
      relax_with_turns({here_, plane_count_}, terms_, static_cast<Label>(search_.scale_.turn()),
                       weights_, deadlines);
    }
    return std::nullopt;
  }

  // A step into a wall leads to the next layer, which is visited under the same key.
  WAYGRID_INLINE void break_walls(Label key) {
    if (!std::exchange(has_wall_weights_, true))
      wall_weights_.read(cells_, cells_.walls(), corner_);
    const BlockId above = id_ + terms_.layer_of(1, 0) * table_.layer_size();
    bool has_fallen = false;
    for (std::size_t plane = 0; plane < plane_count_; ++plane) {
      alignas(64) Square<Label> offers;
      copy_square<L>(kUnreachedBlock<Label>.rows, offers);
      single_moves_.leave(here_[plane].rows);
      for (const Direction way : terms_.directions()) {
        if (terms_.plane_of(way) != plane) continue;
        single_moves_.go(way, wall_weights_,
                         [&](std::size_t row, std::size_t lane, const L& offer) WAYGRID_INLINE {
                           L::load(&offers[row][lane]).min(offer).store(&offers[row][lane]);
                         });
      }
      if (!has_any_below(offers, here_[plane].rows, search_.block(above, plane).rows)) continue;
      lower_square<L>(writable(above)[plane].rows, offers);
      has_fallen = true;
    }
    if (!has_fallen) return;
    table_.lowered(above) = kAnywhere;
    search_.enqueue(above, corner_, key);
  }

  WAYGRID_INLINE static bool has_any_below(const Square<Label>& offers, const Square<Label>& one,
                                           const Square<Label>& other) {
    L lower = L::all(0);
    for (std::size_t row = 0; row < kBlockSide; ++row) {
      for (std::size_t lane = 0; lane < kBlockSide; lane += L::kCount) {
        const L known = L::load(&one[row][lane]).min(L::load(&other[row][lane]));
        lower = lower | L::load(&offers[row][lane]).below(known);
      }
    }
    return lower.any();
  }

  struct Neighbour {
    BlockId id;
    Cell corner;
    bool exists;
  };

  WAYGRID_INLINE Neighbour neighbour_of(Direction way) const {
    const Cell step = kSteps[index_of(way)];
    const Cell next = on_map(corner_, {step.row * kBlockPitch, step.col * kBlockPitch});
    return {id_ + static_cast<BlockId>(step.row) * table_.stride() + static_cast<BlockId>(step.col),
            next, search_.map_.contains(next)};
  }

  // The heuristic for a vector of cells, at `offsets` along the row or column of `first`.
  WAYGRID_INLINE L estimates_along(Cell first, bool is_row, const L& offsets,
                                   std::size_t plane) const {
    const GoalHeuristic<std::uint64_t>& heuristic = search_.heuristic_;
    const OpenGround<std::uint64_t>& ground = heuristic.ground();
    const auto all = [](auto number) WAYGRID_INLINE { return L::all(static_cast<Label>(number)); };
    // Boxes may begin just outside the map, so places are counted from there.
    const L places = all((is_row ? first.col : first.row) + 1) + offsets;
    const auto by_way_of = [&](const auto& target) WAYGRID_INLINE {
      const CellBox& box = target.box;
      const L low = all((is_row ? box.first.col : box.first.row) + 1);
      const L high = all((is_row ? box.last.col : box.last.row) + 1);
      const L along =
          (low - places.min(low) + places - places.min(high)).min(all(heuristic.farthest()));
      const L across =
          all(std::min(is_row ? box.rows_to(first) : box.cols_to(first), heuristic.farthest()));
      L estimates = along + across;
      if (target.slack != 0)
        return (estimates - estimates.min(all(target.slack))) * all(ground.straight);
      if (ground.saving != 0 || ground.straight != 1) {
        estimates = estimates * all(ground.straight) - along.min(across) * all(ground.saving);
      }
      const Direction heading = kAllDirections[plane << terms_.plane_shift];
      if (ground.turn != 0 && !is_diagonal(heading)) {
        const L& aside = is_vertical(heading) == is_row ? along : across;
        estimates = estimates + (all(0).below(aside) & all(ground.turn));
      }
      return estimates + all(target.rest);
    };
    L least = by_way_of(heuristic.first_target());
    for (const auto& target : heuristic.other_targets()) least = least.min(by_way_of(target));
    return least;
  }

  WAYGRID_INLINE void hand_over_side(Direction way) {
    const Neighbour next = neighbour_of(way);
    if (!next.exists) return;
    const Cell first{std::max(corner_.row, next.corner.row),
                     std::max(corner_.col, next.corner.col)};
    L estimates = L::all(~Label{0});
    bool has_lower = false;
    for (std::size_t plane = 0; plane < plane_count_; ++plane) {
      const Line<Label>& theirs = search_.block(next.id, plane).side(opposite(way));
      for (std::size_t lane = 0; lane < kBlockSide; lane += L::kCount) {
        const L labels = L::load(&here_[plane].side(way)[lane]);
        L known = L::load(&theirs[lane]);
        if (below_ != nullptr) known = known.min(L::load(&below_[plane].side(way)[lane]));
        const L is_lower = labels.below(known);
        if (!is_lower.any()) continue;
        has_lower = true;
        const L estimate = search_.request_ != nullptr
                               ? labels + estimates_along(first, is_vertical(way),
                                                          L::load(&kPlaces<Label>[lane]), plane)
                               : labels;
        estimates = estimates.min(estimate | ~is_lower);
      }
    }
    if (!has_lower) return;
    const Label estimate = estimates.least();
    if (estimate >= search_.beyond_) return;
    Block<Label>* const there = writable(next.id);
    for (std::size_t plane = 0; plane < plane_count_; ++plane) {
      lower_line<L>(there[plane].side(opposite(way)), here_[plane].side(way));
    }
    table_.lowered(next.id) |= whole_side(opposite(way));
    search_.enqueue(next.id, next.corner, estimate);
  }

  // Whether the neighbour has any move from a rim cell but those along the rim, or shares the cell
  // with a further block.
  WAYGRID_INLINE bool leads_on(Cell cell, RimCell rim) const {
    return terms_.planes.is_open(neighbour(cell, rim.side)) || rim.place % kBlockPitch == 0 ||
           terms_.diagonals == Diagonals::Corner || terms_.diagonals == Diagonals::Always;
  }

  WAYGRID_INLINE void hand_over_cells(RimCells cells) {
    for (; cells != 0; cells &= cells - 1) {
      const RimCell ours(std::countr_zero(cells));
      const RimCell theirs(opposite(ours.side), ours.place);
      const Label label = here_->side(ours.side)[ours.place] = here_->rows[ours.row()][ours.col()];
      const Neighbour next = neighbour_of(ours.side);
      if (!next.exists || label >= search_.block(next.id).side(theirs.side)[theirs.place]) continue;
      const Cell cell = on_map(
          corner_, {static_cast<std::int32_t>(ours.row()), static_cast<std::int32_t>(ours.col())});
      const auto estimate = static_cast<Label>(
          search_.request_ != nullptr ? label + search_.heuristic_(cell) : label);
      if (estimate >= search_.beyond_) continue;
      Block<Label>& there = *writable(next.id);
      there.side(theirs.side)[theirs.place] = there.rows[theirs.row()][theirs.col()] =
          std::min(label, there.rows[theirs.row()][theirs.col()]);
      if (!leads_on(cell, ours)) continue;
      table_.lowered(next.id) |= theirs.alone();
      search_.enqueue(next.id, next.corner, estimate);
    }
  }

  BlockSearch<Label>& search_;
  const Terms& terms_;
  BlockTable& table_;
  const std::size_t plane_count_;

  // The block in hand.
  BlockId id_ = 0;
  std::uint32_t layer_ = 0;
  Cell corner_{-1, -1};
  Block<Label>* here_ = nullptr;
  const Block<Label>* below_ = nullptr;  // The nearest layer with fewer breaks that has one.
  BlockCells cells_;
  bool has_weights_ = false;
  bool has_wall_weights_ = false;

  Weights<L> weights_;
  Weights<L> wall_weights_;
  SingleMoves<L> single_moves_;
  CellByCell<Label> cell_by_cell_;
};

}  // namespace waygrid::detail::sweeps
