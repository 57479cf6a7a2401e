#!/usr/bin/env python3
"""Times save to verdict in every exercise, beside a plain g++ build of five GoogleMock tests."""
import json
import os
import select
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
PAGES = (b"Confirming...", b" passed")  # The verdict stands above the first of these.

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


def save_to_verdict(workspace: Path, name: str, edit: list[str]) -> list[float]:
    """Seconds to the verdict and to its confirmation. The exercise is solved, so all of it is run."""
    subprocess.run([DOJO, "start", name], check=True, stdout=subprocess.DEVNULL)
    (solution,) = ROOT.glob(f"katas/exercises/??-{name}/solution")
    shutil.copytree(solution, workspace / name, dirs_exist_ok=True)
    file = workspace / name / edit[0]
    text = file.read_text()
    screen, terminal = os.openpty()
    unread = b""

    def await_words(words: bytes) -> float:
        nonlocal unread
        while words not in unread:
            if not select.select([screen], [], [], 120)[0]:
                raise SystemExit(f"{name} is not done:\n{unread.decode()}")
            unread += os.read(screen, 1 << 16)
        unread = unread.partition(words)[2]
        return time.perf_counter()

    def save() -> list[float]:
        start = time.perf_counter()
        # A comment would leave the object file as it was, and spare the dojo the link.
        # A number that an earlier run used would be found in the cache.
        file.write_text(f"{text}\n[[gnu::used]] static const long long saved = {time.time_ns()};\n")
        return [await_words(words) - start for words in PAGES]

    environment = os.environ | {"TERM": "xterm"}
    with subprocess.Popen([DOJO, "watch", name], stdin=terminal, stdout=terminal, env=environment) as dojo:
        try:
            for words in PAGES:
                await_words(words)
            times = [save() for _ in range(REPETITIONS)]
            return [statistics.median(each) for each in zip(*times, strict=True)]
        finally:
            dojo.kill()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DOJO_WORKSPACE"] = folder
        print(f"{'':<25}  dojo   plain  ratio  confirmed")
        ratios, confirmed = [], []
        for exercise in json.loads(subprocess.check_output([DOJO, "list", "--format", "json"])):
            seconds, later = save_to_verdict(Path(folder), exercise["name"], exercise["edit"])
            # Timed again beside each exercise, because a shared machine's speed drifts.
            plain = plain_build(Path(folder))
            ratios.append(seconds / plain)
            confirmed.append(later / plain)
            print(f"{exercise['name']:<25}{seconds:5.2f} s {plain:5.2f} s  {ratios[-1]:.2f}   {confirmed[-1]:.2f}",
                  flush=True)
        for label, each in (("verdict", ratios), ("confirmed", confirmed)):
            print(f"{label}: median ratio {statistics.median(each):.2f}, worst {max(each):.2f}")


if __name__ == "__main__":
    main()
