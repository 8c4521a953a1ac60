"""The limits on rule files, dice and fights: each refusal comes soon, and below them cost follows size."""
import json
from collections.abc import Callable
from pathlib import Path

from harness import Bench, copies

ANY_FIGHT = "fight:\n draw\n"
BRAWL = """each fighter starts with:
 health = 20
out when health <= 0
move strike(target: enemy):
 if d20 > 8: target.health -= d6
tactic:
 choose strike(enemies with least health)
"""


def fight_of(bench: Bench, rules: str, fighters: int = 2, moves: int = 0) -> Path:
    (bench.scratch / "limits.rules").write_text(rules, encoding="utf-8")
    fight = bench.scratch / "limits.json"
    fight.write_text(json.dumps({
        "rules": "limits.rules",
        "fighter": [{"name": f"n{number}"} for number in range(fighters)],
        "move": [{"actor": f"n{number % 2}", "action": "think"} for number in range(moves)]}))
    return fight


def doubled(line: str) -> str:
    """A short file that stands for that line a million times over."""
    calls = "".join(f"to p{level + 1}(a):\n p{level}(a)\n p{level}(a)\n" for level in range(20))
    return f"to p0(a):\n {line}\n{calls}fight:\n p20(first(fighters))\n"


def refusals(bench: Bench) -> None:
    for part in range(1, 52):
        (bench.scratch / f"{part}.rules").write_text("")
    chain = "".join(f"formula f{level} = f{level + 1}\n" for level in range(20_000))
    for work, words, rules in [
            ("rule file too large", "512 KiB", ANY_FIGHT + "#" * 8_000_000),
            ("too many parts", "50 parts", ANY_FIGHT + copies(51, 'use "@"\n')),
            ("line too long", "1000 words", "fight:\n x = 1" + "+1" * 250_000),
            ("brackets too deep", "100 levels", "fight:\n x = " + "(" * 900),
            ("sentence too long", "1000 characters", 'fight:\n say "' + "a" * 500_000 + '"'),
            ("table too long", "1000 rows", ANY_FIGHT + "table t:\n k v\n" + copies(50_000, " @ 1\n")),
            ("too many fields", "limit is 500", ANY_FIGHT + "sheet:\n" + copies(30_000, " f@: whole\n")),
            ("too many names in a block", "200 values", "fight:\n" + copies(40_000, " x@ = 1\n")),
            ("a mistake on every line", "and more", copies(20_000, "formula f@ = 1\n") + "fight:\n"
             + copies(9_000, ' say "{g@}"\n')),
            ("calls too deep", "250 levels", chain + "fight:\n x = f0"),
            ("too many terms", "100000 terms", doubled("a becomes out")),
            ("endless loop", "50000000 steps", "fight:\n repeat:\n  quietly: x = 1/3 + 2/7 * 5/11"),
            ("endless sums", "50000000 steps", "fight:\n y = 1\n repeat: x = y" + " + y" * 200),
            ("endless sentences", "600000 lines", 'fight:\n repeat: say "On."'),
            ("endless long sentences", "600000", 'fight:\n repeat: say "' + "a" * 1000 + '"'),
            ("endless dice", "1000000 dice", "fight:\n repeat: x = 10000d1000000000kh9000kl8000")]:
        bench.refusal(work, words, "play", fight_of(bench, rules))

    pairs = ANY_FIGHT + "each fighter remembers:\n" + copies(500, " v@[other: fighter] = 0\n")
    bench.refusal("too many values", "2000000 values", "play", fight_of(bench, pairs, fighters=200))
    slow = " for each n in 1..5000000:\n  quietly: x = 1\n"
    thinkers = fight_of(bench, "move think:\n" + slow, moves=1000)
    bench.refusal("moves too slow", "200000000 steps", "play", thinkers)
    example = 'example "@":\n fighter = [{name = "a"}, {name = "b"}]\n'
    fight_of(bench, "fight:\n" + slow + copies(5000, example))
    bench.refusal("examples too slow", "100000000 steps", "check", bench.scratch / "limits.rules", status=1)
    for work, words, roll in [("too many dice", "10000", "1000000000d6"),
                              ("too many rerolls", "100000 dice", "d1000000000r>1"),
                              ("roll too long", "500 characters", "(" * 100_000)]:
        bench.refusal(work, words, "roll", roll)


def growth(bench: Bench) -> None:
    def plays(work: str, usual: int, fight: Callable[[int], Path]) -> None:
        bench.growth(work, *(bench.capped("play", fight(size), "--seed", 1, repeats=3)
                             for size in (usual, 10 * usual)))

    deed = 'to p@(one):\n if d20 + @ > 10:\n  say "{one} does deed number @, which takes long to tell."\n'
    plays("rule file, 350 procedures", 350, lambda size: fight_of(
        bench, copies(size, deed) + "fight:\n one = first(fighters)\n" + copies(size, " p@(one)\n")))
    lookups = "fight:\n repeat 3000 times: x = (roll t).v\n"
    plays("table, 100 rows", 100, lambda size: fight_of(
        bench, f"{lookups}table t by d{size}:\n k v\n" + copies(size, " @ w@\n")))
    plays("fighters, 20", 20, lambda size: fight_of(bench, BRAWL, fighters=size))
    plays("dice in a fight, 100,000", 100, lambda size: fight_of(
        bench, f"fight:\n repeat {size} times: x = 1000d6kh9"))
    each_round = '  for each one in fighters:\n   x = d20 + 3\n   say "{one}: {x}."'
    plays("fight, 1,000 rounds", 1000, lambda size: fight_of(
        bench, f"fight:\n repeat {size} rounds:\n{each_round}"))


def run(bench: Bench) -> None:
    refusals(bench)
    growth(bench)
