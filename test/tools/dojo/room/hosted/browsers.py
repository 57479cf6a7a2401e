"""Two browsers, which all the tests of the pages share."""
import atexit
import functools
import os
import sys
import tempfile
import unittest
from contextlib import ExitStack, suppress
from pathlib import Path

from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement

from .host import ROOT, Caller, Host, until

sys.path.append(str(ROOT / "test/tools/simulator/server"))
from browser.programs import chromium

PATIENCE = 40
TICK = "src/tick.cpp"
MARKUP = "<img src=x id=injected>"
NAME = "room.test"  # A browser trusts localhost more than it trusts a room's real address.


class Window:
    def __init__(self, browser: WebDriver) -> None:
        self.browser = browser

    def find(self, selector: str) -> WebElement:
        return until(lambda: self.browser.find_elements(By.CSS_SELECTOR, selector), PATIENCE)[0]

    def text(self, selector: str) -> str:
        return self.browser.execute_script("""return [...document.querySelectorAll(arguments[0])]
            .map((each) => each.CodeMirror?.getValue() ?? each.textContent).join()""", selector)

    def expect(self, selector: str, words: str) -> None:
        try:
            until(lambda: words in self.text(selector), PATIENCE)
        except TimeoutError:
            raise AssertionError(f"{words!r} is not in {self.text(selector)!r}; "
                                 f"{self.text('#trouble')}") from None

    def press(self, *keys: str) -> None:
        ActionChains(self.browser).send_keys(*keys).perform()

    def control(self, key: str) -> None:
        ActionChains(self.browser).key_down(Keys.CONTROL).send_keys(key).key_up(Keys.CONTROL).perform()

    def tab_to(self, selector: str) -> None:
        target = self.find(selector)
        for _ in range(60):
            if self.browser.switch_to.active_element == target:
                return
            in_editor = self.browser.switch_to.active_element.tag_name == "textarea"
            self.press(Keys.ESCAPE if in_editor else Keys.TAB)
        raise AssertionError(f"Tab does not reach {selector}")

    def type_at_the_top(self, text: str) -> None:
        self.find("#tabs [aria-pressed=true]").send_keys(Keys.ENTER)
        self.control(Keys.HOME)
        self.press(text, Keys.ENTER)

    def type_at_the_end(self, text: str) -> None:
        self.find("#tabs [aria-pressed=true]").send_keys(Keys.ENTER)
        self.control(Keys.END)
        self.press(text, Keys.ENTER)

    def click(self, selector: str, label: str = "") -> None:
        """Waits until it is in view, and finds it again if the page has just redrawn it."""
        def attempt() -> bool:
            with suppress(StaleElementReferenceException):
                for each in self.browser.find_elements(By.CSS_SELECTOR, selector):
                    if label in each.text and each.is_displayed() and each.is_enabled():
                        self.browser.execute_script("arguments[0].scrollIntoView({block: 'nearest'})", each)
                        each.click()
                        return True
            return False
        until(attempt, PATIENCE)

    def double_click(self, selector: str) -> None:
        until(self.find(selector).is_displayed)
        ActionChains(self.browser).double_click(self.find(selector)).perform()

    def answer(self, selector: str, text: str) -> None:
        self.click(selector)
        self.browser.switch_to.alert.send_keys(text)
        self.browser.switch_to.alert.accept()

    def cut_off(self, *routes: str) -> None:
        """With no routes, the wifi is back."""
        self.browser.execute_cdp_cmd("Network.enable", {})
        self.browser.execute_cdp_cmd("Network.setBlockedURLs", {"urls": [f"*/api/{each}*" for each in routes]})

    def resize(self, width: int, height: int) -> None:
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride",
                                     {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False})

    def box(self, selector: str) -> dict[str, float]:
        return self.browser.execute_script("return arguments[0].getBoundingClientRect().toJSON()", self.find(selector))

    def picture(self, name: str) -> None:
        if folder := os.environ.get("SCREENSHOTS"):
            self.browser.save_screenshot(f"{folder}/{name}.png")


@functools.cache
def shared() -> tuple[Path, Window, Window]:
    stack = ExitStack()
    atexit.register(stack.close)
    downloads = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    rules = f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    one, two = (Window(stack.enter_context(chromium(downloads, rules))) for _ in range(2))
    return downloads, one, two


class PageTest(unittest.TestCase):
    def setUp(self) -> None:
        self.downloads, self.one, self.two = shared()
        self.host = self.enterContext(Host())
        self.address = self.host.url.replace("127.0.0.1", NAME)

    def tearDown(self) -> None:
        faults = []
        for window in (self.one, self.two):
            faults += window.browser.find_elements(By.ID, "injected")
            window.browser.get("about:blank")
            window.cut_off()
            window.browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})
            faults += [entry for entry in window.browser.get_log("browser")
                       if "/api/" not in entry["message"] and "insecure connection" not in entry["message"]]
        self.assertEqual(faults, [])

    def sit(self, *windows: Window, name: str = "By the window") -> Caller:
        pair = self.host.join(name)
        for window in windows:
            window.browser.get(f"{self.address}/#{pair.token}")
            window.expect("#name", name)
        return pair

    def stand(self, window: Window) -> Window:
        window.browser.get(self.host.links["facilitator"])
        window.expect("#code", self.host.code)
        return window
