// Why a move fails, in words.
#include "core/rules/play.hpp"
#include "core/text/messages.hpp"
#include "core/world/terrain.hpp"

namespace waygrid::detail {

std::string Play::explain(Failure failure, Direction way) const {
  const Cell ahead = neighbour(state_.runner, way);
  const std::string here = to_string(state_.runner);
  switch (failure) {
    case Failure::None:
      break;
    case Failure::OffTheMap:
      return fill_in("the edge of the map blocks the way from {}", here);
    case Failure::Blocked:
      if (viewpoint_.size() != 1) return fill_in("the runner does not fit at {}", to_string(ahead));
      return fill_in("{} at {} blocks the way",
                     is_changed(ahead) ? "grown ice" : name_of(terrain(ahead)), to_string(ahead));
    case Failure::NoBreaksLeft:
      return fill_in("a wall at {} blocks the way, and no breaks are left", to_string(ahead));
    case Failure::Avoided:
      if (viewpoint_.size() != 1)
        return fill_in("another unit is in the way at {}", to_string(ahead));
      return fill_in("another unit stands at {}",
                     to_string(has(ahead, kAvoided) ? ahead : puzzle_->landing_of(ahead)));
    case Failure::NoDiagonals:
      return "diagonal moves are not allowed";
    case Failure::CutsCorner:
      return fill_in("the move from {} to {} cuts a corner", here, to_string(ahead));
    case Failure::OneWay:
      return fill_in("the arrow at {} points another way",
                     lets_through(puzzle_->at(state_.runner), way) ? to_string(ahead) : here);
    case Failure::Locked:
      return fill_in("at {}, {} needs its key", to_string(ahead), name_of(puzzle_->at(ahead)));
    case Failure::Endless:
      return fill_in("the slide from {} would never end", here);
    case Failure::PastLimit:
      return fill_in("the move from {} takes the cost past the limit of {}", here,
                     query_->limit.value_or(0));
    case Failure::AlreadyOut:
      return "the runner has already left the map";
    case Failure::Burnt:
      if (moves_ != 0)
        return fill_in("the {} catches the runner at {}", name_of_fire(*query_), here);
      return fill_in("the start at {} {} before the first move", here, kBurns.in(*query_));
    case Failure::HotWall:
      return fill_in("the runner breaks into the {} at {}", kHotWall.in(*query_), here);
    case Failure::Fell:
      return fill_in("the runner falls into the pit at {}", here);
  }
  return {};
}

}  // namespace waygrid::detail
