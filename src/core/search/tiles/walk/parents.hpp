// The parent of each state of a walk, as the direction of the move from it, in two bits. Only
// states that this search wrote are ever read, so the planes are never cleared.
#pragma once

#include <cstdint>

#include "core/search/shared/state_table.hpp"
#include "core/search/tiles/trace.hpp"
#include "core/search/tiles/walk/visited.hpp"
#include "core/world/planes.hpp"
#include "waygrid/route.hpp"

namespace waygrid::detail {

class WalkParents {
 public:
  /// Those of one layer.
  class Writer {
   public:
    Writer() = default;
    Writer(WalkParents& parents, Layer layer)
        : sparse_(&parents.sparse_),
          first_(static_cast<std::uint64_t>(layer) * parents.layer_stride_),
          plane_(parents.is_dense_ ? parents.dense_.data() + first_ : nullptr) {}

    ParentDirections& directions(TileId tile) const {
      return plane_ != nullptr ? plane_[tile] : (*sparse_)[first_ + tile];
    }

   private:
    HashedTable<ParentDirections>* sparse_ = nullptr;
    std::uint64_t first_ = 0;
    ParentDirections* plane_ = nullptr;
  };

  /// Whether every layer can have a plane. If not, the parents are kept in a hash table.
  static bool has_planes_for(const Tiling& tiling, std::int64_t breaks);

  /// With no limit on breaks a cell is entered only once, so all layers share one plane.
  void begin(const Tiling& tiling, std::int64_t breaks);
  Route trace_route(const Planes& planes, const Finish& finish, bool step_off);

 private:
  bool is_dense_ = true;
  std::size_t layer_stride_ = 0;
  ZeroedArray<ParentDirections> dense_;
  HashedTable<ParentDirections> sparse_;
};

}  // namespace waygrid::detail
