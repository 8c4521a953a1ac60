"""How soon a press is acknowledged, with 200 chats on each service's stand-in. It needs `npm ci` first."""
import os

from harness import HERE, Bench, percentile

CHATS = 200
SECONDS = 50
# Each press brings a message, and Telegram allows 30 of those a second.
PRESSES_A_SECOND = 20


def run(bench: Bench) -> None:
    os.environ["SEKUNDANT"] = bench.binary
    driver = HERE.parent / "tests/chat/load.mjs"
    for service in ["telegram", "vk", "discord"]:
        found = bench.time("node", driver, service, CHATS, PRESSES_A_SECOND, SECONDS).json()
        steady = found["steady"]
        slow = percentile(steady, 0.99)
        bench.ratio(f"200 ms / p99, {service}", 200 / slow, 1,
                    f"median {percentile(steady, 0.5):.0f} ms, p99 {slow:.0f} ms of {len(steady)}")
        bench.note(f"all {CHATS} at once, {service}",
                   f"p99 {percentile(found['burst'], 0.99):.0f} ms; {found['mebibytes']:.0f} MiB; "
                   f"{found['overruns']} calls past a rate")
