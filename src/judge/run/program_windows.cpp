// Runs are held to their limits by forked processes, which Windows does not have. Nothing here can
// be constructed, so whatever would run another program says so instead.
#include "judge/run/program.hpp"

namespace waygrid::detail {
namespace {

[[noreturn]] void refuse() {
  throw Error("running another program does not work on Windows; use the Linux build, under WSL",
              {}, Error::Kind::Unsupported);
}

}  // namespace

ChildProcess::ChildProcess(const std::function<void(int)>& /*serve*/) { refuse(); }
ChildProcess::~ChildProcess() = default;

TemporaryFolder::TemporaryFolder() : cleaner_(nullptr) {}

Program::Program(const std::vector<std::string>& /*command*/,
                 const std::filesystem::path& /*folder*/)
    : supervisor_(nullptr) {}
Program::~Program() = default;
Run Program::run(std::string_view /*input*/, const RunLimits& /*limits*/) { refuse(); }

}  // namespace waygrid::detail
