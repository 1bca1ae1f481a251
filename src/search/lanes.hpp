#pragma once

#include <array>
#include <cstddef>
#include <cstring>
#include <utility>

#include "world/tile.hpp"

namespace waygrid {

/// As many tiles as fill a vector register of `Width` bytes, with the operators of one `Tile`.
template <std::size_t Width>
struct Lanes {
  static constexpr std::size_t kCount = Width / sizeof(Tile);
  using Vector [[gnu::vector_size(Width)]] = Tile;

  Vector tiles;

  /// Lane `n` is `fetch(n)`.
  template <class Fetch>
  static Lanes gather(Fetch fetch) {
    return [&]<std::size_t... Lane>(std::index_sequence<Lane...>) {
      const std::array<Tile, kCount> each{fetch(Lane)...};
      return Lanes{Vector{each[Lane]...}};
    }
    (std::make_index_sequence<kCount>{});
  }

  Tile operator[](std::size_t lane) const {
    Tile tile = 0;
    std::memcpy(&tile, reinterpret_cast<const char*>(&tiles) + lane * sizeof(Tile), sizeof(Tile));
    return tile;
  }

  friend Lanes operator~(const Lanes& set) { return {~set.tiles}; }
  friend Lanes operator&(const Lanes& left, const Lanes& right) {
    return {left.tiles & right.tiles};
  }
  friend Lanes operator|(const Lanes& left, const Lanes& right) {
    return {left.tiles | right.tiles};
  }
  friend Lanes operator^(const Lanes& left, const Lanes& right) {
    return {left.tiles ^ right.tiles};
  }
  friend Lanes operator+(const Lanes& left, const Lanes& right) {
    return {left.tiles + right.tiles};
  }
  friend Lanes operator&(const Lanes& set, Tile mask) { return {set.tiles & mask}; }
  friend Lanes operator<<(const Lanes& set, int bits) { return {set.tiles << bits}; }
  friend Lanes operator>>(const Lanes& set, int bits) { return {set.tiles >> bits}; }
};

}  // namespace waygrid
