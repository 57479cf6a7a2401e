#include "simulator/notation/rule_text.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "simulator/notation/reader.hpp"

namespace notation {
namespace {

// As in b2-a/s12, where letters pick out arrangements of the count before them.
bool has_letters_after_counts(std::string_view rule) {
  const auto letter = rule.find_first_not_of("bs/_012345678");
  return letter > 0 && letter < rule.size() && is_made_of(rule.substr(letter - 1, 1), "1234567") &&
         is_made_of(rule, "bs/_012345678-aceijknqrtwyz");
}

std::string_view family_of(std::string_view rule) {
  constexpr std::string_view unknown = "not a known rule";
  if (rule.starts_with('r') && support::contains(rule, ",c")) {
    return "a Larger than Life rule";
  }
  if (rule.find_first_of("0123456789") == std::string_view::npos) {
    return unknown;
  }
  if (std::ranges::count(rule, '/') == 2 || (rule.starts_with('g') && rule.find('b') < 4)) {
    return "a Generations rule";
  }
  if (is_made_of(rule, "bs/012345678h") && rule.ends_with('h')) {
    return "a hexagonal rule";
  }
  if (is_made_of(rule, "bs/012345678v") && rule.ends_with('v')) {
    return "a von Neumann rule";
  }
  return has_letters_after_counts(rule) ? "a non-totalistic rule" : unknown;
}

std::set<life::NeighbourCount> take_counts(std::string_view& text) {
  std::set<life::NeighbourCount> counts;
  for (; !text.empty() && text.front() >= '0' && text.front() <= '9'; text.remove_prefix(1)) {
    counts.emplace(text.front() - '0');
  }
  return counts;
}

life::Rule parse_rule(std::string_view text) {
  if (text == "life") {
    return life::Rule::conway();
  }
  auto rest = text;
  const bool begins_with_b = take_if(rest, "b");
  const bool begins_with_s = !begins_with_b && take_if(rest, "s");
  auto first = take_counts(rest);
  const bool divided = take_if(rest, "/") || take_if(rest, "_");
  const bool ends_with_s = (begins_with_b || (divided && !begins_with_s)) && take_if(rest, "s");
  const bool ends_with_b = !begins_with_b && !ends_with_s && take_if(rest, "b");
  auto second = take_counts(rest);
  if (!rest.empty() || !(begins_with_b || begins_with_s || divided || ends_with_b)) {
    throw Error{"it is {}, and only two-state birth/survival rules such as B3/S23 are run",
                family_of(text)};
  }
  if (!begins_with_b && !ends_with_s) {
    std::swap(first, second);
  }
  return {life::Birth{first}, life::Survival{second}};
}

std::string_view topology_of(std::string_view suffix) {
  static const std::map<std::string_view, std::string_view> names{{"t", "a shifted torus"},
                                                                  {"k", "a Klein bottle"},
                                                                  {"c", "a cross-surface"},
                                                                  {"s", "a sphere"}};
  const auto name = names.find(suffix.substr(0, 1));
  return name == names.end() ? "of an unknown kind" : name->second;
}

std::optional<Board> parse_board(std::string_view suffix) {
  auto rest = suffix;
  Board board{.wraps = take_if(rest, "t")};
  if (!(board.wraps || take_if(rest, "p")) || rest.find_first_of("+-", 1) < rest.size()) {
    throw Error{"its board is {}, and only a cut-off border (:P) and a plain torus (:T) are run",
                topology_of(suffix)};
  }
  board.width = take_side(rest, 0);
  board.height = take_if(rest, ",") ? take_side(rest, 0) : board.width;
  take_end(rest);
  return board.width == 0 && board.height == 0 ? std::nullopt : std::optional{board};
}

// Golly stops at the first space. Where that would split the rule, as in "B3 / S23", we go on.
bool ends_a_rule(std::string_view word, std::string_view rest) {
  const auto holds = [&](std::string_view part) { return support::contains(word, part); };
  const bool is_whole = word.starts_with("life") || (holds("b") && holds("s")) ||
                        (holds("/") && !word.ends_with('/'));
  const bool board_goes_on = word.ends_with(':') || rest.starts_with(':') ||
                             (holds(":") && is_made_of(rest, "0123456789, \t"));
  return is_whole && !board_goes_on;
}

}  // namespace

Universe read_universe(std::string_view text) try {
  constexpr std::string_view history = "history";
  const auto lowered = support::lower_case(text);
  const auto colon = lowered.find(':');
  auto name = support::trimmed(std::string_view{lowered}.substr(0, colon));
  const bool has_history = name.ends_with(history);
  name.remove_suffix(has_history ? history.size() : 0);
  return {.rule = parse_rule(name),
          .board = colon < lowered.size() ? parse_board(lowered.substr(colon + 1)) : std::nullopt,
          .has_history = has_history};
} catch (const std::exception& cause) {
  throw Error{"cannot run the rule {}: {}", excerpt(support::trimmed(text)), cause.what()};
}

Universe read_universe_in_line(std::string_view text) {
  text = support::trimmed(text);
  const auto word = text.substr(0, text.find_first_of(" \t"));
  if (ends_a_rule(support::lower_case(word), support::trimmed(text.substr(word.size())))) {
    text = word;
  }
  return read_universe(text.substr(0, text.find_last_not_of(',') + 1));
}

std::optional<Universe> read_rule_comment(std::string_view comment) {
  if (!comment.starts_with('r')) {
    return std::nullopt;
  }
  comment.remove_prefix(1);
  const auto word = comment.substr(0, comment.find_first_of(" \t"));
  const bool is_prose = is_made_of(word, "abcdefghijklmnopqrstuvwxyz-:=") && word != "life";
  return comment.empty() || (!word.empty() && is_prose)
             ? std::nullopt
             : std::optional{read_universe_in_line(comment)};
}

life::Rule read_rule(std::string_view text) {
  auto universe = read_universe(text);
  if (universe.board) {
    throw Error{"cannot run the rule {}: a board cannot be chosen here", excerpt(text)};
  }
  return universe.rule;
}

std::string write_rule(const life::Rule& rule, const std::optional<Board>& board) {
  std::string birth = "B";
  std::string survival = "/S";
  for (int count = 0; count <= 8; ++count) {
    birth += rule.allows_birth(life::NeighbourCount{count}) ? std::to_string(count) : "";
    survival += rule.allows_survival(life::NeighbourCount{count}) ? std::to_string(count) : "";
  }
  const auto suffix =
      board ? fmt::format(":{}{},{}", board->wraps ? 'T' : 'P', board->width, board->height) : "";
  return birth + survival + suffix;
}

Board read_board_size(std::string_view text) try {
  const auto lowered = support::lower_case(text);
  std::string_view rest = lowered;
  const auto width = take_side(rest, 1);
  take(rest, "x");
  const auto height = take_side(rest, 1);
  take_end(rest);
  return {.width = width, .height = height};
} catch (const Error& cause) {
  throw Error{"{} is not a board size such as 200x100: {}", excerpt(text), cause.what()};
}

bool is_alive(std::int64_t state, const Universe& universe) {
  if (universe.has_history && state == 6) {
    throw Error{"it has a LifeHistory boundary cell (state 6, 'F'), which plain Life cannot run"};
  }
  if (state < 0 || state > (universe.has_history ? 5 : 1)) {
    throw Error{"it has a cell in state {}, and only two-state patterns are run", state};
  }
  return state % 2 == 1;
}

}  // namespace notation
