"""The three pages, in several browsers at once."""
from selenium.webdriver import Keys

from .browsers import MARKUP, TICK, PageTest
from .host import Caller, solution_of, until


class ThePages(PageTest):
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

    def test_files_are_made_renamed_and_deleted(self):
        page, pair = self.one, self.sit(self.one)
        page.answer("#new", "src/one.hpp")
        until(lambda: "src/one.hpp" in pair.files())
        page.answer("#move", "src/two.hpp")
        until(lambda: "src/two.hpp" in pair.files())
        page.click("#delete")
        page.click("#yes")
        until(lambda: not pair.files().keys() & {"src/one.hpp", "src/two.hpp"})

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

    def test_code_that_is_put_back_leaves_the_editor_and_can_be_had_again(self):
        self.host.facilitator.post("round", exercise="session", tcr=True)
        page = self.one
        self.sit(page)
        page.type_at_the_top("broken")
        page.control("s")
        page.expect("#summary", "put back")
        page.picture("put-back")
        self.assertNotIn("broken", page.text(".CodeMirror"))
        self.assertNotIn("•", page.text("#tabs"))
        self.assertEqual(page.text("#editor .finding"), "")
        page.click("#again")
        page.expect(".CodeMirror", "broken")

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
        front.find("[name=card]").send_keys("Ping-pong: swap at every save")
        front.click("#start")
        front.click("#yes")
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
