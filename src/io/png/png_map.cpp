// A picture as a map: each pixel is a cell, and by default the dark ones are walls.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <memory>
#include <unordered_map>
#include <utility>

#include "core/text/messages.hpp"
#include "core/text/words.hpp"
#include "io/formats.hpp"
#include "io/legend/doubt.hpp"
#include "io/legend/level_builder.hpp"
#include "io/png/png_decoder.hpp"
#include "io/text/pack_row.hpp"

namespace waygrid::detail {
namespace {

constexpr std::size_t kLargestPngFile = std::size_t{1} << 30;

/// By BT.601, from 0 to 255,000. A clear pixel is light at any threshold.
int luma_of(Colour colour) {
  const Colour luma =
      299 * (colour >> 16U & 0xFFU) + 587 * (colour >> 8U & 0xFFU) + 114 * (colour & 0xFFU);
  return colour == kClear ? 1000 * kLargestThreshold : static_cast<int>(luma);
}

/// Neither plainly dark nor plainly light.
bool is_midtone(int luma) { return luma >= 48'000 && luma < 224'000; }

std::optional<Colour> parse_colour(std::string_view key) {
  Colour colour = 0;
  const char* const end = key.data() + key.size();
  const bool is_colour = key.size() == std::string_view("#rrggbb").size() && key[0] == '#' &&
                         std::from_chars(key.data() + 1, end, colour, 16).ptr == end;
  return is_colour ? std::optional(colour) : std::nullopt;
}

struct CommonColours {
  std::string listed;  // `the commonest colours are #ffffff (90 pixels), #000000 (9 pixels)`
  Keys keys{"dark", "light"};
};

/// Only a message needs this, so it decodes the picture again.
CommonColours common_colours(std::string_view file, const std::string& name) {
  constexpr std::size_t kMostCounted = 1 << 16;  // A photograph's rare colours are of no use.
  constexpr std::size_t kMostShown = 8;
  std::unordered_map<Colour, std::int64_t> counts;
  const auto count_row = [&counts](const PixelRow& row) {
    for (const Colour colour : row.colours) {
      if (counts.size() < kMostCounted || counts.contains(colour)) ++counts[colour];
    }
  };
  decode_png(
      file, name, false, [](Cell /*size*/) {}, count_row);
  counts.erase(kClear);
  CommonColours common{counts.empty() ? "every pixel is transparent" : "the commonest colours are"};
  for (std::size_t shown = 0; shown < kMostShown && !counts.empty(); ++shown) {
    const auto most = std::max_element(counts.begin(), counts.end(), [](auto one, auto other) {
      return std::pair(one.second, one.first) < std::pair(other.second, other.first);
    });
    common.keys.push_back(fmt::format("#{:06x}", most->first));
    common.listed += fmt::format("{} {} ({})", shown == 0 ? "" : ",", common.keys.back(),
                                 counted(most->second, "pixel"));
    counts.erase(most);
  }
  return common;
}

class PictureReader {
 public:
  PictureReader(std::string_view file, const std::string& name, const ReadOptions& options)
      : file_(file),
        position_{name},
        options_(options),
        legend_(with_own_numbers(legend_of(options, name))),
        threshold_(options.threshold.value_or(kUsualThreshold)) {
    if (threshold_ < 0 || threshold_ > kLargestThreshold) {
      throw Error(
          fmt::format("the threshold is {}; expected 0 to {}", threshold_, kLargestThreshold),
          position_);
    }
    for (const LegendEntry& entry : legend_) add(entry);
  }

  Level read() && {
    decode_png(
        file_, position_.file, false,
        [this](Cell size) {
          builder_ = {size.row, size.col};
        },
        [this](const PixelRow& row) { place(row); });
    Level level = std::move(builder_).finish();
    sort_cells(level.query);
    std::string colours;
    for (const LegendEntry& entry : legend_) {
      const auto named = colours_.find(parse_colour(trim(entry.key)).value_or(kClear));
      if (named == colours_.end() || named->second.entry != &entry || named->second.was_met)
        continue;
      if (colours.empty()) colours = common_colours(file_, position_.file).listed;
      doubt_unmatched(entry, fmt::format("no pixel is {}; {}", in_quotes(entry.key), colours),
                      options_);
    }
    if (options_.threshold || 10 * midtones_ <= std::int64_t{level.grid.rows()} * level.grid.cols())
      return level;
    const CommonColours common = common_colours(file_, position_.file);
    throw doubt(
        "over a tenth of this picture is neither dark nor light, and may be wall or floor; " +
            common.listed,
        position_,
        {{"make all under a brightness a wall", {{"threshold", "?"}}},
         ask_meanings("say what the colours mean", common.keys)});
  }

