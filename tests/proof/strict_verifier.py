#!/usr/bin/python3
"""A strict verifier of Sekundant's proofs, versions 1 and 2: strict_verifier.py PROOF...

It follows docs/proofs.md and shares no code with Sekundant. It checks all that can be checked without
running the rules, and prints the number of dice, or exits with "wrong WHAT".
"""
import hashlib
import hmac
import json
import re
import sys

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

# The keys of an entry and of its `declared`, by kind. A key with "?" may be left out.
PLAY = "declared dice link? fault?"
ENTRIES = {
    "seal": ("fighter seal", ""), "phrase": ("phrase fighter?", ""), "start": (PLAY, "phrases"),
    "move": (PLAY + " description?", "move phrase?"), "standing": ("fighter move? for?", ""),
    "answer": (PLAY + " description? for?", "move"), "secret": ("fighter hash", ""),
    "reveal": (PLAY + " secrets", "moves"), "lapse": (PLAY + " secrets?", "moves?"),
    "tactics": (PLAY + " secrets?", "moves?"), "abandon": ("reason", ""),
    "restore": ("anchor? keeper_anchor? lost?", ""), "clock": ("", ""),
    "check": (PLAY + " description?", "move phrase?"),
}
# A key holds a text that is not empty, unless it is named here.
HEX = dict.fromkeys("commitment club anchor keeper_anchor link seal hash next".split(), 64)
HEX["signature"] = 128
LEAST = dict(version=1, scheme=2, language=1, number=1, time=0, move_seconds=0, lost=0, sides=1, value=1)
LEAST.update({"round_seconds": 1, "from": 0, "until": 0})
DAY = 86400
TYPES = {**dict.fromkeys("opening result previous lineup settings end declared move pause".split(), dict),
         **dict.fromkeys("entries fighters dice phrases moves secrets".split(), list)}


def need(condition, what):
    if not condition:
        sys.exit("wrong " + what)


def shape(item, keys, what, **types):
    """Checks an object's keys and the type of each. `types` is for keys that mean something else here."""
    need(type(item) is dict, what)
    allowed = set(keys.replace("?", "").split())
    need({key for key in keys.split() if key[-1] != "?"} <= set(item) <= allowed, "keys of " + what)
    for key, value in item.items():
        if key in types or key in TYPES:
            need(isinstance(value, types.get(key) or TYPES[key]), key)
        elif key in LEAST:
            need(type(value) is int and value >= LEAST[key], key)
        else:
            need(type(value) is str and value, key)
            need(key not in HEX or re.fullmatch("[0-9a-f]{%d}" % HEX[key], value), key)


def unique(pairs):
    need(len(dict(pairs)) == len(pairs), "keys: one comes twice")
    return dict(pairs)


def bencode(value):
    if type(value) is str:
        return b"%d:%s" % (len(value.encode()), value.encode())
    if type(value) is int:
        return b"i%de" % value
    if type(value) is list:
        return b"l" + b"".join(map(bencode, value)) + b"e"
    need(type(value) is dict, "type of value")
    return b"d" + b"".join(bencode(key) + bencode(value[key]) for key in sorted(value, key=str.encode)) + b"e"


def sha(data):
    return hashlib.sha256(data).hexdigest()


def digest(value, before=""):
    return sha(before.encode() + bencode(value))


def face(link, state, counter, sides, modern):
    """Returns one die's face and the next counter."""
    need(sides <= 2**64, "sides")  # With more, every word would be passed over for ever.
    while True:
        word = int.from_bytes(hmac.digest(link, f"{state}:{counter}".encode(), "sha256")[:8], "big")
        counter += 1
        if modern and word * sides % 2**64 >= 2**64 % sides:
            return word * sides // 2**64 + 1, counter
        if not modern and word < 2**64 - 2**64 % sides:
            return word % sides + 1, counter


def check_dice(proof):
    opening, state, seed, count = proof["opening"], proof["commitment"], digest([]), 0
    modern = "scheme" in opening
    chains = {key: opening.get(key) for key in ("anchor", "keeper_anchor")}
    for entry in proof["entries"]:
        kind = entry["kind"]
        if "anchor" in entry:
            modern, seed, chains = True, digest([]), {key: entry.get(key) for key in chains}
        if "declared" not in entry:
            continue
        declared, chain = entry["declared"], "anchor"
        if modern:
            need(("link" in entry) == bool(entry["dice"] or "fault" in entry or kind == "throw"), "link")
            if kind in ("start", "throw"):
                seed = digest(declared["phrases"] if kind == "start" else [declared["phrase"]])
            by_fighter = "actor" in declared.get("move", {})
            if kind == "check" or (kind == "move" and not by_fighter):
                chain = "keeper_anchor"
            moves = ([declared] if by_fighter else []) + declared.get("moves", [])
            state = digest([move["phrase"] for move in moves if "phrase" in move and kind != "tactics"], seed)
            if "link" not in entry:
                continue
        else:
            need("link" in entry, "link")
            state = digest(declared, state)
        link, counter = bytes.fromhex(entry["link"]), 0
        need(sha(link) == chains[chain], "link")
        chains[chain] = entry["link"]
        for die in entry["dice"]:
            shape(die, "sides value", "die", value=int)
            value, counter = face(link, state, counter, die["sides"], modern)
            need(die["value"] == value, "die")
            count += 1
    return count


