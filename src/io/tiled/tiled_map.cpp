// Maps from the Tiled editor, in XML (`.tmx`) or JSON (`.tmj`).
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "core/text/messages.hpp"
#include "core/text/words.hpp"
#include "core/world/terrain.hpp"
#include "io/formats.hpp"
#include "io/layers/canvas.hpp"
#include "io/tiled/objects.hpp"

namespace waygrid::detail {
namespace tiled {
namespace {

Projection projection_of(const Document& map) {
  const Element root = map.root();
  if (const std::string_view kind = kind_of(root); kind != "map") {
    throw map.fault(root,
                    fmt::format("this file holds a {}; expected a Tiled map", in_quotes(kind)));
  }
  const std::string_view kind = text_of(root, "orientation");
  if (kind.empty()) throw map.fault(root, "this is not a Tiled map: it has no orientation");
  if (kind != "orthogonal" && kind != "isometric") {
    throw map.fault(root, fmt::format("{} maps are not supported; expected orthogonal or isometric",
                                      in_quotes(kind)));
  }
  const Point size{map.real(root, "tilewidth"), map.real(root, "tileheight")};
  if (size.x < 1 || size.y < 1) {
    throw map.fault(root,
                    "the map has no tile size; expected a tilewidth and a tileheight of 1 or more");
  }
  // An isometric map measures objects in the tile's height along both of its axes.
  return kind == "orthogonal" ? Projection{size} : Projection{{size.y, size.y}, size.x / size.y};
}

std::optional<CellBox> fixed_area_of(const Document& map) {
  const Element root = map.root();
  if (root.attribute("infinite").as_bool()) return std::nullopt;
  const std::int64_t rows = map.whole(root, "height");
  return area_of_size(rows, map.whole(root, "width"), map.position_of(root));
}

CellBox moved_by(const CellBox& cells, const CellBox& steps) {
  return {{cells.first.row + steps.first.row, cells.first.col + steps.first.col},
          {cells.last.row + steps.last.row, cells.last.col + steps.last.col}};
}

/// A layer, with what it inherits from the groups around it.
struct Layer {
  Element element{};
  Point offset{};  ///< In the map's pixels.
  Rank rank = 0;   ///< What all in it have at least.
  std::vector<Chunk> chunks{};
};

/// What a tile does to the cells, counted from its own.
struct Stamp {
  StoredTile tile = 0;
  const Layer* layer = nullptr;
  Rank rank = 0;
  CellBox cells{};
};

/// An object that has an entry of the legend, or else a role by its class or name.
struct Placed {
  Element element;
  Shape shape;
  Rank rank;
  Role role;
};

class MapReader {
 public:
  MapReader(const Document& map, const ReadOptions& options) : map_(map), options_(options) {
    constexpr std::string_view kKind = "tile:";
    for (const LegendEntry& entry : legend_.entries()) {
      if (!entry.key.starts_with(kKind)) continue;
      if (const auto gid = parse_integer(entry.key.substr(kKind.size())))
        numbered_[*absent_.insert(*gid).first] = legend_.meet_quietly(entry.key);
    }
  }

  Case read() && {
    const bool asks_tilesets = legend_.has_key_from("class:") ||
                               legend_.has_key_from("property:") || legend_.rank_of(kShapeKey) != 0;
    tilesets_ = files_.read_all(map_, asks_tilesets);
    read_layers(map_.root(), {}, 0);
    const Rank empty = legend_.meet_quietly("empty");
    legend_.require_all_met();

    Canvas canvas(fixed_area_ ? *fixed_area_ : find_cropped_area(), map_.name());
    for (const Placed& placed : placed_)
      budget_.spend(footprint_of(placed).cost(canvas.area()), map_, placed.element);
    // Unless a tile may have a rank of its own, a layer with none need not be unpacked.
    if (!asks_tilesets && numbered_.empty() && empty == 0)
      std::erase_if(layers_, [](const Layer& layer) { return layer.rank == 0; });
    paint_tiles(canvas, empty != 0);
    for (const Placed& placed : placed_) {
      const auto paint = [&](Cell cell) { canvas.paint({cell, cell}, placed.rank); };
      if (placed.rank != 0) footprint_of(placed).for_each(canvas.area(), paint);
    }
    LevelBuilder builder = canvas.apply(legend_, empty, options_);
    for (const Placed& placed : placed_) {
      if (placed.role != Role::None) mark_floor(placed, canvas, builder);
    }
    doubt_absent_tiles();
    if (const Cell first = canvas.area().first; first != Cell{0, 0}) {
      send_note(options_,
                fmt::format("this infinite map is cropped; cell 0,0 is the editor's x {}, y {}",
                            first.col, first.row),
                {map_.name()});
    }
    return legend_.case_of(std::move(builder).finish(), kTiledFormat);
  }

