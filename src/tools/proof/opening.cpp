#include "tools/proof/opening.h"

#include "base/text/message.h"
#include "tools/proof/crypto.h"
#include "tools/proof/scheme.h"

namespace sekundant::proof {
namespace {

DailyHours pause_in(const Document& stored) {
  const DailyHours pause{whole_at(stored, "from", 0, seconds_in_day - 1),
                         whole_at(stored, "until", 0, seconds_in_day - 1)};
  if (pause.length() == 0 || pause.length() > longest_pause)
    throw refusal(message("proof.malformed", "pause"));
  return pause;
}

}  // namespace

NewerLanguage::NewerLanguage(std::int64_t version)
    : Problem(message("proof.newer_language", version, newest_language), Kind::refused) {}

void Succession::write_into(Document& opening) const {
  if (scheme == 1) return;
  opening.set("scheme", scheme);
  if (previous)
    opening.set("previous",
                Document::table({{"number", previous->number}, {"commitment", previous->commitment}}));
}

Succession Succession::from(const Document& opening) {
  if (opening.find("scheme") == nullptr) return {};
  Succession read{static_cast<int>(whole_at(opening, "scheme", 2, newest_scheme))};
  if (const Document* previous = opening.find("previous")) {
    read.previous = {whole_at(*previous, "number", 1, whole_at(opening, "number", 1, INT64_MAX) - 1),
                     hex_at(*previous, "commitment")};
  }
  return read;
}

Document Opening::document() const {
  Document opening = Document::table({{"kind", "fight"},
                                      {"club", club},
                                      {"number", number},
                                      {"time", time},
                                      {"anchor", anchors.fighters},
                                      {"mode", sealed ? "sealed" : "open"},
                                      {"move_seconds", move_seconds},
                                      {"rules", rules},
                                      {"lineup", lineup}});
  if (round_seconds > 0) opening.set("round_seconds", round_seconds);
  if (pause) opening.set("pause", Document::table({{"from", pause->from}, {"until", pause->until}}));
  if (language) opening.set("language", *language);
  if (succession.scheme > 1) opening.set("keeper_anchor", anchors.keeper);
  succession.write_into(opening);
  return opening;
}

Opening Opening::from(const Document& document) {
  // This comes first, since a newer opening may well have other fields.
  std::optional<int> language;
  if (document.find("language") != nullptr) {
    language = static_cast<int>(whole_at(document, "language", 1, INT32_MAX));
    if (*language > newest_language) throw NewerLanguage(*language);
  }
  Opening opening{.club = hex_at(document, "club"),
                  .number = whole_at(document, "number", 1, INT64_MAX),
                  .time = whole_at(document, "time", 0, latest_moment),
                  .anchors = {hex_at(document, "anchor")},
                  .sealed = document["mode"].text() == "sealed",
                  .move_seconds = whole_at(document, "move_seconds", 0, longest_move_time),
                  .rules = hex_at(document, "rules"),
                  .language = language,
                  .lineup = document["lineup"],
                  .succession = Succession::from(document)};
  if (opening.succession.scheme > 1) {
    opening.anchors.keeper = hex_at(document, "keeper_anchor");
    if (document.find("round_seconds") != nullptr)
      opening.round_seconds = whole_at(document, "round_seconds", 1, longest_move_time);
    if (const Document* pause = document.find("pause")) opening.pause = pause_in(*pause);
  }
  expect_same(document, opening.document(), "opening");
  return opening;
}

Document pinned_rules(const Program& program) {
  Document pinned = Document::list();
  for (const SourceFile& source : program.sources) {
    const std::string name =
        pinned.items().empty() ? source.name.substr(source.name.rfind('/') + 1) : source.name;
    pinned.push(Document::table({{"name", name}, {"text", source.text}}));
  }
  return pinned;
}

std::vector<SourceFile> sources_in(const Document& pinned) {
  std::vector<SourceFile> sources;
  for (const Document& source : pinned.items())
    sources.push_back({source["name"].text(), source["text"].text()});
  if (sources.empty()) throw refusal(message("proof.missing_field", "rules"));
  return sources;
}

std::int64_t whole_at(const Document& table, std::string_view key, std::int64_t least, std::int64_t most) {
  const auto number = table[key].number();
  if (!number || !number->is_whole() || *number < least || *number > most)
    throw refusal(message("proof.malformed", key));
  return number->numerator();
}

const std::string& hex_at(const Document& table, std::string_view key) {
  if (!is_hex(table[key].text())) throw refusal(message("proof.malformed", key));
  return table[key].text();
}

}  // namespace sekundant::proof
