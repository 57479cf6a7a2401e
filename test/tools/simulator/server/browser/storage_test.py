"""What a tab keeps when it is reloaded, left or closed."""
from urllib.parse import urlsplit

from .page import BORN, PageTest
from .programs import serving


class Storage(PageTest):
    def leave(self):
        self.browser.get("about:blank")

    def test_keeps_the_drawing_and_its_settings_over_a_reload_and_over_back(self):
        self.mouse_at(4, 4).click().perform()
        self.fill("rule", "B36/S23")
        self.choose("space", "Torus")
        self.expect_shown(space="Torus")
        self.press("t]")
        drawing = self.saved("life.rle").read_text()
        self.assertIn("B36/S23:T200,200", drawing)
        for come_back in (self.browser.refresh, lambda: (self.leave(), self.browser.back())):
            come_back()
            self.expect("amount", "4")
            self.expect_shown(rule="B36/S23", space="Torus")
            self.assertEqual(self.text("time"), "50 ms")
            self.assertTrue(self.find("teaching").is_selected())
            self.assertTrue(self.find("legend").is_displayed())
            self.assertEqual(self.saved("life.rle").read_text(), drawing)

    def test_keeps_the_view_and_the_way_back_to_the_drawing(self):
        self.mouse_at(4, 4).click().perform()
        self.find("panning").click()
        self.mouse_at(3, 0, self.mouse_at(0, 0).click_and_hold()).release().perform()
        self.press("tnn")
        self.expect("generation", "2")
        self.browser.refresh()
        self.expect_colour(3, 1, BORN)
        self.press("u")
        self.expect("amount", "4")

    def test_keeps_the_way_back_to_the_drawing_past_a_change_of_rule(self):
        self.mouse_at(4, 4).click().perform()
        self.find("play").click()
        self.expect_generation_past(2)
        self.fill("rule", "B36/S23")
        self.expect_shown(rule="B36/S23")
        self.browser.refresh()
        self.expect_generation_past(2)
        self.press("u")
        self.expect("amount", "4")
        self.expect_shown(rule="B3/S23")

    def test_a_new_tab_has_the_drawings_of_all_that_were_closed(self):
        first = self.browser.current_window_handle
        tabs = []
        for _ in range(3):
            self.browser.switch_to.new_window("tab")
            self.browser.get(self.address)
            self.expect("amount", "3")
            tabs.append(self.browser.current_window_handle)
        for tab, cells in zip(tabs, ([(4, 4), (3, 3), (2, 2)], [(-4, 4)], [])):
            self.browser.switch_to.window(tab)
            for right, down in cells:
                self.mouse_at(right, down).click().perform()
            self.expect("amount", str(3 + len(cells)))
            self.browser.close()
        self.browser.switch_to.window(first)
        self.new_tab()
        self.browser.get(self.address)
        self.expect("amount", "4")
        self.press("uu")
        self.expect("amount", "6")

    def test_keeps_lenia(self):
        self.choose("catalogue", "Lenia pulser")
        self.press("n")
        self.expect("generation", "1")
        creature = self.saved("lenia.csv").read_text()
        self.browser.refresh()
        self.expect_shown(catalogue="Lenia pulser")
        self.assertEqual(self.saved("lenia.csv").read_text(), creature)

    def test_a_server_started_on_another_pattern_shows_it_and_undo_has_the_drawing(self):
        with serving(self.life, "blinker") as (_, address):
            self.open(address)
            self.mouse_at(4, 4).click().perform()
            self.expect("amount", "4")
        with serving(self.life, "acorn", port=urlsplit(address).port):
            self.browser.refresh()
            self.expect("amount", "7")
            self.press("u")
            self.expect("amount", "4")

    def test_says_when_what_was_kept_has_another_version(self):
        self.press("c")
        self.expect("amount", "0")
        self.open(self.address, first="""
            const kept = JSON.parse(sessionStorage.canvas);
            sessionStorage.canvas = JSON.stringify({ ...kept, version: kept.version + 1 });""")
        self.expect_part("message", "cannot be read")

    def test_has_the_browser_ask_before_leaving_only_if_there_is_no_room(self):
        may_leave = "return dispatchEvent(new Event('beforeunload', { cancelable: true }))"
        self.assertTrue(self.browser.execute_script(may_leave))
        self.browser.execute_script("""
            sessionStorage.clear();
            for (let size = 2 ** 23; size >= 1; size /= 2) {
              try { sessionStorage.setItem(size, 'x'.repeat(size)); } catch {}
            }""")
        self.assertFalse(self.browser.execute_script(may_leave))
        self.browser.execute_script("sessionStorage.clear()")

    def test_tabs_leave_each_other_alone(self):
        first = self.browser.current_window_handle
        self.press("n")
        self.new_tab()
        self.open(self.address)
        self.press("cnnn")
        self.expect("generation", "3")
        self.leave()
        self.browser.switch_to.window(first)
        self.press("n")
        self.expect("generation", "2")
        self.assertEqual(self.text("amount"), "3")