 private:
  void read_layers(Element parent, const Layer& outer, int depth) {
    constexpr int kDeepestGroup = 64;
    if (depth > kDeepestGroup)
      throw past_limit("groups nest", kDeepestGroup, "levels", map_.position_of(parent));
    for (const Element element : parent.children()) {
      const std::string_view kind = kind_of(element);
      if (kind != "layer" && kind != "objectgroup" && kind != "group" && kind != "imagelayer")
        continue;
      const Point offset{map_.real(element, "offsetx"), map_.real(element, "offsety")};
      const Layer layer{
          element, outer.offset + projection_.from_screen(offset),
          std::max({outer.rank, legend_.meet(KeyKind::Layer, text_of(element, "name")),
                    traits_.read(element).rank()})};
      if (kind == "group") read_layers(element, layer, depth + 1);
      if (kind == "layer") add_tile_layer(layer);
      if (kind == "imagelayer" && layer.rank != 0)
        throw map_.fault(element,
                         describe(element) + " is an image layer; expected tiles or objects");
      for (const Element object : element.children("object")) read_object(object, layer);
    }
  }

  void add_tile_layer(Layer layer) {
    const Element element = layer.element;
    if (fixed_area_) {
      const std::int64_t rows = map_.whole(element, "height");
      const std::int64_t cols = map_.whole(element, "width");
      if (rows != fixed_area_->rows() || cols != fixed_area_->cols()) {
        throw map_.fault(element,
                         fmt::format("{} is {} x {}; expected the map's {} x {}", describe(element),
                                     rows, cols, fixed_area_->rows(), fixed_area_->cols()));
      }
    }
    layer.chunks = chunks_of(map_, element, !fixed_area_);
    layers_.push_back(std::move(layer));
  }

  void read_object(Element element, const Layer& layer) {
    Object object = objects_.read(element, tilesets_, projection_);
    Shape& shape = object.shape;
    shape.position = shape.position + layer.offset;
    const Rank own = std::max({object.traits.rank(), meet_tile(object.gid),
                               object.tile ? object.tile->description->shape_rank : Rank{0}});
    // A start stays a start in a layer of walls, unless the legend names the object itself.
    const Role role = own == 0 ? object.role : Role::None;
    const Rank rank = object.is_text || role != Role::None ? Rank{0} : std::max(own, layer.rank);
    const bool is_placed = rank != 0 || role != Role::None;
    if (!fixed_area_ && (is_placed || !object.is_text)) {
      if (shape.corners) budget_.spend(std::ssize(*shape.corners), map_, element);
      object_bounds_.include(Footprint(shape, projection_, false).extent());
    }
    if (is_placed) placed_.push_back({element, std::move(shape), rank, role});
  }

  Footprint footprint_of(const Placed& placed) const {
    const bool blocks =
        placed.rank != 0 && !is_standable(legend_.entry(placed.rank).meaning.terrain);
    return {placed.shape, projection_, blocks};
  }

  /// A start, a goal or a fire takes only the floor under its object, and leaves that as it is.
  void mark_floor(const Placed& placed, const Canvas& canvas, LevelBuilder& builder) const {
    std::vector<Cell>& cells = builder.cells_with(placed.role);
    const std::size_t before = cells.size();
    const Position position{map_.name()};
    std::optional<Cell> covered;
    footprint_of(placed).for_each(canvas.area(), [&](Cell cell) {
      covered = canvas.in_grid(cell);
      if (is_standable(builder.planes().at(*covered))) cells.push_back(*covered);
      builder.require_few_roles(position);
    });
    if (!covered)
      throw map_.fault(placed.element, describe(placed.element) + " is outside the map");
    // One that is all on walls stays, to be refused with the query unless the caller replaces it.
    if (cells.size() == before) cells.push_back(*covered);
  }

  Rank meet_tile(Gid gid) {
    const auto found = numbered_.find(gid);
    if (found == numbered_.end() || gid == 0) return 0;
    absent_.erase(gid);
    return found->second;
  }

  // One list of tiles may serve many maps, but if none is here they were most likely misnumbered.
  void doubt_absent_tiles() const {
    for (const std::int64_t gid : absent_) {
      const LegendEntry& entry = legend_.entry(numbered_.at(gid));
      const std::string cause = in_quotes(entry.key) + " is nowhere on the map";
      if (absent_.size() < numbered_.size()) {
        send_note(options_, cause, entry.position);
      } else {
        doubt_unmatched(entry, cause + "; a global ID is the editor's plus the tileset's firstgid",
                        options_);
      }
    }
  }

