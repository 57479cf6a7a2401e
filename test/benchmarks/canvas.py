#!/usr/bin/python3
"""Counts the generations, and the frames that show a new one, in five seconds on the canvas."""
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.dont_write_bytecode = True
sys.path.insert(0, str(ROOT / "test/tools/simulator/server"))

from browser.programs import chromium, serving
from selenium.webdriver import Chrome, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

SECONDS = 5
COUNT = """
    const [seconds, report] = arguments, label = document.getElementById('generation');
    const end = performance.now() + seconds * 1000, seen = new Set();
    const look = (now) => {
      seen.add(Number(label.textContent.replaceAll(',', '')));
      now < end ? requestAnimationFrame(look) : report([Math.max(...seen), seen.size - 1]);
    };
    document.getElementById('play').click();
    requestAnimationFrame(look);"""


def choose(browser: Chrome, name: str, option: str) -> None:
    menu = Select(browser.find_element(By.ID, name))
    WebDriverWait(browser, 10).until(lambda _: option in [each.text for each in menu.options])
    menu.select_by_visible_text(option)


def fill_a_torus(browser: Chrome) -> None:
    choose(browser, "space", "Torus")
    browser.find_element(By.ID, "random").click()


def load_lenia(browser: Chrome) -> None:
    choose(browser, "catalogue", "Lenia glider")
    WebDriverWait(browser, 10).until(lambda _: browser.find_element(By.ID, "size").is_displayed())
    choose(browser, "size", "256 by 256")


def measure(browser: Chrome, title: str, speed_keys: str) -> None:
    WebDriverWait(browser, 10).until(lambda _: browser.find_element(By.ID, "amount").text != "3")
    browser.find_element(By.ID, "speed").send_keys(speed_keys)
    generations, frames = browser.execute_async_script(COUNT, SECONDS)
    setting = browser.find_element(By.ID, "time").text
    print(f"{title:<18} {setting:>6}: {generations / SECONDS:4.0f} generations"
          f" and {frames / SECONDS:3.0f} frames a second")


def main() -> None:
    with (tempfile.TemporaryDirectory() as downloads, chromium(downloads) as browser,
          serving(ROOT / "build/bin/life", "blinker") as (_, address)):
        for title, prepare in (("200 by 200 soup", fill_a_torus), ("256 by 256 Lenia", load_lenia)):
            for speed_keys in (Keys.END + Keys.LEFT, Keys.END):
                browser.switch_to.new_window("tab")  # The old tab would keep its world.
                browser.get(address)
                WebDriverWait(browser, 10).until(
                    lambda _: browser.find_element(By.ID, "amount").text == "3")
                prepare(browser)
                measure(browser, title, speed_keys)
                browser.get("about:blank")


if __name__ == "__main__":
    main()
