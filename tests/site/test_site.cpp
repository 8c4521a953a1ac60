#include "site/test_site.h"

#include "tools/proof/crypto.h"

namespace sekundant::test {

TestSite::TestSite() : club(scratch.path("club.db"), [this] { return now; }) {
  club.database().run_script("PRAGMA synchronous = OFF");
  keeper = sign_in(club::issue_keeper_link(club).secret);
}

http::Request request_of(const Guest& guest, const std::string& target,
                         const std::optional<std::string>& body) {
  http::Request request{body ? "POST" : "GET", target, {{"host", "club.test"}}, body.value_or("")};
  if (request.path().find("/api/") != std::string::npos) {
    if (!guest.secret.empty()) request.headers["authorization"] = "Bearer " + guest.secret;
  } else if (!guest.session.empty()) {
    request.headers["cookie"] = guest.session;
    if (body) request.body += "&_token=" + guest.token;
  }
  return request;
}

http::Request upload_of(const Guest& guest, const std::string& target, const std::string& file,
                        Document fields) {
  http::Request request = request_of(guest, target, "");
  if (request.headers.contains("cookie")) fields.set("_token", guest.token);
  const std::string start = "--boundary\r\nContent-Disposition: form-data; name=";
  request.headers["content-type"] = "multipart/form-data; boundary=boundary";
  request.body.clear();
  for (const auto& [name, value] : fields.members())
    request.body.append(start).append(name).append("\r\n\r\n").append(value.text()).append("\r\n");
  request.body += start + "file; filename=mine.db\r\n\r\n" + file + "\r\n--boundary--\r\n";
  return request;
}

Guest guest_from(const http::Response& response, const std::string& secret) {
  const std::string header(response.header("Set-Cookie"));
  const std::string cookie = header.substr(0, header.find(';'));
  return {secret, cookie, proof::sha256("form " + cookie.substr(cookie.find('=') + 1))};
}

http::Response TestSite::ask(const Guest& guest, const std::string& target,
                             const std::optional<std::string>& body) {
  return web::respond(state, club, request_of(guest, target, body));
}

http::Response TestSite::upload(const Guest& guest, const std::string& target, const std::string& file,
                                Document fields) {
  return web::respond(state, club, upload_of(guest, target, file, std::move(fields)));
}

Document TestSite::api(const Guest& guest, const std::string& path, const std::optional<std::string>& json) {
  const http::Response response = ask(guest, "/api/v1" + path, json);
  EXPECT_EQ(response.status, 200) << path << ": " << response.body;
  return parse_json(response.body, path);
}

Guest TestSite::sign_in(const std::string& secret) {
  return guest_from(ask(visitor, "/enter", "link=" + secret), secret);
}

std::int64_t TestSite::enrol_pair(const std::string& rules, const std::string& first,
                                  const std::string& second) {
  const Document made =
      api(keeper, "/characters", R"({"rules":")" + rules + R"(","fighter":[)" + first + "," + second + "]}");
  const std::int64_t id = made["characters"].at(0)["id"].whole();
  for (const auto& [guest, character] : {std::pair(&anna, id), std::pair(&boris, id + 1)}) {
    if (auto link = club::link_by_secret(club, guest->secret)) {
      link->characters.push_back(character);
      club::assign_characters(club, link->id, link->characters);
    } else {
      *guest = sign_in(club::issue_link(club, guest == &anna ? "Anna" : "Boris", {character}).secret);
    }
  }
  return id;
}

std::string TestSite::open_fight(std::int64_t first, const std::string& more_terms) {
  const Document challenge = api(anna, "/challenges",
                                 R"({"challenger":)" + std::to_string(first) + R"(,"opponent":)" +
                                     std::to_string(first + 1) + more_terms + "}");
  return "/fights/" + api(boris, "/challenges/" + challenge["id"].text() + "/accept", "{}")["fight"].text();
}

std::string TestSite::start_fight(std::int64_t first, const std::string& more_terms) {
  std::string path = open_fight(first, more_terms);
  const Document fighters = api(visitor, path)["fighters"];
  for (const int place : {0, 1})
    api(place == 0 ? anna : boris, path + "/phrases",
        Document::table({{"fighter", fighters.at(place)["name"]}, {"phrase", "ready"}}).json());
  return path;
}

std::string officer(const std::string& name) {
  return Document::table({{"name", name}, {"rank", "captain"}, {"commissioned", "2020-01"}}).json();
}

std::string pistol_duel(const std::string& more) {
  return R"({"rules":"hussar-pistol","fighter":[)" + officer("X") + "," + officer("Y") + "]" + more + "}";
}

std::string balance_form() {
  return "_form=/tools/balance+&rules=hussar-pistol&roster=" + http::percent_encoded(pistol_duel());
}

std::string brawler(const std::string& name) {
  return R"({"name":)" + Document(name).json() +
         R"(,"strength":5,"endurance":20,"agility":5,"attention":5,"health":40,"wounds":1,"techniques":[{"name":"cut"}]})";
}

}  // namespace sekundant::test
