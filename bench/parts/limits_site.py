"""No visitor's request takes the server past 150 MiB. Each goes to a fresh server, and then all to one."""
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from harness import Bench, copies
from served import serving

MOST_MEBIBYTES = 150
PAIR = [{"name": "A"}, {"name": "B"}]
ENDLESS = 'fight:\n repeat:\n  say "On."\n'
LONG_TOLD = 'fight:\n repeat 250000 times: say "On."\n draw\n'

# What it is, its path, and its body if it has one.
Request = tuple[str, str, str | None]


def api(work: str, path: str, body: Any) -> Request:
    return f"{path}, {work}", f"/api/v1{path}", json.dumps(body, separators=(",", ":"))


def form(work: str, path: str, **fields: str) -> Request:
    return f"{path}, {work}", path, urlencode(fields)


def clans(fighters: int, health: int, first: int = 0) -> dict[str, Any]:
    sheet = {"health": health, "strength": 12, "defence": 12, "damage": 9}
    return {"rules": "clans",
            "fighter": [{"name": f"{'n' * 90}{first + n}", **sheet} for n in range(fighters)]}


def drafts() -> Iterator[Request]:
    doubling = "".join(f"to p{level + 1}(a):\n p{level}(a)\n p{level}(a)\n" for level in range(20))
    example = 'example "e":\n fighter = [{name = "a"}, {name = "b"}]\n expect = {winner = "a"}\n'
    for work, source in [
            ("endless loop", ENDLESS),
            ("endless long sentences", ENDLESS.replace("On.", "a" * 1000)),
            ("endless example", ENDLESS + example),
            ("endless dice", "fight:\n repeat: x = 10000d1000000000kh9000kl8000\n"),
            ("inlined calls", f'to p0(a):\n say "{{a}}"\n{doubling}fight:\n p20(first(fighters))\n'),
            ("longest file", "fight:\n y = 1\n" + (" x = y" + "+y" * 450 + "\n") * 280),
            ("widest roll", "each fighter starts with:\n h = 0\nfight:\n for each one in fighters:\n"
             "  one.h = d900000 + 50d1000\n  if one.h > 500000: one wins\n draw\n")]:
        yield form(work, "/editor", name="draft", source=source)
        yield api(work, "/check", {"name": "draft", "source": source})
    pairs = "fight:\n draw\neach fighter remembers:\n" + copies(49, " v@[other: fighter] = 0\n")
    yield form("most values", "/editor", name="draft", source=pairs,
               fight=copies(200, '[[fighter]]\nname = "n@"\n'))


def rolls() -> Iterator[Request]:
    for expression in ["d1000000", "10000d6", "2000d20", "999d1000", "d1000*d1000", "d300000+5000d2",
                       "(d3000)d6", "(d2*5000)d(d2*5)", "d500000!", "30d30kh20r1", "200d200kh150kl100"]:
        yield api(expression, "/dist", {"expression": expression})
    yield api("fractions", "/dist", {"expression": "1500d12", "fractions": True})
    yield "/dice/chart, d20000", "/dice/chart?expression=d20000", None
    yield api("most dice", "/roll", {"expression": "5000d1000000000kh4000"})
    yield api("like d1000000", "/fit", {"like": "d1000000"})
    yield api("largest die", "/fit", {"max": 1_000_000_000})


def fights(bench: Bench) -> Iterator[Request]:
    large = json.loads((bench.fights / "trg-large.json").read_text())
    crowd, long = clans(200, 1_000_000), clans(2, 3000)
    for work, fight in [("200 fighters", crowd), ("long fight", long), ("many states", large)]:
        for path in ["/play", "/odds", "/simulate", "/advise"]:
            yield api(work, path, fight)
        yield form(work, "/practice/moves", fight=json.dumps(fight), auto="true")
        yield form(work, "/practice/odds", fight=json.dumps(fight))
    yield api("fractions", "/odds", {**clans(2, 700), "fractions": True})
    rests = [{"actor": large["fighter"][n % 2]["name"], "action": "rest"} for n in range(15_000)]
    yield api("15,000 moves", "/play", {**large, "move": rests})
    yield api("100 fighters", "/balance", clans(100, 300))
    yield api("2,000 variants", "/sweep", {**long, "vary": f"{long['fighter'][0]['name']}.health=1..2000"})
    yield api("many states", "/tune", {**large, "vary": "Солдат.health=20..400", "target": "60%"})
    yield form("best play", "/tools/balance", rules="trg", roster=json.dumps(large), best="true")


