#include <fmt/ranges.h>

#include <set>

#include "console.hpp"
#include "core/text/messages.hpp"
#include "hunt_command.hpp"
#include "judge/source/language.hpp"
#include "judge/source/problem_in_path.hpp"

namespace waygrid::detail::cli {
namespace {

// Hidden folders and npm's hold nobody's solutions.
std::set<std::filesystem::path> sources_under(const std::filesystem::path& folder) {
  std::error_code fault;
  std::filesystem::recursive_directory_iterator entry(
      folder, std::filesystem::directory_options::skip_permission_denied, fault);
  if (fault) throw Error("cannot be read as a folder: " + fault.message(), {folder.string()});
  std::set<std::filesystem::path> sources;
  for (; entry != end(entry); ++entry) {
    const std::string name = entry->path().filename().string();
    if (name.starts_with('.') || name == "node_modules") {
      entry.disable_recursion_pending();
    } else if (language_of(name) != nullptr && entry->is_regular_file(fault)) {
      sources.insert(entry->path().lexically_normal());
    }
  }
  return sources;
}

std::string outcome_in_words(const HuntResult& result) {
  std::set<std::string_view> names;
  for (const Fault& fault : result.faults) {
    if (fault.like.empty()) names.insert(verdict_of(fault.example.grade.symptom));
    for (const Mistake* const mistake : fault.like) names.insert(mistake->name);
  }
  if (!names.empty()) return fmt::format("FAULT: {}", fmt::join(names, ", "));
  return result.tried_too_few ? "too few inputs" : "no fault found";
}

}  // namespace

Exit hunt_all(const std::filesystem::path& folder, HuntOptions options, bool as_json) {
  const auto print_row = [as_json](std::string_view problem, std::string_view outcome,
                                   std::string_view source) {
    const std::string row = fmt::format("{:<18}  {:<32}  {}", problem, outcome, printable(source));
    as_json ? note(row) : print(row + '\n');
    flush_output();
  };
  const std::set<std::filesystem::path> sources = sources_under(folder);
  print_row("problem", "result", "source");
  std::set<Exit> exits;
  std::vector<std::string> unknown;
  std::vector<std::string> notes;
  for (const std::filesystem::path& source : sources) {
    const Problem* const problem =
        problem_in_path(std::filesystem::absolute(source).lexically_normal());
    if (problem == nullptr) {
      unknown.push_back(source.string());
      continue;
    }
    options.source = source;
    try {
      const HuntResult result = hunt(*problem, options);
      exits.insert(exit_of(result));
      notes.insert(notes.end(), result.notes.begin(), result.notes.end());
      for (const Fault& fault : result.faults) {
        Json json = fault_json(fault);
        json.update({{"source", source.string()}, {"problem", problem->id}});
        if (as_json) print(json_line(json));
      }
      print_row(problem->id, outcome_in_words(result), source.string());
    } catch (const Error& error) {
      exits.insert(Exit::BadInput);
      notes.push_back(fmt::format("{}: {}", source.string(), error.message()));
      print_row(problem->id, "ERROR: it could not be hunted", source.string());
    }
  }
  for (const std::string& source : unknown) print_row("-", "names no known problem", source);
  for (const std::string& sentence : notes) note("waygrid: note: " + sentence);
  if (exits.empty()) note("waygrid: no path names a known problem, so nothing was hunted");
  for (const Exit exit : {Exit::No, Exit::BadInput, Exit::Undecided, Exit::Done}) {
    if (exits.contains(exit)) return exit;
  }
  return Exit::Undecided;
}

}  // namespace waygrid::detail::cli