  // Compression lets a small file hold any number of tiles, so they are counted before any is read.
  void require_few_tiles() const {
    constexpr std::int64_t kMostTiles = 1 << 29;
    std::int64_t tiles = 0;
    for (const Layer& layer : layers_) {
      for (const Chunk& chunk : layer.chunks) tiles += chunk.cells.count();
      if (tiles <= kMostTiles) continue;
      throw past_limit("the layers that must be unpacked add up", kMostTiles, "tiles",
                       map_.position_of(layer.element));
    }
  }

  CellBox find_cropped_area() const {
    require_few_tiles();
    const Point cell = projection_.cell_size;
    CellBox bounds = object_bounds_;
    for (const Layer& layer : layers_) {
      const Cell step = cells_of_box(layer.offset, cell, cell).first;
      read_tiles(map_, layer.element, layer.chunks, [&](const CellBox& run, StoredTile /*tile*/) {
        bounds.include(moved_by(run, {step, step}));
      });
    }
    if (bounds.empty()) throw map_.fault(map_.root(), "this infinite map has no tiles or objects");
    return bounds;
  }

  /// A tile with no rank matters only if it is asked which cells each `occupies`.
  void paint_tiles(Canvas& canvas, bool occupies) {
    constexpr std::size_t kStampsKept = 8191;
    constexpr std::int64_t kLookUpCost = 2;
    require_few_tiles();
    std::vector<Stamp> stamps(kStampsKept);
    for (const Layer& layer : layers_) {
      read_tiles(map_, layer.element, layer.chunks, [&](const CellBox& run, StoredTile tile) {
        Stamp& stamp = stamps[tile % kStampsKept];
        if (stamp.tile != tile || stamp.layer != &layer) {
          stamp = stamp_of(tile, layer, occupies);
          budget_.spend(kLookUpCost, map_, layer.element);
        }
        if (stamp.rank == 0 && !occupies) return;
        const CellBox inside = moved_by(run, stamp.cells).within(canvas.area());
        budget_.spend(inside.count() - run.cols(), map_, layer.element);
        canvas.paint(inside, stamp.rank, occupies);
      });
    }
  }

  // A tile stands on the bottom left corner of its cell. On an isometric map what reaches past the
  // cell is only height.
  Stamp stamp_of(StoredTile tile, const Layer& layer, bool occupies) {
    const Point cell = projection_.cell_size;
    const std::optional<TileInSet> found = find_tile(tilesets_, tile & kLargestGid);
    Rank rank = std::max(layer.rank, meet_tile(tile & kLargestGid));
    if (found)
      rank = std::max({rank, found->description->traits.rank(), found->description->shape_rank});
    Point size = cell;
    Point offset = layer.offset;
    if (found && projection_.diamond_ratio == 0) {
      const std::optional<Error>& fault = found->set->fault;
      if (fault && found->description->size.x <= 0 && (rank != 0 || occupies) &&
          !options_.standalone) {
        throw Error(
            fault->message() + ". The legend matches its tiles, which may be larger than a cell",
            fault->position(), fault->kind(), {{"go on without it", {{"standalone", ""}}}});
      }
      if (!found->set->fits_grid && found->size().x > 0 && found->size().y > 0)
        size = found->size();
      offset = offset + found->offset_at(size);
      if ((tile & kTransposed) != 0) std::swap(size.x, size.y);
    }
    // However small a tile is, it counts as the whole of its cell.
    size = {std::max(size.x, cell.x), std::max(size.y, cell.y)};
    return {tile, &layer, rank, cells_of_box(offset + Point{0, cell.y - size.y}, size, cell)};
  }

  const Document& map_;
  const ReadOptions& options_;
  LayerLegend legend_{options_, map_.name()};
  Projection projection_ = projection_of(map_);
  std::optional<CellBox> fixed_area_ = fixed_area_of(map_);  // Empty for an infinite map.
  TraitReader traits_{map_, legend_};
  TilesetReader files_{legend_, traits_};
  Tilesets tilesets_;
  ObjectReader objects_{map_, traits_, files_};
  AreaBudget budget_;
  std::map<std::int64_t, Rank> numbered_;  // The entries that name a tile by its global ID.
  std::set<std::int64_t> absent_;          // Those that have not been met.
  std::vector<Layer> layers_;              // Of tiles.
  std::vector<Placed> placed_;
  CellBox object_bounds_;
};

}  // namespace
}  // namespace tiled

Case read_tiled_map(Input& input, const ReadOptions& options) {
  return tiled::MapReader(Document(input), options).read();
}

}  // namespace waygrid::detail
