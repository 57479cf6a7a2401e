#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace calisthenics {

struct Node;
class Index;
struct Inspection;

struct Thresholds {
  unsigned class_lines = 50;
  unsigned function_lines = 10;
  unsigned folder_files = 10;
  unsigned fields = 2;
  unsigned name_letters = 3;
  unsigned short_method_lines = 4;
};

struct Rule {
  std::string_view id;
  std::string_view summary;
  std::string_view advice;
  std::string_view reason;
  std::string_view before;
  std::string_view after;
  std::string_view when_to_break;
  // Each is called once for every node.
  void (*check)(const Node& node, Inspection& inspection);
  void (*notice_trick)(const Node& node, const Index& index, Inspection& inspection) = nullptr;
};

using Rules = std::vector<const Rule*>;

Rules nine_rules();
// The nine, and then the constraints that one must ask for.
Rules all_rules();

// In the order of all_rules. "nine" and "all-nine" stand for the nine.
// Throws support::Error for an unknown one.
Rules rules_named(const std::vector<std::string>& ids);

}  // namespace calisthenics
