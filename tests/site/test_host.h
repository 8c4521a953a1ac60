// A host's server with its threads, but without a network. Its clocks are moved by hand.
#pragma once

#include <atomic>
#include <future>
#include <optional>

#include "club/hosting/registry.h"
#include "front/site/service.h"
#include "site/test_site.h"

namespace sekundant::test {

class TestHost {
 public:
  explicit TestHost(std::int64_t rate = 0);

  // As after a restart.
  void start_again();
  std::future<http::Response> hand_in(http::Request request);
  http::Response send(http::Request request) { return hand_in(std::move(request)).get(); }
  http::Response ask(const Guest& guest, const std::string& target,
                     const std::optional<std::string>& body = {});
  // `path` is under the club's /api/v1, or the host's if there is no address. It fails the test unless the
  // answer is 200.
  Document api(const Guest& guest, const std::string& address, const std::string& path,
               const std::optional<std::string>& json = {});
  Guest sign_in(const std::string& address, const std::string& secret);
  // Returns its keeper.
  Guest found(const std::string& address);
  // Fight 1 of that club, between A and B.
  void start_brawl(const Guest& keeper, const std::string& address, const std::string& more_terms = {});
  std::string file_of(const std::string& address) { return club::club_file(lobby, address); }
  // A command of the host's.
  Ran run(std::vector<std::string> words);

  Scratch scratch;
  std::atomic<std::int64_t> now = test_time;
  club::Clock clock = [this] { return now.load(); };
  club::Club lobby;
  Guest host;

 private:
  std::int64_t rate_;
  std::optional<web::Service> service_;
};

}  // namespace sekundant::test
