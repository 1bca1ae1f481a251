// Where a walk has got to: the last three levels, and the arrivals still to come.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <variant>
#include <vector>

#include "search/tiles/walk/arrival.hpp"
#include "search/tiles/walk/compass.hpp"
#include "search/tiles/walk/ground.hpp"
#include "search/tiles/walk/wave.hpp"

namespace waygrid::detail {

using AnyCompass = std::variant<FlatCompass, PointCompass, EdgeCompass>;
using AnyLedger = std::variant<ShortLedger, RowLedger, LongLedger>;

struct Front {
  Ground ground;
  AnyLedger ledger;
  std::int64_t breaks;
  std::array<Wave*, 3> waves;  ///< By age, which is the cost of a step from there to this level.
  std::vector<Arrival>& arrivals;  ///< The soonest comes last.
  AnyCompass compass{};
  std::span<const Cell> fires_to_light{};  ///< At level 0: too many to be arrivals.
  std::ptrdiff_t runners_to_arrive = 0;
  std::int64_t level = 0;

  /// How many moves it took to reach a cell that was settled `age` levels ago.
  std::int64_t moves_to(Cell cell, std::size_t age = 0) const;

  /// Turns the steps that the waves have yet to take into arrivals, which suit any compass. It may
  /// be done in the middle of a level.
  void dissolve();

  /// Drops the latest patches that have no break and no step left. It needs the `ShortLedger`.
  void prune();

  /// Takes up a compass, when the front is all arrivals.
  void follow(const AnyCompass& next);
};

}  // namespace waygrid::detail
