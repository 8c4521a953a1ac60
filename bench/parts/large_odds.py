"""A chain of 1.6 million states against a solver written for that one fight, and how the cost grows."""
import json

from harness import Bench, Measure


def cost_of(measure: Measure) -> str:
    states = measure.json()["states"]
    return (f"{states} states, {measure.seconds:.2f} s, {measure.mebibytes:.0f} MiB; "
            f"{1e6 * measure.seconds / states:.2f} µs and "
            f"{2 ** 20 * measure.mebibytes / states:.0f} bytes a state")


def run(bench: Bench) -> None:
    path = bench.fights / "trg-large.json"
    ours = bench.ours("odds", path, "--exact", repeats=2)
    peer = bench.time(bench.compiled_peer("by_hand_solver"), repeats=2)
    bench.agree("odds trg-large", ours.json()["win"]["red"], float(peer.output.split()[1]), 1e-9)
    bench.ratio("odds trg-large / by hand", peer.seconds / ours.seconds, 0.5,
                f"{ours.seconds:.2f} s against {peer.seconds:.2f} s")
    bench.ratio("1 GiB / its memory", 1024 / ours.mebibytes, 1, f"the peer takes {peer.mebibytes:.0f} MiB")

    fight = json.loads(path.read_text())
    for fighter in fight["fighter"]:
        fighter.update(health=13, endurance=10)
    smaller = bench.scratch / "trg-tenth.json"
    smaller.write_text(json.dumps(fight))
    bench.note("at about a tenth", cost_of(bench.ours("odds", smaller, "--exact", repeats=3)))
    bench.note("at full size", cost_of(ours))
