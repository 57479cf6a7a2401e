"""Patterns from the list, from files and from the clipboard."""
from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import alert_is_present
from selenium.webdriver.support.wait import WebDriverWait

from .page import INK, PageTest


class Patterns(PageTest):
    def test_saves_and_opens_rle(self):
        self.choose("catalogue", "gosper-glider-gun")
        self.expect("amount", "36")
        file = self.saved("life.rle")
        self.assertIn("x = 36, y = 9, rule = B3/S23", file.read_text())
        self.transfer("drop", "x = 2, y = 2, rule = B36/S23:T8,6\n2o$2o!", "block.rle")
        self.expect("amount", "4")
        settings = [self.find(name).get_property("value") for name in ("rule", "space", "height")]
        self.assertEqual(settings, ["B36/S23", "torus", "6"])
        self.choose("space", "Infinite plane")
        self.find("file").send_keys(str(file))
        self.expect("amount", "36")

    def test_keeps_the_drawing_and_shows_a_bad_file_as_text(self):
        self.transfer("drop", "x = 1, y = 1\no?!", "<img src=x>.rle")
        self.expect_part("message", "<img src=x>.rle:2:")
        self.assertEqual(self.find("message").find_elements(By.XPATH, "*"), [])
        self.expect_colour(1, 0, INK)

    def test_keeps_the_drawing_and_the_rule_when_given_what_is_no_whole_pattern(self):
        self.fill("rule", "B36/S23")
        for text, cause in (("x = 3, y = 3\nbo$2bo$", "2 of its 3 rows"), ("bob", "is not RLE"),
                            ("x = 3, y = 3, rule = B3/S23", "only a header"),
                            ("...", "no live cell")):
            self.transfer("paste", text)
            self.expect_part("message", cause)
            self.assertEqual(self.text("amount"), "3")
            self.expect_shown(rule="B36/S23")

    def test_asks_before_loading_a_pattern_that_may_be_cut_short(self):
        for answer, amount in (("dismiss", "3"), ("accept", "4")):
            self.transfer("paste", "x = 3, y = 3\nbo$2bo$2o")
            question = WebDriverWait(self.browser, 20).until(alert_is_present())
            self.assertIn("may be cut short", question.text)
            getattr(question, answer)()
            self.expect_part("message", "cut short")
            self.expect("amount", amount)

    def test_the_rule_outlasts_a_pick_from_the_list_and_a_visit_to_lenia(self):
        self.fill("rule", "B36/S23")
        self.choose("catalogue", "Lenia glider")
        self.choose("catalogue", "glider")
        self.expect_part("message", "The rule is still B36/S23")
        self.assertIn("x = 3, y = 3, rule = B36/S23", self.saved("life.rle").read_text())

    def test_says_when_a_file_changes_the_rule(self):
        self.fill("rule", "B36/S23")
        self.transfer("drop", "2o$2o!")
        self.expect_part("message", "changed the rule from B36/S23 to B3/S23")

    def test_a_pattern_on_a_small_board_is_shown_with_its_edges(self):
        self.transfer("paste", "x = 1, y = 1, rule = B3/S23:P40,40\no!")
        self.expect("amount", "1")
        self.press("++++")
        self.choose("catalogue", "glider")
        self.expect("amount", "5")
        self.expect_ink_width(0.9)

    def test_the_list_names_the_pattern_until_it_is_drawn_on(self):
        self.choose("catalogue", "glider")
        self.press("n")
        self.expect("generation", "1")
        self.expect_shown(catalogue="glider")
        self.choose("catalogue", "glider")
        self.expect("generation", "0")
        self.mouse_at(4, 4).click().perform()
        self.expect_shown(catalogue="Choose…")
        self.press("u")
        self.expect_shown(catalogue="glider")
