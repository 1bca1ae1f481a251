#include "judge/source/submission.hpp"

#include <fmt/format.h>

#include "core/text/messages.hpp"
#include "io/stream/output_file.hpp"

namespace waygrid::detail {
namespace {

// Whatever its case and underscores, since Rust spells it otherwise.
bool mentions(std::string_view source, std::string_view name) {
  const auto plain = [](std::string_view text) {
    std::string letters = lower_case(text);
    std::erase(letters, '_');
    return letters;
  };
  return plain(source).find(plain(name)) != std::string::npos;
}

}  // namespace

Submission::Submission(const std::vector<std::string>& command, std::size_t lanes) {
  while (programs_.size() < lanes) programs_.emplace_back(command);
}

Submission::Submission(const std::filesystem::path& source, std::optional<Signature> signature,
                       std::int64_t memory_limit_mb, const Judge& judge, bool wants_pypy,
                       std::size_t lanes)
    : source_(source.string()),
      language_(language_for(source, wants_pypy)),
      signature_(std::move(signature)),
      memory_mb_(memory_limit_mb) {
  std::string text = read_source(source);
  if (signature_ && !mentions(text, signature_->name)) {
    throw Error(fmt::format("has no function {}, which this problem's judge calls; to run a whole "
                            "program, give its command after --",
                            signature_->name),
                {source_});
  }
  const Project project = language_.project(std::move(text), signature_);
  if (judge.needs_class_main && !project.is_class_main) {
    notes_.push_back(fmt::format("{} needs class Main and no package, so change {} to submit it",
                                 judge.name, source_));
  }
  const std::string printed = build(project, judge);
  for (std::size_t lane = 0; lane < lanes; ++lane) {
    // Judges run a program in `/`, so many read their input from `dev/stdin`.
    const std::filesystem::path folder = folder_->path() / fmt::format("run-{}", lane);
    std::filesystem::create_directories(folder / "dev");
    std::filesystem::create_symlink("/dev/stdin", folder / "dev/stdin");
    programs_.emplace_back(command_from(language_.run, project, judge, printed), folder);
    if (language_.host.empty()) continue;
    const Project host{.entry = std::string(kHostEntry)};
    hosts_.emplace_back(command_from(language_.run, host, judge, printed), folder);
  }
}

// A copy is built, as on a judge, so the file's name and place never reach a command. Its author
// may choose any of the judge's compilers, so each is tried.
std::string Submission::build(const Project& project, const Judge& judge) {
  constexpr RunLimits kCompilerLimits{std::chrono::minutes(2), 1 << 20, std::int64_t{4} << 30};
  folder_.emplace();
  for (const Project::File& file : project.files) {
    const std::filesystem::path path = folder_->path() / file.name;
    std::filesystem::create_directories(path.parent_path());
    write_file(path, file.text);
  }
  copy_ = project.files.front().name;

  const auto compilers_of = [this](const Judge& any) {
    return split_at(',', language_.compilers != nullptr ? any.*language_.compilers : "");
  };
  Tokens compilers = compilers_of(judge);
  const std::size_t offered = compilers.size();
  const std::string_view usual = compilers_of(judge_with_id({})).front();
  if (!contains(compilers, usual)) compilers.push_back(usual);
  std::optional<std::string> errors;
  std::string missing;
  for (std::size_t at = 0; at < compilers.size(); ++at) {
    const auto command = command_from(language_.build, project, judge, compilers[at]);
    Run run;
    try {
      run = Program(command, folder_->path()).run({}, kCompilerLimits);
    } catch (const MissingProgram&) {
      if (missing.empty()) missing = command.front();
      continue;
    }
    if (run.overrun != Overrun::None) {
      throw ProgramFailure(source_ + " does not compile within two minutes and 4 GB");
    }
    if (!run.crash.empty()) {
      if (!errors) errors = renamed(run.first_errors);
      continue;
    }
    if (errors || at >= offered) {
      notes_.push_back(fmt::format("{} compiles with {}{}, but not with {}", source_, compilers[at],
                                   at < offered ? "" : fmt::format(", which {} lacks", judge.name),
                                   compilers.front()));
    }
    return run.output;
  }
  if (!errors) {
    throw Error(fmt::format("{} needs {}, which is not installed or not on the PATH",
                            language_.name, missing),
                {source_});
  }
  const std::string untried =
      fmt::format("; {} also has {}, which is not installed here", judge.name, missing);
  throw ProgramFailure(source_ + " does not compile" + (missing.empty() ? "" : untried), *errors);
}

std::vector<std::string> Submission::command_from(std::string_view pattern, const Project& project,
                                                  const Judge& judge,
                                                  std::string_view filling) const {
  // A runtime cannot start with less.
  constexpr std::int64_t kLeastHeapMb = 16;
  // Older sanitizers crash at random where Linux places a movable program among their own pages.
  constexpr std::string_view kSanitizer = "-fsanitize=address -g1 -no-pie";
  std::vector<std::string> command;
  for (const std::string_view word : tokens_of(pattern)) {
    if (word == "{files}") {
      for (const auto& file : project.files)
        command.push_back((folder_->path() / file.name).string());
    } else if (word == "{compiler}") {
      for (const std::string_view part : tokens_of(filling)) command.emplace_back(part);
      for (const auto flag : tokens_of(judge.sanitizes ? kSanitizer : ""))
        command.emplace_back(flag);
    } else if (word == "{defines}") {
      for (const auto name : tokens_of(judge.defines))
        command.push_back(fmt::format("-D{}=1", name));
    } else {
      command.push_back(fmt::format(fmt::runtime(word),
                                    fmt::arg("folder", folder_->path().string()),
                                    fmt::arg("entry", project.entry), fmt::arg("printed", filling),
                                    fmt::arg("memory", std::max(memory_mb_, kLeastHeapMb))));
    }
  }
  return command;
}

std::string Submission::renamed(std::string message) const {
  if (!folder_) return message;
  const std::string folder = (folder_->path() / "").string();
  replace_each(message, "(" + copy_ + ':', "(" + folder + copy_ + ':');  // As in Java's traces.
  replace_each(message, folder + copy_, printable(source_));
  replace_each(message, folder, "");
  return message;
}

Run Submission::run_within(Program& program, std::string_view input, RunLimits limits) const {
  limits.time += std::chrono::milliseconds(language_.start_up_ms);
  limits.memory_bytes += language_.runtime_mb << 20;
  Run run = program.run(input, limits);
  if (!folder_) return run;
  // The next run must not find what this one wrote.
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(program.folder(), ignored)) {
    if (entry.path().filename() != "dev") std::filesystem::remove_all(entry.path(), ignored);
  }
  return run;
}

