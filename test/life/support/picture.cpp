#include "life/support/picture.hpp"

#include <algorithm>
#include <cstdint>
#include <ranges>
#include <sstream>
#include <vector>

namespace life {
namespace {

constexpr std::int64_t largest_picture = 100;

std::int64_t row_of(Position position) {
  return position.reveal_to([](std::int64_t row, std::int64_t /*column*/) { return row; });
}

std::int64_t column_of(Position position) {
  return position.reveal_to([](std::int64_t /*row*/, std::int64_t column) { return column; });
}

void list(const Generation& generation, std::ostream& out) {
  out << ", too far apart to draw:";
  for (const auto position : generation) {
    out << ' ';
    PrintTo(position, &out);
  }
}

}  // namespace

Generation drawn(const std::string& picture) {
  std::vector<Position> living;
  std::istringstream lines{picture};
  int row = 0;
  for (std::string line; lines >> line; ++row) {
    for (auto column = line.find('O'); column != std::string::npos;
         column = line.find('O', column + 1)) {
      living.push_back(position_at(row, static_cast<std::int64_t>(column)));
    }
  }
  return Generation{living};
}

Position position_at(std::int64_t row, std::int64_t column) {
  return {Row{row}, Column{column}};
}

Generation moved(const Generation& generation, std::int64_t down, std::int64_t right) {
  const auto move = [=](Position position) {
    return position_at(row_of(position) + down, column_of(position) + right);
  };
  return Generation{generation | std::views::transform(move)};
}

void PrintTo(Cell cell, std::ostream* out) {
  *out << (cell.is_alive() ? "alive" : "dead");
}

void PrintTo(NeighbourCount count, std::ostream* out) {
  count.reveal_to([&](std::int64_t number) { *out << number << "_neighbours"; });
}

void PrintTo(Position position, std::ostream* out) {
  position.reveal_to(
      [&](std::int64_t row, std::int64_t column) { *out << "(" << row << ", " << column << ")"; });
}

void PrintTo(const Rule& rule, std::ostream* out) {
  std::string birth = "B";
  std::string survival = "/S";
  for (int count = 0; count <= 8; ++count) {
    birth += rule.allows_birth(NeighbourCount{count}) ? std::to_string(count) : "";
    survival += rule.allows_survival(NeighbourCount{count}) ? std::to_string(count) : "";
  }
  *out << birth << survival;
}

void PrintTo(const Generation& generation, std::ostream* out) {
  *out << std::ranges::distance(generation) << " alive";
  if (generation == Generation{}) {
    return;
  }
  const auto [top, bottom] = std::ranges::minmax(generation | std::views::transform(row_of));
  const auto [left, right] = std::ranges::minmax(generation | std::views::transform(column_of));
  if (bottom - top > largest_picture || right - left > largest_picture) {
    list(generation, *out);
    return;
  }
  *out << ", drawn from row " << top << ", column " << left;
  for (auto row = top; row <= bottom; ++row) {
    *out << "\n      ";
    for (auto column = left; column <= right; ++column) {
      *out << (generation.at(position_at(row, column)).is_alive() ? 'O' : '.');
    }
  }
}

}  // namespace life
