// The files that `show` and `field` write.
#pragma once

#include <filesystem>

#include "render/ink.hpp"
#include "render/timeline.hpp"
#include "waygrid/field.hpp"

namespace waygrid::detail {

struct PictureOptions {
  std::string title{};                           ///< Any bytes; they stay text.
  drawing::Theme theme = drawing::Theme::Light;  ///< A light page follows its reader.
  std::string caption{};                         ///< In place of the timeline's.
};

/// Throws `Error` unless the name ends in `.svg`, `.png`, `.gif` or `.html`.
void require_picture_name(const std::filesystem::path& file);

/// Writes the attempt on the level in the format that the name asks for.
void write_picture(const std::filesystem::path& file, const Level& level,
                   const std::optional<Attempt>& attempt, const PictureOptions& options = {});

/// Writes a PNG of the level coloured by `values`, its field of that kind, with a scale.
void write_heat_map(const std::filesystem::path& file, const Level& level, const Field& values,
                    FieldKind kind);

}  // namespace waygrid::detail
