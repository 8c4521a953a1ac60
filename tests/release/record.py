"""Records what a release offers and answers: record.py BINARY FOLDER."""
import json
import re
import sys
from pathlib import Path

from calls import TYPES, api_routes, flags_in_help, host_routes, make_call, read_json, scenes_of, shortened
from program import Program

# Each call is made in three languages on three dates. What differs is wording, time or chance, and then only
# its type is promised.
RUNS = [("en", 0), ("ru", 400), ("uk", 4000)]
# These are the same in every run, and are still free to change: versions, the solver's effort, the sizes of
# files, and the name that the system's ICU library has for a time zone.
FREE_KEYS = {"version", "states", "bytes", "time_zone"}


def common_part(values, keeps_values):
    first = values[0]
    if all(isinstance(value, dict) and value.keys() == first.keys() for value in values):
        return {key: common_part([value[key] for value in values], keeps_values and key not in FREE_KEYS)
                for key in first}
    if all(isinstance(value, list) and len(value) == len(first) for value in values):
        return [common_part(items, keeps_values) for items in zip(*values)]
    if all(value == first for value in values) and (keeps_values or first is None):
        return shortened(first)
    if {TYPES.get(type(value)) for value in values} != {TYPES.get(type(first), "none")}:
        raise ValueError(f"The runs differ in shape: {values!r:.400}")
    return TYPES[type(first)]


def record_scene(binary, release, calls):
    secrets = read_json(release / "secrets.json")
    runs = []
    for language, days in RUNS:
        with Program(binary, release, language) as program:
            program.shift_clock(days)
            runs.append([make_call(program, call, secrets) for call in calls])
    for call, replies in zip(calls, zip(*runs)):
        bodies = [reply.pop("json") for reply in replies if "json" in reply]
        recorded = {"call": call, **common_part(replies, True)}
        print(recorded.get("status", recorded.get("exit")), call, flush=True)
        if not all(reply.get("shows", True) for reply in replies):
            sys.exit(f"The page lacks its words: {call}")
        if bodies:
            recorded["json"] = common_part(bodies, not call.startswith("~ "))
        yield recorded


def record_offer(binary, release):
    with Program(binary, release) as program:
        # A command's name ends where its arguments begin: at capitals, or at a choice such as yes|no.
        usages = re.findall(r"\.SS\n\\&sekundant ((?:[a-z]+\b(?!\|) ?)+)", program.run("manual").stdout)
        return {"commands": {name.strip(): " ".join(flags_in_help(program, name)) for name in usages},
                "routes": api_routes(program), "host_routes": host_routes(program)}


def uncalled(offer, calls):
    patterns = {name: f"^(~ )?{name}( |$)" for name in offer["commands"]}
    for route in offer["routes"] + offer["host_routes"]:
        patterns[route] = route.replace(" ", r" (/c/[^/]+)?").replace("{}", "[^/ ?]+") + "([ ?]|$)"
    # api_routes() asks for it.
    del patterns["GET /api/v1/openapi.json"]
    return [name for name, pattern in patterns.items() if not any(re.search(pattern, call) for call in calls)]


def main(binary, release):
    scenes = scenes_of(release)
    offer = record_offer(binary, release)
    if missing := uncalled(offer, sum(scenes.values(), [])):
        sys.exit(f"calls.txt never calls {missing}")
    (release / "offer.json").write_text(json.dumps(offer, indent=1) + "\n")
    lines = [json.dumps({"scene": title, **reply}, ensure_ascii=False, separators=(",", ":")) + "\n"
             for title, calls in scenes.items() for reply in record_scene(binary, release, calls)]
    (release / "replies.jsonl").write_text("".join(lines), encoding="utf-8")


main(sys.argv[1], Path(sys.argv[2]))
