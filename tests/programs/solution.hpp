// Each program here is run as `PROGRAM PROBLEM [MISTAKE...]`, and is right unless told otherwise.
#pragma once

#include <algorithm>
#include <array>
#include <iostream>
#include <string>
#include <string_view>
#include <vector>

struct Orders {
  Orders(int argc, char** argv) : problem(argv[1]), mistakes(argv + 2, argv + argc) {
    std::ios::sync_with_stdio(false);
  }
  bool has(std::string_view mistake) const {
    return std::find(mistakes.begin(), mistakes.end(), mistake) != mistakes.end();
  }

  std::string_view problem;
  std::vector<std::string_view> mistakes;
};

constexpr std::array<int, 4> kRowSteps{0, 1, 0, -1};
constexpr std::array<int, 4> kColSteps{1, 0, -1, 0};

struct Map {
  /// Reads the rows a word each, or a character at a time.
  Map(int row_count, int col_count, bool by_character = false)
      : rows(row_count), cols(col_count), lines(rows) {
    for (std::string& line : lines) {
      if (!by_character) {
        std::cin >> line;
        continue;
      }
      line.resize(cols);
      for (char& symbol : line) std::cin >> symbol;
    }
  }
  bool holds(int row, int col) const { return row >= 0 && col >= 0 && row < rows && col < cols; }
  char at(int row, int col) const { return lines.at(row).at(col); }

  int rows;
  int cols;
  std::vector<std::string> lines;
};
