#!/usr/bin/python3
"""Reads the exported pages in Chromium: site_test.py PATH-OF-DOJO [-k PART-OF-A-NAME].

With SCREENSHOTS set to a folder, each test leaves its last picture there.
"""
import base64
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

ROOT = Path(__file__).resolve().parents[4]
sys.dont_write_bytecode = True
sys.path.insert(0, str(ROOT / "test/tools/simulator/server"))

from browser.programs import chromium

PHONE, PROJECTOR = (390, 844), (1920, 1080)
MISCHIEF = "<img src=x onerror=alert(1)>"


def export_everything(dojo, home):
    def run(*words, status=0):
        result = subprocess.run([dojo, *words], cwd=home, capture_output=True, text=True, check=False,
                                env=os.environ | {"DOJO_WORKSPACE": str(home / "workspace")})
        assert result.returncode == status, result.stdout + result.stderr

    shutil.copytree(ROOT / "katas/approaches/double-buffer", home / "wrong")
    board = home / "wrong/src/board.cpp"
    board.write_text(board.read_text().replace("= n == 3;", f"= n >= 3;  // {MISCHIEF}"))
    run("history", "show", "83")
    run("compare", "--only", "functional,double-buffer", "--with", "wrong", "--export", "site", status=1)
    run("check", "no-else", status=1)
    source = next((home / "workspace/no-else/src").iterdir())
    source.write_text(f"// {MISCHIEF}\n" + source.read_text())
    run("check", "no-else", status=1)
    run("review", "no-else", "--export", "review")


