"""Makes a release's clubs, with their proofs and secrets: make_club.py BINARY FOLDER."""
import json
import shlex
import shutil
import sys
from pathlib import Path

from program import Program


def do(command):
    return program.json(*shlex.split(command))


def post(who, path, /, at="", **body):
    response, content = program.request("POST", f"{at}/api/v1{path}", json.dumps(body),
                                        {"Authorization": "Bearer " + secrets[who]} if who else {})
    assert response.status == 200, content.decode()
    return json.loads(content)


def open_pair(rules, first, second, flags=""):
    fight = {"rules": rules, "fighter": [{"name": first}, {"name": second}]}
    (program.folder / "pair.json").write_text(json.dumps(fight))
    return do(f"fight open pair.json {flags}")


def secret_in(address):
    return address.partition("#")[2]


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
    do("fight open road.toml")
    do("fight start 4 --phrase one --phrase two")
    do("fight answer 4 --actor Бандит --action dodge")

    # The restore loses a correction and reopens fights 2 to 4. The last of them stays so.
    do("club backup earlier.db")
    do("fight move 2 --action correct --set target=Ворон field=health value=30 reason=lost")
    program.stop_server()
    do("club restore earlier.db --discard-newer")
    do("fight start 2 --phrase three --phrase four")
    do("fight start 3 --phrase three --phrase four")
    for actor, technique in [("Маркиза", "cut"), ("Гасконец", "feint"), ("Маркиза", "parry")]:
        do(f"fight move 3 --actor {actor} --action fence --set technique={technique} --description Туше")


def make_own_fights():
    do("club rules --add spar.rules")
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
    open_pair("broken.rules", "Teak", "Yew")
    open_pair("spar", "Alder", "Beech", "--time 2d")
    for number in range(7, 12):
        do(f"fight start {number} --phrase one --phrase two")
    do("fight abandon 9 --reason 'Ушёл с форума.'")
    do("fight answer 7 --actor Maple --action take")
    do("fight move 7 --actor Larch --action strike --set target=Maple force=1.5 --request post-1187")

    program.shift_clock(-697)
    do("fight show 11")
    do("fight auto 11")


def make_encounters():
    do("club rules --add otryad.rules pryiomy.rules")
    do("bestiary add Гоблин --rules party --set health=5 armour=5 damage=1 gold=2 'bag=Гриб (power d4)'")
    do("bestiary add Крыса --rules otryad --set здоровье=30 урон=1")
    do("fight open raid.toml")
    do("fight phrase 12 --actor Брунгильда --phrase one --start")
    do("fight move 12 --actor Брунгильда --action use --set item=Яд 'target=Гоблин 1'")
    do("club add Лис --rules party --set health=40 armour=13 agility=3 experience=5")
    do("fight join 12 --name Лис --set side=Отряд --description 'Из кустов.'")
    do("fight move 12 --actor Лис --action test --set ability=agility")
    do("fight auto 12")

    do("fight open summons.toml")
    do("fight start 13 --phrase one --phrase two")
    do("fight move 13 --actor Искра --action perform --set technique=Зов")
    do("fight move 13 --actor Кремень --action perform --set technique=Кожа")

    do("fight open vylazka.toml")
    do("fight phrase 14 --actor Ярополк --phrase раз --start")
    do("fight move 14 --actor Ярополк --action применить --set предмет=Яд 'цель=Крыса 1'")
    do("fight join 14 --name Крыса --set side=Крыса moved_by=keeper")

    do("fight open dvobii.toml")
    do("fight start 15 --phrase один --phrase два")
    do("fight move 15 --actor Ганна --action застосувати_техніку --set техніка=Поклик")


def make_omens():
    """A game with an earlier text and a renamed field, whose fights stop with cards drawn and orders left."""
    source = (program.folder / "omens.rules").read_text()
    post("keeper", "/editor/publish", name="omens", source=source.replace("wits", "cunning"))
    do("bestiary add Imp --rules omens --set cunning=3")
    for name in ["Aspen", "Briar", "Clover", "Dill", "Fern", "Gorse", "Heath", "Iris", "Sage", "Thyme"]:
        do(f"club add {name} --rules omens --set cunning=2 experience=20 'venom=poison 1 for 3 turns' "
           "'bag=Stone (harm d3); Stone'")
    do("club rules --add omens.rules --carry cunning=wits")
    secrets["dana"] = do("links issue Dana --characters Aspen Briar Sage")["secret"]
    secrets["dana_spare"] = post("dana", "/me/link")["secret"]

    sealed = open_pair("omens", "Aspen", "Briar", "--sealed")
    for name in ["Aspen", "Briar"]:
        do(f"fight seal 16 --actor {name} --seal {seal(sealed, name)}")
    do("fight start 16 --phrase Aspen --phrase Briar")
    do("fight move 16 --actor Aspen --action curse --set target=Briar")
    do("fight order 16 --actor Aspen --action hurl --set item=Stone target=Briar")
    do("fight move 16 --actor Briar --action curse --set target=Aspen")
    do("fight order 16 --actor Aspen --action curse --set target=Briar --description Again.")

    do("club profile --time-zone Kyiv --night-pause 23-8 --post-limit 10000 --several-fights yes")
    open_pair("omens", "Clover", "Dill", "--time 3d --round-time 1d")
    do("fight start 17 --phrase one --phrase two")
    open_pair("omens", "Fern", "Gorse")
    do("fight phrase 18 --actor Fern --phrase one")
    do("fight withdraw 18 --actor Fern")
    open_pair("omens", "Heath", "Iris", "--time 1h")
    do("fight phrase 19 --actor Heath --phrase one")
    program.shift_clock(-694)
    do("fight show 17")
    do("fight show 19")

    do("challenge make Sage Thyme --round-time 2d --sealed")
    do("rulings set omens --set goal=30")
    post("keeper", "/editor/publish", name="gone", source='rules "Gone"\nfight:\n    draw\n')
    do("club rules --remove gone")


