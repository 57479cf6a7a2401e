"""Playing, stepping and taking it back."""
from selenium.webdriver import Keys

from .page import INK, PAPER, ROWS_IN_VIEW, PageTest


class Playing(PageTest):
    def test_steps_plays_pauses_and_rewinds(self):
        self.expect_colour(1, 0, INK)
        self.find("step").click()
        self.expect_colour(1, 0, PAPER)
        self.expect_colour(0, 1, INK)
        self.find("speed").send_keys(Keys.END)
        self.expect("time", "5 ms")
        self.find("play").click()
        self.expect_generation_past(100)
        self.find("play").click()
        self.expect("play", "Play")
        self.find("undo").click()
        self.expect("generation", "1")

    def test_stops_when_nothing_changes(self):
        self.choose("catalogue", "diehard")
        self.press("]]]] ")
        self.expect_part("message", "nothing changes")
        self.assertEqual([self.text(name) for name in ("generation", "amount", "play")],
                         ["131", "0", "Play"])

    def test_fills_a_board_at_random_and_clears_it(self):
        self.choose("space", "Cut-off board")
        self.find("random").click()
        self.until(lambda: int(self.text("amount").replace(",", "")),
                   lambda population: 12_000 < population < 15_000)
        self.find("clear").click()
        self.expect("amount", "0")
        self.press(" ")  # Plays, and does not press the button again.
        self.expect("generation", "1")

    def test_undoes_each_step_and_then_the_drawing(self):
        self.mouse_at(4, 4).click().perform()
        self.press("n" * 55)
        self.expect("generation", "55")
        self.press("u")
        self.expect("generation", "54")
        self.press("u" * 54)
        self.expect("amount", "4")
        self.press("uu")
        self.expect("message", "There is nothing more to undo.")
        self.assertEqual(self.text("amount"), "3")

    def test_forgets_old_steps_and_never_the_drawing_before_them(self):
        self.mouse_at(4, 4).click().perform()
        self.press("n" * 105)
        self.expect("generation", "105")
        self.press("u" * 101)
        self.expect("amount", "4")
        self.assertEqual(self.text("generation"), "0")

    def test_undo_across_the_games_brings_the_pattern_into_view(self):
        self.choose("catalogue", "Lenia glider")
        self.expect("amount", "91.99")
        self.press("u")
        self.expect("amount", "3")
        self.expect_ink_width(3 / ROWS_IN_VIEW)

    def test_undo_goes_to_a_pattern_that_the_view_has_left(self):
        self.press("n", Keys.SHIFT, Keys.DOWN * 10)
        self.expect_ink_width(0)
        self.press("u")
        self.expect_ink_width(3 / ROWS_IN_VIEW)
