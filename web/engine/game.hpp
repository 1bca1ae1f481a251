#pragma once

#include <optional>
#include <string>

#include "formats/json.hpp"
#include "render/timeline.hpp"
#include "rules/play.hpp"

namespace waygrid::detail::web {

/// Someone playing a level by hand. The level must outlive the game.
class Game {
 public:
  Game(const Level& level, Cell start);

  /// Does nothing once the game is over. A move that is not allowed is shown, but does not count.
  void move(Direction way);
  void take_back();
  /// Finds the next move of a shortest way to win from here.
  void ask_for_hint();

  /// What to draw.
  Attempt attempt() const { return {start_, letters_ + refused_}; }
  Json state() const;

 private:
  bool is_over() const { return play_.won() || play_.loss() != Failure::None; }
  void forget_remarks();

  const Level* level_;
  Cell start_;
  Play play_;
  std::string letters_;
  std::string refused_;
  std::string why_;
  Json hint_;
};

}  // namespace waygrid::detail::web
