// The brute force runs on the rules, so the rules themselves are held to cases worked out by hand.
#include <gmock/gmock.h>

#include <string>

#include "core/rules/settings.hpp"
#include "support/random_level.hpp"
#include "waygrid/waygrid.hpp"

namespace waygrid::detail::test {
namespace {

// `wins`, or the failing move's number (0 for none) and why.
std::string played(const char* map, const char* letters) {
  const Level level = parse_level(map);
  const Replay replay = check(level.grid, level.query, letters);
  return replay.wins ? "wins" : std::to_string(replay.failed_at.value_or(0)) + ": " + replay.why;
}

TEST(Settings, ResettingTheGoalsForgetsTheEdge) {
  Settings settings;
  settings.set("to", "edge");
  settings.reset(known_setting("to"));
  Query query{.to_edge = true};
  settings.apply_to(query);
  EXPECT_FALSE(query.to_edge);
  settings.set("to", "0,2");
  settings.apply_to(query);
  EXPECT_EQ(query, (Query{.goals = {{0, 2}}}));
}

TEST(Walking, OnlyTheLastMoveCounts) {
  EXPECT_EQ(played("S_G.", "RR"), "wins");
  EXPECT_EQ(played("S.G.", "RRRL"), "wins");
  EXPECT_EQ(played("S.G.", "RRR"), "0: the route ends at (0, 3), which is not a goal");
  EXPECT_EQ(played("to: 0,0\nS", ""), "wins");
  EXPECT_EQ(played("S.SG", "R"), "wins");
}

TEST(Walking, WhatBlocks) {
  EXPECT_EQ(played("S#G", "RR"), "1: a wall at (0, 1) blocks the way");
  EXPECT_EQ(played("breaks: 9\nSXG", "RR"), "1: bedrock at (0, 1) blocks the way");
  EXPECT_EQ(played("breaks: 9\nSOG", "RR"), "1: a pit at (0, 1) blocks the way");
  EXPECT_EQ(played("SG", "U"), "1: the edge of the map blocks the way from (0, 0)");
}

TEST(Walking, ABrokenWallStaysBroken) {
  EXPECT_EQ(played("breaks: 1\nS#G", "RLRR"), "wins");
  EXPECT_EQ(played("breaks: 1\nS##G", "RRR"),
            "2: a wall at (0, 2) blocks the way, and no breaks are left");
}

TEST(Walking, LeavingTheMapIsAMove) {
  EXPECT_EQ(played("to: edge\nSF", "L"), "wins");
  EXPECT_EQ(played("to: edge\nS.", ""), "0: the route ends at (0, 0), still on the map");
  EXPECT_EQ(played("to: edge\nS.", "LR"), "2: the runner has already left the map");
}

TEST(Fire, WinsATieUnlessItIsSlowOrTheGoalIsSafe) {
  EXPECT_EQ(played("SGF", "R"), "1: the fire catches the runner at (0, 1)");
  EXPECT_EQ(played("safe-goals: yes\nSGF", "R"), "wins");
  EXPECT_EQ(played("fire-every: 2\nSGF", "R"), "wins");
  EXPECT_EQ(played("fire-every: 2\nwait: 1\nSGF", "R"), "1: the fire catches the runner at (0, 1)");
}

TEST(Fire, BurnsAStartThatWaits) {
  EXPECT_EQ(played("wait: 1\nto: 0,0\nS.F", ""), "wins");
  EXPECT_EQ(played("wait: 2\nto: 0,0\nS.F", ""),
            "0: the start at (0, 0) burns before the first move");
  EXPECT_EQ(played("wait: 9223372036854775807\nGSOF", "L"), "wins");
}

TEST(Fire, MakesWallsHotAndFollowsThroughHoles) {
  EXPECT_EQ(played("breaks: 1\nS.#G\nXXFX", "RRR"),
            "2: the runner breaks into the hot wall at (0, 2)");
  EXPECT_EQ(played("breaks: 1\nF.S#.G", "RRR"), "wins");
  EXPECT_EQ(played("breaks: 1\nF.S#.G", "RRRLR"), "4: the fire catches the runner at (0, 4)");
}

TEST(Sliding, MustStopOnTheGoal) {
  EXPECT_EQ(played("move: slide\nS.G#", "R"), "wins");
  EXPECT_EQ(played("move: slide\nS.G.", "R"), "0: the route ends at (0, 3), which is not a goal");
  EXPECT_EQ(played("move: slide\ncatch: yes\nS.G.", "R"), "wins");
  EXPECT_EQ(played("move: slide\nS._.G", "RR"), "wins");
  EXPECT_EQ(played("move: slide\nS.OG", "R"), "1: the runner falls into the pit at (0, 2)");
  EXPECT_EQ(played("move: slide\nS#G", "R"), "1: a wall at (0, 1) blocks the way");
}

TEST(Skating, IceGrowsOnlyWhereTheRunnerKicks) {
  EXPECT_EQ(played("move: skate\nSG..", "RL"), "wins");
  EXPECT_EQ(played("move: skate\nS.G.", "RLR"), "wins");
  EXPECT_EQ(played("move: skate\nSG", "RL"), "2: grown ice at (0, 0) blocks the way");
}

TEST(Waypoints, AreWhereEachMoveEnds) {
  const auto waypoints_of = [](const char* map) {
    const Level level = parse_level(map);
    return waypoints(level.grid, level.query, Solver().route(level.grid, level.query).value());
  };
  EXPECT_THAT(waypoints_of("move: skate\nSG.."),
              testing::ElementsAre(Cell{0, 0}, Cell{0, 3}, Cell{0, 1}));
  EXPECT_THAT(waypoints_of("to: edge\n###\n#S.\n###"),
              testing::ElementsAre(Cell{1, 1}, Cell{1, 2}));
}

}  // namespace
}  // namespace waygrid::detail::test
