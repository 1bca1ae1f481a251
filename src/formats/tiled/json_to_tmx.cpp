#include "formats/tiled/json_to_tmx.hpp"

#include <fmt/format.h>

#include <new>
#include <nlohmann/json.hpp>
#include <sstream>
#include <utility>
#include <vector>

#include "formats/tiled/document.hpp"

namespace waygrid::detail::tiled {
namespace {

// A group takes an object and an array; objects and their properties lie below the last.
constexpr std::size_t kDeepestJson = 4 * std::size_t{kDeepestGroup};

// Longer than any of Tiled's. Each object in an array gets a copy of the array's key.
constexpr std::size_t kLongestKey = 32;

/// pugixml tells of a lack of memory only by an empty or false result.
template <class Result>
Result allocated(Result result) {
  if (!result) throw std::bad_alloc();
  return result;
}

void add_attribute(Element element, const char* name, const char* value) {
  allocated(element.append_attribute(name).set_value(value));
}

/// In JSON a layer's `type` is its kind, and its data's settings are its own.
void rewrite_layer(Element layer, const std::string& tiles) {
  const std::string kind = layer.attribute("type").value();
  layer.remove_attribute("type");
  allocated(layer.set_name(kind == "tilelayer" || kind.empty() ? "layer" : kind.c_str()));
  if (tiles.empty()) return;
  Element data = allocated(layer.append_child("data"));
  add_attribute(data, "encoding", layer.attribute("encoding").as_string("csv"));
  add_attribute(data, "compression", layer.attribute("compression").value());
  allocated(data.text().set(tiles.c_str()));
}

/// In JSON a shape is a flag or a list of points, and in TMX an element.
void rewrite_object(Element object) {
  for (const char* shape : {"ellipse", "point", "capsule"}) {
    if (object.attribute(shape).as_bool()) allocated(object.append_child(shape));
  }
  std::string points;
  for (const Element point : object.children("polygon")) {
    points += fmt::format("{},{} ", point.attribute("x").value(), point.attribute("y").value());
  }
  if (!points.empty()) add_attribute(object.child("polygon"), "points", points.c_str());
}

/// An object becomes an element named by its key, and a plain value an attribute.
class TreeBuilder : public nlohmann::json::json_sax_t {
 public:
  TreeBuilder(std::istream& json, pugi::xml_document& tree) : json_(json), open_{{tree, "map"}} {}

  std::optional<JsonFault> fault() const { return fault_; }

  bool null() override { return true; }
  bool boolean(bool flag) override { return add(flag ? "1" : "0"); }
  bool number_integer(number_integer_t number) override { return add(std::to_string(number)); }
  bool number_unsigned(number_unsigned_t number) override { return add(std::to_string(number)); }
  bool number_float(number_float_t /*number*/, const string_t& text) override { return add(text); }
  bool string(string_t& text) override { return add(text); }
  bool binary(binary_t& /*bytes*/) override { return true; }

  bool key(string_t& name) override {
    const bool plural = name == "tilesets" || name == "tiles" || name == "objects";
    open_.back().key = name.substr(0, plural ? name.size() - 1 : kLongestKey);
    return true;
  }

  bool start_object(std::size_t /*size*/) override {
    const Element element = allocated(open_.back().element.append_child(open_.back().key.c_str()));
    add_attribute(element, kJsonOffset, std::to_string(last_offset()).c_str());
    return enter({element});
  }

  bool end_object() override {
    Element element = open_.back().element;
    const std::string_view name = element.name();
    if (open_.size() == 2) {
      allocated(element.set_name(element.attribute("type").as_string("map")));
    } else if (name == "layers") {
      rewrite_layer(element, open_.back().tiles);
    } else if (name == "object") {
      rewrite_object(element);
    }
    open_.pop_back();
    return true;
  }

  bool start_array(std::size_t /*size*/) override {
    return enter({open_.back().element, open_.back().key, true});
  }

  bool end_array() override {
    std::string tiles = std::move(open_.back().tiles);
    open_.pop_back();
    if (!tiles.empty()) open_.back().tiles = std::move(tiles);
    return true;
  }

  bool parse_error(std::size_t bytes_read, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) override {
    fault_ = {"this is not valid JSON", bytes_read - 1};
    return false;
  }

 private:
  /// An object or an array that has not ended yet.
  struct Open {
    Element element;
    std::string key{};
    bool is_array = false;
    std::string tiles{};  // Its `data`, as CSV or base64.
  };

  /// The parser reports a bracket before it reads on.
  std::size_t last_offset() { return static_cast<std::size_t>(json_.tellg()) - 1; }

  bool enter(Open inner) {
    open_.push_back(std::move(inner));
    if (open_.size() <= kDeepestJson) return true;
    fault_ = {fmt::format("this JSON nests past the limit of {} levels", kDeepestJson),
              last_offset()};
    return false;
  }

  bool add(const std::string& value) {
    Open& top = open_.back();
    if (top.key == "data") {
      top.tiles += top.is_array ? value + ',' : value;
    } else if (!top.is_array && open_.size() > 1) {
      add_attribute(top.element, top.key.c_str(), value.c_str());
    }
    return true;
  }

  std::istream& json_;
  std::vector<Open> open_;
  std::optional<JsonFault> fault_;
};

}  // namespace

std::optional<JsonFault> json_to_tmx(const std::string& json, pugi::xml_document& tree) {
  std::istringstream stream(json);
  TreeBuilder builder(stream, tree);
  nlohmann::json::sax_parse(stream, &builder);
  return builder.fault();
}

}  // namespace waygrid::detail::tiled
