#include "club/storage/migrations.h"

#include <array>

namespace sekundant::club {
namespace {

// Times are seconds since 1970, and dates are days. Only `keys` and the columns named `secret` hold what must
// not be published.
constexpr const char* first_tables = R"sql(
CREATE TABLE keys (
  signing_key TEXT NOT NULL,
  next_roll_secret TEXT NOT NULL
) STRICT;

CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

-- Every rule text that was ever pinned, by its digest. None is changed or removed.
CREATE TABLE rule_texts (digest TEXT PRIMARY KEY, sources TEXT NOT NULL) STRICT;

CREATE TABLE own_rules (
  folded_name TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  digest TEXT NOT NULL REFERENCES rule_texts
) STRICT;

CREATE TABLE characters (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  folded_name TEXT NOT NULL,
  kind TEXT NOT NULL,
  rules TEXT NOT NULL,
  digest TEXT NOT NULL REFERENCES rule_texts,
  status TEXT NOT NULL,
  sheet TEXT NOT NULL,
  fight INTEGER REFERENCES fights,
  fights INTEGER NOT NULL DEFAULT 0,
  wins INTEGER NOT NULL DEFAULT 0,
  losses INTEGER NOT NULL DEFAULT 0,
  UNIQUE (folded_name, kind)
) STRICT;

-- A fight is its opening and its entries. The columns from `stage` on repeat what a replay gives, for lists.
CREATE TABLE fights (
  id INTEGER PRIMARY KEY,
  secret TEXT NOT NULL,
  digest TEXT NOT NULL REFERENCES rule_texts,
  opening TEXT NOT NULL,
  stage TEXT NOT NULL,
  rules TEXT NOT NULL,
  date INTEGER NOT NULL,
  started INTEGER NOT NULL DEFAULT 0,
  winner TEXT,
  entries INTEGER NOT NULL DEFAULT 0,
  deadline INTEGER,
  changed INTEGER NOT NULL
) STRICT;
CREATE INDEX fights_by_deadline ON fights (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX fights_by_stage ON fights (stage, id);

CREATE TABLE entries (
  fight INTEGER NOT NULL REFERENCES fights,
  number INTEGER NOT NULL,
  entry TEXT NOT NULL,
  PRIMARY KEY (fight, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE participants (
  fight INTEGER NOT NULL REFERENCES fights,
  place INTEGER NOT NULL,
  character INTEGER NOT NULL REFERENCES characters,
  side TEXT NOT NULL,
  date INTEGER NOT NULL,
  PRIMARY KEY (fight, place)
) STRICT, WITHOUT ROWID;
CREATE INDEX participants_by_date ON participants (character, date);
CREATE INDEX participants_by_fight ON participants (character, fight);

-- Secret moves, until all are in.
CREATE TABLE secret_moves (
  fight INTEGER NOT NULL REFERENCES fights,
  place INTEGER NOT NULL,
  secret TEXT NOT NULL,
  PRIMARY KEY (fight, place)
) STRICT, WITHOUT ROWID;

CREATE TABLE rolls (id INTEGER PRIMARY KEY, secret TEXT NOT NULL, body TEXT NOT NULL) STRICT;

-- Requests that were carried out, so that one that is sent again is not. `secret` is the hash of what was asked.
CREATE TABLE requests (
  scope TEXT NOT NULL,
  name TEXT NOT NULL,
  secret TEXT NOT NULL,
  answer INTEGER NOT NULL,
  PRIMARY KEY (scope, name)
) STRICT, WITHOUT ROWID;

-- The audit, which is also each character's history.
CREATE TABLE changes (
  id INTEGER PRIMARY KEY,
  time INTEGER NOT NULL,
  kind TEXT NOT NULL,
  character INTEGER REFERENCES characters,
  fight INTEGER REFERENCES fights,
  words TEXT NOT NULL,
  reason TEXT NOT NULL,
  details TEXT NOT NULL
) STRICT;
CREATE INDEX changes_by_character ON changes (character) WHERE character IS NOT NULL;

-- In links and sessions, `secret` is the hash of what a browser or a bot presents.
CREATE TABLE links (
  id INTEGER PRIMARY KEY,
  secret TEXT UNIQUE,  -- Null once it is revoked.
  is_keeper INTEGER NOT NULL,
  name TEXT NOT NULL,
  issued INTEGER NOT NULL
) STRICT;

CREATE TABLE link_characters (
  link INTEGER NOT NULL REFERENCES links,
  character INTEGER NOT NULL REFERENCES characters,
  PRIMARY KEY (link, character)
) STRICT, WITHOUT ROWID;

CREATE TABLE sessions (
  id INTEGER PRIMARY KEY,
  secret TEXT NOT NULL UNIQUE,
  link INTEGER NOT NULL REFERENCES links
) STRICT;

CREATE TABLE challenges (
  id INTEGER PRIMARY KEY,
  time INTEGER NOT NULL,
  state TEXT NOT NULL,
  challenger INTEGER NOT NULL REFERENCES characters,
  opponent INTEGER NOT NULL REFERENCES characters,
  terms TEXT NOT NULL,
  fight INTEGER REFERENCES fights
) STRICT;
CREATE INDEX challenges_by_state ON challenges (state, id);
CREATE INDEX challenges_by_fight ON challenges (fight) WHERE fight IS NOT NULL;
)sql";

constexpr const char* second_tables = R"sql(
-- What players are to be told. Readers keep the last id that they saw, so no id is ever used twice.
CREATE TABLE feed (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  time INTEGER NOT NULL,
  kind TEXT NOT NULL,
  character INTEGER REFERENCES characters,
  fight INTEGER REFERENCES fights,
  since INTEGER,
  challenge INTEGER REFERENCES challenges
) STRICT;
CREATE INDEX feed_by_character ON feed (character, id);

-- See checksum.h.
CREATE TABLE checksum (sum INTEGER NOT NULL) STRICT;
INSERT INTO checksum VALUES (0);

-- How many entries the fight had after the request. Null where that was not noted.
ALTER TABLE requests ADD COLUMN entries INTEGER;

-- Those who came after the start, as JSON with each one's `name` and `side`. Null if there are none.
ALTER TABLE fights ADD COLUMN arrivals TEXT;

-- Whose player may throw it. Null for one that only the keeper may.
ALTER TABLE rolls ADD COLUMN character INTEGER REFERENCES characters;

-- Each time that the club was put back from a backup. `lost` is JSON, and null where it could not be known. No
-- number up to `last_fight` or `last_roll` is given out again.
CREATE TABLE restores (
  name TEXT PRIMARY KEY,
  time INTEGER NOT NULL,
  lost TEXT,
  last_fight INTEGER NOT NULL,
  last_roll INTEGER NOT NULL
) STRICT;

-- Whose link made the change. Null for the command line, and for what the club did by itself.
ALTER TABLE changes ADD COLUMN link INTEGER;

-- 0 while its holder, who made it himself, has yet to show that he has a copy of it.
ALTER TABLE links ADD COLUMN is_saved INTEGER NOT NULL DEFAULT 1;

-- Further secrets of a link, which its holder asked for.
CREATE TABLE spare_links (secret TEXT PRIMARY KEY, link INTEGER NOT NULL REFERENCES links) STRICT, WITHOUT ROWID;

-- Those that still work. `uses` is how many are left, or null for any number.
CREATE TABLE invitations (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  secret TEXT NOT NULL,
  note TEXT NOT NULL,
  issued INTEGER NOT NULL,
  uses INTEGER
) STRICT;

-- Characters that players have sent in. `note` is null until the keeper sends one back.
CREATE TABLE applications (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  time INTEGER NOT NULL,
  link INTEGER NOT NULL REFERENCES links,
  rules TEXT NOT NULL,
  sheet TEXT NOT NULL,
  note TEXT
) STRICT;

-- Only a host's own file has rows here. The columns from `name` on repeat what each club's file says, for lists.
CREATE TABLE hosted_clubs (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  address TEXT NOT NULL UNIQUE,
  public_key TEXT NOT NULL UNIQUE,
  suspension TEXT,
  mebibytes INTEGER,
  name TEXT NOT NULL DEFAULT '',
  folded_name TEXT NOT NULL DEFAULT '',
  about TEXT NOT NULL DEFAULT '',
  is_listed INTEGER NOT NULL DEFAULT 0,
  deleted_at INTEGER,
  used INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX hosted_clubs_by_use ON hosted_clubs (used);

-- The deadline that the players were last reminded of.
ALTER TABLE fights ADD COLUMN reminded INTEGER;
-- The body with its throw, while only keepers may see that. `body` has no throw meanwhile.
ALTER TABLE rolls ADD COLUMN hidden_body TEXT;

-- The rest is for club/chats, whose headers explain it. A restore leaves these tables as they are, so they have no
-- foreign keys.
CREATE TABLE chat_routes (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  service TEXT NOT NULL,
  chat TEXT NOT NULL,
  club INTEGER NOT NULL,
  UNIQUE (service, chat, club)
) STRICT;
CREATE TABLE chat_accounts (
  id INTEGER PRIMARY KEY,
  service TEXT NOT NULL,
  user TEXT NOT NULL,
  name TEXT NOT NULL,
  link INTEGER NOT NULL,
  UNIQUE (service, user, link)
) STRICT;
CREATE INDEX chat_accounts_by_link ON chat_accounts (link);
-- `body` is null once the update has been dealt with.
CREATE TABLE chat_inbox (
  id INTEGER PRIMARY KEY,
  time INTEGER NOT NULL,
  service TEXT NOT NULL,
  name TEXT NOT NULL,
  body TEXT,
  UNIQUE (service, name)
) STRICT;
CREATE INDEX chat_inbox_by_time ON chat_inbox (time);
CREATE TABLE chat_outbox (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  service TEXT NOT NULL,
  chat TEXT NOT NULL,
  thread TEXT NOT NULL,
  nonce TEXT NOT NULL,
  body TEXT NOT NULL,
  fallback TEXT NOT NULL
) STRICT;
CREATE TABLE chat_prompts (
  token TEXT PRIMARY KEY,
  time INTEGER NOT NULL,
  service TEXT NOT NULL,
  chat TEXT NOT NULL,
  owner TEXT NOT NULL,
  dialog TEXT NOT NULL,
  body TEXT NOT NULL
) STRICT;
CREATE INDEX chat_prompts_by_time ON chat_prompts (time);
CREATE INDEX chat_prompts_by_dialog ON chat_prompts (dialog);
CREATE TABLE chat_memory (
  service TEXT NOT NULL,
  user TEXT NOT NULL,
  name TEXT NOT NULL,
  value TEXT NOT NULL,
  PRIMARY KEY (service, user, name)
) STRICT, WITHOUT ROWID;
CREATE TABLE chat_topics (
  id INTEGER PRIMARY KEY,
  service TEXT NOT NULL,
  chat TEXT NOT NULL,
  thread TEXT NOT NULL,
  challenge INTEGER,
  fight INTEGER,
  told INTEGER,
  UNIQUE (fight, service, chat)
) STRICT;
)sql";

constexpr std::array steps{first_tables, second_tables};

}  // namespace

std::span<const char* const> migrations() { return steps; }

}  // namespace sekundant::club
