#include <gtest/gtest.h>

namespace {

namespace before {

struct Fines {
  int pence;
};

struct Card {
  Fines fines;
  bool is_lost;
};

struct Member {
  Card card;
};

bool may_borrow(const Member& member) {
  return !member.card.is_lost && member.card.fines.pence < 500;
}

}  // namespace before

namespace after {

struct Fines {
  int pence;

  bool are_small() const { return pence < 500; }
};

struct Card {
  Fines fines;
  bool is_lost;

  bool is_valid() const { return !is_lost && fines.are_small(); }
};

struct Member {
  Card card;

  bool may_borrow() const { return card.is_valid(); }
};

}  // namespace after

template <typename Member>
Member member_with(int pence, bool has_lost_card) {
  return {{{pence}, has_lost_card}};
}

TEST(OneDot, BeforeNeedsACardAndSmallFines) {
  EXPECT_TRUE(may_borrow(member_with<before::Member>(499, false)));
  EXPECT_FALSE(may_borrow(member_with<before::Member>(500, false)));
  EXPECT_FALSE(may_borrow(member_with<before::Member>(0, true)));
}

TEST(OneDot, AfterNeedsACardAndSmallFines) {
  EXPECT_TRUE(member_with<after::Member>(499, false).may_borrow());
  EXPECT_FALSE(member_with<after::Member>(500, false).may_borrow());
  EXPECT_FALSE(member_with<after::Member>(0, true).may_borrow());
}

}  // namespace
