"""A duel as a whole process, which must take under 20 ms."""
from harness import Bench


def run(bench: Bench) -> None:
    for duel in ["pistol", "blade", "trg"]:
        command = [bench.binary, "play", bench.fights / f"{duel}.json", "--seed", "1", "--lang", "ru"]
        seconds = bench.time(*command, repeats=30).seconds
        bench.ratio(f"20 ms / play {duel}", 0.020 / seconds, 1, f"{1000 * seconds:.1f} ms")
