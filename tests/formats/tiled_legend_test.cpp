// Tiled's legend keys, where tiles and outlines count, and the maps that are no plain rectangle.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <zlib.h>

#include <array>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>
#include <set>
#include <string>
#include <vector>

#include "core/world/each_cell.hpp"
#include "formats/bad_files.hpp"
#include "formats/tiled_files.hpp"
#include "io/layers/shape.hpp"
#include "support/files.hpp"
#include "support/random_level.hpp"
#include "support/run_command.hpp"

namespace waygrid::detail::test {
namespace {

using testing::HasSubstr;

std::string drawn(const std::string& map, const std::vector<std::string>& legend) {
  return to_text(parse_level(map, {.legend = legend}));
}

/// A layer whose third row starts with these tiles.
std::string third_row(std::string_view five_tiles) {
  return tile_layer(R"(encoding="csv")",
                    fmt::format("{}{},0,0,0,0,0", repeated("0,", 10), five_tiles));
}

TEST(TiledLegend, HasKeysForPropertiesShapesAndEmptyCells) {
  const std::string map = tmx(R"(<tileset firstgid="1">
      <tile id="0"><properties><property name="solid" type="bool" value="true"/></properties></tile>
      <tile id="1"><properties><property name="solid" type="bool" value="false"/>
        <property name="kind" value="a:b"/></properties></tile>
      <tile id="2"><objectgroup><object width="1" height="1"/></objectgroup></tile>
      <tile id="3"><objectgroup/></tile></tileset>)" +
                              third_row("1,2,3,4,0") + R"(<objectgroup>
      <object gid="1" x="0" y="10" width="10" height="10"/>
      <object gid="1" x="10" y="10" width="10" height="10">
        <properties><property name="solid" value="false"/></properties></object></objectgroup>)");
  EXPECT_EQ(drawn(map, {"property:solid=wall"}), "#....\n.....\n#....\n.....\n");
  EXPECT_EQ(drawn(map, {"property:solid:false=pit", "shape=wall"}), ".O...\n.....\n.O#..\n.....\n");
  EXPECT_EQ(drawn(map, {"property:kind:a:b=goal", "empty=wall"}), "#####\n#####\n.G..#\n#####\n");
  EXPECT_EQ(drawn(map, {"other=pit", "layer:L=wall", "tile:3=rough"}),
            "OOOOO\nOOOOO\n##_#O\nOOOOO\n");
  EXPECT_THAT(refusal(map, {.legend = {"property:Solid=wall"}}),
              HasSubstr("no property 'Solid'; the map has the layers '', 'L'; the properties "
                        "'kind:a:b', 'solid', 'solid:false'; the keys 'shape'"));
}

TEST(TiledLegend, ReadsPropertiesInNewAndOldJson) {
  for (const char* tiles :
       {R"("tiles": [{"id": 1, "properties": [{"name": "data", "type": "bool", "value": true}]}])",
        R"("tileproperties": {"1": {"data": true}}, "tiles": {"1": {"type": "a"}})"}) {
    const std::string map = fmt::format(
        R"({{"orientation": "orthogonal", "width": 2, "height": 1, "tilewidth": 8, "tileheight": 8,)"
        R"("layers": [{{"width": 2, "height": 1, "data": [1, 2]}}], "tilesets": [{{"firstgid": 1, {}}}]}})",
        tiles);
    EXPECT_EQ(drawn(map, {"property:data=wall"}), ".#\n") << tiles;
  }
}

TEST(TiledLegend, FlagsCountInTheOrderTyped) {
  const std::string map = tmx(third_row("1,2,0,0,0"));
  EXPECT_THAT(run_waygrid({"convert", "--legend", "tile:1=pit", "--wall-layer", "L"}, map).out,
              HasSubstr("##..."));
  EXPECT_THAT(run_waygrid({"convert", "--wall-layer", "L", "--legend", "tile:1=pit"}, map).out,
              HasSubstr("O#..."));
  EXPECT_THAT(run_waygrid({"convert", "--legend", "tile:1=start", "--wall-layer", "L"}, map).err,
              HasSubstr("note: 'tile:1' gives no start"));
}

TEST(TiledLegend, AnObjectsNameCountsOnlyIfItHasNoClass) {
  const std::string map = tmx(R"(<objectgroup><object name="Exit" class="sign"/>)"
                              R"(<object name="Start" class="goal" x="10"/>)"
                              R"(<object name="Start" x="20"/></objectgroup>)");
  EXPECT_THAT(drawn(map, {"other=floor"}), testing::StartsWith(".GS..\n"));
  EXPECT_THAT(drawn(map, {"class:sign=fire", "class:goal=wall"}), testing::StartsWith("F#S..\n"));
}

TEST(TiledTiles, CountWhereTheyAreDrawn) {
  const auto walls = [](std::string_view tileset, std::string_view tile) {
    return drawn(tmx(fmt::format(R"(<tileset firstgid="1" {}</tileset>)", tileset) +
                     third_row(fmt::format("0,{},0,0,0", tile))),
                 {"layer:L=wall"});
  };
  const std::string wide = R"(tilewidth="30" tileheight="20")";
  EXPECT_EQ(walls(wide + ">", "1"), ".....\n.###.\n.###.\n.....\n");
  EXPECT_EQ(walls(wide + ">", "536870913"), ".##..\n.##..\n.##..\n.....\n");
  EXPECT_EQ(walls(wide + R"( tilerendersize="grid">)", "1"), ".....\n.....\n.#...\n.....\n");
  EXPECT_EQ(walls(wide + R"(><tileoffset x="-20" y="10"/>)", "1"), ".....\n.....\n##...\n##...\n");
  EXPECT_EQ(walls(wide + R"(><tile id="0"><image width="10" height="20"/></tile>)", "1"),
            ".....\n.#...\n.#...\n.....\n");
  EXPECT_EQ(walls_of(R"(<object gid="1" x="10" y="20"/>)",
                     R"(<tileset firstgid="1" tilewidth="40" tileheight="40"><tileoffset x="10"/>)"
                     R"(<tile id="0"><image width="20" height="10"/></tile></tileset>)"),
            ".....\n..##.\n.....\n.....\n");
  EXPECT_EQ(walls_of(R"(<object width="50" height="20"><text>Keep out</text></object>)"),
            ".....\n.....\n.....\n.....\n");
}

TEST(TiledTiles, WhoseTilesetIsMissingMustBeAllowedFor) {
  const std::string map =
      tmx(R"(<tileset firstgid="1" source="gone.tsx"/>)" + third_row("1,0,0,0,0"));
  EXPECT_THAT(run_waygrid({"convert", "--wall-layer", "L"}, map).err,
              testing::AllOf(HasSubstr("the tileset 'gone.tsx' is not found"),
                             HasSubstr("add --standalone\n")));
  const Outcome outcome = run_waygrid({"convert", "--wall-layer", "L", "--standalone"}, map);
  EXPECT_EQ(outcome.out + outcome.err, ".....\n.....\n#....\n.....\n");
  EXPECT_EQ(drawn(map, {"other=floor"}), ".....\n.....\n.....\n.....\n");
}

TEST(TiledTiles, KeepTheirSizeAfterManyMissingTilesets) {
  std::string tilesets;
  for (int first = 1; first < 30; ++first)
    tilesets += fmt::format(R"(<tileset firstgid="{}" source="gone.tsx"/>)", first);
  tilesets += R"(<tileset firstgid="30" tilewidth="20" tileheight="10"/>)";
  const ReadOptions options{.wall_layers = {"L"}, .standalone = true};
  EXPECT_EQ(to_text(parse_level(tmx(tilesets + third_row("30,0,0,0,0")), options)),
            ".....\n.....\n##...\n.....\n");
}

TEST(TiledJson, MayOpenWithAComment) {
  EXPECT_EQ(drawn(R"(// <By hand>
                     {"orientation": "orthogonal", "width": 2, "height": 1, "tilewidth": 8, "tileheight": 8,
                      "layers": [{"name": "L", "width": 2, "height": 1, "data": [0, 1]}]})",
                  {"layer:L=wall"}),
            ".#\n");
}

