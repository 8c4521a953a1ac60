"""Holds a binary to what each release stored, offered and answered: release_test.py BINARY [TEST…]."""
import json
import subprocess
import sys
import unittest
from pathlib import Path

from calls import api_routes, differences, flags_in_help, host_routes, make_call, read_json, scenes_of
from program import Program

BINARY = sys.argv.pop(1)
RELEASES = sorted(path.parent for path in Path(__file__).resolve().parent.glob("*/club.db"))


def replies_of(release):
    return [json.loads(line) for line in (release / "replies.jsonl").read_text(encoding="utf-8").splitlines()]


def broken_replies(program, release, replies):
    secrets = read_json(release / "secrets.json")
    faults = []
    for reply in replies:
        recorded = {key: value for key, value in reply.items() if key not in ("scene", "call")}
        faults += [f"{reply['call']}: {line}"
                   for line in differences(recorded, make_call(program, reply["call"], secrets))]
    return faults


def withdrawn(program, offer):
    gone = set(offer["routes"]) - set(api_routes(program))
    if "host_routes" in offer:
        gone |= {f"the host's {route}" for route in set(offer["host_routes"]) - set(host_routes(program))}
    for command, flags in offer["commands"].items():
        gone |= {f"{command} {flag}" for flag in set(flags.split()) - set(flags_in_help(program, command))}
    return sorted(gone)


class Releases(unittest.TestCase):
    def expect_provable(self, program, release):
        """Verifies the proofs that a scene has changed or added. Another test verifies the stored ones."""
        key = read_json(release / "secrets.json")["key"]
        kept = [read_json(path) for path in release.glob("proofs/*.json")]
        exported = program.json("club", "export")
        for proof in exported["fights"] + exported["rolls"]:
            if proof in kept:
                continue
            (program.folder / "proof.json").write_text(json.dumps(proof))
            self.assertTrue(program.json("verify", "proof.json", "--key", key)["verified"])

    def test_old_proofs_verify_and_the_old_club_gives_the_same(self):
        for release in RELEASES:
            with self.subTest(release.name), Program(BINARY, release) as program:
                key = read_json(release / "secrets.json")["key"]
                exported = program.json("club", "export")
                kept = sorted(release.glob("proofs/*.json"))
                self.assertEqual(len(kept), len(exported["fights"] + exported["rolls"]))
                for path in kept:
                    kind, number = path.stem.split("-")
                    self.assertTrue(program.json("verify", path, "--key", key)["verified"])
                    self.assertEqual(exported[kind + "s"][int(number) - 1], read_json(path))

    def test_the_strict_verifier_takes_old_proofs_too(self):
        verifier = RELEASES[0].parents[1] / "proof/strict_verifier.py"
        proofs = [path for release in RELEASES for path in release.glob("proofs/*.json")]
        ran = subprocess.run(["/usr/bin/python3", verifier, *proofs], capture_output=True, text=True)
        self.assertEqual((ran.returncode, ran.stderr), (0, ""))

    def test_every_command_flag_and_route_is_still_offered(self):
        for release in RELEASES:
            with self.subTest(release.name), Program(BINARY, release) as program:
                self.assertEqual(withdrawn(program, read_json(release / "offer.json")), [])

    def test_every_call_is_answered_as_it_was(self):
        for release in RELEASES:
            for title, calls in scenes_of(release).items():
                with self.subTest(f"{release.name}: {title}"), Program(BINARY, release) as program:
                    replies = [reply for reply in replies_of(release) if reply["scene"] == title]
                    self.assertEqual([reply["call"] for reply in replies], calls)
                    faults = broken_replies(program, release, replies)
                    if faults:
                        self.fail("\n".join(faults))
                    self.expect_provable(program, release)


class TheGuard(unittest.TestCase):
    """It can fail: a promise that the binary does not keep is named."""

    def test_a_broken_reply(self):
        call = "roll 2d6 --dice 3,4 --json"
        with Program(BINARY, RELEASES[0]) as program:
            for promise, words in [({"exit": 1}, "exit is 0 in place of 1"),
                                   ({"json": {"sum": 7}}, "json.sum is gone"),
                                   ({"json": {"total": 8}}, "json.total is 7 in place of 8"),
                                   ({"json": {"total": "<string>"}}, "7 in place of '<string>'"),
                                   ({"json": {"dice": [{}, {}, {}]}}, "json.dice has 2 items"),
                                   ({"call": "GET /api/v1/nothing", "status": 200}, "status is 404"),
                                   ({"call": "GET /fights/1 => Nobody", "shows": True}, "shows is False")]:
                faults = broken_replies(program, RELEASES[0], [{"call": call, **promise}])
                self.assertIn(words, "".join(faults))

    def test_a_withdrawn_offer(self):
        offer = {"commands": {"roll": "--seed --loaded", "cheat": "--lang"},
                 "routes": ["GET /api/v1/nothing"], "host_routes": ["GET /api/v1/fights"]}
        with Program(BINARY, RELEASES[0]) as program:
            self.assertEqual(withdrawn(program, offer),
                             ["GET /api/v1/nothing", "cheat --lang", "roll --loaded",
                              "the host's GET /api/v1/fights"])

    def test_only_additions_pass(self):
        self.assertFalse(differences({"a": [{"b": 1}]}, {"a": [{"b": 0}, {"b": 1, "c": 2}], "d": 3}))
        for recorded, found in [([1], [1, 2]), ([], [{}]), (1, True), (None, {}), ("<number>", None),
                                ([{"b": 1}, {"b": 2}], [{"b": 2}, {"b": 1}, {}]), (0.5, 0.5001)]:
            self.assertTrue(differences(recorded, found), (recorded, found))


unittest.main()
