"""Lenia on the canvas."""
from selenium.webdriver import Keys

from .page import PageTest


def csv(size, alive):
    """A whole torus, as the first release saved it."""
    return "".join(",".join("255" if (x, y) in alive else "0" for x in range(size)) + "\n"
                   for y in range(size))


class Lenia(PageTest):
    def test_plays_and_explains_lenia(self):
        self.choose("catalogue", "Lenia glider")
        self.expect("amount", "91.99")
        self.press("n")
        self.expect("amount", "69.89")
        self.choose("size", "64 by 64")
        self.press("t", Keys.RIGHT)
        self.expect_part("why", "Growth. The ring around this cell averages 0.15")
        self.press("]]] ")
        self.expect_generation_past(20)

    def test_draws_saves_and_reads_lenia(self):
        self.transfer("paste", "255,255\n255,0")
        self.expect("amount", "3.00")
        text = self.saved("lenia.csv").read_text()
        self.mouse_at(3, 3).click().perform()
        self.until(lambda: float(self.text("amount")), lambda mass: mass > 20)
        self.transfer("drop", text, "mine.csv")
        self.expect("amount", "3.00")

    def test_a_saved_pulser_opens_as_a_pulser(self):
        self.choose("catalogue", "Lenia pulser")
        self.choose_size("64 by 64")
        self.press("n" * 30)
        self.expect("generation", "30")
        file = self.saved("lenia.csv")
        self.press("n" * 10)
        self.expect("generation", "40")
        mass = float(self.text("amount"))
        self.choose("catalogue", "Lenia glider")
        self.expect("generation", "0")
        self.choose_size("128 by 128")
        self.find("file").send_keys(str(file))
        self.expect_shown(**{"lenia-rule": "pulser", "size": "64 by 64"})
        self.press("n" * 10)
        self.expect("generation", "10")
        self.assertAlmostEqual(float(self.text("amount")), mass, delta=0.5)

    def test_a_file_without_a_heading_has_the_gliders_rule_until_another_is_chosen(self):
        text = csv(64, {(0, 0), (63, 5)})
        self.transfer("drop", text, "old.csv")
        self.expect("amount", "2.00")
        self.assertEqual(self.saved("lenia.csv").read_text(), text)
        self.choose("lenia-rule", "pulser")
        self.assertEqual(self.saved("lenia.csv").read_text(),
                         "#Lenia version=1 rule=pulser\n" + text)

    def test_a_new_size_moves_a_creature_from_the_edge_to_the_middle(self):
        self.transfer("drop", csv(128, {(127, 2), (0, 2), (1, 3)}), "edge.csv")
        self.choose_size("64 by 64")
        self.assertEqual(self.saved("lenia.csv").read_text(),
                         csv(64, {(31, 31), (32, 31), (33, 32)}))

    def test_refuses_a_torus_that_is_too_small_for_what_lives(self):
        self.transfer("drop", csv(128, {(0, 0), (40, 0), (80, 0)}), "wide.csv")
        self.choose_size("64 by 64")
        self.expect_part("size-refusal", "81 by 1, and does not fit")
        self.assertEqual(self.text("amount"), "3.00")

    def choose_size(self, size):
        self.until(self.find("size").is_displayed, bool)
        self.choose("size", size)
