#include "game.hpp"

#include "rules/remainder.hpp"
#include "waygrid/solver.hpp"

namespace waygrid::detail::web {

Game::Game(const Level& level, Cell start)
    : level_(&level), start_(start), play_(level.grid, level.query, start) {
  forget_remarks();
}

void Game::forget_remarks() {
  refused_.clear();
  why_ = play_.explain(play_.loss(), Direction::Up);
  hint_ = nullptr;
}

void Game::move(Direction way) {
  if (is_over()) return;
  const Failure failure = play_.step(way);
  forget_remarks();
  why_ = play_.explain(failure, way);
  const bool counts = failure == play_.loss();
  (counts ? letters_ : refused_) += letter_of(way);
}

void Game::take_back() {
  if (!letters_.empty()) letters_.pop_back();
  play_ = Play(level_->grid, level_->query, start_);
  for (const char letter : letters_) play_.step(*direction_of(letter));
  forget_remarks();
}

void Game::ask_for_hint() {
  if (is_over()) return;
  forget_remarks();
  const Level rest = remainder_of(*level_, play_);
  hint_ = route_json(Solver().route(rest.grid, rest.query));
}

Json Game::state() const {
  const char* const status = play_.won() ? "won" : is_over() ? "lost" : "playing";
  return {{"moves", letters_.size()},
          {"cost", to_double(play_.cost())},
          {"status", status},
          {"why", why_},
          {"hint", hint_}};
}

}  // namespace waygrid::detail::web
