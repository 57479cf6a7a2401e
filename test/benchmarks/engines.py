#!/usr/bin/env python3
"""Times whole runs of `life` beside Golly's bgolly, and checks that their populations agree."""
import argparse
import json
import random
import re
import resource
import shutil
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

LIFE = Path(__file__).resolve().parents[2] / "build/bin/life"
PATTERNS = Path("/usr/share/golly/Patterns")
BREEDER = PATTERNS / "Life/Breeders/breeder.lif"
GUN = PATTERNS / "Life/Guns/Cordership-gun-p784.rle"
LIDKA = PATTERNS / "Life/Methuselahs/lidka-predecessor.rle"
METAPIXELS = PATTERNS / "HashLife/metapixel-galaxy.mc.gz"
SPACEFILLER = PATTERNS / "Life/Breeders/spacefiller.rle"


@dataclass(frozen=True)
class Race:
    pattern: Path
    generations: int
    engine: str
    algorithm: str


@dataclass(frozen=True)
class Result:
    population: int
    wall: float
    cpu: float


def write_soup(file: Path, size: int) -> Path:
    chance = random.Random(1)
    rows = (f"{chance.getrandbits(size):0{size}b}" for _ in range(size))
    cells = "$".join(rows).translate(str.maketrans("01", "bo")) + "!"
    runs = re.sub(r"(.)\1+", lambda run: f"{len(run[0])}{run[1]}", cells)
    lines = re.findall(r".{0,69}\D", runs)
    file.write_text("\n".join([f"x = {size}, y = {size}, rule = B3/S23", *lines, ""]))
    return file


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def timed(*command: object) -> tuple[str, float, float]:
    wall, cpu = time.perf_counter(), cpu_seconds()
    output = subprocess.check_output([str(word) for word in command], text=True)
    return output, time.perf_counter() - wall, cpu_seconds() - cpu


def run_life(race: Race, engine: str) -> Result:
    options = ["--generations", race.generations, "--engine", engine, "--format", "json"]
    output, wall, cpu = timed(LIFE, "run", race.pattern, *options)
    return Result(json.loads(output)["population"], wall, cpu)


def run_bgolly(race: Race) -> Result:
    """In one step, so that it counts and prints only at the start and the end."""
    options = ["-a", race.algorithm, "-m", race.generations, "-i", race.generations, "-M", 768]
    output, wall, cpu = timed("bgolly", *options, race.pattern)
    return Result(int(output.split()[-1].replace(",", "")), wall, cpu)


def report(race: Race, repetitions: int) -> float:
    """Prints the medians, and returns how many times as fast as bgolly the engine was."""
    engines = (race.engine, "auto")
    # Taking turns spreads any change in the machine's load over all three.
    rounds = [
        (run_bgolly(race), *(run_life(race, engine) for engine in engines))
        for _ in range(repetitions)
    ]
    populations = {result.population for results in rounds for result in results}
    if len(populations) != 1:
        raise SystemExit(f"{race.pattern.name}: the populations differ: {sorted(populations)}")
    print(f"{race.pattern.name}, {race.generations} generations, population {populations.pop()}")
    walls = [statistics.median(result.wall for result in results) for results in zip(*rounds)]
    cpus = [statistics.median(result.cpu for result in results) for results in zip(*rounds)]
    for name, wall, cpu in zip((f"bgolly {race.algorithm}", *engines), walls, cpus):
        print(
            f"  {name:<17} CPU {cpu:6.3f} s {cpus[0] / cpu:5.1f}x"
            f"    wall {wall:6.3f} s {walls[0] / wall:5.1f}x",
            flush=True,
        )
    return cpus[0] / cpus[1]


def report_range(engine: str, algorithm: str, runs: dict[Path, int], repetitions: int) -> None:
    races = [Race(pattern, generations, engine, algorithm) for pattern, generations in runs.items()]
    ratios = [report(race, repetitions) for race in races]
    print(
        f"By CPU time, {engine} is {min(ratios):.1f} to {max(ratios):.1f} times as fast as "
        f"{algorithm}; the median is {statistics.median(ratios):.1f}.\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repetitions", type=int, default=5, help="of each run (default 5)")
    repetitions = max(1, parser.parse_args().repetitions)
    if not (shutil.which("bgolly") and PATTERNS.exists() and LIFE.exists()):
        parser.error("this needs Debian's golly package, and ./dojo build")
    with tempfile.TemporaryDirectory() as folder:
        large, small = (write_soup(Path(folder) / f"soup-{size}.rle", size) for size in (2048, 256))
        for_tiles = {large: 2000, LIDKA: 30_000, BREEDER: 8000, SPACEFILLER: 4000, GUN: 20_000}
        for_hashlife = {small: 2**12, LIDKA: 2**20, BREEDER: 2**30, GUN: 2**30, METAPIXELS: 2**16}
        report_range("tiles", "QuickLife", for_tiles, repetitions)
        report_range("hashlife", "HashLife", for_hashlife, repetitions)


if __name__ == "__main__":
    main()
