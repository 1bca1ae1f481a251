#include "io/layers/document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <new>

#include "core/text/messages.hpp"
#include "core/text/words.hpp"
#include "io/layers/linked_file.hpp"
#include "io/legend/number_ranges.hpp"
#include "io/stream/json_tokens.hpp"

namespace waygrid::detail {
namespace {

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
  without_comments(text_).starts_with('{') ? parse_json() : parse_xml();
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