def check_solo(opening, entries):
    lineup, move = opening["lineup"], opening["move"]
    shape(lineup, "date settings fighter solo", "lineup", fighter=list)
    need(lineup["solo"] == "true" and "scheme" in opening, "solo")
    need([one["name"] for one in lineup["fighter"]] == [opening["who"]] == [move["actor"]], "who")
    need("moved by" not in lineup["fighter"][0], "a monster's roll")
    need(type(move["action"]) is str and "description" not in move, "move")
    need([entry["kind"] for entry in entries] == ["throw"], "order of entries")


def check_roll(proof):
    entries, result = proof["entries"], proof["result"]
    for entry in entries:
        if entry is entries[-1] and entry["kind"] == "throw":
            shape(entry, "kind time declared link dice", "throw")
            shape(entry["declared"], "phrase", "declared", phrase=str)
        else:
            need(entry["kind"] == "restore", "order of entries")
            shape(entry, "kind time anchor", "restore")
    times = [proof["time"]] + [entry["time"] for entry in entries]
    need(times == sorted(times), "time")
    opening = proof["opening"]
    if "move" in opening:
        check_solo(opening, entries)
    outcome = " kept" if "move" in opening else " total totals?" if "scheme" in opening else " total"
    shape(result, "state" + (outcome if result["state"] == "over" else ""), "result", totals=list, kept=dict)
    need(all(type(total) is str and total for total in result.get("totals", [])), "totals")
    thrown = entries and entries[-1]["kind"] == "throw"
    need(result["state"] in (("over", "halted") if thrown else ("open",)), "state")


