"""The designer's tools: a roster's balance, and advice at the start of a fight."""
import random

from harness import Bench


def run(bench: Bench) -> None:
    dice = random.Random(30)
    rows = [f"Fighter {number},{dice.randint(52, 60)},{dice.randint(12, 14)},{dice.randint(12, 14)},"
            f"{dice.randint(9, 10)}" for number in range(30)]
    roster = bench.scratch / "roster.csv"
    roster.write_text("\n".join(["name,health,strength,defence,damage", *rows]))
    balance = bench.ours("balance", roster, "--rules", "clans")
    bench.ratio("10 s / balance of 30", 10 / balance.seconds, 1,
                f"{balance.seconds:.1f} s, of which the processors worked {balance.cpu_seconds:.1f} s")

    advice = bench.ours("advise", bench.fights / "trg.json")
    bench.ratio("2 s / advise trg", 2 / advice.seconds, 1,
                f"{advice.seconds:.1f} s and {advice.mebibytes:.0f} MiB for {advice.json()['states']} states")