 private:
  struct Named {
    const LegendEntry* entry = nullptr;
    bool was_met = false;
  };

  /// What a colour does to its cell.
  struct Paint {
    Colour colour = kDeepGrey;  // No pixel of a map has this.
    char symbol = '\0';         // Only for plain floor or wall.
    bool is_doubtful = false;
    const Meaning* meaning = nullptr;
  };
  static constexpr CommonSymbols kPlainSymbols{'.', '#'};

  void add(const LegendEntry& entry) {
    const std::string key = lower_case(trim(entry.key));
    if (const std::optional<Colour> colour = parse_colour(key)) {
      colours_[*colour] = {&entry};
    } else if (key == "dark" || key == "light" || key == kOtherKey) {
      (key == "dark" ? dark_ : key == "light" ? light_ : other_) = &entry;
    } else {
      throw Error(fmt::format("the legend names {}, but this is a PNG; expected #rrggbb, dark, "
                              "light or other; {}",
                              in_quotes(entry.key), common_colours(file_, position_.file).listed),
                  entry.position);
    }
  }

  /// Plain floor and walls, which most pixels are, are packed as a row of text is.
  void place(const PixelRow& row) {
    std::string symbols(static_cast<std::size_t>(builder_.planes().tiling().cols()), '\0');
    char* const first = symbols.data();
    const std::int64_t stride = row.stride;
    std::int64_t col = row.first.col;
    std::int32_t midtones = 0;
    for (const Colour colour : row.colours) {
      Paint& paint = paints_[colour * 0x9E3779B1U >> 22U];  // Fibonacci hashing.
      if (paint.colour != colour) paint = paint_of(colour);
      midtones += paint.is_doubtful ? 1 : 0;
      if (paint.symbol == '\0')
        builder_.place({row.first.row, static_cast<std::int32_t>(col)}, *paint.meaning);
      first[col] = paint.symbol;
      col += stride;
    }
    pack_row(symbols, kPlainSymbols, builder_.planes(), row.first.row);
    midtones_ += midtones;
    builder_.require_few_roles(position_);
  }

  Paint paint_of(Colour colour) {
    const int luma = luma_of(colour);
    const bool is_dark = luma < 1000 * threshold_;
    const LegendEntry* entry = is_dark ? dark_ : light_;
    if (const auto named = colours_.find(colour); named != colours_.end()) {
      named->second.was_met = true;
      if (entry == nullptr || entry < named->second.entry) entry = named->second.entry;
    }
    if (entry == nullptr) entry = other_;
    const Meaning& meaning = entry != nullptr ? entry->meaning : is_dark ? kPlainWall : kPlainFloor;
    const char symbol = meaning == kPlainFloor  ? kPlainSymbols.floor
                        : meaning == kPlainWall ? kPlainSymbols.wall
                                                : '\0';
    return {colour, symbol, entry == nullptr && is_midtone(luma), &meaning};
  }

  std::string_view file_;
  Position position_;
  const ReadOptions& options_;
  Legend legend_;
  int threshold_;
  const LegendEntry* dark_ = nullptr;
  const LegendEntry* light_ = nullptr;
  const LegendEntry* other_ = nullptr;
  std::unordered_map<Colour, Named> colours_;
  std::array<Paint, 1024> paints_{};  // Of the colours last met.
  LevelBuilder builder_{1, 1};
  std::int64_t midtones_ = 0;  // Those that no entry names.
};

}  // namespace

Grid read_png_costs(Input& input) {
  Grid grid(1, 1);
  const auto set_costs = [&](const PixelRow& row) {
    Cell cell = row.first;
    for (const Colour colour : row.colours) {
      const Colour shade = colour >= kDeepGrey ? colour - kDeepGrey : colour & 0xFFU;
      if (colour < kDeepGrey && colour != shade * 0x010101) {
        throw Error(
            fmt::format("the pixel at {} has colour or is transparent; expected costs in grey",
                        to_string(cell)),
            {input.name()});
      }
      shade == 0 ? grid.set(cell, Terrain::Wall) : grid.set_cost(cell, shade);
      cell.col += row.stride;
    }
  };
  const auto set_size = [&grid](Cell size) { grid = Grid(size.row, size.col); };
  decode_png(input.read_rest(kLargestPngFile), input.name(), true, set_size, set_costs);
  return grid;
}

Case read_png_map(Input& input, const ReadOptions& options) {
  const std::string& name = input.name();
  const auto file = std::make_shared<const std::string>(input.read_rest(kLargestPngFile));
  const auto keys = [file, name] { return common_colours(*file, name).keys; };
  return {PictureReader(*file, name, options).read(), std::string(kPngFormat), {name}, keys};
}

}  // namespace waygrid::detail