class Fight:
    """What the order of entries tells of a fight. Each kind of entry has its method."""

    def __init__(self, proof):
        opening = self.opening = proof["opening"]
        shape(opening["lineup"], "date settings fighter", "lineup", fighter=list)
        self.names, self.players = [], []
        self.add_fighters(opening["lineup"]["fighter"])
        need(opening["mode"] in ("open", "sealed"), "mode")
        self.sealed, self.modern = opening["mode"] == "sealed", "scheme" in opening
        self.commitment, self.now, self.limit = proof["commitment"], opening["time"], opening["move_seconds"]
        self.round_limit, self.pause = opening.get("round_seconds"), opening.get("pause")
        if self.pause is not None:
            shape(self.pause, "from until", "pause")
            length = (self.pause["until"] - self.pause["from"]) % DAY
            need(max(self.pause.values()) < DAY and 0 < length <= 14 * 3600, "pause")
        self.state, self.begun = "open", False
        # Only the rules know who is summoned, and when.
        self.summons = any(re.search("summons|призывает|прикликає", part["text"], re.IGNORECASE)
                           for part in proof["rules"])
        self.seals, self.phrases, self.hashes, self.answers = {}, [], {}, {}
        # Only the rules know whether a game master's move reset the deadline, so each candidate is kept.
        self.since = []
        # Only the rules know when a round began, but none did before the last start.
        self.started = 0

    def add_fighters(self, fighters):
        self.names += [fighter["name"] for fighter in fighters]
        need(all(type(name) is str and name for name in self.names), "name")
        need(len(set(self.names)) == len(self.names), "name")
        self.players += [one["name"] for one in fighters if "moved by" not in one]

    def take(self, entry):
        kind, time = entry["kind"], entry["time"]
        need(kind in ENTRIES, "kind")
        shape(entry, "kind time " + ENTRIES[kind][0], kind)
        need(self.opening["time"] <= time < self.now if kind == "clock" else time >= self.now, "time")
        self.now = time
        need("fighter" not in entry or entry["fighter"] in self.names, "fighter")
        need(entry.get("for", "turn") == "turn", "for")
        if "declared" in entry:
            shape(entry["declared"], ENTRIES[kind][1], "declared")
            need(not self.hashes or "secrets" in entry or kind == "check", "order of entries")
        getattr(self, "on_" + kind)(entry)
        if "declared" in entry and kind != "check":
            masters = kind == "move" and "actor" not in entry["declared"]["move"]
            self.since = (self.since if masters else []) + [time]
            need(entry.get("fault") in (None, "halt", "void" if masters else "tactic"), "fault")
            if entry.get("fault") == "halt":
                self.state = "halted"

    def during(self, *states):
        need(self.state in states, "order of entries")

    def running(self, time):
        """The seconds outside the pause, from some fixed moment up to this one."""
        if not self.pause:
            return time
        days, rest = divmod(time - self.pause["until"], DAY)
        awake = (self.pause["from"] - self.pause["until"]) % DAY
        return days * awake + min(rest, awake)

    def has_run(self, seconds, since):
        return seconds and self.running(self.now) - self.running(since) >= seconds

    def late(self):
        limits = (self.limit, self.round_limit)
        return self.state == "waiting" and any(self.has_run(limit, max(self.since)) for limit in limits)

    def fighters_move(self, holder, name=None):
        move = holder["move"]
        need(move.get("actor") in ([name] if name else self.names), "actor")
        need(type(move.get("action")) is str, "action")
        need("description" not in move, "place of description")
        need(not (self.sealed and "phrase" in holder), "phrase in a sealed move")
        need("phrase" not in holder or move["actor"] in self.players, "a monster's phrase")

    def on_seal(self, entry):
        self.during("open")
        need(self.sealed and entry["fighter"] in set(self.players) - set(self.seals), "seal")
        need(entry["seal"] not in self.seals.values(), "seal")
        self.seals[entry["fighter"]] = entry["seal"]

    def on_phrase(self, entry):
        self.during("open")
        name, phrase = entry.get("fighter"), entry["phrase"]
        need(name is None or name in self.players, "a monster's phrase")
        need(name is None or name not in dict(self.phrases), "phrase: a fighter's second")
        if self.sealed:
            need(len(self.seals) == len(self.players), "order of entries")
            need(self.seals.get(name) == sha(f"{self.commitment} {phrase}".encode()), "seal")
        self.phrases.append((name, phrase))

    def on_start(self, entry):
        self.during("open")
        need(len(self.phrases) >= (len(self.players) if self.sealed else 1), "phrases")
        placed = [phrase for _, phrase in self.phrases]
        if self.modern or self.sealed:
            named, spare = dict(self.phrases), (phrase for name, phrase in self.phrases if name is None)
            placed = [named.get(name) or next(spare, "") for name in self.players]
        need(entry["declared"]["phrases"] == placed, "phrases")
        need(not self.begun or not ("link" in entry or "fault" in entry), "second start")
        self.started = self.now
        # A start that halts has not begun the fight, whose result then has no fighters.
        self.state, self.begun = "waiting", entry.get("fault") != "halt"

    def on_move(self, entry):
        declared, move = entry["declared"], entry["declared"]["move"]
        if "actor" in move:
            self.fighters_move(declared)
        elif move.get("action") == "add fighters":
            shape(move, "action fighter", "move", fighter=list)
            if "fault" not in entry:
                self.add_fighters(move["fighter"])
        elif move.get("action") == "correct":
            shape(move, "action target field value reason", "correction", value=(int, str))
            need(move["target"] in self.names or self.summons, "target")
            # Only the end of the fight excuses a correction that is late, or follows a restore at once.
            if self.state == "over" or self.late() or (self.state == "open" and self.begun):
                self.state = "over"
                return
        need(type(move.get("action")) is str and "description" not in move, "move")
        need(not (self.sealed and "phrase" in declared), "phrase in a sealed move")
        self.during("waiting")
        need(not self.late(), "deadline")

    def on_check(self, entry):
        self.fighters_move(entry["declared"])
        need(entry.get("fault") in (None, "void"), "fault")
        self.during("waiting")
        need(not self.late(), "deadline")

    def on_standing(self, entry):
        self.during("open", "waiting")
        need(not self.late(), "deadline")
        place = entry["fighter"], entry.get("for")
        need("move" in entry or self.answers.get(place), "withdrawal")
        answer = {}
        if "move" in entry:
            answer["move"] = dict(entry["move"])
            if "description" in entry["move"]:
                answer["description"] = answer["move"].pop("description")
            shape(answer, "move description?", "standing answer")
            self.fighters_move(answer, entry["fighter"])
        self.answers[place] = answer

    def on_answer(self, entry):
        self.during("waiting")
        move = entry["declared"]["move"]
        place = move.get("actor"), entry.get("for")
        answer = self.answers.pop(place, {}) if "for" in entry else self.answers.get(place, {})
        need((move, entry.get("description")) == (answer.get("move"), answer.get("description")), "answer")

    def on_secret(self, entry):
        self.during("waiting")
        need(not self.late(), "deadline")
        need(entry["fighter"] not in self.hashes, "secret: a fighter's second")
        self.hashes[entry["fighter"]] = entry["hash"]

    def on_tactics(self, entry):
        self.during("waiting")
        names, secrets = [name for name in self.names if name in self.hashes], entry.get("secrets", [])
        need(len(secrets) == len(names) and ("secrets" in entry) == bool(names), "secrets")
        for name, secret in zip(names, secrets):
            shape(secret, "move salt phrase? description?", "secret")
            need(digest(secret) == self.hashes[name], "secret")
            self.fighters_move(secret, name)
        moves = [{key: secret[key] for key in ("move", "phrase") if key in secret} for secret in secrets]
        need(entry["declared"] == ({"moves": moves} if moves else {}), "moves")
        self.hashes = {}

    on_reveal = on_tactics

    def on_lapse(self, entry):
        self.on_tactics(entry)
        need(self.has_run(self.limit, min(self.since)) or self.has_run(self.round_limit, self.started),
             "deadline")

    def on_abandon(self, entry):
        self.during("open", "waiting", "halted")
        self.state = "abandoned"

    def on_restore(self, entry):
        if "anchor" not in entry and not self.modern:
            return shape(entry, "kind time", "restore")
        shape(entry, "kind time anchor keeper_anchor lost?", "restore")
        self.modern, self.commitment = True, digest(entry, self.commitment)
        self.seals, self.phrases, self.hashes = {}, [], {}
        if self.state == "waiting":
            self.state = "open"

    def on_clock(self, entry):
        self.since = [min(time, self.now) for time in self.since]
        self.started = min(self.started, self.now)

    def finish(self, result):
        # No entry marks the end, so a fight that has begun may be over unless an entry says otherwise.
        may_be_over = self.begun and self.state in ("open", "waiting")
        need(result["state"] == self.state or (may_be_over and result["state"] == "over"), "state")
        keys = " fighters winner?" if result["state"] == "over" else " fighters" if self.begun else ""
        shape(result, "state" + keys, "result")
        for fighter in result.get("fighters", []):
            shape(fighter, "name status end", "result's fighter")
            need(all(type(value) is str for value in fighter["end"].values()), "end")
        if "fighters" in result:
            names = [fighter["name"] for fighter in result["fighters"]]
            on_record = [name for name in names if name in self.names or not self.summons]
            need(on_record == self.names, "result's fighters")