def bodies() -> Iterator[Request]:
    yield api("1 MiB of lists", "/play", {"fighter": [[0]] * 260_000})
    yield api("1 MiB of numbers", "/play", {"move": [0] * 520_000})
    yield api("1 MiB of numbers", "/verify", {"proof": {"format": "", "entries": [0] * 520_000}})
    tables = "k@" + ".a" * 28 + "=1\n"
    for work, roster in [("1 MiB of tables", "[[fighter]]\n" + copies(15_000, tables)),
                         ("the most tables that are read", "[[fighter]]\n" + copies(5_500, tables)),
                         ("1 MiB of cells", "name;health\n" + (";" * 249 + "x\n") * 4000),
                         ("1 MiB of rows", "name;health\n" + "a;1\n" * 200_000),
                         ("1 MiB of posts", "name: a\n" * 110_000)]:
        yield api(work, "/balance", {"rules": "clans", "roster": roster})
    yield "/practice, deepest form", "/practice", copies(3999, "@" + ".a" * 31 + "=1&")


def stored(bench: Bench, club: Path) -> Iterator[Request]:
    """Fights of the club's own. The first has a short and honest proof that takes long to tell."""
    def run(*arguments: object) -> str:
        return bench.time(bench.binary, *arguments, "--club", club).output

    (bench.scratch / "told.rules").write_text(LONG_TOLD)
    terms = bench.scratch / "told.json"
    terms.write_text(json.dumps({"rules": "told.rules", "fighter": PAIR}))
    run("fight", "open", terms)
    run("fight", "start", 1, "--phrase", "go")
    yield api("250,000 sentences", "/verify", {"proof": json.loads(run("fight", "export", 1))})
    terms.write_text(json.dumps(clans(2, 1_000_000)))
    run("fight", "open", terms)
    run("fight", "start", 2, "--phrase", "go")
    run("fight", "auto", 2)
    terms.write_text(json.dumps(clans(2, 300, first=2)))
    run("fight", "open", terms)
    run("fight", "start", 3, "--phrase", "go")
    run("fight", "auto", 3)
    for number, work in [(1, "250,000 sentences"), (2, "10,000 moves")]:
        for path in ["/fights/@", "/fights/@/moves", "/fights/@/chances", "/api/v1/fights/@"]:
            yield f"{path.replace('@', 'ID')}, {work}", path.replace("@", str(number)), None


def run(bench: Bench) -> None:
    club = bench.scratch / "visited.db"
    requests = [*stored(bench, club), *drafts(), *rolls(), *fights(bench), *bodies()]
    heavy = []
    for work, path, body in requests:
        with serving(bench.binary, club) as server:
            status, text = server.ask(path, body)
            peak = server.peak_mebibytes()
        assert status in (200, 400, 409, 422), f"{work}: {status} {text[:300]}"
        bench.ratio(work, MOST_MEBIBYTES / peak, 1, f"{peak:.0f} MiB, status {status}")
        if peak > MOST_MEBIBYTES / 2:
            heavy.append((path, body))
    with serving(bench.binary, club) as server:
        for number in range(300):  # Each address takes a place in the cache of protocols.
            server.ask(f"/fights/3?{number}")
        for path, body in heavy:
            server.ask(path, body)
        peak = server.peak_mebibytes()
    bench.ratio(f"the {len(heavy)} largest on one server", MOST_MEBIBYTES / peak, 1, f"{peak:.0f} MiB")
