#include "club/state/applications.h"

#include "base/text/message.h"
#include "base/typed/typed.h"
#include "club/state/links.h"
#include "club/storage/database.h"
#include "tools/fight_file/fight.h"

namespace sekundant::club {
namespace {

std::vector<Application> applications_where(Club& club, const std::string& condition, const SqlValue& value) {
  Database& database = club.database();
  std::vector<Application> found;
  for (const SqlRow& row :
       database.query("SELECT own.id, time, link, name, rules, sheet, note FROM applications own "
                      "JOIN links ON links.id = link WHERE secret IS NOT NULL AND " +
                          condition + " ORDER BY own.id",
                      {value})) {
    found.push_back({row[0].whole(), row[1].whole(), row[2].whole(), row[3].text(), row[4].text(),
                     database.stored(row[5]), row[6].maybe_text()});
  }
  return found;
}

void drop_application(Club& club, std::int64_t id) {
  club.database().run("DELETE FROM applications WHERE id = ?", {id});
}

}  // namespace

Document Application::document() const {
  return Document::table({{"id", id},
                          {"time", time},
                          {"link", link},
                          {"player", player},
                          {"rules", rules},
                          {"sheet", sheet},
                          {"state", note ? "returned" : "waiting"},
                          {"note", note}});
}

std::vector<Application> applications(Club& club, std::optional<std::int64_t> link) {
  return applications_where(club, "(?1 IS NULL OR link = ?1)", link);
}

Application application(Club& club, std::int64_t id) {
  std::vector<Application> found = applications_where(club, "own.id = ?", id);
  if (found.empty()) throw Problem(message("joining.unknown_application", id), Problem::Kind::not_found);
  return std::move(found.front());
}

Sheet sheet_of(const Program& program, const Application& application) {
  return read_sheet(for_characters(program), application.sheet);
}

Application apply(Club& club, std::int64_t link, const Program& program, const Sheet& sheet,
                  const std::string& request, std::optional<std::int64_t> replaces) {
  Database& database = club.database();
  const Document table = document_of(for_characters(program), sheet);
  const Receipt receipt = once(club, "application " + std::to_string(link), request, table, [&] {
    if (replaces) {
      expect_sent_by(application(club, *replaces), link);
      withdraw_application(club, *replaces);
    }
    if (std::ssize(applications(club, link)) >= most_applications)
      throw Problem(message("joining.too_many_applications", most_applications), Problem::Kind::refused);
    database.rehearse([&] { enrol(club, program, {sheet}); });
    note_change(club, {.kind = "application", .words = message("joining.applied", sheet.name)});
    return Receipt{database.run("INSERT INTO applications (time, link, rules, sheet) VALUES (?, ?, ?, ?)",
                                {club.now(), link, program.name, table.json()})};
  });
  return application(club, receipt.number);
}

void expect_sent_by(const Application& application, std::int64_t link) {
  if (application.link != link)
    throw Problem(message("joining.not_your_application"), Problem::Kind::forbidden);
}

void withdraw_application(Club& club, std::int64_t id) {
  club.transaction([&] {
    note_change(club,
                {.kind = "application", .words = message("joining.withdrawn", application(club, id).name())});
    drop_application(club, id);
  });
}

Application send_back(Club& club, std::int64_t id, const std::string& note) {
  const std::string words = typed_text(note, "note");
  if (words.empty()) throw Problem(message("joining.needs_note"), Problem::Kind::bad_input, "note");
  club.transaction([&] {
    note_change(club, {.kind = "application",
                       .words = message("joining.sent_back", application(club, id).name()),
                       .reason = words});
    club.database().run("UPDATE applications SET note = ? WHERE id = ?", {words, id});
  });
  return application(club, id);
}

Character approve(Club& club, std::int64_t id) {
  Character enrolled;
  club.transaction([&] {
    const Application approved = application(club, id);
    const Rules rules = find_rules(club, approved.rules);
    enrolled = enrol(club, *rules, {sheet_of(*rules, approved)}).front();
    drop_application(club, id);
    Link link = working_link(club, approved.link).value();
    // A keeper acts for every character already.
    if (link.is_keeper) return;
    link.characters.push_back(enrolled.id);
    assign_characters(club, link.id, link.characters);
  });
  return enrolled;
}

}  // namespace sekundant::club
