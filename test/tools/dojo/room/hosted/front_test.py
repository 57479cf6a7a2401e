"""The facilitator's page and the projector's."""
import time

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.select import Select

from .browsers import TICK, PageTest
from .host import until

TESTS = "tests/life_test.cpp"


class TheFront(PageTest):
    def round(self) -> dict:
        return self.host.facilitator.get("room")["round"]

    def test_asks_before_a_round_and_can_undo_it(self) -> None:
        self.host.facilitator.post("round", exercise="session", rules=["no-else"])
        pair, front = self.sit(self.one), self.stand(self.two)
        pair.save({TESTS: "our design"}, "session")
        self.assertTrue(front.find("[value=no-else]").is_selected())
        front.find("[name=minutes]").send_keys(Keys.ENTER)
        front.expect("#question", "Every editor starts blank")
        front.picture("question")
        front.press(Keys.ENTER)
        front.click("#changes button", "torus")
        front.expect("#question", "get ours: By the window")
        front.click("#no")
        self.assertEqual(self.round()["number"], 1)
        front.double_click("#start")
        front.double_click("#yes")
        until(lambda: "our design" not in self.one.text(".CodeMirror"))
        self.assertEqual(self.round()["number"], 2)
        front.click("#undo")
        front.click("#yes")
        self.one.expect(".CodeMirror", "our design")
        self.assertEqual(pair.get("state")["lights"], ["red"])

    def test_offers_the_cards_and_starts_when_the_wifi_is_back(self) -> None:
        front = self.stand(self.two)
        for card in ("Ping-pong", "Baby steps"):
            Select(front.find("#cards")).select_by_visible_text(card)
        boxes = front.browser.find_elements("name", "rules")
        for box in boxes:
            box.click()
        front.picture("cards")
        front.cut_off("round")
        front.click("#start")
        front.click("#yes")
        front.cut_off()
        front.expect("#now", "Ping-pong: One writes")
        self.assertEqual((self.round()["baby_steps"], len(self.round()["rules"])), (120, len(boxes)))

    def test_tells_a_removed_seat_so_and_brings_it_back(self) -> None:
        pair, front = self.sit(self.one), self.stand(self.two)
        pair.post("draft", exercise="first-light", files={TICK: "our design"})
        front.click("#seats button", "Remove")
        front.click("#yes")
        self.one.expect("#trouble", "has removed this seat")
        self.one.picture("removed")
        front.click("#removed button")
        until(self.one.find("#desk").is_displayed)
        self.one.expect(".CodeMirror", "our design")

    def test_takes_a_double_click_for_one_seat_and_one_hint(self) -> None:
        page, name = self.one, "\N{CYRILLIC SMALL LETTER ZHE}" * 60
        page.browser.get(self.address)
        page.find("#join:not([hidden])")
        page.press(self.host.code, Keys.TAB, name)
        page.double_click("#join button")
        page.expect("#name", name)
        page.cut_off("hint")
        page.double_click("#hint")
        page.cut_off()
        page.find("#hints p")
        self.assertEqual(len(self.host.facilitator.get("room")["seats"]), 1)
        self.assertEqual(len(page.browser.find_elements("css selector", "#hints > div")), 1)

    def test_says_who_is_put_back_and_takes_a_slow_click_on_helped(self) -> None:
        self.host.facilitator.post("round", exercise="session", tcr=True)
        pair, other, front = self.host.join(), self.host.join("Red"), self.stand(self.two)
        for attempt in range(3):
            other.save({TESTS: f"attempt {attempt}"}, "session")
        front.expect("#seats", "Put back 3 times")
        self.host.facilitator.post("round", exercise="first-light")
        pair.save({TICK: "unfinished"})
        pair.post("signal", wants_help=True)
        front.expect("#seats", "Red for")
        ActionChains(front.browser).click_and_hold(front.find("#seats td:nth-child(3) button")).perform()
        time.sleep(1.5)  # The row's clock ticks meanwhile.
        ActionChains(front.browser).release().perform()
        until(lambda: not pair.get("state")["wants_help"], 30)

    def test_fits_ten_pairs_under_a_long_card_and_shows_nothing_of_an_old_room(self) -> None:
        for number in range(10):
            self.host.join(f"Pair {number + 1}")
        self.host.facilitator.post("round", exercise="session", card="Say it in code. " * 37, baby_steps=120)
        wall = self.two
        wall.resize(1280, 720)
        wall.browser.get(self.host.links["projector"])
        wall.expect("#seats", "Pair 10")
        wall.picture("long-card")
        self.assertLessEqual(wall.box("#seats")["bottom"], wall.box("#invitation")["top"])
        self.host.stop()
        self.host.options += ["--new"]
        self.host.start()
        wall.expect("#trouble", "not this room's")
        self.assertFalse(wall.find("main").is_displayed())
