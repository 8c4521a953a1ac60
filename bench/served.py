"""A server of the benchmark's own, on loopback."""
import json
import re
import subprocess
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from os import sysconf
from pathlib import Path
from typing import Any


@dataclass
class Server:
    port: int
    pid: int

    def ask(self, path: str, body: str | None = None, follows: bool = True) -> tuple[int, str]:
        """As a visitor. If it `follows`, a run is followed to its end."""
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=120)) as connection:
            while True:
                connection.request("GET" if body is None else "POST", path, body and body.encode())
                response = connection.getresponse()
                text = response.read().decode()
                if not follows or (response.status != 303 and "<progress" not in text):
                    return response.status, text
                path, body = response.getheader("Location", path), None

    def api(self, path: str, body: object = None, secret: str = "", club: str = "") -> tuple[int, Any]:
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=120)) as connection:
            connection.request("GET" if body is None else "POST", f"{club}/api/v1{path}",
                               None if body is None else json.dumps(body),
                               {"Authorization": f"Bearer {secret}"} if secret else {})
            response = connection.getresponse()
            return response.status, json.load(response)

    def peak_mebibytes(self) -> float:
        return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{self.pid}/status").read_text())[0]) / 1024

    def cpu_seconds(self) -> float:
        user, system = Path(f"/proc/{self.pid}/stat").read_text().split()[13:15]
        return (int(user) + int(system)) / sysconf("SC_CLK_TCK")


@contextmanager
def running(binary: str, *flags: str) -> Iterator[Server]:
    command = [binary, "serve", *flags, "--port", "0", "--rate", "0", "--lang", "en"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout is not None
            yield Server(int(re.findall(r"127\.0\.0\.1:(\d+)", process.stdout.readline())[0]), process.pid)
        finally:
            process.terminate()


def serving(binary: str, club: Path) -> AbstractContextManager[Server]:
    return running(binary, "--club", str(club))


def serving_clubs(binary: str, folder: Path) -> AbstractContextManager[Server]:
    return running(binary, "--clubs", str(folder), "--founding", "open")


def brawl(*names: str) -> dict[str, Any]:
    sheet = {"strength": 5, "endurance": 60, "agility": 5, "attention": 5, "health": 90,
             "techniques": [{"name": "cut", "penetration": 2}]}
    return {"rules": "trg", "fighter": [{"name": name, **sheet} for name in names]}


def next_move(fight: Any) -> dict[str, Any]:
    legal = min(fight["legal_moves"], key=lambda move: move["action"] not in ("attack", "dodge"))
    return {"actor": legal["actor"], "action": legal["action"], **legal["arguments"][0]}