TEST(TiledLegend, SeesMembersOfClassesAndAProjectsDefaults) {
  const Scratch folder;
  std::filesystem::create_directory(folder.path("maps"));
  folder.write("game.tiled-project", R"({"propertyTypes": [
      {"name": "Body", "type": "class", "members": [{"name": "solid", "type": "bool", "value": true}]},
      {"name": "Kind", "type": "enum", "values": ["a"]},
      {"name": "Rock", "type": "class", "members": [{"name": "hard", "type": "bool", "value": true},
        {"name": "body", "type": "class", "propertyType": "Body", "value": {}}]}]})");
  const std::string xml =
      folder.write("maps/a.tmx", tmx(R"(<tileset firstgid="1"><tile id="0" class="Rock"/>
      <tile id="1" class="Rock"><properties><property name="hard" value="false"/></properties></tile>
      <tile id="2"><properties><property name="body" type="class" propertytype="Body"/></properties></tile>
      <tile id="3" class="Rock"><properties><property name="body" type="class" propertytype="Body">
        <properties><property name="solid" value="false"/></properties></property></properties></tile>
      </tileset>)" + third_row("1,2,3,4,5")));
  const std::string json = folder.write("maps/a.tmj", R"({"orientation": "orthogonal", "width": 5,
      "height": 1, "tilewidth": 8, "tileheight": 8,
      "layers": [{"width": 5, "height": 1, "data": [1, 2, 3, 4, 5]}],
      "tilesets": [{"firstgid": 1, "tiles": [{"id": 0, "type": "Rock"},
      {"id": 1, "type": "Rock", "properties": [{"name": "hard", "value": false}]},
      {"id": 2, "properties": [{"name": "body", "type": "class", "propertytype": "Body", "value": {}}]},
      {"id": 3, "type": "Rock", "properties": [
        {"name": "body", "type": "class", "propertytype": "Body", "value": {"solid": false}}]}]}]})");
  for (const std::string& map : {xml, json}) {
    EXPECT_THAT(to_text(read_level(map, {.legend = {"property:hard=wall"}})), HasSubstr("#..#.\n"));
    EXPECT_THAT(to_text(read_level(map, {.legend = {"property:body.solid=wall"}})),
                HasSubstr("###..\n"));
  }
  const auto fault_with = [&](std::string_view project) {
    folder.write("maps/b.tiled-project", project);
    return run_waygrid({"convert", xml, "--legend", "property:hard=wall"}).err;
  };
  EXPECT_THAT(fault_with("{"), HasSubstr("b.tiled-project:1:2: this is not valid JSON"));
  EXPECT_THAT(
      fault_with(
          R"({"propertyTypes": [{"name": "A", "members": [{"name": "a", "propertyType": "A"}]}]})"),
      HasSubstr("nest too deeply"));
}

