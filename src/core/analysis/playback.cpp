#include "core/analysis/playback.hpp"

namespace waygrid::detail {

void Playback::record(Play& play, const Query& query, const std::optional<Attempt>& attempt,
                      const OnLit& on_lit) {
  for (const Cell cell : play.newly_lit()) on_lit(cell, 0);
  for (const char key : letters_in(attempt ? play.keys() : keys_held_in(query))) held_[key] = 0;
  if (!attempt) return;

  stops_.push_back(play.runner());
  Failure failure = play.loss();
  Direction way = Direction::Up;
  for (const char letter : attempt->letters) {
    if (failure != Failure::None) break;
    letters_ += letter;
    way = way_of(last_frame());
    const LetterSet keys = play.keys();
    failure = play.step(way);
    if (play.keys() != keys) {
      for (const char key : letters_in(play.keys() & ~keys)) held_[key] = last_frame();
    }
    stops_.push_back(stops_.back());
    if (play.moves() == last_frame()) record_move(play, on_lit);
  }

  if (failure == Failure::None) {
    const Ending unfinished = attempt->is_partial ? Ending::IsPartial : Ending::StopsShort;
    ending_ = play.won() ? Ending::Wins : unfinished;
    return;
  }
  ending_ = play.loss() == Failure::None ? Ending::IsRefused : Ending::Loses;
  why_ = play.explain(failure, way);
  const bool is_blocked = ending_ == Ending::IsRefused && !play.is_out();
  fault_ = is_blocked ? neighbour(play.runner(), way) : stops_.back();
}

void Playback::record_move(const Play& play, const OnLit& on_lit) {
  const std::int64_t frame = last_frame();
  costs_.push_back(to_double(play.cost()));
  const std::vector<Cell>& ends = play.legs();
  stops_.back() = play.is_out() ? ends.back() : play.runner();
  if (play.is_out()) return;
  ++moves_on_map_;
  if (play.changed().size() > changes_.size()) changes_.push_back({play.changed().back(), frame});
  for (std::size_t end = 2; end < ends.size(); end += 2) {
    jumps_.push_back({ends[end - 1], ends[end], frame});
  }
  for (const Cell cell : play.newly_lit()) on_lit(cell, frame);
}

}  // namespace waygrid::detail
