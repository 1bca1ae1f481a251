// What tilesets say of their tiles.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>

#include "io/layers/shape.hpp"
#include "io/tiled/layer_data.hpp"
#include "io/tiled/traits.hpp"

namespace waygrid::detail::tiled {

/// The key for a tile that has a collision shape.
constexpr std::string_view kShapeKey = "shape";

struct TileDescription {
  Traits traits{};
  Rank shape_rank = 0;
  Point size{};  ///< Its own, in a collection of images.
};

struct Tileset {
  std::map<std::int64_t, TileDescription> tiles{};  ///< By the tile's number within the set.
  Point tile_size{};
  Point offset{};                 ///< By which its tiles are drawn aside.
  std::optional<Point> anchor{};  ///< For its tiles as objects; see `Shape`.
  bool fits_grid = false;         ///< In a layer, its tiles are scaled to one cell.
  bool keeps_aspect = false;      ///< Scaling is the same both ways.
  std::optional<Error> fault{};   ///< Why the size of some of its tiles is not known.
  bool is_missing = false;        ///< Nothing else is known either.
};

struct TileInSet {
  const Tileset* set;
  const TileDescription* description;

  Point size() const { return description->size.x > 0 ? description->size : set->tile_size; }
  /// The set's offset, which is scaled with a tile that is drawn at this size.
  Point offset_at(Point drawn_size) const;
};

/// The tilesets of a map or a template, by their first global IDs.
using Tilesets = std::map<std::int64_t, const Tileset*>;

/// Nothing if the number is below every tileset's.
std::optional<TileInSet> find_tile(const Tilesets& tilesets, Gid gid);

/// Reads the tilesets of a map and of its templates, and no file twice.
class TilesetReader {
 public:
  TilesetReader(LayerLegend& legend, TraitReader& traits) : legend_(legend), traits_(traits) {}

  /// One that cannot be read throws `Error` if they `are_needed`, and otherwise `is_missing`.
  Tilesets read_all(const Document& owner, bool are_needed);

  /// Opens the tileset or template that an attribute names, up to a limit on their size in all.
  /// `kind` is what its root must be.
  std::unique_ptr<Document> open(const Document& owner, Element element, const char* attribute,
                                 std::string_view kind);

 private:
  const Tileset* read_linked(const Document& owner, Element element);
  const Tileset* read(const Document& file, Element element);

  LayerLegend& legend_;
  TraitReader& traits_;
  std::deque<Tileset> all_;
  std::map<std::filesystem::path, const Tileset*> by_path_;
  std::size_t bytes_ = 0;
};

}  // namespace waygrid::detail::tiled
