"""Makes a release's club, with its proofs and secrets: make_club.py BINARY FOLDER."""
import json
import shlex
import shutil
import sys
from pathlib import Path

from program import Program


def do(command):
    return program.json(*shlex.split(command))


def post(who, path, **body):
    response, content = program.request("POST", "/api/v1" + path, json.dumps(body),
                                        {"Authorization": "Bearer " + secrets[who]})
    assert response.status == 200, content.decode()
    return json.loads(content)


def open_pair(rules, first, second, flags=""):
    fight = {"rules": rules, "fighter": [{"name": first}, {"name": second}]}
    (program.folder / "pair.json").write_text(json.dumps(fight))
    return do(f"fight open pair.json {flags}")


def seal(fight, phrase):
    return do(f"seal {fight['commitment']} --phrase {phrase}")["seal"]


def make_shipped_fights():
    duel = do("fight open duel.toml --sealed")
    do(f"fight seal 1 --actor Арсеньев --seal {seal(duel, 'честь')}")
    do(f"fight seal 1 --actor Бельский --seal {seal(duel, 'барьер')}")
    do("fight start 1 --phrase барьер --phrase честь")

    do("fight open melee.toml")
    actor = do("fight start 2 --phrase one --phrase two")["awaited"][0]
    target = "Сойка" if actor == "Ворон" else "Ворон"
    do(f"fight move 2 --actor {actor} --action attack --set target={target} --phrase hey "
       "--description 'С плеча.'")
    do("fight move 2 --action king_dies --set clan=Синий")
    do("fight move 2 --action correct --set target=Ворон field=health value=40 reason=опечатка")

    open_pair("matrix", "Маркиза", "Гасконец")
    do("fight start 3 --phrase one --phrase two")
    for actor, technique in [("Маркиза", "cut"), ("Гасконец", "feint"), ("Маркиза", "parry")]:
        do(f"fight move 3 --actor {actor} --action fence --set technique={technique} --description Туше")

    do("fight open road.toml")
    do("fight start 4 --phrase one --phrase two")
    do("fight answer 4 --actor Бандит --action dodge")


def make_own_fights():
    do("club rules --add spar.rules broken.rules")
    post("keeper", "/rules/spar/rulings", settings={"goal": 11}, players_choose=True,
         text="Лежачего не бьют.")
    post("keeper", "/characters", rules="spar",
         fighter=[{"name": name} for name in ["Ash", "Birch", "Cedar", "Elm"]])
    secrets["anna"] = post("keeper", "/links", name="Анна", characters=[6, 10, 12])["secret"]
    secrets["boris"] = post("keeper", "/links", name="Борис", characters=[7, 11, 13])["secret"]
    revoked = post("keeper", "/links", name="Вера", characters=[8])
    secrets["revoked"] = revoked["secret"]
    post("keeper", f"/links/{revoked['id']}/revoke")

    post("anna", "/challenges", challenger=10, opponent=11, second="Орлов", words="К барьеру!")
    post("boris", "/challenges/1/accept", words="Извольте.")
    post("anna", "/fights/5/phrases", fighter="Ash", phrase="one")
    post("boris", "/challenges", challenger=13, opponent=12)
    post("anna", "/challenges/2/decline", words="Не сегодня.")
    post("anna", "/challenges", challenger=12, opponent=13, settings={"damage": "d3+1"}, move_time="2d",
         request="call-3")

    sealed = open_pair("spar", "Fir", "Hazel", "--sealed")
    do(f"fight seal 6 --actor Fir --seal {seal(sealed, 'one')}")
    secrets["hazel_seal"] = seal(sealed, "two")

    open_pair("spar", "Larch", "Maple")
    open_pair("spar", "Oak", "Pine", "--time 2d")
    open_pair("spar", "Rowan", "Spruce")
    open_pair("broken", "Teak", "Yew")
    open_pair("spar", "Alder", "Beech", "--time 2d")
    for number in range(7, 12):
        do(f"fight start {number} --phrase one --phrase two")
    do("fight abandon 9 --reason 'Ушёл с форума.'")
    do("club backup earlier.db")
    do("club restore earlier.db")
    do("fight answer 7 --actor Maple --action take")
    do("fight move 7 --actor Larch --action strike --set target=Maple force=1.5 --request post-1187")

    program.shift_clock(-697)
    do("fight show 11")
    do("fight auto 11")


binary, release = sys.argv[1], Path(sys.argv[2])
assert not (release / "club.db").exists(), "A release's club is never made again."
with Program(binary, release) as program:
    # Long ago, so that fight 8's time has run out whenever the tests run.
    program.shift_clock(-700)
    secrets = {"keeper": do("club link")["secret"], "key": do("club key")["key"]}
    post("keeper", "/club", name="Клуб «Барьер»", about="Дуэли по средам.", language="ru", forum="phpbb")
    make_shipped_fights()
    make_own_fights()
    do("club add Willow --rules ./loose.rules --set skill=3")
    do("club add Juniper --rules spar --set wounds=2")
    do("club add Holly --rules spar")
    do("club retire Holly --reason 'На покой.'")
    do("rolls add 3d6+d20 --who Ворон --for 'на удачу' --phrase ура")
    do("rolls add 4d6kh3 --who Ash --for strength --wait")
    response, _ = program.request("POST", "/enter", "link=" + secrets["keeper"])
    secrets["browser"] = response.getheader("Set-Cookie").split(";")[0]
    program.stop_server()

    (release / "proofs").mkdir()
    exported = do("club export")
    for kind in ("fight", "roll"):
        for number, proof in enumerate(exported[kind + "s"], 1):
            text = json.dumps(proof, ensure_ascii=False) + "\n"
            (release / f"proofs/{kind}-{number}.json").write_text(text, encoding="utf-8")
    (release / "secrets.json").write_text(json.dumps(secrets, indent=1) + "\n")
    # Once the last connection has closed, the one file holds everything.
    assert not (program.folder / "club.db-wal").exists()
    shutil.copyfile(program.folder / "club.db", release / "club.db")
