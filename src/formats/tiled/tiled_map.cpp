#include "formats/tiled/tiled_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "formats/tiled/objects.hpp"
#include "formats/tiled/wall_choice.hpp"
#include "text/messages.hpp"
#include "text/words.hpp"
#include "world/planes.hpp"

namespace waygrid::detail {
namespace tiled {
namespace {

// A map of objects alone has no data to justify its size, so the size has a limit of its own, as
// do the work of finding the objects' cells and the cells that they add to the query.
constexpr std::int64_t kMostCells = std::int64_t{1} << 26;
constexpr std::int64_t kMostObjectCost = std::int64_t{1} << 27;
constexpr std::int64_t kMostMarkedCells = std::int64_t{1} << 22;

Grid empty_grid(const Document& map) {
  const Element root = map.root();
  if (const std::string_view kind = root.name(); kind != "map") {
    throw map.fault(root,
                    fmt::format("this file holds a {}; expected a Tiled map", in_quotes(kind)));
  }
  if (const std::string_view kind = root.attribute("orientation").value(); kind != "orthogonal") {
    throw map.fault(root, kind.empty()
                              ? "this is not a Tiled map: it has no orientation"
                              : fmt::format("{} maps are not supported; expected an orthogonal one",
                                            in_quotes(kind)));
  }
  if (root.attribute("infinite").as_bool()) {
    throw map.fault(root, "infinite maps are not supported; in Map Properties, turn Infinite off");
  }
  const std::int64_t rows = map.whole(root, "height");
  const std::int64_t cols = map.whole(root, "width");
  require_size_within_limits(rows, cols, map.position_of(root));
  if (rows * cols > kMostCells) {
    throw map.fault(root, fmt::format("a map of {} x {} is past the limit of {} cells for Tiled",
                                      rows, cols, kMostCells));
  }
  return {rows, cols};
}

Point cell_size_of(const Document& map) {
  const Point size{map.real(map.root(), "tilewidth"), map.real(map.root(), "tileheight")};
  if (size.x >= 1 && size.y >= 1) return size;
  throw map.fault(map.root(),
                  "the map has no tile size; expected a tilewidth and a tileheight of 1 or more");
}

class MapReader {
 public:
  MapReader(const Document& map, const ReadOptions& options)
      : map_(map),
        level_{empty_grid(map)},
        cell_size_(cell_size_of(map)),
        tilesets_(map),
        objects_(map, tilesets_),
        walls_(options, tilesets_) {}

  Level read(const std::string& file) && {
    read_layers(map_.root(), {});
    walls_.review(file);
    // Walls go first, since a start, a goal or a fire takes only the floor under its object.
    for (const Placed& placed : placed_) {
      if (placed.cells == nullptr) build_wall(placed);
    }
    for (const Placed& placed : placed_) {
      if (placed.cells != nullptr) mark_floor(placed);
    }
    sort_cells(query());
    return std::move(level_);
  }

 private:
  /// What a layer inherits from the groups around it.
  struct Context {
    Point offset{};
    bool is_wall = false;
    int depth = 0;
  };

  struct Placed {
    Element element;
    Shape shape;
    std::vector<Cell>* cells;  // The starts, the goals or the fires; null for a wall.
  };

  Query& query() { return level_.query; }

  void read_layers(Element parent, const Context& outer) {
    if (outer.depth > kDeepestGroup) {
      throw map_.fault(parent, fmt::format("groups nest past the limit of {}", kDeepestGroup));
    }
    for (const Element layer : parent.children()) {
      const std::string_view kind = layer.name();
      if (kind != "layer" && kind != "objectgroup" && kind != "group" && kind != "imagelayer") {
        continue;
      }
      const bool chosen = walls_.takes_layer(layer);
      const Context context{{outer.offset.x + map_.real(layer, "offsetx"),
                             outer.offset.y + map_.real(layer, "offsety")},
                            chosen || outer.is_wall,
                            outer.depth + 1};
      if (kind == "group") read_layers(layer, context);
      if (kind == "layer") read_tile_layer(layer, context);
      if (kind == "imagelayer" && context.is_wall) {
        throw map_.fault(layer,
                         fmt::format("{} is an image layer; expected tiles or objects for walls",
                                     describe(layer)));
      }
      for (const Element object : layer.children("object")) read_object(object, context);
    }
  }

