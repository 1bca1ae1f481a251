// The top of a problem file, and the tables that say what the answer is.
#include "judge/problems/problem_file.hpp"

#include <fmt/format.h>

#include <array>
#include <cstdlib>
#include <utility>

#include "core/rules/settings.hpp"
#include "core/text/words.hpp"
#include "judge/problems/answer.hpp"
#include "judge/problems/level_of.hpp"
#include "judge/problems/problem_syntax.hpp"
#include "judge/problems/problems.hpp"

namespace waygrid::detail {
namespace {

using Answer = Problem::Answer;

constexpr std::array<std::pair<std::string_view, Answer>, 9> kAnswerNames{{
    {"moves", Answer::Cost},
    {"cost", Answer::Cost},
    {"cells", Answer::Cells},
    {"turns", Answer::Turns},
    {"route", Answer::Route},
    {"any-route", Answer::AnyRoute},
    {"fewest-breaks", Answer::FewestBreaks},
    {"touched", Answer::Touched},
    {"regions", Answer::Regions},
}};

// It names files and folders, so it keeps to what is safe in any of them.
std::string safe_id(std::string id) {
  std::erase_if(id, [](char symbol) { return symbol != '-' && !is_word_letter(symbol); });
  return id.empty() ? "problem" : id;
}

void read_heading(const TomlEntry& file, Problem& problem) {
  const TomlEntry& format = file.required("format", "1");
  if (format.text() != "1") {
    format.refuse("the format is " + in_quotes(format.text()) + "; this release reads format = 1");
  }
  file.allow_only({"format", "id", "title", "original-title", "task", "url", "judge", "time-limit",
                   "memory-limit", "input", "limits", "symbols", "promises", "generate", "rules",
                   "regions", "output"});
  const std::string name = file.position.file.substr(file.position.file.find_last_of("/\\") + 1);
  problem.id = file["id"] ? file["id"].text() : safe_id(name.substr(0, name.rfind('.')));
  if (problem.id != safe_id(problem.id))
    file["id"].refuse("an id must be letters, digits, - and _");
  problem.title = file["title"] ? printable(file["title"].text()) : problem.id;
  problem.original_title = printable(file["original-title"].text());
  problem.task = printable(file["task"].text());
  for (const TomlEntry& url : file["url"].items()) problem.urls.push_back(printable(url.text()));
}

void read_judge(const TomlEntry& file, Problem& problem) {
  problem.judge = &judge_with_id(problem.id.substr(0, problem.id.find('-')));
  if (const std::optional<Signature>& function = problem.layout.function) {
    problem.judge = &judge_with_id(function->is_programmers_style() ? "programmers" : "leetcode");
  }
  if (const TomlEntry& judge = file["judge"]) {
    problem.judge = &judge_with_id(judge.text());
    std::vector<std::string_view> ids;
    for (const Judge& known : judges()) ids.push_back(known.id);
    if (problem.judge->id.empty()) judge.refuse("judge must be " + listed(ids, "or"));
  }
  const TomlEntry& time = file["time-limit"];
  problem.seconds = time ? std::strtod(time.scalar.c_str(), nullptr) : problem.judge->seconds;
  if (time && (!(problem.seconds > 0) || problem.seconds > 3600)) {
    time.refuse("time-limit must be seconds up to 3600, such as 2 or 0.5");
  }
  if (file["memory-limit"]) problem.memory_mb = file["memory-limit"].count(1 << 20);
}

void read_region_measures(const TomlEntry& tables, Problem& problem) {
  using Figure = RegionMeasure::Figure;
  bool has_list = false;
  for (const TomlEntry& table : tables.items()) {
    table.allow_only({"of", "give", "diagonals", "size"});
    RegionMeasure& measure = problem.region_measures.emplace_back();
    measure.with_corners = table["diagonals"].flag();
    measure.adds_values = table["size"].choice({"cells", "sum"}) == 1;
    for (const TomlEntry& kind : table.required("of", R"("1")").items()) {
      measure.kinds.push_back(read_symbol_set(kind, problem));
    }
    for (const TomlEntry& item : table.required("give", R"("count")").items()) {
      if (has_list) item.refuse("nothing can follow sizes, whose number varies");
      const auto figure = Figure(item.choice({"count", "largest", "sum-of-squares", "sizes"}));
      if (measure.adds_values && figure == Figure::SumOfSquares) {
        table["size"].refuse(
            "the squares of sums may not fit in 64 bits, so sum-of-squares needs cells");
      }
      measure.figures.push_back(figure);
      has_list = figure == Figure::Sizes;
    }
    if (measure.figures.empty()) table.refuse("give is empty; expected count or the like");
  }
}

void read_setting(const TomlEntry& entry, Problem& problem) {
  const Setting& setting = known_setting(entry.key);
  if (setting.is_list() || setting.is_only_for_play) {
    throw Error(fmt::format("a problem cannot set {}", setting.name));
  }
  require_taken(setting.name, setting.moves, move_of(problem.query.rules));
  if (setting.type() == Setting::Type::Switch) {
    setting.member.set(problem.query, entry.flag() ? 1 : 0);
  } else if (const Limits::Number* const number = problem.limits.find(entry.text());
             number != nullptr && setting.type() == Setting::Type::Count) {
    if (number->range.least.name.empty()) setting.require_in_range(number->range.least.constant);
    setting.require_in_range(problem.limits.largest(number->range.most));
    problem.given_settings.push_back({&setting, number->name});
  } else {
    setting.member.set(problem.query, setting.parse(entry.text()));
  }
}

void read_rule(const TomlEntry& entry, Problem& problem) {
  if (entry.key == "from") {
    problem.from = parse_place(entry.text(), problem.limits);
    if (!problem.from.is_one_cell()) throw Error("a route must start from one cell");
  } else if (entry.key == "to") {
    problem.to = parse_place(entry.text(), problem.limits);
  } else if (entry.key == "start-on-wall") {
    problem.start_on_wall_loses = entry.choice({"ignored", "loses"}) == 1;
  } else if (entry.key != "move") {
    read_setting(entry, problem);
  }
}

// What the engine needs, to answer the problem or to tell that there is a route.
void require_playable(const Problem& problem) {
  if (!problem.layout.has_grid || problem.limits.layers.most != 1) {
    throw Error("the engine's rules need a grid of one layer");
  }
  bool has_start = problem.from.is_one_cell();
  bool has_goal = problem.to.kind != Place::Kind::Drawn || problem.answer == Answer::Touched;
  for (const Symbol& symbol : problem.symbols) {
    if (!symbol.meaning) {
      throw Error(fmt::format(
          "the engine's rules need a meaning for each symbol, such as floor or wall, but {} has {}",
          in_quotes(problem.spelling(symbol.first())),
          symbol.word.empty() ? "none" : "only the name " + in_quotes(symbol.word)));
    }
    const bool is_sure = symbol.count.least != Term{};
    has_start |= is_sure && (symbol.is(Role::Start) || symbol.is_end);
    has_goal |= symbol.is(Role::Goal) || symbol.is_end;
  }
  if (!has_start) {
    throw Error("there may be no start; expected from in [rules], or a start with count = 1");
  }
  if (!has_goal) throw Error("there is no goal; expected to in [rules], or a symbol for one");
}

void require_answerable(const Problem& problem) {
  if (problem.output.shape != OutputForm::Shape::Text) throw Error("this answer is not a grid");
  if (problem.answer == Answer::Regions) {
    if (problem.region_measures.empty()) throw Error("the file has no [regions]");
    return;
  }
  require_playable(problem);
  const RuleSet rules(problem.query.rules);
  if (problem.asks_for_route() && problem.no_route.empty() && !problem.promises.route) {
    throw Error(R"(there may be no route; expected none = "-1" or the like, or route = true )"
                "in [promises]");
  }
  if (problem.answer == Answer::FewestBreaks && !rules.walks()) {
    throw Error(R"(fewest-breaks needs move = "walk")");
  }
  if (problem.answer == Answer::Touched && move_of(problem.query.rules) != Move::Slide) {
    throw Error(R"(touched needs move = "slide" in [rules])");
  }
  if (rules.walk.diagonals != Diagonals::No && !rules.walk.diagonal_cost) {
    throw Error("an answer is a whole number, so diagonals need a diagonal-cost");
  }
  if (problem.prints_route() &&
      (problem.is_priced() || problem.has_many_cases() || problem.layout.function)) {
    throw Error(
        "a route is printed only for one case on standard input, with no costs or diagonals");
  }
}

void require_same_parts(const Problem& problem, const Problem& built_in) {
  const auto lacks = [&built_in](std::string_view part) {
    return Error(fmt::format("the answer to {} needs {}", built_in.id, part));
  };
  if (built_in.layout.has_grid && !problem.layout.has_grid) throw lacks("a grid");
  for (const Limits::Number& number : built_in.limits.numbers) {
    if (problem.limits.find(number.name) == nullptr) throw lacks("the number " + number.name);
  }
  for (const std::string& name : built_in.limits.listed) {
    if (!contains(problem.limits.listed, name)) throw lacks("the cell " + name);
  }
  const bool is_text = built_in.output.shape == OutputForm::Shape::Text;
  if (is_text != (problem.output.shape == OutputForm::Shape::Text)) {
    throw lacks(is_text ? "text, not a grid" : "grid in [output]");
  }
}

void take_answer(const std::string& name, Problem& problem) {
  std::vector<std::string_view> names;
  for (const auto& [known, answer] : kAnswerNames) {
    names.push_back(known);
    if (known != name) continue;
    problem.answer = answer;
    return require_answerable(problem);
  }
  if (find_built_in_answer(name) == nullptr) {
    names.emplace_back("the id of a built-in problem whose own file has that answer");
    throw Error(
        fmt::format("unknown answer {}; expected {}. Without one, --reference gives the answers",
                    in_quotes(name), listed(names, "or")));
  }
  problem.answer = Answer::BuiltIn;
  problem.answered_as = name;
  if (problem.text != built_in_text(name)) require_same_parts(problem, find_problem(name));
}

void read_output(const TomlEntry& table, Problem& problem) {
  table.allow_only(
      {"answer", "none", "at-most", "text", "between", "grid", "compare", "tolerance"});
  OutputForm& output = problem.output;
  if (const std::optional<Signature>& function = problem.layout.function) {
    output.compare = OutputForm::Compare::JsonTokens;
    if (function->result.depth == 2) output.shape = OutputForm::Shape::JsonGrid;
  }
  problem.no_route = printable(table["none"].text());
  if (const TomlEntry& most = table["at-most"]) {
    if (most.kind != TomlEntry::Kind::Integer) most.refuse("at-most must be a whole number");
    table.required("none", R"("-1")");
    output.at_most = *parse_integer(most.text());
  }
  if (table["text"]) output.text = table["text"].text();
  if (output.text.find("{}") == std::string::npos)
    table["text"].refuse("text needs {} for the answer");
  if (table["between"]) output.between = table["between"].text();
  if (const TomlEntry& grid = table["grid"]) {
    output.shape = OutputForm::Shape(1 + grid.choice({"packed", "spaced", "json"}));
  }
  if (const TomlEntry& compare = table["compare"]) {
    output.compare = OutputForm::Compare(compare.choice({"tokens", "lines", "json"}));
  }
  if (const TomlEntry& tolerance = table["tolerance"]) {
    output.tolerance = std::strtod(tolerance.scalar.c_str(), nullptr);
    if (tolerance.kind != TomlEntry::Kind::Float || !(output.tolerance > 0) ||
        output.tolerance >= 1) {
      tolerance.refuse("tolerance must be a number between 0 and 1, such as 1e-6");
    }
  }
  if (const TomlEntry& answer = table["answer"])
    answer.at_this_line(take_answer, answer.text(), problem);
}

}  // namespace

Problem parse_problem(std::string_view text, const std::string& file) {
  const TomlEntry document = parse_toml(text, file);
  Problem problem{.text = std::string(text)};
  read_heading(document, problem);
  read_input_tables(document, problem);
  read_symbol_tables(document, problem);
  read_judge(document, problem);
  read_region_measures(document["regions"], problem);
  const TomlEntry& rules = document["rules"];
  // It goes first, since it says which other settings there are.
  if (const TomlEntry& move = rules["move"]) move.at_this_line(read_setting, move, problem);
  for (const TomlEntry& entry : rules.entries()) entry.at_this_line(read_rule, entry, problem);
  read_output(document["output"], problem);
  if (problem.generated.route) {
    document[problem.promises.route ? "promises" : "generate"]["route"].at_this_line(
        require_playable, problem);
  }
  // The engine names what it cannot combine. The tests have asked it about the built-in files.
  if ((problem.is_answered_by_rules() || problem.generated.route) && text != built_in_text(file)) {
    (rules ? rules : document["symbols"]).at_this_line(require_solvable_rules, problem);
  }
  return problem;
}

}  // namespace waygrid::detail
