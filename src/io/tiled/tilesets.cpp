#include "io/tiled/tilesets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "core/text/messages.hpp"
#include "core/text/words.hpp"
#include "io/layers/linked_file.hpp"
#include "io/stream/json_tokens.hpp"

namespace waygrid::detail::tiled {
namespace {

std::optional<Point> anchor_of(std::string_view alignment) {
  if (alignment.empty() || alignment == "unspecified") return std::nullopt;
  const auto between = [](bool at_start, bool at_end) { return at_start ? 0 : at_end ? 1 : 0.5; };
  return Point{between(alignment.ends_with("left"), alignment.ends_with("right")),
               between(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

/// A tile may show only a part of its image.
Point own_size_of(const Document& file, Element tile) {
  const Element image = tile.child("image");
  return {file.real(tile, "width", file.real(image, "width", file.real(tile, "imagewidth"))),
          file.real(tile, "height", file.real(image, "height", file.real(tile, "imageheight")))};
}

}  // namespace

Point TileInSet::offset_at(Point drawn_size) const {
  const Point own = size();
  if (own.x < 1 || own.y < 1) return set->offset;
  Point scale{drawn_size.x / own.x, drawn_size.y / own.y};
  if (set->keeps_aspect) scale.x = scale.y = std::min(scale.x, scale.y);
  return {set->offset.x * scale.x, set->offset.y * scale.y};
}

std::optional<TileInSet> find_tile(const Tilesets& tilesets, Gid gid) {
  static const TileDescription undescribed;
  const auto after = tilesets.upper_bound(gid);
  if (after == tilesets.begin()) return std::nullopt;
  const auto [first, set] = *std::prev(after);
  const auto described = set->tiles.find(gid - first);
  return TileInSet{set, described == set->tiles.end() ? &undescribed : &described->second};
}

Tilesets TilesetReader::read_all(const Document& owner, bool are_needed) {
  constexpr int kMostMissing = 1024;  // Each costs a search for its file, and an exception.
  Tilesets tilesets;
  int missing = 0;
  for (const Element element : owner.root().children("tileset")) {
    const std::int64_t first = owner.whole(element, "firstgid");
    if (first < 1 || first > kLargestGid) {
      throw owner.fault(element,
                        fmt::format("a firstgid is {}; expected 1 to {}", first, kLargestGid));
    }
    try {
      const bool is_linked = !element.attribute("source").empty();
      tilesets.emplace(first, is_linked ? read_linked(owner, element) : read(owner, element));
    } catch (const Error& error) {
      if (are_needed || ++missing > kMostMissing) throw;
      tilesets.emplace(first, &all_.emplace_back(Tileset{.fault = error, .is_missing = true}));
    }
  }
  return tilesets;
}

std::unique_ptr<Document> TilesetReader::open(const Document& owner, Element element,
                                              const char* attribute, std::string_view kind) {
  const std::string_view link = text_of(element, attribute);
  Input input = open_linked_file(owner.folder(), link);
  bytes_ += input.size().value_or(0);
  if (bytes_ > kLargestDocument) {
    throw past_limit("the tilesets and templates add up", kLargestDocument, "bytes",
                     owner.position_of(element));
  }
  auto file = std::make_unique<Document>(input);
  if (kind_of(file->root()) == kind) return file;
  throw owner.fault(element, fmt::format("{} is not a Tiled {}", in_quotes(link), kind));
}

const Tileset* TilesetReader::read_linked(const Document& owner, Element element) {
  const Tileset*& known = by_path_[owner.find_link(element, "source", "tileset")];
  if (known != nullptr) return known;
  const auto file = open(owner, element, "source", "tileset");
  return known = read(*file, file->root());
}

const Tileset* TilesetReader::read(const Document& file, Element element) {
  const Element offset = element.child("tileoffset");
  Tileset set{.tile_size = {file.real(element, "tilewidth"), file.real(element, "tileheight")},
              .offset = {file.real(offset, "x"), file.real(offset, "y")},
              .anchor = anchor_of(text_of(element, "objectalignment")),
              .fits_grid = text_of(element, "tilerendersize") == "grid",
              .keeps_aspect = text_of(element, "fillmode") == "preserve-aspect-fit"};
  const auto describe_tile = [&](Element tile, TileDescription& description) {
    description.traits.inherit(traits_.read(tile));
    description.size = own_size_of(file, tile);
    const bool has_image = !tile.child("image").empty() || !tile.attribute("image").empty();
    if (has_image && description.size.x <= 0 && !set.fault) {
      set.fault = file.fault(
          tile, "this tileset leaves out an image's size, which saving it in Tiled adds");
    }
    if (!tile.child("objectgroup").child("object").empty())
      description.shape_rank = legend_.meet(KeyKind::Bare, kShapeKey);
  };
  for (const Element tile : element.children("tile"))
    describe_tile(tile, set.tiles[file.whole(tile, "id")]);

  // Before Tiled 1.2, JSON had the tiles and their properties apart, keyed by their IDs.
  const auto keyed = [&set](Element tile) -> TileDescription& {
    return set.tiles[parse_integer(tile.name()).value_or(-1)];
  };
  for (const Element tile : element.child("tiles")) describe_tile(tile, keyed(tile));
  for (const Element members : element.child("tileproperties"))
    keyed(members).traits.inherit(traits_.read_members(members));
  return &all_.emplace_back(std::move(set));
}

}  // namespace waygrid::detail::tiled
