"""The designer's tools: a roster's balance, and advice at the start of a fight."""
import random

from harness import EXAMPLES, Bench


def run(bench: Bench) -> None:
    dice = random.Random(30)
    rows = [f"Fighter {number},{dice.randint(52, 60)},{dice.randint(12, 14)},{dice.randint(12, 14)},"
            f"{dice.randint(9, 10)}" for number in range(30)]
    roster = bench.scratch / "roster.csv"
    roster.write_text("\n".join(["name,health,strength,defence,damage", *rows]))
    balance = bench.ours("balance", roster, "--rules", "clans")
    bench.ratio("10 s / balance of 30", 10 / balance.seconds, 1,
                f"{balance.seconds:.1f} s, of which the processors worked {balance.cpu_seconds:.1f} s")

    advice = bench.ours("advise", bench.fights / "trg.json", repeats=3)
    peer = bench.time(bench.compiled_peer("by_hand_game"))
    ours = sorted(move["against_best"] for move in advice.json()["moves"])
    for chance, theirs in zip(ours, sorted(map(float, peer.output.split())), strict=True):
        bench.agree("advise trg", chance, theirs, 1e-9)
    bench.note("advise trg by hand", f"{peer.seconds:.1f} s and {peer.mebibytes:.0f} MiB")
    bench.ratio("2 s / advise trg", 2 / advice.seconds, 1,
                f"{advice.seconds:.2f} s, of which the processors worked {advice.cpu_seconds:.2f} s; "
                f"{advice.mebibytes:.0f} MiB for {advice.json()['states']} states")

    # Blunt blows take poise alone, so most of this duel's states lie on cycles.
    cyclic = bench.ours("advise", EXAMPLES / "trg.toml")
    bench.note("advise examples/trg.toml",
               f"{cyclic.seconds:.1f} s and {cyclic.mebibytes:.0f} MiB for {cyclic.json()['states']} states")
