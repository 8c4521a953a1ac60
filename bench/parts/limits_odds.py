"""The limits of the odds and of the designer's tools, in 1 GiB of address space."""
import json
from pathlib import Path

from harness import Bench, Measure

CHOICES = """rules "Choices"
sheet:
    health: whole 1..
each fighter starts with:
    wounds = 0
    wind = 0
out when wounds >= health
move rest:
    actor.wind = min(9, actor.wind + 2)
move strike(target: enemy):
    if d10 <= 3 + actor.wind:
        target.wounds += d6
    actor.wind = 0
"""


def fight(bench: Bench, rules: object, sheets: list[dict[str, int]]) -> Path:
    path = bench.scratch / "limit.json"
    fighters = [dict(sheet, name=f"F{at}", side="ab"[at % 2]) for at, sheet in enumerate(sheets)]
    path.write_text(json.dumps({"rules": str(rules), "fighter": fighters}))
    return path


def clans(bench: Bench, *healths: int) -> Path:
    return fight(bench, "clans",
                 [{"health": health, "strength": 12, "defence": 12, "damage": 9} for health in healths])


def balance(bench: Bench, count: int) -> Measure:
    roster = bench.scratch / "limit.csv"
    roster.write_text("name,health,strength,defence,damage\n" + "".join(
        f"F{number},{20 + number % 9},12,12,9\n" for number in range(count)))
    return bench.capped("balance", roster, "--rules", "clans")


def run(bench: Bench) -> None:
    rules = bench.scratch / "choices.rules"
    rules.write_text(CHOICES)
    bench.refusal("results of a roll", "limit", "dist", "d1000001", status=1)
    bench.refusal("work on a roll", "limit", "dist", "1000d1000kh500", status=1)
    bench.refusal("states of a duel", "too large", "odds", clans(bench, 9000, 9000), "--exact", status=1)
    bench.refusal("states of a melee", "too large", "odds", bench.fights / "melee.json", "--exact", status=1)
    for kind, sheets in ("duel", [{"health": 9000}] * 2), ("melee", [{"health": 30}] * 8):
        bench.refusal(f"best play in a {kind}", "too large", "advise", fight(bench, rules, sheets), status=0)
    bench.refusal("variants", "limit", "sweep", clans(bench, 20, 20), "--vary", "F0.health=1..2001")

    def sweep(most: int) -> Measure:
        return bench.capped("sweep", clans(bench, 30, 30), "--vary", f"F0.defence=1..{most}")

    def advise(health: int) -> Measure:
        return bench.capped("advise", fight(bench, rules, [{"health": health}, {"health": 50}]))

    bench.growth("dice in a distribution", bench.capped("dist", "30d6"), bench.capped("dist", "300d6"))
    bench.growth("health in odds", bench.capped("odds", clans(bench, 300, 100)),
                 bench.capped("odds", clans(bench, 3000, 100)))
    bench.growth("health in advise", advise(50), advise(500))
    bench.growth("variants", sweep(100), sweep(1000))
    bench.growth("pairs in a balance", balance(bench, 20), balance(bench, 62))
