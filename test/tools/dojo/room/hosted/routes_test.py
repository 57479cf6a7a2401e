"""The room as a program sees it."""
import json
import shutil
import subprocess
import unittest

from .host import Caller, Host, Refused, solution_of, until

TICK = "src/tick.cpp"
RED = {"tests/life_test.cpp": "#include <gtest/gtest.h>\nTEST(A, B) { FAIL(); }\n"}
GREEN = {"tests/life_test.cpp": "#include <gtest/gtest.h>\nTEST(A, B) { EXPECT_EQ(1, 1); }\n"}


class RoomTest(unittest.TestCase):
    def setUp(self):
        self.host = self.enterContext(Host())
        self.pair = self.host.join()

    def refused(self, cause):
        return self.assertRaisesRegex(Refused, cause)


class APair(RoomTest):
    def test_goes_from_red_to_done_and_takes_the_work_home(self):
        self.assertEqual(self.pair.save({})["verdict"], "failing test")
        self.assertTrue(self.pair.save(solution_of("first-light"))["done"])
        self.assertEqual(self.pair.get("state")["lights"], ["red", "green"])
        home = self.host.folder / "home"
        (file := self.host.folder / "work.json").write_bytes(self.pair.fetch("/api/download"))
        subprocess.check_output([Host.dojo, "import", file], env={"DOJO_WORKSPACE": home / "workspace"})
        steps = subprocess.check_output([Host.dojo, "review", "first-light", "--format", "json"],
                                        env={"DOJO_WORKSPACE": home / "workspace"})
        self.assertEqual([step["verdict"] for step in json.loads(steps)], ["failing test", "done"])
        subprocess.run(["cmake", "-S", "workspace/first-light", "-B", "build"], cwd=home, check=True,
                       stdout=subprocess.DEVNULL)

    def test_is_held_to_the_rules(self):
        verdict = self.pair.save({}, "no-else")
        self.assertEqual(verdict["verdict"], "rule findings")
        self.assertIn("[no-else]", verdict["text"])

    def test_keeps_everything_when_the_host_is_killed(self):
        self.host.facilitator.post("round", exercise="first-light", minutes=9, card="No mouse")
        self.pair.save({TICK: "unfinished"})
        code = self.host.code
        self.host.process.kill()
        self.host.stop()
        self.host.start()
        state = self.pair.get("state")
        self.assertEqual((self.host.code, state["round"]["card"]), (code, "No mouse"))
        self.assertEqual((state["lights"], state["last"]["verdict"]), (["red"], "compile error"))
        self.assertEqual(self.pair.files()[TICK], "unfinished")

    def test_gets_a_given_file_back_by_deleting_it(self):
        given = self.pair.files()["adapter.cpp"]
        self.pair.save({"adapter.cpp": None})
        self.assertEqual(self.pair.files()["adapter.cpp"], given)


class TheFacilitator(RoomTest):
    def test_closes_the_other_exercises_with_a_round(self):
        self.host.facilitator.post("round", exercise="no-else")
        with self.refused("403.*this round is no-else"):
            self.pair.save({})

    def test_hears_what_is_wrong_with_a_round(self):
        for cause, asked in {"no exercise called": {"exercise": "nothing"},
                             "minutes must be": {"exercise": "session", "minutes": -1},
                             "those rules": {"exercise": "session", "rules": ["no-fun"]},
                             "only a session": {"exercise": "no-else", "tcr": True}}.items():
            with self.refused(cause):
                self.host.facilitator.post("round", **asked)

    def test_has_red_code_put_back_and_starts_the_next_session_blank(self):
        for constraint in ({"tcr": True}, {"baby_steps": 1}):
            self.host.facilitator.post("round", exercise="session", **constraint)
            self.assertNotIn("EXPECT_EQ(1, 1)", str(self.pair.files("session")))
            self.assertTrue(self.pair.save(GREEN, "session")["done"])
            self.assertFalse(self.pair.save(RED, "session")["done"])
            until(lambda: self.pair.get("state")["lights"] == ["test", "red", "revert"])
            self.assertLessEqual(GREEN.items(), self.pair.files("session").items())

    def test_lets_a_session_carry_on_under_new_rules(self):
        self.pair.save(GREEN, "session")
        self.host.facilitator.post("round", exercise="session", carries_on=True, rules=["no-else"])
        verdict = self.pair.save({"src/f.cpp": "int f(int n) { if (n) return 1; else return 2; }"},
                                 "session")
        self.assertEqual(verdict["verdict"], "rule findings")

    def test_projects_code_only_while_the_pair_agrees(self):
        self.pair.save({TICK: "our_secret_idea"})
        self.host.facilitator.post("feature", seat=1)
        for agrees in (False, True, False):
            self.pair.post("signal", agrees=agrees)
            self.assertEqual("our_secret_idea" in str(self.host.projector.get("projector")), agrees)

    def test_compares_the_designs_and_deals_a_change(self):
        late = self.host.join("Late")
        self.pair.save(solution_of("first-light"))
        self.assertEqual(self.host.facilitator.post("compare")["left_out"], ["Late"])
        self.assertEqual(late.save({}, "four-rules")["done"], False)
        until(lambda: not self.host.facilitator.get("room")["comparison"]["is_running"], 900)
        page = late.fetch(self.host.facilitator.get("room")["comparison"]["address"]).decode()
        self.assertIn("By the window", page)
        self.assertIn("unbounded", page)
        self.assertNotIn("Least code", page)
        self.host.facilitator.post("round", exercise="highlife")
        self.assertEqual(self.pair.save({}, "highlife")["verdict"], "failing test")
        self.assertIn("next_in_highlife", late.files("highlife")["adapter.cpp"])


