"""Typed text is never lost, whatever happens to the wifi, the browser or the round."""
import json
import subprocess

from selenium.webdriver import Keys

from .browsers import TICK, PageTest
from .host import Host, until

TESTS = "tests/life_test.cpp"


class TypedText(PageTest):
    def archived(self) -> str:
        return "".join(file.read_text() for file in self.host.folder.glob("room/*/workspace/.dojo/archive/**/*.cpp"))

    def test_outlives_a_new_session_even_with_a_save_waiting_for_the_wifi(self) -> None:
        self.host.facilitator.post("round", exercise="session")
        page, pair = self.one, self.sit(self.one)
        page.type_at_the_top("// sent")
        until(lambda: "// sent" in pair.files("session")[TESTS])
        page.cut_off("")
        page.type_at_the_top("// waiting")
        page.control("s")
        page.expect("#summary", "waiting for the host")
        self.host.facilitator.post("round", exercise="session")
        page.cut_off()
        page.click("#see-aside")
        self.assertNotIn("// sent", page.text(".CodeMirror"))
        page.click("#entries button", "Typed")
        page.expect("#dialog", "// waiting")
        page.picture("put-aside")
        page.click("#restore")
        page.expect(".CodeMirror", "// waiting\n// sent")

    def test_of_two_tabs_is_merged_and_outlives_a_closed_one(self) -> None:
        page, pair = self.one, self.sit(self.one)
        first = page.browser.current_window_handle
        page.cut_off("draft")
        page.type_at_the_top("// first tab")
        page.browser.switch_to.new_window("tab")
        page.browser.get(self.address)
        page.expect("#name", "By the window")
        page.cut_off("draft")
        page.type_at_the_end("// second tab")
        page.browser.close()
        page.browser.switch_to.window(first)
        page.cut_off()
        until(lambda: all(words in pair.files()[TICK] for words in ("// first tab", "// second tab")))

    def test_is_in_no_conflict_with_itself_after_a_save_and_a_reload(self) -> None:
        page, pair = self.one, self.sit(self.one)
        page.type_at_the_top("// saved")
        page.control("s")
        page.press("// typed on", Keys.ENTER)
        page.browser.refresh()
        page.expect(".CodeMirror", "// saved\n// typed on")
        self.assertIn("// typed on", pair.files()[TICK])
        self.assertFalse(page.find("#conflict").is_displayed() or page.find("#aside").is_displayed())

    def test_in_a_real_conflict_is_shown_beside_the_other_and_both_are_kept(self) -> None:
        pair = self.sit(self.one, self.two)
        self.two.cut_off("")
        self.two.type_at_the_top("// second")
        self.one.type_at_the_top("// first")
        until(lambda: "// first\n" in pair.files()[TICK])
        self.two.cut_off()
        self.two.expect("#conflict del", "// first")
        self.two.expect("#conflict ins", "// second")
        self.two.picture("conflict")
        self.two.click("#mine")
        self.one.expect(".CodeMirror", "// second")
        self.assertEqual(self.one.text(".CodeMirror"), self.two.text(".CodeMirror"))
        self.assertIn("// first", self.archived())

    def test_is_in_a_light_when_baby_steps_run_out(self) -> None:
        self.host.facilitator.post("round", exercise="session", baby_steps=4)
        page, pair = self.one, self.sit(self.one)
        page.type_at_the_top("broken")
        page.control("s")
        page.press("// typed on", Keys.ENTER)
        page.expect("#summary", "put back")
        self.assertNotIn("broken", page.text(".CodeMirror"))
        self.assertFalse(page.find("#conflict").is_displayed())
        self.assertIn("// typed on", pair.get("code?exercise=session&step=2")["files"][TESTS])

    def test_stays_with_its_seat_after_a_mistyped_link(self) -> None:
        page, pair = self.one, self.sit(self.one)
        page.browser.get(f"{self.address}/#{pair.token[:-1]}")
        page.expect("#trouble", "opens no seat")
        page.expect("#name", "By the window")

    def test_goes_home_in_a_download_that_waits_for_the_wifi(self) -> None:
        page, pair = self.one, self.sit(self.one)
        pair.save({})
        page.cut_off("draft", "download")
        page.type_at_the_top("// Zoë was here")
        page.click("#download")
        page.cut_off("draft")
        file = self.downloads / "life-kata-work.json"
        until(file.exists, 60)
        home = {"DOJO_WORKSPACE": self.host.folder / "home"}
        subprocess.run([Host.dojo, "import", file], env=home, check=True, stdout=subprocess.DEVNULL)
        self.assertIn("// Zoë was here", (self.host.folder / "home/first-light" / TICK).read_text())
        steps = subprocess.check_output([Host.dojo, "review", "first-light", "--format", "json"], env=home)
        self.assertEqual([step["verdict"] for step in json.loads(steps)], ["failing test"])
