// Reads any format, and says what is missing as data. There is no file system here, so the files
// that a map links to are given with it, and this stands in for src/io/layers/linked_file.cpp.
#include <algorithm>
#include <map>

#include "core/text/messages.hpp"
#include "game/levels.hpp"
#include "io/layers/linked_file.hpp"
#include "io/stream/lines.hpp"
#include "judge/formats/number_lines.hpp"
#include "judge/problems/answer.hpp"
#include "read/read_cases.hpp"

namespace waygrid::detail {
namespace js {
namespace {

std::map<std::string, std::string> given_files;  // By name, without folders.
std::vector<std::string> missing_files;          // Those that a reader has asked for.

std::string without_folders(std::string_view link) {
  return std::string(link.substr(link.find_last_of("/\\") + 1));
}

/// What an answer says, where it is not the number of moves.
std::string_view meaning_of(const CaseAnswer& answer, const Problem& problem) {
  using Answer = Problem::Answer;
  if (answer.numbers.empty()) return "That is what the judge writes when there is no route.";
  if (problem.answer == Answer::Cells) return "The judge counts cells, the start included.";
  if (problem.answer == Answer::Turns) return "The judge counts turns.";
  if (problem.answer == Answer::FewestBreaks) return "The judge counts the fewest walls to break.";
  if (problem.answer == Answer::Touched) return "The judge counts the cells that can be touched.";
  if (problem.prints_route()) return "The judge asks for the number of moves, and a route.";
  return problem.is_priced() ? "The judge counts the cost of the route." : "";
}

Json judge_of(const ProblemCase& found) {
  if (found.problem == nullptr) return nullptr;
  const Problem& problem = *found.problem;
  const CaseAnswer answer = answer_to(problem, found.level, solver());
  return {{"problem", problem.id},
          {"answer", answer_text(problem, answer, found.number)},
          {"why", meaning_of(answer, problem)}};
}

Json comments_in(std::string_view text) {
  Json comments = Json::array();
  Input input = Input::from_memory(text);
  while (const auto line = input.next_line()) {
    if (is_comment(*line)) comments.push_back(*line);
  }
  return comments;
}

/// Gives each case's level as it comes.
void read_into(Json& reading, std::string_view contents, const std::string& name,
               const ReadOptions& options) {
  Input input = Input::from_memory(contents, name);
  read_cases(input, options, [&](ProblemCase&& found) {
    give_level(found.level);
    reading["cases"].push_back({{"judge", judge_of(found)}});
    reading["format"] = found.format;
    if (found.keys) reading["choices"] = found.keys();
    if (found.format == kPlainFormat) reading["comments"] = comments_in(contents);
  });
  if (reading["cases"].empty()) throw Error("there are no cases; expected a map", input.position());
}

/// Says which option would mend the error, if any would.
bool take_need(Json& reading, const Error& error) {
  const auto has_choices = [](const Advice& advice) { return !advice.choices.empty(); };
  const auto advice = std::find_if(error.advice().begin(), error.advice().end(), has_choices);
  const bool lacks_file = error.kind() == Error::Kind::File && !missing_files.empty();
  if (!lacks_file && advice == error.advice().end()) return false;
  reading["needs"] = lacks_file ? "files" : advice->options.front().name;
  reading["choices"] = lacks_file ? missing_files : advice->choices;
  reading["why"] = error.message();
  const Json record = error_record(error);
  for (const char* key : {"advice", "position"}) reading[key] = record[key];
  reading["cases"].clear();
  return true;
}

}  // namespace

/// The last result is the reading, whose cases lack the levels that came before it. A negative
/// threshold stands for none.
WAYGRID_EXPORT(read)
(int threshold, bool trim, bool standalone, int legend_entries, int file_count) {
  guarded([&] {
    Json reading{{"format", ""}, {"needs", nullptr}, {"why", ""}, {"position", nullptr}};
    for (const char* list : {"advice", "cases", "choices", "comments", "notes"})
      reading[list] = Json::array();
    const std::string contents = take_text();
    const std::string name = take_text();
    ReadOptions options{
        .on_note = [&](const std::string& note) { reading["notes"].push_back(note); },
        .trim = trim,
        .standalone = standalone};
    if (threshold >= 0) options.threshold = threshold;
    options.problem = take_text();
    options.level = take_text();
    for (int done = 0; done < legend_entries; ++done) options.legend.push_back(take_text());
    given_files.clear();
    missing_files.clear();
    for (int done = 0; done < file_count; ++done) {
      const std::string file = take_text();
      given_files[file] = take_text();
    }

    try {
      read_into(reading, contents, name, options);
    } catch (const Error& error) {
      if (!take_need(reading, error)) throw;
      Input input = Input::from_memory(contents);
      const bool is_text = recognise_format(input, options) == Format::PlainText;
      if (is_text && looks_like_judge_input(input, options)) reading["format"] = "a judge's input";
    }
    give_json(reading);
  });
}

}  // namespace js

std::filesystem::path find_linked_file(const std::filesystem::path& /*folder*/,
                                       std::string_view link, std::string_view kind) {
  std::string name = js::without_folders(link);
  if (js::given_files.contains(name)) return name;
  std::erase(js::missing_files, name);
  js::missing_files.push_back(name);
  throw Error(fill_in("the {} {} was not given", kind, in_quotes(name)), {}, Error::Kind::File);
}

std::vector<std::string> find_files_above(const std::filesystem::path& /*folder*/,
                                          std::string_view ending) {
  std::vector<std::string> names;
  for (const auto& [name, contents] : js::given_files) {
    if (name.ends_with(ending)) names.push_back(name);
  }
  return names;
}

Input open_linked_file(const std::filesystem::path& /*folder*/, std::string_view link) {
  const std::string name = js::without_folders(link);
  return Input::from_memory(js::given_files.at(name), name);
}

}  // namespace waygrid::detail
