#!/usr/bin/env python3
"""Times save to verdict in every exercise, beside a plain g++ build of five GoogleMock tests."""
import json
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DOJO = ROOT / "build/bin/dojo"
REPETITIONS = 5

PLAIN_TESTS = "#include <gmock/gmock.h>\n#include <vector>\n" + "".join(
    f"TEST(Plain, Case{n}) {{ EXPECT_THAT(std::vector({{1, {n}}}), testing::ElementsAre(1, {n})); }}\n"
    for n in range(5)
)


def median_seconds(action: Callable[[], object]) -> float:
    times = []
    for _ in range(REPETITIONS):
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def plain_build(folder: Path) -> float:
    (folder / "plain.cpp").write_text(PLAIN_TESTS)
    command = ["g++", "-std=c++20", "plain.cpp", "-lgmock", "-lgtest_main", "-lgtest", "-pthread"]
    return median_seconds(lambda: subprocess.run(command, cwd=folder, check=True))


def save_to_verdict(workspace: Path, name: str, edit: list[str]) -> float:
    """A save in the solved exercise, so that every test, variant and rule has to be run."""
    subprocess.run([DOJO, "start", name], check=True, stdout=subprocess.DEVNULL)
    (solution,) = ROOT.glob(f"katas/exercises/??-{name}/solution")
    shutil.copytree(solution, workspace / name, dirs_exist_ok=True)
    file = workspace / name / edit[0]
    text = file.read_text()
    with subprocess.Popen([DOJO, "watch", name], stdout=subprocess.PIPE, text=True) as dojo:

        def await_done() -> None:
            page = ""
            for line in dojo.stdout or []:
                page += line
                if line.startswith("[") and line.endswith(" done\n"):
                    break
            if "\ndone: " not in page:
                raise SystemExit(f"{name} is not done:\n{page}")

        def save() -> None:
            # A comment would leave the object file as it was, and spare the dojo the link.
            # A number that an earlier run used would be found in the cache.
            file.write_text(f"{text}\n[[gnu::used]] static const long long saved = {time.time_ns()};\n")
            await_done()

        try:
            await_done()
            return median_seconds(save)
        finally:
            dojo.terminate()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DOJO_WORKSPACE"] = folder
        print(f"{'':<25}  dojo   plain  ratio")
        ratios = []
        for exercise in json.loads(subprocess.check_output([DOJO, "list", "--format", "json"])):
            seconds = save_to_verdict(Path(folder), exercise["name"], exercise["edit"])
            # Timed again beside each exercise, because a shared machine's speed drifts.
            plain = plain_build(Path(folder))
            ratios.append(seconds / plain)
            print(f"{exercise['name']:<25}{seconds:5.2f} s {plain:5.2f} s  {ratios[-1]:.2f}", flush=True)
        print(f"median ratio {statistics.median(ratios):.2f}, worst {max(ratios):.2f}")


if __name__ == "__main__":
    main()
