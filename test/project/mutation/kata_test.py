#!/usr/bin/env python3
"""Shows that test/life has no gap: `dojo mutate` finds none in a copy of the kata."""
import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]


class TheKatasTests(unittest.TestCase):
    def setUp(self):
        scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.kata, self.workspace = scratch / "kata", scratch / "workspace"
        for folder in ("src/life", "test/life"):
            shutil.copytree(ROOT / folder, self.kata / folder)

    def gaps(self):
        command = [ROOT / "build/bin/dojo", "mutate", self.kata, "--format", "json"]
        environment = os.environ | {"DOJO_WORKSPACE": str(self.workspace)}
        result = subprocess.run(command, capture_output=True, text=True, env=environment, check=False)
        self.assertIn(result.returncode, (0, 1), result.stderr)
        return json.loads(result.stdout)

    def test_reach_every_line_and_notice_every_mutant(self):
        gaps = self.gaps()

        mutants = gaps.pop("mutants")
        print(f"{mutants} mutants")
        self.assertGreater(mutants, 30)
        self.assertEqual(gaps, {"survivors": [], "unreached": [], "idle_tests": []})

    def test_have_gaps_when_only_the_first_suite_is_left(self):
        for suite in sorted(self.kata.glob("test/life/**/*_test.cpp"))[1:]:
            suite.unlink()

        gaps = self.gaps()

        self.assertTrue(gaps["survivors"])
        self.assertTrue(gaps["unreached"])


if __name__ == "__main__":
    unittest.main()
