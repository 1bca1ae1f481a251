// Tiled's JSON says what its XML says, so it is read into the same tree.
#pragma once

#include <cstddef>
#include <optional>
#include <pugixml.hpp>
#include <string>
#include <string_view>

namespace waygrid::tiled {

struct JsonFault {
  std::string message;
  std::ptrdiff_t offset = -1;  ///< In bytes; negative if it is not known.
};

/// Fills the empty `tree` with the TMX elements that `json` stands for.
std::optional<JsonFault> json_to_tmx(std::string_view json, pugi::xml_document& tree);

}  // namespace waygrid::tiled
