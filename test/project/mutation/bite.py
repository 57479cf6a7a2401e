#!/usr/bin/env python3
"""Shows that test/life bites: it runs every line of src/life, and fails for each planted fault.

All the work is done on copies. Faults come from SLIPS, each made wherever it fits; one that does
not compile proves nothing about the tests, and is not counted. The count must be the one that the
docs state.
"""
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from enum import Enum
from functools import partial
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
SUITES = sorted(ROOT.glob("test/life/**/*_test.cpp"))
HELPERS = [file for file in ROOT.glob("test/life/support/*.cpp") if not file.stem.endswith("_test")]
COMPILER = ["clang++-19", "-std=c++20", "-w", f"-I{ROOT}/test"]
LIBRARIES = ["-fuse-ld=lld", "-lgmock", "-lgtest_main", "-lgtest"]

SLIPS = {
    r"(?<=\.)above\(": "below(",
    r"(?<=\.)below\(": "above(",
    r"(?<=\.)previous\(": "next(",
    r"(?<=\.)next\(\)": "previous()",
    r"(?<=::)alive\b|(?<=== )alive": "dead",
    r"(?<=::)dead\b": "alive",
    r"(?<= )birth_(?=\.)": "survival_",
    r"(?<= )survival_(?=\.)": "birth_",
    r"\(row, column\)": "(column, row)",
    r"(?<=read\()\w+_(?=\))": "1",
    r"\{generation\.begin.*\}": "",
    r"(?<=\{)true": "false",
    r"(?<=\{)(?=alive_ )": "!",
    r"allows_birth(?=\(0)": "allows_survival",
    r"(?<= )\+(?= 1)": "-",
    r"(?<= )-(?= )": "+",
    r"(?<= )<(?= \d)": "<=",
    r"(?<= )>(?= \d)": ">=",
    r"(?<= )==(?= )": "!=",
    r"\|\|": "&&",
    r"(?<=return )(?=.*(contains|happens_at|is_alive)\()": "!",
    r"\b0(?=_neighbours)": "1",
    r"\b2(?=_neighbours)": "1",
    r"\b3(?=_neighbours)": "4",
    r"(?<=return )(\w+)\.begin\(\)": r"\1.end()",
    r"(?<=^    )(throw |  throw |[\w:.]+\(|\w+ = \w+\.).*;$": ";",
}


class Result(Enum):
    PASSES = "passes"
    FAILS = "fails"
    DOES_NOT_COMPILE = "does not compile"


@dataclass(frozen=True)
class Fault:
    file: str
    line: int
    text: str

    def __str__(self) -> str:
        return f"src/life/{self.file}:{self.line + 1}: {self.text.strip()}"


def faults() -> Iterator[Fault]:
    for file in sorted(ROOT.glob("src/life/*.?pp")):
        for number, line in enumerate(file.read_text().splitlines()):
            for pattern, slip in SLIPS.items():
                for match in re.finditer(pattern, line.split("//")[0]):
                    text = line[: match.start()] + match.expand(slip) + line[match.end() :]
                    yield Fault(file.name, number, text)


def build(folder: Path, sources: list[Path], flags: list[str]) -> Path | None:
    """Compiles the copy of src/life in the folder, with these tests, as a single unit."""
    unit, program = folder / "unit.cpp", folder / "tests"
    files = [*folder.glob("life/*.cpp"), *HELPERS, *sources]
    unit.write_text("".join(f'#include "{file}"\n' for file in files))
    command = [*COMPILER, f"-I{folder}", *flags, str(unit), *LIBRARIES, "-o", str(program)]
    return program if subprocess.run(command, capture_output=True).returncode == 0 else None


def try_suites(folder: Path, flags: list[str]) -> Result:
    # Most faults fall to the first suites, so the others are only built for the rest.
    for suites in (SUITES[:2], SUITES[2:]):
        program = build(folder, suites, flags)
        if program is None:
            return Result.DOES_NOT_COMPILE
        outcome = subprocess.run([program, "--gtest_fail_fast"], capture_output=True, timeout=120)
        if outcome.returncode != 0:
            return Result.FAILS
    return Result.PASSES


def try_fault(fault: Fault | None, scratch: Path, flags: list[str]) -> Result:
    folder = Path(tempfile.mkdtemp(dir=scratch))
    shutil.copytree(ROOT / "src/life", folder / "life")
    if fault:
        file = folder / "life" / fault.file
        lines = file.read_text().splitlines()
        lines[fault.line] = fault.text
        file.write_text("\n".join(lines))
    return try_suites(folder, flags)


def every_line_runs(scratch: Path) -> bool:
    shutil.copytree(ROOT / "src/life", scratch / "life")
    program = build(scratch, SUITES, ["-fprofile-instr-generate", "-fcoverage-mapping"])
    if program is None:
        sys.exit("The suites do not compile as one unit. Do two of them define the same name?")
    run = partial(subprocess.run, cwd=scratch, check=True, stdout=subprocess.PIPE, text=True)
    run([program], env={"LLVM_PROFILE_FILE": "raw"})
    run(["llvm-profdata-19", "merge", "raw", "-o", "profile"])
    report = run(["llvm-cov-19", "export", "-format=lcov", "-instr-profile=profile", program, "life"])
    counts = {
        f"src/life/{Path(record.splitlines()[0]).name}:{line}": int(count)
        for record in report.stdout.split("SF:")[1:]
        for line, count in re.findall(r"^DA:(\d+),(\d+)", record, re.MULTILINE)
    }
    missed = [place for place, count in counts.items() if count == 0]
    print(*(f"{place}: no test runs this line\n" for place in missed), sep="", end="")
    print(f"Coverage: {len(counts) - len(missed)} of {len(counts)} lines", flush=True)
    return bool(counts) and not missed


def documented_counts() -> set[int]:
    pages = (page.read_text() for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")])
    return {int(count) for page in pages for count in re.findall(r"(\d+)\s+planted\s+faults", page)}


def every_fault_fails(scratch: Path) -> bool:
    prelude = scratch / "prelude.hpp"
    prelude.write_text("#include <gmock/gmock.h>\n#include <ranges>\n#include <set>\n")
    precompile = ["-fpch-instantiate-templates", str(prelude), "-o", f"{prelude}.pch"]
    subprocess.run([*COMPILER, *precompile], check=True)
    attempt = partial(try_fault, scratch=scratch, flags=["-include-pch", f"{prelude}.pch"])
    if attempt(None) != Result.PASSES:
        sys.exit("The tests fail with no fault planted.")
    planted = list(faults())
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(attempt, planted))
    for fault, result in zip(planted, results):
        if result != Result.FAILS:
            print(f"{fault}\n  This fault {result.value}.")
    caught, survived = results.count(Result.FAILS), results.count(Result.PASSES)
    print(f"Faults: {caught} of {caught + survived} fail a test")
    documented = documented_counts()
    if documented != {caught}:
        print(f'The docs must say "{caught} planted faults", but they say {sorted(documented)}.')
    return survived == 0 and documented == {caught}


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        return 0 if all([every_line_runs(Path(scratch)), every_fault_fails(Path(scratch))]) else 1


if __name__ == "__main__":
    sys.exit(main())
