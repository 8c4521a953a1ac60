"""The limits on fight files, rosters and proofs: quick refusals past them, and linear cost below them."""
import io
import json
import sqlite3
import zipfile
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path

from harness import Bench, Measure

LARGEST_FILE = 8 << 20
HEADINGS = ["name", "health", "strength", "defence", "damage"]
RULES = 'rules = "clans"\n'


def fighter(number: int) -> str:
    return f'[[fighter]]\nname = "Боец {number}"\nhealth = 1000000\nstrength = 9\ndefence = 9\ndamage = 4\n'


def with_moves(count: int) -> str:
    move = '[[move]]\nactor = "Боец {}"\naction = "атака"\ntarget = "Боец {}"\n'
    return RULES + fighter(0) + fighter(1) + "".join(move.format(i % 2, 1 - i % 2) for i in range(count))


def rows(count: int) -> list[list[str]]:
    return [HEADINGS, *([f"Боец {number}", "9/36", "8", "12", "6/9/12"] for number in range(count))]


def table(count: int) -> str:
    return "".join(";".join(row) + "\n" for row in rows(count))


def posts(count: int) -> str:
    return "".join(f"{label}: {value}\n" for row in rows(count)[1:] for label, value in zip(HEADINGS, row))


def workbook(cells: Iterable[str], shared: str = "") -> bytes:
    """Each of `cells` is one row's XML."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        book.writestr("xl/workbook.xml", '<workbook><sheets><sheet id="a"/></sheets></workbook>')
        book.writestr("xl/_rels/workbook.xml.rels", '<all><one Id="a" Target="sheet.xml"/></all>')
        book.writestr("xl/sharedStrings.xml", f"<sst><si><t>{shared}</t></si></sst>")
        body = "".join(f"<row>{row}</row>" for row in cells)
        book.writestr("xl/sheet.xml", f"<worksheet><sheetData>{body}</sheetData></worksheet>")
    return packed.getvalue()


def roster_workbook(count: int) -> bytes:
    cell = '<c t="inlineStr"><is><t>{}</t></is></c>'
    return workbook("".join(map(cell.format, row)) for row in rows(count))


class Files:
    def __init__(self, bench: Bench) -> None:
        self.bench = bench
        self.play = ["play", "--seed", "1"]
        self.enrol = ["club", "enrol", "--rules", "clans", "--club", str(bench.scratch / "limits.db")]

    def write(self, content: str | bytes) -> Path:
        path = self.bench.scratch / "limits-input"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def refusal(self, work: str, words: str, command: list[str], content: str | bytes) -> None:
        self.bench.refusal(work, words, *command, self.write(content))

    def growth(self, work: str, command: list[str], make: Callable[[int], str | bytes], usual: int) -> None:
        def measure(size: int) -> Measure:
            return self.bench.capped(*command, self.write(make(size)), repeats=2)

        self.bench.growth(f"{usual:,} {work}", measure(usual), measure(10 * usual))

    def proof(self, moves: int) -> str:
        """Moves that roll nothing are written straight into the club: each real one replays those before."""
        path = self.bench.scratch / f"limits-{moves}.db"
        sheet = {"strength": 5, "endurance": 50, "agility": 5, "attention": 5, "health": 100,
                 "techniques": [{"name": "cut"}]}
        terms = self.write(json.dumps({"rules": "trg", "fighter": [{"name": n, **sheet} for n in "AB"]}))
        self.bench.capped("fight", "open", terms, "--club", path)
        self.bench.capped("fight", "start", 1, "--phrase", "a", "b", "--club", path)
        with closing(sqlite3.connect(path)) as club, club:
            entries, time = club.execute("SELECT entries, changed FROM fights").fetchone()
            for number in range(moves):
                declared = {"move": {"actor": "AB"[number % 2], "action": "rest"}}
                entry = {"kind": "move", "time": time, "declared": declared, "dice": []}
                entries += 1
                club.execute("INSERT INTO entries VALUES (1, ?, ?)", (entries, json.dumps(entry)))
            club.execute("UPDATE fights SET entries = ?", (entries,))
        return self.bench.capped("fight", "export", 1, "--club", path).output


def run(bench: Bench) -> None:
    files = Files(bench)
    play, enrol, verify = files.play, files.enrol, ["verify"]
    room = LARGEST_FILE - 100
    files.refusal("a fight file's size", "8 MiB", play, "#" * (LARGEST_FILE + 1))
    files.refusal("nesting", "32 deep", play, RULES + "a = " + "[" * room)
    files.refusal("a fight file's values", "1000000", play, RULES + "a = [" + "{}," * (room // 3) + "]")
    files.refusal("fighters", "200 fighters", play, RULES + "fighter = [" + "{}," * 499_000 + "]")
    files.refusal("moves", "25000", play, with_moves(100_000))
    files.refusal("a name", "100 characters", play, RULES + "[[fighter]]\nname = " + "x" * room)
    files.refusal("unknown keys", "no field", play, RULES + "".join(f"k{i}=1\n" for i in range(800_000)))
    files.refusal("byte order marks", "empty", play, "\ufeff" * (room // 3))
    files.refusal("a roster's rows", "10000", enrol, table(200_000))
    files.refusal("a roster's columns", "250", enrol, table(0) + "1;" * (room // 2))
    files.refusal("lines of posts", "200000", enrol, posts(1) + "a:\n" * (room // 3 - 100))
    files.refusal("parts of lines", "200000", enrol, posts(1) + ("name: a" + ", b c" * 200 + "\n") * 8_000)
    files.refusal("a workbook", "32 MiB", enrol, workbook(["<c/>" * 9_000_000]))
    files.refusal("a workbook's text", "32 MiB", enrol,
                  workbook(['<c t="s"><v>0</v></c>' * 100_000], " " * 1_000_000))
    files.refusal("a proof's size", "64 MiB", verify, " " * ((64 << 20) + 1))
    files.refusal("a proof's values", "4000000", verify, "[" + "0," * (30 << 20) + "0]")

    remark = "# " + "замечание " * 52 + "\n"
    files.growth("KB of fight file", play, lambda size: with_moves(1) + remark * size, 800)
    files.growth("moves", play, with_moves, 999)
    files.growth("rows of CSV", enrol, table, 1_000)
    files.growth("application posts", enrol, posts, 1_000)
    files.growth("rows of .xlsx", enrol, roster_workbook, 1_000)
    files.growth("moves in a proof", verify, files.proof, 999)