TEST(TiledOutlines, BlockHoweverThin) {
  const std::string column = "..#..\n..#..\n..#..\n..#..\n";
  EXPECT_EQ(walls_of(R"(<object x="21"><polygon points="0,0 2,0 2,40 0,40"/></object>)"), column);
  EXPECT_EQ(walls_of(R"(<object x="20"><polygon points="0,0 10,0 10,40 0,40"/></object>)"), column);
  EXPECT_EQ(walls_of(R"(<object x="15"><polygon points="0,0 10,0 10,40 0,40"/></object>)"), column);
  EXPECT_EQ(walls_of(R"(<object x="19" width="2" height="40"><ellipse/></object>)"), column);
  EXPECT_EQ(walls_of(R"(<object x="22" width="6" height="40"><capsule/></object>)"), column);
  EXPECT_EQ(walls_of(R"(<object x="5" y="5"><polyline points="0,0 30,0 30,20"/></object>)"),
            "####.\n...#.\n...#.\n.....\n");
}

bool cross(Point from, Point to, Point other_from, Point other_to) {
  const auto is_left = [](Point start, Point end, Point point) {
    return (end.x - start.x) * (point.y - start.y) > (end.y - start.y) * (point.x - start.x);
  };
  return is_left(from, to, other_from) != is_left(from, to, other_to) &&
         is_left(other_from, other_to, from) != is_left(other_from, other_to, to);
}

