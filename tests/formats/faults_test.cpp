// Every command on a machine that fails it: each ends in one line or quietly, and spoils nothing.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <pty.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <future>
#include <string>
#include <thread>
#include <vector>

#include "formats/folder_contents.hpp"
#include "support/run_command.hpp"

namespace waygrid::detail::test {
namespace {

using Words = std::vector<std::string>;

/// A `shell_prefix` that runs the script, in which `"$@"` is the command. Signals are as a user's
/// shell has them, however the tests were started.
std::string within(const std::string& script) {
  return "exec env --default-signal bash -c '" + script + "' bash";
}

void expect_one_line(const Outcome& outcome, const std::string& line) {
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_EQ(outcome.err, line + '\n');
}

class Faults : public testing::Test {
 protected:
  static std::string open_map(int side) {
    std::string text = fmt::format("{0} {0}\n", side);
    for (int row = 0; row < side; ++row) {
      text.append(static_cast<std::size_t>(side), '0') += '\n';
    }
    return text;
  }

  std::vector<Words> commands_that_read(const std::string& file) const {
    return {{"judge", "boj-2206", file},
            {"validate", "boj-2206", file},
            {"solve", file},
            {"check", file, "--route", "R"},
            {"report", file},
            {"field", file},
            {"batch", file, queries, "--threads", "4"},
            {"convert", file},
            {"show", file}};
  }

  std::vector<Words> commands_that_print() const {
    std::vector<Words> commands = commands_that_read(map);
    commands.insert(
        commands.end(),
        {{"gen", "--seed", "1"}, {"problems"}, {"--help"}, hunt(), tests(out.path(""))});
    return commands;
  }

  std::vector<Words> commands_that_write(const std::string& file) const {
    std::vector<Words> commands;
    for (const char* ending : {".svg", ".png", ".gif", ".html"}) {
      commands.push_back({"show", small_map, "-o", file + ending});
    }
    for (const char* ending : {".csv", ".npy", ".png"}) {
      commands.push_back({"field", map, "-o", file + ending});
    }
    return commands;
  }

  static Words hunt() {
    return {"hunt", "boj-1261", "--max-side", "2", "--budget", "0.3", "--", "false"};
  }
  static Words tests(const std::string& folder) {
    return {"tests", "boj-1261", folder, "--max-side", "40", "--force"};
  }

