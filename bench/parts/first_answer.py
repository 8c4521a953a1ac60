"""How soon a large fight gets its answer, and that a vast one gets one at all."""
import json
import tomllib
from pathlib import Path
from typing import Any

from harness import EXAMPLES, Bench

VAST_DICE = """rules "Vast dice"
each fighter starts with:
    health = 50000000
out when health <= 0
move strike(target: enemy):
    target.health -= 10000d1000
"""


def read_fight(path: Path) -> Any:
    return json.loads(path.read_text()) if path.suffix == ".json" else tomllib.loads(path.read_text())


def crowd(bench: Bench, name: str, each_side: int) -> Path:
    """One of the benchmark's fights, with each side's fighters repeated."""
    fight = read_fight(bench.fights / name)
    sides: dict[str, list[Any]] = {}
    for fighter in fight["fighter"]:
        sides.setdefault(fighter["side"], []).append(fighter)
    fight["fighter"] = [dict(own[at % len(own)], name=f"{side} {at}")
                        for side, own in sides.items() for at in range(each_side)]
    if fight["rules"].endswith(".rules"):
        fight["rules"] = str(bench.fights / fight["rules"])
    path = bench.scratch / f"{each_side}-{name}.json"
    path.write_text(json.dumps(fight))
    return path


def run(bench: Bench) -> None:
    allowed = 1.5 * bench.time(bench.compiled_peer("by_hand"), "melee", 500_000, repeats=2).seconds
    fights = {"party": bench.fights / "party.toml", "party, ten a side": crowd(bench, "party.toml", 10),
              "melee, ten a side": crowd(bench, "melee.json", 10)}
    for name, path in fights.items():
        quick = bench.ours("odds", path, "--quick", repeats=2)
        bench.agree(f"the margin of {name}", quick.json()["margin"], 0, 0.01)
        bench.ratio(f"1.5 x by hand / odds --quick, {name}", allowed / quick.seconds, 1,
                    f"{quick.seconds:.2f} s against {allowed:.2f} s")
    whole = bench.ours("odds", fights["party"])
    bench.note("odds, party", f"{whole.seconds:.1f} s for {whole.json()['fights']} fights")
    party = bench.ours("simulate", fights["party"], "--fights", 100_000, "--threads", 1, repeats=2)
    bench.agree("simulate party", party.json()["win"]["party"], 0.815, 0.01)
    bench.ratio("1.9 s / simulate party", 1.9 / party.seconds, 1, f"{party.seconds:.2f} s")
    aces = bench.ours("odds", bench.fights / "aces.toml", "--exact", repeats=3)
    bench.agree("odds aces", aces.json()["win"]["A"], 0.692437476376, 1e-9)
    bench.ratio("1 s / odds aces", 1 / aces.seconds, 1, f"{1000 * aces.seconds:.0f} ms")

    (bench.scratch / "vast.rules").write_text(VAST_DICE)
    vast = bench.scratch / "vast.json"
    vast.write_text(json.dumps({"rules": "vast.rules", "fighter": [{"name": "A"}, {"name": "B"}]}))
    endings = {"10000d1000": ["odds", vast], "melee, 100 a side": ["odds", crowd(bench, "melee.json", 100)],
               "party, 100 a side": ["odds", crowd(bench, "party.toml", 100)],
               "256 threads": ["simulate", fights["party"], "--fights", 100_000, "--threads", 256]}
    for name, command in endings.items():
        ended = bench.capped(*command)
        bench.ratio(f"10 s / {name}, in 1 GiB", 10 / ended.seconds, 1, f"{ended.seconds:.1f} s")

    club = ["--club", bench.scratch / "chart.db"]
    for name in ["melee, ten a side", "party, ten a side"]:
        fight = bench.ours("fight", "open", fights[name], *club).json()["id"]
        bench.ours("fight", "start", fight, "--phrase", "begin", *club)
        bench.ours("fight", "auto", fight, *club)
        chart = bench.ours("fight", "chances", fight, "--threads", 1, *club)
        points = chart.json()["points"]
        bench.ratio(f"3 s / chart, {name}", 3 / chart.seconds, 1,
                    f"{chart.seconds:.1f} s, {len(points)} points, ±{max(p['margin'] for p in points):.1%}")

    duel = read_fight(EXAMPLES / "trg.toml")
    path = bench.scratch / "duel.json"
    fighters = [dict(one, health=20) for one in duel["fighter"]]
    path.write_text(json.dumps({"rules": "trg", "fighter": fighters}))
    advice = bench.ours("advise", path, "--quick", "--threads", 1)
    bench.ratio("3 s / advise --quick, trg with health 20", 3 / advice.seconds, 1,
                f"{advice.seconds:.1f} s, {advice.json()['method']}")
