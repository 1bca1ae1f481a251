#include "io/tiled/objects.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>
#include <vector>

#include "core/text/messages.hpp"
#include "core/text/words.hpp"

namespace waygrid::detail::tiled {
namespace {

/// XML has one element with all the points, and JSON one for each.
std::vector<Point> read_corners(const Document& file, Element object, const char* outline) {
  std::vector<Point> corners;
  if (is_json(object)) {
    for (const Element point : object.children(outline))
      corners.push_back({file.real(point, "x"), file.real(point, "y")});
    return corners;
  }
  const std::string_view text = text_of(object.child(outline), "points");
  // An editor leaves a polyline with no points behind when its drawing is given up.
  if (text.empty() && std::string_view(outline) == "polyline") return {Point{}};
  const std::vector<std::string_view> words = split_words(text);
  for (std::size_t at = 0; at < words.size() || corners.empty(); at += 2) {
    const bool paired = at + 1 < words.size();
    const std::optional<double> x = paired ? parse_real(words[at]) : std::nullopt;
    const std::optional<double> y = paired ? parse_real(words[at + 1]) : std::nullopt;
    if (!x || !y) {
      throw file.fault(object, fmt::format("the points of {} are {}; expected pairs of X,Y",
                                           describe(object), in_quotes(text)));
    }
    corners.push_back({*x, *y});
  }
  return corners;
}

void overlay_shape(Shape& shape, const Document& file, Element element) {
  using Kind = Shape::Kind;
  constexpr std::array<std::pair<const char*, Kind>, 4> kKinds{{{"ellipse", Kind::Ellipse},
                                                                {"capsule", Kind::Capsule},
                                                                {"polygon", Kind::Polygon},
                                                                {"polyline", Kind::Polyline}}};
  shape.position = {file.real(element, "x"), file.real(element, "y")};
  shape.size = {file.real(element, "width", shape.size.x),
                file.real(element, "height", shape.size.y)};
  shape.degrees = file.real(element, "rotation", shape.degrees);
  if (!element.child("point").empty() || element.attribute("point").as_bool()) shape.size = {};
  for (const auto& [name, kind] : kKinds) {
    const bool has_corners = kind == Kind::Polygon || kind == Kind::Polyline;
    if (element.child(name).empty() && (has_corners || !element.attribute(name).as_bool()))
      continue;
    shape.kind = kind;
    shape.corners.reset();
    if (has_corners)
      shape.corners = std::make_shared<const std::vector<Point>>(read_corners(file, element, name));
  }
}

void place_tile(const TileInSet& tile, const Projection& projection, Shape& shape) {
  if (shape.size.x == 0) shape.size.x = tile.size().x;
  if (shape.size.y == 0) shape.size.y = tile.size().y;
  if (projection.diamond_ratio == 0) {
    shape.anchor = tile.set->anchor.value_or(Point{0, 1});
    const Point offset = tile.offset_at(shape.size);
    if (shape.size.x >= 1) shape.anchor.x -= offset.x / shape.size.x;
    if (shape.size.y >= 1) shape.anchor.y -= offset.y / shape.size.y;
    return;
  }
  // On an isometric map a tile stands upright, on the cell whose lowest corner is at its foot.
  const Point anchor = tile.set->anchor.value_or(Point{0.5, 1});
  const Point to_foot{(0.5 - anchor.x) * shape.size.x, (1 - anchor.y) * shape.size.y};
  shape = {.position = shape.position + projection.from_screen(to_foot),
           .size = projection.cell_size,
           .anchor = {1, 1}};
}

}  // namespace

Object ObjectReader::read(Element element, const Tilesets& tilesets, const Projection& projection) {
  const bool inherits = !element.attribute("template").empty();
  Object object = overlay(inherits ? template_of(element) : Object{}, map_, element, tilesets);
  if (object.tile) {
    object.traits.inherit(object.tile->description->traits);
    place_tile(*object.tile, projection, object.shape);
  }
  if (object.traits.its_class) object.role = object.traits.its_class->role;
  return object;
}

Object ObjectReader::overlay(Object object, const Document& file, Element element,
                             const Tilesets& tilesets) {
  const Traits base = std::exchange(object.traits, traits_.read(element));
  object.traits.inherit(base);
  if (const auto name = element.attribute("name")) object.role = role_called(name.value());
  object.is_text |= !element.child("text").empty();
  if (!element.attribute("gid").empty()) {
    object.gid = static_cast<Gid>(file.whole(element, "gid")) & kLargestGid;
    object.tile = find_tile(tilesets, object.gid);
    if (!object.tile) {
      throw file.fault(element, fmt::format("{} shows tile {}, which is in no tileset",
                                            describe(element), object.gid));
    }
    if (object.tile->set->is_missing) throw Error(*object.tile->set->fault);
  }
  overlay_shape(object.shape, file, element);
  return object;
}

const Object& ObjectReader::template_of(Element element) {
  const Object*& known = templates_by_link_[text_of(element, "template")];
  if (known != nullptr) return *known;
  const auto [found, is_new] =
      templates_.try_emplace(map_.find_link(element, "template", "template"));
  Object& object = found->second;
  if (is_new) {
    const auto file = files_.open(map_, element, "template", "template");
    object = overlay({}, *file, file->root().child("object"), files_.read_all(*file, false));
    object.gid = 0;
  }
  known = &object;
  return object;
}

}  // namespace waygrid::detail::tiled
