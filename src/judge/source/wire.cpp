// How values pass to and from a function's driver. C, C++, Java and Rust come with no reader of
// JSON, so their drivers get and give only whole numbers: an array is its length and then its
// elements, a string is an array of bytes, and a character or a truth value is one number.
#include <fmt/format.h>

#include <sstream>

#include "io/stream/json.hpp"
#include "judge/problems/problem_syntax.hpp"
#include "judge/source/submission.hpp"

namespace waygrid::detail {
namespace {

void append_numbers(Signature::Type type, const Json& value, std::string& numbers) {
  const auto append = [&numbers](std::int64_t number) { numbers += std::to_string(number) + ' '; };
  if (type.depth > 0) {
    append(std::ssize(value));
    for (const Json& element : value)
      append_numbers({type.scalar, type.depth - 1}, element, numbers);
  } else if (value.is_string()) {
    const auto& text = value.get_ref<const std::string&>();
    if (type.scalar == Signature::Type::Scalar::String) append(std::ssize(text));
    for (const char byte : text) append(static_cast<unsigned char>(byte));
  } else {
    append(value.is_boolean() ? std::int64_t{value.get<bool>()} : value.get<std::int64_t>());
  }
}

Json take_value(Signature::Type type, std::istream& numbers) {
  using Scalar = Signature::Type::Scalar;
  std::int64_t number = 0;
  numbers >> number;
  if (type.depth > 0) {
    Json array = Json::array();
    while (number-- > 0 && numbers)
      array.push_back(take_value({type.scalar, type.depth - 1}, numbers));
    return array;
  }
  if (type.scalar == Scalar::String) {
    std::string text;
    for (int byte = 0; number-- > 0 && numbers >> byte;) text += static_cast<char>(byte);
    return text;
  }
  if (type.scalar == Scalar::Char) return std::string(1, static_cast<char>(number));
  return type.scalar == Scalar::Bool ? Json(number != 0) : Json(number);
}

std::string json_from_numbers(Signature::Type type, std::string_view numbers,
                              const std::string& file) {
  std::istringstream stream{std::string(numbers)};
  const Json value = take_value(type, stream);
  if (stream && (stream >> std::ws).eof()) return json_line(value);
  throw Error(
      fmt::format("it returns {}, but the file says `{}`; the problem's file has the "
                  "result's type in its function",
                  tokens_of(numbers).size() > 1 ? "an array" : "a single value", name_of(type)),
      {file});
}

}  // namespace

std::string Submission::as_given(std::string_view input) const {
  if (!signature_ || language_.driver_speaks_json) return std::string(input);
  std::istringstream lines{std::string(input)};
  std::string numbers;
  int calls = 0;
  for (; !(lines >> std::ws).eof(); ++calls) {
    for (const Signature::Parameter& parameter : signature_->parameters) {
      Json value;
      lines >> value;
      append_numbers(parameter.type, value, numbers);
    }
  }
  return std::to_string(calls) + ' ' + numbers;
}

std::string Submission::as_answered(std::string_view output) const {
  if (!signature_) return std::string(output);
  std::string results;
  for (std::string_view line : split_at('\n', output.substr(0, output.rfind('\n') + 1))) {
    if (!line.starts_with(kResultMark)) continue;
    line.remove_prefix(std::min(line.size(), kResultMark.size() + 1));
    const bool is_as_printed =
        language_.driver_speaks_json || line.find("null") != std::string_view::npos;
    results += is_as_printed ? std::string(line) + '\n'
                             : json_from_numbers(signature_->result, line, source_);
  }
  if (!results.empty()) results.pop_back();
  return results;
}

}  // namespace waygrid::detail
