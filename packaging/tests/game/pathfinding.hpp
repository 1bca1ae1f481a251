#pragma once

/// The length of a shortest route on the map in the file, or -1.
long long shortest_moves(const char* file);
