// The direction from which each state was entered, in two bits, from which the route is read back.
// A note replaces what was there, and only noted states are ever read, so nothing is cleared.
#pragma once

#include <cstdint>
#include <vector>

#include "search/tiles/arrows.hpp"
#include "search/tiles/finish.hpp"
#include "search/tiles/walk/ledger.hpp"
#include "waygrid/route.hpp"
#include "world/planes.hpp"

namespace waygrid::detail {

class WalkTrail {
 public:
  /// Writes to one layer, or to none if it is empty.
  class Pen {
   public:
    Pen() = default;
    Pen(WalkTrail& trail, Layer layer)
        : trail_(&trail), plane_(trail.dense_plane(layer)), layer_(layer) {}

    explicit operator bool() const { return trail_ != nullptr; }
    Arrows& arrows(TileId tile) const {
      return plane_ != nullptr ? plane_[tile] : trail_->sparse_arrows(tile, layer_);
    }

   private:
    WalkTrail* trail_ = nullptr;
    Arrows* plane_ = nullptr;
    Layer layer_ = 0;
  };

  /// With no limit on breaks a cell is entered only once, so all layers share one plane.
  void begin(const Tiling& tiling, std::int64_t breaks);
  Route read_back(const Planes& planes, const Finish& finish, bool step_off);

 private:
  struct Node {
    Arrows arrows;
    TileId tile;
    std::uint32_t layer;
    std::size_t older;  ///< The tile's previous node.
  };

  Arrows* dense_plane(Layer layer) {
    if (!is_limited_) return dense_.data();
    return layer < dense_layers_ ? &dense_[static_cast<std::size_t>(layer) * tile_count_] : nullptr;
  }
  [[gnu::noinline]] Arrows& sparse_arrows(TileId tile, Layer layer);

  ZeroedArray<Arrows> dense_;
  std::size_t tile_count_ = 0;
  Layer dense_layers_ = 0;  // The higher ones have arrows only in the tiles that they enter.
  ZeroedArray<std::size_t> newest_;
  std::vector<Node> nodes_;
  bool is_limited_ = true;
};

}  // namespace waygrid::detail
