#include "render/compose.hpp"

#include <fmt/format.h>

namespace waygrid::detail::drawing {
namespace {

/// Adds lines below a scene, which grows to hold them.
struct Footer {
  Canvas& canvas;
  Pen pen = canvas.pen();
  int size = std::clamp(canvas.scene.width / 56, 13, 20);
  int line_height = 2 * size - 2;
  double left = margin_for(canvas.block);
  double right = canvas.scene.width - left;

  double middle() const { return canvas.scene.height + 0.5 * size; }
  void end_line() const { canvas.scene.height += line_height; }
  void write(double x, const std::string& words) const {
    pen.text(inks::kFaintText, {x, middle()}, size, words);
  }

  /// One for each shot, wrapped. It is the timeline's unless one is given.
  void add_captions(const std::string& given) const {
    const auto width = static_cast<std::size_t>((right - left) / text_width(1, 1.2 * size));
    int most_height = 0;
    for (const std::int64_t frame : canvas.frames) {
      std::string text = given.empty() ? canvas.timeline.caption(frame) : given;
      for (int down = 0; !text.empty(); down += line_height) {
        const std::size_t end =
            text.size() > width ? std::min(text.rfind(' ', width), width) : text.size();
        canvas.pen(canvas.shots(frame, frame + 1))
            .text(inks::kText, {left, middle() + down}, 1.2 * size, text.substr(0, end));
        text.erase(0, text[end] == ' ' ? end + 1 : end);
        most_height = std::max(most_height, down + line_height);
      }
    }
    canvas.scene.height += most_height;
  }

  /// A row of colours, with words for each end.
  void add_scale(const std::string& least, const std::string& most, std::uint32_t steps,
                 Ink (*ink_of_step)(std::uint32_t)) const {
    const int step_width = std::max(size / 3, 10 * size / static_cast<int>(steps));
    const int top = static_cast<int>(middle()) - size / 2;
    write(left, least);
    int x = static_cast<int>(left + text_width(least.size() + 1, size));
    for (std::uint32_t step = 0; step < steps; ++step, x += step_width) {
      pen.boxes(ink_of_step(step), {{x, top, x + step_width, top + size}});
    }
    write(x + text_width(1, size), most);
    end_line();
  }

  /// The colour of each direction, for a flow field that is too fine for its arrows.
  void add_directions(const std::set<int>& digits) const {
    const int sample = 3 * size / 2;
    const int top = static_cast<int>(middle()) - sample / 2;
    int x = static_cast<int>(left);
    for (const int digit : digits) {
      pen.boxes(HeatLayer::ink_of_category(digit), {{x, top, x + sample, top + sample}});
      draw_flow_arrow(pen, digit, {x + 0.5 * sample, top + 0.5 * sample}, sample);
      x += sample + size / 2;
    }
    end_line();
  }

  void add_legend() const {
    const double sample = 1.25 * size;
    double x = left;
    for (const Icon icon : canvas.legend) {
      const Look& look = look_of(icon);
      const std::string name = look.label.in(canvas.timeline.level.query);
      const double width = 1.3 * sample + text_width(name.size(), size);
      if (x + width > right) {
        x = left;
        end_line();
      }
      const Point centre{x + sample / 2, middle()};
      if (look.is_ground)
        pen.icon(looks::ground("", {}, {}, {look.ink, 0, looks::kSample}), centre, sample);
      pen.icon(look, centre, sample, {.tint = ink_of_letter('a', icon == Icon::Portal)});
      write(x + 1.3 * sample, name);
      x += width + size;
    }
    end_line();
  }
};

}  // namespace

Canvas compose_map(const Timeline& timeline, const Composition& composition, int least_width) {
  const int margin = margin_for(composition.block);
  const int width = timeline.cols * composition.block;
  const int height = timeline.rows * composition.block;
  const Scene paper{std::max(least_width, width + 2 * margin), height + 2 * margin,
                    composition.frames.size()};
  const int left = (paper.width - width) / 2;
  Canvas canvas{composition, timeline, {left, margin, left + width, margin + height}, paper};
  draw_ground(canvas);
  draw_action(canvas);
  return canvas;
}

Scene compose_picture(const Timeline& timeline, const Composition& composition,
                      const std::string& caption) {
  constexpr int kLeastWidth = 440;
  Canvas canvas = compose_map(timeline, composition, kLeastWidth);
  const Footer footer{canvas};
  footer.add_captions(caption);
  const HeatLayer* const heat = composition.heat;
  if (heat != nullptr && !heat->has_categories && heat->least <= heat->most) {
    footer.add_scale(short_number(heat->least), short_number(heat->most), HeatLayer::kSteps,
                     HeatLayer::ink_of_step);
  }
  if (heat != nullptr && !heat->directions.empty()) footer.add_directions(heat->directions);
  if (canvas.legend.erase(Icon::Costly) != 0) {
    footer.add_scale("cost 1", std::to_string(canvas.most_cost), kCostSteps, cost_ink);
  }
  footer.add_legend();
  if (timeline.scale > 1) {
    const Grid& grid = timeline.level.grid;
    footer.write(footer.left, fmt::format("{} x {} cells, scaled down {} to 1", grid.rows(),
                                          grid.cols(), timeline.scale));
    footer.end_line();
  }
  canvas.scene.height += footer.size;
  return std::move(canvas.scene);
}

}  // namespace waygrid::detail::drawing
