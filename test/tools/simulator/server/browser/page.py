"""What a user can do to the page, and see on it."""
import os
import unittest

from selenium.common.exceptions import TimeoutException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PAPER, INK, BORN, DIES = [255, 255, 255], [20, 33, 61], [10, 114, 208], [217, 72, 15]
ROWS_IN_VIEW = 13  # When a small pattern is fitted.


class PageTest(unittest.TestCase):
    """Each test begins on a blinker, in a tab that remembers nothing."""

    life = address = browser = downloads = None  # Shared by all, and set by browser_test.py.

    def setUp(self):
        self.open(self.address)

    def tearDown(self):
        if folder := os.environ.get("SCREENSHOTS"):
            self.browser.save_screenshot(f"{folder}/{self._testMethodName}.png")
        # Script errors and breaches of the security policy. Refused requests are tested for.
        self.assertEqual([entry for entry in self.browser.get_log("browser")
                          if "/api/" not in entry["message"]], [])

    def new_tab(self):
        self.addCleanup(self.browser.switch_to.window, self.browser.current_window_handle)
        self.browser.switch_to.new_window("tab")
        self.addCleanup(self.close_tab, self.browser.current_window_handle)

    def close_tab(self, handle):
        self.browser.switch_to.window(handle)
        self.browser.close()

    def open(self, address, first="sessionStorage.clear(); localStorage.clear()"):
        """Runs the script `first` before the page's own."""
        script = self.browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument",
                                              {"source": first})
        self.browser.get(address)
        self.browser.execute_cdp_cmd("Page.removeScriptToEvaluateOnNewDocument", script)
        self.expect("amount", "3")

    def find(self, name):
        return self.browser.find_element(By.ID, name)

    def text(self, name):
        return self.browser.execute_script(
            "return document.getElementById(arguments[0]).textContent", name)

    def shown(self, *names):
        """What these fields and lists display."""
        return self.browser.execute_script("""
            return arguments[0].map((id) => document.getElementById(id))
                .map((field) => field.selectedOptions?.[0].text ?? field.value)""", names)

    def ink_width(self):
        """How far live cells and edges reach across, as a part of the canvas's height."""
        return self.browser.execute_script("""
            const [canvas, ink] = arguments, { width, height } = canvas;
            const { data } = canvas.getContext('2d').getImageData(0, 0, width, height);
            let [left, right] = [width, 0];
            for (let at = 0; at < width * height; at++) {
              if (ink.every((channel, index) => data[4 * at + index] === channel)) {
                [left, right] = [Math.min(left, at % width), Math.max(right, at % width + 1)];
              }
            }
            return Math.max(right - left, 0) / height""", self.find("canvas"), INK)

    def until(self, observe, accept):
        try:
            WebDriverWait(self.browser, 20, 0.02).until(lambda _: accept(observe()))
        except TimeoutException:
            self.fail(f"still {observe()!r}; the page's message is {self.text('message')!r}")

    def expect(self, name, text):
        self.until(lambda: self.text(name), lambda seen: seen == text)

    def expect_part(self, name, part):
        self.until(lambda: self.text(name), lambda seen: part in seen)

    def expect_shown(self, **values):
        self.until(lambda: self.shown(*values), lambda seen: seen == list(values.values()))

    def expect_ink_width(self, part):
        self.until(self.ink_width, lambda seen: abs(seen - part) < 0.02)

    def expect_focus(self, name):
        self.until(lambda: self.browser.switch_to.active_element.get_attribute("id"), name.__eq__)

    def expect_generation_past(self, least):
        self.until(lambda: self.text("generation"), lambda seen: int(seen.replace(",", "")) > least)

    def expect_colour(self, right, down, colour):
        """So many cells from the middle of the canvas, at the scale of a fitted small pattern."""
        script = """const [canvas, right, down] = arguments, { width, height } = canvas;
            return [...canvas.getContext('2d').getImageData(
                width / 2 + right * height, height / 2 + down * height, 1, 1).data.slice(0, 3)]"""
        place = (self.find("canvas"), right / ROWS_IN_VIEW, down / ROWS_IN_VIEW)
        self.until(lambda: self.browser.execute_script(script, *place), lambda seen: seen == colour)

    def mouse_at(self, right, down, actions=None):
        canvas = self.find("canvas")
        cell = canvas.size["height"] / ROWS_IN_VIEW
        actions = actions or ActionChains(self.browser, duration=0)
        return actions.move_to_element_with_offset(canvas, right * cell, down * cell)

    def press(self, *keys):
        self.browser.switch_to.active_element.send_keys(*keys)

    def choose(self, name, option):
        self.find(name).find_element(By.XPATH, f".//option[not(@hidden)][.='{option}']").click()
        self.browser.execute_script("document.getElementById('canvas').focus()")

    def type(self, name, *keys):
        self.find(name).send_keys(Keys.CONTROL, "a", Keys.NULL, *keys)

    def fill(self, name, text):
        self.type(name, text, Keys.ENTER)

    def transfer(self, event, text, file_name=None):
        self.browser.execute_script("""
            const [type, text, name] = arguments, data = new DataTransfer();
            name ? data.items.add(new File([text], name)) : data.setData('text/plain', text);
            document.body.dispatchEvent(type === 'drop'
                ? new DragEvent(type, { dataTransfer: data, bubbles: true })
                : new ClipboardEvent(type, { clipboardData: data, bubbles: true }));""",
                                    event, text, file_name)

    def saved(self, name):
        file = self.downloads / name
        file.unlink(missing_ok=True)
        self.find("save").click()
        self.until(lambda: file.exists() and file.stat().st_size, bool)
        return file
