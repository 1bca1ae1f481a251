// Levels from the LDtk editor: a project (`.ldtk`), or one level's own file (`.ldtkl`).
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <tuple>

#include "core/text/messages.hpp"
#include "io/formats.hpp"
#include "io/layers/canvas.hpp"
#include "io/layers/linked_file.hpp"
#include "io/legend/number_ranges.hpp"

namespace waygrid::detail {
namespace ldtk {
namespace {

template <class Number>
std::vector<Number> numbers_in(const Document& file, Element element, const char* attribute) {
  constexpr double kLargest = 1e9;
  std::vector<Number> numbers;
  for (std::string_view list = text_of(element, attribute); !list.empty();) {
    const std::string_view word = list.substr(0, list.find(','));
    const std::optional<double> number = parse_number(word);
    if (!number || std::abs(*number) > kLargest) {
      throw file.fault(element, fmt::format("{} has {}; expected a number of at most {:.0f}",
                                            attribute, in_quotes(word), kLargest));
    }
    numbers.push_back(static_cast<Number>(*number));
    list.remove_prefix(std::min(word.size() + 1, list.size()));
  }
  return numbers;
}

struct Layer {
  Element element;
  bool is_int_grid;
  double grid_size;
  Point offset;
  Rank rank;
  bool is_chosen = false;              // The legend names its tiles or a value.
  std::vector<std::int32_t> values{};  // An IntGrid's, row by row; 0 is none.
  std::map<std::int32_t, Rank> ranks{};
};

class LevelPainter {
 public:
  /// `project` has the definitions, and `level` is in `file`.
  LevelPainter(Element project, const Document& file, Element level, const ReadOptions& options,
               LayerLegend& legend)
      : file_(file), level_(level), options_(options), legend_(legend) {
    for (const LegendEntry& entry : legend.entries()) {
      const std::optional<NumberRange> range = parse_range(entry.key);
      if (range) numbers_.assign(*range, legend.meet_quietly(entry.key));
    }
    meet_definitions(project.child("defs"));
    for (const Element layer : level.children("layerInstance")) layers_.push_back(read(layer));
  }

  Level paint() {
    legend_.require_all_met();
    doubt_numbers();
    const double side = choose_cell_size();
    const auto cells = [&](const char* pixels) {
      return static_cast<std::int64_t>(std::ceil(file_.real(level_, pixels) / side));
    };
    Canvas canvas(area_of_size(cells("pxHei"), cells("pxWid"), file_.position_of(level_)),
                  file_.name());
    bool has_other_grids = false;
    for (const Layer& layer : layers_) {
      paint_layer(layer, {side, side}, canvas);
      has_other_grids |= (layer.is_chosen || layer.is_int_grid) && layer.grid_size != side;
    }
    if (has_other_grids) {
      send_note(options_,
                fmt::format("the layers have different grids; a cell is {} pixels wide", side),
                {file_.name()});
    }
    return canvas.apply(legend_, numbers_.at(0), options_).finish();
  }

 private:
  // What other levels have is no mistake in a legend, so one legend serves the whole project.
  void meet_definitions(Element definitions) {
    for (const Element entity : definitions.children("entity"))
      legend_.meet(KeyKind::Class, text_of(entity, "identifier"));
    // LDtk lists its layers from the top down.
    const auto meet_layers = [this](Element owner, std::string_view tag, const char* name) {
      for (Element layer = owner.last_child(); !layer.empty(); layer = layer.previous_sibling()) {
        if (layer.name() == tag) legend_.meet(KeyKind::Layer, text_of(layer, name));
      }
    };
    meet_layers(definitions, "layer", "identifier");
    meet_layers(level_, "layerInstance", "__identifier");
    for (const Element layer : definitions.children("layer")) {
      const std::string_view name = text_of(layer, "identifier");
      std::map<double, Rank>& named = named_values_[layer.attribute("uid").as_llong()];
      for (const Element each : layer.children("intGridValue")) {
        const auto value = static_cast<double>(each.attribute("value").as_int());
        named[value] = legend_.meet(KeyKind::Bare, text_of(each, "identifier"));
        meet_value(name, value);
      }
    }
  }

  Rank meet_value(std::string_view layer, double value) {
    values_.insert(value);
    legend_.meet(KeyKind::Bare, fmt::format("{}", value));
    // A layer's name is no longer than a key that names it, and may be far longer than any.
    constexpr std::size_t kLongestName = 1000;
    return legend_.meet_quietly(fmt::format("layer:{}:{}", layer.substr(0, kLongestName), value));
  }

