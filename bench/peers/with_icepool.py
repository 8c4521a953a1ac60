"""The benchmark fights as an Icepool user would write them. Prints the first side's chance and seconds.

Needs Icepool importable. Usage: with_icepool.py pistol|blade|clans [ROUNDS]
Without ROUNDS it solves exactly; 40, 150 and 60 rounds come within 1e-9 and are much faster.
"""
import sys
import time
from functools import cache
from typing import Any

from icepool import Die, Reroll, d, map as each

ROUNDS = int(sys.argv[2]) if len(sys.argv) > 2 else "inf"
VITAL, ARM, LIMB = "vital", "arm", "limb"
ZONE = Die({VITAL: 4, ARM: 1, LIMB: 5})


def pistol() -> Any:
    wound = each(lambda z, n: (n * (2 if z == VITAL else 1), 2 * (z == ARM)), ZONE, d(6))

    @cache
    def shot(accuracy: int) -> Any:
        return (d(10) <= accuracy).if_else(wound, (0, 0))

    def fire(s: Any, i: int) -> Any:
        if min(s[1], s[3]) <= 4:
            return s

        def land(damage: int, penalty: int) -> Any:
            t, j = list(s), 2 - 2 * i
            t[j], t[j + 1] = max(1, t[j] - penalty), t[j + 1] - damage
            return tuple(t)
        return shot(s[2 * i]).map(land, star=True)

    def pair(s: Any) -> Any:
        return Die([Die([fire(s, i)]).map(lambda t: fire(t, 1 - i), star=False) for i in (0, 1)])

    return Die([(5, 12, 7, 12)]).map(pair, star=False, repeat=ROUNDS).map(lambda s: s[3] <= 4, star=False)


def blade() -> Any:
    @cache
    def initiative(lead: int) -> Any:
        return (lead + 2 * (d(10) - d(10))).map(lambda x: Reroll if x == 0 else int(x < 0))

    @cache
    def exchange(lead: int) -> Any:
        def blow(margin: int, z: str) -> Any:
            if abs(margin) < 2:
                return (0, 0, 0)
            return (int(margin < 0), abs(margin) * (3 if z == VITAL else 2) // 8, 2 * (z == ARM))
        return each(blow, lead + 3 + d(6) - d(6), ZONE)

    def phase(s: Any) -> Any:
        if min(s[1], s[3]) <= 4:
            return s

        def attack(i: int) -> Any:
            def land(back: int, damage: int, penalty: int) -> Any:
                t, j = list(s), 2 * (i if back else 1 - i)
                t[j], t[j + 1] = max(1, t[j] - penalty), t[j + 1] - damage
                return tuple(t)
            return exchange(s[2 * i] - s[2 - 2 * i]).map(land, star=True)
        return initiative(s[0] + s[1] - s[2] - s[3]).map(attack)

    return Die([(10, 12, 9, 12)]).map(phase, star=False, repeat=ROUNDS).map(lambda s: s[3] <= 4, star=False)


def clans() -> Any:
    men = [(60, 12, 14, (5, 7, 9)), (52, 14, 12, (5, 8, 10))]

    def half(x: int, low: bool) -> Any:
        return (x + 1) // 2 if low else x

    @cache
    def blow(i: int, low: bool, foe_low: bool) -> Any:
        hit = d(20) + half(men[i][1], low) >= d(20) + half(men[1 - i][2], foe_low)
        return hit.if_else(Die([half(x, low) for x in men[i][3]]), 0)

    def attack(s: Any, i: int) -> Any:
        if min(s) <= 0:
            return s
        low = [4 * s[k] <= men[k][0] for k in (0, 1)]
        return blow(i, low[i], low[1 - i]).map(lambda x: (s[0] - x * i, s[1] - x * (1 - i)))

    def both(s: Any) -> Any:
        return Die([attack(s, 0)]).map(lambda t: attack(t, 1), star=False)

    return Die([(60, 52)]).map(both, star=False, repeat=ROUNDS).map(lambda s: s[1] <= 0, star=False)


began = time.perf_counter()
chance = {"pistol": pistol, "blade": blade, "clans": clans}[sys.argv[1]]().probability(True)
print(f"{float(chance):.12f} {time.perf_counter() - began:.3f}")
