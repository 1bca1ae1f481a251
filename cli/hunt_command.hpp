// What the files of `hunt` share.
#pragma once

#include "command.hpp"
#include "io/stream/json.hpp"
#include "judge/hunt.hpp"

namespace waygrid::detail::cli {

inline Exit exit_of(const HuntResult& result) {
  if (!result.faults.empty()) return Exit::No;
  return result.tried_too_few ? Exit::Undecided : Exit::Done;
}

Json fault_json(const Fault& fault);

/// The verdict, the input, both answers, the right route and the likely cause.
std::string fault_text(const Fault& fault, std::size_t number);

/// `hunt --all`: hunts each source file under the folder whose path names a problem, and prints a
/// row or the faults in JSON for each.
Exit hunt_all(const std::filesystem::path& folder, HuntOptions options, bool as_json);

}  // namespace waygrid::detail::cli
