"""Drives a sekundant binary from outside: its commands, and its site on loopback."""
import http.client
import json
import os
import re
import shutil
import subprocess
import tempfile
import urllib.parse
from pathlib import Path


class Program:
    """Works in a temporary folder that holds a release's files and, once they exist, copies of its clubs."""

    def __init__(self, binary, release, language="en"):
        self.binary = Path(binary).resolve()
        self.language = language
        self.environment = dict(os.environ, LANGUAGE=language, LC_ALL=language)
        self.folder = Path(tempfile.mkdtemp(prefix="sekundant-release-"))
        self.server = None
        shutil.copytree(release / "files", self.folder, dirs_exist_ok=True)
        if (release / "club.db").exists():
            shutil.copy(release / "club.db", self.folder)
            shutil.copytree(release / "proofs", self.folder / "proofs")
        if (release / "clubs.zip").exists():
            shutil.unpack_archive(release / "clubs.zip", self.folder / "clubs")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop_server()
        shutil.rmtree(self.folder)

    def shift_clock(self, days):
        """Only recording does this, so the tests do not need faketime."""
        self.stop_server()
        library = subprocess.check_output(["faketime", "-f", "+0", "printenv", "LD_PRELOAD"], text=True)
        self.environment.update(LD_PRELOAD=library.strip(), FAKETIME=f"{days:+}d", DONT_FAKE_MONOTONIC="1")

    def run(self, *arguments):
        return subprocess.run([self.binary, *arguments], cwd=self.folder, env=self.environment,
                              stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8")

    def json(self, *arguments):
        result = self.run(*arguments, "--json")
        assert result.returncode == 0, f"{arguments}: {result.stderr}"
        return json.loads(result.stdout)

    def serve(self, *flags):
        """Starts the server, in place of any that is running."""
        self.stop_server()
        self.server = subprocess.Popen(
            [self.binary, "serve", "--host", "127.0.0.1", "--port", "0", "--rate", "0", *flags],
            cwd=self.folder, env=self.environment, stdout=subprocess.PIPE, encoding="utf-8")
        self.port = next(int(found[1]) for line in self.server.stdout
                         if (found := re.search(r"127\.0\.0\.1:(\d+)", line)))

    def request(self, method, path, body=None, headers=None):
        """Returns the response and its body. If no server is running, the club's own is started."""
        if self.server is None:
            self.serve()
        target = urllib.parse.quote(f"{path}{'&' if '?' in path else '?'}lang={self.language}", safe="/?&=%")
        connection = http.client.HTTPConnection("127.0.0.1", self.port)
        connection.request(method, target, body.encode() if isinstance(body, str) else body, headers or {})
        response = connection.getresponse()
        content = response.read()
        connection.close()
        return response, content

    def stop_server(self):
        if self.server is not None:
            self.server.terminate()
            self.server.communicate()
            self.server = None