  void read_tile_layer(Element layer, const Context& context) {
    Grid& grid = level_.grid;
    const std::int64_t rows = map_.whole(layer, "height");
    const std::int64_t cols = map_.whole(layer, "width");
    if (rows != grid.rows() || cols != grid.cols()) {
      throw map_.fault(layer, fmt::format("{} is {} x {}; expected the map's {} x {}",
                                          describe(layer), rows, cols, grid.rows(), grid.cols()));
    }
    const auto in_cells = [](double cells) {
      return static_cast<std::int32_t>(
          std::clamp<double>(std::floor(cells + 0.5), -Grid::kMaxSide, Grid::kMaxSide));
    };
    const Cell shift{in_cells(context.offset.y / cell_size_.y),
                     in_cells(context.offset.x / cell_size_.x)};
    Cell next;
    read_tiles(map_, layer, rows * cols, [&](Gid gid) {
      const Cell cell{next.row + shift.row, next.col + shift.col};
      if (++next.col == cols) next = {next.row + 1, 0};
      const bool is_wall = gid != 0 && (walls_.takes_tile(gid) || context.is_wall);
      if (is_wall && grid.contains(cell)) grid.set(cell, Terrain::Wall);
    });
  }

  void read_object(Element element, const Context& context) {
    Object object = objects_.read(element);
    const bool by_class = walls_.takes_class(object.object_class());
    const bool by_tile = object.gid != 0 && walls_.takes_tile(object.gid);
    std::vector<Cell>* cells = cells_called(object.object_class());
    if (cells == nullptr) cells = cells_called(object.name);
    if (by_class || by_tile) {
      cells = nullptr;
    } else if (cells == nullptr && !context.is_wall) {
      return;
    }

    if (!object.unsupported_shape.empty()) {
      throw map_.fault(
          element, fmt::format("{} is a {}; expected a point, rectangle, ellipse, polygon or tile",
                               describe(element), object.unsupported_shape));
    }
    object.shape.position.x += context.offset.x;
    object.shape.position.y += context.offset.y;
    object_cost_ += Footprint(object.shape, cell_size_, level_.grid).cost();
    if (object_cost_ > kMostObjectCost) {
      throw map_.fault(element, fmt::format("the objects' areas add up past the limit of {} cells",
                                            kMostObjectCost));
    }
    placed_.push_back({element, std::move(object.shape), cells});
  }

  std::vector<Cell>* cells_called(std::string_view label) {
    const std::string word = lower_case(trim(label));
    if (word == "start") return &query().starts;
    if (word == "goal" || word == "exit") return &query().goals;
    return word == "fire" ? &query().fires : nullptr;
  }

  void build_wall(const Placed& placed) {
    Footprint(placed.shape, cell_size_, level_.grid).for_each([this](Cell cell) {
      level_.grid.set(cell, Terrain::Wall);
    });
  }

  void mark_floor(const Placed& placed) {
    const std::size_t before = placed.cells->size();
    std::optional<Cell> covered;
    Footprint(placed.shape, cell_size_, level_.grid).for_each([&](Cell cell) {
      covered = cell;
      if (++marked_cells_ > kMostMarkedCells) {
        throw map_.fault(
            placed.element,
            fmt::format("the starts, goals and fires add up past the limit of {} cells",
                        kMostMarkedCells));
      }
      if (level_.grid.at(cell) == Terrain::Floor) placed.cells->push_back(cell);
    });
    if (!covered) {
      throw map_.fault(placed.element, describe(placed.element) + " is outside the map");
    }
    // One that is all on walls stays, to be refused with the query unless the caller replaces it.
    if (placed.cells->size() == before) placed.cells->push_back(*covered);
  }

  const Document& map_;
  Level level_;
  Point cell_size_;
  Tilesets tilesets_;
  ObjectReader objects_;
  WallChoice walls_;
  std::vector<Placed> placed_;
  std::int64_t object_cost_ = 0;
  std::int64_t marked_cells_ = 0;
};

}  // namespace
}  // namespace tiled

Case read_tiled_map(Input& input, const ReadOptions& options) {
  const tiled::Document map(input);
  return {tiled::MapReader(map, options).read(input.name()),
          std::string(kTiledFormat),
          nullptr,
          {input.name()}};
}

}  // namespace waygrid::detail
