"""The teaching view."""
from selenium.webdriver import Keys

from .page import BORN, DIES, INK, PAPER, PageTest


class Teaching(PageTest):
    def test_draws_and_asks_why_by_keyboard_alone(self):
        self.press("t", Keys.DOWN)
        self.expect_part("why", "Reproduction. This dead cell has 3 live neighbours")
        self.press(Keys.ENTER, Keys.UP, Keys.UP, Keys.ENTER, Keys.DOWN)
        self.expect_part("why", "Over-population. This live cell has 4 live neighbours")
        self.press("nnn")
        self.expect("generation", "3")

    def test_marks_what_happens_next_and_says_why(self):
        self.find("teaching").click()
        self.expect_colour(0, 1, BORN)
        self.expect_colour(0, 0, INK)
        self.expect_colour(1.35, 0, DIES)
        self.mouse_at(1, 0).perform()
        self.expect_part("why", "Under-population. This live cell has 1 live neighbour,")
        self.fill("rule", "b3s1")
        self.expect_part("why", "so it survives. Survival takes 1.")

    def test_counts_neighbours_round_a_torus_and_not_past_a_border(self):
        self.choose("space", "Torus")
        self.expect_colour(0, 0.1, PAPER)  # The whole board is in view.
        self.fill("width", "5")
        self.transfer("paste", "5o!")
        self.expect("amount", "5")
        self.press(Keys.ESCAPE, "t", Keys.RIGHT, Keys.RIGHT)
        self.expect_part("why", "Survival. This live cell has 2")
        self.choose("space", "Cut-off board")
        self.press("f", Keys.RIGHT, Keys.RIGHT)
        self.expect_part("why", "Under-population. This live cell has 1")
        self.press(Keys.RIGHT)
        self.expect_part("why", "beyond the edge")
