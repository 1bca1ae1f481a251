// Every compiler extension that the library uses, each with a meaning in standard C++. A compiler
// that lacks them gets that meaning, and so does a build that defines WAYGRID_STANDARD_CXX. The
// answers are the same either way.
//
// The operations on vectors are macros, since a function that passed one by value would have a
// different calling convention on each CPU path.
#pragma once

#include <cstddef>
#include <cstdint>

#if defined(__GNUC__) && defined(__has_builtin) && !defined(WAYGRID_STANDARD_CXX)
#if __has_builtin(__builtin_shufflevector)
#define WAYGRID_GNU_EXTENSIONS
#endif
#endif

#ifdef WAYGRID_GNU_EXTENSIONS

#define WAYGRID_INLINE __attribute__((always_inline))
#define WAYGRID_NOINLINE __attribute__((noinline))
#define WAYGRID_FLATTEN __attribute__((flatten))
#define WAYGRID_COLD __attribute__((cold))
#define WAYGRID_PACKED_TO_4 __attribute__((packed, aligned(4)))
#define WAYGRID_RESTRICT __restrict
#define WAYGRID_PRAGMA(words) _Pragma(#words)
#define WAYGRID_UNROLL(times) WAYGRID_PRAGMA(GCC unroll times)
#define WAYGRID_PREFETCH(address) __builtin_prefetch(address)
#define WAYGRID_PREFETCH_TO_WRITE(address) __builtin_prefetch(address, 1)

/// The lanes at those places of two vectors laid end to end. At -1, any value will do.
#define WAYGRID_SHUFFLE(one, other, ...) __builtin_shufflevector(one, other, __VA_ARGS__)
#define WAYGRID_SELECT(mask, if_set, if_clear) ((mask) ? (if_set) : (if_clear))
#define WAYGRID_VECTOR_CAST(Type, vector) reinterpret_cast<Type>(vector)

// Where these are defined, there are CPU paths beyond the baseline.
#ifdef __x86_64__
#define WAYGRID_TARGET(instructions) __attribute__((target(instructions)))
#define WAYGRID_CPU_SUPPORTS(feature) (__builtin_cpu_init(), __builtin_cpu_supports(feature))
#define WAYGRID_AVX_ANY(words) (__builtin_ia32_ptestz256(words, words) == 0)
#define WAYGRID_AVX512_ANY(words) (__builtin_ia32_cmpq512_mask(words, (words)&0, 4, 0xFF) != 0)
#define WAYGRID_AVX_SIGNS(doubles) __builtin_ia32_movmskpd256(doubles)
#endif

namespace waygrid::detail {

template <class Item, std::size_t Count>
struct VectorOf {
  using Type [[gnu::vector_size(Count * sizeof(Item))]] = Item;
  /// The same among other items, where it is aligned to no more than 4 bytes.
  using Packed [[gnu::vector_size(Count * sizeof(Item)), gnu::aligned(4)]] = Item;

  /// Both take any address, in memory of any type.
  WAYGRID_INLINE static void load(const void* from, Type& to) {
    to = static_cast<const Unaligned*>(from)->items;
  }
  WAYGRID_INLINE static void store(const Type& from, void* to) {
    static_cast<Unaligned*>(to)->items = from;
  }

 private:
  struct [[gnu::packed, gnu::may_alias]] Unaligned {
    Type items;
  };
};

inline std::uint64_t reversed_bytes(std::uint64_t word) { return __builtin_bswap64(word); }

}  // namespace waygrid::detail

#else

#include "core/world/array_vector.hpp"

#define WAYGRID_INLINE
#define WAYGRID_NOINLINE
#define WAYGRID_FLATTEN
#define WAYGRID_COLD
#define WAYGRID_PACKED_TO_4
#define WAYGRID_RESTRICT
#define WAYGRID_UNROLL(times)
#define WAYGRID_PREFETCH(address) static_cast<void>(address)
#define WAYGRID_PREFETCH_TO_WRITE(address) static_cast<void>(address)

#define WAYGRID_SHUFFLE(one, other, ...) (one).shuffled(other, __VA_ARGS__)
#define WAYGRID_SELECT(mask, if_set, if_clear) (mask).select(if_set, if_clear)
#define WAYGRID_VECTOR_CAST(Type, vector) Type::with_bits_of(vector)

namespace waygrid::detail {

template <class Item, std::size_t Count>
struct VectorOf {
  using Type = ArrayVector<Item, Count>;
  using Packed = Type;

  static void load(const void* from, Type& to) { std::memcpy(&to, from, sizeof to); }
  static void store(const Type& from, void* to) { std::memcpy(to, &from, sizeof from); }
};

inline std::uint64_t reversed_bytes(std::uint64_t word) {
  std::uint64_t reversed = 0;
  for (int byte = 0; byte < 8; ++byte, word >>= 8U) reversed = reversed << 8U | (word & 0xFFU);
  return reversed;
}

}  // namespace waygrid::detail

#endif
