#include "formats/tiled/tilesets.hpp"

#include <fmt/format.h>

#include <iterator>

namespace waygrid::detail::tiled {
namespace {

Point anchor_of(std::string_view alignment) {
  if (alignment.empty() || alignment == "unspecified") alignment = "bottomleft";
  const auto between = [](bool at_start, bool at_end) { return at_start ? 0 : at_end ? 1 : 0.5; };
  return {between(alignment.ends_with("left"), alignment.ends_with("right")),
          between(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

Tileset read_tileset(const Document& file, Element element) {
  Tileset set{{},
              {file.real(element, "tilewidth"), file.real(element, "tileheight")},
              anchor_of(element.attribute("objectalignment").value())};
  for (const Element tile : element.children("tile")) {
    if (!class_of(tile).empty()) set.classes.emplace(file.whole(tile, "id"), class_of(tile));
  }
  return set;
}

}  // namespace

Tilesets::Tilesets(const Document& owner) : owner_(owner) {
  for (const Element element : owner.root().children("tileset")) {
    const std::int64_t first = owner.whole(element, "firstgid");
    if (first < 1 || first > kLargestGid) {
      throw owner.fault(element,
                        fmt::format("a firstgid is {}; expected 1 to {}", first, kLargestGid));
    }
    by_first_gid_.emplace(first, Entry{element});
  }
}

Tilesets::Tile Tilesets::find(Gid gid, Element user) {
  const auto after = by_first_gid_.upper_bound(gid);
  if (after == by_first_gid_.begin()) {
    throw owner_.fault(
        user, fmt::format("{} shows tile {}, which is in no tileset", describe(user), gid));
  }
  auto& [first, entry] = *std::prev(after);
  const Tileset& set = contents_of(entry);
  const auto named = set.classes.find(gid - first);
  return {set, named == set.classes.end() ? std::string_view() : named->second};
}

std::map<Gid, std::string_view> Tilesets::classes() {
  std::map<Gid, std::string_view> all;
  for (auto& [first, entry] : by_first_gid_) {
    // From its first number on, a later set takes over.
    all.erase(all.lower_bound(static_cast<Gid>(first)), all.end());
    for (const auto& [id, name] : contents_of(entry).classes) {
      if (id >= 0 && id <= kLargestGid) all.emplace(static_cast<Gid>(first + id), name);
    }
  }
  return all;
}

const Tileset& Tilesets::contents_of(Entry& entry) {
  if (entry.contents) return *entry.contents;
  if (entry.element.attribute("source").empty()) {
    return entry.contents.emplace(read_tileset(owner_, entry.element));
  }
  const Document file = owner_.follow(entry.element, "source", "tileset");
  return entry.contents.emplace(read_tileset(file, file.root()));
}

}  // namespace waygrid::detail::tiled
