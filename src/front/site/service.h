// The site at work: it finds out which club each request is for and whose it is, counts it, and hands it to
// the threads of its lane. All clubs share those threads.
#pragma once

#include <memory>
#include <string>
#include <thread>
#include <vector>

#include "club/hosting/served_clubs.h"
#include "front/http/server.h"
#include "front/http/workers.h"
#include "front/site/rates.h"

namespace sekundant::web {

// A calculation may take 8 s, so the tenth in a queue waits 80 s, about as long as a proxy will. A local
// client, which may be an undeclared proxy, gets more places but not all.
inline constexpr http::Places calculation_places{
    .per_group = 10, .per_client = 4, .per_local_client = 8, .in_all = 100};
// Reads and changes are quick, so each connection may have a place.
inline constexpr http::Places quick_places{.per_group = http::Limits().connections,
                                           .per_client = http::Limits().connections_per_client,
                                           .per_local_client = http::Limits().connections};

class Service {
 public:
  // The file is that of the one club, or of a host's lobby. A rate of 0 is no limit.
  Service(const std::string& root_file, const club::Clock& clock, SiteOptions options,
          std::int64_t rate = usual_rate);
  // Ends any calculation that still goes on.
  ~Service();

  // This object must outlast the server's run.
  http::Service callbacks();

 private:
  // A request on its way through the queues.
  struct Ticket {
    http::Request request;
    http::Reply reply;  // It mounts and compresses what it is given.
    Claim claim;
  };
  using SharedTicket = std::shared_ptr<Ticket>;

  void handle(http::Request request, const http::Reply& reply);
  // On a thread of lookups_.
  void identify(const SharedTicket& ticket);
  // On the server's thread or one of lookups_.
  void admit(const SharedTicket& ticket);
  http::Workers::Job job_for(const SharedTicket& ticket);
  // On a lane's thread.
  void serve(const Ticket& ticket, Run* run);
  // Charges a hosted club for the time since `began`, and brings its line in the host's list up to date.
  void account_for(const Claim& claim, club::Club& club, Moment began);

  const Route* route_of(const http::Request& request) const;
  bool takes_upload(const http::Request& request) const;
  http::Response refusal(int status, const http::Request& request) const;
  http::Response out_of_order(const http::Request& request) const;

  SiteState site_;
  club::ServedClubs clubs_;
  Rates rates_;
  std::vector<std::unique_ptr<http::Workers>> lanes_;  // By Lane.
  // It looks up clubs and links, so that the server's thread never waits for a file. It feeds the lanes, and
  // so must end before them.
  http::Workers lookups_;
  std::jthread timekeeper_;
};

}  // namespace sekundant::web