  const Scratch in;
  const Scratch out;
  const std::string map = in.write("map", open_map(70));
  const std::string small_map = in.write("small", "SG");
  const std::string queries = in.write("queries", "{}\n{}\n{}\n{}\n");
};

TEST_F(Faults, AFullDiskUnderStandardOutputIsOneLine) {
  for (const Words& command : commands_that_print()) {
    SCOPED_TRACE(command[0]);
    expect_one_line(run_waygrid(command, "", within(R"(exec "$@" >/dev/full)")),
                    "waygrid: cannot write the output: No space left on device");
  }
  expect_one_line(run_waygrid({"field", map}, "", "ulimit -f 1;"),
                  "waygrid: cannot write the output: File too large");
}

TEST_F(Faults, AClosedPipeEndsQuietlyOrElseInOneLine) {
  std::array<int, 2> ends{};
  ASSERT_EQ(pipe(ends.data()), 0);
  close(ends[0]);
  const std::string into_pipe = fmt::format(R"(exec "$@" >&{})", ends[1]);
  for (const Words& command : commands_that_print()) {
    const Outcome outcome = run_waygrid(command, "", within(into_pipe));
    EXPECT_EQ(outcome.exit_code, 128 + SIGPIPE) << command[0];
    EXPECT_EQ(outcome.err, "") << command[0];
  }
  expect_one_line(run_waygrid({"batch", map, queries}, "", within(R"(trap "" PIPE;)" + into_pipe)),
                  "waygrid: cannot write the output: Broken pipe");
  close(ends[1]);
}

TEST_F(Faults, AFullDiskLeavesTheOldFile) {
  for (const Words& command : commands_that_write(out.path("a"))) {
    const std::string& file = command.back();
    std::ofstream(file) << "old";
    const Files before = files_in(out.path(""));
    // The limit would hold for standard error too, if that were not a pipe.
    expect_one_line(
        run_waygrid(command, "", within(R"(set -o pipefail; (ulimit -f 0; "$@") 2>&1 | cat >&2)")),
        file + ": cannot be written: File too large");
    EXPECT_EQ(files_in(out.path("")), before);
  }
  std::filesystem::create_symlink("/dev/full", in.path("full.csv"));
  expect_one_line(run_waygrid({"field", small_map, "-o", in.path("full.csv")}),
                  in.path("full.csv") + ": cannot be written: No space left on device");
}

TEST_F(Faults, AFullDiskLeavesTheOldTestSetWhole) {
  ASSERT_EQ(run_waygrid(tests(out.path(""))).exit_code, 0);
  Files before = files_in(out.path(""));
  for (auto& [name, bytes] : before) out.write(name, bytes = "old");
  const Outcome outcome = run_waygrid(tests(out.path("")), "", "ulimit -f 3;");
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.err, testing::EndsWith(".in: cannot be written: File too large\n"));
  EXPECT_EQ(files_in(out.path("")), before);
}

TEST_F(Faults, AFolderIsNotAFile) {
  const std::string folder = in.path("");
  std::vector<Words> readers = commands_that_read(folder);
  readers.insert(readers.end(), {{"batch", map, folder}, {"check", map, "--route-file", folder}});
  for (const Words& command : readers) {
    SCOPED_TRACE(command[0]);
    expect_one_line(run_waygrid(command), folder + ": cannot be read: Is a directory");
  }
  for (const Words& command : commands_that_write(out.path("a"))) {
    std::filesystem::create_directory(command.back());
    expect_one_line(run_waygrid(command), command.back() + ": cannot be written: Is a directory");
  }
  EXPECT_THAT(files_in(out.path("")), testing::Each(testing::Pair(testing::_, "a folder")));
  expect_one_line(run_waygrid(tests(map)), map + ": cannot be made a folder: Not a directory");
}

TEST_F(Faults, NoMemoryIsOneLine) {
  if (memory_cap().empty()) GTEST_SKIP() << "sanitizers need more addresses than any cap leaves";
  const std::string large = in.write("large", open_map(8000));
  std::vector<Words> commands = commands_that_read(large);
  commands.insert(commands.end(), {{"field", large, "-o", out.write("a.npy", "old")},
                                   {"show", large, "-o", out.write("a.gif", "old")},
                                   {"gen", "--size", "4000x4000", "--seed", "1"}});
  for (const Words& command : commands) {
    SCOPED_TRACE(command[0]);
    expect_one_line(run_waygrid(command, "", "ulimit -v 16000;"),
                    "waygrid: there is not enough memory");
  }
  EXPECT_EQ(files_in(out.path("")), (Files{{"a.gif", "old"}, {"a.npy", "old"}}));
}

TEST_F(Faults, NoMemoryIsOneLineEvenWhereNothingMayThrow) {
  if (memory_cap().empty()) GTEST_SKIP() << "sanitizers need more addresses than any cap leaves";
  // Every cell is stuck. Under most of these caps, the list of them is too large to be freed.
  std::string rough = "move: slide\nfrom: 0,0\nto: 301,0\n";
  for (int row = 0; row < 302; ++row) rough.append(300, row == 300 ? '#' : '_') += '\n';
  for (int megabytes = 12; megabytes <= 20; megabytes += 2) {
    const Outcome outcome =
        run_waygrid({"report", "--json"}, rough, fmt::format("ulimit -v {};", megabytes << 10));
    if (outcome.exit_code != 1) expect_one_line(outcome, "waygrid: there is not enough memory");
  }
}

TEST_F(Faults, ABatchMakesDoWithTheThreadsThatItCanHave) {
  if (memory_cap().empty()) GTEST_SKIP() << "sanitizers need more addresses than any cap leaves";
  const Words command{"batch", map, queries, "--threads", "4"};
  // Each thread's stack would take more than half of the memory.
  const Outcome outcome = run_waygrid(command, "", memory_cap() + "ulimit -s 150000;");
  EXPECT_EQ(outcome.err, "");
  EXPECT_EQ(outcome.out, run_waygrid(command).out);
}

bool ends_soon(pid_t process) {
  for (int look = 0; look < 1000; ++look) {
    std::string status;
    std::getline(std::ifstream(fmt::format("/proc/{}/stat", process)), status);
    if (status.empty() || status.find(") Z ") != std::string::npos) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return false;
}

TEST_F(Faults, ASignalEndsAHuntAndAllThatItStarted) {
  for (const int kind : {SIGINT, SIGTERM, SIGKILL}) {
    const std::string program = fmt::format(
        "setsid sleep 60 & echo $! $$ $PPID >{}; kill -{} $HUNT; wait", in.path("started"), kind);
    const Outcome outcome =
        run_waygrid({"hunt", "boj-2206", "--save", out.path(""), "--", "sh", "-c", program}, "",
                    within(R"(HUNT=$$ exec "$@")"));
    EXPECT_EQ(outcome.exit_code, 128 + kind);
    EXPECT_EQ(outcome.out + outcome.err, "");
    std::ifstream started(in.path("started"));
    int ended = 0;
    for (pid_t process = 0; started >> process;) ended += ends_soon(process) ? 1 : 0;
    EXPECT_EQ(ended, 3);
    EXPECT_EQ(files_in(out.path("")), Files{});
  }
}

TEST_F(Faults, ASignalEndsAReplayAndGivesTheScreenBack) {
  for (const int kind : {SIGINT, SIGTERM}) {
    int screen = 0;
    int terminal = 0;
    ASSERT_EQ(openpty(&screen, &terminal, nullptr, nullptr, nullptr), 0);
    const std::string script =
        fmt::format(R"(echo $$ >{}; TERM=xterm exec "$@" >&{})", in.path("process"), terminal);
    std::future<Outcome> replay = std::async(std::launch::async, [&] {
      Outcome outcome = run_waygrid({"show", map}, "", within(script));
      close(terminal);
      return outcome;
    });
    std::string shown;
    std::array<char, 4096> piece{};
    for (ssize_t count = 0; (count = read(screen, piece.data(), piece.size())) > 0;) {
      if (shown.empty()) kill(std::stoi(contents_of(in.path("process"))), kind);
      shown.append(piece.data(), static_cast<std::size_t>(count));
    }
    close(screen);
    const Outcome outcome = replay.get();
    EXPECT_EQ(outcome.exit_code, 128 + kind);
    EXPECT_EQ(outcome.err, "");
    EXPECT_THAT(shown, testing::EndsWith("\x1b[?25h\x1b[?1049l"));
  }
}

}  // namespace
}  // namespace waygrid::detail::test
