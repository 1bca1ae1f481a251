// When each strategy (strategies.hpp) is thought to pay. No answer depends on these. *Work* is
// counted in visits to a tile.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/world/tile.hpp"

namespace waygrid::detail::thresholds {

/// A search that has done this much can afford to look round, and to follow a wall across the map.
inline std::int64_t long_search(const Tiling& tiling) {
  return (1024 + std::int64_t{tiling.rows()} + tiling.cols()) / 3;
}
/// A walk looks round again when its work has grown so many times, so that looking costs little.
constexpr std::int64_t kReviewSpacing = 2;

/// A goal that is near should not take longer to give up on because the map is large.
constexpr std::int64_t enclosure_due_at(std::int64_t distance) { return 32 + 4 * distance; }
/// In a maze the walls are as long as the search, so they are followed only thrice at this spacing.
constexpr std::int64_t kEnclosureSpacing = 4;

/// With more fires than this, a heuristic saves nothing: the fire would reach most of the map at
/// lower f-values than the runner's.
constexpr std::size_t kMostFiresWithHeuristic = 32;
/// A heuristic no longer aims the search once the f-value has grown by this share.
constexpr std::int64_t kDetourShare = 4;
/// The nearest tile is chosen among the last few, which are those beside the one just settled.
constexpr std::ptrdiff_t kNearestTileChoices = 8;

/// A front in so many tiles is thin. Each layer past the second adds a front of its own.
constexpr std::size_t kThinFront = 12;
constexpr std::size_t kThinFrontPerLayer = 4;
/// A layer that floods more tiles abreast than this has left its corridor.
constexpr std::ptrdiff_t kWidestCorridor = 24;
/// A change of heuristic costs a few buckets. So it waits for this many thin ones: at first, after
/// a change that paid, and at most while changes gain nothing.
constexpr std::size_t kFirstSwitchDelay = 48;
constexpr std::size_t kLeastSwitchDelay = 4;
constexpr std::size_t kMostSwitchDelay = 1024;
/// A drift is told from noise over four tiles.
constexpr std::int32_t kBucketsPerSample = 32;

/// A maze's front has a modest number of tiles, with fewer cells than this in ten of them.
constexpr std::size_t kMostMazePatches = 1024;
constexpr std::size_t kMazeCellsInTenPatches = 25;
/// A junction costs as much as so many cells of corridor do in tiles. A dilation takes several
/// corridors in one visit, so beside that, each one of the front adds to the cost.
constexpr std::int64_t kJunctionCost = 3;
constexpr std::int64_t kJunctionCostPerCorridor = 3;
/// In cells: what a walk may lose at first, and the most that it may carry over.
constexpr std::int64_t kFirstWalkCredit = 48;
constexpr std::int64_t kMostWalkCredit = 2048;
/// Walks that give up after less work than this are tried ever more rarely, up to the delay.
constexpr std::int64_t kLeastUsefulWalk = 128;
constexpr std::int64_t kMostWalkDelay = 8192;
/// So that a search which ends soon does not first follow a corridor across the whole map.
constexpr std::int64_t kLongestStretch = 4096;

/// The sweeps take several bytes a cell, so only a small map is left to them.
constexpr std::int32_t kLongestSideOfHalls = 2048;
/// They are quicker once one of so many tiles of the front has no wall.
constexpr std::size_t kPatchesPerOpenTile = 3;

/// A front fills its panes from this many tiles on. A bucket under a heuristic is only part of one.
constexpr std::size_t kFewestPatchesForPanes = 64;
constexpr std::size_t kFewestPatchesForABeam = 16;
/// The work of a visit to a pane, for each front that it spreads.
constexpr std::int64_t kPaneWork = 14;
/// Panes may lose half the work so far. Forced ones begin with none, and so are lent this.
constexpr std::int64_t kForcedPaneCredit = 1000;
/// A beam over a distance d takes as long as d * d / 100 of work, or so. It is tried once the tiles
/// have been half as slow again over their way so far, and have spent a tenth of that.
constexpr std::int64_t kAreaPerWorkOfSlowTiles = 64;
constexpr std::int64_t kAreaPerWorkBeforeABeam = 1024;
/// The moves that a beam allows for the luck of the first stretch and the last.
constexpr std::int64_t kLeewayToTheEdge = 24;
constexpr std::int64_t kLeewayToAGoal = 96;

/// No dilation beats tiles that settle so many cells in a visit.
constexpr std::int64_t kMostCellsPerWorkToDilate = 10;
/// The work of a dilation's round, and of its visit for each layer; how far it may fall behind the
/// tiles; and how long they then run, to show their own yield.
constexpr std::int64_t kDilationRoundWork = 1;
constexpr std::int64_t kDilationLayerWork = 2;
constexpr std::int64_t kMostDilationArrears = 512;
constexpr std::int64_t kLeastDilationDelay = 1024;
/// A map may change its nature, so the tiles get a turn when the work has grown by so many times.
constexpr std::int64_t kDilationSpacing = 3;

/// A shorter leg would spend most of its time setting out. It is a power of two.
constexpr std::int64_t kShortestLeg = 32;

/// A skater's front in at most so many tiles is quicker in those. It is cut back from strips only
/// when it is well under that, so that it does not change at every move.
constexpr std::size_t kMostThinTiles = 32;
constexpr std::size_t kFewStrips = 8;
/// So few are followed one by one, since a round would wait on its own list.
constexpr std::ptrdiff_t kFewSliders = 3;
/// Redundant runs take a few passes over the map, which cost a unit of work for so many tiles.
constexpr std::size_t kTilesPerWorkOfAPass = 4;

}  // namespace waygrid::detail::thresholds
