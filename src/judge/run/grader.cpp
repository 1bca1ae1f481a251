#include "judge/run/grader.hpp"

#include <fmt/format.h>

#include <atomic>
#include <fstream>
#include <future>
#include <thread>
#include <utility>

namespace waygrid::detail {
namespace {

constexpr std::int64_t kMostSmallCells = 10'000;
constexpr std::size_t kOutputKept = 1 << 16;
// Each may take all of its memory limit at once.
constexpr unsigned kMostLanes = 16;

// A command's language is unknown, unless it is a lone compiled file.
std::optional<Runtime> runtime_of(const HuntOptions& options) {
  if (!options.source.empty()) return language_for(options.source, options.wants_pypy).runtime;
  const std::vector<std::string>& command = options.command;
  std::string start(4, '\0');
  if (command.size() == 1) std::ifstream(command.front(), std::ios::binary).read(start.data(), 4);
  return start == "\177ELF" ? std::optional(Runtime::Native) : std::nullopt;
}

std::int64_t memory_mb_for(const Problem& problem, std::optional<Runtime> runtime) {
  constexpr std::int64_t kAmpleMb = 1024;
  if (!runtime || problem.memory_mb == 0) return std::max(kAmpleMb, problem.memory_mb);
  const Judge::Extra extra = problem.judge->extra_memory[static_cast<std::size_t>(*runtime)];
  return extra.factor * problem.memory_mb + extra.more;
}

std::chrono::milliseconds time_on_judge(const Problem& problem, std::optional<Runtime> runtime) {
  const Judge::Extra extra =
      problem.judge->extra_time[static_cast<std::size_t>(runtime.value_or(Runtime::Python))];
  const double seconds = problem.seconds == 0 ? 0 : extra.factor * problem.seconds + extra.more;
  return std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(seconds));
}

template <class Work>
void in_each_lane(std::size_t lanes, const Work& work) {
  std::vector<std::future<void>> others;
  for (std::size_t lane = 1; lane < lanes; ++lane) {
    others.push_back(std::async(std::launch::async, work, lane));
  }
  work(0);
  for (std::future<void>& other : others) other.get();
}

}  // namespace

bool is_small(const TestCase& test_case) { return cell_count(test_case.input) <= kMostSmallCells; }

Grader::Grader(const Problem& problem, const HuntOptions& options)
    : options_(options),
      runtime_(runtime_of(options)),
      memory_mb_(options.memory_limit_mb.value_or(memory_mb_for(problem, runtime_))),
      judges_time_(time_on_judge(problem, runtime_)),
      lanes_(std::clamp(std::thread::hardware_concurrency(), 1U, kMostLanes)),
      program_(options.source.empty()
                   ? Submission(options.command, lanes_)
                   : Submission(options.source, problem.layout.function, memory_mb_, *problem.judge,
                                options.wants_pypy, lanes_)) {}

// Two seconds, times the language's factor; three times the program's start-up; and for a large
// input five times what its pace on small ones foretells, up to what an interpreted language can
// need, or to the judge's time. The whole is never under that.
std::chrono::milliseconds Grader::full_time(const TestCase& test_case) const {
  using namespace std::chrono_literals;
  if (options_.time_limit) return *options_.time_limit;
  constexpr auto kSlowestPace = 100ms;  // For as many states as a small input has cells.
  constexpr auto kFirstRun = 10'000ms;  // A command may compile the program as it starts.
  const auto pace = std::min(kSlowestPace, 5 * (slowest_small_run_ + 1ms));
  std::chrono::milliseconds for_size = pace * state_count(test_case) / kMostSmallCells;
  if (!options_.source.empty() && judges_time_ != 0ms) for_size = std::min(for_size, judges_time_);
  const std::chrono::milliseconds usual =
      2s * program_.language().time_factor +
      std::chrono::floor<std::chrono::seconds>(3 * start_up_.value_or(0ms) + for_size);
  return std::max({usual, judges_time_, has_run_ ? 0ms : kFirstRun});
}

Grader::Job Grader::job_for(TestCase test_case, bool hurries) const {
  constexpr std::chrono::milliseconds kLeastHurried{200};
  const std::chrono::milliseconds full = full_time(test_case);
  RunLimits limits{full, most_output_bytes(test_case), memory_mb_ << 20};
  if (hurries && is_small(test_case)) {
    limits.time = std::min(full, std::max(kLeastHurried, 4 * slowest_small_run_));
  }
  // The judge's limit has an interpreter's own memory in it. Java and Node hold their heaps to it.
  const Language& language = program_.language();
  if (!options_.memory_limit_mb && language.out_of_memory.empty() &&
      memory_mb_ > language.runtime_mb) {
    limits.memory_bytes -= language.runtime_mb << 20;
  }
  std::string input = input_text(*test_case.problem, test_case.input);
  return {{std::move(test_case)}, std::move(input), limits, full};
}

void Grader::run_job(Job& job, std::size_t lane) {
  const Run& run = job.run.emplace(program_.run(job.input, job.limits, lane));
  Grade& grade = job.seen.grade;
  if (run.overrun == Overrun::Time) {
    const std::chrono::duration<double> seconds = job.limits.time;
    grade = {Symptom::Timeout, fmt::format("it ran for more than {:g} s", seconds.count())};
  } else if (run.overrun == Overrun::Memory) {
    grade = {Symptom::OutOfMemory, fmt::format("it used more than {} MB of memory", memory_mb_)};
  } else if (!run.crash.empty()) {
    grade = {Symptom::Crash, run.crash};
  } else if (has_right_output(job.seen.test_case)) {
    grade = run.overrun == Overrun::Output
                ? Grade{Symptom::Malformed, "it printed without end, and was stopped"}
                : grade_output(job.seen.test_case, run.output);
  }
}

