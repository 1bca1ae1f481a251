#include <gmock/gmock.h>

#include <filesystem>

#include "judge/drafting/draft_file.hpp"
#include "judge/inputs/extreme_inputs.hpp"
#include "judge/inputs/validate.hpp"
#include "judge/problems/problem_file.hpp"
#include "support/files.hpp"
#include "support/run_command.hpp"

namespace waygrid::detail::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string draft_of(const std::vector<std::string>& texts) {
  std::vector<Sample> samples;
  samples.reserve(texts.size());
  for (const std::string& text : texts) {
    samples.emplace_back(Input::from_memory(text, "sample" + std::to_string(samples.size() + 1)));
  }
  return draft_problem_file(samples);
}

std::string refusal_of_samples(const std::vector<std::string>& texts) {
  try {
    return draft_of(texts);
  } catch (const Error& error) {
    return error.what();
  }
}

std::string with_each(std::string text, std::string_view old, std::string_view replacement) {
  for (std::size_t at = 0; (at = text.find(old, at)) != std::string::npos;
       at += replacement.size()) {
    text.replace(at, old.size(), replacement);
  }
  return text;
}

void expect_makes_valid_inputs(const Problem& draft) {
  CaseGenerator generator(draft, 12, 0);
  std::vector<TestInput> inputs;
  inputs.reserve(20);
  while (inputs.size() < 20) inputs.push_back(random_case(generator).input);
  for (const Extreme& extreme : extreme_inputs(generator)) inputs.push_back(extreme.make());
  for (const TestInput& input : inputs) {
    const std::string text = input_text(draft, input);
    const std::optional<Error> violation = first_violation(draft, text);
    ASSERT_FALSE(violation) << violation->what() << '\n' << text;
  }
}

// The draft must also read the cells of each sample just as the problem's own file does.
void expect_draft_fits(const Problem& problem, const std::vector<std::string>& samples) {
  const Problem draft = parse_problem(draft_of(samples), "draft.toml");
  SCOPED_TRACE(problem.id + '\n' + draft.text);
  for (const std::string& sample : samples) {
    EXPECT_FALSE(first_violation(draft, sample)) << sample;
    const TestInput drafted = parse_test_input(draft, sample);
    const TestInput real = parse_test_input(problem, sample);
    ASSERT_EQ(drafted.size(), real.size()) << sample;
    for (std::size_t at = 0; at < real.size(); ++at) {
      EXPECT_EQ(drafted[at].list.size(), real[at].list.size()) << sample;
      if (problem.layout.list) continue;  // A few items cannot show which way round the map is.
      EXPECT_EQ(drafted[at].cols, real[at].cols) << sample;
      EXPECT_EQ(drafted[at].cells, real[at].cells) << sample;
    }
  }
  expect_makes_valid_inputs(draft);
}

TEST(Drafts, FitTwoMadeUpInputsOfEachProblem) {
  for (const Problem& problem : problems()) {
    CaseGenerator generator(problem, 0, 1);
    std::vector<std::string> samples;
    while (samples.size() < 2) {
      const TestInput input{random_instance(generator, 9)};
      if (input[0].cols > 1)
        samples.push_back(
            input_text(problem, problem.has_many_cases() ? TestInput{input[0], input[0]} : input));
    }
    expect_draft_fits(problem, samples);
  }
}

TEST(Drafts, FitThePublicSamplesOfEachProblem) {
  if (!public_data()) GTEST_SKIP() << "there is no public data";
  for (const Problem& problem : problems()) {
    std::vector<std::string> samples;
    for (const auto& file :
         std::filesystem::directory_iterator(*public_data() / "judge" / problem.id)) {
      if (file.path().extension() == ".in") samples.push_back(file.path());
    }
    // Where there are fewer than two samples, other cases stand in.
    std::sort(samples.rbegin(), samples.rend());
    std::stable_partition(samples.begin(), samples.end(), [](const std::string& path) {
      return path.find("/sample") != std::string::npos;
    });
    samples.resize(std::min<std::size_t>(samples.size(), 2));
    for (std::string& sample : samples)
      sample = input_text(problem, parse_test_input(problem, contents_of(sample)));
    expect_draft_fits(problem, samples);
  }
}

