#include "judge/problems/problems.hpp"

#include <array>
#include <filesystem>
#include <map>
#include <mutex>
#include <utility>

#include "core/text/words.hpp"
#include "io/stream/input.hpp"
#include "judge/problems/problem_file.hpp"

namespace waygrid::detail {
namespace {

struct BuiltInFile {
  const char* id;
  const char* text;
};

constexpr std::array kBuiltInFiles{
#include <built_in_files.inc>
};

// By text, so that a file which has changed is read afresh.
const Problem& kept_problem(std::string_view text, const std::string& file) {
  static std::recursive_mutex mutex;  // A file may take its answers from a built-in problem.
  static std::map<std::pair<std::string, std::string>, Problem> kept;
  const std::scoped_lock lock(mutex);
  std::pair<std::string, std::string> key(file, text);
  if (const auto found = kept.find(key); found != kept.end()) return found->second;
  return kept.emplace(std::move(key), parse_problem(text, file)).first->second;
}

std::string bare_address(std::string_view url) {
  for (const std::string_view prefix : {"http://", "https://", "www."}) {
    if (lower_case(url).starts_with(prefix)) url.remove_prefix(prefix.size());
  }
  return lower_case(url);
}

// A page below the problem's own, or one with a query, will do.
const Problem* problem_at(std::string_view url) {
  const std::string given = bare_address(url) + '/';
  for (const Problem& problem : problems()) {
    for (const std::string& own : problem.urls) {
      for (const char next : {'/', '?', '#', '&'}) {
        if (given.starts_with(bare_address(own) + next)) return &problem;
      }
    }
  }
  return nullptr;
}

}  // namespace

std::span<const Problem> problems() {
  static const std::vector<Problem> all = [] {
    std::vector<Problem> parsed;
    parsed.reserve(kBuiltInFiles.size());
    for (const BuiltInFile& file : kBuiltInFiles)
      parsed.push_back(parse_problem(file.text, file.id));
    return parsed;
  }();
  return all;
}

std::string_view built_in_text(std::string_view id) {
  const BuiltInFile* const file = first_with(kBuiltInFiles, &BuiltInFile::id, id);
  return file != nullptr ? file->text : std::string_view();
}

const Problem& find_problem(std::string_view name) {
  const std::string wanted = lower_case(name);
  std::vector<std::string_view> ids;
  for (const BuiltInFile& file : kBuiltInFiles) {
    const std::string_view id = file.id;
    if (id == wanted || id.substr(id.find('-') + 1) == wanted) ids.push_back(id);
  }
  if (ids.size() == 1) return kept_problem(built_in_text(ids.front()), std::string(ids.front()));
  if (!ids.empty())
    throw Error("several problems have the number " + wanted + "; expected " + listed(ids, "or"));
  const bool is_url = wanted.find("://") != std::string::npos;
  std::error_code unreachable;
  if (!is_url && (wanted.ends_with(".toml") || std::filesystem::exists(name, unreachable))) {
    Input input = Input::from_file(name);
    return kept_problem(input.peek(kLargestTomlFile + 1), std::string(name));
  }
  if (const Problem* const problem = problem_at(name)) return *problem;
  throw Error(
      "unknown problem " + in_quotes(name) +
      (is_url || parse_integer(wanted.substr(wanted.rfind('-') + 1))
           ? ": it is not built in, but waygrid problems --draft SAMPLE starts a file for it"
           : "; expected an id such as boj-2206, which waygrid problems lists, its number or URL, "
             "or a problem file"));
}

const Problem& with_many_calls(const Problem& problem) {
  constexpr std::int64_t kMostCalls = 100;
  if (!problem.layout.function || !problem.judge->calls_share_a_process) return problem;
  static std::mutex mutex;
  static std::map<std::pair<std::string, std::string>, Problem> kept;
  const std::scoped_lock lock(mutex);
  Problem& many = kept.try_emplace({problem.id, problem.text}, problem).first->second;
  many.layout.cases = Layout::Cases::UntilEnd;
  many.limits.cases = {1, kMostCalls};
  return many;
}

}  // namespace waygrid::detail