TEST(TiledOutlines, AreNeverCrossedByAMove) {
  Dice dice(5);
  int crossings = 0;
  for (int round = 0; round < 300; ++round) {
    std::array<Point, 4> corners;
    std::string points;
    for (Point& corner : corners) {
      corner = {dice.between(-10, 60) + 0.37, dice.between(-10, 50) + 0.113};
      points += fmt::format("{},{} ", corner.x, corner.y);
    }
    const bool closed = round % 2 == 0;
    const Grid grid = parse_level(walls_of(fmt::format(R"(<object><{} points="{}"/></object>)",
                                                       closed ? "polygon" : "polyline", points)))
                          .grid;
    const auto centre = [](Cell cell) { return Point{cell.col * 10.0 + 5, cell.row * 10.0 + 5}; };
    for_each_cell(grid.rows(), grid.cols(), [&](Cell cell) {
      for (const Cell next : {Cell{cell.row + 1, cell.col}, Cell{cell.row, cell.col + 1}}) {
        for (std::size_t at = closed ? 0 : 1; at < corners.size() && grid.contains(next); ++at) {
          if (!cross(corners[(at + 3) % 4], corners[at], centre(cell), centre(next))) continue;
          ++crossings;
          EXPECT_TRUE(grid.at(cell) == Terrain::Wall || grid.at(next) == Terrain::Wall) << points;
        }
      }
    });
  }
  EXPECT_GT(crossings, 1000);
}

TEST(TiledMaps, ThatAreInfiniteAreCroppedToWhatTheyHold) {
  const std::string xml =
      R"(<map orientation="orthogonal" infinite="1" tilewidth="8" tileheight="8">
      <layer name="L"><data encoding="csv"><chunk x="-4" y="-2" width="2" height="2">0,0,0,1</chunk>
      <chunk x="0" y="0" width="2" height="2">1,0,0,0</chunk></data></layer><layer><data/></layer>
      <objectgroup><object name="start" x="8" y="0" width="8" height="8"/></objectgroup></map>)";
  const std::string json = R"({"orientation": "orthogonal", "infinite": true, "tilewidth": 8,
      "tileheight": 8, "layers": [{"name": "L", "chunks": [
      {"x": -4, "y": -2, "width": 2, "height": 2, "data": [0, 0, 0, 1]},
      {"x": 0, "y": 0, "width": 2, "height": 2, "data": [1, 0, 0, 0]}]}, {"type": "objectgroup",
      "objects": [{"name": "start", "x": 8, "y": 0, "width": 8, "height": 8}]}]})";
  for (const std::string& map : {xml, json}) {
    const Outcome outcome = run_waygrid({"convert", "--wall-layer", "L"}, map);
    EXPECT_EQ(outcome.out, "#....\n...#S\n");
    EXPECT_THAT(outcome.err, HasSubstr("cell 0,0 is the editor's x -3, y -1"));
  }
}

