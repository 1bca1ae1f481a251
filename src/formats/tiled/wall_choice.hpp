// What the user has said is a wall, and whether the map has such things at all.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "formats/tiled/tilesets.hpp"
#include "waygrid/read.hpp"

namespace waygrid::detail::tiled {

class WallChoice {
 public:
  WallChoice(const ReadOptions& options, Tilesets& tilesets);

  bool takes_layer(Element layer);
  bool takes_class(std::string_view name);
  bool takes_tile(Gid gid);

  /// Once the whole map has been put to it: throws `Error` for a layer or a class that never came
  /// up, and notes a choice that can have made no wall.
  void review(const std::string& file) const;

 private:
  using Names = std::set<std::string, std::less<>>;

  const ReadOptions& options_;
  std::map<std::int64_t, bool> tile_was_seen_;  // For each tile that is a wall.
  Names layers_;
  Names classes_;
};

}  // namespace waygrid::detail::tiled
