"""Typing a rule or a board."""
import signal

from selenium.webdriver import Keys

from .page import PAPER, PageTest
from .programs import serving


class Settings(PageTest):
    def test_a_refused_rule_stays_and_nothing_runs_until_it_is_right(self):
        self.type("rule", "B9/S23")
        for button in ("play", "step", "save"):
            self.find(button).click()
            self.expect_focus("rule")
        self.expect_part("rule-refusal", "B9/S23")
        self.expect_shown(rule="B9/S23")
        self.assertEqual([self.text("play"), self.text("generation")], ["Play", "0"])
        self.type("rule", "b36s23")
        self.find("play").click()
        self.expect_generation_past(0)
        self.expect_shown(rule="B36/S23")
        self.assertEqual(self.text("rule-refusal"), "")

    def test_does_not_take_a_word_for_a_kind_of_rule(self):
        self.fill("rule", "banana")
        self.expect_part("rule-refusal", "banana")
        self.assertNotIn("non-totalistic", self.text("rule-refusal"))

    def test_escape_cancels_what_is_typed(self):
        self.type("rule", "B2/S", Keys.ESCAPE)
        self.type("width", "2", Keys.ESCAPE)
        self.press("n")
        self.expect("generation", "1")
        self.assertEqual(self.text("amount"), "3")
        self.expect_shown(rule="B3/S23", space="Infinite plane", width="200")

    def test_escape_withdraws_a_refused_rule(self):
        self.fill("rule", "B0/S")
        self.expect_part("rule-refusal", "B0")
        self.press(Keys.ESCAPE, "n")
        self.expect("generation", "1")
        self.expect_shown(rule="B3/S23")
        self.assertEqual(self.text("rule-refusal"), "")

    def test_a_pattern_with_another_rule_withdraws_a_refused_one(self):
        self.fill("rule", "B0/S")
        self.expect_part("rule-refusal", "B0")
        self.transfer("drop", "x = 1, y = 1, rule = B2/S\no!")
        self.expect_shown(rule="B2/S")
        self.assertEqual(self.text("rule-refusal"), "")

    def test_the_answer_about_a_width_leaves_the_typing_of_a_height_alone(self):
        with serving(self.life, "blinker") as (server, address):
            self.open(address)
            server.send_signal(signal.SIGSTOP)  # So that it answers between the two digits.
            self.type("width", "50", Keys.TAB, "3")
            server.send_signal(signal.SIGCONT)
            self.expect_colour(1, 0, PAPER)  # The whole board is in view.
            self.press("0", Keys.ENTER)
            self.expect_shown(space="Cut-off board", width="50", height="30")
            self.assertIn("B3/S23:P50,30", self.saved("life.rle").read_text())

    def test_saves_the_rule_that_was_typed_a_moment_ago(self):
        self.type("rule", "B36/S23")
        self.assertIn("rule = B36/S23", self.saved("life.rle").read_text())

    def test_a_refused_board_is_tried_again_when_the_pattern_fits(self):
        self.fill("width", "2")
        self.expect_part("board-refusal", "does not fit")
        self.find("clear").click()
        self.assertIn("B3/S23:P2,200", self.saved("life.rle").read_text())
