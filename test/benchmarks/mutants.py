#!/usr/bin/env -S python3 -B
"""Times `dojo mutate` on a design that it has just judged, beside feedback.py's plain g++ build."""
import json
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from feedback import DOJO, REPETITIONS, ROOT, plain_build

EXERCISE = ROOT / "katas/exercises/14-all-nine"
TESTS = """#include "kit/adapter.hpp"
TEST(Life, ALoneCellDies) { EXPECT_EQ(next_generation(kit::Picture{"O"}), kit::Picture{"."}); }
TEST(Life, ABlockStays) { EXPECT_EQ(next_generation(kit::Picture{"OO. OO."}), kit::Picture{"OO OO"}); }
"""


def seconds_to_mutate(design: Path) -> float:
    with (design / "src/position.hpp").open("a") as header:  # So that no build is found in the cache.
        header.write(f"// {time.time_ns()}\n")
    subprocess.run([DOJO, "check", design], check=True, stdout=subprocess.DEVNULL)
    start = time.perf_counter()
    answer = subprocess.run([DOJO, "mutate", design, "--format", "json"], check=False, stdout=subprocess.PIPE)
    seconds, gaps = time.perf_counter() - start, json.loads(answer.stdout)
    print(f"{gaps['mutants']} mutants, {sum('seed' in each for each in gaps['survivors'])} seeds: {seconds:.2f} s")
    return seconds


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DOJO_WORKSPACE"] = f"{folder}/workspace"
        design = Path(folder) / "design"
        for layer in ("start", "solution"):
            shutil.copytree(EXERCISE / layer, design, dirs_exist_ok=True, ignore=shutil.ignore_patterns("tests", "kit"))
        (design / "tests").mkdir()
        (design / "tests/life_test.cpp").write_text(TESTS)
        seconds = statistics.median(seconds_to_mutate(design) for _ in range(REPETITIONS))
        print(f"{seconds / plain_build(Path(folder)):.2f} plain builds, of 2.5 allowed")


if __name__ == "__main__":
    main()
