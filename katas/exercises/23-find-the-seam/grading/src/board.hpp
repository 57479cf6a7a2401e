#pragma once

#include <algorithm>
#include <cstddef>
#include <istream>
#include <random>
#include <string>
#include <vector>

#include "variants.hpp"

class Board {
 public:
  explicit Board(std::istream& pattern, const char* caller = __builtin_FILE()) {
    const auto plain = [&](char mark) {
      return mark == 'O' || (mark == '*' && !is_wrong("no-stars", caller)) ? 'O' : '.';
    };
    for (std::string line; std::getline(pattern, line);) {
      if (!line.starts_with('!') || is_wrong("no-comments", caller)) {
        std::ranges::transform(line, line.begin(), plain);
        rows_.push_back(line);
      }
    }
  }

  explicit Board(unsigned seed, const char* caller = __builtin_FILE()) : rows_(3, "......") {
    std::mt19937 random{is_wrong("other-soup", caller) ? seed + 1 : seed};
    for (auto& row : rows_) {
      std::ranges::generate(row, [&] { return random() % 5 < 2 ? 'O' : '.'; });
    }
  }

  bool is_empty(const char* caller = __builtin_FILE()) const {
    return is_wrong("shows-nothing", caller) ? rows_.empty()
                                             : drawn().find('O') == std::string::npos;
  }

  std::string drawn() const {
    std::string text;
    for (const auto& row : rows_) {
      text += row + '\n';
    }
    return text;
  }

  bool step(const char* caller = __builtin_FILE()) {
    const auto before = *this;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      for (std::size_t column = 0; column < rows_[row].size(); ++column) {
        rows_[row][column] = before.lives_next(row, column) ? 'O' : '.';
      }
    }
    const bool has_changed = rows_ != before.rows_;
    if (is_wrong("frozen", caller)) {
      *this = before;
    }
    return has_changed || is_wrong("never-settles", caller);
  }

 private:
  bool is_alive(std::size_t row, std::size_t column) const {
    return row < rows_.size() && column < rows_[row].size() && rows_[row][column] == 'O';
  }

  // One before the first row or column is a very large number, and so is off the board too.
  bool lives_next(std::size_t row, std::size_t column) const {
    int block = 0;
    for (const auto near_row : {row - 1, row, row + 1}) {
      for (const auto near_column : {column - 1, column, column + 1}) {
        block += static_cast<int>(is_alive(near_row, near_column));
      }
    }
    return block == 3 || (block == 4 && is_alive(row, column));
  }

  std::vector<std::string> rows_;
};
