#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/text/utf8.hpp"
#include "render/encoders.hpp"

namespace waygrid::detail::drawing {
namespace {

double tenths(double number) { return std::round(number * 10) / 10; }

std::string svg_path(const Figure& figure) {
  std::string path;
  for (const Box box : figure.boxes) {
    path += fmt::format("M{} {}h{}v{}H{}z", box.left, box.top, box.right - box.left,
                        box.bottom - box.top, box.left);
  }
  for (const Point point : figure.points) {
    const char step = path.empty() ? 'M' : ' ';
    path += fmt::format("{}{} {}", step, tenths(point.x), tenths(point.y));
  }
  return path;
}

/// The colour is a plain attribute, which every editor reads. A style overrides it where it can.
std::string svg_paint(std::string_view property, Ink ink, Theme theme) {
  const std::string plain = fmt::format(R"({}="#{:06x}")", property, ink.on(theme));
  return theme == Theme::Either ? fmt::format(R"({} style="{}:{}")", plain, property, css_of(ink))
                                : plain;
}

std::string svg_element(const Figure& figure, Theme theme) {
  const std::string fill = svg_paint("fill", figure.ink, theme);
  if (!figure.boxes.empty())
    return fmt::format(R"(<path {} shape-rendering="crispEdges" d="{}"/>)", fill, svg_path(figure));
  if (figure.size == 0) return fmt::format(R"(<path {} d="{}z"/>)", fill, svg_path(figure));
  const auto [x, y] = figure.points.front();
  if (!figure.text.empty()) {
    return fmt::format(R"(<text {} x="{}" y="{}" font-size="{}">{}</text>)", fill, tenths(x),
                       tenths(y + 0.35 * figure.size), tenths(figure.size),
                       escape_markup(figure.text));
  }
  if (figure.points.size() == 1) {
    return fmt::format(R"(<circle {} cx="{}" cy="{}" r="{}"/>)", fill, tenths(x), tenths(y),
                       tenths(figure.size / 2));
  }
  return fmt::format(R"(<path {} stroke-width="{}" d="{}"/>)",
                     svg_paint("stroke", figure.ink, theme), tenths(figure.size), svg_path(figure));
}

std::string svg_group(Shots shots, std::size_t count) {
  if (shots.first == 0 && shots.end >= count) return "<g>\n";
  return fmt::format("<g data-first=\"{}\" data-last=\"{}\"{}>\n", shots.first,
                     std::min(shots.end, count) - 1, shots.end < count ? R"( display="none")" : "");
}

}  // namespace

std::string escape_markup(std::string_view bytes) {
  std::string safe;
  for (std::string_view text = bytes; !text.empty();) {
    const std::string_view character = first_character(text);
    const auto lead = static_cast<unsigned char>(character.front());
    if (!is_text(character) || lead < ' ' || character == "\uFFFE" || character == "\uFFFF") {
      safe += "\uFFFD";
    } else if (character.find_first_of("<>&\"'") != std::string_view::npos) {
      safe += fmt::format("&#{};", lead);
    } else {
      safe += character;
    }
    text.remove_prefix(character.size());
  }
  return safe;
}

std::string css_of(Ink ink) {
  return fmt::format("light-dark(#{:06x},#{:06x})", ink.light, ink.dark);
}

std::string encode_svg(const Scene& scene, const PictureOptions& options) {
  std::string group = "<g>\n";
  std::string body =
      fmt::format("{}<rect {} width=\"{}\" height=\"{}\"/>\n", group,
                  svg_paint("fill", inks::kPaper, options.theme), scene.width, scene.height);
  for (const Figure& figure : scene.figures) {
    if (std::string own = svg_group(figure.shots, scene.shot_count); own != group) {
      group = std::move(own);
      body += "</g>\n" + group;
    }
    body += svg_element(figure, options.theme) + '\n';
  }
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
      R"(role="img" fill="none" stroke-linecap="round" stroke-linejoin="round" )"
      R"(font-family="ui-monospace, Menlo, Consolas, DejaVu Sans Mono, monospace">)"
      "\n<title>{2}</title>\n{3}</g>\n</svg>\n",
      scene.width, scene.height, escape_markup(options.title), body);
}

}  // namespace waygrid::detail::drawing