  Error fault(Element layer, const std::string& message) const {
    return file_.fault(layer, describe(layer) + ' ' + message);
  }

  Layer read(Element element) {
    const std::string_view type = text_of(element, "__type");
    Layer layer{element,
                type == "IntGrid",
                file_.real(element, "__gridSize"),
                {file_.real(element, "__pxTotalOffsetX"), file_.real(element, "__pxTotalOffsetY")},
                legend_.meet(KeyKind::Layer, text_of(element, "__identifier"))};
    if (layer.grid_size < 1) throw fault(element, "has no __gridSize; expected 1 or more");
    layer.is_chosen = layer.rank != 0 && type != "Entities";
    for (const Element entity : element.children("entityInstance"))
      legend_.meet(KeyKind::Class, text_of(entity, "__identifier"));
    if (layer.is_int_grid) read_values(layer);
    return layer;
  }

  void read_values(Layer& layer) {
    constexpr std::int64_t kMostValues = 4096;
    const Element element = layer.element;
    layer.values = numbers_in<std::int32_t>(file_, element, "intGridCsv");
    const std::int64_t count = std::ssize(layer.values);
    const std::int64_t rows = file_.whole(element, "__cHei");
    const std::int64_t cols = file_.whole(element, "__cWid");
    if (count == 0 || cols < 1 || count % cols != 0 || count / cols != rows) {
      throw fault(element, fmt::format("has {} in its intGridCsv; expected {} x {}{}",
                                       counted(count, "value"), rows, cols,
                                       count == 0 ? " (save it with LDtk 0.8 or later)" : ""));
    }
    const std::string_view name = text_of(element, "__identifier");
    std::map<double, Rank>& named = named_values_[element.attribute("layerDefUid").as_llong()];
    for (const std::int32_t value : layer.values) {
      if (value == 0 || layer.ranks.contains(value)) continue;
      if (layer.ranks.size() == kMostValues) {
        throw past_limit(describe(element) + " is", kMostValues, "different values",
                         file_.position_of(element));
      }
      const Rank rank =
          std::max({layer.rank, numbers_.at(value), meet_value(name, value), named[value]});
      layer.ranks[value] = rank;
      layer.is_chosen |= rank != 0;
      if (rank != 0 && rank == numbers_.at(value)) layers_by_number_[rank].emplace(name);
    }
  }

  void doubt_numbers() const {
    for (const auto& [rank, names] : layers_by_number_) {
      if (names.size() == 1) continue;
      const LegendEntry& entry = legend_.entry(rank);
      throw doubt(fmt::format("{} is a value in each of the layers {}; expected layer:NAME:VALUE "
                              "in its place, or the value's identifier",
                              in_quotes(entry.key), quoted_list({names.begin(), names.end()})),
                  entry.position);
    }
    for (const LegendEntry& entry : legend_.entries()) {
      const std::optional<NumberRange> range = parse_range(entry.key);
      if (range && values_.lower_bound(range->least) == values_.upper_bound(range->most))
        doubt_unmatched(entry, "no layer has the value " + in_quotes(entry.key), options_);
    }
  }

  /// The finest grid of the layers that the legend chooses, or else of the IntGrids, or of all.
  double choose_cell_size() const {
    if (layers_.empty()) {
      throw file_.fault(level_,
                        "level " + in_quotes(text_of(level_, "identifier")) + " has no layers");
    }
    const auto order = [](const Layer& layer) {
      return std::tuple(!layer.is_chosen, !layer.is_chosen && !layer.is_int_grid, layer.grid_size);
    };
    auto best = order(layers_.front());
    for (const Layer& layer : layers_) best = std::min(best, order(layer));
    return std::get<double>(best);
  }

