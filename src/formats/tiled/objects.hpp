// A map's objects, with what they inherit from their templates and their tiles.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "formats/tiled/shape.hpp"
#include "formats/tiled/tilesets.hpp"

namespace waygrid::detail::tiled {

struct Object {
  std::string name{};
  std::string own_class{};
  std::string tile_class{};
  Gid gid = 0;  ///< Among the map's tilesets; 0 if it shows no tile, or shows its template's.
  Shape shape{};
  std::string_view unsupported_shape{};  ///< Such as `polyline`; then `shape` means nothing.

  const std::string& object_class() const { return own_class.empty() ? tile_class : own_class; }
};

class ObjectReader {
 public:
  ObjectReader(const Document& map, Tilesets& tilesets) : map_(map), tilesets_(tilesets) {}

  Object read(Element element);

 private:
  const Object& template_of(Element element);

  const Document& map_;
  Tilesets& tilesets_;
  std::map<std::string, Object> templates_;
};

}  // namespace waygrid::detail::tiled