class AReader(unittest.TestCase):
    browser = home = None

    def open(self, address, size=PROJECTOR):
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": False})
        self.browser.get(f"{self.home.as_uri()}/{address}")

    def open_step(self, number, size=PROJECTOR):
        self.open("site/books/life/index.html", size)
        self.find(f".contents a[href$='#step-{number}']").click()

    def find(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def all(self, selector):
        return [each for each in self.browser.find_elements(By.CSS_SELECTOR, selector) if each.is_displayed()]

    def value(self, expression, *elements):
        return self.browser.execute_script("return " + expression, *elements)

    def tearDown(self):
        if folder := os.environ.get("SCREENSHOTS"):
            self.browser.save_screenshot(f"{folder}/{self._testMethodName}.png")
        self.assertEqual(self.browser.get_log("browser"), [])

    def test_picks_two_designs_and_follows_a_route(self):
        self.open("site/index.html")
        for picker, name in zip(self.all(".pickers select"), ("functional", "double-buffer")):
            Select(picker).select_by_value(name)
        left, right = sorted(self.all("section[data-design]")[:2], key=lambda side: side.rect["x"])
        self.assertIn("neighbour_counts", left.text)
        self.assertIn("count_neighbours", right.text)
        self.assertEqual(left.rect["y"], right.rect["y"])
        self.assertIn("struct Board", self.all("section[data-design=double-buffer]")[-1].text)
        link = self.browser.current_url
        self.find("p[data-design=functional] a").click()
        self.assertIn("functional route", self.find("h1").text)
        for come_back in (self.browser.back, self.browser.refresh,
                          lambda: (self.open("review/index.html"), self.browser.get(link))):
            come_back()
            shown = sorted(self.all("section[data-design]")[:2], key=lambda side: side.rect["x"])
            self.assertEqual([side.get_attribute("data-design") for side in shown], ["functional", "double-buffer"])
            self.assertEqual([picker.get_property("value") for picker in self.all(".pickers select")],
                             ["functional", "double-buffer"])

    def test_prints_each_lesson_on_one_sheet(self):
        for lesson in (self.home / "site/lessons").iterdir():
            self.open(f"site/lessons/{lesson.name}")
            a4 = self.browser.execute_cdp_cmd("Page.printToPDF", {"paperWidth": 8.27, "paperHeight": 11.69})
            self.assertEqual(len(re.findall(rb"/Type /Page\b", base64.b64decode(a4["data"]))), 1, lesson.name)

    def test_tabs_backwards_and_never_under_the_bar(self):
        self.open_step(46, (1280, 720))
        self.value("arguments[0].focus()", self.find(".turn a"))
        for _ in range(20):
            ActionChains(self.browser).key_down(Keys.SHIFT).send_keys(Keys.TAB).key_up(Keys.SHIFT).perform()
            bar, focus = self.value("['.top', ':focus'].map((it) => document.querySelector(it).getBoundingClientRect())")
            self.assertGreaterEqual(focus["bottom"], bar["bottom"] + min(focus["height"], 100) - 1)

    def test_is_told_conclusions_and_why_a_design_fails(self):
        self.open("site/index.html")
        self.assertIn("Fastest on a nearly empty board: functional", self.find("main").text)
        self.assertIn("should be dead", self.find(".failing").text)
        lines = self.find(".charts table:nth-child(2)")
        figures = [int(cell.text) for cell in lines.find_elements(By.CSS_SELECTOR, "td:last-child")]
        self.assertEqual(figures, sorted(figures))
        self.assertGreater(min(bar.rect["width"] for bar in self.all(".bar i") if bar.rect["width"]), 3)

    def test_finds_a_step_by_its_title_and_opens_its_whole_files(self):
        self.open("site/books/life/index.html")
        self.assertRegex(" ".join(link.text for link in self.all(".contents a")), r"\bRule\b")
        self.open_step(46)
        self.find("#step-46 .turn-to-try a").click()
        numbers = self.value("[...document.querySelector('pre').querySelectorAll('[data-line]')]"
                             ".map((line) => Number(line.dataset.line))")
        self.assertEqual(numbers, list(range(1, len(numbers) + 1)))
        self.assertGreater(len(self.all("details")), 5)

    def test_copies_only_the_new_code_from_a_diff(self):
        self.open_step(46)
        code = self.value("document.querySelector('#step-46 [data-mark=\"-\"]').parentElement")
        self.browser.execute_script("getSelection().selectAllChildren(arguments[0])", code)
        ActionChains(self.browser).key_down(Keys.CONTROL).send_keys("c").key_up(Keys.CONTROL).perform()
        box = self.value("document.body.appendChild(document.createElement('textarea'))")
        box.send_keys(Keys.CONTROL, "v")
        new_code = self.value("[...arguments[0].querySelectorAll('[data-mark=\"+\"], [data-mark=\" \"]')]"
                              ".map((line) => line.textContent).join('')", code)
        self.assertEqual(box.get_property("value").strip(), new_code.strip())

    def test_sees_a_whole_failure_on_a_projector(self):
        self.open_step(83)
        failure = self.find("#step-83 .failing pre")
        self.value("arguments[0].scrollIntoView({block: 'center'})", failure)
        self.assertTrue(self.value("arguments[0].scrollWidth <= arguments[0].clientWidth", failure))
        self.assertGreaterEqual(float(failure.value_of_css_property("font-size")[:-2]), 20)

    def test_tabs_along_the_top_bar_and_stays_in_place(self):
        self.open_step(46)
        WebDriverWait(self.browser, 20).until(lambda _: self.find(".top [aria-current]").text == "46")
        before = self.value("scrollY")
        self.value("arguments[0].focus()", self.find(".top a"))
        ActionChains(self.browser).send_keys(Keys.TAB * 3).perform()
        self.assertEqual(self.value("scrollY"), before)

    def test_follows_a_finding_to_its_rule(self):
        self.open("review/step-2.html")
        finding = self.find(".finding")
        self.assertIn("else", self.value("arguments[0].previousElementSibling.textContent", finding))
        finding.find_element(By.TAG_NAME, "a").click()
        self.assertIn("When not to", self.find(".lesson").text)

    def test_sees_learners_text_as_text(self):
        for address in ("review/chapter-1.html", "site/index.html"):
            self.open(address)
            self.assertIn(MISCHIEF, self.value("document.body.textContent"))
            self.assertEqual(self.browser.find_elements(By.TAG_NAME, "img"), [])

    def test_needs_no_sideways_scrolling_on_a_phone(self):
        for address in ("site/lessons/one-dot.html", "review/index.html", "site/books/life/step-46.html",
                        "site/books/functional/chapter-1.html", "site/index.html"):
            self.open(address, PHONE)
            self.assertLessEqual(self.value("document.documentElement.scrollWidth"), PHONE[0], address)
        self.assertGreaterEqual(float(self.find("#code pre").value_of_css_property("font-size")[:-2]), 13)


if __name__ == "__main__":
    if len(sys.argv) < 2 or not shutil.which(sys.argv[1]):
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch, chromium(scratch) as AReader.browser:
        AReader.home = Path(scratch)
        export_everything(Path(sys.argv[1]).resolve(), AReader.home)
        unittest.main(argv=[sys.argv[0], *sys.argv[2:]])
