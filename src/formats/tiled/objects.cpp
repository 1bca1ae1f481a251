#include "formats/tiled/objects.hpp"

#include <fmt/format.h>

#include <utility>
#include <vector>

#include "text/messages.hpp"
#include "text/words.hpp"

namespace waygrid::detail::tiled {
namespace {

std::vector<Point> read_corners(const Document& file, Element object) {
  const std::string_view text = object.child("polygon").attribute("points").value();
  const std::vector<std::string_view> words = split_words(text);
  std::vector<Point> corners;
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

/// Lays what the element says over what it inherits.
Object overlay(Object object, const Document& file, Element element, Tilesets& tilesets) {
  object.name = element.attribute("name").as_string(object.name.c_str());
  if (!class_of(element).empty()) object.own_class = class_of(element);

  Shape& shape = object.shape;
  if (!element.attribute("gid").empty()) {
    object.gid = static_cast<Gid>(file.whole(element, "gid")) & kLargestGid;
    const Tilesets::Tile tile = tilesets.find(object.gid, element);
    object.tile_class = tile.tile_class;
    shape.anchor = tile.set.anchor;
    if (shape.size.x == 0) shape.size = tile.set.tile_size;
  }
  shape.position = {file.real(element, "x"), file.real(element, "y")};
  shape.size = {file.real(element, "width", shape.size.x),
                file.real(element, "height", shape.size.y)};
  shape.degrees = file.real(element, "rotation", shape.degrees);

  if (!element.child("point").empty()) shape.size = {};
  if (!element.child("ellipse").empty()) shape.kind = Shape::Kind::Ellipse;
  if (!element.child("polygon").empty()) {
    shape.kind = Shape::Kind::Polygon;
    shape.corners = read_corners(file, element);
  }
  for (const char* other : {"polyline", "capsule"}) {
    if (!element.child(other).empty()) object.unsupported_shape = other;
  }
  return object;
}

}  // namespace

Object ObjectReader::read(Element element) {
  const bool inherits = !element.attribute("template").empty();
  return overlay(inherits ? template_of(element) : Object{}, map_, element, tilesets_);
}

const Object& ObjectReader::template_of(Element element) {
  const std::string link = element.attribute("template").value();
  if (const auto known = templates_.find(link); known != templates_.end()) return known->second;
  const Document file = map_.follow(element, "template", "template");
  Tilesets its_tilesets(file);
  Object object = overlay({}, file, file.root().child("object"), its_tilesets);
  object.gid = 0;
  return templates_.emplace(link, std::move(object)).first->second;
}

}  // namespace waygrid::detail::tiled
