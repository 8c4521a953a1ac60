"""A second verifier of the dice, which follows docs/proofs.md and shares no code with Sekundant.

Usage: verify_dice.py PROOF...   It prints how many dice it checked, or exits with what is wrong.
"""
import hashlib
import hmac
import itertools
import json
import sys


def bencode(value):
    if isinstance(value, str):
        return b"%d:%b" % (len(value.encode()), value.encode())
    if isinstance(value, int):
        return b"i%de" % value
    if isinstance(value, list):
        return b"l" + b"".join(map(bencode, value)) + b"e"
    return b"d" + b"".join(bencode(key) + bencode(value[key]) for key in sorted(value, key=str.encode)) + b"e"


def sha256(data):
    return hashlib.sha256(data).hexdigest()


def words(link, state):
    for counter in itertools.count():
        code = hmac.digest(bytes.fromhex(link), f"{state}:{counter}".encode(), "sha256")
        yield int.from_bytes(code[:8], "big")


def expect(holds, what):
    if not holds:
        sys.exit(f"wrong {what}")


def checked_dice(proof):
    opening = proof["opening"]
    expect(sha256(bencode(opening)) == proof["commitment"], "commitment")
    expect(opening["kind"] == "roll" or sha256(bencode(proof["rules"])) == opening["rules"], "rules")
    link, state = opening["anchor"], proof["commitment"]
    for entry in (entry for entry in proof["entries"] if "link" in entry):
        expect(sha256(bytes.fromhex(entry["link"])) == link, "link")
        link, state = entry["link"], sha256(state.encode() + bencode(entry["declared"]))
        stream = words(link, state)
        for die in entry["dice"]:
            word = next(word for word in stream if word < 2**64 - 2**64 % die["sides"])
            expect(die["value"] == word % die["sides"] + 1, "die")
            yield die


if __name__ == "__main__":
    count = 0
    for path in sys.argv[1:]:
        with open(path, encoding="utf-8") as file:
            count += len(list(checked_dice(json.load(file))))
    print(count)