TEST(Drafts, SayWhatTheSamplesShow) {
  const std::vector<std::pair<std::vector<std::string>, std::vector<std::string>>> cases{
      {{"3 2 7\nS.#\n..E\n", "2 3 4\n#S\nE.\n..\n"},
       {R"(lines = ["cols rows K", "grid"])", "K = \"1..7\"", R"("." = "floor")", R"("#" = "wall")",
        R"("S" = { count = 1 })"}},
      {{"2 3\n0 1 0\n1 1 0\n0 2\n", "3 2\n0 0\n1 0\n1 0\n1 1\n"},
       {R"("grid", "start.row start.col"])", "count-from = 0", "top-left = \"0\"",
        "start = \"0\""}},
      {{"3\n10 3 250\n7 9 4\n1 2 99\n2\n5 5\n5 6\n0\n"}, {"until-zeros", R"("1..250" = {})"}},
      {{"2 3\n.#.\n...\n2\n1 3\n2 1\n"}, {R"("grid", "K"])", R"(item = "row col")"}},
      {{"Input: grid = [[0,1]]\nOutput: [[\"a\"]]\nExplanation: [1]"}, {"\"string[][] solution("}},
      {{"2 3\n.S.\n#..\n"}, {"\"S\" = {} # or { count = 1 }", "# top-left ="}},
      {{"1 2\n.#\n2 1\n.\n.\n"}, {"until-end"}},
      {{"3 4\n####\n#..#\n####\n"}, {"border = \"#\"", "rows = \"3..10\""}},
      {{"....\n.RR.\nGGRR\n", "....\n....\nRGRG\n"},
       {R"(lines = ["grid"])", "rows = 3\ncols = 4\n"}},
      {{"Input: maze = [[\".\",\"+\",\".\"]], from = [0,2], k = 2\n",
        "[[\"+\"],\n [\".\"]]\n[1,0]\n5\n"},
       {"int solution(char[][] maze, int[] from, int k)", "k = \"1..5\"", "from = \".\""}},
      {{"2\n[\"AB\",\"BB\"]\n", "1\n[\"ABA\"]\n"},
       {"int solution(int K, string[] grid)", "K = \"rows\""}}};
  for (const auto& [samples, parts] : cases) {
    const std::string draft = draft_of(samples);
    for (const std::string& part : parts) EXPECT_THAT(draft, HasSubstr(part));
    expect_makes_valid_inputs(parse_problem(draft, "draft.toml"));
  }
}

TEST(Drafts, SayWhatTheSamplesLeaveOpenAndNoMore) {
  const std::vector<std::tuple<std::string, std::string, std::string>> cases{
      {"exchange rows and cols", "2 2\n..\n.#\n", "1 2\n.#\n"},
      {"counts the cases", "1\n1 2\n.#\n", "2\n1 2\n.#\n"},
      {"counts layers", "2 3 1\n...\n.#.\n", "1 2 2\n.#\n"},
      {"count-from = 0 if", "2 3\n...\n.#.\n1 1\n", "2 3\n...\n.#.\n2 3\n"},
      {"how many lines follow", "2 3 2\n...\n.#.\n7\n9\n", "2 3 5\n...\n.#.\n7\n9\n"}};
  const auto comments_of = [](const std::vector<std::string>& samples) {
    return with_each(draft_of(samples), "\n# ", " ");
  };
  for (const auto& [doubt, open, settling] : cases) {
    EXPECT_THAT(comments_of({open}), HasSubstr(doubt));
    EXPECT_THAT(comments_of({open, settling}), Not(HasSubstr(doubt)));
  }
}

