// A legend for an editor's map, where many things may lie on one cell.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>

#include "io/cases.hpp"
#include "io/legend/doubt.hpp"

namespace waygrid::detail {

/// An entry's place in the legend, from 1. The highest on a cell wins, and 0 is none.
using Rank = std::uint16_t;

/// What stands before the colon of a key, if anything.
enum class KeyKind : std::uint8_t { Layer, Class, Property, Bare };

/// Learns which keys the map has as it is asked about them.
class LayerLegend {
 public:
  LayerLegend(const ReadOptions& options, const std::string& file);

  const Legend& entries() const { return entries_; }
  const LegendEntry& entry(Rank rank) const { return entries_[rank - 1U]; }

  /// The last entry with this key.
  Rank rank_of(std::string_view key) const;
  bool has_key_from(std::string_view start) const;

  /// The rank of `kind:name`, which the map has. Layers must be met from the bottom up.
  Rank meet(KeyKind kind, std::string_view name);
  /// The same for a key that is not worth listing in a message.
  Rank meet_quietly(std::string_view key);

  /// Throws `Error`, which lists the map's keys, for an entry with another, or if there is none.
  void require_all_met() const;
  /// The level with the keys that were met.
  Case case_of(Level level, std::string_view format) const;

 private:
  Keys keys_met() const;

  std::string file_;
  Legend entries_;
  std::map<std::string, Rank, std::less<>> ranks_;
  std::set<Rank> met_;
  std::array<std::set<std::string>, 4> names_;  // By their kind.
  Keys layer_keys_;
};

}  // namespace waygrid::detail
