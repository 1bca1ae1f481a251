// Writes one benchmark map in judge format: maps breach|fire|skate FAMILY SIDE SEED [FLIPS]
// FLIPS is how many cells in a million change between wall and floor.
// Families: open, randomP (P percent walls), rooms, maze, snake, sealed;
// and the awkward ones: rows, spiral, stairs, comb, pillars, fires, barred;
// and the winding ones: caves, river, and straightW, diagonalW, zigzagW, spiralW and mazeW, whose
// corridors are W cells wide.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <string>
#include <utility>
#include <vector>

using Rows = std::vector<std::string>;
static std::mt19937_64 rng;
static int below(int n) { return static_cast<int>(rng() % static_cast<std::uint64_t>(n)); }

static void scatter(Rows& g, int percent) {
  for (auto& row : g)
    for (auto& cell : row)
      if (below(100) < percent) cell = '#';
}

// Rooms of 31 x 31 cells; four walls in five have a door.
static void rooms(Rows& g, int n) {
  for (int line = 31; line < n - 1; line += 32)
    for (int i = 0; i < n; ++i) g[line][i] = g[i][line] = '#';
  for (int line = 31; line < n - 1; line += 32)
    for (int from = 0; from < n; from += 32) {
      const int span = std::min(31, n - from);
      if (below(5) != 0) g[line][from + below(span)] = '.';
      if (below(5) != 0) g[from + below(span)][line] = '.';
    }
}

static void fill(Rows& g, int top, int left, int side, char cell) {
  for (int r = top; r < top + side; ++r) g[r].replace(left, side, side, cell);
}

// A depth-first maze.
static void maze(Rows& g, int n, int width) {
  const int pitch = width + 1;
  for (auto& row : g) row.assign(n, '#');
  std::vector<std::pair<int, int>> trail{{1, 1}};
  fill(g, 1, 1, width, '.');
  while (!trail.empty()) {
    const auto [r, c] = trail.back();
    std::pair<int, int> next[4];
    int count = 0;
    for (auto [nr, nc] : {std::pair{r - pitch, c}, {r + pitch, c}, {r, c - pitch}, {r, c + pitch}})
      if (nr > 0 && nc > 0 && nr < n - width && nc < n - width && g[nr][nc] == '#')
        next[count++] = {nr, nc};
    if (count == 0) {
      trail.pop_back();
      continue;
    }
    const auto [nr, nc] = next[below(count)];
    fill(g, nr, nc, width, '.');
    fill(g, (r + nr) / 2, (c + nc) / 2, width, '.');
    trail.emplace_back(nr, nc);
  }
}

// One corridor that winds down and up the columns, or else along the rows. Each row of it is
// shifted sideways by its `sway`, and `width()` is asked for each turn.
template <class Width>
static void snake(Rows& g, int n, bool along_rows, const std::vector<int>& sway, Width width) {
  const int most_sway = *std::max_element(sway.begin(), sway.end());
  bool gap_is_far = true;
  for (int wide = width(), line = wide + 1; line + most_sway < n - 2; gap_is_far = !gap_is_far) {
    const int gap = gap_is_far ? n - 1 - wide : 1;
    for (int i = 0; i < n; ++i)
      (along_rows ? g[line + sway[i]][i] : g[i][line + sway[i]]) =
          i >= gap && i < gap + wide ? '.' : '#';
    line += (wide = width()) + 1;
  }
}

static void snake(Rows& g, int n, bool along_rows, int width) {
  snake(g, n, along_rows, std::vector<int>(n), [width] { return width; });
}

// As on a diagonal, each row of the corridor has one cell more than its width.
static void zigzag(Rows& g, int n, int width) {
  const int leg = 4 + below(20);
  std::vector<int> sway(n);
  for (int i = 0; i < n; ++i) sway[i] = std::abs(i % (2 * leg) - leg);
  snake(g, n, false, sway, [width] { return width + 1; });
}

// It meanders, and each stretch has a width of its own.
static void river(Rows& g, int n) {
  std::vector<int> sway(n, 20);
  for (int i = 1, drift = 0; i < n; ++i) {
    if (below(6) == 0) drift = below(3) - 1;
    sway[i] = std::clamp(sway[i - 1] + drift, 0, 40);
  }
  snake(g, n, true, sway, [] { return 3 + below(14); });
}

// Noise, smoothed by a vote of each cell and its eight neighbours.
static void caves(Rows& g, int n) {
  scatter(g, 44);
  for (int pass = 0; pass < 4; ++pass) {
    const Rows old = g;
    for (int r = 1; r < n - 1; ++r)
      for (int c = 1; c < n - 1; ++c) {
        int walls = 0;
        for (int each = 0; each < 9; ++each)
          walls += old[r + each / 3 - 1][c + each % 3 - 1] == '#';
        g[r][c] = walls >= 5 ? '#' : '.';
      }
  }
}

// Square rings, each with a gap just past a bar that closes the corridor outside it.
static void spiral(Rows& g, int n, int width) {
  for (int ring = width + 1; ring < n / 2 - width - 1; ring += width + 1) {
    const int far = n - 1 - ring;
    for (int i = ring; i <= far; ++i) g[ring][i] = g[far][i] = g[i][ring] = g[i][far] = '#';
    for (int i = 1; i <= width; ++i) {
      g[ring][ring - i] = '#';
      g[ring + i][ring] = '.';
    }
  }
}

