"""Fingers, and a narrow screen."""
from .page import ROWS_IN_VIEW, PageTest

SCREEN = {"width": 390, "height": 700, "deviceScaleFactor": 2, "mobile": True}


class Phone(PageTest):
    def setUp(self):
        self.new_tab()
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", SCREEN)
        self.browser.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": True})
        super().setUp()

    def touch(self, *moments):
        """Each moment lists where the fingers are, in cells from the middle of the canvas."""
        box = self.find("canvas").rect
        cell = box["height"] / ROWS_IN_VIEW
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        for before, fingers in zip([[], *moments], [*moments, []]):
            kind = "End" if not fingers else "Start" if len(fingers) > len(before) else "Move"
            self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", {
                "type": "touch" + kind,
                "touchPoints": [{"id": finger, "x": x + right * cell, "y": y + down * cell}
                                for finger, (right, down) in enumerate(fingers)]})

    def expect_in_sight(self, name):
        script = """const { top, bottom, right } = arguments[0].getBoundingClientRect();
            return top >= 0 && bottom > top && bottom <= innerHeight && right <= innerWidth"""
        self.until(lambda: self.browser.execute_script(script, self.find(name)), bool)

    def test_a_tap_flips_a_cell_and_a_drag_draws(self):
        self.touch([(0, 0)])
        self.expect("amount", "2")
        self.touch([(-2, 3)], [(2, 3)])
        self.expect("amount", "7")

    def test_a_tap_in_the_teaching_view_asks_why(self):
        self.find("teaching").click()
        self.touch([(1, 0)])
        self.expect_part("why", "Under-population. This live cell has 1 live neighbour,")
        self.expect_in_sight("why")
        self.assertEqual(self.text("amount"), "3")

    def test_a_pinch_zooms_and_draws_nothing(self):
        self.touch([(-2, 0)], [(-2, 0), (2, 0)], [(-4, 0), (4, 0)])
        self.expect_ink_width(6 / ROWS_IN_VIEW)
        self.assertEqual(self.text("amount"), "3")

    def test_a_pinch_takes_back_the_line_that_its_first_finger_began(self):
        self.touch([(-4, 3)], [(-2, 3)], [(-2, 3), (2, 3)], [(-1, 3), (1, 3)])
        self.expect_ink_width(1.5 / ROWS_IN_VIEW)
        self.assertEqual(self.text("amount"), "3")

    def test_play_brings_a_refused_rule_into_sight(self):
        self.fill("rule", "B9/S23")
        self.expect_part("rule-refusal", "B9/S23")
        self.browser.execute_script("scrollTo(0, 0)")
        self.find("play").click()
        self.expect_focus("rule")
        self.expect_in_sight("rule")
        self.expect_in_sight("rule-refusal")

    def test_a_message_is_in_sight_from_the_foot_of_the_page(self):
        self.browser.execute_script("scrollTo(0, document.body.scrollHeight)")
        self.transfer("paste", "x = 3, y = 3")
        self.expect_in_sight("message")
