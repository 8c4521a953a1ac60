"""The cost of 200 visitors who keep the first page open, and ask for news as assets/site/live.js does."""
import json
import re

from harness import Bench
from served import Server, serving

WATCHERS = 200
LOOKS = 20
SECONDS_BETWEEN_LOOKS = 2.5


def watched(server: Server) -> tuple[str, str]:
    address, version = re.findall(r'data-watch="(.*?)" data-version="(.*?)"', server.ask("/")[1])[0]
    return address, version


def shares_of_a_core(bench: Bench, characters: int) -> list[float]:
    """With a move before each look, and then with a change that the page shows."""
    club = bench.scratch / f"watched-{characters}.db"

    def run(*arguments: object) -> None:
        bench.ours(*arguments, "--club", club)

    roster = bench.scratch / "watched.csv"
    roster.write_text("name;health;strength;defence;damage\n"
                      + "".join(f"n{number};9000;9;9;4\n" for number in range(characters)))
    run("club", "enrol", roster, "--rules", "clans", "--yes")
    terms = bench.scratch / "watched.json"
    sheet = {"health": 9000, "strength": 9, "defence": 9, "damage": 4}
    terms.write_text(json.dumps({"rules": "clans", "fighter": [{"name": f"n{n}", **sheet} for n in (0, 1)]}))
    run("fight", "open", terms)
    run("fight", "start", 1, "--phrase", "go")
    moves: list[tuple[object, ...]] = [
        ("fight", "move", 1, "--actor", f"n{look % 2}", "--action", "attack",
         "--set", f"target=n{1 - look % 2}") for look in range(LOOKS)]
    mottoes: list[tuple[object, ...]] = [("club", "profile", "--about", look) for look in range(LOOKS)]
    shares = []
    with serving(bench.binary, club) as server:
        for changes in (moves, mottoes):
            pages = [watched(server)] * WATCHERS
            before = server.cpu_seconds()
            for change in changes:
                run(*change)
                pages = [(address, version) if json.loads(server.ask(address)[1])["version"] == version
                         else watched(server) for address, version in pages]
            shares.append((server.cpu_seconds() - before) / (LOOKS * SECONDS_BETWEEN_LOOKS))
    return shares


def run(bench: Bench) -> None:
    small, large = shares_of_a_core(bench, 20), shares_of_a_core(bench, 2000)
    for work, few, many in zip(["moves", "shown changes"], small, large):
        bench.ratio(f"10% of a core / {work}", 0.1 / many, 1, f"{many:.1%} with 2,000 characters")
        bench.ratio(f"{work}: 20 / 2,000 characters", few / many, 0.5, f"{few:.1%} with 20")