def make_rolls():
    do("rolls add 3d6+d20 --who Ворон --for 'на удачу' --phrase ура")
    do("rolls add 4d6kh3 --who Ash --for strength --wait")
    do("rolls add d20 --who Fate --for ambush --hidden")
    do("rolls add '3#d20' --character Sage --for weather --hidden")
    do("rolls reveal 4")
    do("club move Sage --action notice --set difficulty=10 --for tracks --phrase hush")
    do("club move Sage --action study")


def make_members():
    secrets["denis"] = do("keepers add Денис")["secret"]
    former = do("keepers add Former")
    secrets["former"] = former["secret"]
    do(f"keepers revoke {former['id']}")
    secrets["invitation"] = secret_in(do("invitations issue --note Форум --uses 5")["url"])
    secrets["old_invitation"] = secret_in(do("invitations issue")["url"])
    do("invitations revoke 2")
    secrets["newcomer"] = post(None, "/join", invitation=secrets["invitation"], name="Новичок")["secret"]
    for name in ["Nettle", "Reed", "Sorrel", "Tansy"]:
        post("newcomer", "/applications", rules="omens", fighter=[{"name": name, "wits": 3}])
    post("denis", "/applications/1/approve")
    post("denis", "/applications/2/return", note="Поскромнее.")


def make_server_of_clubs():
    secrets["host"] = do("host link --clubs clubs")["secret"]
    secrets["founding"] = secret_in(do("host invite --clubs clubs --note Forum --uses 5")["url"])
    program.serve("--clubs", "clubs")
    post("host", "/club", name="Дуэльные клубы", about="Пишите на форум.")
    for address, visibility in [("hussars", "listed"), ("lodge", "members"), ("closed", "unlisted")]:
        secrets[address] = secret_in(post(None, "/clubs", address=address, name=address.title(),
                                          visibility=visibility, invitation=secrets["founding"])["link"])
    post("hussars", "/rolls", at="/c/hussars", who="Fate", expression="2d6", purpose="rain")
    program.stop_server()
    do("host suspend closed --reason Spam. --clubs clubs")
    do("host resize hussars --mebibytes 80 --clubs clubs")
    do("host quotas --requests 900 --clubs clubs")


binary, release = sys.argv[1], Path(sys.argv[2])
assert not (release / "club.db").exists(), "A release's club is never made again."
with Program(binary, release) as program:
    # Long ago, so that the time of fights 8 and 17 has run out whenever the tests run.
    program.shift_clock(-700)
    secrets = {"keeper": do("club link")["secret"], "key": do("club key")["key"]}
    post("keeper", "/club", name="Клуб «Барьер»", about="Дуэли по средам.", language="ru", forum="phpbb")
    make_shipped_fights()
    make_own_fights()
    do("club add Willow --rules ./loose.rules --set skill=3")
    do("club add Juniper --rules spar --set wounds=2")
    do("club add Holly --rules spar")
    do("club retire Holly --reason 'На покой.'")
    make_encounters()
    make_omens()
    make_rolls()
    make_members()
    response, _ = program.request("POST", "/enter", "link=" + secrets["keeper"])
    secrets["browser"] = response.getheader("Set-Cookie").split(";")[0]
    make_server_of_clubs()

    (release / "proofs").mkdir()
    exported = do("club export")
    for kind in ("fight", "roll"):
        for number, proof in enumerate(exported[kind + "s"], 1):
            text = json.dumps(proof, ensure_ascii=False) + "\n"
            (release / f"proofs/{kind}-{number}.json").write_text(text, encoding="utf-8")
    secrets["roll_proof"] = json.dumps(exported["rolls"][0], ensure_ascii=False)
    (release / "secrets.json").write_text(json.dumps(secrets, indent=1) + "\n")
    # With no change half written, each club's one file holds everything.
    assert not list(program.folder.rglob("*.db-*"))
    shutil.make_archive(release / "clubs", "zip", program.folder / "clubs")
    shutil.copyfile(program.folder / "club.db", release / "club.db")
