#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <set>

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

/// The element for a figure, which takes its colour from `paint`: the attributes for a property.
template <class Paint>
std::string svg_element(const Figure& figure, Paint paint) {
  if (figure.kind == Figure::Kind::Boxes) {
    return fmt::format(R"(<path {} shape-rendering="crispEdges" d="{}"/>)", paint("fill"),
                       svg_path(figure));
  }
  if (figure.kind == Figure::Kind::Polygon)
    return fmt::format(R"(<path {} d="{}z"/>)", paint("fill"), svg_path(figure));
  const auto [x, y] = figure.points.front();
  if (figure.kind == Figure::Kind::Text) {
    return fmt::format(R"(<text {} x="{}" y="{}" font-size="{}">{}</text>)", paint("fill"),
                       tenths(x), tenths(y + 0.35 * figure.size), tenths(figure.size),
                       escape_markup(figure.text));
  }
  if (figure.points.size() == 1) {
    return fmt::format(R"(<circle {} cx="{}" cy="{}" r="{}"/>)", paint("fill"), tenths(x),
                       tenths(y), tenths(figure.size / 2));
  }
  return fmt::format(R"(<path {} stroke-width="{}" d="{}"/>)", paint("stroke"), tenths(figure.size),
                     svg_path(figure));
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

std::string encode_svg(const Scene& scene, std::optional<Theme> theme, std::string_view title) {
  // Colours are plain attributes, which every editor reads. With no theme they have a class too,
  // through which a dark system overrides them.
  std::set<std::string> dark_rules;
  const auto paint = [&](std::string_view property, Ink ink) {
    std::string plain =
        fmt::format(R"({}="#{:06x}")", property, ink.on(theme.value_or(Theme::Light)));
    if (theme) return plain;
    dark_rules.insert(fmt::format(".{0}{1:x}{{{2}:#{1:06x}}}", property[0], ink.dark, property));
    return fmt::format(R"({} class="{}{:x}")", plain, property[0], ink.dark);
  };
  std::string group = "<g>\n";
  std::string body = fmt::format("{}<rect {} width=\"{}\" height=\"{}\"/>\n", group,
                                 paint("fill", inks::kPaper), scene.width, scene.height);
  for (const Figure& figure : scene.figures) {
    if (std::string own = svg_group(figure.shots, scene.shot_count); own != group) {
      group = std::move(own);
      body += "</g>\n" + group;
    }
    body += svg_element(figure, [&](const char* property) { return paint(property, figure.ink); }) +
            '\n';
  }
  const std::string style =
      theme ? ""
            : fmt::format("<style>@media (prefers-color-scheme:dark){{{}}}</style>\n",
                          fmt::join(dark_rules, ""));
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
      R"(role="img" fill="none" stroke-linecap="round" stroke-linejoin="round" )"
      R"(font-family="ui-monospace, Menlo, Consolas, DejaVu Sans Mono, monospace">)"
      "\n<title>{2}</title>\n{3}{4}</g>\n</svg>\n",
      scene.width, scene.height, escape_markup(title), style, body);
}

}  // namespace waygrid::detail::drawing
