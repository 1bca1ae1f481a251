#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "waygrid/level.hpp"

namespace waygrid {

struct ReadOptions {
  /// The judge problem whose input this is, such as `boj-5427`. The three founding problems and
  /// every other format are recognised without it.
  std::string problem{};

  /// What counts as a wall in a Tiled map: all that is in a layer or group of one of these names,
  /// each tile, object or layer of one of these classes, and each tile with one of these global
  /// IDs. They are short forms of entries that come before those of `legend`.
  std::vector<std::string> wall_layers{};
  std::vector<std::string> wall_classes{};
  std::vector<std::int64_t> wall_tiles{};

  /// Hears of what was passed over, such as a heading above a size line.
  std::function<void(const std::string&)> on_note{};

  /// What the file's symbols, numbers, colours or layers mean, as `KEY=MEANING`: `1=wall`,
  /// `#ff0000=start`, `class:water=pit`. Of the entries that match a cell, the last wins.
  std::vector<std::string> legend{};

  /// Which level of an LDtk project to read. A project with one level needs no name.
  std::string level{};

  /// A pixel of a PNG is `dark` if its brightness, from 0 to 255, is under this. Without one it
  /// is 128, and a picture that is largely grey is refused.
  std::optional<int> threshold{};

  /// A matrix or a grey PNG of the map's size. Each number is that cell's cost, and 0, `inf` and
  /// `nan` turn floor into wall.
  std::filesystem::path costs{};

  /// Empty rows and columns around a text map are no part of it.
  bool trim = false;

  /// Reads a Tiled map without the tilesets that are missing. Their tiles count as one cell each.
  bool standalone = false;
};

/// Reads a file that holds one map, in any format. Throws `Error`, with the fault's position.
Level read_level(const std::filesystem::path& file, const ReadOptions& options = {});

/// The same, for a file's contents.
Level parse_level(std::string_view contents, const ReadOptions& options = {});

/// The level in Waygrid's plain text. It reads back as the same level, but with its goals and
/// fires in row order, and each of them and of its starts once.
std::string to_text(const Level& level);

}  // namespace waygrid
