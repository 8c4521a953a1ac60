"""A host's server on loopback: its memory, a move beside a flood, its start, and a request's cost."""
import json
import multiprocessing
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from typing import Any

from harness import Bench, percentile
from served import Server, brawl, next_move, serving_clubs

IN_USE = 100
ROUNDS = 8
FLOODERS = 48


@dataclass
class Club:
    path: str
    secret: str
    fight: Any = None
    cookie: str = ""

    def api(self, server: Server, path: str, body: object) -> Any:
        status, answer = server.api(path, body, self.secret, self.path)
        assert status == 200, answer
        return answer


def found(server: Server, numbers: range) -> list[Club]:
    def one(number: int) -> Club:
        status, answer = server.api("/clubs", {"address": f"club-{number}", "name": f"Club {number}"})
        assert status == 200, answer
        return Club(f"/c/club-{number}", answer["secret"])

    with ThreadPoolExecutor(2) as founders:
        return list(founders.map(one, numbers))


def publish_and_sign_in(server: Server, club: Club, source: str) -> None:
    """Its rules are a text of its own, so no two clubs share a compiled program."""
    club.api(server, "/editor/publish", {"name": "own", "source": f"# {club.path}\n{source}"})
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.request("POST", f"{club.path}/enter", f"link={club.secret}")
        club.cookie = connection.getresponse().getheader("Set-Cookie", "").split(";")[0]


def begin_fight(server: Server, club: Club, name: str) -> None:
    terms = brawl(f"{name} one", f"{name} two") | {"rules": "own", "move_time": "2d"}
    opened = club.api(server, "/fights", terms)
    club.fight = club.api(server, f"/fights/{opened['id']}/start", {"phrase": "go"})


def play(server: Server, clubs: list[Club]) -> list[float]:
    """Each moves in turn, and has three pages read. Returns the moves' times."""
    delays = []
    for club in clubs * ROUNDS:
        fight = f"/fights/{club.fight['id']}"
        began = time.perf_counter()
        club.fight = club.api(server, f"{fight}/moves", {"move": next_move(club.fight)})
        delays.append(1000 * (time.perf_counter() - began))
        for path, cookie in [("/", club.cookie), (fight, club.cookie), (fight, "")]:
            with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
                headers = {"Cookie": cookie, "Accept-Encoding": "gzip"}
                connection.request("GET", club.path + path, None, headers)
                response = connection.getresponse()
                assert response.status == 200 and response.read()
    return delays


def flood(server: Server, club: Club, counts: Any) -> None:
    """Keeps all three queues of calculations full. It stops by itself within five minutes."""
    crowd = brawl("A", "B", "C", "D")
    form = "rules=trg&roster=" + json.dumps(crowd)
    end = time.monotonic() + 300

    def keep_asking(number: int) -> None:
        secret = club.secret if number % 2 else ""
        while time.monotonic() < end:
            if number % 3 == 0:
                status = server.ask(f"{club.path}/tools/balance", form, follows=False)[0]
            else:
                status = server.api(["/odds", "/play"][number % 3 - 1], crowd, secret, club.path)[0]
            counts[0] += 1
            counts[1] += status == 503
            time.sleep(0.05)

    with ThreadPoolExecutor(FLOODERS) as flooders, suppress(OSError):
        list(flooders.map(keep_asking, range(FLOODERS)))


def beside_flood(bench: Bench, server: Server, clubs: list[Club], flooded: Club) -> None:
    for club in clubs:
        begin_fight(server, club, "flood")
    counts = multiprocessing.Array("l", 2)
    flooder = multiprocessing.Process(target=flood, args=(server, flooded, counts), daemon=True)
    flooder.start()
    time.sleep(3)
    delays = play(server, clubs)
    flooder.terminate()
    assert counts[1] > 0, "the queues never filled"
    p99 = percentile(delays, 0.99)
    bench.ratio("100 ms / a move's p99 beside a flood", 100 / p99, 1,
                f"{p99:.0f} ms, median {percentile(delays, 0.5):.0f} ms; "
                f"{counts[0]} requests in the flood, {counts[1]} turned away")
    bench.ratio("300 MiB / peak memory with the flood", 300 / server.peak_mebibytes(), 1,
                f"{server.peak_mebibytes():.0f} MiB")


def run(bench: Bench) -> None:
    folder = bench.scratch / "clubs"
    with serving_clubs(bench.binary, folder) as server:
        clubs = found(server, range(IN_USE))
        source = bench.ours("rules", "trg", "--source").json()["source"]
        for club in clubs:
            publish_and_sign_in(server, club, source)
    # No quota may end the flood.
    bench.ours("host", "quotas", "--clubs", folder, "--requests", 10**6, "--calculation-seconds", 10**6)
    costs: list[float] = []
    others: list[Club] = []
    for count in (IN_USE, 1_000, 10_000):
        with serving_clubs(bench.binary, folder) as server:
            others += found(server, range(IN_USE + len(others), count))
        began = time.perf_counter()
        with serving_clubs(bench.binary, folder) as server:
            assert server.ask((clubs + others)[-1].path + "/")[0] == 200
            start = time.perf_counter() - began
            bench.ratio(f"2 s / start with {count:,} clubs", 2 / start, 1, f"{1000 * start:.0f} ms")
            # The timekeeper first opens every file once: 500 in two seconds and the time that they take.
            time.sleep(3 + count / 180)
            before = server.cpu_seconds()
            time.sleep(10)
            bench.note("idle", f"{(server.cpu_seconds() - before) / 10:.1%} of a core")
            for club in clubs:
                begin_fight(server, club, str(count))
            before = server.cpu_seconds()
            delays = play(server, clubs)
            costs.append(1000 * (server.cpu_seconds() - before) / (4 * len(delays)))
            bench.ratio(f"a request's cost: {IN_USE} / {count:,} clubs", costs[0] / costs[-1], 0.8,
                        f"{costs[-1]:.2f} ms")
            bench.ratio(f"300 MiB / peak memory, {count:,} clubs", 300 / server.peak_mebibytes(), 1,
                        f"{server.peak_mebibytes():.0f} MiB")
            if count == 1_000:
                beside_flood(bench, server, clubs, others[0])
                backup = bench.ours("host", "backup", "--clubs", folder)
                bench.note("host backup", f"{backup.seconds:.0f} s")
