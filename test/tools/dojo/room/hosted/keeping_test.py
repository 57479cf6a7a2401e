"""What the room keeps, and whom it keeps it from, as a program sees it."""
import http.client
import json
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import closing

from .host import Host, solution_of, until
from .routes_test import GREEN, TICK, RoomTest


class KeepingTest(RoomTest):
    def room(self) -> dict:
        return self.host.facilitator.get("room")

    def errors(self) -> str:
        return (self.host.folder / "errors").read_text()


class APairsDesign(KeepingTest):
    def test_is_its_own_game_and_not_an_exercise_or_an_untouched_adapter(self) -> None:
        self.pair.save(GREEN, "session")
        self.assertEqual(self.room()["seats"][0]["design"], "")
        given = self.pair.files()
        game = {"src/tick.hpp": given["src/tick.hpp"], "adapter.cpp": given["adapter.cpp"],
                TICK: "// Our own.\n" + solution_of("first-light")[TICK]}
        self.pair.save(game, "session")
        self.pair.save({}, "no-else")
        self.host.facilitator.post("round", exercise="session")
        self.host.facilitator.post("round", exercise="torus")
        self.assertEqual(self.room()["seats"][0]["design"], "session")
        self.assertIn("// Our own.", self.pair.files("torus")[TICK])

    def test_can_begin_from_the_facilitators_folder_even_for_a_latecomer(self) -> None:
        folder = self.host.folder / "bowling"
        (folder / "tests").mkdir(parents=True)
        (folder / "README.md").write_text("# Score a game of bowling")
        (folder / "tests/bowling_test.cpp").write_text(*GREEN.values())
        self.host.facilitator.post("round", exercise="session", folder=str(folder))
        shutil.rmtree(folder)
        late = self.host.join("Late")
        self.assertIn("game of bowling", late.get("task?exercise=session")["task"])
        self.assertTrue(late.save({}, "session")["done"])
        with self.refused("400.*bowling"):
            self.host.facilitator.post("round", exercise="session", folder=str(folder))


class OneSeatsTrouble(KeepingTest):
    def test_a_seat_that_is_moved_away_takes_no_other_with_it(self) -> None:
        self.host.join("Second")
        third = self.host.join("Third")
        third.post("draft", exercise="first-light", files={TICK: "ours"})
        self.host.stop()
        (self.host.folder / "room/seat-02").rename(self.host.folder / "away")
        self.host.start()
        self.assertIn("Resuming the last room", self.errors())
        self.assertEqual(third.files()[TICK], "ours")
        self.assertNotEqual(self.host.join("New").files()[TICK], "ours")

    def test_damaged_records_leave_the_front_and_the_next_round_working(self) -> None:
        self.host.facilitator.post("round", exercise="session")
        other = self.host.join("Other")
        self.host.stop()
        seat = self.host.folder / "room/seat-01"
        (seat / "pair.json").write_text("{")
        (seat / "workspace/.dojo/steps/session.steps").write_text("dojo steps, version 99\n")
        self.host.start()
        self.host.facilitator.post("round", exercise="session", card="Next")
        self.assertEqual([bool(row["trouble"]) for row in self.room()["seats"]], [True, False])
        self.assertEqual(len(self.host.projector.get("projector")["seats"]), 2)
        self.assertEqual(other.get("state")["round"]["card"], "Next")

    def test_a_seat_that_cannot_begin_a_round_catches_up_when_it_can(self) -> None:
        self.pair.post("draft", exercise="session", files={"src/old.hpp": ""})
        obstacle = self.host.folder / "room/seat-01/workspace/.dojo/archive"
        obstacle.touch()
        self.host.facilitator.post("round", exercise="session")
        self.assertTrue(self.room()["seats"][0]["trouble"])
        obstacle.unlink()
        until(lambda: not self.room()["seats"][0]["trouble"])
        self.assertNotIn("src/old.hpp", self.pair.files("session"))

    def test_a_save_that_stalls_for_seven_seconds_arrives(self) -> None:
        body = json.dumps({"exercise": "first-light", "files": {TICK: "slow"}}).encode()
        with socket.create_connection(("127.0.0.1", int(self.host.port))) as line:
            line.sendall(f"POST /api/save HTTP/1.1\r\nAuthorization: Bearer {self.pair.token}\r\n"
                         f"Content-Length: {len(body)}\r\n\r\n".encode() + body[:9])
            time.sleep(7)
            line.sendall(body[9:])
            self.assertIn(b"200 OK", line.recv(100))

    def test_a_review_outlives_a_restart(self) -> None:
        self.pair.save({TICK: "unfinished"})
        address = self.pair.post("review")["address"]
        self.host.stop()
        self.host.start()
        self.assertIn(b"By the window", self.pair.fetch(address))


class TheDefaults(KeepingTest):
    def test_the_facilitators_polling_carries_no_seats_token(self) -> None:
        self.assertNotIn(self.pair.token, json.dumps(self.room()))

    def test_agreeing_again_does_not_put_a_pair_back_on_the_wall(self) -> None:
        self.pair.save({TICK: "unfinished"})
        self.pair.post("signal", agrees=True)
        self.host.facilitator.post("feature", seat=1)
        for agrees in (False, True):
            self.pair.post("signal", agrees=agrees)
        self.assertEqual(self.host.projector.get("projector")["shown"], "")

    def test_a_new_room_archives_the_last_and_a_seat_is_sandboxed_even_there(self) -> None:
        mark = self.host.folder / "written-by-a-test"
        test = f'#include <gtest/gtest.h>\n#include <fstream>\nTEST(A, B) {{ EXPECT_FALSE(std::ofstream("{mark}")); }}'
        self.pair.post("draft", exercise="session", files={"tests/life_test.cpp": test})
        self.host.stop()
        self.host.options += ["--new"]
        self.host.start()
        self.assertEqual(self.room()["seats"], [])
        with self.refused("401"):
            self.pair.files()
        (workspace,) = self.host.folder.glob(".dojo/archive/room/*/seat-01/workspace")
        checked = subprocess.run([Host.dojo, "check", "session"], capture_output=True, text=True, check=False,
                                 env={**self.host.environment, "DOJO_WORKSPACE": workspace})
        self.assertEqual((checked.returncode, mark.exists()), (0, False), checked)

    def test_the_facilitators_link_works_from_another_address_only_with_tls(self) -> None:
        self.host.stop()
        self.host.options += ["--listen", "0.0.0.0"]
        self.host.start()
        self.assertRegex(self.host.links["facilitator"], r"^http://127\.0\.0\.1:")
        address = self.host.url.split("//")[1].split(":")[0]
        if address.startswith("127."):
            self.skipTest("this machine has only its loopback")

        def status(connection: http.client.HTTPConnection) -> int:
            with closing(connection):
                connection.request("GET", "/api/room", headers={"Authorization": f"Bearer {token}"})
                return connection.getresponse().status

        token, route = self.host.facilitator.token, {"port": int(self.host.port), "source_address": (address, 0)}
        self.assertEqual(status(http.client.HTTPConnection("127.0.0.1", **route)), 403)
        key, certificate = self.host.folder / "key", self.host.folder / "certificate"
        subprocess.run(["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=room", "-addext",
                        "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate],
                       check=True, capture_output=True)
        self.host.stop()
        self.host.options += ["--cert", certificate, "--key", key]
        self.host.start()
        trust = ssl.create_default_context(cafile=certificate)
        self.assertEqual(status(http.client.HTTPSConnection("127.0.0.1", context=trust, **route)), 200)
        self.assertNotIn("not encrypted", self.errors())
