"""Publishing a club of 500 duels, and publishing it again after one more."""
import json

from harness import Bench

DUELS = 500
GAMES = ["pistol", "blade", "clans"]


def run(bench: Bench) -> None:
    club = ["--club", bench.scratch / "published.db"]
    terms = bench.scratch / "published-duel.json"

    def add_duel(number: int) -> None:
        fight = json.loads((bench.fights / f"{GAMES[number % len(GAMES)]}.json").read_text())
        for fighter in fight["fighter"]:
            fighter["name"] += f" {number}"
        terms.write_text(json.dumps(fight))
        opened = bench.ours("fight", "open", terms, *club).json()["id"]
        if bench.ours("fight", "start", opened, "--phrase", "begin", *club).json()["state"] != "over":
            bench.ours("fight", "auto", opened, *club)

    for number in range(DUELS):
        add_duel(number)
    first = bench.ours("publish", bench.scratch / "published", *club)
    bench.ratio("10 s / publish 500 duels", 10 / first.seconds, 1,
                f"{first.seconds:.1f} s, {first.json()['files']} files")
    add_duel(DUELS)
    again = bench.ours("publish", bench.scratch / "published", *club)
    bench.ratio("1 s / publish after one more", 1 / again.seconds, 1, f"{again.seconds:.2f} s")
