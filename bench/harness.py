"""Runs the parts of the benchmark, and gives them what they share.

A part is a file in parts/ with a function `run(bench: Bench)`. It measures with `bench.time` and reports with
`bench.note` or `bench.ratio`; `bench.refusal` and `bench.growth` do both for the stated limits.
The exit status is 1 if a ratio misses its bound.
"""
import json
import os
import resource
import runpy
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
EXAMPLES = HERE.parent / "examples"
MEMORY_CAP = 1 << 30
REFUSAL_SECONDS = 5


def percentile(times: list[float], share: float) -> float:
    return sorted(times)[round(share * (len(times) - 1))]


def copies(count: int, piece: str) -> str:
    """The piece that many times, with 1, 2 and so on in place of "@"."""
    return "".join(piece.replace("@", str(number)) for number in range(1, count + 1))


@dataclass
class Measure:
    seconds: float
    cpu_seconds: float
    mebibytes: float
    output: str

    def json(self) -> Any:
        return json.loads(self.output)


class Bench:
    def __init__(self, scratch: Path) -> None:
        self.binary = os.environ.get("SEKUNDANT", str(HERE.parent / "build" / "sekundant"))
        self.fights = HERE / "fights"
        self.peers = HERE / "peers"
        self.scratch = scratch
        self.missed = 0

    def time(self, *command: object, repeats: int = 1) -> Measure:
        """The fastest of some runs of a whole process."""
        return min((self._time_once([str(word) for word in command]) for _ in range(repeats)),
                   key=lambda measure: measure.seconds)

    def ours(self, *arguments: object, repeats: int = 1) -> Measure:
        return self.time(self.binary, *arguments, "--json", repeats=repeats)

    def capped(self, *arguments: object, status: int = 0, repeats: int = 1) -> Measure:
        """Sekundant in 1 GiB of address space. It must end with `status`. The output has its messages."""
        command = [self.binary, *(str(word) for word in arguments), "--lang", "en"]
        return min((self._time_once(command, status, capped=True) for _ in range(repeats)),
                   key=lambda measure: measure.cpu_seconds)

    def refusal(self, work: str, words: str, *arguments: object, status: int = 2) -> None:
        """Input past a limit must be refused soon, in little memory, with a message that holds `words`."""
        measure = self.capped(*arguments, status=status)
        if words not in measure.output:
            sys.exit(f"{work}: expected {words!r} in {measure.output[-500:]!r}")
        self.ratio(f"{REFUSAL_SECONDS} s / {work}", REFUSAL_SECONDS / max(measure.cpu_seconds, 0.001), 1,
                   f"{measure.cpu_seconds:.2f} s, {measure.mebibytes:.0f} MiB")

    def growth(self, work: str, usual: Measure, tenfold: Measure) -> None:
        """Ten times the input may cost twenty times as much, for the caches. A square would be 100."""
        self.ratio(f"10 x {work}", 10 * usual.cpu_seconds / tenfold.cpu_seconds, 0.5,
                   f"{1000 * usual.cpu_seconds:.0f} ms, {1000 * tenfold.cpu_seconds:.0f} ms, "
                   f"{tenfold.mebibytes:.0f} MiB")

    def compiled_peer(self, name: str) -> Path:
        binary = self.scratch / name
        if not binary.exists():
            subprocess.run(["g++", "-O2", "-std=c++20", self.peers / f"{name}.cpp", "-o", binary], check=True)
        return binary

    def agree(self, work: str, ours: float, theirs: float, tolerance: float) -> None:
        """A fast wrong answer is no result."""
        if abs(ours - theirs) > tolerance:
            sys.exit(f"{work}: we answer {ours}, and the peer {theirs}")

    def note(self, work: str, result: str) -> None:
        print(f"{work:<42} {result}", flush=True)

    def ratio(self, work: str, value: float, bound: float, detail: str) -> None:
        """Higher is better."""
        self.missed += value < bound
        verdict = "" if value >= bound else "  MISSED"
        self.note(work, f"{value:8.2f}x  (at least {bound:g})  {detail}{verdict}")

    @staticmethod
    def _time_once(command: list[str], expected: int = 0, capped: bool = False) -> Measure:
        def cap() -> None:
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))

        began = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT if capped else None,
                              text=True, preexec_fn=cap if capped else None) as process:
            assert process.stdout is not None
            output = process.stdout.read()
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
        seconds = time.perf_counter() - began
        if process.returncode != expected:
            sys.exit(f"status {process.returncode}: {' '.join(command)[:500]}\n{output[-500:]}")
        return Measure(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, output)


def main(names: list[str]) -> int:
    parts = {path.stem: path for path in sorted((HERE / "parts").glob("*.py"))}
    if not set(names) <= set(parts):
        sys.exit(f"The parts are: {', '.join(parts)}")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch))
        for name in names or parts:
            print(f"\n== {name}", flush=True)
            runpy.run_path(str(parts[name]))["run"](bench)
    return int(bench.missed > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
