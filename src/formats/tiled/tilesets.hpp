// What tilesets say of their tiles.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "formats/tiled/layer_data.hpp"
#include "formats/tiled/shape.hpp"

namespace waygrid::detail::tiled {

struct Tileset {
  std::map<std::int64_t, std::string> classes;  ///< By the tile's number within the set.
  Point tile_size;
  Point anchor;  ///< For its tiles as objects; see `Shape`.
};

/// The tilesets of a map or a template. One in a file of its own is read only when it is asked
/// about, so a map whose walls are a layer needs no other file.
class Tilesets {
 public:
  explicit Tilesets(const Document& owner);

  struct Tile {
    const Tileset& set;
    std::string_view tile_class;
  };
  /// Throws `Error`, at `user`, if no tileset has the tile.
  Tile find(Gid gid, Element user);

  /// Each tile that has a class.
  std::map<Gid, std::string_view> classes();

 private:
  struct Entry {
    Element element;
    std::optional<Tileset> contents{};
  };

  const Tileset& contents_of(Entry& entry);

  const Document& owner_;
  std::map<std::int64_t, Entry> by_first_gid_;
};

}  // namespace waygrid::detail::tiled
