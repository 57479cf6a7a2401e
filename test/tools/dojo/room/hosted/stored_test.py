"""A room that the dojo of commit 500998b wrote, with a session round under way."""
import json
import tarfile
import unittest

from .host import ROOT, Caller, Host, until

STORED = ROOT / "test/tools/dojo/stored"
TESTS = "tests/life_test.cpp"


class AnOldRoom(unittest.TestCase):
    def test_opens_whole_and_goes_on(self):
        host = Host()
        with tarfile.open(STORED / "room-500998b.tar.gz") as archive:
            archive.extractall(host.folder)
        first, second = (
            Caller(host, json.loads((host.folder / f"room/{seat}/pair.json").read_text())["token"])
            for seat in ("seat-01", "seat-02"))
        self.enterContext(host)
        self.assertEqual(host.code, "8H9JRL")
        self.assertEqual(first.get("state")["round"]["card"], "No mouse")
        self.assertEqual(second.files()["src/tick.cpp"], "unfinished")
        self.assertIn("neighbours_of", first.files()["src/tick.cpp"])
        first.save({TESTS: "red"}, "session")
        until(lambda: first.get("state")["lights"][1:] == ["red", "revert"])
        self.assertIn("EXPECT_EQ(1, 1)", first.files("session")[TESTS])
