#include "io/layers/document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <new>
#include <vector>

#include "core/text/messages.hpp"
#include "core/text/words.hpp"
#include "io/layers/linked_file.hpp"
#include "io/legend/number_ranges.hpp"
#include "io/stream/json_walk.hpp"

namespace waygrid::detail {
namespace {

// A tree takes many times the memory of its text. XML's `<tile>` elements are not counted.
constexpr std::int64_t kMostElements = 1 << 20;
constexpr std::int64_t kMostAttributes = 1 << 24;

std::string singular(std::string_view key) {
  if (key.ends_with("ies")) return std::string(key.substr(0, key.size() - 3)) + 'y';
  return std::string(key.substr(0, key.size() - (key.ends_with('s') ? 1 : 0)));
}

class TreeBuilder : public JsonVisitor {
 public:
  TreeBuilder(Element tree, Places& places) : open_{{tree}}, places_(places) {}

  Next visit(const JsonItem& item) override {
    Open& top = open_.back();
    if (item.is_in_array && !item.has_parts()) {
      top.values.append(item.text).push_back(',');
      return Next::Skip;
    }
    // Most of an LDtk project is tiles and the fields of entities. A list of tiles is kept as the
    // `px` of each.
    const bool is_in_tiles = top.array == "gridTiles" || top.array == "autoLayerTiles";
    if (item.key == "fieldInstances" || (is_in_tiles && !item.is_in_array)) {
      if (item.key != "px" || item.kind != Kind::Array) return Next::Skip;
    }
    if (is_in_tiles && item.has_parts()) {
      ++depth_in_tile_;
    } else if (item.kind == Kind::Object) {
      open_object(item);
    } else if (item.is_in_array) {
      top.values += "[...],";
      return Next::Skip;
    } else if (item.kind == Kind::Array) {
      open_.push_back({top.element, std::string(item.key)});
    } else if (item.kind != Kind::Null) {
      if (++attributes_ > kMostAttributes)
        throw past_limit("this JSON is", kMostAttributes, "values", places_.of(item.offset));
      add_attribute(std::string(item.key), std::string(item.text));
    }
    return Next::Enter;
  }

  void leave() override {
    if (depth_in_tile_ != 0) {
      --depth_in_tile_;
      return;
    }
    if (const Open& top = open_.back(); !top.values.empty()) add_attribute(top.array, top.values);
    open_.pop_back();
  }

 private:
  using Kind = JsonItem::Kind;

  /// An object, or an array within one, that has not ended yet.
  struct Open {
    Element element;
    std::string array{};  // Its key.
    std::string values{};
  };

  void open_object(const JsonItem& item) {
    if (++elements_ > kMostElements)
      throw past_limit("this JSON is", kMostElements, "objects", places_.of(item.offset));
    const std::string name = item.is_in_array ? singular(item.key) : std::string(item.key);
    open_.push_back({open_.back().element.append_child(item.depth == 0 ? "map" : name.c_str())});
    add_attribute(kJsonOffset, std::to_string(item.offset));
  }

  void add_attribute(const std::string& name, const std::string& value) {
    pugi::xml_attribute attribute = open_.back().element.append_attribute(name.c_str());
    if (!attribute.set_value(value.c_str())) throw std::bad_alloc();
  }

  std::vector<Open> open_;
  Places& places_;
  int depth_in_tile_ = 0;
  std::int64_t elements_ = 0;
  std::int64_t attributes_ = 0;
};

Error wrong_number(const Document& file, Element element, const char* name, std::string_view kind) {
  const pugi::xml_attribute given = element.attribute(name);
  return file.fault(element,
                    fmt::format("the {} of {} is {}; expected {}", name, describe(element),
                                given.empty() ? "missing" : in_quotes(given.value()), kind));
}

}  // namespace

Document::Document(Input& input)
    : name_(input.name()),
      folder_(input.path().parent_path()),
      text_(input.read_rest(kLargestDocument)) {
  if (without_comments(text_).starts_with('{')) {
    TreeBuilder builder(tree_, places_);
    walk_json(text_, name_, builder, /*may_have_comments=*/true);
  } else {
    parse_xml();
  }
}

void Document::parse_xml() {
  std::int64_t elements = 0;
  for (auto at = text_.find('<'); at != std::string::npos; at = text_.find('<', at + 1)) {
    const std::string_view tag = std::string_view(text_).substr(at + 1);
    if (!tag.starts_with('/') && !tag.starts_with("tile")) ++elements;
  }
  if (elements > kMostElements) throw past_limit("this XML is", kMostElements, "elements", {name_});
  if (std::count(text_.begin(), text_.end(), '=') > kMostAttributes)
    throw past_limit("this XML is", kMostAttributes, "attributes", {name_});
  const pugi::xml_parse_result result = tree_.load_buffer(text_.data(), text_.size());
  if (result.status == pugi::status_out_of_memory) throw std::bad_alloc();
  if (!result) {
    throw Error("this is not valid XML: " + lower_case(result.description()),
                places_.of(static_cast<std::size_t>(result.offset)));
  }
}

std::filesystem::path Document::find_link(Element element, const char* attribute,
                                          const char* kind) const try {
  return find_linked_file(folder_, text_of(element, attribute), kind);
} catch (const Error& error) {
  throw error.at(position_of(element));
}

Position Document::position_of(Element element) const {
  // pugixml's offset is that of the element's name, after the `<`.
  const auto offset = element.attribute(kJsonOffset).as_llong(element.offset_debug() - 1);
  return offset < 0 ? Position{name_} : places_.of(static_cast<std::size_t>(offset));
}

std::int64_t Document::whole(Element element, const char* attribute) const {
  if (const auto value = parse_integer(trim(text_of(element, attribute)))) return *value;
  throw wrong_number(*this, element, attribute, "a whole number");
}

double Document::real(Element element, const char* attribute, double otherwise) const {
  if (element.attribute(attribute).empty()) return otherwise;
  if (const auto value = parse_real(trim(text_of(element, attribute)))) return *value;
  throw wrong_number(*this, element, attribute, "a number");
}

std::optional<double> parse_real(std::string_view text) {
  constexpr double kLargest = 1e15;
  const std::optional<double> value = parse_number(text);
  return value && std::abs(*value) <= kLargest ? value : std::nullopt;
}

std::string_view kind_of(Element element) {
  const std::string_view tag = element.name();
  const std::string_view type = text_of(element, "type");
  const bool is_typed = (tag == "layer" || tag == "map") && !type.empty() && is_json(element);
  return is_typed && type != "tilelayer" ? type : tag;
}

std::string describe(Element element) {
  std::string_view kind = kind_of(element);
  if (kind == "objectgroup" || kind == "imagelayer" || kind == "layerInstance") kind = "layer";
  for (const char* label : {"name", "__identifier", "identifier", "id"}) {
    const std::string_view value = text_of(element, label);
    if (!value.empty()) return fmt::format("{} {}", printable(kind, 20), in_quotes(value));
  }
  return "the " + printable(kind, 20);
}

}  // namespace waygrid::detail
