// A scalar solution tuned as a top judge entry is: one read, the text itself as the state,
// no distances, small frontiers, early exit. It trusts its input (LF line ends, no faults).
// tuned breach|fire|skate|floor [WALLS] < map      ("floor" only reads the input)
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <initializer_list>
#include <utility>

// The second build, which is slower, only checks answers on maps of more than 2^31 cells.
#ifdef WIDE_INDEX
using Index = long;
#else
using Index = int;
#endif

static char *grid, *after;
static Index rows, cols, stride;

template <class T>
static T* frontier() {  // untouched pages cost nothing
  constexpr std::size_t kMost = 1 << 30;
  const std::size_t cells = static_cast<std::size_t>(rows) * cols + 8;
  return static_cast<T*>(std::malloc(std::min(cells, kMost) * sizeof(T)));
}

// Reads the map so that a line of '\n' lies above and below it.
static void load() {
  struct stat file {};
  fstat(0, &file);
  constexpr long kMargin = 1 << 17;
  char* const text = static_cast<char*>(std::malloc(file.st_size + 2 * kMargin)) + kMargin;
  long size = 0;
  for (long got; (got = read(0, text + size, file.st_size - size)) > 0;) size += got;
  text[size] = 0;
  rows = static_cast<int>(std::strtol(text, &grid, 10));
  cols = static_cast<int>(std::strtol(grid, &grid, 10));
  stride = cols + 1;
  ++grid;
  char* const end = grid + static_cast<long>(rows) * stride;
  after = strdup(end);
  std::memset(grid - stride, '\n', stride);
  std::memset(end, '\n', stride);
}

// A cell's byte is 2 * (most budget it was reached with + 1) + '0' + is_wall.
static int breach(int walls) {
  struct State {
    Index cell;
    int left;
  };
  State *now = frontier<State>(), *next = frontier<State>();
  auto* const g = reinterpret_cast<unsigned char*>(grid);
  const Index goal = (rows - 1) * stride + cols - 1;
  int count = 1;
  now[0] = {0, walls};
  g[0] = static_cast<unsigned char>('0' + 2 * (walls + 1));
  for (int length = 1; count != 0; ++length, std::swap(now, next)) {
    if (g[goal] > '1') return length;
    int added = 0;
    for (int i = 0; i < count; ++i) {
      const auto [cell, left] = now[i];
      for (const Index to : {cell + 1, cell + stride, cell - 1, cell - stride}) {
        const int byte = g[to], wall = byte & 1, mark = '0' + 2 * (left - wall + 1) + wall;
        if (byte >= mark || byte == '\n') continue;
        g[to] = static_cast<unsigned char>(mark);
        next[added++] = {to, left - wall};
      }
    }
    count = added;
  }
  return -1;
}

// Fire and runner take turns claiming cells; a cell that the runner left is as good as burnt.
static int fire() {
  Index *flames = frontier<Index>(), *runner = frontier<Index>(), *next = frontier<Index>();
  const long size = static_cast<long>(rows) * stride;
  int flame_count = 0, runner_count = 1;
  for (char* p = grid; (p = static_cast<char*>(std::memchr(p, 'F', grid + size - p))); ++p)
    flames[flame_count++] = static_cast<Index>(p - grid);
  runner[0] = static_cast<Index>(static_cast<char*>(std::memchr(grid, 'J', size)) - grid);
  char* const g = grid;
  const Index down = stride;
  const auto spread = [&](Index*& front, int& count) {
    bool outside = false;
    int added = 0;
    for (int i = 0; i < count; ++i)
      for (const Index to : {front[i] + 1, front[i] + down, front[i] - 1, front[i] - down}) {
        outside |= g[to] == '\n';
        if (g[to] == '.') g[to] = '#', next[added++] = to;
      }
    std::swap(front, next);
    count = added;
    return outside;
  };
  for (int time = 1; runner_count != 0; ++time) {
    spread(flames, flame_count);
    if (spread(runner, runner_count)) return time;
  }
  return -1;
}

// Dial's buckets, with a cell's flags in the bits that '.' and '#' leave clear.
// Each straight run of ice is scanned once, by the first of its cells to be settled.
static int skate() {
  constexpr int kWall = 0x01, kSettled = 0x10, kAcross = 0x40, kDown = 0x80, kFresh = 0x02;
  int r1, c1, r2, c2;
  std::sscanf(after, "%d %d %d %d", &r1, &c1, &r2, &c2);
  Index *now = frontier<Index>(), *next = frontier<Index>(), *later = frontier<Index>();
  auto* const g = reinterpret_cast<unsigned char*>(grid);
  const Index goal = (r2 - 1) * stride + c2 - 1;
  int now_count = 1, next_count = 0;
  now[0] = (r1 - 1) * stride + c1 - 1;
  for (int moves = 0; now_count + next_count != 0; ++moves) {
    int later_count = 0;
    for (int i = 0; i < now_count; ++i) {
      const Index cell = now[i];
      if (g[cell] & kSettled) continue;
      if (cell == goal) return moves;
      g[cell] = static_cast<unsigned char>((g[cell] | kSettled) & ~kFresh);
      for (const auto& [axis, step] : {std::pair{kAcross, Index{1}}, {kDown, stride}}) {
        const bool scan = !(g[cell] & axis);
        for (const Index way : {step, -step}) {
          Index to = cell + way;
          if (g[to] & kWall) continue;
          if (g[to] & kFresh) g[to] &= ~kFresh, later[later_count++] = to;
          if (!scan) continue;
          for (; !(g[to] & kWall); to += way) g[to] |= axis;
          next[next_count++] = to - way;
        }
      }
    }
    std::swap(now, next);
    std::swap(next, later);
    now_count = next_count;
    next_count = later_count;
  }
  return -1;
}

int main(int argc, char** argv) {
  if (argc < 2) return 2;
  if (std::strcmp(argv[1], "floor") == 0) {
    static char chunk[1 << 16];
    while (read(0, chunk, sizeof chunk) > 0) {
    }
    return 0;
  }
  load();
  if (std::strcmp(argv[1], "breach") == 0)
    std::printf("%d\n", breach(argc > 2 ? std::atoi(argv[2]) : 1));
  else if (std::strcmp(argv[1], "skate") == 0)
    std::printf("%d\n", skate());
  else if (std::strcmp(argv[1], "fire") != 0)
    return 2;
  else if (const int time = fire(); time < 0)
    std::puts("IMPOSSIBLE");
  else
    std::printf("%d\n", time);
}
