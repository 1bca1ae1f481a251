#include "projector.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/field_name.hpp"
#include "render/compose.hpp"
#include "render/raster.hpp"
#include "waygrid/error.hpp"

namespace waygrid::detail::web {
namespace {

using namespace drawing;

/// The largest block at which the map fits. A fine map overfills its room, and the page shrinks it.
int block_to_fit(const Timeline& timeline, int width, int height, int largest) {
  const auto fits = [&](int block) {
    const int margins = 2 * margin_for(block);
    return timeline.cols() * block + margins <= width &&
           timeline.rows() * block + margins <= height;
  };
  int block = largest;
  while (block > 0 && !fits(block)) --block;
  return block < kSmallestIcon ? block + 1 : block;
}

Json heat_scale_json(const HeatLayer& heat) {
  if (!heat.range()) return nullptr;
  Json colours;
  for (std::size_t step = 0; step < HeatLayer::kSteps; ++step) {
    colours.push_back(fmt::format("#{:06x}", HeatLayer::ink_of_step(step).light));
  }
  return {{"least", heat.range()->least}, {"most", heat.range()->most}, {"colours", colours}};
}

}  // namespace

void Projector::forget_level() {
  timeline_.reset();
  heat_.reset();
}

Json Projector::prepare_heat(const Level& level, const std::string& overlay) {
  if (overlay != overlay_) heat_.reset();
  overlay_ = overlay;
  if (overlay.empty()) return nullptr;
  const FieldKind kind = find_field_kind(overlay);
  try {
    if (!heat_) heat_.emplace(field(level.grid, level.query, kind), kind, timeline_->scale());
    return {{"meaning", meaning_of(kind, level)}, {"scale", heat_scale_json(*heat_)}};
  } catch (const Error& error) {
    return {{"meaning", error.message()}, {"scale", nullptr}};
  }
}

Json Projector::draw(const Level& level, const std::optional<Attempt>& attempt, const Json& view) {
  const int width = view.at("width");
  const int height = view.at("height");
  const std::int32_t scale = scale_to_fit(level.grid, 2 * height, 2 * width);
  if (!timeline_ || timeline_->scale() != scale) {
    if (scale != heat_scale_) heat_.reset();
    heat_scale_ = scale;
    timeline_.emplace(level, attempt, scale);
  }
  const Json overlay = prepare_heat(level, view.at("overlay"));
  const std::int64_t frame =
      std::min(view.value("frame", timeline_->last_frame()), timeline_->last_frame());
  const int block = block_to_fit(*timeline_, width, height, view.at("largestCell"));
  const MapScene map = compose_map(*timeline_, {{frame}, block, heat_ ? &*heat_ : nullptr});

  Json picture = develop(map.scene, view);
  picture["margin"] = margin_for(block);
  picture["cell"] = static_cast<double>(block) / scale;
  picture["caption"] = timeline_->caption(frame);
  picture["overlay"] = overlay;
  for (const Icon icon : map.legend) picture["icons"].push_back(name_of(icon));
  return picture;
}

Json Projector::draw_icons(const Json& view) {
  const int size = view.at("size");
  Scene scene{kIconCount * size, size};
  Json names;
  for (int number = 0; number < kIconCount; ++number) {
    const auto icon = static_cast<Icon>(number);
    draw_sample(Pen(scene), icon, {(number + 0.5) * size, 0.5 * size}, 0.96 * size);
    names.push_back(name_of(icon));
  }
  Json picture = develop(scene, view);
  picture["icons"] = names;
  return picture;
}

Json Projector::develop(const Scene& scene, const Json& view) {
  const Raster raster = paint(scene, 0, view.at("dark") ? Theme::Dark : Theme::Light);
  pixels_.resize(4 * raster.pixels.size());
  auto channel = pixels_.begin();
  for (const Rgb pixel : raster.pixels) {
    for (const Rgb value : {pixel >> 16, pixel >> 8, pixel, Rgb{0xFF}}) {
      *channel++ = static_cast<std::uint8_t>(value);
    }
  }
  return {{"width", raster.width}, {"height", raster.height}, {"icons", Json::array()}};
}

}  // namespace waygrid::detail::web