TEST(TiledMaps, ThatAreIsometricAreSquareGrids) {
  const std::string map =
      R"(<map orientation="isometric" width="5" height="4" tilewidth="20" tileheight="10">
      <tileset firstgid="1" tilewidth="20" tileheight="40"><tileoffset y="5"/></tileset>
      <group name="W" offsetx="10" offsety="5">)" +
      third_row("1,0,0,0,0") + R"(</group><objectgroup name="W">
      <object x="30" y="0" width="20" height="10"/><object gid="1" x="50" y="40"/>
      <object name="start" x="5" y="15"/></objectgroup></map>)";
  EXPECT_EQ(drawn(map, {"layer:W=wall"}), "...##\nS....\n.#...\n....#\n");
}

TEST(TiledLimits, RepeatedFilesAndUnchosenLayersCostNothing) {
  const Scratch scratch;
  const auto run = [&](const std::string& map, const char* entry) {
    return run_waygrid({"convert", scratch.write("map.tmx", map), "--legend", entry}, "",
                       memory_cap());
  };
  std::string tiles;
  std::string tilesets;
  for (int id = 1; id <= 3000; ++id) {
    tiles += fmt::format(R"(<tile id="{}" class="c"/>)", id);
    tilesets +=
        fmt::format(R"(<tileset firstgid="{}" source="{}big.tsx"/>)", id, repeated("./", id % 500));
  }
  scratch.write("big.tsx", "<tileset>" + tiles + "</tileset>");
  EXPECT_EQ(run(tmx(tilesets), "class:c=wall").exit_code, 0);

  scratch.write("big.tx", R"(<template><object><polygon points=")" + repeated("1,1 ", 20'000) +
                              R"("/></object></template>)");
  const std::string objects = repeated(R"(<object template="big.tx"/>)", 5000);
  const std::string crowd = tmx(R"(<objectgroup name="W">)" + objects + "</objectgroup>");
  EXPECT_EQ(run(crowd, "other=floor").exit_code, 0);
  EXPECT_THAT(run(crowd, "layer:W=wall").err, HasSubstr("areas add up past the limit"));

  const std::string layers =
      R"(<map orientation="orthogonal" width="1024" height="1024" tilewidth="1" tileheight="1">)" +
      repeated(R"(<layer width="1024" height="1024"><data encoding="base64">?</data></layer>)",
               600) +
      "</map>";
  EXPECT_EQ(run(layers, "other=floor").exit_code, 0);
  EXPECT_THAT(run(layers, "tile:1=wall").err, HasSubstr("must be unpacked add up past the limit"));
  EXPECT_THAT(run(tmx(repeated("<a/>", 1'100'000)), "other=floor").err,
              HasSubstr("past the limit"));
}

/// The zlib data of a layer or a chunk, without the flip bits.
std::vector<std::uint32_t> unpacked(pugi::xml_node holder, std::size_t count) {
  const std::string digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string bits;
  for (const char letter : std::string_view(holder.text().get())) {
    if (digits.find(letter) != std::string::npos)
      bits += fmt::format("{:06b}", digits.find(letter));
  }
  std::vector<Bytef> packed;
  for (std::size_t at = 0; at + 8 <= bits.size(); at += 8) {
    packed.push_back(static_cast<Bytef>(std::stoi(bits.substr(at, 8), nullptr, 2)));
  }
  std::vector<std::uint32_t> tiles(count);
  uLongf size = 4 * count;
  EXPECT_EQ(uncompress(reinterpret_cast<Bytef*>(tiles.data()), &size, packed.data(), packed.size()),
            Z_OK);
  for (std::uint32_t& tile : tiles) tile &= 0x0FFF'FFFF;
  return tiles;
}

std::set<Cell> cells_with_tiles(pugi::xml_node layer) {
  std::set<Cell> cells;
  const auto add = [&cells](pugi::xml_node sized, pugi::xml_node holder) {
    const int rows = sized.attribute("height").as_int();
    const int cols = sized.attribute("width").as_int();
    const auto tiles =
        unpacked(holder, static_cast<std::size_t>(rows) * static_cast<std::size_t>(cols));
    auto tile = tiles.begin();
    for_each_cell(rows, cols, [&](Cell cell) {
      if (*tile++ == 0) return;
      cells.insert(
          {cell.row + sized.attribute("y").as_int(), cell.col + sized.attribute("x").as_int()});
    });
  };
  const pugi::xml_node data = layer.child("data");
  for (const pugi::xml_node chunk : data.children("chunk")) add(chunk, chunk);
  if (data.child("chunk").empty()) add(layer, data);
  return cells;
}

