#include "club/state/rule_sets.h"

#include <algorithm>
#include <map>

#include "base/memory/cache.h"
#include "base/text/message.h"
#include "base/text/unicode.h"
#include "base/typed/typed.h"
#include "club/storage/database.h"
#include "engine/language/compile.h"
#include "tools/proof/opening.h"
#include "tools/proof/scheme.h"

namespace sekundant::club {
namespace {

// A digest stands for one text in any club, so all may share what was compiled from it. No lock is held
// meanwhile, so that one club's slow rules keep no other waiting.
Rules compiled(const std::string& key, const std::function<Rules()>& compile) {
  static Cache<Rules> programs(std::size_t{96} << 20);
  if (std::optional<Rules> kept = programs.find(key)) return std::move(*kept);
  Rules rules = compile();
  // A rough count: the code with its notes, and the declarations with their words in three languages.
  std::size_t bytes = rules->code.size() * 100;
  for (const SourceFile& source : rules->sources) bytes += source.text.size() * 8;
  programs.keep(key, rules, bytes);
  return rules;
}

std::optional<std::string> own_digest(Club& club, std::string_view name) {
  return club.database()
      .value("SELECT digest FROM own_rules WHERE folded_name = ?", {fold(name)})
      .maybe_text();
}

bool is_pinned(Club& club, const std::string& digest) {
  return club.database().first("SELECT 1 FROM rule_texts WHERE digest = ?", {digest}).has_value();
}

// A rule set's name becomes a part of an address on the site, and the name of a folder when the site is
// published.
std::string checked_name(const Program& program) {
  std::string name = typed_name(program.name);
  if (name.starts_with('.') || name.ends_with('.') || fold(name).ends_with(fold(".html")) ||
      name.find_first_of(R"(/\:*?"<>|#%)") != name.npos)
    throw Problem(message("club.bad_rules_name", name), Problem::Kind::bad_input, "name");
  return name;
}

}  // namespace

Rules own_rules_named(Club& club, std::string_view name) {
  const std::optional<std::string> digest = own_digest(club, name);
  return digest ? pinned(club, *digest) : nullptr;
}

Rules find_rules(Club& club, std::string_view name) {
  if (Rules own = own_rules_named(club, name)) return own;
  for (const std::string& shipped : shipped_rule_names()) {
    if (fold(shipped) == fold(name)) return compiled(shipped, [&] { return shipped_rules(shipped); });
  }
  const std::vector<std::string> names = rule_names(club);
  throw Problem(message("club.unknown_rules", excerpt(name), join({names.begin(), names.end()})) +
                    suggestion(name, names),
                Problem::Kind::not_found, "rules");
}

std::vector<std::string> own_rule_names(Club& club) {
  return club.database().texts("SELECT name FROM own_rules ORDER BY name");
}

std::vector<std::string> rule_names(Club& club) {
  std::vector<std::string> names = own_rule_names(club);
  for (const std::string& shipped : shipped_rule_names()) {
    if (std::ranges::count(names, fold(shipped), fold) == 0) names.push_back(shipped);
  }
  return names;
}

bool has_rules(Club& club, std::string_view name) {
  return std::ranges::count(rule_names(club), fold(name), fold) > 0;
}

std::vector<Rules> rule_sets_by_use(Club& club) {
  std::map<std::string, std::int64_t> users;
  for (const SqlRow& row : club.database().query("SELECT rules, count(*) FROM characters GROUP BY rules"))
    users[row[0].text()] = row[1].whole();
  users[setting(club, "profile")["rules"].text()] = INT64_MAX;
  std::vector<Rules> all;
  for (const std::string& name : rule_names(club)) all.push_back(find_rules(club, name));
  std::ranges::stable_sort(all, std::greater(), [&](const Rules& rules) { return users[rules->name]; });
  return all;
}

std::optional<std::string> own_source(Club& club, std::string_view name) {
  const Rules own = own_rules_named(club, name);
  return own ? std::optional(own->sources.front().text) : std::nullopt;
}

void add_rules(Club& club, const Program& program) {
  club.transaction([&] {
    const std::string name = checked_name(program);
    const std::string digest = pin(club, program);
    const std::optional<std::string> before = own_digest(club, name);
    if (before == digest) return;
    club.database().run("INSERT OR REPLACE INTO own_rules VALUES (?, ?, ?)", {fold(name), name, digest});
    note_change(club, {.kind = "rules",
                       .words = message(before ? "club.rules_replaced" : "club.rules_added", name),
                       .details = Document::table({{"name", name}, {"before", before}, {"after", digest}})});
  });
}

void remove_rules(Club& club, std::string_view name) {
  club.transaction([&] {
    const auto removed = club.database().first(
        "DELETE FROM own_rules WHERE folded_name = ? RETURNING name, digest", {fold(name)});
    if (!removed)
      throw Problem(message("club.not_own_rules", excerpt(name)) + suggestion(name, own_rule_names(club)),
                    Problem::Kind::not_found, "rules");
    note_change(club, {.kind = "rules",
                       .words = message("club.rules_removed", removed->at(0).text()),
                       .details = Document::table({{"name", removed->at(0).text()},
                                                   {"before", removed->at(1).text()},
                                                   {"after", nullptr}})});
  });
}

std::vector<EarlierText> earlier_texts(Club& club) {
  std::vector<EarlierText> texts;
  for (const SqlRow& row : club.database().query(
           "SELECT max(id), time, details ->> 'name' AS name, details ->> 'before' AS text FROM changes "
           "WHERE kind = 'rules' AND text NOT IN (SELECT digest FROM own_rules) AND text IS NOT NULL "
           "GROUP BY text ORDER BY 1 DESC"))
    texts.push_back({row[0].whole(), row[1].whole(), row[2].text(), row[3].text()});
  return texts;
}

std::string pin(Club& club, const Program& program) {
  const Document sources = proof::pinned_rules(program);
  std::string digest = proof::digest_of(sources);
  if (!is_pinned(club, digest))
    club.database().run("INSERT INTO rule_texts VALUES (?, ?)", {digest, sources.json()});
  return digest;
}

Rules pinned(Club& club, const std::string& digest, int language) {
  Database& database = club.database();
  // Knowing a digest must not be enough to read another club's rules.
  if (club.use().tenancy && !is_pinned(club, digest)) throw database.damaged(message("proof.wrong_rules"));
  return compiled(digest + "/" + std::to_string(language), [&] {
    club.expect_time_left();
    const Document sources =
        database.stored(database.value("SELECT sources FROM rule_texts WHERE digest = ?", {digest}));
    if (proof::digest_of(sources) != digest) throw database.damaged(message("proof.wrong_rules"));
    return compile_pinned(proof::sources_in(sources), language).program_or_throw();
  });
}

std::string kind_of(const Program& program) {
  return program.club.characters.empty() ? program.name : program.club.characters;
}

}  // namespace sekundant::club
