#include <fmt/format.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "core/world/each_cell.hpp"
#include "formats/bad_files.hpp"
#include "support/files.hpp"
#include "support/run_command.hpp"

namespace waygrid::detail::test {
namespace {

using testing::HasSubstr;

/// A project with one level of 2 x 3 cells, each 8 pixels wide.
std::string project_with(std::string_view layers) {
  return fmt::format(
      R"({{"defs": {{"entities": [{{"identifier": "Ghost"}}], "layers": [{{"identifier": "A",)"
      R"( "uid": 1, "intGridValues": [{{"value": 2, "identifier": "water"}}]}}]}},)"
      R"( "levels": [{{"identifier": "One", "pxWid": 24, "pxHei": 16, "layerInstances": [{}]}}]}})",
      layers);
}

std::string int_grid(char name, std::string_view values, std::string_view more = {}) {
  return fmt::format(R"({{"__identifier": "{}", "__type": "IntGrid", "layerDefUid": {}, {})"
                     R"( "__cWid": 3, "__cHei": 2, "__gridSize": 8, "intGridCsv": [{}]}})",
                     name, name - 'A' + 1, more, values);
}

std::string painted(const std::string& layers, const std::vector<std::string>& legend) {
  return to_text(parse_level(project_with(layers), {.legend = legend}));
}

TEST(Ldtk, KeysAreValuesIdentifiersAndLayers) {
  const std::string layers = int_grid('A', "0,1,2,0,0,3") + ',' + int_grid('B', "2,0,0,0,0,0");
  EXPECT_EQ(painted(layers, {"other=floor"}), "...\n...\n");
  EXPECT_EQ(painted(layers, {"1=wall", "water=pit"}), ".#O\n...\n");
  EXPECT_EQ(painted(int_grid('A', "2,1,2,0,0,3"), {"2..3=wall"}), "#.#\n..#\n");
  EXPECT_THAT(refusal(project_with(layers), {.legend = {"2..3=wall"}}),
              HasSubstr("'2..3' is a value in each of the layers 'A', 'B'"));
  EXPECT_EQ(painted(layers, {"layer:A=wall", "layer:A:2=rough"}), ".#_\n..#\n");
  EXPECT_EQ(painted(layers, {"water=rough", "layer:A=wall"}), ".##\n..#\n");
  EXPECT_EQ(painted(layers, {"0=pit", "class:Ghost=wall"}), "...\nOO.\n");
  EXPECT_EQ(painted(layers, {"other=wall", "3=goal"}), "###\n##G\n");
}

TEST(Ldtk, ThingsCountWhereTheyAreDrawn) {
  EXPECT_EQ(
      painted(int_grid('A', "1,0,1,0,0,0", R"("__pxTotalOffsetX": 8, "__pxTotalOffsetY": 7,)"),
              {"1=wall"}),
      "...\n.#.\n");
  const std::string others = int_grid('A', "0,0,0,0,0,1") + R"(,
      {"__identifier": "E", "__type": "Entities", "__gridSize": 2, "entityInstances": [
        {"__identifier": "Hero", "px": [4, 16], "__pivot": [0.5, 1], "width": 6, "height": 8},
        {"__identifier": "Door", "px": [8, 0], "__pivot": [0, 0], "width": 16, "height": 8}]},
      {"__identifier": "T", "__type": "Tiles", "__gridSize": 4, "gridTiles": [{"px": [4, 0]}]})";
  EXPECT_EQ(painted(others, {"class:Hero=start", "class:Door=goal"}), ".GG\nS..\n");
  EXPECT_EQ(painted(others, {"layer:E=wall"}), ".##\n#..\n");
  EXPECT_EQ(painted(others, {"layer:T=pit", "1=wall"}), ".O....\n......\n....##\n....##\n");
}

TEST(Ldtk, MessagesListWhatTheProjectHolds) {
  const std::string project = project_with(int_grid('A', "0,1,2,0,0,0"));
  EXPECT_EQ(
      refusal(project, {.legend = {"lava=wall"}}),
      "there is no key 'lava'; the map has the layers 'A'; the classes 'Ghost'; the keys '1', "
      "'2', 'water'");
  EXPECT_THAT(refusal(project, {.level = "Two"}),
              HasSubstr("there is no level 'Two'; expected one of 'One'"));
  EXPECT_THAT(refusal(project),
              HasSubstr("nothing is a wall until a legend says so; the map has the layers 'A'"));
  EXPECT_THAT(run_waygrid({"solve", "--legend", "1=wall"}, project).err,
              HasSubstr("--legend KEY=start for one of 'layer:A', 'class:Ghost'"));
  EXPECT_THAT(refusal(project, {.legend = {"7=wall"}}),
              testing::StartsWith("no layer has the value '7'"));
  EXPECT_THAT(refusal(project_with(int_grid('A', "0,null,0,0,0,0,0"))),
              HasSubstr("expected a number"));
  EXPECT_THAT(refusal(project_with(int_grid('A', "0,1"))),
              HasSubstr("layer 'A' has 2 values in its intGridCsv; expected 2 x 3"));
}

TEST(Ldtk, LevelsMayBeInWorldsAndInFilesOfTheirOwn) {
  const auto seeds = source_path("fuzz/seeds/ldtk");
  for (const char* name : {"A", "W/A"}) {
    EXPECT_EQ(to_text(read_level(seeds / "worlds.ldtk", {.legend = {"1=wall"}, .level = name})),
              ".#\n");
  }
  EXPECT_EQ(to_text(read_level(seeds / "a.ldtkl", {.legend = {"1=wall"}})), ".#\n");
  const std::string project = contents_of(seeds / "worlds.ldtk");
  EXPECT_THAT(refusal(project), HasSubstr("has 2 levels; expected one of 'W/A', 'X/B'"));
  EXPECT_THAT(refusal(project, {.level = "A"}), HasSubstr("file 'a.ldtkl' is not found"));
}

TEST(Ldtk, HostileFilesAreRefusedWithinTheCap) {
  const auto said = [](const std::string& file) {
    return run_waygrid({"convert", "--legend", "layer:E=wall"}, file, memory_cap()).err;
  };
  const auto level = [](int side, const std::string& entities) {
    return fmt::format(R"({{"pxWid": {0}, "pxHei": {0}, "layerInstances": [{{"__identifier": "E",)"
                       R"( "__gridSize": 1, "entityInstances": [{1}{{"px": [0, 0]}}]}}]}})",
                       side, entities);
  };
  EXPECT_THAT(said(level(60'000, "")), HasSubstr("past the limit"));
  EXPECT_THAT(said(level(4000, repeated(R"({"px": [0, 0], "width": 4e3, "height": 4e3},)", 99))),
              HasSubstr("areas add up past the limit"));
  EXPECT_THAT(said(R"({"levels": [)" + repeated("{},", 1'100'000)), HasSubstr("past the limit"));
  EXPECT_THAT(said(R"({"levels": )" + repeated("[", 200'000)), HasSubstr("nests past the limit"));
}

/// A level with one IntGrid, in which 1 is a wall and each `Player` a start. It counts the walls.
Level level_in(const nlohmann::json& json, int& walls) {
  Level level{Grid(1, 1)};
  for (const nlohmann::json& layer : json["layerInstances"]) {
    for (const nlohmann::json& entity : layer["entityInstances"]) {
      if (entity["__identifier"] != "Player") continue;
      level.query.starts.push_back({entity["__grid"][1], entity["__grid"][0]});
    }
    if (layer["__type"] != "IntGrid") continue;
    level.grid = Grid(layer["__cHei"], layer["__cWid"]);
    auto value = layer["intGridCsv"].begin();
    for_each_cell(level.grid.rows(), level.grid.cols(), [&](Cell cell) {
      if (*value++ != 1) return;
      level.grid.set(cell, Terrain::Wall);
      ++walls;
    });
  }
  return level;
}

TEST(Ldtk, TheEditorsOwnSamplesAreWhatTheirJsonSays) {
  const auto data = public_data();
  if (!data) GTEST_SKIP() << "WAYGRID_DATA is not set";
  int walls = 0;
  int starts = 0;
  for (const char* name : {"Typical_TopDown_example.ldtk", "SeparateLevelFiles.ldtk"}) {
    const auto file = *data / "maps/ldtk" / name;
    const auto project = nlohmann::json::parse(contents_of(file));
    for (nlohmann::json json : project["levels"]) {
      ReadOptions options{.legend = {"1=wall"}, .level = json["identifier"]};
      if (json["layerInstances"].is_null()) {
        json = nlohmann::json::parse(
            contents_of(file.parent_path() / json["externalRelPath"].get<std::string>()));
      } else {
        options.legend.emplace_back("class:Player=start");
      }
      const Level level = read_level(file, options);
      EXPECT_EQ(parse_level(to_text(level)), level);
      const Level expected = level_in(json, walls);
      EXPECT_TRUE(level == expected) << options.level;
      starts += static_cast<int>(expected.query.starts.size());
    }
  }
  EXPECT_GT(walls, 400);
  EXPECT_EQ(starts, 1);
}

}  // namespace
}  // namespace waygrid::detail::test
