"""The coach, in a pair's editor and at the front of the room."""
from .browsers import PageTest

DESIGN = """#pragma once
#include <set>
#include "kit/picture.hpp"
inline bool lives(bool alive, int n) {
  return n == 3 || (alive && n == 2);
}
inline kit::Picture tick(const kit::Picture& now) {
  std::multiset<kit::Spot> counts;
  for (const auto [row, column] : now.living())
    for (const int at : {0, 1, 2, 3, 5, 6, 7, 8}) counts.insert({row + at / 3 - 1, column + at % 3 - 1});
  std::set<kit::Spot> next;
  for (const auto spot : counts)
    if (lives(now.living().contains(spot), int(counts.count(spot)))) next.insert(spot);
  return kit::Picture{next};
}
"""
FILES = {
    "src/life.hpp": DESIGN,
    "adapter.cpp": """#include "kit/adapter.hpp"
#include "life.hpp"
kit::Picture next_generation(const kit::Picture& now) { return tick(now); }
""",
    "tests/life_test.cpp": """#include "life.hpp"
TEST(Life, TurnsABlinker) { EXPECT_EQ(tick(kit::Picture{"... OOO"}), kit::Picture{".O .O .O"}); }
""",
}


class TheCoach(PageTest):
    def test_asks_at_the_line_and_tells_the_front_what_is_common(self) -> None:
        self.host.facilitator.post("round", exercise="session")
        for pair in (self.sit(self.one), self.host.join("By the door")):
            self.assertTrue(pair.save(FILES, "session")["done"])
        page = self.one
        page.expect("#question-text", "Have you seen it fail?")
        page.click("#next-question", "1 of")
        page.expect("#question-text", "No test notices if `n == 3` becomes `n >= 3`")
        page.click("#question-place", "src/life.hpp:5")
        page.expect("#editor .question", "What should become of this seed?")
        page.picture("coach")
        page.click("#next-question")
        page.expect("#next-question", "3 of")
        front = self.stand(self.two)
        front.expect("#themes", "2 pairs have not tested over-population")
        front.picture("common")

    def test_gives_a_test_its_data_in_the_sandbox(self) -> None:
        kata = self.host.folder / "kata"
        (kata / "test").mkdir(parents=True)
        (kata / "test/answer.txt").write_text("42")
        (kata / "test/answer_test.cpp").write_text("""#include <gtest/gtest.h>
#include <fstream>
TEST(Answer, IsRead) { int n = 0; std::ifstream{"test/answer.txt"} >> n; EXPECT_EQ(n, 42); }
""")
        self.host.facilitator.post("round", exercise="session", folder=str(kata))
        self.assertEqual(self.host.join().save({}, "session")["summary"], "1 test passed")
