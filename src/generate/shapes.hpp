// Random terrain of floor and walls, with nobody on it yet.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "generate/random.hpp"
#include "waygrid/generate.hpp"

namespace waygrid::detail {

using Shape = Recipe::Shape;

inline constexpr std::array<Shape, 5> kShapes{Shape::Scatter, Shape::Maze, Shape::Rooms,
                                              Shape::Caves, Shape::Snake};

std::string_view name_of(Shape shape);

/// Throws `Error`, listing the names, if there is no such shape.
Shape find_shape(std::string_view name);

/// `wall_percent` is for `Shape::Scatter` alone.
Grid make_terrain(Shape shape, std::int32_t rows, std::int32_t cols, std::int32_t wall_percent,
                  Random& random);

/// Corridors with just one way between any two places, and walls `thickness` cells thick.
Grid make_maze(std::int32_t rows, std::int32_t cols, std::int32_t thickness, Random& random);

/// The terrain inside a new border of wall, with `gaps` openings at random; some may coincide.
Grid framed(const Grid& inside, std::int32_t gaps, Random& random);

}  // namespace waygrid::detail