  void paint_layer(const Layer& layer, Point cell_size, Canvas& canvas) {
    const auto paint_box = [&](Point corner, Point size, Rank rank, bool occupies = false) {
      const CellBox cells = cells_of_box(corner + layer.offset, size, cell_size);
      budget_.spend(cells.within(canvas.area()).count() - 1, file_, layer.element);
      canvas.paint(cells, rank, occupies);
    };
    const double side = layer.grid_size;
    if (layer.is_int_grid && (layer.is_chosen || numbers_.at(0) != 0)) {
      const std::int64_t cols = file_.whole(layer.element, "__cWid");
      Cell cell;
      for (const std::int32_t value : layer.values) {
        if (value != 0)
          paint_box({cell.col * side, cell.row * side}, {side, side}, layer.ranks.at(value), true);
        if (++cell.col == cols) cell = {cell.row + 1, 0};
      }
    }
    for (const char* list : {"gridTiles", "autoLayerTiles"}) {
      if (layer.is_int_grid || layer.rank == 0) break;
      const std::vector<float> px = numbers_in<float>(file_, layer.element, list);
      if (px.size() % 2 != 0) throw fault(layer.element, "has a tile whose px is not [x, y]");
      for (std::size_t at = 0; at < px.size(); at += 2)
        paint_box({px[at], px[at + 1]}, {side, side}, layer.rank);
    }
    for (const Element entity : layer.element.children("entityInstance")) {
      const std::vector<double> px = numbers_in<double>(file_, entity, "px");
      if (px.size() != 2) throw fault(layer.element, "has an entity whose px is not [x, y]");
      std::vector<double> pivot = numbers_in<double>(file_, entity, "__pivot");
      pivot.resize(2);
      const Point size{file_.real(entity, "width"), file_.real(entity, "height")};
      const Rank rank =
          std::max(layer.rank, legend_.meet(KeyKind::Class, text_of(entity, "__identifier")));
      if (rank != 0) paint_box({px[0] - pivot[0] * size.x, px[1] - pivot[1] * size.y}, size, rank);
    }
  }

  const Document& file_;
  Element level_;
  const ReadOptions& options_;
  LayerLegend& legend_;
  RangeMap<Rank> numbers_;
  std::map<std::int64_t, std::map<double, Rank>> named_values_;  // By the layer's definition.
  std::map<Rank, std::set<std::string>> layers_by_number_;       // Where each such entry wins.
  std::set<double> values_{0};  // That the project defines, or the level has.
  std::vector<Layer> layers_;
  AreaBudget budget_;
};

/// Levels of different worlds may share a name, so each is also `WORLD/LEVEL`.
Element choose_level(const Document& project, const std::string& wanted) {
  constexpr std::size_t kLongestWorldName = 100;
  constexpr std::size_t kMostShown = 40;
  const Element root = project.root();
  const bool has_worlds = !root.child("world").next_sibling("world").empty();
  std::vector<std::string> names;
  std::vector<Element> matches;
  const auto add = [&](Element level, const std::string& world) {
    const std::string name(text_of(level, "identifier"));
    names.push_back(has_worlds ? world + name : name);
    if (wanted.empty() || wanted == name || wanted == world + name) matches.push_back(level);
  };
  for (const Element level : root.children("level")) add(level, "");
  for (const Element world : root.children("world")) {
    const std::string name(text_of(world, "identifier").substr(0, kLongestWorldName));
    for (const Element level : world.children("level")) add(level, name + '/');
  }
  if (names.empty() && project.real(root, "pxWid") != 0) add(root, "");  // A level's own file.
  if (matches.size() == 1) return matches.front();
  if (names.empty()) throw Error("this LDtk project has no levels", {project.name()});
  const std::string fault =
      wanted.empty() ? "this project has " + counted(std::ssize(names), "level")
                     : fmt::format("there is {} level {}", matches.empty() ? "no" : "more than one",
                                   in_quotes(wanted));
  throw doubt(fmt::format("{}; expected one of {}", fault, quoted_list(names, kMostShown)),
              {project.name()}, {{"choose one", {{"level", "?"}}, names}});
}

}  // namespace
}  // namespace ldtk

Case read_ldtk_map(Input& input, const ReadOptions& options) {
  LayerLegend legend(options, input.name());
  const Document project(input);
  const auto paint = [&](const Document& file, Element level) {
    return legend.case_of(ldtk::LevelPainter(project.root(), file, level, options, legend).paint(),
                          kLdtkFormat);
  };
  const Element level = ldtk::choose_level(project, options.level);
  const std::string_view link = text_of(level, "externalRelPath");
  if (link.empty() || !level.child("layerInstance").empty()) return paint(project, level);
  project.find_link(level, "externalRelPath", "level's file");
  Input linked = open_linked_file(project.folder(), link);
  const Document own(linked);
  if (own.real(own.root(), "pxWid") == 0) throw Error("this is not one LDtk level", {own.name()});
  return paint(own, own.root());
}

}  // namespace waygrid::detail
