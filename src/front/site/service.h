// The site at work: it finds out whose each request is, counts it, and hands it to the threads of its lane.
#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "front/http/rate.h"
#include "front/http/server.h"
#include "front/http/workers.h"
#include "front/site/frame/routes.h"

namespace sekundant::web {

// Changes and calculations in a minute, from one address. A change waits for the disk.
inline constexpr std::int64_t usual_rate = 300;
// Reading is cheap, and an open page asks for news every few seconds.
inline constexpr std::int64_t reads_per_change = 10;
// The last odds may wait 80 s, about as long as a proxy will. Even this machine leaves room for others.
inline constexpr http::Places calculation_places{.in_all = 10, .per_client = 4, .per_local_client = 8};
// Reads and changes are quick, so each connection may have a place.
inline constexpr http::Places quick_places{.in_all = http::Limits().connections,
                                           .per_client = http::Limits().connections_per_client,
                                           .per_local_client = http::Limits().connections};

class Service {
 public:
  // A rate of 0 is no limit.
  Service(const std::string& club_path, const club::Clock& clock, SiteOptions options,
          std::int64_t rate = usual_rate);
  // Ends any calculation that still goes on.
  ~Service();

  // This object must outlast the server's run.
  http::Service callbacks();

 private:
  struct Crew {
    std::vector<std::unique_ptr<club::Club>> clubs;  // By thread.
    std::unique_ptr<http::Workers> workers;
  };

  using SharedRequest = std::shared_ptr<const http::Request>;

  void handle(http::Request request, const http::Reply& reply);
  // From the server's thread or the door's.
  void admit(const http::Client& client, const SharedRequest& request, const http::Reply& reply);
  http::Workers::Job job_for(Lane lane, const SharedRequest& request, const http::Reply& reply);

  SiteState site_;
  std::mutex rates_mutex_;
  http::RateLimit reads_;
  http::RateLimit changes_;
  std::vector<Crew> crews_;  // By Lane.
  // It looks up the links that requests claim, so that the server's thread never waits for the club's file.
  // It feeds the crews, and so must end before them.
  club::Club door_club_;
  http::Workers door_{1, quick_places, false};
  std::jthread timekeeper_;
};

}  // namespace sekundant::web
