// A draft errs on the narrow side. An input that the judge would never give can make a right
// program fail, so made-up inputs keep to whatever holds in all the samples. One map alone
// shows no habit, so what it suggests is only offered, in comments.
#include "judge/drafting/draft_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

#include "core/text/messages.hpp"
#include "judge/drafting/fit.hpp"
#include "judge/formats/judge_input.hpp"
#include "judge/problems/problem_file.hpp"
#include "judge/problems/problem_syntax.hpp"

namespace waygrid::detail {
namespace {

// Nearly every judge allows sides from 2 to 10, and a brute force can answer them.
constexpr Interval kUsualSides{2, 10};
constexpr Interval kUsualLayers{1, 3};
constexpr std::int64_t kUsualCases = 5;

// For printable ASCII, fmt quotes a text as TOML does.
std::string toml_string(std::string_view text) { return fmt::format("{:?}", text); }

std::string toml_range(Interval range) {
  if (range.least == range.most) return std::to_string(range.least);
  if (range.most == kUnbounded) return fmt::format("\"{}..\"", range.least);
  return fmt::format("\"{}..{}\"", range.least, range.most);
}

class DraftWriter {
 public:
  explicit DraftWriter(const Fit& fit)
      : fit_(fit), layout_(fit.problem.layout), border_(fit.symbol_on_borders()) {}

  std::string write(std::int64_t samples) && {
    comment("Drafted from " + counted(samples, "sample") +
            ". Check it against the statement: an input that the judge would never give can make a "
            "right program fail.");
    key("format", "1");
    write_input();
    write_limits();
    if (layout_.has_grid) {
      const std::vector<SymbolGuess> symbols = guess_symbols(fit_);
      write_symbols(symbols);
      write_habits(symbols);
    }
    text_ += '\n';
    comment(
        "There is no [output], so give hunt a program that is known to be right, as --reference.");
    return std::move(text_);
  }

 private:
  void table(std::string_view name) { text_ += fmt::format("\n[{}]\n", name); }
  void key(std::string_view name, std::string_view value) {
    text_ += fmt::format("{} = {}\n", name, value);
  }

  void habit(std::string_view name, std::string_view value) {
    if (fit_.cases.size() == 1) text_ += "# ";
    key(name, toml_string(value));
  }

  void comment(std::string_view words) {
    constexpr std::size_t kWidth = 88;
    while (!words.empty()) {
      const std::size_t end = words.size() <= kWidth ? words.size() : words.rfind(' ', kWidth);
      text_ += fmt::format("# {}\n", words.substr(0, end));
      words.remove_prefix(std::min(end + 1, words.size()));
    }
  }

  Interval range_seen(std::string_view name, Interval range = {kUnbounded, -kUnbounded}) const {
    for (const Instance& seen : fit_.cases) {
      range = {std::min(range.least, seen.number(name)), std::max(range.most, seen.number(name))};
    }
    return range;
  }

  bool are_always_equal(std::string_view name, std::string_view other) const {
    const auto has_equal = [&](const Instance& seen) {
      return seen.number(name) == seen.number(other);
    };
    return std::all_of(fit_.cases.begin(), fit_.cases.end(), has_equal);
  }

  bool is_on_a_line(std::string_view name) const {
    const auto has_it = [name](const Layout::Line& line) {
      return std::count(line.begin(), line.end(), name) != 0;
    };
    return std::any_of(layout_.lines.begin(), layout_.lines.end(), has_it);
  }

  void write_input() {
    constexpr std::array<std::string_view, 4> kCaseWords{"one", "count-first", "until-zeros",
                                                         "until-end"};
    table("input");
    for (const std::string& doubt : fit_.doubts) comment(doubt);
    std::vector<std::string> parts;
    if (const std::optional<Signature>& function = layout_.function) {
      for (const auto& [type, name] : function->parameters)
        parts.push_back(name_of(type) + ' ' + name);
      key("function", toml_string(fmt::format("{} {}({})", name_of(function->result),
                                              function->name, fmt::join(parts, ", "))));
    } else {
      for (const Layout::Line& line : layout_.lines)
        parts.push_back(line.empty() ? "grid" : fmt::to_string(fmt::join(line, " ")));
      key("lines", fmt::format("[{:?}]", fmt::join(parts, ", ")));
      if (layout_.has_grid) key("cells", toml_string(layout_.is_spaced ? "spaced" : "packed"));
    }
    if (const std::optional<Layout::List>& list = layout_.list) {
      const std::string corners =
          fmt::format(R"(, corners = "{}")", list->ends_past ? "points" : "cells");
      key("list", fmt::format(R"({{ length = "{}", item = "{}"{} }})", list->length,
                              fmt::join(list->item, " "), list->has_rectangles() ? corners : ""));
    }
    if (layout_.blank_after_layer) key("blank-after-layer", "true");
    if (layout_.cases != Layout::Cases::One) {
      key("cases", toml_string(kCaseWords[static_cast<std::size_t>(layout_.cases)]));
    }
    if (!fit_.listed.empty() || layout_.list) key("count-from", std::to_string(layout_.count_from));
  }

