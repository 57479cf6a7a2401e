"""The guide's "One design that lasts the day", from the first test to the comparison."""
from selenium.webdriver.support.select import Select

from .browsers import PageTest, Window
from .coach_test import DESIGN, FILES

TESTS, LIFE, ADAPTER = "tests/life_test.cpp", "src/life.hpp", "adapter.cpp"
CROWD = 'TEST(Life, ThinsACrowd) { EXPECT_FALSE(tick(kit::Picture{"OOO OO."}).is_alive(1, 1)); }\n'
WITH_AN_ELSE = DESIGN.replace("return n == 3 || (alive && n == 2);",
                              "if (alive) return n == 2 || n == 3; else return n == 3;")
ON_A_TORUS = """
inline kit::Picture tick_on_a_torus(const kit::Picture& now) {
  const int rows = now.height(), columns = now.width();
  std::set<kit::Spot> tiled, next;
  for (const auto [row, column] : now.living())
    for (int at = 0; at < 9; ++at) tiled.insert({row + (at / 3 - 1) * rows, column + (at % 3 - 1) * columns});
  const auto all = tick(kit::Picture{tiled});
  for (const auto spot : all.living())
    if (spot.row >= 0 && spot.row < rows && spot.column >= 0 && spot.column < columns) next.insert(spot);
  return kit::Picture{next};
}
"""


class ADay(PageTest):
    def start(self, front: Window) -> None:
        front.click("#start")
        front.click("#yes")

    def test_keeps_one_design_through_the_coach_the_rules_a_change_and_the_comparison(self) -> None:
        page = self.one
        pair, front = self.sit(page), self.stand(self.two)
        Select(front.find("[name=exercise]")).select_by_visible_text("session")
        self.start(front)
        page.expect("#task", "A session")
        pair.save({TESTS: FILES[TESTS]}, "session")
        pair.save(FILES | {LIFE: WITH_AN_ELSE}, "session")
        front.expect("#themes", "not tested over-population")
        self.assertTrue(pair.save({TESTS: FILES[TESTS] + CROWD}, "session")["done"])

        front.click("[name=carries_on]")
        front.click("[value=no-else]")
        self.start(front)
        page.expect("body", "no-else")
        page.click("#save")
        page.expect("#verdict", "1 finding")
        self.assertTrue(pair.save({LIFE: DESIGN}, "session")["done"])

        front.click("#changes button", "torus")
        front.click("#yes")
        page.expect("#task", "a torus")
        page.click("#save")
        page.expect("#verdict", "failing test")
        page.picture("torus-dealt")
        dealt = pair.files("torus")[ADAPTER]
        adapter = "tick_on_a_torus(".join(dealt.rsplit("next_generation(", 1))
        self.assertTrue(pair.save({LIFE: DESIGN + ON_A_TORUS, ADAPTER: adapter}, "torus")["done"])
        page.expect("#verdict", "the rules hold")
        self.assertNotIn("./dojo", page.text("#verdict"))
        page.picture("torus-done")

        front.click("#compare")
        front.browser.get(front.find("#comparison a").get_attribute("href"))
        front.expect("main", "By the window")
        front.expect("main", "1 file, +11 -0")
        front.picture("day-compared")
