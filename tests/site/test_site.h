// A club with two players, and its site without a network.
#pragma once

#include <gtest/gtest.h>

#include "base/document/parse.h"
#include "club/state/links.h"
#include "club/storage/database.h"
#include "front/site/site.h"
#include "support/cli.h"
#include "support/files.h"

namespace sekundant::test {

// Whose link a request comes with. A visitor's is empty.
struct Guest {
  std::string secret;
  std::string session;
  std::string token;
};

class TestSite {
 public:
  TestSite();

  // A GET if there is no body.
  http::Response ask(const Guest& guest, const std::string& target,
                     const std::optional<std::string>& body = {});
  // A form with a file, which is its field `file`.
  http::Response upload(const Guest& guest, const std::string& target, const std::string& file,
                        Document fields = Document::table());
  // Under /api/v1. It fails the test unless the answer is 200.
  Document api(const Guest& guest, const std::string& path, const std::optional<std::string>& json = {});
  Guest sign_in(const std::string& secret);
  // Enrols two characters, gives the first to Anna and the second to Boris, and returns the first one's id.
  std::int64_t enrol_pair(const std::string& rules, const std::string& first, const std::string& second);
  // Challenges and accepts, and returns the fight's path.
  std::string open_fight(std::int64_t first, const std::string& more_terms = {});
  std::string start_fight(std::int64_t first, const std::string& more_terms = {});

  Scratch scratch;
  std::int64_t now = test_time;
  club::Club club;
  web::SiteState state;
  Guest visitor;
  Guest keeper;
  Guest anna;
  Guest boris;
};

// The request that a browser or a bot of that guest's sends.
http::Request request_of(const Guest& guest, const std::string& target,
                         const std::optional<std::string>& body = {});
http::Request upload_of(const Guest& guest, const std::string& target, const std::string& file,
                        Document fields = Document::table());
// Of the response that signed him in.
Guest guest_from(const http::Response& response, const std::string& secret);

// Sheets, as JSON.
std::string officer(const std::string& name);
std::string brawler(const std::string& name);
// A fight file as JSON, with more keys after a comma.
std::string pistol_duel(const std::string& more = {});
// What the page of tools sends for that fight.
std::string balance_form();

}  // namespace sekundant::test
