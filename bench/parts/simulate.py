"""The simulator against fights written by hand in C++, and two threads against one. Whole processes."""
from harness import Bench


def run(bench: Bench) -> None:
    for name, fights, bound in [("blade", 20_000_000, 0.5), ("melee", 2_000_000, 0.7)]:
        path = bench.fights / f"{name}.json"
        command = ["simulate", path, "--fights", fights, "--seed", "bench", "--threads"]
        one = bench.ours(*command, 1, repeats=2)
        two = bench.ours(*command, 2, repeats=2)
        peer = bench.time(bench.compiled_peer("by_hand"), name, fights, repeats=2)
        chance = next(iter(one.json()["win"].values()))
        bench.agree(f"simulate {name}", chance, float(peer.output.split()[0]), 4 * one.json()["margin"])
        bench.agree(f"simulate {name}, two threads", next(iter(two.json()["win"].values())), chance, 0)
        rate, peer_rate = fights / one.cpu_seconds / 1e6, fights / peer.cpu_seconds / 1e6
        bench.ratio(f"simulate {name} / by hand", rate / peer_rate, bound,
                    f"{rate:.2f} against {peer_rate:.2f} million fights a second")
        bench.ratio(f"simulate {name}, two threads / one", one.seconds / two.seconds, 1.8,
                    f"{two.seconds:.2f} s against {one.seconds:.2f} s, "
                    f"with {two.cpu_seconds / two.seconds:.2f} cores to itself")
