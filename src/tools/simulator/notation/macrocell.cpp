#include <vector>

#include "simulator/notation/formats.hpp"

namespace notation {
namespace {

using plane::Quadtree;

constexpr int leaf_level = 3;
constexpr int highest_level = 62;

std::uint64_t leaf_cells(std::string_view line) {
  std::uint64_t cells = 0;
  unsigned y = 0;
  unsigned x = 0;
  for (const char mark : line) {
    if (mark == '$') {
      ++y;
      x = 0;
    } else if (mark != '.' && mark != '*') {
      throw Error{"unexpected {}; a leaf holds '.', '*' and '$'", describe_character(mark)};
    } else if (x >= 8 || y >= 8) {
      throw Error{"a leaf is larger than 8 by 8"};
    } else {
      cells |= static_cast<std::uint64_t>(mark == '*') << ((8 * y) + x++);
    }
  }
  return cells;
}

class MacrocellReader {
 public:
  void read(std::string_view line) {
    if (take_if(line, "#R")) {
      universe_ = read_universe_in_line(line);
    } else if (take_if(line, "#G ")) {
      generation_ = take_number(line);
    } else if (take_if(line, "#FRAMES")) {
      throw Error{"it is a Golly timeline; delete the timeline in Golly and save it again"};
    } else if (line.find_first_of(".*$") == 0) {
      add(leaf_level, {.cells = leaf_cells(line)});
    } else if (!line.empty() && !line.starts_with('#') && !line.starts_with("[M2]")) {
      read_node(line);
    }
  }

  Pattern finish() {
    // Golly's y axis points up inside its tree, which leaves the root one row down.
    const auto offset = levels_.back() < leaf_level ? 4 - (1 << (levels_.back() - 1)) : 0;
    tree_.centre = {.y = offset + 1, .x = offset};
    return {.cells = std::move(tree_),
            .rule = universe_.rule,
            .board = universe_.board,
            .generation = generation_};
  }

 private:
  void read_node(std::string_view line) {
    const auto level = take_number(line);
    if (level < 1 || level > highest_level) {
      throw Error{"a node's level is {}, and the limits are 1 and {}", level, highest_level};
    }
    const auto node = level > leaf_level ? take_branch(line, static_cast<int>(level))
                                         : take_small_square(line, static_cast<int>(level));
    take_end(line);
    add(static_cast<int>(level), node);
  }

  Quadtree::Node take_branch(std::string_view& line, int level) const {
    Quadtree::Node node{.level = level};
    for (auto& quarter : node.quarters) {
      quarter = take_quarter(line, level);
    }
    return node;
  }

  // A multi-state file builds up from single cells. Its small squares sit in the corner of a leaf.
  Quadtree::Node take_small_square(std::string_view& line, int level) const {
    Quadtree::Node leaf;
    for (const unsigned place : {0U, 1U, 8U, 9U}) {
      const auto cells = level == 1
                             ? static_cast<std::uint64_t>(is_alive(take_number(line), universe_))
                             : tree_.nodes[take_quarter(line, level)].cells;
      leaf.cells |= cells << (place << static_cast<unsigned>(level - 1));
    }
    return leaf;
  }

  std::uint32_t take_quarter(std::string_view& line, int level) const {
    const auto number = take_number(line);
    if (number < 0 || number >= std::ssize(levels_)) {
      throw Error{"node {} is used before it is defined", number};
    }
    const auto index = static_cast<std::uint32_t>(number);
    if (index != 0 && levels_[index] != level - 1) {
      throw Error{"node {} is of level {}, so it is no quarter of a node of level {}", number,
                  levels_[index], level};
    }
    return index;
  }

  void add(int level, Quadtree::Node node) {
    if (levels_.size() > largest_quadtree) {
      throw Error{"it has more than the limit of {} nodes; save a part of it from Golly",
                  largest_quadtree};
    }
    levels_.push_back(level);
    tree_.nodes.push_back(node);
  }

  Quadtree tree_;
  std::vector<int> levels_{leaf_level};  // As the file gives them.
  Universe universe_;
  std::int64_t generation_ = 0;
};

}  // namespace

Pattern read_macrocell(Lines& lines) {
  MacrocellReader reader;
  while (const auto line = lines.next()) {
    reader.read(*line);
  }
  return reader.finish();
}

}  // namespace notation
