// The cost of a route, kept exact even where a diagonal move costs the square root of 2.
#pragma once

#include <compare>
#include <cstdint>
#include <numbers>

#include "waygrid/error.hpp"

namespace waygrid::detail {

/// The number `whole + roots * sqrt(2)`. Either part may be negative, and up to 2^62 in size. The
/// root is irrational, so two costs are equal only if their parts are.
struct Cost {
  std::int64_t whole = 0;
  std::int64_t roots = 0;

  friend constexpr bool operator==(Cost, Cost) = default;
};

constexpr Cost operator+(Cost left, Cost right) {
  return {left.whole + right.whole, left.roots + right.roots};
}
constexpr Cost operator-(Cost left, Cost right) {
  return {left.whole - right.whole, left.roots - right.roots};
}
constexpr Cost operator-(Cost cost) { return Cost{} - cost; }
constexpr Cost operator*(Cost cost, std::int64_t times) {
  return {cost.whole * times, cost.roots * times};
}
constexpr Cost operator*(std::int64_t times, Cost cost) { return cost * times; }
constexpr Cost& operator+=(Cost& left, Cost right) { return left = left + right; }
constexpr Cost& operator-=(Cost& left, Cost right) { return left = left - right; }

/// The order of two costs that are too close for doubles to tell apart.
std::strong_ordering order_of_close_costs(Cost left, Cost right);

inline std::strong_ordering operator<=>(Cost left, Cost right) {
  if (left.roots == right.roots) return left.whole <=> right.whole;
  // No fraction with a smaller denominator lies between this one and the root.
  constexpr std::int64_t kNumerator = 318'281'039;
  constexpr std::int64_t kDenominator = 225'058'681;
  if (((left.whole | left.roots | right.whole | right.roots) >> 27) == 0) {
    return (left.whole - right.whole) * kDenominator <=> (right.roots - left.roots) * kNumerator;
  }
  if (left.whole >= right.whole && left.roots > right.roots) return std::strong_ordering::greater;
  if (left.whole <= right.whole && left.roots < right.roots) return std::strong_ordering::less;

  // The parts disagree, and the wider gap decides. A gap may be 2^63, so it is taken unsigned.
  const auto gap = [](std::int64_t one, std::int64_t other) {
    const auto difference = static_cast<std::uint64_t>(one) - static_cast<std::uint64_t>(other);
    return static_cast<double>(one > other ? difference : 0 - difference);
  };
  constexpr double kRounding = 1 + 0x1p-48;  // More than the few roundings below can add up to.
  const double wholes = gap(left.whole, right.whole);
  const double roots = gap(left.roots, right.roots) * std::numbers::sqrt2;
  if (wholes > roots * kRounding) return left.whole <=> right.whole;
  if (roots > wholes * kRounding) return left.roots <=> right.roots;
  return order_of_close_costs(left, right);
}

/// The root in two parts. The head has 20 binary places, so while a cost with no negative part is
/// under 2^32, `whole + roots * kRootTwoHead` is exact. The tails lie on either side of the rest,
/// by more than a product's rounding. If adding either gives the same double, that is the nearest.
inline constexpr double kRootTwoHead = 0x1.6a09ep+0;
inline constexpr double kRootTwoTailBelow = 0x1.99fcef32422c9p-22;
inline constexpr double kRootTwoTailAbove = 0x1.99fcef32422cfp-22;

/// Doubles hold every whole number up to this.
constexpr std::int64_t kMostCost = std::int64_t{1} << 53;

inline void require_exact_as_double(Cost total) {
  if (total.whole + 2 * total.roots > kMostCost && total > Cost{kMostCost}) {
    throw Error("a total is past the limit of 2^53", {}, Error::Kind::PastLimit);
  }
}

/// The nearest double.
double to_double(Cost cost);

/// The largest whole number that is not above the cost. It must fit the type.
std::int64_t floor_of(Cost cost);

}  // namespace waygrid::detail
