// The site at work: it counts each client's requests, and hands each to the threads of its lane.
#pragma once

#include <memory>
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
// Calculations that may wait in each lane. The last odds may wait a minute, as long as a proxy will.
inline constexpr std::size_t most_waiting_calculations = 8;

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

  void handle(http::Request request, const http::Reply& reply);
  // False if the lane's queue is full.
  bool hand_over(Lane lane, const std::shared_ptr<const http::Request>& request, const http::Reply& reply);

  SiteState site_;
  http::RateLimit reads_;
  http::RateLimit changes_;
  std::vector<Crew> crews_;  // By Lane.
  std::jthread timekeeper_;
};

}  // namespace sekundant::web
