// `Solver`'s questions, on a workspace that the caller can look into.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "core/search/breadth_first/breadth_first.hpp"
#include "core/search/jumps/jumps.hpp"
#include "core/search/plan.hpp"
#include "core/search/runs/runs.hpp"
#include "core/search/shared/views.hpp"
#include "core/search/states/a_star.hpp"
#include "core/search/sweeps/sweeps.hpp"
#include "core/search/tiles/workspace.hpp"
#include "waygrid/level.hpp"
#include "waygrid/route.hpp"

namespace waygrid::detail {

/// The buffers of a `Solver`. None holds memory until it is used.
struct SearchBuffers {
  TileWorkspace tiles;
  RouteRequest::Buffers request;
  AvoidedPlaces direct;
  Movement::Buffers spare;
  jumps::JumpSpace jumps;
  BreadthFirst breadth_first;
  sweeps::SweepSpace sweeps;
  Runs runs;

  std::vector<Cell> near_cells;  ///< The targets of a partial route.
  Views views;

  StatesWorkspace& states() {
    if (!states_) states_ = std::make_unique<StatesWorkspace>();
    return *states_;
  }

  /// Within a template, clang 14 would leave the destructor of the empty buffers undefined.
  void clear_buffers() { *this = {}; }

 private:
  std::unique_ptr<StatesWorkspace> states_;
};

/// All that a `Solver` keeps from one search to the next.
struct Workspace : SearchBuffers {
  /// Tests and benchmarks leave some out, to see what the others do. `States` is always allowed.
  Engines allowed = kEveryEngine;

  std::function<bool()> says_stop;
  bool has_spoilt_tiles = false;

  /// For each engine, the questions that it has answered, and the work that it did on routes.
  std::array<std::int64_t, kEngineCount> answers{};
  std::array<std::int64_t, kEngineCount> work{};

  /// Calls `answers_by(engine)` for each engine that suits, until one returns true.
  template <class Attempt>
  void ask(const Task& task, Questions question, const Attempt& answers_by) try {
    if (std::exchange(has_spoilt_tiles, false)) tiles = {};
    Engines engines = engines_for(task, question) & (allowed | only(Engine::States));
    while (!answers_by(static_cast<Engine>(std::countr_zero(engines)))) engines &= engines - 1;
    ++answers[static_cast<std::size_t>(std::countr_zero(engines))];
  } catch (const Error&) {
    // The searches throw one only between their steps. The tiles alone are then left in disorder.
    has_spoilt_tiles = true;
    throw;
  } catch (...) {
    // A search that was cut short has left records that nothing would clear.
    clear_buffers();
    throw;
  }
};

/// For a task that has a goal.
RouteAnswer search_route(Workspace& workspace, RouteRequest& request);

std::optional<double> find_cost(Workspace& workspace, const Grid& grid, const Query& query);
std::optional<std::int64_t> find_moves(Workspace& workspace, const Grid& grid, const Query& query);
std::optional<Route> find_route(Workspace& workspace, const Grid& grid, const Query& query);

}  // namespace waygrid::detail
