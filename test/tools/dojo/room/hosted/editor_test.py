"""A pair needs no terminal, and has an editor that is fit for refactoring."""
from selenium.webdriver import ActionChains, Keys

from .browsers import TICK, PageTest, Window
from .host import solution_of, until


def line_of_mark(page: Window) -> str:
    return page.browser.execute_script(
        "return document.querySelector('#editor .finding').closest('.CodeMirror-code > div')"
        ".querySelector('pre').textContent")


class TheEditor(PageTest):
    def test_renames_a_symbol_in_every_file_but_not_in_comments_or_strings(self) -> None:
        page, pair = self.one, self.sit(self.one)
        pair.post("draft", exercise="first-light", files={
            TICK: 'cell cell_count; // cell\n#include "cell.hpp"\nauto text = "cell";\n',
            "src/cell.hpp": "struct cell {};\n#define ONE cell{}\n"})
        page.expect(".CodeMirror", "cell_count")
        page.click("#tabs button", TICK)
        page.control(Keys.HOME)
        page.press(Keys.F2, "Cell")
        page.picture("rename")
        page.press(Keys.ENTER)
        until(lambda: pair.files()["src/cell.hpp"] == "struct Cell {};\n#define ONE Cell{}\n")
        self.assertEqual(pair.files()[TICK], 'Cell cell_count; // cell\n#include "cell.hpp"\nauto text = "cell";\n')
        page.click("#replace")
        page.press("_count", Keys.ENTER, "s", Keys.ENTER)
        page.click(".CodeMirror-dialog button", "All")
        page.expect(".CodeMirror", "Cell cells;")

    def test_moves_a_mark_with_its_line_and_links_a_crash_to_its_line(self) -> None:
        page, pair = self.one, self.sit(self.one)
        crash = "  int* nothing = nullptr; *nothing = 1;"
        code = solution_of("first-light")[TICK]
        at = code.index("\n", code.rindex(" tick(")) + 1
        pair.save({TICK: f"{code[:at]}{crash}\n{code[at:]}"})
        page.expect("#summary", "crash")
        page.type_at_the_top("// one\n// two")
        page.click("#tabs button", "adapter.cpp")
        page.click("#detail button", TICK)
        page.picture("crash")
        self.assertEqual(line_of_mark(page), crash)
        page.press(Keys.END, "/* here */")
        page.expect(".CodeMirror", f"{crash}/* here */")

    def test_lets_shift_tab_leave_and_saves_on_a_cyrillic_keyboard(self) -> None:
        page = self.one
        self.sit(page)
        page.type_at_the_top("      // indented")
        page.press(Keys.UP)
        ActionChains(page.browser).key_down(Keys.SHIFT).send_keys(Keys.TAB).key_up(Keys.SHIFT).perform()
        self.assertEqual(page.browser.switch_to.active_element, page.find("#save"))
        self.assertIn("      // indented", page.text(".CodeMirror"))
        page.browser.execute_cdp_cmd("Input.dispatchKeyEvent", {
            "type": "keyDown", "modifiers": 2, "key": "\N{CYRILLIC SMALL LETTER YERU}", "code": "KeyS"})
        page.expect("#summary", "failing test")

    def test_shows_the_first_failure_whole_on_small_screens_and_has_panes_that_move(self) -> None:
        page = self.one
        self.sit(page).save({})
        page.expect("#summary", "failing test")
        for width, height in ((768, 1024), (1366, 650)):
            page.resize(width, height)
            page.picture(f"first-failure-{width}")
            self.assertLessEqual(page.box("#detail")["bottom"], height + 1)
            self.assertGreater(page.box("#editor")["height"], 150)
        before = page.box("#brief")["width"], page.box("#verdict")["height"]
        ActionChains(page.browser).drag_and_drop_by_offset(page.find("#brief-edge"), -100, 0).perform()
        page.find("#verdict-edge").send_keys(Keys.DOWN)
        self.assertAlmostEqual(page.box("#brief")["width"], before[0] - 100, delta=6)
        self.assertAlmostEqual(page.box("#verdict")["height"], before[1] - 24, delta=2)

    def test_asks_for_a_prediction_and_marks_a_surprise(self) -> None:
        self.host.facilitator.post("round", exercise="session", predicts=True)
        page = self.one
        self.sit(page)
        page.type_at_the_top("broken")
        page.control("s")
        page.expect("#dialog", "red or green")
        page.press("g")
        page.expect("#summary", "You said green")
        page.find("#lights .surprise")
        page.picture("prediction")


class APairWithNoTerminal(PageTest):
    def test_goes_back_to_a_light_and_resets_a_file_or_all(self) -> None:
        page, pair = self.one, self.sit(self.one)
        given = pair.files()
        pair.save({TICK: "first try", "src/more.hpp": ""})
        pair.save({TICK: "second try"})
        page.expect(".CodeMirror", "second try")
        page.click("#lights button")
        page.click("#restore")
        page.expect(".CodeMirror", "first try")
        page.click("#back")
        page.click("#reset-file")
        page.expect(".CodeMirror", given[TICK])
        self.assertIn("src/more.hpp", pair.files())
        page.click("#back")
        page.find("#entries button")
        page.picture("go-back")
        page.click("#reset")
        until(lambda: pair.files() == given)

    def test_walks_through_our_solution_and_takes_over(self) -> None:
        self.host.facilitator.post("round", exercise="no-else")
        page, pair = self.one, self.sit(self.one)
        given = pair.files("no-else")
        page.click("#task button", "Our step")
        page.expect("#dialog", "eight neighbours")
        page.click("#close")
        page.click("#moves")
        page.click("#next")
        page.expect("#dialog", "Move 2")
        page.picture("walk-through")
        page.click("#take-over")
        until(lambda: len(pair.get("state")["lights"]) == 2)
        self.assertNotEqual(pair.files("no-else"), given)

    def test_reads_our_patches_for_a_change(self) -> None:
        self.host.facilitator.post("round", exercise="torus")
        self.sit(self.one)
        self.one.click("#patches")
        self.one.find("#dialog .diff")

    def test_is_told_no_command_in_any_task_hint_solution_lesson_or_review(self) -> None:
        page, pair = self.one, self.sit(self.one)
        texts = []
        for work in pair.get("task?exercise=session")["menu"]:
            if work["is_change"]:
                self.host.facilitator.post("round", exercise=work["name"])
            other = self.host.join(work["name"])
            for _ in range(4):
                task = other.post("hint", exercise=work["name"])
            solution = [other.get(f"solution?exercise={work['name']}")["html"]] if task["has_solution"] else []
            texts += [task["task"], *task["hints"], *solution]
        shown = page.browser.execute_async_script("""const [texts, done] = arguments;
            const actions = new Proxy({}, { get: () => () => {} });
            import('/prose.js').then(({ prose }) => done(texts.map((text) => prose(text, actions).textContent)))""",
                                                  texts)
        self.host.facilitator.post("round", exercise="first-light")
        pair.save({TICK: "unfinished"})
        pair.post("review")
        sites = self.host.folder / "room/.sites"
        for file in [*sites.glob("all/lessons/*.html"), *sites.glob("*/book-1/*.html")]:
            if "dojo " in file.read_text():
                page.browser.get(f"{self.address}/sites/{file.relative_to(sites)}")
                shown.append(page.text("body"))
        for text in shown:
            self.assertNotRegex(text, r"\./dojo|workspace/|c\+\+ -")