Run Submission::run(std::string_view input, RunLimits limits, std::size_t lane) {
  Run run = run_within(programs_[lane], as_given(input), limits);
  const std::string& errors = run.first_errors;
  const std::string_view no_memory = language_.out_of_memory;
  if (!no_memory.empty() && errors.find(no_memory) != std::string::npos)
    run.overrun = Overrun::Memory;
  // Its report ends in a dump of memory, and says most at the start.
  if (const auto at = errors.find("AddressSanitizer: "); at != std::string::npos) {
    run.crash = "it was stopped by " + printable(errors.substr(at, errors.find(" on ", at) - at));
    run.errors = errors.substr(at, errors.find("\n\n", at) - at);
  }
  run.errors = renamed(std::move(run.errors));
  run.output = as_answered(run.output);
  return run;
}

std::vector<std::string> Submission::run_hosted(std::span<const std::string_view> inputs,
                                                RunLimits limits, std::size_t lane) {
  std::string joined;
  for (const std::string_view input : inputs) joined += as_given(input) + kHostSeparator;
  joined.pop_back();
  const Run run = run_within(hosts_[lane], joined, limits);
  const Tokens parts = split_at(kHostSeparator, run.output);
  std::vector<std::string> outputs(std::min(parts.size() - 1, inputs.size()));
  for (std::size_t at = 0; at < outputs.size(); ++at) outputs[at] = as_answered(parts[at]);
  return outputs;
}

}  // namespace waygrid::detail
