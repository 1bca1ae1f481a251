// One vector register of labels or of words of cells, and what the searches do with it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "core/world/compiler.hpp"

namespace waygrid::detail {

template <class Words>
WAYGRID_INLINE inline bool has_any_bit(const Words& words) {
  long long bits = 0;
  for (std::size_t lane = 0; lane < sizeof(Words) / sizeof bits; ++lane) bits |= words[lane];
  return bits != 0;
}

// No compiler finds these by itself. Each is only for the CPU paths that have such vectors.
#ifdef WAYGRID_TARGET
WAYGRID_TARGET("avx2") inline bool has_any_bit(const VectorOf<long long, 4>::Type& words) {
  return WAYGRID_AVX_ANY(words);
}
WAYGRID_TARGET("avx512f") inline bool has_any_bit(const VectorOf<long long, 8>::Type& words) {
  return WAYGRID_AVX512_ANY(words);
}
#endif

/// With `kReal`, each label is the bits of a double, and is added and compared as one.
template <class LabelType, std::size_t Bytes, bool kReal = false>
struct Lanes {
  using Label = LabelType;
  static constexpr std::size_t kCount = Bytes / sizeof(Label);
  using Vector = typename VectorOf<Label, kCount>::Type;

  using Numbers = typename VectorOf<std::conditional_t<kReal, double, Label>, kCount>::Type;
  using Whole = Lanes<Label, Bytes>;

  Vector each;

  // Being no plain struct, it is passed the same way whatever the processor.
  WAYGRID_INLINE Lanes() {}  // NOLINT(*-use-equals-default)
  WAYGRID_INLINE Lanes(const Vector& vector) : each(vector) {}
  WAYGRID_INLINE Lanes(const Lanes& other) : each(other.each) {}
  WAYGRID_INLINE Lanes& operator=(const Lanes& other) {
    each = other.each;
    return *this;
  }

  // g++ 12 would fill the lanes one at a time in any plainer form of these two.
  WAYGRID_INLINE static Lanes all(Label label) { return all(label, kEachLane); }

  /// Narrower items are widened, and wider ones are taken as they lie.
  template <class Item>
  WAYGRID_INLINE static Lanes load(const Item* items) {
    if constexpr (sizeof(Item) >= sizeof(Label)) {
      Vector vector;
      VectorOf<Label, kCount>::load(items, vector);
      return {vector};
    } else {
      using Half =
          std::conditional_t<sizeof(Label) == 8, std::uint32_t,
                             std::conditional_t<sizeof(Label) == 4, std::uint16_t, std::uint8_t>>;
      return widen(Lanes<Half, Bytes / 2>::load(items), std::make_index_sequence<2 * kCount>{});
    }
  }

  WAYGRID_INLINE void store(void* place) const { VectorOf<Label, kCount>::store(each, place); }

  WAYGRID_INLINE Lanes operator+(const Lanes& other) const {
    if constexpr (!kReal) return {each + other.each};
    return {WAYGRID_VECTOR_CAST(
        Vector, WAYGRID_VECTOR_CAST(Numbers, each) + WAYGRID_VECTOR_CAST(Numbers, other.each))};
  }
  WAYGRID_INLINE Lanes operator-(const Lanes& other) const { return {each - other.each}; }
  WAYGRID_INLINE Lanes operator*(const Lanes& other) const { return {each * other.each}; }
  WAYGRID_INLINE Lanes operator&(const Lanes& other) const { return {each & other.each}; }
  WAYGRID_INLINE Lanes operator|(const Lanes& other) const { return {each | other.each}; }
  WAYGRID_INLINE Lanes operator^(const Lanes& other) const { return {each ^ other.each}; }
  WAYGRID_INLINE Lanes operator~() const { return {~each}; }
  WAYGRID_INLINE Lanes operator<<(int bits) const { return {each << bits}; }
  WAYGRID_INLINE Lanes operator>>(int bits) const { return {each >> bits}; }

  /// A NaN in the other is passed over.
  WAYGRID_INLINE Lanes min(const Lanes& other) const {
    const auto ours = WAYGRID_VECTOR_CAST(Numbers, each);
    const auto theirs = WAYGRID_VECTOR_CAST(Numbers, other.each);
    return {WAYGRID_VECTOR_CAST(Vector, WAYGRID_SELECT(theirs < ours, theirs, ours))};
  }

  /// All ones in each lane that is below the other's. Both must have the top bit clear.
  WAYGRID_INLINE Lanes below(const Lanes& other) const {
    using Signed = typename VectorOf<std::make_signed_t<Label>, kCount>::Type;
    return {WAYGRID_VECTOR_CAST(
        Vector, WAYGRID_VECTOR_CAST(Signed, each - other.each) >> (8 * sizeof(Label) - 1))};
  }

  WAYGRID_INLINE Lanes equals(const Lanes& other) const {
    return {WAYGRID_VECTOR_CAST(Vector, each == other.each)};
  }

  /// Lane `i` of the result is lane `Pick(i)` of these lanes followed by the other's.
  template <std::size_t (*Pick)(std::size_t)>
  WAYGRID_INLINE Lanes shuffle(const Lanes& other) const {
    return shuffle<Pick>(other, kEachLane);
  }

  /// The lanes from the `First` on, and then the start of `next`.
  template <std::size_t First>
  WAYGRID_INLINE Lanes from_lane(const Lanes& next) const {
    return shuffle<plus<First>>(next);
  }