TEST(TiledMaps, FromTheEditorAreWhatTheirXmlSays) {
  const auto data = public_data();
  if (!data) GTEST_SKIP() << "WAYGRID_DATA is not set";
  const auto folder = *data / "maps/tiled";
  int layers = 0;
  for (const std::string name :
       {"desert", "island", "isometric_grass_and_water", "orthogonal-outside", "perspective_walls",
        "sewers", "tiled_base64_zlib", "tiled_base64_zlib_infinite"}) {
    const auto file = folder / (name + ".tmx");
    pugi::xml_document xml;
    ASSERT_TRUE(xml.load_file(file.c_str()));
    // These tiles are 64 pixels wide, on a grid of 31, and are drawn 32 to the left.
    const int reach = name == "perspective_walls" ? 2 : 1;
    const pugi::xml_node map = xml.child("map");
    CellBox area{{0, 0},
                 {map.attribute("height").as_int() - 1, map.attribute("width").as_int() - 1}};
    if (map.attribute("infinite").as_bool()) {
      area = {};
      for (const pugi::xml_node layer : map.children("layer")) {
        for (const Cell cell : cells_with_tiles(layer)) area.include({cell, cell});
      }
    }
    const Cell origin = area.first;
    for (const pugi::xml_node layer : map.children("layer")) {
      ++layers;
      Level level = read_level(file, {.wall_layers = {layer.attribute("name").value()}});
      Grid expected(area.rows(), area.cols());
      for (const Cell cell : cells_with_tiles(layer)) {
        for_each_cell(reach, reach, [&](Cell back) {
          const Cell wall{cell.row - origin.row - back.row, cell.col - origin.col - back.col};
          if (reach == 1 || expected.contains(wall)) expected.set(wall, Terrain::Wall);
        });
      }
      EXPECT_TRUE(level.grid == expected) << name << ' ' << layer.attribute("name").value();
      level.query = {};  // A start may be under this layer.
      EXPECT_EQ(parse_level(to_text(level)), level);
    }
  }
  EXPECT_GE(layers, 16);
  const ReadOptions some{.legend = {"layer:Tile Layer 1=wall", "tile:35=pit"}};
  EXPECT_EQ(read_level(folder / "tiled_base64_zstandard.tmx", some),
            read_level(folder / "tiled_base64_zlib.tmx", some));
}

TEST(TiledMaps, WithWallsByPropertyAreWhatTheirJsonSays) {
  const auto data = public_data();
  if (!data) GTEST_SKIP() << "WAYGRID_DATA is not set";
  const auto file = *data / "maps/tiled/tile-costs.json";
  const auto json = nlohmann::json::parse(contents_of(file));
  std::set<int> colliding;
  for (const nlohmann::json& tile : json["tilesets"][0]["tiles"]) {
    for (const nlohmann::json& property : tile["properties"]) {
      if (property["name"] == "ge_collide" && property["value"] == true) {
        colliding.insert(tile["id"].get<int>() + 1);
      }
    }
  }
  Grid expected(json["height"], json["width"]);
  for (const nlohmann::json& layer : json["layers"]) {
    auto tile = layer["data"].begin();
    for_each_cell(expected.rows(), expected.cols(), [&](Cell cell) {
      if (colliding.contains(tile++->get<int>())) expected.set(cell, Terrain::Wall);
    });
  }
  EXPECT_FALSE(expected == Grid(expected.rows(), expected.cols()));
  EXPECT_TRUE(read_level(file, {.legend = {"property:ge_collide=wall"}}).grid == expected);
}

}  // namespace
}  // namespace waygrid::detail::test
