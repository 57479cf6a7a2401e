#!/usr/bin/env python3
"""Times a room beside a local `dojo check`: room.py [speed [ROUNDS] | soak [MINUTES] | old [STEPS]].

Every save changes the solved first-light, so that it is compiled, linked and run afresh.
"""
import os
import shutil
import statistics
import subprocess
import sys
import time
import uuid
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.append(str(Path(__file__).resolve().parents[1] / "tools/dojo/room"))
from hosted.host import Caller, Host, solution_of

EXERCISE, FILE = "first-light", "src/tick.cpp"


def fresh_text() -> str:
    return f'{solution_of(EXERCISE)[FILE]}[[gnu::used]] static auto saved = "{uuid.uuid4()}";\n'


def seconds_for(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def save(pair: Caller) -> None:
    if not (verdict := pair.save({FILE: fresh_text()}))["done"]:
        sys.exit(verdict["text"])


def megabytes_of(host: Host) -> int:
    """The most that it has ever held."""
    return int(Path(f"/proc/{host.process.pid}/status").read_text().split("VmHWM:")[1].split()[0]) >> 10


def speed(host: Host, rounds: int = 7) -> None:
    """The three are interleaved, so that a change in the machine's load affects them alike."""
    def dojo(command: str) -> None:
        subprocess.run([host.dojo, command, EXERCISE], env=host.environment, check=True,
                       stdout=subprocess.DEVNULL)

    def check() -> None:
        (host.folder / EXERCISE / FILE).write_text(fresh_text())
        dojo("check")

    pairs = [host.join(f"Pair {number}") for number in range(10)]
    dojo("start")
    check()
    with ThreadPoolExecutor(len(pairs)) as pool:
        actions = (check, lambda: save(pairs[0]), lambda: list(pool.map(save, pairs)))
        times = [[seconds_for(action) for action in actions] for _ in range(rounds)]
    local, lone, ten = map(statistics.median, zip(*times))
    print(f"dojo check       {local:5.2f} s\n"
          f"a lone save      {lone:5.2f} s  {lone / local:5.2f} times, of 1.5 allowed\n"
          f"the last of ten  {ten:5.2f} s  {ten / local:5.2f} times, of 7 allowed")
    ticks = [int(each) for each in Path(f"/proc/{host.process.pid}/stat").read_text().split()[13:17]]
    print(f"the host's own code takes {ticks[0] / sum(ticks):.1%} of the room's processor time")


def soak(host: Host, minutes: int = 10) -> None:
    """Thirty seats save every 20 seconds, whether or not their last verdict has come."""
    def timed_save(pair: Caller, text: str) -> tuple[str, float]:
        start = time.perf_counter()
        return pair.save({FILE: text})["verdict"], time.perf_counter() - start

    pairs = [host.join(f"Pair {number}") for number in range(30)]
    last, sent, memory, start = {}, [], [], time.monotonic()
    with ThreadPoolExecutor(3 * len(pairs)) as pool:
        for turn in range(minutes * 90):
            time.sleep(max(0, start + turn * 20 / len(pairs) - time.monotonic()))
            pair = pairs[turn % len(pairs)]
            last[pair] = fresh_text()
            sent.append(pool.submit(timed_save, pair, last[pair]))
            if turn % 90 == 89:
                memory.append(megabytes_of(host))
    verdicts, waits = zip(*(each.result() for each in sent))
    done, replaced = verdicts.count("done"), verdicts.count("replaced")
    lights = sum(len(row["lights"]) for row in host.facilitator.get("room")["seats"])
    kept = sum(pair.files()[FILE] == text for pair, text in last.items())
    print(f"{len(sent)} saves: {done} done, {replaced} replaced by a newer one, {lights} lights\n"
          f"{kept} of {len(pairs)} seats hold their last save\n"
          f"wait: median {statistics.median(waits):.1f} s, longest {max(waits):.1f} s\n"
          f"the host's MB, each minute: {memory}")
    if done + replaced < len(sent) or lights < done or kept < len(pairs):
        sys.exit("Something was lost.")


def old(host: Host, steps: int = 500) -> None:
    """The host starts on thirty seats with long records, and then each of them saves."""
    subprocess.run([host.dojo, "start", EXERCISE], env=host.environment, check=True, stdout=subprocess.DEVNULL)
    for _ in range(steps):
        (host.folder / EXERCISE / FILE).write_text(fresh_text())
        subprocess.run([host.dojo, "check", EXERCISE], env=host.environment, check=True, stdout=subprocess.DEVNULL)
    pairs = [host.join(f"Pair {number}") for number in range(30)]
    host.stop()
    for seat in host.folder.glob("room/seat-*/workspace"):
        for part in (EXERCISE, ".dojo"):
            shutil.copytree(host.folder / part, seat / part, dirs_exist_ok=True)
    host.start()
    with ThreadPoolExecutor(len(pairs)) as pool:
        list(pool.map(save, pairs))
    lights = sum(len(row["lights"]) for row in host.facilitator.get("room")["seats"])
    print(f"{lights} lights in {len(pairs)} seats: {megabytes_of(host)} MB, of 200 allowed")


def main(job: str = "speed", *size: str) -> None:
    jobs = {"speed": speed, "soak": soak, "old": old}
    if job not in jobs:
        sys.exit(__doc__)
    with Host() as host:
        warming = host.join("Warming up")
        save(warming)
        host.facilitator.post("remove", seat=1)
        jobs[job](host, *map(int, size))
    print(f"{os.cpu_count()} cores; load average {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
