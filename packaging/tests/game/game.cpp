#include <cstdio>

#include "pathfinding.hpp"

int main(int argc, char** argv) {
  for (int word = 1; word < argc; ++word) std::printf("%lld\n", shortest_moves(argv[word]));
}
