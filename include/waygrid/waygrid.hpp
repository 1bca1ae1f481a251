// Waygrid: exact shortest routes on grids that change. This header brings in the whole library.
#pragma once

#include "waygrid/batch.hpp"
#include "waygrid/check.hpp"
#include "waygrid/difficulty.hpp"
#include "waygrid/error.hpp"
#include "waygrid/field.hpp"
#include "waygrid/generate.hpp"
#include "waygrid/grid.hpp"
#include "waygrid/level.hpp"
#include "waygrid/read.hpp"
#include "waygrid/report.hpp"
#include "waygrid/route.hpp"
#include "waygrid/solver.hpp"
#include "waygrid/version.hpp"
