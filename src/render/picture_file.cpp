#include "render/picture_file.hpp"

#include <fmt/format.h>

#include "core/text/messages.hpp"
#include "core/text/words.hpp"
#include "io/stream/output_file.hpp"
#include "render/compose.hpp"
#include "render/encoders.hpp"
#include "waygrid/error.hpp"

namespace waygrid::detail {
namespace {

using namespace drawing;

struct PictureFormat {
  std::string_view extension;
  Sizing sizing;
  std::int64_t most_frames;
  std::string (*encode)(const Scene&, const PictureOptions&);
};

constexpr std::array<PictureFormat, 4> kPictureFormats{{
    {".svg", {300, 900, 40}, 1, encode_svg},
    {".png", kPngSizing, 1, encode_png},
    {".gif", {1024, 760, 36}, 120, encode_gif},
    {".html", {300, 900, 48}, 400, encode_html},
}};

const PictureFormat& picture_format_of(const std::filesystem::path& file) {
  for (const PictureFormat& format : kPictureFormats) {
    if (format.extension == lower_case(file.extension().string())) return format;
  }
  throw Error(fmt::format("found {}; expected a name that ends in .svg, .png, .gif or .html",
                          in_quotes(file.string())));
}

}  // namespace

void require_picture_name(const std::filesystem::path& file) { picture_format_of(file); }

void write_picture(const std::filesystem::path& file, const Level& level,
                   const std::optional<Attempt>& attempt, const PictureOptions& options) {
  const PictureFormat& format = picture_format_of(file);
  const Timeline timeline(level, attempt, format.sizing.scale_for(level.grid));
  const Composition composition{timeline.sample_frames(format.most_frames),
                                format.sizing.block_for(timeline)};
  write_file(file, format.encode(compose_picture(timeline, composition, options.caption), options));
}

void write_heat_map(const std::filesystem::path& file, const Level& level, const Field& values,
                    FieldKind kind) {
  const Timeline timeline(level, std::nullopt, kPngSizing.scale_for(level.grid));
  const HeatLayer heat(values, kind, timeline.scale);
  const Composition composition{{0}, kPngSizing.block_for(timeline), &heat};
  write_file(file, encode_png(compose_picture(timeline, composition, meaning_of(kind, level)), {}));
}

}  // namespace waygrid::detail
