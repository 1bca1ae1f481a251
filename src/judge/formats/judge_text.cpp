#include "judge/formats/judge_text.hpp"

#include <fmt/format.h>

#include <utility>

#include "judge/problems/problem_syntax.hpp"

namespace waygrid::detail {
namespace {

// What stands before, between and after the cells of a row.
struct RowPunctuation {
  std::string_view before;
  std::string_view between;
  std::string_view after;
};

void append_judge_row(const Problem& problem, const Instance& instance, std::int32_t row,
                      RowPunctuation punctuation, std::string& text) {
  text += punctuation.before;
  for (std::int32_t col = 0; col < instance.cols; ++col) {
    const std::int32_t value = instance[{row, col}];
    if (col != 0) text += punctuation.between;
    if (problem.has_numeric_symbols && (value < 0 || value > 9)) {
      text += fmt::format_int(value).c_str();
      continue;
    }
    if (problem.layout.function && (value == '"' || value == '\\')) text += '\\';
    text += static_cast<char>(problem.has_numeric_symbols ? '0' + value : value);
  }
  text += punctuation.after;
}

std::int64_t number_named(const Problem& problem, const Instance& instance,
                          const std::string& name) {
  const std::size_t dot = name.find('.');
  if (dot == std::string::npos) return instance.number(name);
  const Cell cell = instance.listed.at(name.substr(0, dot));
  return (name.ends_with(".row") ? cell.row : cell.col) + problem.layout.count_from;
}

std::string parameters_text(const Problem& problem, const Instance& instance) {
  using Scalar = Signature::Type::Scalar;
  std::string text;
  for (const auto& [type, name] : problem.layout.function->parameters) {
    if (!is_grid(type)) {
      text += type.depth == 0
                  ? fmt::format("{}\n", instance.number(name))
                  : fmt::format("[{},{}]\n", number_named(problem, instance, name + ".row"),
                                number_named(problem, instance, name + ".col"));
      continue;
    }
    const RowPunctuation punctuation = type.scalar == Scalar::Int ? RowPunctuation{"[", ",", "]"}
                                       : type.scalar == Scalar::Char
                                           ? RowPunctuation{"[\"", "\",\"", "\"]"}
                                           : RowPunctuation{"\"", "", "\""};
    for (std::int32_t row = 0; row < instance.rows; ++row) {
      text += row == 0 ? '[' : ',';
      append_judge_row(problem, instance, row, punctuation, text);
    }
    text += "]\n";
  }
  return text;
}

}  // namespace

std::int32_t& coordinate_of(Box& box, std::string_view name) {
  Cell& corner = name.ends_with('2') ? box.last : box.first;
  return name.starts_with("row") ? corner.row : corner.col;
}

std::int32_t offset_of(const Layout& layout, std::string_view name) {
  return layout.count_from + (layout.list->ends_past && name.ends_with('2') ? 1 : 0);
}

std::string case_text(const Problem& problem, const Instance& instance) {
  const Layout& layout = problem.layout;
  if (layout.function) return parameters_text(problem, instance);
  std::string text;
  for (const Layout::Line& line : layout.lines) {
    for (const std::string& name : line) {
      text += std::to_string(number_named(problem, instance, name));
      text += &name == &line.back() ? '\n' : ' ';
    }
    // The layers lie one below the other.
    for (std::int32_t row = 0; line.empty() && row < instance.layers * instance.rows; ++row) {
      append_judge_row(problem, instance, row, {"", layout.is_spaced ? " " : "", "\n"}, text);
      if (layout.blank_after_layer && (row + 1) % instance.rows == 0) text += '\n';
    }
  }
  for (Box box : instance.list) {
    for (const std::string& name : layout.list->item) {
      text += std::to_string(coordinate_of(box, name) + offset_of(layout, name));
      text += &name == &layout.list->item.back() ? '\n' : ' ';
    }
  }
  return text;
}

std::string input_text(const Problem& problem, std::int64_t count, std::string case_texts) {
  const Layout& layout = problem.layout;
  if (layout.cases == Layout::Cases::CountFirst) case_texts.insert(0, fmt::format("{}\n", count));
  if (layout.cases == Layout::Cases::UntilZeros) {
    for (std::size_t left = layout.lines.front().size(); left > 0; --left)
      case_texts += left > 1 ? "0 " : "0\n";
  }
  return case_texts;
}

std::string input_text(const Problem& problem, std::span<const Instance> cases) {
  std::string texts;
  for (const Instance& instance : cases) texts += case_text(problem, instance);
  return input_text(problem, std::ssize(cases), std::move(texts));
}

}  // namespace waygrid::detail
