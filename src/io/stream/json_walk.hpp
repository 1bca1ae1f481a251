// Walks through JSON without building it, so that a reader keeps only what it needs.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace waygrid::detail {

/// The largest JSON or XML file that is read as a map or a part of one.
constexpr std::size_t kLargestDocument = std::size_t{1} << 28;

struct JsonItem {
  enum class Kind : std::uint8_t { Object, Array, String, Number, Boolean, Null };

  Kind kind;
  std::string_view key;  ///< In an array, the array's own key.
  bool is_in_array;
  std::string_view text;  ///< Of a string, a number, `true` or `false`.
  std::size_t offset;     ///< Where it starts in the file.
  std::size_t depth;      ///< 0 for the whole.

  bool has_parts() const { return kind == Kind::Object || kind == Kind::Array; }
};

class JsonVisitor {
 public:
  enum class Next : std::uint8_t {
    Enter,  ///< Visit the parts of an object or an array, and then `leave` it.
    Skip,
    Stop,
  };

  virtual ~JsonVisitor() = default;
  virtual Next visit(const JsonItem& /*item*/) { return Next::Skip; }
  virtual void leave() {}
};

/// Passes a byte-order mark, blanks of any kind, and `//` comments.
std::string_view without_comments(std::string_view json);

/// The length of the JSON value that the text starts with, going by its brackets alone.
std::size_t json_value_length(std::string_view text);

/// The text of a JSON string, given with its quotes, or a number's value; nothing if it is not
/// valid.
std::optional<std::string> json_string(std::string_view quoted);
std::optional<double> json_number(std::string_view word);

/// Throws `Error`, with its position in `file`, for JSON that is not valid or nests too deeply.
void walk_json(std::string_view json, const std::string& file, JsonVisitor& visitor,
               bool may_have_comments = false);

}  // namespace waygrid::detail
