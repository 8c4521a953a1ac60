#include "front/site/screens/carried_pad.h"

#include <algorithm>

#include "base/document/parse.h"
#include "base/text/message.h"
#include "base/text/unicode.h"
#include "base/typed/typed.h"
#include "engine/dice/sources.h"
#include "front/site/frame/operations.h"
#include "front/site/frame/question.h"
#include "front/site/screens/move_form.h"
#include "tools/fight_file/fight.h"
#include "tools/operations/given_fight.h"
#include "tools/proof/crypto.h"

namespace sekundant::web {
namespace {

void expect_few_dice(const std::vector<Faces>& entries) {
  std::int64_t count = 0;
  for (const Faces& entry : entries) count += std::ssize(entry);
  if (count > site_limits.dice) throw Problem(message("operations.too_many_dice", site_limits.dice));
}

Pad with_faces(Visit& visit, const CarriedPad& carried) {
  SeededDice own(SiteFrontEnd(visit).fresh_seed());
  std::vector<Faces> entries = carried.pad.entries();
  Faces entry;
  for (int place = 0; const WantedThrow& wanted : carried.pad.wanted()) {
    const std::string name = box_name(place++);
    const std::string& typed = visit.text(name);
    if (trim(typed).empty() && visit.is_set("roll")) {
      for (std::int64_t die = 0; die < wanted.dice.count; ++die) entry.push_back(own.roll(wanted.dice.sides));
    } else {
      std::ranges::copy(input_at(name).blame([&] { return typed_faces(typed, wanted.dice); }),
                        std::back_inserter(entry));
    }
  }
  if (entry.empty()) throw Problem(message("pad.does_not_fit"));
  entries.push_back(std::move(entry));
  expect_few_dice(entries);
  return {carried.rules, carried.lineup, carried.pad.moves(), std::move(entries)};
}

Pad with_move(const Visit& visit, const CarriedPad& carried) {
  if (!carried.pad.wanted().empty()) throw Problem(message("pad.does_not_fit"));
  std::vector<Document> moves = carried.pad.moves();
  moves.push_back(legal_move_in(visit, carried.pad.latest()));
  return {carried.rules, carried.lineup, std::move(moves), carried.pad.entries()};
}

// The form's values for the step that was taken back, so that the user need change only what was wrong.
Document undone_between(const Pad& earlier, const Pad& later) {
  if (earlier.moves().size() < later.moves().size()) {
    const Document& move = later.moves().back();
    return Document::table({{"move", move}, {"with", Document::table({{move["action"].text(), move}})}});
  }
  Document boxes = Document::table();
  std::span<const std::int64_t> faces;
  if (!later.entries().empty()) faces = later.entries().back();
  for (int place = 0; const WantedThrow& wanted : earlier.wanted()) {
    const std::size_t count = std::min<std::size_t>(wanted.dice.count, faces.size());
    boxes.set(box_name(place++), faces_as_typed(faces.first(count), wanted.dice));
    faces = faces.subspan(count);
  }
  return boxes;
}

}  // namespace

std::string edition_of(const Program& rules) {
  Document texts = Document::list();
  for (const SourceFile& source : rules.sources) texts.push(source.text);
  return proof::sha256(texts.json());
}

Document CarriedPad::document() const {
  Document faces = Document::list();
  for (const Faces& entry : pad.entries()) faces.push(faces_as_typed(entry, {}));
  return document_of(*rules, lineup)
      .set("rules", rules->name)
      .set("move", Document::list(pad.moves()))
      .set("faces", faces)
      .set("key", key)
      .set("changed", changed)
      .set("edition", edition)
      .set("undone", undone);
}

bool CarriedPad::have_rules_changed() const { return edition != edition_of(*rules); }

CarriedPad read_pad(Visit& visit, const Document& file) {
  OwnRequest request(visit, "POST /play", file);
  const ops::GivenFight fight(request.asked);
  std::vector<Faces> entries;
  for (const Document& entry : file["faces"].items()) {
    entries.emplace_back();
    for (const std::string_view face : split(entry.text(), ' '))
      entries.back().push_back(typed_whole(face, 1, most_sides));
  }
  expect_few_dice(entries);
  return {fight.rules,
          fight.lineup,
          Pad(fight.rules, fight.lineup, fight.moves, std::move(entries)),
          file["key"].is_null() ? request.front_end.fresh_seed() : file["key"].text(),
          file["changed"].is_null() ? visit.club.now()
                                    : typed_whole(file["changed"].text(), 0, largest_typed_number),
          file["edition"].is_null() ? edition_of(*fight.rules) : file["edition"].text(),
          file["undone"]};
}

CarriedPad sent_pad(Visit& visit) {
  if (visit.has("fight")) return read_pad(visit, parse_json(visit.text("fight"), "fight"));
  unpack_question(visit);
  return read_pad(visit, visit.input);
}

CarriedPad after_step(Visit& visit, CarriedPad carried) {
  const std::string& step = visit.text("step");
  if (step.empty()) return carried;
  carried.undone = {};
  if (step == "faces") carried.pad = with_faces(visit, carried);
  if (step == "move") carried.pad = with_move(visit, carried);
  if (step == "back") {
    Pad earlier = carried.pad.stepped_back();
    carried.undone = undone_between(earlier, carried.pad);
    carried.pad = std::move(earlier);
  }
  carried.changed = std::max(visit.club.now(), carried.changed + 1);
  return carried;
}

// It is "throw_0" and not "throw.0", because a list drops its blank items and the later ones would move up.
std::string box_name(int place) { return "throw_" + std::to_string(place); }

}  // namespace sekundant::web
