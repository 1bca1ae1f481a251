// `--route` and `--route-file`: the user's own moves.
#pragma once

#include <optional>
#include <string>

#include "command.hpp"
#include "map_source.hpp"

namespace waygrid::detail::cli {

class RouteSource {
 public:
  void declare(Arguments& arguments);

  /// The moves, or nothing if neither flag was given. `map` must not want standard input too.
  std::optional<std::string> read(const MapSource& map) const;

 private:
  std::optional<std::string> moves_;
  std::optional<std::string> file_;
};

}  // namespace waygrid::detail::cli
