#!/usr/bin/env python3
"""A learner's verdicts with the launcher's packages alone. Run it as root, after ./dojo build."""
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from bare_machine import ROOT, BareMachine

sys.path.insert(0, str(ROOT / "test/tools/dojo/room"))
from hosted.host import Host, solution_of

DOJO = ROOT / "build/bin/dojo"
TICK = '#include "tick.hpp"\nCells tick(const Cells& living) {\n%s\n}\n'


class OnABareMachine:
    @classmethod
    def setUpClass(cls):
        cls.home = Path(cls.enterClassContext(tempfile.TemporaryDirectory(dir="/tmp")))
        cls.machine = BareMachine(cls.home / "root", cls.groups)
        cls.environment = {"XDG_CACHE_HOME": str(cls.home / "cache")}

    def test_passes_a_solution_and_its_rules(self):
        self.assertIn("and the rules hold", self.verdict("no-else", solution_of("no-else")))

    def test_finds_both_lines_of_a_use_after_free(self):
        self.assertRegex(self.verdict("who-owns-it", {}),
                         r"(?s)went wrong at \S+pp:\d+.*freed at \S+pp:\d+.*heap-use-after-free")

    def test_finds_the_line_of_an_index_out_of_range(self):
        tick = TICK % "return std::vector<Cells>(1)[living.size() + 1];"
        self.assertIn("went wrong at src/tick.cpp:3", self.verdict("first-light", {"src/tick.cpp": tick}))

    def test_finds_the_line_of_endless_recursion(self):
        self.assertRegex(self.verdict("first-light", {"src/tick.cpp": TICK % "return tick(tick(living));"}),
                         "stack-overflow, at src/tick.cpp:[23]")


class ALearner(OnABareMachine, unittest.TestCase):
    groups = "kata tools checker dojo"

    def setUp(self):
        self.workspace = Path(self.enterContext(tempfile.TemporaryDirectory(dir=self.home)))

    def dojo(self, *words, mounts=()):
        environment = {**os.environ, **self.environment, "DOJO_WORKSPACE": self.workspace}
        return subprocess.run([*self.machine.command(DOJO, *mounts), *words], env=environment, check=False,
                              text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)

    def verdict(self, exercise, files, mounts=()):
        self.dojo("start", exercise)
        for name, text in files.items():
            (self.workspace / exercise / name).parent.mkdir(parents=True, exist_ok=True)
            (self.workspace / exercise / name).write_text(text)
        return self.dojo("check", exercise, mounts=mounts).stdout

    def test_has_nothing_that_only_ci_installs(self):
        self.assertTrue((self.machine.folder / "usr/bin/clang++-19").is_symlink())
        self.assertFalse((self.machine.folder / "usr/bin/clang-tidy-19").is_symlink())

    def test_is_shown_a_line_by_binutils_if_llvm_is_missing(self):
        mounts = ["--ro-bind", "/dev/null", "/usr/lib/llvm-19/bin/llvm-symbolizer"]
        self.assertIn("The memory was freed at ", self.verdict("who-owns-it", {}, mounts))

    def test_is_told_what_cannot_be_judged_without_sanitizers(self):
        mounts = ["--tmpfs", "/usr/lib/llvm-19/lib/clang/19/lib"]
        self.assertRegex(self.verdict("who-owns-it", {}, mounts), "(?s)cannot be judged.*libclang-rt-19-dev")
        self.assertRegex(self.dojo("doctor", mounts=mounts).stdout, "(?s)PROBLEM  crashes.*libclang-rt-19-dev")

    def test_is_not_stopped_by_a_newer_gcc_that_has_no_headers(self):
        (start,) = self.machine.folder.glob("usr/lib/gcc/*/*/crtbegin.o")
        newer = start.parent.with_name("99")
        newer.mkdir()
        self.addCleanup(shutil.rmtree, newer)
        shutil.copy(start, newer)
        self.environment = {"XDG_CACHE_HOME": str(self.workspace / ".cache")}
        self.test_passes_a_solution_and_its_rules()


class APairInTheRoom(OnABareMachine, unittest.TestCase):
    groups = "kata tools checker dojo room"

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.pair = cls.enterClassContext(Host(cls.machine.command(DOJO), cls.environment)).join()

    def verdict(self, exercise, files):
        return self.pair.save(files, exercise)["text"]


if __name__ == "__main__":
    unittest.main()
