#include <gtest/gtest.h>

#include <algorithm>
#include <ranges>
#include <string>
#include <vector>

namespace {

namespace before {

struct Member {
  std::string name;
  std::vector<int> due_days;
};

auto to_remind(const std::vector<Member>& members, int today) {
  std::vector<std::string> names;
  for (const auto& member : members) {
    for (const int due : member.due_days) {
      if (due < today) {
        names.push_back(member.name);
        break;
      }
    }
  }
  return names;
}

}  // namespace before

namespace after {

using before::Member;

bool is_late(const Member& member, int today) {
  const auto has_passed = [&](int due) { return due < today; };
  return std::ranges::any_of(member.due_days, has_passed);
}

auto to_remind(const std::vector<Member>& members, int today) {
  const auto late = [&](const Member& member) {
    return is_late(member, today);
  };
  std::vector<std::string> names;
  for (const auto& member : members | std::views::filter(late)) {
    names.push_back(member.name);
  }
  return names;
}

}  // namespace after

TEST(OneIndent, RemindsEachLateMemberOnce) {
  const std::vector<before::Member> members{{"late twice", {3, 4}},
                                            {"due today", {5}},
                                            {"no loans", {}},
                                            {"late once", {9, 1}}};
  const std::vector<std::string> late{"late twice", "late once"};

  EXPECT_EQ(before::to_remind(members, 5), late);
  EXPECT_EQ(after::to_remind(members, 5), late);
}

}  // namespace
