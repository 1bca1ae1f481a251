// Builds the tree of document.hpp from JSON as it is parsed, and keeps only what a reader needs.
#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <new>

#include "io/layers/document.hpp"
#include "io/stream/json.hpp"
#include "io/stream/json_tokens.hpp"

namespace waygrid::detail {
namespace {

/// Lets the parser read the text where it lies, and counts how far it has come.
// NOLINTBEGIN(readability-identifier-naming)
struct CountingIterator : std::iterator_traits<const char*> {
  using iterator_category = std::input_iterator_tag;

  const char& operator*() const { return *at; }
  CountingIterator& operator++() {
    ++at;
    ++*taken;
    return *this;
  }
  bool operator==(const CountingIterator& other) const { return at == other.at; }

  const char* at;
  std::size_t* taken;
};
// NOLINTEND(readability-identifier-naming)

std::string singular(std::string_view key) {
  if (key.ends_with("ies")) return std::string(key.substr(0, key.size() - 3)) + 'y';
  return std::string(key.substr(0, key.size() - (key.ends_with('s') ? 1 : 0)));
}

class TreeBuilder final : public Json::json_sax_t {
 public:
  TreeBuilder(Element tree, Places& places, const std::size_t& taken)
      : open_{{tree}}, places_(places), taken_(taken) {}

  bool null() override { return !open_.back().is_array || take({}); }
  bool boolean(bool flag) override { return take(flag ? "true" : "false"); }
  bool number_integer(number_integer_t number) override {
    return take(fmt::format_int(number).c_str());
  }
  bool number_unsigned(number_unsigned_t number) override {
    return take(fmt::format_int(number).c_str());
  }
  bool number_float(number_float_t /*number*/, const string_t& text) override {
    // The parser spells the point as the program's locale does.
    std::string spelt = text;
    std::replace(spelt.begin(), spelt.end(), ',', '.');
    return take(spelt);
  }
  bool string(string_t& text) override { return take(text); }
  bool binary(binary_t& /*bytes*/) override { return true; }
  bool start_object(std::size_t /*size*/) override { return open(false); }
  bool start_array(std::size_t /*size*/) override { return open(true); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    if (skipped_ == 0) key_ = name;
    is_px_ = skipped_ == 1 && open_.back().holds_tiles && name == "px";
    return true;
  }

  bool parse_error(std::size_t bytes_read, const std::string& /*token*/,
                   const Json::exception& /*error*/) override {
    throw Error("this is not valid JSON", places_.of(bytes_read - 1));
  }

 private:
  /// An object, or an array within one, that has not ended yet.
  struct Open {
    Element element;
    bool is_array = false;
    bool holds_tiles = false;
    std::string key{};
    std::string values{};
  };

  bool take(std::string_view text) {
    if (skipped_ != 0 && !is_px_) return true;
    if (open_.back().is_array) {
      open_.back().values.append(text).push_back(',');
    } else if (++attributes_ > kMostAttributes) {
      throw past_limit("this JSON is", kMostAttributes, "values", here());
    } else {
      add_attribute(key_.c_str(), std::string(text));
    }
    return true;
  }

  // Most of an LDtk project is tiles and the fields of entities. A list of tiles is kept as the
  // `px` of each.
  bool open(bool is_array) {
    if (open_.size() + skipped_ > kDeepestJson)
      throw past_limit("this JSON nests", kDeepestJson, "levels", here());
    const Open& top = open_.back();
    if (skipped_ != 0 || top.holds_tiles || (!top.is_array && key_ == "fieldInstances")) {
      ++skipped_;
    } else if (is_array && top.is_array) {
      take("[...]");
      ++skipped_;
    } else if (is_array) {
      open_.push_back({top.element, true, key_ == "gridTiles" || key_ == "autoLayerTiles", key_});
    } else if (++elements_ > kMostElements) {
      throw past_limit("this JSON is", kMostElements, "objects", here());
    } else {
      const std::string name = top.is_array ? singular(top.key) : key_;
      open_.push_back({open_.back().element.append_child(name.c_str())});
      add_attribute(kJsonOffset, std::to_string(taken_ - 1));
    }
    return true;
  }

  bool close() {
    is_px_ = false;
    if (skipped_ != 0) {
      --skipped_;
      return true;
    }
    if (const Open& top = open_.back(); !top.values.empty())
      add_attribute(top.key.c_str(), top.values);
    open_.pop_back();
    return true;
  }

  void add_attribute(const char* name, const std::string& value) {
    if (!open_.back().element.append_attribute(name).set_value(value.c_str()))
      throw std::bad_alloc();
  }

  Position here() { return places_.of(taken_ - 1); }

  std::vector<Open> open_;
  Places& places_;
  const std::size_t& taken_;  // The bytes that the parser has read.
  std::string key_ = "map";
  std::size_t skipped_ = 0;  // How deep within an object or an array that is not kept.
  bool is_px_ = false;
  std::int64_t elements_ = 0;
  std::int64_t attributes_ = 0;
};

}  // namespace

void Document::parse_json() {
  std::size_t taken = 0;
  TreeBuilder builder(tree_, places_, taken);
  Json::sax_parse(CountingIterator{{}, text_.data(), &taken},
                  CountingIterator{{}, text_.data() + text_.size(), &taken}, &builder,
                  Json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
}

}  // namespace waygrid::detail
