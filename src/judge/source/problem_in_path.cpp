#include "judge/source/problem_in_path.hpp"

#include <fmt/ranges.h>

#include <cctype>

#include "core/text/utf8.hpp"
#include "core/text/words.hpp"
#include "judge/problems/problems.hpp"

namespace waygrid::detail {
namespace {

using Words = std::vector<std::string>;

bool is_number(std::string_view word) { return word[0] >= '0' && word[0] <= '9'; }

// Runs of digits, of small letters, and of other scripts.
Words words_in(std::string_view name) {
  enum class Kind : std::uint8_t { Gap, Digit, Letter, Other };
  Words words;
  Kind last = Kind::Gap;
  for (std::string_view character; !name.empty(); name.remove_prefix(character.size())) {
    character = first_character(name);
    const auto byte = static_cast<unsigned char>(character[0]);
    Kind kind = is_number(character)      ? Kind::Digit
                : std::isalpha(byte) != 0 ? Kind::Letter
                                          : Kind::Gap;
    // BaekjoonHub writes spaces from the block of general punctuation.
    if (byte >= 0x80 && !character.starts_with("\xE2\x80")) kind = Kind::Other;
    if (kind != last && kind != Kind::Gap) words.emplace_back();
    if (kind != Kind::Gap) words.back() += lower_case(character);
    last = kind;
  }
  return words;
}

std::string run_together(const Words& words) { return fmt::to_string(fmt::join(words, "")); }

// A short name must be a whole word, but `LeetCodeSolutions` names its judge.
bool names_judge(const std::string& word, const Judge& judge) {
  constexpr std::size_t kLeastWithinAWord = 6;
  Words names = words_in(judge.other_names);
  names.insert(names.end(), {std::string(judge.id), lower_case(judge.name)});
  return any_of(names, [&word](const std::string& name) {
    return name.size() < kLeastWithinAWord ? word == name : word.find(name) != std::string::npos;
  });
}

// Shorter numbers count weeks and attempts, and longer ones are dates.
Words numbers_among(Words words) {
  std::erase_if(words, [](const std::string& word) {
    return !is_number(word) || word.size() < 3 || word.size() > 6;
  });
  for (std::string& word : words) word.erase(0, word.find_first_not_of('0'));
  return words;
}

const Judge* last_judge_among(const Words& words) {
  const Judge* last = nullptr;
  for (const std::string& word : words) {
    for (const Judge& judge : judges()) {
      if (names_judge(word, judge)) last = &judge;
    }
  }
  return last;
}

// `part` is one folder or file of the path. A name such as `abc311/d` may span several.
bool names_problem(const Words& part, const Words& path, const Problem& problem) {
  const Words own = words_in(problem.id.substr(problem.id.find('-') + 1));
  if (own.size() > 1)
    return std::search(path.begin(), path.end(), own.begin(), own.end()) != path.end();
  const Words numbers = numbers_among(part);
  if (!numbers.empty()) return contains(numbers, own.front());
  if (problem.judge->id == "boj") return false;  // Many of its problems share a title.
  const std::string& title =
      problem.original_title.empty() ? problem.title : problem.original_title;
  return run_together(part) == run_together(words_in(title));
}

}  // namespace

const Problem* problem_in_path(const std::filesystem::path& path) {
  const std::filesystem::path stem = path.parent_path() / path.stem();
  const Words words = words_in(stem.string());
  const Judge* const judge = last_judge_among(words);
  for (std::filesystem::path rest = stem; rest.has_filename(); rest = rest.parent_path()) {
    const Words part = words_in(rest.filename().string());
    for (const Problem& problem : problems()) {
      if (problem.judge == judge && names_problem(part, words, problem)) return &problem;
    }
    // The innermost number decides, since a folder further out may be a range such as `0200-0299`.
    if (!numbers_among(part).empty()) break;
  }
  return nullptr;
}

}  // namespace waygrid::detail
