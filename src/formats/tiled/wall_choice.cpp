#include "formats/tiled/wall_choice.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "formats/cases.hpp"
#include "text/messages.hpp"

namespace waygrid::detail::tiled {
namespace {

template <class Names>
std::string listed(const Names& names) {
  constexpr std::size_t kMostListed = 20;
  std::vector<std::string> shown;
  for (const std::string& name : names) {
    shown.push_back(shown.size() < kMostListed ? in_quotes(name) : "...");
    if (shown.size() > kMostListed) break;
  }
  return shown.empty() ? "none" : fmt::format("{}", fmt::join(shown, ", "));
}

bool is_among(std::string_view name, const std::vector<std::string>& names) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

}  // namespace

WallChoice::WallChoice(const ReadOptions& options, Tilesets& tilesets) : options_(options) {
  for (const std::int64_t gid : options.wall_tiles) tile_was_seen_[gid] = false;
  if (options.wall_classes.empty()) return;
  for (const auto& [gid, name] : tilesets.classes()) {
    if (takes_class(name)) tile_was_seen_.emplace(gid, false);
  }
}

bool WallChoice::takes_layer(Element layer) {
  const std::string_view name = layer.attribute("name").value();
  layers_.emplace(name);
  return takes_class(class_of(layer)) || is_among(name, options_.wall_layers);
}

bool WallChoice::takes_class(std::string_view name) {
  if (name.empty()) return false;
  classes_.emplace(name);
  return is_among(name, options_.wall_classes);
}

bool WallChoice::takes_tile(Gid gid) {
  const auto wall = tile_was_seen_.find(gid);
  if (wall == tile_was_seen_.end()) return false;
  wall->second = true;
  return true;
}

void WallChoice::review(const std::string& file) const {
  const auto require_known = [&](std::string_view kind, const std::vector<std::string>& chosen,
                                 const Names& known) {
    for (const std::string& name : chosen) {
      if (known.contains(name)) continue;
      throw Error(
          fmt::format("there is no {} {}; the map has {}", kind, in_quotes(name), listed(known)),
          {file});
    }
  };
  require_known("layer", options_.wall_layers, layers_);
  require_known("class", options_.wall_classes, classes_);

  const auto note = [&](const std::string& message) {
    if (options_.on_note) options_.on_note(Error("note: " + message, {file}).what());
  };
  for (const std::int64_t gid : options_.wall_tiles) {
    if (!tile_was_seen_.at(gid)) note(fmt::format("tile {} is nowhere on the map", gid));
  }
  if (!chooses_walls(options_)) {
    note(
        fmt::format("nothing is a wall until --wall-layer, --wall-class or --wall-tile says so; "
                    "the layers are {}",
                    listed(layers_)));
  }
}

}  // namespace waygrid::detail::tiled