// One corridor that winds along the diagonals. One cell wide, it turns at every cell.
static void diagonal(Rows& g, int n, int width) {
  bool gap_is_first = true;
  for (int sum = width + 3; sum < 2 * n - 8; sum += width + 2, gap_is_first = !gap_is_first) {
    const int first = std::max(1, sum - (n - 2)), last = std::min(n - 2, sum - 1);
    for (int r = first; r <= last; ++r)
      g[r][sum - r] = (gap_is_first ? r - first : last - r) < width ? '.' : '#';
  }
}

// Teeth that hang from the second row, or else single cells in a lattice.
static void comb(Rows& g, int n, int row_step) {
  for (int r = 2; r < n; r += row_step)
    for (int c = 2; c < n; c += 2) g[r][c] = '#';
}

static void frame(Rows& g, int n) {
  for (int i = 0; i < n; ++i) g[0][i] = g[n - 1][i] = g[i][0] = g[i][n - 1] = '#';
}

int main(int argc, char** argv) {
  if (argc < 5)
    return std::fputs("usage: maps breach|fire|skate FAMILY SIDE SEED [FLIPS]\n", stderr), 2;
  const std::string rule = argv[1], name = argv[2];
  const std::size_t digits = std::min(name.find_first_of("0123456789"), name.size());
  const std::string family = name.substr(0, digits);
  const int number = digits < name.size() ? std::atoi(&name[digits]) : 1;
  const int n = std::atoi(argv[3]);
  if (n < 64) return std::fputs("SIDE must be 64 or more\n", stderr), 2;
  rng.seed(std::strtoull(argv[4], nullptr, 10));

  Rows g(n, std::string(n, '.'));
  const bool sealed = family == "sealed";
  if (family == "random")
    scatter(g, number);
  else if (family == "rooms")
    rooms(g, n);
  else if (family == "maze")
    maze(g, n, number);
  else if (family == "snake" || family == "straight" || family == "rows")
    snake(g, n, family == "rows", number);
  else if (family == "zigzag")
    zigzag(g, n, number);
  else if (family == "river")
    river(g, n);
  else if (family == "caves")
    caves(g, n);
  else if (family == "spiral")
    spiral(g, n, number);
  else if (family == "stairs" || family == "diagonal")
    diagonal(g, n, number);
  else if (family == "comb")
    comb(g, n, 1);
  else if (family == "pillars")
    comb(g, n, 2);
  else if (family == "fires")
    scatter(g, 10);
  else if (sealed || family == "barred")
    scatter(g, 20);
  else if (family != "open")
    return std::fputs("unknown FAMILY\n", stderr), 2;

  if (family == "barred")  // the whole map is searched before the band proves too thick
    for (int r = n - 30; r < n - 20; ++r) g[r].assign(n, '#');

  for (long flips = argc > 5 ? std::atol(argv[5]) * n * n / 1'000'000 : 0; flips > 0; --flips) {
    const int r = below(n);
    g[r][below(n)] ^= '#' ^ '.';
  }

  const int mid = n / 2 | 1;
  const auto is_one_of = [&](std::initializer_list<const char*> names) {
    return std::find(names.begin(), names.end(), family) != names.end();
  };
  const bool winds = is_one_of({"snake", "straight", "rows", "zigzag", "river", "comb"});
  const bool is_diagonal = is_one_of({"stairs", "diagonal"});
  // A wide maze may stop short of the far corner, and caves may shut a corner in.
  const int corner = family == "caves" ? 40 : family == "maze" && number > 1 ? 2 * number + 4 : 0;
  fill(g, n - corner, n - corner, corner, '.');
  if (family == "caves") fill(g, 0, 0, corner, '.'), fill(g, mid - 20, mid - 20, corner, '.');
  if (rule == "breach") {
    fill(g, 0, 0, 6, '.');
    fill(g, n - 6, n - 6, 6, '.');
    if (sealed)  // a band too thick to break, so that both ends have half the map to search
      for (int r = mid; r < mid + 12; ++r) g[r].assign(n, '#');
    for (auto& row : g)
      for (auto& cell : row) cell = cell == '#' ? '1' : '0';
  } else if (rule == "fire") {
    const bool corridors = winds || is_diagonal || family == "maze";
    if (corridors || sealed) frame(g, n);
    if (family == "spiral") {  // from the middle out
      frame(g, n);
      g[1][0] = '.';
      g[mid][mid] = 'J';
    } else if (corridors) {  // the one exit is far away and the fire is on the runner's heels
      fill(g, n - 4, n - 4, 4, '.');
      g[1][1] = 'F';
      (g[2][1] == '.' && !is_diagonal ? g[2][1] : g[1][2]) = 'J';
    } else {
      fill(g, mid - 3, mid - 3, 7, '.');
      g[mid][mid] = 'J';
      if (family != "rooms") g[mid + 3][mid + 3] = 'F';  // it would reach the only door first
      g[n - 3][n / 3] = g[n / 3][n - 3] = 'F';
      for (int i = 0; family == "fires" && i < 5000; ++i) {
        const int r = mid + 4 + below(n - mid - 4);
        g[r][below(n)] = 'F';
      }
    }
  } else if (rule == "skate") {
    frame(g, n);
    fill(g, 1, 1, 4, '.');
    const int goal = winds ? n - 5 : mid;
    if (sealed) fill(g, goal - 3, goal - 3, 7, '#');
    fill(g, goal - 1, goal - 1, 3, '.');
    g.push_back("2 2");
    g.push_back(std::to_string(goal + 1) + " " + std::to_string(goal + 1));
  } else {
    return std::fputs("unknown rule\n", stderr), 2;
  }
  std::printf("%d %d\n", n, n);
  for (const auto& row : g) std::puts(row.c_str());
}
