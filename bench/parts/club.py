"""The club: a command's cost must not grow with the number of stored fights, nor much with a fight's length.

Each figure is a whole process, which opens the file, replays the fight, and waits for the disk.
"""
import json
import sqlite3
from contextlib import closing
from pathlib import Path

from harness import Bench, Measure

REPEATS = 15
LONG_FIGHT = 1000


class Club:
    def __init__(self, bench: Bench, name: str) -> None:
        self.bench = bench
        self.path = bench.scratch / f"{name}.db"
        self.terms: Path = bench.scratch / "club-fight.json"
        sheet = {"health": 100000, "strength": 10, "defence": 10, "damage": 8}
        self.terms.write_text(json.dumps({"rules": "clans", "fighter": [{"name": n, **sheet} for n in "AB"]}))

    def fight(self, *arguments: object) -> Measure:
        return self.bench.time(self.bench.binary, "fight", *arguments, "--club", self.path)

    def open(self) -> tuple[int, Measure]:
        opened = self.fight("open", self.terms, "--json")
        self.fight("start", opened.json()["id"], "--phrase", "to the barrier")
        return opened.json()["id"], opened

    def move(self, fight: int, number: int, *flags: str) -> Measure:
        actor, target = ("A", "B") if number % 2 else ("B", "A")
        return self.fight("move", fight, "--actor", actor, "--action", "attack", "--set", f"target={target}",
                          "--phrase", f"move {number}", *flags)

    def one_fight(self) -> dict[str, Measure]:
        fight, opened = self.open()
        moved = [self.move(fight, number) for number in range(3)][-1]
        shown = self.fight("show", fight)
        self.fight("abandon", fight, "--reason", "measured")
        return {"open": opened, "move": moved, "show": shown}

    def fill(self, count: int) -> None:
        """Stores one real fight, and copies its rows under new numbers."""
        self.one_fight()
        with closing(sqlite3.connect(self.path)) as file, file:
            for table in ["fights", "entries", "participants", "changes"]:
                key = "id" if table == "fights" else "fight"
                columns = [row[1] for row in file.execute(f"PRAGMA table_info({table})")]
                values = ", ".join({"id": "NULL", key: "n"}.get(name, name) for name in columns)
                file.execute("WITH RECURSIVE numbers(n) AS "
                             "(SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?) "
                             f"INSERT INTO {table} SELECT {values} FROM numbers CROSS JOIN "
                             f"(SELECT * FROM {table} WHERE {key} = 1 LIMIT 100)", [count])


def run(bench: Bench) -> None:
    small, large = Club(bench, "small"), Club(bench, "large")
    small.fill(100)
    large.fill(100_000)
    rounds = [(small.one_fight(), large.one_fight()) for _ in range(REPEATS)]
    for work in ["open", "move", "show"]:
        few, many = (min(pair[side][work].seconds for pair in rounds) for side in (0, 1))
        bench.ratio(f"fight {work}: 100 / 100,000 stored", few / many, 0.5,
                    f"{1000 * few:.1f} ms, {1000 * many:.1f} ms")

    fight, _ = small.open()
    for number in range(LONG_FIGHT):
        small.move(fight, number)
    seconds = min(small.move(fight, number).seconds for number in range(REPEATS))
    bench.ratio("50 ms / a move after 1,000", 0.05 / seconds, 1, f"{1000 * seconds:.1f} ms")
    seconds = min(small.move(fight, number, "--json").seconds for number in range(REPEATS))
    bench.note("the same with --json", f"{1000 * seconds:.1f} ms")
