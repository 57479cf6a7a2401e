"""Drawing and looking about, by mouse and by keyboard."""
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.wheel_input import ScrollOrigin

from .page import INK, PAPER, PageTest


class Drawing(PageTest):
    def test_draws_and_erases_with_the_mouse(self):
        self.mouse_at(2, 3, self.mouse_at(-2, 3).click_and_hold()).release().perform()
        self.expect("amount", "8")
        self.expect_colour(0, 3, INK)
        self.mouse_at(0, 0).click().perform()
        self.expect("amount", "7")
        self.press("uu")
        self.expect("amount", "3")

    def test_pans_and_zooms(self):
        self.find("panning").click()
        self.mouse_at(0, 3, self.mouse_at(0, 0).click_and_hold()).release().perform()
        self.expect_colour(0, 3, INK)
        self.press(Keys.ESCAPE, "f+")
        self.expect_colour(2, 0, INK)
        wheel = ScrollOrigin.from_element(self.find("canvas"))
        ActionChains(self.browser).scroll_from_origin(wheel, 0, 300).perform()
        self.expect_colour(2, 0, PAPER)
        self.press("f", Keys.SHIFT, Keys.DOWN)
        self.expect_colour(0, 0, PAPER)
        self.assertEqual(self.text("amount"), "3")

    def test_says_when_a_drag_is_too_far_out_to_draw(self):
        self.press("-" * 12)
        self.mouse_at(2, 3, self.mouse_at(-2, 3).click_and_hold()).release().perform()
        self.expect_part("message", "too far out to draw")
        self.assertEqual(self.text("amount"), "3")
