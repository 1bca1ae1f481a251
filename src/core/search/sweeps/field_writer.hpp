// Turns the labels of a finished search into a field.
#pragma once

#include <algorithm>
#include <cstring>
#include <limits>
#include <span>

#include "core/search/sweeps/block_search.hpp"
#include "core/search/sweeps/squares.hpp"
#include "core/world/compiler.hpp"

namespace waygrid::detail::sweeps {

/// Where the first rows of a block go, at 16 values each.
template <class Value>
struct Window {
  Value* first;
  std::size_t rows;
  std::size_t stride;

  /// Also asks for the memory of the blocks that come next, which are too many streams for the
  /// processor to foresee.
  Value* row(std::size_t index) const {
    Value* const values = first + index * stride;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the address is only prefetched.
    WAYGRID_PREFETCH_TO_WRITE(
        reinterpret_cast<void*>(reinterpret_cast<std::uintptr_t>(values) + 256));
    return values;
  }
};

template <class L>
class BlockWriter {
 public:
  using Label = typename L::Label;

  explicit BlockWriter(const LabelScale& scale)
      : scale_(scale), last_(static_cast<Label>(scale.limit().value_or(scale.ceiling()))) {}

  WAYGRID_INLINE void write(const Block<Label>& block, Window<std::int32_t> window) const {
    if constexpr (sizeof(Label) > 4) {
      write_one_by_one(block, window);
    } else {
      const bool scaled = scale_.unit() != 1;
      const L unit = L::all(static_cast<Label>(scale_.unit()));
      const L last = L::all(last_);
      for (std::size_t row = 0; row < window.rows; ++row) {
        auto* const values = reinterpret_cast<Label*>(window.row(row));
        for (std::size_t lane = 0; lane < kBlockSide; lane += L::kCount) {
          const L labels = L::load(&block.rows[row][lane]);
          ((scaled ? labels * unit : labels) | last.below(labels)).store(values + lane);
        }
      }
    }
  }

  WAYGRID_INLINE void write(const Block<Label>& block, Window<double> window) const {
    if (&block == &kUnreachedBlock<Label>) {
      const Bits none = Bits::all(kNoneBits);
      for (std::size_t row = 0; row < window.rows; ++row) {
        auto* const values = reinterpret_cast<std::uint64_t*>(window.row(row));
        for (std::size_t lane = 0; lane < kBlockSide; lane += Bits::kCount)
          none.store(values + lane);
      }
    } else if (sizeof(Label) > 4 || !write_narrow(block, window)) {
      write_one_by_one(block, window);
    }
  }

 private:
  using Bits = Lanes<std::uint64_t, sizeof(L)>;
  using Words = typename Bits::Vector;
  using Reals = typename VectorOf<double, Bits::kCount>::Type;

  static constexpr std::uint64_t kNoneBits = 0x7FF8'0000'0000'0000;  // A quiet NaN.

  template <class Value>
  WAYGRID_NOINLINE void write_one_by_one(const Block<Label>& block, Window<Value> window) const {
    const Value none =
        std::is_integral_v<Value> ? Value{-1} : std::numeric_limits<Value>::quiet_NaN();
    for (std::size_t row = 0; row < window.rows; ++row) {
      Value* values = window.row(row);
      for (const Label label : block.rows[row]) {
        const Value value =
            label <= last_ ? static_cast<Value>(to_double(scale_.cost_of(label))) : none;
        std::memcpy(values++, &value, sizeof value);
      }
    }
  }

  // Returns false in the rare case that it cannot be sure of the nearest double.
  WAYGRID_INLINE bool write_narrow(const Block<Label>& block, Window<double> window) const {
    // From 2^52 to 2^53 a double has no fraction, and its low bits count up from there.
    constexpr double kWholeOnly = 0x1p52;
    const Bits whole_only = Bits::all(0x4330'0000'0000'0000);
    constexpr auto kP = static_cast<double>(kNarrowRoot.p);
    constexpr auto kQ = static_cast<double>(kNarrowRoot.q);
    constexpr double kInverse = 2 * kQ - kP;  // Of p, modulo q.
    const auto unit = static_cast<double>(scale_.unit());
    const bool has_root = scale_.has_root();
    const Bits last = Bits::all(last_);
    const Bits nan = Bits::all(kNoneBits);
    Bits doubt = Bits::all(0);
    for (std::size_t row = 0; row < window.rows; ++row) {
      auto* const values = reinterpret_cast<std::uint64_t*>(window.row(row));
      WAYGRID_UNROLL(2)
      for (std::size_t lane = 0; lane < kBlockSide; lane += Bits::kCount) {
        const Bits labels = Bits::load(&block.rows[row][lane]);
        const Bits none = last.below(labels);
        const Reals label =
            WAYGRID_VECTOR_CAST(Reals, ((labels & ~none) | whole_only).each) - kWholeOnly;
        Reals value = label * unit;
        if (has_root) {
          // As in `LabelScale::cost_of`, with whole numbers that doubles hold exactly.
          const Reals quotient =
              (label * (kInverse / kQ) + (0.5 / kQ - 0.5) + 1.5 * kWholeOnly) - 1.5 * kWholeOnly;
          const Reals roots = (label * kInverse - quotient * kQ) * unit;
          const Reals exact =
              (quotient * kP - label * (2 * kP - 2 * kQ)) * unit + roots * kRootTwoHead;
          const Reals above = exact + roots * kRootTwoTailAbove;
          value = exact + roots * kRootTwoTailBelow;
          doubt =
              doubt | Bits(WAYGRID_VECTOR_CAST(Words, value) ^ WAYGRID_VECTOR_CAST(Words, above));
        }
        (Bits(WAYGRID_VECTOR_CAST(Words, value)) | (nan & none)).store(values + lane);
      }
    }
    return !doubt.any();
  }

  LabelScale scale_;
  Label last_;  // The highest label that has a value.
};

/// Goes band by band from the top, as `BlockTable::borrow` needs.
template <class L, class Value, class Label = typename L::Label>
WAYGRID_INLINE inline void write_labels(const BlockSearch<Label>& search, const LabelScale& scale,
                                        std::span<Value> out) {
  const BlockWriter<L> writer(scale);
  const Tiling& size = search.terms().planes.tiling();
  const auto cols = static_cast<std::size_t>(size.cols());
  for (std::int32_t top = 0; top < size.rows(); top += kBlockPitch) {
    const auto rows = static_cast<std::size_t>(std::min(kBlockPitch, size.rows() - top));
    BlockId id = search.table().owner_of({top, 0});
    for (std::size_t col = 0; col < cols; col += kBlockPitch, ++id) {
      heed_interrupt(kWorkOfAVisit / 2);
      // A block's last column is written over by the next block's first.
      const Window<Value> place{&out[static_cast<std::size_t>(top) * cols + col], rows, cols};
      const bool fits = col + kBlockSide <= cols;
      std::array<Value, kBlockSide * kBlockSide> spare;
      writer.write(search.block(id), fits ? place : Window<Value>{spare.data(), rows, kBlockSide});
      for (std::size_t row = 0; !fits && row < rows; ++row) {
        std::memcpy(place.row(row), &spare[row * kBlockSide], (cols - col) * sizeof(Value));
      }
    }
  }
}

}  // namespace waygrid::detail::sweeps
