"""Exact odds of small fights against Icepool. Our time is the whole process; Icepool's is its calculation."""
import importlib.util
import sys
from fractions import Fraction

from harness import Bench

# The rounds after which Icepool's truncated answer is within 1e-9. With none, it solves exactly.
CASES: list[tuple[str, list[str], list[str]]] = [
    ("pistol", ["40"], []), ("blade", ["150"], []), ("clans", ["60"], []), ("pistol", [], ["--fractions"])]


def run(bench: Bench) -> None:
    for name, rounds, flags in CASES:
        work = " ".join(["odds", name, *flags])
        ours = bench.ours("odds", bench.fights / f"{name}.json", *flags, repeats=15)
        if importlib.util.find_spec("icepool") is None:
            bench.note(work, f"{1000 * ours.seconds:.1f} ms; the peer was skipped: Icepool is not installed")
            continue
        peer = bench.time(sys.executable, "-B", bench.peers / "with_icepool.py", name, *rounds)
        chance, seconds = map(float, peer.output.split())
        bench.agree(work, float(Fraction(next(iter(ours.json()["win"].values())))), chance, 2e-9)
        bench.ratio(f"{work} / Icepool", seconds / ours.seconds, 100,
                    f"{1000 * ours.seconds:.1f} ms against {seconds:.1f} s")