  template <std::size_t Half = kCount / 2>
  WAYGRID_INLINE Label least() const {
    if constexpr (Half == 0) {
      return each[0];
    } else {
      return min(shuffle<partner<Half>>(*this)).template least<Half / 2>();
    }
  }

  WAYGRID_INLINE bool any() const {
    using Words = typename VectorOf<long long, Bytes / 8>::Type;
    return has_any_bit(WAYGRID_VECTOR_CAST(Words, each));
  }

  /// Transposes the `kCount` vectors from `lines` on.
  template <std::size_t Half = kCount / 2>
  WAYGRID_INLINE static void transpose(Lanes* lines) {
    if constexpr (Half != 0) {
      WAYGRID_UNROLL(8)
      for (std::size_t pair = 0; pair < kCount / 2; ++pair) {
        const std::size_t first = pair / Half * 2 * Half + pair % Half;
        const Lanes one = lines[first];
        const Lanes other = lines[first + Half];
        lines[first] = one.template shuffle<exchange<Half, 0>>(other);
        lines[first + Half] = one.template shuffle<exchange<Half, 1>>(other);
      }
      transpose<Half / 2>(lines);
    }
  }

  /// The same for the square of bytes that eight vectors have in each lane of 64 bits.
  WAYGRID_INLINE static void transpose_bytes(std::array<Lanes, 8>& lines) {
    const auto mixed = interleaved<Label>(interleaved(interleaved(interleaved(lines))));
    WAYGRID_UNROLL(8)  // An array would be copied in pieces of 16 bytes.
    for (std::size_t line = 0; line < lines.size(); ++line) lines[line] = mixed[line];
  }

 private:
  template <class, std::size_t, bool>
  friend struct Lanes;

  static constexpr std::make_index_sequence<kCount> kEachLane{};

  template <std::size_t... Lane>
  WAYGRID_INLINE static Lanes all(Label label, std::index_sequence<Lane...> /*lanes*/) {
    // Through lanes of another type, or it would see the plainer form.
    using Other = std::conditional_t<sizeof(Label) == 8, std::int64_t, std::uint64_t>;
    using Others = typename VectorOf<Other, Bytes / 8>::Type;
    const auto first = WAYGRID_VECTOR_CAST(Vector, Others{static_cast<Other>(label)});
    return {WAYGRID_SHUFFLE(first, first, Lane * 0 ...)};
  }

  template <class Halves, std::size_t... Lane>
  WAYGRID_INLINE static Lanes widen(const Halves& halves, std::index_sequence<Lane...> /*lanes*/) {
    const auto twice =
        WAYGRID_SHUFFLE(halves.each, halves.each, (Lane < kCount ? int{Lane} : -1)...);
    return {WAYGRID_VECTOR_CAST(
        Vector, WAYGRID_SHUFFLE(twice, decltype(twice){}, Lane / 2 + Lane % 2 * 2 * kCount...))};
  }

  template <std::size_t (*Pick)(std::size_t), std::size_t... Lane>
  WAYGRID_INLINE Lanes shuffle(const Lanes& other, std::index_sequence<Lane...> /*lanes*/) const {
    return {WAYGRID_SHUFFLE(each, other.each,
                            std::integral_constant<int, static_cast<int>(Pick(Lane))>::value...)};
  }

  template <std::size_t First>
  static constexpr std::size_t plus(std::size_t lane) {
    return lane + First;
  }

  template <std::size_t Half>
  static constexpr std::size_t partner(std::size_t lane) {
    return lane ^ Half;
  }

  // A perfect shuffle of the vectors' `Item`s, within each 16 bytes.
  template <class Item = std::uint8_t>
  WAYGRID_INLINE static std::array<Lanes, 8> interleaved(const std::array<Lanes, 8>& lines) {
    using Items = Lanes<Item, Bytes>;
    using ItemVector = typename Items::Vector;
    std::array<Lanes, 8> mixed;
    WAYGRID_UNROLL(4)
    for (std::size_t line = 0; line < 4; ++line) {
      const Items one{WAYGRID_VECTOR_CAST(ItemVector, lines[line].each)};
      const Items other{WAYGRID_VECTOR_CAST(ItemVector, lines[line + 4].each)};
      const Items first = one.template shuffle<Items::template exchange<0, 0>>(other);
      const Items second = one.template shuffle<Items::template exchange<0, 1>>(other);
      mixed[2 * line] = Lanes{WAYGRID_VECTOR_CAST(Vector, first.each)};
      mixed[2 * line + 1] = Lanes{WAYGRID_VECTOR_CAST(Vector, second.each)};
    }
    return mixed;
  }

  // One stage of a transposition. Runs of 16 bytes and more change places between two vectors;
  // within 16 bytes, their lanes are interleaved. Every processor has instructions for just that.
  template <std::size_t Half, std::size_t Second>
  static constexpr std::size_t exchange(std::size_t lane) {
    constexpr std::size_t kRun = 16 / sizeof(Label);
    if (Half >= kRun) return (lane & ~Half) + Second * Half + ((lane & Half) != 0 ? kCount : 0);
    return lane / kRun * kRun + lane % kRun / 2 + Second * kRun / 2 + lane % 2 * kCount;
  }
};

}  // namespace waygrid::detail
