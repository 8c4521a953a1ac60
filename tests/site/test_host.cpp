#include "site/test_host.h"

namespace sekundant::test {

TestHost::TestHost(std::int64_t rate)
    : lobby(club::lobby_file(scratch.path("")), clock, club::IfEmpty::begin, {club::Tenancy()}), rate_(rate) {
  start_again();
  host = sign_in("", club::issue_keeper_link(lobby).secret);
}

void TestHost::start_again() {
  // The tests make the timekeeper's rounds themselves.
  service_.emplace(lobby.path(), clock,
                   web::SiteOptions{.is_hosted = true,
                                    .stopwatch = [this] { return web::Moment(std::chrono::seconds(now)); },
                                    .lapse_check = std::chrono::hours(1)},
                   rate_);
}

std::future<http::Response> TestHost::hand_in(http::Request request) {
  const auto answer = std::make_shared<std::promise<http::Response>>();
  service_->callbacks().handle(std::move(request),
                               [answer](http::Response response) { answer->set_value(std::move(response)); });
  return answer->get_future();
}

http::Response TestHost::ask(const Guest& guest, const std::string& target,
                             const std::optional<std::string>& body) {
  return send(request_of(guest, target, body));
}

Document TestHost::api(const Guest& guest, const std::string& address, const std::string& path,
                       const std::optional<std::string>& json) {
  const http::Response response =
      ask(guest, club::Tenancy{.address = address}.path() + "/api/v1" + path, json);
  EXPECT_EQ(response.status, 200) << path << ": " << response.body;
  return parse_json(response.body, path);
}

Guest TestHost::sign_in(const std::string& address, const std::string& secret) {
  return guest_from(ask({}, club::Tenancy{.address = address}.path() + "/enter", "link=" + secret), secret);
}

Guest TestHost::found(const std::string& address) {
  const Document founded =
      api(host, "", "/clubs", Document::table({{"address", address}, {"name", "Club " + address}}).json());
  return sign_in(address, founded["secret"].text());
}

void TestHost::start_brawl(const Guest& keeper, const std::string& address, const std::string& more_terms) {
  api(keeper, address, "/fights",
      R"({"rules":"trg","fighter":[)" + brawler("A") + "," + brawler("B") + "]" + more_terms + "}");
  api(keeper, address, "/fights/1/start", R"({"phrase":"go"})");
}

Ran TestHost::run(std::vector<std::string> words) {
  words.insert(words.begin(), "host");
  words.insert(words.end(), {"--clubs", scratch.path(""), "--json"});
  return run_cli(words, {}, now);
}

}  // namespace sekundant::test
