#!/usr/bin/python3
"""Drives the canvas in Chromium: browser_test.py PATH-OF-LIFE [unittest's arguments].

With SCREENSHOTS set to a folder, each test leaves its last picture there.
"""
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import unittest
from contextlib import ExitStack, contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import TimeoutException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.actions.wheel_input import ScrollOrigin
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

PAPER, INK, BORN, DIES = [255, 255, 255], [20, 33, 61], [10, 114, 208], [217, 72, 15]
ROWS_IN_VIEW = 13  # When a small pattern is fitted.
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync",
           "--disable-quic", "--no-first-run", "--no-proxy-server",
           "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


@contextmanager
def serving(life, *arguments):
    with subprocess.Popen([life, "serve", *arguments, "--port", "0"], text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield server, server.stdout.readline().strip()
        finally:
            server.kill()


def chromium(downloads):
    programs = [shutil.which(name) for name in ("chromium", "chromedriver")]
    if not all(programs):
        sys.exit("This needs chromium and chromedriver on the PATH.")
    options = webdriver.ChromeOptions()
    options.binary_location = programs[0]
    sandbox = ["--no-sandbox"] if os.geteuid() == 0 else []
    for flag in ["--headless", "--disable-gpu", "--disable-dev-shm-usage",
                 "--window-size=1280,860", *OFFLINE, *sandbox]:
        options.add_argument(flag)
    options.add_experimental_option("prefs", {"download.default_directory": str(downloads)})
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    return webdriver.Chrome(service=Service(programs[1]), options=options)


class Canvas(unittest.TestCase):
    life = ""

    @classmethod
    def setUpClass(cls):
        stack = ExitStack()
        cls.addClassCleanup(stack.close)
        cls.folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        _, cls.address = stack.enter_context(serving(cls.life, "blinker"))
        cls.browser = stack.enter_context(chromium(cls.folder))

    def setUp(self):
        self.open(self.address)

    def tearDown(self):
        if folder := os.environ.get("SCREENSHOTS"):
            self.browser.save_screenshot(f"{folder}/{self._testMethodName}.png")
        # Script errors and breaches of the security policy. Refused requests are tested for.
        self.assertEqual([entry for entry in self.browser.get_log("browser")
                          if "/api/" not in entry["message"]], [])

    def open(self, address):
        self.browser.get(address)
        self.expect("amount", "3")

    def find(self, name):
        return self.browser.find_element(By.ID, name)

    def text(self, name):
        return self.browser.execute_script(
            "return document.getElementById(arguments[0]).textContent", name)

    def until(self, observe, accept):
        try:
            WebDriverWait(self.browser, 20, 0.02).until(lambda _: accept(observe()))
        except TimeoutException:
            self.fail(f"still {observe()!r}; the page's message is {self.text('message')!r}")

    def expect(self, name, text):
        self.until(lambda: self.text(name), lambda seen: seen == text)

    def expect_part(self, name, part):
        self.until(lambda: self.text(name), lambda seen: part in seen)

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
        Select(self.find(name)).select_by_visible_text(option)
        self.press(Keys.ESCAPE)

    def fill(self, name, text):
        self.find(name).send_keys(Keys.CONTROL, "a", Keys.NULL, text, Keys.ENTER)

    def transfer(self, event, text, file_name=None):
        self.browser.execute_script("""
            const [type, text, name] = arguments, data = new DataTransfer();
            name ? data.items.add(new File([text], name)) : data.setData('text/plain', text);
            document.body.dispatchEvent(type === 'drop'
                ? new DragEvent(type, { dataTransfer: data, bubbles: true })
                : new ClipboardEvent(type, { clipboardData: data, bubbles: true }));""",
                                    event, text, file_name)

    def saved(self, name):
        self.find("save").click()
        file = self.folder / name
        self.until(lambda: file.exists() and file.stat().st_size, bool)
        return file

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
        self.fill("rule", "B0/S")
        self.expect_part("message", "B0")
        self.assertEqual(self.find("rule").get_property("value"), "B3/S1")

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

    def test_fills_a_board_at_random_and_clears_it(self):
        self.choose("space", "Cut-off board")
        self.find("random").click()
        self.until(lambda: int(self.text("amount").replace(",", "")),
                   lambda population: 12_000 < population < 15_000)
        self.find("clear").click()
        self.expect("amount", "0")
        self.press(" ")  # Plays, and does not press the button again.
        self.expect("generation", "1")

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

    def test_tabs_leave_each_other_alone(self):
        first = self.browser.current_window_handle
        self.press("n")
        self.browser.switch_to.new_window("tab")
        self.open(self.address)
        self.press("cnnn")
        self.expect("generation", "3")
        self.browser.close()
        self.browser.switch_to.window(first)
        self.press("n")
        self.expect("generation", "2")
        self.assertEqual(self.text("amount"), "3")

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

    def test_ctrl_c_stops_the_server_and_the_page_says_so(self):
        with serving(self.life, "blinker") as (server, address):
            self.open(address)
            server.send_signal(signal.SIGINT)
            self.assertEqual(server.wait(20), 128 + signal.SIGINT)
        self.press("n")
        self.expect_part("message", "The server does not answer")
        self.assertEqual(self.text("amount"), "3")


if __name__ == "__main__":
    if len(sys.argv) < 2 or not shutil.which(sys.argv[1]):
        sys.exit(__doc__)
    Canvas.life = sys.argv.pop(1)
    unittest.main()
