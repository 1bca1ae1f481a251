// Finds out whether walls part the starts from the goals, in time that grows with the length of
// those walls and not with the area behind them.
//
// It walks a straight line from a goal to a start. Where the line is blocked it follows the wall,
// until it meets the line further on (the Bug 2 algorithm). If it comes back to where it left the
// line, the wall goes all round one of the two.
#pragma once

#include <cstdint>

#include "core/search/shared/route_request.hpp"
#include "core/search/tiles/strategies.hpp"

namespace waygrid::detail {

class EnclosureCheck {
 public:
  /// With `may_break`, any wall that is one cell thick lets a walker through.
  EnclosureCheck(const Planes& planes, const Query& query, bool may_break, Strategies& strategies);

  /// True only if there is no route. It takes steps in proportion to the search's `work` so far.
  /// The searches call it all the time, so it also heeds any interrupt.
  bool proves_no_route(std::int64_t work) { return work >= review_at_ && review(work); }

  /// With a request, it leaves the question to that one's flood, which can count broken walls.
  void cancel(RouteRequest* request = nullptr) {
    due_at_ = kUnlimited;
    request_ = request;
  }

 private:
  WAYGRID_NOINLINE bool review(std::int64_t work);
  bool try_now();

  const Planes& planes_;
  const Query& query_;
  Strategies& strategies_;
  bool may_break_;
  std::int64_t due_at_;
  std::int64_t review_at_;
  RouteRequest* request_ = nullptr;
};

}  // namespace waygrid::detail