class TheGuards(RoomTest):
    def test_a_wrong_code_is_refused_and_locks_nobody_out(self):
        for _ in range(3):
            with self.refused("403"):
                Caller(self.host).post("join", code="0", name="A stranger")
        self.assertIn(TICK, self.host.join().files())

    def test_a_name_opens_no_other_pairs_seat(self):
        self.pair.save({TICK: "ours"})
        self.assertNotEqual(self.host.join().files()[TICK], "ours")

    def test_a_seat_needs_its_token_and_loses_it_when_removed(self):
        self.host.facilitator.post("remove", seat=1)
        for token in ("", self.host.code, self.host.projector.token, self.pair.token):
            with self.refused("401"):
                Caller(self.host, token).files()

    def test_neither_a_seat_nor_the_projector_is_the_facilitator(self):
        for caller in (self.pair, self.host.projector):
            with self.refused("403"):
                caller.get("room")
            for route in ("round", "undo-round", "link", "bring-back", "clock", "feature", "remove", "compare"):
                with self.refused("403"):
                    caller.post(route, exercise="session", seat=1)
        with self.refused("403"):
            self.pair.get("projector")

    def test_paths_stay_in_the_seat_and_the_sites(self):
        with self.refused("400.*name a C"):
            self.pair.save({"../../pair.cpp": ""})
        with self.refused("404"):
            self.pair.files("../../seat-02")
        secrets = self.host.folder / "room/secrets.json"
        for path in (f"/sites/{secrets}", f"/sites/all/../../..{secrets}", "/sites/", "/sites/all",
                     f"/sites/%2e%2e/%2e%2e{secrets}"):
            with self.refused("404"):
                self.pair.fetch(path)

    def test_bad_requests_are_refused_with_the_cause(self):
        for cause, data, headers in (
                ("400.*not the JSON", b"{", {}),
                ("400.*not the JSON", b'{"exercise": "no-else", "files": {"a.cpp": 1}}', {}),
                ("400.*nested", b"[" * 100_000, {}),
                ("413.*1 MiB", b" " * 1_100_000, {}),
                ("415.*Content-Encoding", b"", {"Content-Encoding": "gzip"}),
                ("403.*own pages", b"", {"Origin": "http://elsewhere.invalid"})):
            with self.refused(cause):
                self.pair.fetch("/api/save", data, headers)
        for name in (" ", "a" * 61, "two\nlines", "\033[2J"):
            with self.refused("400.*name"):
                self.host.join(name)

    def test_a_flood_is_refused_for_that_seat_alone(self):
        with self.refused("429"):
            for _ in range(1000):
                self.pair.get("solution?exercise=first-light")
        self.assertIn(TICK, self.host.join().files())

    def test_the_room_and_a_seats_record_fill_up(self):
        steps = self.host.folder / "room/seat-01/workspace/.dojo/steps"
        steps.mkdir()
        (steps / "first-light.steps").write_bytes(b" " * 9_000_000)
        with self.refused("413.*record is full"):
            self.pair.save({})
        self.assertIn(".dojo/steps/first-light.steps", list(self.pair.get("download")["files"]))
        for number in range(59):
            self.host.join(str(number))
        with self.refused("409.*60 seats"):
            self.host.join()

    def test_a_seat_cannot_take_endless_steps_or_fill_the_disk_with_its_review(self):
        def record(fields):
            return "".join(f"{len(name)} {len(text) + 4}\n{name}0 0 {text}\n"
                           for name, text in fields.items()) + "end\n"

        steps = self.host.folder / "room/seat-01/workspace/.dojo/steps"
        steps.mkdir()
        (steps / "first-light.steps").write_text(
            "dojo steps, version 1\n" + record({"file big.cpp": " " * 40_000})
            + "".join(record({"file a.cpp": str(number)}) for number in range(999)))
        with self.refused("413.*1000 steps"):
            self.pair.save({})
        with self.refused("413.*review is too long"):
            self.pair.post("review")


class TheHost(unittest.TestCase):
    def test_refuses_to_start_without_its_sandbox(self):
        host = Host()
        self.addCleanup(host.scratch.cleanup)
        for program in ("sh", "setpriv", "g++"):
            (host.folder / program).symlink_to(shutil.which(program))
        host.environment["PATH"] = str(host.folder)
        with self.assertRaisesRegex(Refused, "(?s)2: .*sandbox does not work.*bwrap"):
            host.start()

    def test_stays_on_loopback_unless_told_and_then_warns(self):
        with Host() as host:
            self.assertRegex(host.url, r"^http://127\.0\.0\.1:\d+$")
            self.assertNotIn("not encrypted", (host.folder / "errors").read_text())
            host.stop()
            host.options += ["--listen", "0.0.0.0"]
            host.start()
            self.assertIn("not encrypted", (host.folder / "errors").read_text())

    def test_shares_neither_its_folder_nor_its_port(self):
        with Host() as first:
            second = Host()
            self.addCleanup(second.scratch.cleanup)
            second.port = first.port
            with self.assertRaisesRegex(Refused, "2: .*cannot listen"):
                second.start()
            second.environment = first.environment
            with self.assertRaisesRegex(Refused, "2: .*already hosted"):
                second.start()
