// One club's story, in which every operation is asked both ways: [route, the API's input, the command's words].
// `id` and `name` go into the path. A step with no command is for a route that has none.

const officer = (name, rank) => ({ name, rank, commissioned: "2020-01" });
const brawler = (name) => ({ name, strength: 5, endurance: 6, agility: 5, attention: 5, health: 9, wounds: 1, techniques: [{ name: "cut" }] });
const duel = { rules: "hussar-pistol", date: "2021-05-01", settings: { kind: "one_shot" }, fighter: [officer("X", "captain"), officer("Y", "colonel")] };
const brawl = { rules: "trg", date: "2021-05-01", fighter: [brawler("Ash"), brawler("Birch")] };
const pool = { rules: "pool", date: "2021-05-01", fighter: [{ name: "P", tactic: "best" }, { name: "Q", dice: 4 }] };
const known = { rules: "hussar-pistol", "настройки": { distance: 12 }, fighter: [{ name: "Anna", rank: "general" }, { name: "Boris" }] };
const raid = { rules: "pool", date: "2021-05-01", fighter: [{ name: "R" }, { name: "Rat", moved_by: "tactic" }] };
const roster = "name,rank,commissioned,horse\nBoris,cornet,2020-02,bay\nClara,captain,2019-03,grey";
const source = 'rules "Mine"\nfight:\n    draw\n';

export const files = {
  "duel.json": duel,
  "brawl.json": brawl,
  "pool.json": pool,
  "known.json": known,
  "guess.json": { rules: "pool", date: "2021-05-01", fighter: [{ name: "P" }, { name: "Q" }] },
  "raid.json": raid,
  "pack.csv": "name,dice\nWolf,3",
  "roster.csv": roster,
  "mine.rules": source,
};

const offTheRecord = [
  ["POST /play", { ...duel, seed: "s" }, "play duel.json --seed s"],
  ["POST /play", { ...pool, seed: "s" }, "play pool.json --seed s"],
  ["POST /odds", { ...duel, fractions: true }, "odds duel.json --fractions"],
  ["POST /odds", pool, "odds pool.json"],
  ["POST /simulate", { ...duel, fights: 1000, seed: "s" }, "simulate duel.json --fights 1000 --seed s"],
  ["POST /advise", { ...pool, seed: "s" }, "advise pool.json --seed s"],
  ["POST /roll", { expression: "2d6 + 1", dice: [3, 4] }, "roll 2d6 + 1 --dice 3,4"],
  ["POST /dist", { expression: "d6!" }, "dist d6!"],
  ["POST /dist", { expression: "2d4", fractions: true }, "dist 2d4 --fractions"],
  ["POST /balance", { rules: "hussar-pistol", date: "2021-05-01", settings: { kind: "one_shot" }, roster }, "balance roster.csv --rules hussar-pistol --set date=2021-05-01 kind=one_shot"],
  ["POST /sweep", { ...duel, vary: ["distance=10,20"], rings: true }, "sweep duel.json --vary distance=10,20 --rings"],
  ["POST /sweep", { ...pool, vary: "Q.dice=3,4" }, "sweep pool.json --vary Q.dice=3,4"],
  ["POST /tune", { ...duel, vary: "distance=10,20", target: "50%" }, "tune duel.json --vary distance=10,20 --target 50%"],
  ["POST /fit", { kill: 20, chance: "75%" }, "fit --kill 20 --chance 75%"],
  ["POST /fit", { like: "40d4" }, "fit --like 40d4"],
  ["POST /check", { name: "mine", source }, "check mine.rules"],
  ["GET /rules", {}, "rules"],
  ["GET /rules/{name}", { name: "trg", source: true }, "rules trg --source"],
  ["GET /rules/{name}/template", { name: "trg" }, "new trg"],
  ["GET /rules/{name}/translation", { name: "trg", to: "uk", names: true }, "translate trg --to uk --names"],
];

