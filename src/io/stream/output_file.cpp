#include "io/stream/output_file.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <map>
#include <memory>

#include "io/stream/input.hpp"
#include "io/stream/staged_file.hpp"

namespace waygrid::detail {
namespace {

std::map<FileIdentity, std::string> names_of_inputs;

void require_not_an_input(const Output& output) {
  const std::optional<FileIdentity> identity = identity_of(output.path);
  const auto input = identity ? names_of_inputs.find(*identity) : names_of_inputs.end();
  if (input == names_of_inputs.end()) return;
  const std::string as = input->second == output.path.string() ? "" : " as " + input->second;
  throw output.error(fmt::format("was read{}, so nothing was written; name another output", as));
}

/// Writes the output to the descriptor, which it closes.
void pour(const Output& output, int descriptor, const std::function<void()>& now_and_then) {
  constexpr std::size_t kBetweenLooks = std::size_t{1} << 20;
  output.require(descriptor >= 0);
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(fdopen(descriptor, "wb"), std::fclose);
  if (file == nullptr) close(descriptor);
  output.require(file != nullptr);
  output.write([&](std::string_view bytes) {
    while (!bytes.empty()) {
      const std::size_t count = std::min(bytes.size(), kBetweenLooks);
      output.require(std::fwrite(bytes.data(), 1, count, file.get()) == count);
      bytes.remove_prefix(count);
      now_and_then();
    }
  });
  output.require(std::fclose(file.release()) == 0);
}

struct StagedFile {
  ~StagedFile() {
    std::error_code ignored;
    if (!path.empty()) std::filesystem::remove(path, ignored);
  }

  /// Gives a descriptor. `number` is the first to try in the staged file's name.
  int create(const Output& output, std::size_t number) {
    // A link's target is replaced, even if no file is there yet. `open_in_place` ruled out a loop.
    for (target = output.path; std::filesystem::is_symlink(target);)
      target = target.parent_path() / std::filesystem::read_symlink(target);
    for (;; ++number) {
      auto name = target.parent_path() / fmt::format(".waygrid-{}-{}.part", getpid(), number);
      if (const std::optional<int> descriptor = create_staged(output, name)) {
        path = std::move(name);
        return *descriptor;
      }
    }
  }

  void take_place(const Output& output) {
    std::error_code fault;
    std::filesystem::rename(path, target, fault);
    if (fault) throw output.error("cannot be replaced: " + fault.message());
    path.clear();
  }

  std::filesystem::path target;
  std::filesystem::path path;  // Empty unless there is a staged file to remove.
};

/// Writes each beside its place, and then puts them all in place.
void write_outputs(std::vector<Output> outputs) {
  for (const Output& output : outputs) require_not_an_input(output);

  // These go first, since one may wait for ever on a pipe, and Ctrl-C must end that.
  std::erase_if(outputs, [](const Output& output) {
    const std::optional<int> descriptor = open_in_place(output);
    if (descriptor) pour(output, *descriptor, [] {});
    return descriptor.has_value();
  });

  with_signals_held(Signals::Ending, [&](const SignalCame& signal_came) {
    const auto heed_signals = [&] {
      if (signal_came()) throw Error("the writing was interrupted", {}, Error::Kind::Interrupted);
    };
    std::vector<StagedFile> staged(outputs.size());
    for (std::size_t at = 0; at < outputs.size(); ++at)
      pour(outputs[at], staged[at].create(outputs[at], at), heed_signals);
    heed_signals();
    for (std::size_t at = 0; at < outputs.size(); ++at) staged[at].take_place(outputs[at]);
  });
}

}  // namespace

void spare_all_inputs() {
  Input::on_opening = [](int descriptor, const std::string& name) {
    if (const auto identity = identity_of(descriptor)) names_of_inputs.emplace(*identity, name);
  };
}

void write_file(const std::filesystem::path& path,
                const std::function<void(const ByteSink&)>& write) {
  write_outputs({{path, write}});
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
  write_files({{path, bytes}});
}

void write_files(const std::vector<std::pair<std::filesystem::path, std::string_view>>& files) {
  std::vector<Output> outputs;
  outputs.reserve(files.size());
  for (const auto& file : files) {
    outputs.push_back({file.first, [&file](const ByteSink& sink) { sink(file.second); }});
  }
  write_outputs(std::move(outputs));
}

}  // namespace waygrid::detail
