#include "judge/exam.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "formats/text.hpp"
#include "judge/answer.hpp"
#include "waygrid/check.hpp"

namespace waygrid {
namespace {

using Tokens = std::vector<std::string_view>;

constexpr std::string_view kYes = "YES";

Tokens tokens_of(std::string_view text) {
  constexpr std::string_view kSpaces = " \t\n\v\f\r";
  Tokens tokens;
  for (auto at = text.find_first_not_of(kSpaces); at != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(kSpaces, at);
    tokens.push_back(text.substr(at, end - at));
    at = text.find_first_not_of(kSpaces, end);
  }
  return tokens;
}

// The number, if it is written in the one way that a judge would write it.
std::optional<std::int64_t> plain_number(std::string_view token) {
  const std::optional<std::int64_t> number = parse_integer(token);
  return number && std::to_string(*number) == token ? number : std::nullopt;
}

bool wants_route(const Problem& problem) { return problem.answer == Problem::Answer::Route; }

// Such a problem takes any route with no more moves than the map has cells.
bool takes_longer_routes(const Problem& problem) {
  return wants_route(problem) && problem.ends == Problem::Ends::SymbolToRim;
}

Marking missed_route() { return {Symptom::TooHigh, "it finds no route, but there is one"}; }
Marking false_route() { return {Symptom::TooLow, "it gives a length, but there is no route"}; }

Marking mark_number(const Problem& problem, std::string_view right, std::string_view given) {
  if (given == problem.no_route) return missed_route();
  const std::optional<std::int64_t> number = plain_number(given);
  if (!number) {
    return {Symptom::Malformed,
            fmt::format("it prints {} in place of {}", in_quotes(given), in_quotes(right))};
  }
  if (right == problem.no_route) return false_route();
  if (*number > plain_number(right)) return {Symptom::TooHigh, "its answer is too high"};
  return {Symptom::TooLow, "its answer is too low"};
}

Marking mark_numbers(const Exam& exam, const Tokens& given) {
  const Tokens right = tokens_of(exam.expected);
  if (given.size() != right.size()) {
    return {Symptom::Malformed,
            fmt::format("it prints {} in place of {}",
                        counted(static_cast<std::int64_t>(given.size()), "word"), right.size())};
  }
  const auto [wanted, wrong] = std::mismatch(right.begin(), right.end(), given.begin());
  if (wanted == right.end()) return {};
  Marking marking = mark_number(*exam.problem, *wanted, *wrong);
  if (right.size() > 1) {
    marking.why = fmt::format("in case {}, {}", wanted - right.begin() + 1, marking.why);
  }
  return marking;
}

Marking mark_replay(const Exam& exam, std::string_view letters) {
  const Level level = level_of(*exam.problem, exam.trial.front());
  const Replay replay = check(level.grid, level.query, letters);
  if (replay.wins) return {};
  std::string why = replay.failed_at ? fmt::format("move {} of its route fails: {}",
                                                   *replay.failed_at, replay.why)
                                     : replay.why;
  if (check(level.grid, level.query, std::string(letters.rbegin(), letters.rend())).wins) {
    why += "; read backwards, the route wins";
  }
  return {replay.moves < exam.measures.front() ? Symptom::TooLow : Symptom::BadRoute, why};
}

Marking mark_route(const Exam& exam, const Tokens& given) {
  const Measure shortest = exam.measures.front();
  if (given == Tokens{exam.problem->no_route}) return shortest ? missed_route() : Marking{};
  const std::string_view letters = given.size() == 3 ? given[2] : "";
  if (given.size() < 2 || given.size() > 3 || given[0] != kYes || !plain_number(given[1]) ||
      letters.find_first_not_of("UDLR") != std::string_view::npos) {
    return {Symptom::Malformed,
            "it prints neither NO, nor YES with a length and a word of U, D, L "
            "and R"};
  }
  if (!shortest) return false_route();
  const auto moves = static_cast<std::int64_t>(letters.size());
  if (plain_number(given[1]) != moves) {
    return {Symptom::BadRoute, fmt::format("it gives the length {} for a route of {}", given[1],
                                           counted(moves, "move"))};
  }
  if (Marking replayed = mark_replay(exam, letters); replayed.symptom != Symptom::None) {
    return replayed;
  }
  const std::int64_t most = takes_longer_routes(*exam.problem) ? cell_count(exam.trial) : *shortest;
  if (moves <= most) return {};
  return {Symptom::TooHigh, fmt::format("its route is longer than {}", counted(most, "move"))};
}

}  // namespace

Exam::Exam(const Problem& judged_as, Trial cases, Solver& solver)
    : problem(&judged_as), trial(std::move(cases)) {
  for (const Board& board : trial) {
    const std::string answer = judge_answer(*problem, level_of(*problem, board), solver);
    expected += answer + '\n';
    Measure& measure = measures.emplace_back();
    if (answer == problem->no_route) continue;
    measure = *parse_integer(tokens_of(answer).at(wants_route(*problem) ? 1 : 0)) -
              (problem->answer == Problem::Answer::Cells ? 1 : 0);
  }
  gist = gist_of(*problem, expected);
}

std::string gist_of(const Problem& problem, std::string_view output) {
  Tokens tokens = tokens_of(output);
  if (wants_route(problem) && tokens.size() == 3) tokens.pop_back();
  for (std::string_view& token : tokens) {
    const bool known = token == problem.no_route || (wants_route(problem) && token == kYes) ||
                       token.find_first_not_of("-0123456789") == std::string_view::npos;
    if (!known) token = "?";
  }
  return fmt::format("{}", fmt::join(tokens, " "));
}

std::string gist_of(const Problem& problem, Measure measure) {
  if (!measure) return std::string(problem.no_route);
  if (wants_route(problem)) return fmt::format("{} {}", kYes, *measure);
  return std::to_string(*measure + (problem.answer == Problem::Answer::Cells ? 1 : 0));
}

bool is_right_gist(const Exam& exam, std::string_view gist) {
  if (gist == exam.gist) return true;
  if (!takes_longer_routes(*exam.problem) || !exam.measures.front()) return false;
  const Tokens tokens = tokens_of(gist);
  return tokens.size() == 2 && plain_number(tokens[1]) > exam.measures.front();
}

Marking mark_output(const Exam& exam, std::string_view output) {
  const Tokens given = tokens_of(output);
  if (given.empty()) return {Symptom::Malformed, "it prints nothing"};
  return wants_route(*exam.problem) ? mark_route(exam, given) : mark_numbers(exam, given);
}

std::string_view verdict_of(Symptom symptom) {
  if (symptom == Symptom::Timeout) return "timeout";
  return symptom == Symptom::Crash || symptom == Symptom::OutOfMemory ? "crash" : "wrong-answer";
}

}  // namespace waygrid
