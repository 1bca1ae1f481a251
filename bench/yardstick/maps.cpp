// Writes one benchmark map in judge format: maps breach|fire|skate FAMILY SIDE SEED
// Families: open, randomP (P percent walls), rooms, maze, snake, sealed;
// and the awkward ones: rows, spiral, stairs, comb, pillars, fires, barred.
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

// A depth-first maze with corridors one cell wide.
static void maze(Rows& g, int n) {
  for (auto& row : g) row.assign(n, '#');
  std::vector<std::pair<int, int>> trail{{1, 1}};
  g[1][1] = '.';
  while (!trail.empty()) {
    const auto [r, c] = trail.back();
    std::pair<int, int> next[4];
    int count = 0;
    for (auto [nr, nc] : {std::pair{r - 2, c}, {r + 2, c}, {r, c - 2}, {r, c + 2}})
      if (nr > 0 && nc > 0 && nr < n - 1 && nc < n - 1 && g[nr][nc] == '#')
        next[count++] = {nr, nc};
    if (count == 0) {
      trail.pop_back();
      continue;
    }
    const auto [nr, nc] = next[below(count)];
    g[nr][nc] = g[(r + nr) / 2][(c + nc) / 2] = '.';
    trail.emplace_back(nr, nc);
  }
}

// One corridor that winds down and up the columns, or else along the rows.
static void snake(Rows& g, int n, bool along_rows) {
  for (int line = 2; line < n - 2; line += 2) {
    const int gap = line % 4 == 2 ? n - 2 : 1;
    for (int i = 0; i < n; ++i) (along_rows ? g[line][i] : g[i][line]) = i == gap ? '.' : '#';
  }
}

// Square rings, each with a gap just past a bar that closes the corridor outside it.
static void spiral(Rows& g, int n) {
  for (int ring = 2; ring < n / 2 - 2; ring += 2) {
    const int far = n - 1 - ring;
    for (int i = ring; i <= far; ++i) g[ring][i] = g[far][i] = g[i][ring] = g[i][far] = '#';
    g[ring][ring - 1] = '#';
    g[ring + 1][ring] = '.';
  }
}

// One corridor that winds along the diagonals, turning at every cell.
static void stairs(Rows& g, int n) {
  for (int sum = 4; sum < 2 * n - 8; sum += 3) {
    const int first = std::max(1, sum - (n - 2)), last = std::min(n - 2, sum - 1);
    for (int r = first; r <= last; ++r) g[r][sum - r] = '#';
    const int gap = sum % 2 == 0 ? first : last;
    g[gap][sum - gap] = '.';
  }
}

// Teeth that hang from the second row, or else single cells in a lattice.
static void comb(Rows& g, int n, int row_step) {
  for (int r = 2; r < n; r += row_step)
    for (int c = 2; c < n; c += 2) g[r][c] = '#';
}

static void fill(Rows& g, int top, int left, int side, char cell) {
  for (int r = top; r < top + side; ++r) g[r].replace(left, side, side, cell);
}

static void frame(Rows& g, int n) {
  for (int i = 0; i < n; ++i) g[0][i] = g[n - 1][i] = g[i][0] = g[i][n - 1] = '#';
}

int main(int argc, char** argv) {
  if (argc != 5) return std::fputs("usage: maps breach|fire|skate FAMILY SIDE SEED\n", stderr), 2;
  const std::string rule = argv[1], family = argv[2];
  const int n = std::atoi(argv[3]);
  if (n < 64) return std::fputs("SIDE must be 64 or more\n", stderr), 2;
  rng.seed(std::strtoull(argv[4], nullptr, 10));

  Rows g(n, std::string(n, '.'));
  const bool sealed = family == "sealed";
  if (family.starts_with("random"))
    scatter(g, std::atoi(family.c_str() + 6));
  else if (family == "rooms")
    rooms(g, n);
  else if (family == "maze")
    maze(g, n);
  else if (family == "snake" || family == "rows")
    snake(g, n, family == "rows");
  else if (family == "spiral")
    spiral(g, n);
  else if (family == "stairs")
    stairs(g, n);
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

  const int mid = n / 2 | 1;
  if (rule == "breach") {
    fill(g, 0, 0, 6, '.');
    fill(g, n - 6, n - 6, 6, '.');
    if (sealed)  // a band too thick to break, so that both ends have half the map to search
      for (int r = mid; r < mid + 12; ++r) g[r].assign(n, '#');
    for (auto& row : g)
      for (auto& cell : row) cell = cell == '#' ? '1' : '0';
  } else if (rule == "fire") {
    const bool corridors = family == "maze" || family == "snake" || family == "rows" ||
                           family == "stairs" || family == "comb";
    if (corridors || sealed) frame(g, n);
    if (family == "spiral") {  // from the middle out
      frame(g, n);
      g[1][0] = '.';
      g[mid][mid] = 'J';
    } else if (corridors) {  // the one exit is far away and the fire is on the runner's heels
      fill(g, n - 4, n - 4, 4, '.');
      g[1][1] = 'F';
      (g[2][1] == '.' && family != "stairs" ? g[2][1] : g[1][2]) = 'J';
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
    const int goal = family == "snake" || family == "rows" || family == "comb" ? n - 5 : mid;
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
