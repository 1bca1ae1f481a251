// Small Tiled maps, written out in a test.
#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <waygrid/waygrid.hpp>

namespace waygrid::detail::test {

/// A map of 4 x 5 cells, each of 10 x 10 pixels.
inline std::string tmx(std::string_view inside) {
  return fmt::format(
      R"(<map orientation="orthogonal" width="5" height="4" tilewidth="10" tileheight="10">{}</map>)",
      inside);
}

inline std::string tile_layer(std::string_view attributes, std::string_view data) {
  return fmt::format(R"(<layer name="L" width="5" height="4"><data {}>{}</data></layer>)",
                     attributes, data);
}

inline std::string walls_of(std::string_view objects, std::string_view tilesets = {}) {
  const std::string map =
      tmx(fmt::format(R"({}<objectgroup name="W">{}</objectgroup>)", tilesets, objects));
  return to_text(parse_level(map, {.wall_layers = {"W"}}));
}

}  // namespace waygrid::detail::test
