"""The three pages, in several browsers at once."""
import os
import sys
import tempfile
import unittest
from pathlib import Path

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from .host import ROOT, Caller, Host, solution_of, until

sys.path.append(str(ROOT / "test/tools/simulator/server"))
from browser.programs import chromium

TICK = "src/tick.cpp"
MARKUP = "<img src=x id=injected>"


class Window:
    def __init__(self, browser):
        self.browser = browser

    def find(self, selector):
        return until(lambda: self.browser.find_elements(By.CSS_SELECTOR, selector), 120)[0]

    def text(self, selector):
        return self.browser.execute_script("""return [...document.querySelectorAll(arguments[0])]
            .map((each) => each.CodeMirror?.getValue() ?? each.textContent).join()""", selector)

    def expect(self, selector, words):
        try:
            until(lambda: words in self.text(selector), 120)
        except TimeoutError:
            raise AssertionError(f"{words!r} is not in {self.text(selector)!r}; "
                                 f"{self.text('#trouble')}") from None

    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def control(self, key):
        ActionChains(self.browser).key_down(Keys.CONTROL).send_keys(key).key_up(Keys.CONTROL).perform()

    def tab_to(self, selector):
        target = self.find(selector)
        for _ in range(60):
            if self.browser.switch_to.active_element == target:
                return
            in_editor = self.browser.switch_to.active_element.tag_name == "textarea"
            self.press(Keys.ESCAPE if in_editor else Keys.TAB)
        raise AssertionError(f"Tab does not reach {selector}")

    def type_at_the_top(self, text):
        self.find("#tabs [aria-pressed=true]").send_keys(Keys.ENTER)
        self.control(Keys.HOME)
        self.press(text, Keys.ENTER)

    def answer(self, selector, text=None):
        self.find(selector).click()
        if text:
            self.browser.switch_to.alert.send_keys(text)
        self.browser.switch_to.alert.accept()

    def picture(self, name):
        if folder := os.environ.get("SCREENSHOTS"):
            self.browser.save_screenshot(f"{folder}/{name}.png")


class ThePages(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.downloads = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.one, cls.two = (Window(cls.enterClassContext(chromium(cls.downloads))) for _ in range(2))

    def setUp(self):
        self.host = self.enterContext(Host())

    def tearDown(self):
        for window in (self.one, self.two):
            self.assertEqual(window.browser.find_elements(By.ID, "injected"), [])
            window.browser.get("about:blank")
            self.assertEqual([entry for entry in window.browser.get_log("browser")
                              if "/api/" not in entry["message"]], [])

    def sit(self, *windows, name="By the window"):
        pair = self.host.join(name)
        for window in windows:
            window.browser.get(f"{self.host.url}/#{pair.token}")
            window.expect("#name", name)
        return pair

    def test_a_pair_joins_saves_and_reads_its_diff_by_keyboard(self):
        page = self.one
        page.browser.get(self.host.url)
        page.find("#join:not([hidden])")
        page.press(self.host.code.lower(), Keys.TAB, MARKUP, Keys.ENTER)
        page.expect("#name", MARKUP)
        page.tab_to("#hint")
        page.press(Keys.ENTER)
        page.find("#hints p")
        page.type_at_the_top(f"#error {MARKUP}")
        page.control("s")
        page.expect("#summary", "compile error")
        page.expect("#editor .finding", MARKUP)
        page.picture("error")
        page.tab_to("#lights button")
        page.press(Keys.ENTER)
        page.expect("#dialog", MARKUP)
        page.picture("diff")
        page.press(Keys.ESCAPE)
        page.tab_to("#solution")
        page.press(Keys.ENTER)
        page.expect("#dialog", TICK)

    def test_files_are_made_renamed_deleted_and_downloaded(self):
        page, pair = self.one, self.sit(self.one)
        page.answer("#new", "src/one.hpp")
        page.control("s")
        until(lambda: "src/one.hpp" in pair.files())
        page.answer("#rename", "src/two.hpp")
        page.control("s")
        until(lambda: "src/two.hpp" in pair.files())
        page.answer("#delete")
        page.find("#download").click()
        until((self.downloads / "workspace.tar.gz").exists)
        self.assertEqual(pair.files().keys() & {"src/one.hpp", "src/two.hpp"}, set())

    def test_unsaved_text_outlives_a_reload_and_a_stopped_host(self):
        page, pair = self.one, self.sit(self.one)
        page.type_at_the_top("// unsaved")
        page.browser.refresh()
        page.expect(".CodeMirror", "// unsaved")
        self.host.stop()
        page.control("s")
        page.expect("#trouble", "cannot be reached")
        self.host.start()
        page.expect("#summary", "failing test")
        self.assertIn("// unsaved", pair.files()[TICK])

    def test_two_browsers_share_a_seat_and_neither_overwrites_the_other(self):
        pair = self.sit(self.one, self.two)
        self.one.type_at_the_top("// first")
        self.two.type_at_the_top("// second")
        self.one.control("s")
        until(lambda: "// first" in pair.files()[TICK])
        self.two.control("s")
        self.two.expect("#conflict-text", "// first")
        self.two.picture("conflict")
        self.assertNotIn("// second", pair.files()[TICK])
        self.two.find("#mine").click()
        self.two.control("s")
        self.one.expect(".CodeMirror", "// second")

    def test_code_that_is_put_back_leaves_the_editor(self):
        self.host.facilitator.post("round", exercise="session", tcr=True)
        page = self.one
        self.sit(page)
        page.type_at_the_top("broken")
        page.control("s")
        page.expect("#summary", "put back")
        page.picture("put-back")
        self.assertNotIn("broken", page.text(".CodeMirror"))
        self.assertNotIn("•", page.text("#tabs"))

    def test_the_facilitator_runs_a_round_and_the_projector_shows_it(self):
        front, page = self.two, self.one
        for name, saves in (("By the door", [{}, solution_of("first-light")]),
                            (MARKUP, [{"src/tick.cpp": "unfinished"}])):
            other = self.host.join(name)
            for files in saves:
                other.save(files)
        pair = self.sit(page)
        front.browser.get(self.host.links["facilitator"])
        front.expect("#seats", MARKUP)
        front.expect("#seats", "the longest")
        page.find("#wants_help").click()
        front.expect("#seats", "Asks for help")
        front.picture("facilitator")
        front.find("[name=exercise]").send_keys("no-else")
        front.find("[name=card]").send_keys("Ping-pong: swap at every save", Keys.ENTER)
        page.expect("#card", "Ping-pong")
        page.control("s")
        page.expect("#summary", "rule findings")
        page.find("#detail button").click()
        page.expect("#editor .finding", "[no-else]")
        page.picture("pair")
        page.find("#agrees").click()
        front.find("#seats tr:last-child [title^='The pair']:enabled").click()
        page.browser.get(self.host.links["projector"])
        page.expect("#shown", "else")
        page.picture("projected-code")
        pair.post("signal", agrees=False)
        until(lambda: not page.text("#shown"))
        page.expect("#seats", MARKUP)
        page.picture("projector")
        review = Caller(self.host).fetch(pair.post("review")["address"]).decode()
        self.assertIn("no-else", review)
