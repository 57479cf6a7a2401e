#pragma once

#include <cstddef>
#include <istream>
#include <random>
#include <string>
#include <vector>

class Board {
 public:
  explicit Board(std::istream& pattern) {
    for (std::string line; std::getline(pattern, line);) {
      if (line.starts_with('!')) {
        continue;
      }
      for (char& mark : line) {
        mark = mark == 'O' || mark == '*' ? 'O' : '.';
      }
      rows_.push_back(line);
    }
  }

  // A soup: random cells. A seed gives the same soup on any machine.
  explicit Board(unsigned seed) : rows_(3, "......") {
    std::mt19937 random{seed};
    for (auto& row : rows_) {
      for (char& mark : row) {
        mark = random() % 5 < 2 ? 'O' : '.';
      }
    }
  }

  bool is_empty() const { return drawn().find('O') == std::string::npos; }

  std::string drawn() const {
    std::string text;
    for (const auto& row : rows_) {
      text += row + '\n';
    }
    return text;
  }

  // Returns whether anything changed.
  bool step() {
    auto next = rows_;
    for (std::size_t row = 0; row < rows_.size(); row++) {
      for (std::size_t col = 0; col < rows_[row].size(); col++) {
        const int n = alive_in_block(row, col);
        next[row][col] = n == 3 || (n == 4 && rows_[row][col] == 'O') ? 'O' : '.';
      }
    }
    rows_.swap(next);
    return rows_ != next;
  }

 private:
  // The cell and its eight neighbours.
  int alive_in_block(std::size_t row, std::size_t col) const {
    int count = 0;
    for (auto r = row == 0 ? 0 : row - 1; r <= row + 1 && r < rows_.size(); r++) {
      for (auto c = col == 0 ? 0 : col - 1; c <= col + 1 && c < rows_[r].size(); c++) {
        count += rows_[r][c] == 'O' ? 1 : 0;
      }
    }
    return count;
  }

  std::vector<std::string> rows_;
};
