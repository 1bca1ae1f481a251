// An editor's file, XML or JSON, as one kind of tree.
//
// In JSON, an object is an element named by its key, which is made singular if the object is in an
// array. A plain value is an attribute, and an array of them is one with commas.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <pugixml.hpp>
#include <string>
#include <string_view>

#include "io/stream/lines.hpp"

namespace waygrid::detail {

using Element = pugi::xml_node;

// A tree takes many times the memory of its text. XML's `<tile>` elements are not counted.
constexpr std::int64_t kMostElements = 1 << 20;
constexpr std::int64_t kMostAttributes = 1 << 24;

/// The first attribute of an element from JSON: the offset of its `{`. XML allows no such name.
constexpr const char* kJsonOffset = "json offset";

inline bool is_json(Element element) { return !element.attribute(kJsonOffset).empty(); }

/// The value of an attribute; empty if there is none.
inline std::string_view text_of(Element element, const char* attribute) {
  return element.attribute(attribute).value();
}

class Document {
 public:
  /// Throws `Error` if the input is neither XML nor JSON.
  explicit Document(Input& input);
  Document(const Document&) = delete;
  Document& operator=(const Document&) = delete;

  Element root() const { return tree_.document_element(); }
  const std::string& name() const { return name_; }
  const std::filesystem::path& folder() const { return folder_; }

  /// `find_linked_file` for the file that an attribute names.
  std::filesystem::path find_link(Element element, const char* attribute, const char* kind) const;

  /// Where the element starts: at its `<`, or at its `{`.
  Position position_of(Element element) const;
  Error fault(Element element, const std::string& message) const {
    return Error(message, position_of(element));
  }

  /// These throw `Error` for anything but a number. A missing `whole` is an error too.
  std::int64_t whole(Element element, const char* attribute) const;
  double real(Element element, const char* attribute, double otherwise = 0) const;

 private:
  void parse_json();
  void parse_xml();

  std::string name_;
  std::filesystem::path folder_;
  std::string text_;
  mutable Places places_{text_, name_};
  pugi::xml_document tree_;
};

/// A number that is small enough for no sum or product of such to overflow.
std::optional<double> parse_real(std::string_view text);

/// The element's tag, or the `type` that stands for it in Tiled's JSON.
std::string_view kind_of(Element element);

/// `layer 'Walls'`, `object '7'`, for a message.
std::string describe(Element element);

}  // namespace waygrid::detail
