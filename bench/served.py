"""A server of the benchmark's own, on loopback."""
import re
import subprocess
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from os import sysconf
from pathlib import Path


@dataclass
class Server:
    port: int
    pid: int

    def ask(self, path: str, body: str | None = None) -> tuple[int, str]:
        """As a visitor. A run is followed to its end."""
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=120)) as connection:
            while True:
                connection.request("GET" if body is None else "POST", path, body and body.encode())
                response = connection.getresponse()
                text = response.read().decode()
                if response.status != 303 and "<progress" not in text:
                    return response.status, text
                path, body = response.getheader("Location", path), None

    def peak_mebibytes(self) -> float:
        return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{self.pid}/status").read_text())[0]) / 1024

    def cpu_seconds(self) -> float:
        user, system = Path(f"/proc/{self.pid}/stat").read_text().split()[13:15]
        return (int(user) + int(system)) / sysconf("SC_CLK_TCK")


@contextmanager
def serving(binary: str, club: Path) -> Iterator[Server]:
    command = [binary, "serve", "--club", str(club), "--port", "0", "--rate", "0", "--lang", "en"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout is not None
            yield Server(int(re.findall(r"127\.0\.0\.1:(\d+)", process.stdout.readline())[0]), process.pid)
        finally:
            process.terminate()
