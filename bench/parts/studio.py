"""The studio in two browsers, against the native program. It needs scripts/test-studio to have run."""
import gzip
import sys
from statistics import median

from harness import HERE, Bench


def run(bench: Bench) -> None:
    files = [path for path in (HERE.parent / "build/studio").rglob("*") if path.is_file()]
    mebibytes = sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) / 2 ** 20
    bench.ratio("2.5 MiB / the folder under gzip", 2.5 / mebibytes, 1, f"{mebibytes:.2f} MiB")

    pistol = bench.ours("odds", bench.fights / "pistol.json").json()
    large = bench.ours("odds", bench.fights / "trg-large.json", "--exact", repeats=3)
    for browser in ["chromium", "firefox"]:
        found = bench.time("node", HERE.parent / "tests/studio/timing.mjs", browser).json()
        if any(f"{100 * chance:.2f}%" not in found["page"] for chance in pistol["win"].values()):
            sys.exit(f"The page does not show the pistol duel's odds: {found['page']}")
        bench.agree("odds trg-large", found["odds"]["win"]["red"], large.json()["win"]["red"], 0)
        opening, seconds = median(found["opening"]), min(found["large"])
        bench.ratio(f"1.5 s / opening to the odds, {browser}", 1.5 / opening, 1, f"{opening:.2f} s")
        bench.ratio(f"2.5 x native / trg-large, {browser}", 2.5 * large.seconds / seconds, 1,
                    f"{seconds:.2f} s against {large.seconds:.2f} s")