const keeping = [
  ["POST /club", { name: "Ours", forum: "phpbb", night_pause: "23-8", several_fights: true }, "club profile --name Ours --forum phpbb --night-pause 23-8 --several-fights yes"],
  ["GET /club", {}, "club key"],
  ["POST /editor/publish", { name: "mine", source }],
  ["POST /club/rules", { remove: ["mine"] }, "club rules --remove mine"],
  ["POST /characters", { rules: "hussar-pistol", fighter: [officer("Anna", "captain")] }, "club add Anna --rules hussar-pistol --set rank=captain commissioned=2020-01"],
  ["POST /roster", { rules: "hussar-pistol", text: roster, preview: true }, "club enrol roster.csv --rules hussar-pistol"],
  ["POST /roster", { rules: "hussar-pistol", text: roster }, "club enrol roster.csv --rules hussar-pistol --yes"],
  ["POST /characters/{id}", { id: 3, sheet: { hand: "left" }, reason: "hurt" }, "club edit Clara --set hand=left --reason hurt"],
  ["POST /characters/{id}/status", { id: 3, status: "retired" }, "club retire Clara"],
  ["POST /characters/{id}/status", { id: 3, status: "dead" }, "club bury Clara"],
  ["POST /characters/{id}/status", { id: 3, status: "standing", reason: "alive" }, "club reinstate Clara --reason alive"],
  ["GET /characters", {}, "club list"],
  ["GET /characters/{id}", { id: 3 }, "club show Clara"],
  ["GET /characters/{id}/history", { id: 3, last: 2 }, "club history Clara --last 2"],
  ["POST /links", { name: "Ann", characters: [1] }, "links issue Ann --characters Anna"],
  ["POST /links/{id}", { id: 2, characters: [1, { name: "Clara" }] }, "links assign 2 --characters Anna Clara"],
  ["GET /links", {}, "links list"],
  ["POST /links/{id}/revoke", { id: 2 }, "links revoke 2"],
  ["GET /me", {}],
  ["GET /version", {}],
];

const challenges = [
  ["POST /challenges", { challenger: 1, opponent: 2, words: "Sir" }, "challenge make Anna Boris --words Sir"],
  ["POST /challenges/{id}/decline", { id: 1, words: "No" }, "challenge decline 1 --words No"],
  ["POST /challenges", { challenger: 1, opponent: 2, move_time: "2d" }, "challenge make Anna Boris --time 2d"],
  ["POST /challenges/{id}/withdraw", { id: 2 }, "challenge withdraw 2"],
  ["POST /challenges", { challenger: 1, opponent: 2, sealed: true, settings: { kind: "to_death" } }, "challenge make Anna Boris --sealed --set kind=to_death"],
  ["POST /rules/{name}/rulings", { name: "hussar-pistol", settings: { kind: "one_shot" }, text: "Once" }, "rulings set hussar-pistol --set kind=one_shot --text Once"],
  ["GET /rules/{name}/rulings", { name: "hussar-pistol" }, "rulings show hussar-pistol"],
  ["GET /challenges", {}, "challenge list"],
  ["POST /challenges/{id}/renew", { id: 3 }, "challenge renew 3"],
  ["POST /challenges/{id}/accept", { id: 3, second: "Orlov", renewals: 1 }, "challenge accept 3 --second Orlov --renewals 1"],
  ["GET /challenges/{id}", { id: 3 }, "challenge show 3"],
  ["POST /fights/{id}/seals", { id: 1, fighter: "Anna", seal: "a".repeat(64), reply: "news" }, `fight seal 1 --actor Anna --seal ${"a".repeat(64)}`],
  ["POST /fights/{id}/abandon", { id: 1, reason: "peace" }, "fight abandon 1 --reason peace"],
];

