#include "front/site/screens/parts.h"

#include "base/text/message.h"
#include "front/site/frame/responses.h"
#include "tools/fight_file/keys.h"
#include "tools/proof/crypto.h"

namespace sekundant::web {

std::string character_address(std::int64_t id) { return "/characters/" + std::to_string(id); }
std::string challenge_address(std::int64_t id) { return "/challenges/" + std::to_string(id); }
std::string rules_address(const std::string& name) { return "/rules/" + http::percent_encoded(name); }

std::string address_with_rules(std::string_view path, const std::string& name) {
  return std::string(path) + "?rules=" + http::percent_encoded(name);
}

Text about_rules(const Program& program) {
  return program.about.empty() ? Text() : program.lexicon.sentence(program.about.front());
}

Html page_heading(const Text& title, Html above) {
  return el("header heading",
            {above.empty() ? Html() : el("p kicker", {std::move(above)}), el("h1", {title})});
}

Html quiet(const Text& text) { return text.empty() ? Html() : el("p dim", {text}); }

Html tab(const std::string& address, const Text& label, bool is_current) {
  return link_to(address, label).with_if(is_current, "aria-current", "true");
}

Text words_of(const page::Line& line) {
  Text words;
  for (const page::Run& run : line.runs) words += run.text;
  return words;
}

Html list_row(const std::string& address, const Text& title, const Text& about, const Text& state,
              std::string_view classes) {
  return link_to(address,
                 el("", {el("span what", {el("strong", {title}), " ", el("small", {about})}), " ",
                         state.empty() ? Html() : el("span state", {state})}),
                 "row " + std::string(classes));
}

Html arrow_row(const std::string& address, const Text& title, const Text& about) {
  return list_row(address, title, about, {}, "way");
}

Html centred_button(const std::string& address, const Text& label, std::string_view classes) {
  return el("p centred", {link_to(address, label, classes)});
}

Html older_link(const Visit& visit, const std::string& path, std::size_t count, std::int64_t last) {
  if (std::cmp_less(count, visit.window().most)) return {};
  return centred_button(path + "?before=" + std::to_string(last), message("site.older"), "button second");
}

Html reason_field(Form& form, const std::string& name) {
  return form.text(name, label_of(FightKey::reason), message("site.reason_is_public"));
}

Html fresh_phrase_field(const Form& form) { return form.hidden("phrase", "").with("data-fresh", ""); }

Html invitation_field(Form& form, const Text& hint) {
  return el("div", {form.text("invitation", message("joining.invitation"), hint)}).with("id", "invitation");
}

Html warning_notes(const std::vector<Text>& warnings) {
  Html notes;
  for (const Text& warning : warnings) notes.add(el("p outcome", {warning}));
  return notes;
}

Html warnings_in(const Document& json) {
  std::vector<Text> warnings;
  for (const Document& warning : json["warnings"].items()) warnings.emplace_back(warning.text());
  return warning_notes(warnings);
}

Html deferred(const std::string& address, const Text& label) {
  return el("div deferred", {link_to(address, label, "button second")})
      .with("data-waiting", message("site.calculating"));
}

Html slow_part(Html content) { return el("div", {std::move(content)}).with("id", "slow-part"); }

std::string version_of(Visit visit, const std::function<Html(Visit&)>& draw) {
  visit.language = Language::en;
  return proof::sha256(draw(visit).render(visit.language)).substr(0, 16);
}

Route version_route(const std::string& path, const std::function<std::string(Visit&)>& version) {
  return {"GET", {path}, Lane::reading, [version](Visit& visit) {
            return json_response(Document::table({{"version", version(visit)}}));
          }};
}

}  // namespace sekundant::web
