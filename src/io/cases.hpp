// The way in for every map format: recognises an input and reads the map in it.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "io/stream/input.hpp"
#include "waygrid/read.hpp"

namespace waygrid::detail {

enum class Format : std::uint8_t { PlainText, MovingAi, JsonRows, Png, Tiled, Ldtk };

/// If the input has a Markdown fence at its top, blanks out all that is not inside it.
void take_off_fence(Input& input, const ReadOptions& options);

/// Looks at the top of the input, and takes none of it. Throws `Error` for a file that is plainly
/// something else, such as a JPEG. A matrix is `PlainText`, as is any other text.
Format recognise_format(Input& input, const ReadOptions& options);

/// One map of an input. Only some judges put more than one in a file.
struct Case {
  Level level;
  std::string format;   ///< What it was read as, for a person: `plain text`.
  Position position{};  ///< Where the map starts.
  /// Where a format has no symbols: the keys that a legend could name in this file, or the
  /// commonest.
  std::function<std::vector<std::string>()> keys{};
};

/// Some values of `Case::format`.
constexpr std::string_view kPlainFormat = "plain text";
constexpr std::string_view kMatrixFormat = "a matrix";
constexpr std::string_view kJsonRowsFormat = "JSON rows";
constexpr std::string_view kPngFormat = "a PNG";
constexpr std::string_view kTiledFormat = "a Tiled map";
constexpr std::string_view kLdtkFormat = "an LDtk level";

/// Puts the starts, the goals and the fires in reading order, each once.
void sort_cells(Query& query);

/// Reads the map, but not its file of costs.
Case read_as(Format format, Input& input, const ReadOptions& options);

/// Lays the file `options.costs`, a matrix or a grey PNG, over a grid of the same size.
void lay_costs_over(Grid& grid, const ReadOptions& options);

}  // namespace waygrid::detail
