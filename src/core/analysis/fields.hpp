#pragma once

#include <array>
#include <string_view>

#include "waygrid/field.hpp"

namespace waygrid::detail {

class FieldOutput;
struct Task;

struct FieldTraits {
  enum class Needs : std::uint8_t { Nothing, Start, Goal };

  std::string_view name;
  Needs needs;
  bool is_about_fire = false;
};

/// In the order of `FieldKind`.
inline constexpr std::array<FieldTraits, 8> kFieldTraits{{
    {"start", FieldTraits::Needs::Start},
    {"goal", FieldTraits::Needs::Goal},
    {"fire", FieldTraits::Needs::Nothing, true},
    {"margin", FieldTraits::Needs::Start, true},
    {"next", FieldTraits::Needs::Goal},
    {"owner", FieldTraits::Needs::Start},
    {"region", FieldTraits::Needs::Nothing},
    {"latest", FieldTraits::Needs::Goal, true},
}};

constexpr const FieldTraits& traits_of(FieldKind kind) {
  return kFieldTraits.at(static_cast<std::size_t>(kind));
}

/// In either case. Throws `Error` for a name that no field has.
FieldKind find_field_kind(std::string_view name);

/// `FieldKind::Region` under any rules, into an output that is clear.
void write_regions(const Task& task, const FieldOutput& out);

}  // namespace waygrid::detail
