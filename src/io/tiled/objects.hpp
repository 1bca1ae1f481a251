// A map's objects, with what they inherit from their templates and their tiles.
#pragma once

#include <map>
#include <optional>
#include <string_view>

#include "io/tiled/tilesets.hpp"

namespace waygrid::detail::tiled {

struct Object {
  Shape shape{};
  Traits traits{};
  std::optional<TileInSet> tile{};
  Role role = Role::None;  ///< With no legend: by its class or, if it has none, its name.
  Gid gid = 0;  ///< Among the map's tilesets; 0 if it shows no tile, or shows its template's.
  bool is_text = false;
};

class ObjectReader {
 public:
  ObjectReader(const Document& map, TraitReader& traits, TilesetReader& files)
      : map_(map), traits_(traits), files_(files) {}

  Object read(Element element, const Tilesets& tilesets, const Projection& projection);

 private:
  /// What an element says, over what its template says.
  Object overlay(Object object, const Document& file, Element element, const Tilesets& tilesets);
  const Object& template_of(Element element);

  const Document& map_;
  TraitReader& traits_;
  TilesetReader& files_;
  std::map<std::string_view, const Object*> templates_by_link_;
  std::map<std::filesystem::path, Object> templates_;
};

}  // namespace waygrid::detail::tiled