  void write_limits() {
    table("limits");
    comment(
        "These are guesses. With the statement's own limits, hunt also tries the smallest and the "
        "largest inputs.");
    if (layout_.cases != Layout::Cases::One) {
      key("cases", toml_range({1, std::max(fit_.most_cases, kUsualCases)}));
    }
    if (is_on_a_line("layers")) key("layers", toml_range(range_seen("layers", kUsualLayers)));
    Interval sides = kUsualSides;
    if (!border_.empty()) sides.least = 3;
    if (!layout_.function && !is_on_a_line("side") && !is_on_a_line("rows")) {
      comment("No line gives the sizes, so they are fixed.");
      sides = {kUnbounded, 0};
    }
    // A knight, say, needs room to move.
    if (!layout_.has_grid && !layout_.list) sides.least = kUnbounded;
    const bool seems_square = layout_.function && are_always_equal("rows", "cols");
    if (seems_square)
      comment("Each sample is square. If maps need not be, write rows and cols in place of side.");
    const bool is_square = seems_square || is_on_a_line("side");
    key(is_square ? "side" : "rows", toml_range(range_seen("rows", sides)));
    if (!is_square) key("cols", toml_range(range_seen("cols", sides)));
    for (const std::string& name : fit_.numbers) write_number_limit(name);
  }

  void write_number_limit(const std::string& name) {
    for (const std::string_view size : {"rows", "cols"}) {
      if (!layout_.function || !are_always_equal(name, size)) continue;
      comment("In each sample, " + name +
              " is a size of the grid. If not by rule, give it a range.");
      return key(name, toml_string(size));
    }
    Interval range = range_seen(name);
    const std::vector<Layout::Line>& lines = layout_.lines;
    const auto last_lines = lines.end() - std::find(lines.begin(), lines.end(), Layout::Line{}) - 1;
    if (layout_.list && layout_.list->length == name) {
      range = range_seen(name, {1, kUsualSides.most});
    } else if (range.least == range.most && range.least > 0 &&
               (range.least == last_lines || range.least == last_lines - 1)) {
      comment(fmt::format("If {} says how many lines follow, it must stay as it is.", name));
    } else {
      range.least = std::min<std::int64_t>(range.least, 1);
    }
    key(name, toml_range(range));
  }

  void write_symbols(std::span<const SymbolGuess> symbols) {
    table("symbols");
    const bool is_lone = fit_.cases.size() == 1;
    comment("Add any that the samples lack. Floor and wall only steer how maps are drawn.");
    comment(is_lone ? "One map shows no rule, so write a count only if the statement promises it."
                    : "Each count holds in all the samples: drop it if the statement does not "
                      "promise it, or write one such as \"2..10\".");
    for (const SymbolGuess& symbol : symbols) {
      const std::string count = fmt::format("{{ count = {} }}", toml_range(symbol.count));
      key(toml_string(symbol.key), !symbol.meaning.empty()   ? toml_string(symbol.meaning)
                                   : symbol.count.least == 0 ? "{}"
                                   : is_lone                 ? "{} # or " + count
                                                             : count);
    }
  }

  void write_habits(std::span<const SymbolGuess> symbols) {
    const std::string& background = symbols.front().key;
    table("generate");
    comment(
        fit_.cases.size() == 1
            ? "Made-up inputs keep to these. Take the # from any that the statement promises."
            : "Made-up inputs keep to these, as all the samples do. Drop any that is mere chance.");
    if (!border_.empty()) {
      key("border", toml_string(border_));
      const bool has_no_start = fit_.listed.empty() && symbols.size() == 2;
      if (has_no_start && border_ != background &&
          fit_.symbol_at({Place::Kind::Fixed, {1, 1}}) == background) {
        habit("\"1,1\"", background);
      }
    } else if (fit_.symbol_on_corners() == background) {
      habit("top-left", background);
      habit("bottom-right", background);
    }
    for (const std::string& name : fit_.listed) {
      if (fit_.symbol_at({Place::Kind::Listed, {}, name}) == background) habit(name, background);
    }
    comment(
        "If the statement promises a route, check which symbols are floor and wall, and take the "
        "# from the next four lines. Where symbols mark the ends, leave out from and to, and write "
        "{ is = \"start\", count = 1 } and { is = \"goal\", count = 1 } for those symbols.");
    text_ += fmt::format("# route = true\n# [rules]\n# from = \"{}\"\n# to = \"{}\"\n",
                         !fit_.listed.empty() ? fit_.listed[0] : "top-left",
                         fit_.listed.size() > 1 ? fit_.listed[1] : "bottom-right");
  }

  const Fit& fit_;
  const Layout& layout_;
  std::string border_;
  std::string text_;
};

}  // namespace

std::string draft_problem_file(std::span<const Sample> samples) {
  std::string packed = samples.front().text;
  std::erase_if(packed, [](char byte) { return static_cast<unsigned char>(byte) <= ' '; });
  const bool is_json =
      packed.find("[[") != std::string::npos || packed.find("[\"") != std::string::npos;
  const Fit fit = is_json ? fit_json(samples) : fit_text(samples);
  std::string text = DraftWriter(fit).write(std::ssize(samples));
  // Whatever a problem file cannot hold is refused now, and not at the first hunt.
  const Problem problem = parse_problem(text, "<draft>");
  for (const Sample& sample : samples) {
    Input input = Input::from_memory(sample.text, sample.name);
    read_instances(input, problem, {}, Strictness::Limits,
                   [](Instance&& /*instance*/, const Position& /*start*/) {});
  }
  return text;
}

}  // namespace waygrid::detail