def check(proof):
    opening, entries = proof["opening"], proof["entries"]
    need(opening["kind"] in ("fight", "roll"), "kind")
    is_fight, modern = opening["kind"] == "fight", "scheme" in opening
    is_solo = not is_fight and "move" in opening
    shape(proof, "format version commitment opening entries signature result "
          + ("rules" if is_fight else "time next rules" if is_solo else "time next"), "proof", rules=list)
    keys = ("time mode move_seconds rules lineup language?" if is_fight
            else "who purpose? rules language lineup move" if is_solo else "who purpose expression")
    if modern:
        keys += " scheme previous?" + (" keeper_anchor round_seconds? pause?" if is_fight else "")
    shape(opening, "kind club number anchor " + keys, "opening")
    need(proof["format"] == "sekundant-proof", "format")
    need(opening.get("scheme", 2) == 2, "scheme")
    newer = modern or any(entry["kind"] == "clock" or {"anchor", "for"} & set(entry) for entry in entries)
    need(proof["version"] == (2 if newer else 1), "version")
    if "previous" in opening:
        shape(opening["previous"], "number commitment", "previous")
        need(opening["previous"]["number"] < opening["number"], "previous")
    need(proof["commitment"] == digest(opening), "commitment")
    if is_fight or is_solo:
        for part in proof["rules"]:
            shape(part, "name text", "rule file", text=str)
        need(opening["rules"] == digest(proof["rules"]), "rules")
    if is_fight:
        fight = Fight(proof)
        for entry in entries:
            fight.take(entry)
        fight.finish(proof["result"])
    else:
        check_roll(proof)
    count = check_dice(proof)
    # The signature comes last, since it would hide which part was altered.
    signed = bencode({key: value for key, value in proof.items() if key != "signature"})
    key = Ed25519PublicKey.from_public_bytes(bytes.fromhex(opening["club"]))
    key.verify(bytes.fromhex(proof["signature"]), signed)
    return count


def check_file(path):
    try:
        with open(path, "rb") as file:
            return check(json.loads(file.read(), object_pairs_hook=unique))
    except InvalidSignature:
        sys.exit("wrong signature")
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        sys.exit(f"wrong file: {error!r}")


if __name__ == "__main__":
    need(sys.argv[1:], "usage: strict_verifier.py PROOF...")
    print(sum(map(check_file, sys.argv[1:])))
