#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "formats/json.hpp"
#include "render/heat_layer.hpp"
#include "render/scene.hpp"
#include "render/timeline.hpp"

namespace waygrid::detail::web {

/// Draws frames for the page's canvas, and keeps what the next frame can use again.
class Projector {
 public:
  /// Call these when what is to be drawn has changed.
  void forget_attempt() { timeline_.reset(); }
  void forget_level();

  /// Each of these fills `pixels` and describes them.
  Json draw(const Level& level, const std::optional<Attempt>& attempt, const Json& view);
  /// Every icon, in a row of squares.
  Json draw_icons(const Json& view);

  /// Red, green, blue and alpha.
  const std::vector<std::uint8_t>& pixels() const { return pixels_; }

 private:
  /// Keys that describe the overlay, or say why there is none.
  Json prepare_heat(const Level& level, const std::string& overlay);
  Json develop(const drawing::Scene& scene, const Json& view);

  std::optional<Timeline> timeline_;
  std::optional<drawing::HeatLayer> heat_;
  std::string overlay_;
  std::int32_t heat_scale_ = 1;
  std::vector<std::uint8_t> pixels_;
};

}  // namespace waygrid::detail::web
