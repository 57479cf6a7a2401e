#!/usr/bin/env python3
"""Holds `life` to bgolly on every file in Golly's pattern collection (Debian's golly package).

Usage: test/tools/simulator/golly/agree.py [LIFE [PATTERNS]]

bgolly says which files are two-state birth/survival patterns without B0. Both programs run those,
and what `life` writes must come back from bgolly as the same cells. It must refuse all the rest.
"""
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[4]
LIFE = Path(sys.argv[1] if len(sys.argv) > 1 else ROOT / "build/bin/life")
PATTERNS = Path(sys.argv[2] if len(sys.argv) > 2 else "/usr/share/golly/Patterns")

GENERATIONS = 100
EXPECTED_PATTERNS = 184
RUNNABLE_RULE = re.compile(r"B[1-8]*/S[0-8]*(:[PT]\d+,\d+)?")
LARGEST_POPULATION = 20_000_000  # As in src/tools/simulator/plane/limits.hpp.
# The two wordy formats are tried where they are quick.
WORDY_POPULATION = 200_000
WORDY_SIDE = 2000


class Disagreement(Exception):
    pass


class Universe(NamedTuple):
    """What bgolly holds."""

    rule: str
    generation: int
    population: int
    cells: int  # A hash of the cells and their places.


def expect(what: str, ours: object, theirs: object) -> None:
    if ours != theirs:
        raise Disagreement(f"{what}: {str(ours)[:200]} is not {str(theirs)[:200]}")


def run(*words: object) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        [str(word) for word in words], capture_output=True, text=True, errors="replace", timeout=120
    )


def life(file: Path, *options: object) -> str:
    outcome = run(LIFE, "run", file, "--generations", GENERATIONS, *options)
    expect("life's status and messages", (outcome.returncode, outcome.stderr), (0, ""))
    return outcome.stdout


def bgolly(file: Path, output: Path, until: int = 0) -> str:
    """The text that it saves, which is empty if it cannot run the file with two states."""
    output.unlink(missing_ok=True)
    run("bgolly", "-a", "HashLife", "-q", "-q", "-m", until, "-i", GENERATIONS, "-o", output, file)
    return output.read_text() if output.exists() else ""


def square(quarters: list[int]) -> int:
    return hash(tuple(quarters)) if any(quarters) else 0


def universe_in(macrocell: str) -> Universe:
    """Macrocells are the one format in which bgolly saves where the cells are."""
    notes = {"#R": "", "#G": "0"}
    hashes, populations = [0], [0]
    level, quarters = 0, [0] * 4
    for line in macrocell.splitlines()[1:]:
        if line.startswith("#"):
            notes[line[:2]] = line[3:]
        elif line[0].isdigit():
            level, *numbers = map(int, line.split())
            quarters = [hashes[number] for number in numbers]
            hashes.append(square(quarters))
            populations.append(sum(populations[number] for number in numbers))
        else:
            hashes.append(hash(line))
            populations.append(line.count("*"))
    for _ in range(level, 64):  # The size of the root depends on where the pattern has been.
        nw, ne, sw, se = quarters
        padded = [0, 0, 0, nw], [0, 0, ne, 0], [0, sw, 0, 0], [se, 0, 0, 0]
        quarters = [square(quarter) for quarter in padded]
    return Universe(notes["#R"], int(notes["#G"]), populations[-1], square(quarters))


def without_history(file: Path, folder: Path) -> Path:
    """bgolly counts LifeHistory's marks as cells, so it is given the plain Life underneath."""
    if file.suffix != ".rle":
        return file
    heading, history, rest = file.read_text(errors="replace").partition("rule = LifeHistory")
    if not history:
        return file
    board, _, cells = rest.partition("\n")
    plain = folder / "plain.rle"
    plain.write_text(f"{heading}rule = B3/S23{board}\n{cells.translate(str.maketrans('BCDE', '.A.A'))}")
    return plain


def expect_refusal(file: Path) -> None:
    outcome = run(LIFE, "run", file)
    expect("life's status and output", (outcome.returncode, outcome.stdout), (2, ""))
    if not re.search("cannot run the rule '.+'|MCell format|zip archive|Lua script", outcome.stderr):
        raise Disagreement(f"the refusal names no rule or format: {outcome.stderr}")


def expect_agreement(file: Path, theirs: Universe, folder: Path) -> list[str]:
    report = json.loads(life(file, "--format", "json"))
    expect("the rule", report["rule"], theirs.rule)
    expect("the population", report["population"], theirs.population)
    if theirs.population > LARGEST_POPULATION:
        return ["too large to list, so compared by population"]
    names = ["ours.rle"] + ["ours.lif"] * (theirs.population <= WORDY_POPULATION)
    for name in names:
        life(file, "--output", folder / name)
        ours = universe_in(bgolly(folder / name, folder / "back.mc"))
        expect(f"{name} as bgolly reads it", ours._replace(generation=theirs.generation), theirs)
    if max(report["box"]["width"], report["box"]["height"]) <= WORDY_SIDE:
        names.append("ours.cells")
        life(file, "--output", folder / "ours.cells")
        # Golly takes no rule or place from plaintext, and leaves the place out of the RLE it saves.
        shapes = [
            re.sub(r"rule = .*", "", bgolly(folder / name, folder / "back.rle"))
            for name in ("ours.cells", "theirs.mc")
        ]
        expect("ours.cells as bgolly reads it", *shapes)
    return [f"read back from {Path(name).suffix}" for name in names]


def check(file: Path, folder: Path) -> list[str]:
    plain = without_history(file, folder)
    is_pattern = file.suffix not in (".zip", ".lua", ".py")  # bgolly would take these for cells.
    start = universe_in(bgolly(plain, folder / "start.mc") if is_pattern else "")
    if not RUNNABLE_RULE.fullmatch(start.rule):
        expect_refusal(file)
        return ["refused"]
    theirs = universe_in(bgolly(plain, folder / "theirs.mc", start.generation + GENERATIONS))
    kind = "agree" if plain == file else "agree, in LifeHistory"
    return [kind, *expect_agreement(file, theirs, folder)]


def verdicts_on(file: Path) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        try:
            return check(file, Path(folder))
        except (Disagreement, subprocess.TimeoutExpired) as failure:
            print(f"{file}: {failure}", file=sys.stderr)
            return ["FAILED"]


def main() -> int:
    if not (shutil.which("bgolly") and PATTERNS.is_dir() and LIFE.is_file()):
        print(f"This needs bgolly, {PATTERNS} and {LIFE}.", file=sys.stderr)
        return 2
    files = sorted(file for file in PATTERNS.rglob("*") if file.is_file())
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        tally = Counter(verdict for verdicts in pool.map(verdicts_on, files) for verdict in verdicts)
    for verdict, count in sorted(tally.items()):
        print(f"{count:4} {verdict}")
    if tally["agree"] < EXPECTED_PATTERNS:
        print(f"Expected {EXPECTED_PATTERNS} to agree.", file=sys.stderr)
    return int(tally["FAILED"] > 0 or tally["agree"] < EXPECTED_PATTERNS)


if __name__ == "__main__":
    sys.exit(main())
