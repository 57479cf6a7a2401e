#!/usr/bin/env python3
"""Times ./dojo in fresh clones of two commits, with empty caches: first_run.py OLD NEW [WORD...].

The words are the launcher's arguments. With none, this is the wait for the first red.
"""
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def wall_seconds(commit: str, words: list[str]) -> float:
    with tempfile.TemporaryDirectory() as folder:
        clone = Path(folder) / "clone"
        subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, clone], check=True)
        subprocess.run(["git", "-C", clone, "checkout", "--quiet", "--detach", commit], check=True)
        environment = os.environ | {"XDG_CACHE_HOME": f"{folder}/cache"}
        start, used = time.perf_counter(), processor_seconds()
        result = subprocess.run(["./dojo", *words], cwd=clone, env=environment, check=False, text=True,
                                stdin=subprocess.DEVNULL, capture_output=True)
        seconds = time.perf_counter() - start
        if result.returncode != 0:
            raise SystemExit(f"{commit} failed:\n{result.stdout}{result.stderr}")
        print(f"{commit:<12}{seconds:6.1f} s, {processor_seconds() - used:6.1f} s of processor time", flush=True)
        return seconds


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    old, new = (wall_seconds(commit, sys.argv[3:]) for commit in sys.argv[1:3])
    print(f"ratio {new / old:.2f}")
