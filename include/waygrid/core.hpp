// All of `waygrid::core`: grids, rules, searches and analysis, but no files and no `generate`.
#pragma once

#include "waygrid/solver.hpp"
#include "waygrid/version.hpp"
