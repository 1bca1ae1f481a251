// All that the page can ask of the engine. web/src/protocol.ts gives the requests and the replies.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "editor.hpp"
#include "game.hpp"
#include "projector.hpp"
#include "waygrid/solver.hpp"

namespace waygrid::detail::web {

class Workbench {
 public:
  /// JSON in and out: `{"reply": ...}`, or `{"error": message}`. `bytes` is a map's file, for the
  /// requests that take one.
  std::string ask(const std::string& request, const std::string& bytes);

  /// Of the picture that was last asked for.
  const std::vector<std::uint8_t>& pixels() const { return projector_.pixels(); }

 private:
  Json answer(const Json& request, const std::string& bytes);
  void edit(const Json& request, const std::string& bytes);
  void play(const Json& request);
  void open(const Json& request, const std::string& bytes);
  void solve_if_changed();
  Json state() const;

  Editor editor_;
  std::vector<Case> cases_;  // Of the file last opened.
  std::vector<std::string> notes_;
  Solver solver_;
  std::optional<Route> route_;
  std::int64_t solved_revision_ = -1;
  std::optional<Game> game_;
  Projector projector_;
};

}  // namespace waygrid::detail::web
