"""Distributions of large rolls, which must answer within a second."""
from harness import Bench


def run(bench: Bench) -> None:
    for expression in ["100d20kh10", "100d20dl10", "10d10!kh3", "1000d6"]:
        seconds = bench.ours("dist", expression, repeats=3).seconds
        bench.ratio(f"1 s / dist {expression}", 1 / seconds, 1, f"{1000 * seconds:.0f} ms")
