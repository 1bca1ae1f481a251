#pragma once

#include <cstddef>
#include <limits>
#include <utility>
#include <vector>

#include "core/search/tiles/patches.hpp"
#include "core/search/tiles/walk/visited.hpp"

namespace waygrid::detail {

/// The patches settled at one f-value, layer by layer.
class Bucket {
 public:
  static constexpr Layer kNoLayer = std::numeric_limits<Layer>::max() / 2;

  void clear() {
    patches_.clear();
    lowest_ = kNoLayer;
    highest_ = -kNoLayer;
  }

  PatchList& patches() { return patches_; }
  Patches all() const { return patches_.all(); }
  std::size_t size() const { return patches_.size(); }
  bool empty() const { return patches_.empty(); }
  Layer lowest() const { return lowest_; }
  Layer highest() const { return highest_; }

  Patches of(Layer layer) const {
    if (layer < lowest_ || layer > highest_) return {};
    const auto index = static_cast<std::size_t>(layer - lowest_);
    return {patches_.data() + starts_[index], patches_.data() + starts_[index + 1]};
  }

  /// Assigns the patches from `first` on, at least one, to `layer`. Layers must come in rising
  /// order.
  void end_layer(Layer layer, std::size_t first) {
    if (first == 0) {
      lowest_ = layer;
      highest_ = layer - 1;
    }
    const auto index = static_cast<std::size_t>(layer - lowest_);
    if (index + 2 > starts_.size()) grow(index + 2);
    for (auto each = static_cast<std::size_t>(highest_ + 1 - lowest_); each <= index; ++each) {
      starts_[each] = first;
    }
    starts_[index + 1] = patches_.size();
    highest_ = layer;
  }

  /// Drops each patch unless `is_needed(layer, patch)`, and gives back the memory.
  template <class IsNeeded>
  void keep_if(IsNeeded is_needed) {
    const Patch* const old = patches_.data();
    patches_.clear();
    for (std::size_t index = 0, each = 0; std::cmp_less_equal(index, highest_ - lowest_); ++index) {
      for (; each != starts_[index + 1]; ++each) {
        if (is_needed(lowest_ + static_cast<Layer>(index), old[each])) patches_.push() = old[each];
      }
      starts_[index + 1] = patches_.size();
    }
    patches_.shrink_to_fit();
  }

 private:
  WAYGRID_NOINLINE void grow(std::size_t size) { starts_.resize(2 * size); }

  PatchList patches_;
  std::vector<std::size_t> starts_;
  Layer lowest_ = kNoLayer;
  Layer highest_ = -kNoLayer;
};

}  // namespace waygrid::detail