Observation Grader::observe(TestCase test_case, bool hurries) {
  Job job = job_for(std::move(test_case), hurries);
  run_job(job, 0);
  return observation_of(std::move(job));
}

void Grader::pass_in_hosts(std::vector<Job>& jobs) {
  constexpr std::size_t kLeastWorthAHost = 4;
  constexpr std::chrono::milliseconds kMostTime{1500};
  std::vector<Job*> small;
  for (Job& job : jobs) {
    if (is_small(job.seen.test_case) && has_right_output(job.seen.test_case)) small.push_back(&job);
  }
  const std::size_t hosts = std::min(lanes_, small.size() / kLeastWorthAHost);
  if (hosts == 0) return;
  in_each_lane(hosts, [&](std::size_t lane) {
    Tokens inputs;
    for (std::size_t at = lane; at < small.size(); at += hosts) inputs.push_back(small[at]->input);
    RunLimits limits = small[lane]->limits;  // All of them together keep to the limits of one.
    limits.time = std::min(limits.time, kMostTime);
    for (std::size_t at = lane; std::string & output : program_.run_hosted(inputs, limits, lane)) {
      Job& job = *small[std::exchange(at, at + hosts)];
      if (grade_output(job.seen.test_case, output).symptom != Symptom::None) continue;
      job.run = Run{.output = std::move(output)};
    }
  });
  uses_hosts_ = any_of(jobs, [](const Job& job) { return job.run.has_value(); });
}

void Grader::run_each(std::vector<Job>& jobs, HuntClock::time_point last_start,
                      HuntClock::time_point end) {
  // Runs of a command share the user's folder, and may spoil one another's files. So it is blamed
  // only when it runs alone, as it does from its first failure on.
  const bool may_clash = options_.source.empty() && lanes_ > 1;
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> must_stop = false;
  in_each_lane(lanes_, [&](std::size_t lane) {
    for (std::size_t at = 0;
         !must_stop && HuntClock::now() < last_start && (at = next++) < jobs.size();) {
      Job& job = jobs[at];
      if (job.run) continue;
      const auto left = std::chrono::ceil<std::chrono::milliseconds>(end - HuntClock::now());
      if (!is_small(job.seen.test_case)) job.limits.time = std::min(job.limits.time, left);
      run_job(job, lane);
      const bool has_hung = hangs(job.seen.grade.symptom);
      if (may_clash && job.seen.failed() && !has_hung) job.run.reset();
      if (has_hung || !job.run) must_stop = true;
    }
  });
  if (may_clash && must_stop) lanes_ = 1;
}

std::vector<Observation> Grader::observe_many(std::vector<TestCase>& waiting, bool hurries,
                                              HuntClock::time_point last_start,
                                              HuntClock::time_point end) {
  std::vector<Job> jobs;
  for (TestCase& test_case : std::exchange(waiting, {})) {
    jobs.push_back(job_for(std::move(test_case), hurries));
  }
  if (uses_hosts_ && !hurries) pass_in_hosts(jobs);
  run_each(jobs, last_start, end);
  std::vector<Observation> seen;
  for (Job& job : jobs) {
    if (job.run) {
      seen.push_back(observation_of(std::move(job)));
    } else {
      waiting.push_back(std::move(job.seen.test_case));
    }
  }
  return seen;
}

Observation Grader::observation_of(Job job) {
  Observation seen = std::move(job.seen);
  const Run& run = *job.run;
  has_run_ = true;
  if (run.overrun == Overrun::None && is_small(seen.test_case)) {
    start_up_ = start_up_.value_or(run.time);
    slowest_small_run_ = std::max(slowest_small_run_, run.time);
  }
  seen.hurried = run.overrun == Overrun::Time && job.limits.time < job.full_time;
  seen.gave_up = seen.grade.symptom == Symptom::Crash && !run.signalled && !run.errors.empty();
  const std::string output = run.output.substr(0, kOutputKept);
  if (seen.failed()) {
    seen.output = output;
    seen.errors = run.errors;
    look_past_extra_text(seen, run);
  }
  seen.normalised = normalised_output(*seen.test_case.problem, seen.answer.value_or(output));
  return seen;
}

void Grader::look_past_extra_text(Observation& seen, const Run& run) {
  if (run.overrun == Overrun::Output && prints_extra_text_) {
    seen.has_extra_text = seen.is_inconclusive = true;
  } else if (run.overrun == Overrun::None && seen.grade.symptom == Symptom::Malformed) {
    const std::optional<ExtraText> extra = find_extra_text(seen.test_case, run.output);
    if (!extra) return;
    // Where only a reference knows the form of an answer, a wrong one may simply be longer.
    const bool holds_right_answer =
        extra->answer && grade_output(seen.test_case, *extra->answer).symptom == Symptom::None;
    if (!seen.test_case.problem->has_answer() && !prints_extra_text_ && !holds_right_answer) return;
    prints_extra_text_ = seen.has_extra_text = true;
    seen.is_inconclusive = !extra->answer;
    if (extra->answer) {
      seen.answer = extra->answer->substr(0, kOutputKept);
      seen.grade = grade_output(seen.test_case, *extra->answer);
    }
  }
  if (seen.is_inconclusive) seen.grade = {};
}

}  // namespace waygrid::detail
