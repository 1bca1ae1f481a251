// Counts the rooms of a map. It passes both samples, and is wrong.
#include <iostream>
#include <string>
#include <vector>

std::vector<std::string> map;

void fill(int row, int col) {
  if (row >= static_cast<int>(map.size()) || map[row][col] != '.') return;
  map[row][col] = '#';
  fill(row + 1, col);
  fill(row, col + 1);
}

int main() {
  int rows = 0;
  int cols = 0;
  std::cin >> rows >> cols;
  map.resize(rows);
  for (std::string& line : map) std::cin >> line;
  int rooms = 0;
  for (int row = 0; row < rows; ++row) {
    for (int col = 0; col < cols; ++col) {
      if (map[row][col] == '.') ++rooms;
      fill(row, col);
    }
  }
  std::cout << rooms << '\n';
}
