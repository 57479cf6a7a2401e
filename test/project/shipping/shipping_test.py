#!/usr/bin/env python3
"""Tries each way of taking the project away from its checkout. Run `./dojo build` first."""
import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
# Runs a command with an empty folder mounted over the checkout, for that command alone.
WITHOUT_CHECKOUT = ["unshare", "--map-root-user", "--mount"]
WITHOUT_CHECKOUT += ["sh", "-c", 'mount -t tmpfs gone "$0" && exec "$@"', ROOT]


class InAnEmptyFolder(unittest.TestCase):
    def setUp(self):
        self.here = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="life kata ")))

    def output_of(self, *words, status=0):
        environment = {key: value for key, value in os.environ.items() if "DOJO" not in key}
        result = subprocess.run(
            words, cwd=self.here, env=environment, stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
        self.assertEqual(result.returncode, status, f"{words}\n{result.stdout}")
        return result.stdout

    def installed(self):
        self.output_of("cmake", "--install", ROOT / "build", "--prefix", "first home")
        return (self.here / "first home").rename(self.here / "second home")


class ThePrograms(InAnEmptyFolder):
    def setUp(self):
        super().setUp()
        if subprocess.run([*WITHOUT_CHECKOUT, "true"], check=False).returncode != 0:
            self.skipTest("this machine does not allow the mount that hides the checkout")

    def program(self, name, *words, status=0):
        return self.output_of(*WITHOUT_CHECKOUT, self.prefix / "bin" / name, *words, status=status)

    def assert_they_work(self):
        katas = self.prefix / "share/life-kata/katas"
        self.assertIn("failing test", self.program("dojo"))
        self.assertNotIn("./dojo", (self.here / "workspace/first-light/README.md").read_text())

        self.program("dojo", "start", "no-else")
        self.assertIn("[no-else]", self.program("calisthenics", "workspace/no-else/src", status=1))
        self.assertIn("rule findings", self.program("dojo", "check", "no-else", status=1))
        solution = katas / "exercises/06-no-else/solution"
        shutil.copytree(solution, self.here / "workspace/no-else", dirs_exist_ok=True)
        self.program("dojo", "check", "no-else")

        self.assertIn("git clone", self.program("dojo", "history", "list", status=2))
        self.assertIn("tick", self.program("dojo", "compare", "double-buffer", "value-objects"))
        glider = json.loads(self.program("life", "run", "glider", "--format", "json"))
        self.assertEqual(glider["population"], 5)

    def test_work_when_installed(self):
        self.prefix = self.installed()
        self.assert_they_work()

    def test_work_when_unpacked_from_the_archive(self):
        self.output_of("cpack", "--config", ROOT / "build/CPackConfig.cmake", "-B", self.here)
        (archive,) = self.here.glob("*.tar.gz")
        self.output_of("tar", "-xf", archive)
        self.prefix = self.here / archive.name.removesuffix(".tar.gz")
        self.assert_they_work()


class AnotherProject(InAnEmptyFolder):
    def assert_it_gets_the_domain_alone(self, *settings):
        self.output_of("cmake", "-S", ROOT / "test/project/shipping/consumer", "-B", "build", "-G", "Ninja",
                       "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", *settings)
        self.output_of("cmake", "--build", "build")
        self.assertIn("0 tests failed out of 1", self.output_of("ctest", "--test-dir", "build"))

        for unit in json.loads((self.here / "build/compile_commands.json").read_text()):
            self.assertRegex(unit["file"], r"/blinker\.cpp$|/src/life/\w+\.cpp$")
            self.assertNotRegex(unit["command"], r" -[WOD]")
        cache = (self.here / "build/CMakeCache.txt").read_text()
        self.assertEqual(re.findall(r"(?m)^(?:GTest|CLI11|fmt|LibClang|PKG|CPACK).*", cache), [])

    def test_uses_find_package(self):
        self.assert_it_gets_the_domain_alone(f"-DCMAKE_PREFIX_PATH={self.installed()}")

    def test_uses_fetch_content(self):
        commit = self.output_of("git", "-C", ROOT, "rev-parse", "HEAD").strip()
        self.assert_it_gets_the_domain_alone(f"-DLIFE_URL=file://{ROOT}", f"-DLIFE_TAG={commit}")


if __name__ == "__main__":
    unittest.main(verbosity=2)
