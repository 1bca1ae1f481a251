// A search's records, one for each tile. They are all zero when a search begins, yet are never
// cleared in full: only the tiles that the last search touched are wiped.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/world/compiler.hpp"
#include "core/world/tile.hpp"
#include "core/world/zeroed_array.hpp"

namespace waygrid::detail {

class TileStore {
 public:
  /// Wipes all that the last search allocated, and makes it free for reuse.
  void begin(const Tiling& tiling);

  /// So many zeroed `Record`s, which consist of `Tile`s, for each tile. They last until the next
  /// `begin`.
  template <class Record>
  Record* allocate(std::size_t per_tile = 1) {
    return reinterpret_cast<Record*>(allocate_words(per_tile * sizeof(Record) / sizeof(Tile)));
  }

  /// Wipes and frees the last few that were allocated.
  void take_back(std::size_t count);

  /// Tiles are tracked in groups, which makes the branch in `touch` a rare one.
  static constexpr TileId kGroup = 8;

  /// What is known of a group. It is not a plain byte, whose stores the compiler must assume to
  /// change anything.
  enum class Mark : std::uint8_t { Untouched, Touched, HasGoals, HasNoGoals };

  /// Must be called for each tile whose records are left other than zero.
  void touch(TileId tile) {
    if (mark(tile) == Mark::Untouched) [[unlikely]] {
      mark(tile) = Mark::Touched;
      groups_[group_count_++] = tile / kGroup;
      if (group_count_ == kGroupsOfALongSearch) prepare_new_buffers();
    }
  }

  /// Only a touched group's may be changed.
  Mark& mark(TileId tile) { return marks_[tile / kGroup]; }

 private:
  // From here on a search is likely to touch most pages of a small map's records.
  static constexpr TileId kGroupsOfALongSearch = 16;

  struct Buffer {
    ZeroedArray<Tile> words;
    std::size_t words_per_tile = 0;
    std::size_t prepared_size = 0;
  };

  WAYGRID_NOINLINE Tile* allocate_words(std::size_t words_per_tile);
  WAYGRID_COLD WAYGRID_NOINLINE void prepare_new_buffers();

  std::vector<Buffer> buffers_;
  std::size_t buffers_in_use_ = 0;
  std::size_t tile_count_ = 0;
  ZeroedArray<Mark> marks_;
  ZeroedArray<TileId> groups_;
  TileId group_count_ = 0;
};

}  // namespace waygrid::detail
