// The colours of every picture. Things that must be told apart differ in brightness and in shape,
// not only in hue, and the two main hues are blue and orange, which nearly everyone can separate.
#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>

namespace waygrid::detail::drawing {

/// `0xRRGGBB`
using Rgb = std::uint32_t;

/// `from` when `part` is 0, and `to` when it is `whole`.
constexpr Rgb blend(Rgb from, Rgb to, std::uint32_t part, std::uint32_t whole) {
  Rgb mixed = 0;
  for (const int shift : {0, 8, 16}) {
    const Rgb sum = ((from >> shift) & 0xFF) * (whole - part) + ((to >> shift) & 0xFF) * part;
    mixed |= (sum / whole) << shift;
  }
  return mixed;
}

/// `Either` is light, but in a browser it follows the page's colour scheme.
enum class Theme : std::uint8_t { Light, Dark, Either };

struct Ink {
  Rgb light;
  Rgb dark;

  constexpr Rgb on(Theme theme) const { return theme == Theme::Dark ? dark : light; }
  friend auto operator<=>(const Ink&, const Ink&) = default;
};

constexpr Ink blend(Ink from, Ink to, std::uint32_t part, std::uint32_t whole) {
  return {blend(from.light, to.light, part, whole), blend(from.dark, to.dark, part, whole)};
}

namespace inks {

inline constexpr Ink kPaper{0xFFFFFF, 0x10151C};
inline constexpr Ink kText{0x222B36, 0xE4EAF1};
inline constexpr Ink kFaintText{0x566272, 0xA3AFBE};
inline constexpr Ink kWhite{0xFFFFFF, 0xFFFFFF};
inline constexpr Ink kBlack{0x14181F, 0x14181F};

inline constexpr Ink kFloor{0xF0EEE9, 0x1D2530};
inline constexpr Ink kRink{0xE4F0F8, 0x182836};
inline constexpr Ink kWall{0x465264, 0x66748A};
inline constexpr Ink kBedrock{0x1B212B, 0x9AA6B8};
inline constexpr Ink kRough{0xDCCFA8, 0x4B452E};
inline constexpr Ink kGrit{0x94824E, 0xA89A66};
inline constexpr Ink kPit{0x14181F, 0x000000};
inline constexpr Ink kCostly{0x93AE7E, 0x4C6B3F};
inline constexpr Ink kOneWay{0x5F6B7D, 0x9AA6B8};

inline constexpr Ink kFlames{0xF59A23, 0xF0932B};
inline constexpr Ink kBurning{0xFCD9A8, 0x683A1B};
inline constexpr Ink kFire{0xD1480A, 0xFF7A2E};
inline constexpr Ink kFireHeart{0xFFE07A, 0xFFE9A0};
inline constexpr Ink kHotWall{0x7D4232, 0xA06A58};

inline constexpr Ink kRoute{0x0B6BCB, 0x5CB8FF};
inline constexpr Ink kGoal{0x00805E, 0x14A67C};
inline constexpr Ink kBroken{0xC23B8E, 0xF08CC8};
inline constexpr Ink kIce{0xA5DCF5, 0xA5DCF5};
inline constexpr Ink kIceEdge{0x3A93BF, 0xE2F6FF};
inline constexpr Ink kFault{0x9E1239, 0xE0335F};
inline constexpr Ink kNever{0xBFE6DC, 0xBFE6DC};

/// In the theme, this stands for the ink that an icon is given when it is drawn.
inline constexpr Ink kTint{0x1000000, 0x1000000};

/// Each stands out from the floor and carries a letter in the paper's colour.
inline constexpr std::array kOfLetters{Ink{0xA86A00, 0xF2B84B}, Ink{0x7B3FB8, 0xC49BF5},
                                       Ink{0xB8324B, 0xF58CA0}, Ink{0x0E7C86, 0x5FD0D9},
                                       Ink{0x5C7A12, 0xB2D158}, Ink{0x38409E, 0xA3ACFA}};

/// For amounts. Each is darker than the one before, so the order survives without hue.
inline constexpr std::array<Rgb, 5> kRamp{0xFDF2A8, 0xFBBC5C, 0xEC7A68, 0xB94A96, 0x6C30A8};

/// All are pale enough to carry black numbers.
inline constexpr std::array<Rgb, 12> kCategories{0x9CCBF2, 0xFFC078, 0xA6DDA0, 0xF2A7C8,
                                                 0xF7E97E, 0xC3B1F0, 0x7FD8CF, 0xD9B99B,
                                                 0xF79A8C, 0xC9D96B, 0xB8C2CF, 0xE9D3F5};

}  // namespace inks

/// Portals take the colours in another order, so that portal a does not look like door a.
constexpr Ink ink_of_letter(char letter, bool is_portal) {
  const auto number = static_cast<std::size_t>(is_portal ? 'z' + 2 - letter : letter - 'a');
  return inks::kOfLetters[number % inks::kOfLetters.size()];
}

}  // namespace waygrid::detail::drawing
