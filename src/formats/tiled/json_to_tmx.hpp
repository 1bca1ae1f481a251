// Tiled's JSON says what its XML says, so it is read into the same tree.
#pragma once

#include <cstddef>
#include <optional>
#include <pugixml.hpp>
#include <string>

namespace waygrid::detail::tiled {

/// The attribute that holds the offset of the `{` that an element was made from. No attribute in
/// XML can have this name.
constexpr const char* kJsonOffset = "json offset";

struct JsonFault {
  std::string message;
  std::size_t offset;
};

/// Fills the empty `tree` with the TMX elements that `json` stands for.
std::optional<JsonFault> json_to_tmx(const std::string& json, pugi::xml_document& tree);

}  // namespace waygrid::detail::tiled
