"""The site on loopback: protocol pages, and a move beside stalled clients and a full odds queue."""
import re
import shutil
import socket
import subprocess
import threading
import time
from collections import Counter
from contextlib import ExitStack
from typing import Any

from harness import Bench
from served import Server, brawl, next_move


def read_pages(bench: Bench, port: int) -> None:
    if not shutil.which("wrk"):
        return bench.note("protocol pages", "not measured: install wrk")
    report = subprocess.run(["wrk", "-t1", "-c200", "-d5s", "--latency", f"http://127.0.0.1:{port}/fights/4"],
                            capture_output=True, text=True, check=True).stdout
    rate = float(re.findall(r"Requests/sec:\s*([\d.]+)", report)[0])
    delay, unit = re.findall(r"99%\s+([\d.]+)(\w+)", report)[0]
    p99 = float(delay) * {"us": 0.001, "ms": 1, "s": 1000}[unit]
    errors = re.findall(r"Socket errors.*|Non-2xx.*", report)
    bench.missed += bool(errors)
    bench.ratio("protocol pages, 200 connections", rate / 2000, 1, f"{rate:.0f}/s; errors: {errors or 0}")
    bench.ratio("their 99th percentile against 100 ms", 100 / p99, 1, f"{p99:.0f} ms")


def time_moves(site: Server, secret: str, fight: Any) -> list[float]:
    delays = []
    for _ in range(100):
        move = next_move(fight)
        began = time.perf_counter()
        status, fight = site.api(f"/fights/{fight['id']}/moves", {"move": move}, secret)
        delays.append(1000 * (time.perf_counter() - began))
        assert status == 200, fight
    return sorted(delays)


def move_under_load(bench: Bench, site: Server, secret: str, cleanup: ExitStack) -> None:
    fight = site.api("/fights", brawl("One", "Two"), secret)[1]
    fight = site.api(f"/fights/{fight['id']}/start", {"phrase": "go"}, secret)[1]
    for _ in range(100):
        stalled = cleanup.enter_context(socket.create_connection(("127.0.0.1", site.port)))
        stalled.sendall(b"GET / HTTP/1.1\r\nHost: ")
    statuses: Counter[int] = Counter()
    is_full, is_over = threading.Event(), threading.Event()
    cleanup.callback(is_over.set)

    def want_odds() -> None:
        while not is_over.wait(0.2):
            status = site.api("/odds", brawl("A", "B", "C"))[0]
            statuses[status] += 1
            if status == 503:
                is_full.set()

    for _ in range(12):
        threading.Thread(target=want_odds, daemon=True).start()
    assert is_full.wait(30), "the odds queue never filled"
    delays = time_moves(site, secret, fight)
    bench.ratio("slowest of 100 moves against 100 ms", 100 / delays[-1], 1,
                f"{delays[-1]:.0f} ms, median {delays[50]:.0f} ms; {statuses[503]} odds turned away")


def run(bench: Bench) -> None:
    command = [bench.binary, "serve", "--demo", "--port", "0", "--rate", "0", "--lang", "ru"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server, ExitStack() as cleanup:
        cleanup.callback(server.terminate)
        assert server.stdout is not None
        # The keeper's link is the last of the demo's five lines.
        lines = [server.stdout.readline() for _ in range(5)]
        port, secret = re.findall(r":(\d+)/enter#(\w+)", lines[-1])[0]
        read_pages(bench, int(port))
        site = Server(int(port), server.pid)
        move_under_load(bench, site, secret, cleanup)
        peak = site.peak_mebibytes()
        bench.ratio("peak memory against 200 MiB", 200 / peak, 1, f"{peak:.0f} MiB")
