#include "io/layers/canvas.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text/messages.hpp"
#include "io/legend/doubt.hpp"

namespace waygrid::detail {
namespace {

void note_lost_roles(const LayerLegend& legend, const std::vector<bool>& has_won,
                     const ReadOptions& options, const Position& position) {
  for (const LegendEntry& entry : legend.entries()) {
    const Rank rank = legend.rank_of(entry.key);
    const bool is_in_force = &legend.entry(rank) == &entry && entry.key != kOtherKey;
    if (!is_in_force || entry.meaning.role == Role::None || has_won[rank]) continue;
    send_note(options,
              fmt::format("{} gives no {}: it is on no cell, or later entries win on each",
                          in_quotes(entry.key), to_string(entry.meaning)),
              position);
  }
}

}  // namespace

// A map of objects alone has no data to justify its size, so the size has a limit of its own.
CellBox area_of_size(std::int64_t rows, std::int64_t cols, const Position& position) {
  constexpr std::int64_t kMostCells = 1 << 26;
  require_size_within_limits(rows, cols, position);
  if (rows * cols > kMostCells) {
    throw past_limit(fmt::format("a map of {} x {} is", rows, cols), kMostCells,
                     "cells for Tiled and LDtk", position);
  }
  return {{0, 0}, {static_cast<std::int32_t>(rows - 1), static_cast<std::int32_t>(cols - 1)}};
}

Canvas::Canvas(const CellBox& area, const std::string& file) : area_(area), position_{file} {
  occupied_.resize(
      static_cast<std::size_t>(area_of_size(area.rows(), area.cols(), position_).count()));
}

void Canvas::paint(const CellBox& cells, Rank rank, bool occupies) {
  if (rank != 0) ranks_.renew_if_under(occupied_.size());
  const CellBox inside = cells.within(area_);
  const auto cols = static_cast<std::size_t>(inside.cols());
  for (std::int32_t row = inside.first.row; cols != 0 && row <= inside.last.row; ++row) {
    const Cell start = in_grid({row, inside.first.col});
    const auto first = static_cast<std::size_t>(start.row * area_.cols() + start.col);
    for (std::size_t index = first; index < first + cols; ++index) {
      if (rank != 0) ranks_[index] = std::max(ranks_[index], rank);
      if (occupies) occupied_[index] = true;
    }
  }
}

LevelBuilder Canvas::apply(const LayerLegend& legend, Rank empty,
                           const ReadOptions& options) const {
  const auto rows = static_cast<std::int32_t>(area_.rows());
  const auto cols = static_cast<std::int32_t>(area_.cols());
  LevelBuilder builder(rows, cols, Terrain::Floor);
  std::vector<bool> has_won(legend.entries().size() + 1);
  const Rank other = legend.rank_of(kOtherKey);
  const Meaning& usual = other == 0 ? kPlainFloor : legend.entry(other).meaning;
  const bool is_blank = ranks_.size() == 0 && empty == 0 && usual == kPlainFloor;
  std::size_t index = 0;
  for (std::int32_t row = 0; !is_blank && row < rows; ++row) {
    for (std::int32_t col = 0; col < cols; ++col, ++index) {
      Rank rank = ranks_.size() == 0 ? Rank{0} : ranks_[index];
      if (empty > rank && !occupied_[index]) rank = empty;
      const Meaning& meaning = rank == 0 ? usual : legend.entry(rank).meaning;
      if (meaning.role != Role::None) has_won[rank] = true;
      if (meaning != kPlainFloor) builder.place({row, col}, meaning);
    }
    builder.require_few_roles(position_);
  }
  note_lost_roles(legend, has_won, options, position_);
  return builder;
}

}  // namespace waygrid::detail