TEST(Drafts, PromiseARouteOnceTheirCommentIsFollowed) {
  std::string text = draft_of({"2 3\n110\n011\n", "3 2\n10\n11\n01\n"});
  for (const std::string line : {"route =", "[rules]", "from =", "to ="})
    text = with_each(text, std::string("# ").append(line), line);
  const Problem draft = parse_problem(text, "draft.toml");
  CaseGenerator generator(draft, 0, 0);
  for (int count = 0; count < 30; ++count) {
    const std::string input = input_text(draft, random_case(generator).input);
    EXPECT_FALSE(first_violation(find_problem("boj-2178"), input)) << input;
  }
}

TEST(Drafts, AreTheSameHoweverASampleWasSaved) {
  for (const std::string clean :
       {"2 3\n0 1 0\n2 1 0\n", "2\n1 2\n.#\n2 1\nS\n.\n", "[[0,1],[2,0]]\n3\n"}) {
    for (const std::string& saved :
         {"\uFEFF" + clean, with_each(clean, "\n", "\r\n"), with_each(clean, "\n", " \n"),
          with_each(clean, "\n", "\n\n"), with_each(clean, " ", "\t"),
          with_each(clean, " ", "\u00A0"), "\n  " + with_each(clean, "\n", "\n  "),
          clean.substr(0, clean.size() - 1)}) {
      EXPECT_EQ(refusal_of_samples({saved}), draft_of({clean})) << saved;
    }
  }
}

TEST(Drafts, AreRefusedWithTheSampleAndTheCause) {
  const std::string maze = "2 3\n...\n.#.\n";
  const std::vector<std::tuple<std::vector<std::string>, std::string, std::string>> cases{
      {{maze, " \n"}, "sample2:2", "empty"},
      {{maze, "hello world\n"}, "sample2:1", "no layout"},
      {{"3 3\n...\n.#.\n"}, "sample1:1", "no layout"},
      {{maze, "2\n..\n.#\n"}, "sample2:1", "not laid out as those before"},
      {{std::string("\xFF\xFE\x32\0", 4)}, "sample1:1", "UTF-8"},
      {{"3\n[[0,1],[2]]\n"}, "sample1:2:8", "this row has 1 cell; expected 2"},
      {{"[[0]]\n[[1]]\n"}, "sample1:2", "not a parameter that can be made up"},
      {{"[[0]]\n", "[[0]]\n1\n"}, "sample2:1", "same types"},
      {{with_each(std::string(30'000, '1'), "1", "1\n")}, "sample1:20001", "at most 20000 lines"}};
  for (const auto& [samples, place, cause] : cases) {
    EXPECT_THAT(refusal_of_samples(samples), AllOf(HasSubstr(place), HasSubstr(cause)));
  }
}

TEST(DraftCommand, PrintsOrWritesTheFile) {
  const Scratch scratch;
  const std::string sample = scratch.write("sample.txt", "2 3\n...\n.#.\n");
  const std::string draft = draft_of({contents_of(sample)});
  EXPECT_EQ(run_waygrid({"problems", "--draft", sample}).out, draft);
  EXPECT_EQ(run_waygrid({"problems", "--draft"}, contents_of(sample)).out, draft);
  EXPECT_EQ(run_waygrid({"problems", "--draft", sample, "-o", scratch.path("own.toml")}).exit_code,
            0);
  EXPECT_EQ(contents_of(scratch.path("own.toml")), draft);
  EXPECT_EQ(run_waygrid({"validate", scratch.path("own.toml"), sample}).exit_code, 0);
  EXPECT_EQ(run_waygrid({"problems", sample}).exit_code, 2);
  EXPECT_EQ(run_waygrid({"problems", "--draft", scratch.path("missing")}).exit_code, 2);
}

}  // namespace
}  // namespace waygrid::detail::test