const fights = [
  ["POST /fights", known, "fight open known.json"],
  ["POST /fights/{id}/phrases", { id: 2, fighter: "Anna", phrase: "a", reply: "news" }, "fight phrase 2 --actor Anna --phrase a"],
  ["POST /fights/{id}/phrases", { id: 2, fighter: "Boris", phrase: "b" }, "fight phrase 2 --actor Boris --phrase b --start --reply whole"],
  ["GET /fights/{id}/chances", { id: 2 }, "fight chances 2"],
  ["POST /characters", { rules: "trg", fighter: [brawler("Cedar")] }, null],
  ["POST /characters/{id}/treatment", { id: 4 }, "club treat Cedar"],
  ["POST /fights", brawl, "fight open brawl.json"],
  ["POST /fights/{id}/start", { id: 3, phrase: ["a", "b"] }, "fight start 3 --phrase a b"],
  ["POST /fights/{id}/standing-answer", { id: 3, move: { actor: "Birch", action: "dodge" }, reply: "news" }, "fight answer 3 --actor Birch --action dodge"],
  ["POST /fights/{id}/order", { id: 3, move: { actor: "Birch", action: "rest", description: "Waits." }, reply: "news" }, "fight order 3 --actor Birch --action rest --description Waits."],
  ["POST /fights/{id}/moves", { id: 3, move: { action: "correct", target: "Ash", field: "health", value: 8, reason: "r" }, reply: "lean" }, "fight move 3 --action correct --set target=Ash field=health value=8 reason=r --reply lean"],
  ["POST /fights/{id}/join", { id: 3, fighter: [{ name: "Cedar", side: "Ash" }], description: "Late.", reply: "news" }, "fight join 3 --name Cedar --set side=Ash --description Late."],
  ["POST /fights/{id}/tactics", { id: 3, reply: "news" }, "fight auto 3"],
  ["POST /fights", files["guess.json"], "fight open guess.json"],
  ["POST /fights/{id}/start", { id: 4, phrase: "a" }, "fight start 4 --phrase a"],
  ["GET /fights/{id}/advice", { id: 4 }, "fight advise 4"],
  ["POST /advice", { gives: false }, "rulings advice no"],
  ["GET /fights/{id}", { id: 3, since: 3 }, "fight show 3 --since 3"],
  ["GET /fights/{id}/version", { id: 3 }],
  ["GET /fights/{id}/proof", { id: 3 }, "fight export 3"],
  ["GET /fights", { character: 1, last: 1 }, "fight list --character Anna --last 1"],
  ["POST /fights", { rules: "pool", date: "2021-05-01", fighter: [{ name: "R" }, { name: "S" }] }, null],
  ["POST /fights/{id}/phrases", { id: 5, fighter: "R", phrase: "r" }, null],
  ["POST /fights/{id}/withdraw", { id: 5, fighter: "R" }, "fight withdraw 5 --actor R"],
  ["GET /standings", { rules: "trg" }, "club standings --rules trg"],
  ["POST /characters", { rules: "clans", fighter: [{ name: "Jay", clan: "Blue", health: 9, strength: 1, defence: 1, damage: 4 }] }, null],
  ["POST /events", { rules: "clans", move: { action: "king_dies", clan: "Blue" }, reason: "r" }, "club event --rules clans --action king_dies --set clan=Blue --reason r"],
];

const monsters = [
  ["POST /bestiary", { rules: "pool", fighter: [{ name: "Rat", dice: "2" }] }, "bestiary add Rat --rules pool --set dice=2"],
  ["POST /bestiary/roster", { rules: "pool", text: files["pack.csv"] }, "bestiary import pack.csv --rules pool"],
  ["POST /bestiary/remove", { rules: "pool", name: "wolf" }, "bestiary remove wolf --rules pool"],
  ["GET /bestiary", { rules: "pool" }, "bestiary list --rules pool"],
  ["POST /club/odds", raid, "fight odds raid.json"],
  ["POST /fights", raid, "fight open raid.json"],
  ["GET /fights", { last: 1 }, "fight list --last 1"],
];

const rolls = [
  ["POST /rolls", { character: 1, expression: "d20", purpose: "luck", phrase: "p" }, "rolls add d20 --character Anna --for luck --phrase p"],
  ["POST /rolls", { who: "Fate", expression: "3d6", purpose: "rain", wait: true }, "rolls add 3d6 --who Fate --for rain --wait"],
  ["POST /rolls/{id}/throw", { id: 2, phrase: "now" }, "rolls throw 2 --phrase now"],
  ["GET /rolls/{id}", { id: 2 }, "rolls show 2"],
  ["GET /rolls/{id}/proof", { id: 2 }, "rolls export 2"],
  ["GET /rolls", { before: 2 }, "rolls list --before 2"],
  ["POST /characters", { rules: "party", fighter: [{ name: "Hero", health: 9, experience: 5 }] }, null],
  ["POST /characters/{id}/moves", { id: 12, move: { action: "test", ability: "wits" }, purpose: "riddle", phrase: "p" }, "club move Hero --action test --set ability=wits --for riddle --phrase p"],
  ["POST /characters/{id}/moves", { id: 12, move: { action: "level_up", ability: "wits" } }, "club move Hero --action level_up --set ability=wits"],
  ["GET /characters/{id}", { id: 12 }, "club show Hero"],
  ["GET /rolls/{id}/proof", { id: 4 }, "rolls export 4"],
  ["GET /rolls", { last: 2 }, "rolls list --last 2"],
  ["POST /rolls", { who: "Fate", expression: "d20", purpose: "ambush", hidden: true }, "rolls add d20 --who Fate --for ambush --hidden"],
  ["GET /rolls/{id}", { id: 5 }, "rolls show 5"],
  ["POST /rolls/{id}/reveal", { id: 5 }, "rolls reveal 5"],
  ["GET /feed", { after: 2, character: 1 }, "club feed --after 2 --character Anna"],
  ["GET /restores", {}, "club restores"],
  ["GET /audit", { last: 50 }, "club audit --last 50"],
];

// INVITATION stands for the one that the story issued.
const joining = [
  ["POST /invitations", { note: "Forum", uses: 5 }, "invitations issue --note Forum --uses 5"],
  ["POST /join", { invitation: "INVITATION", name: "Newcomer" }],
  ["GET /invitations", {}, "invitations list"],
  ["POST /applications", { rules: "pool", fighter: [{ name: "First" }] }],
  ["POST /applications", { rules: "pool", text: "Name: Second\nDice: 2\nHorse: bay" }],
  ["POST /applications/{id}/return", { id: 2, note: "Fewer" }, "applications return 2 --note Fewer"],
  ["GET /applications", {}, "applications list"],
  ["POST /applications/{id}/approve", { id: 1 }, "applications approve 1"],
  ["POST /applications/{id}/withdraw", { id: 2 }],
  ["POST /invitations/{id}/revoke", { id: 1, dismiss: true }, "invitations revoke 1 --dismiss"],
  ["POST /keepers", { name: "Denis" }, "keepers add Denis"],
  ["GET /keepers", {}, "keepers list"],
  ["POST /keepers/{id}/revoke", { id: 4 }, "keepers revoke 4"],
  ["POST /me/link", {}],
];

export const steps = [...offTheRecord, ...keeping, ...challenges, ...fights, ...monsters, ...rolls, ...joining];

// Both must refuse these, once the story is over: [route, input, command, status, exit status].
export const refusals = [
  ["POST /fit", { max: 12, chance: "50%" }, "fit --max 12 --chance 50%", 400, 2],
  ["POST /fit", { like: "4d6", result: "dead" }, "fit --like 4d6 --result dead", 400, 2],
  ["POST /play", { ...duel, seed: "s", dice: [1] }, "play duel.json --seed s --dice 1", 400, 2],
  ["POST /simulate", pool, "simulate pool.json", 400, 2],
  ["GET /fights/{id}", { id: 99 }, "fight show 99", 404, 2],
  ["GET /fights/{id}/advice", { id: 4 }, "fight advise 4", 403, 1],
  ["POST /challenges/{id}/accept", { id: 1 }, "challenge accept 1", 409, 1],
];
