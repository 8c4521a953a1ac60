#include "front/site/service.h"

#include <condition_variable>
#include <iostream>

#include "base/text/message.h"
#include "club/hosting/address.h"
#include "club/hosting/registry.h"
#include "club/hosting/timekeeper.h"
#include "front/http/compression.h"
#include "front/site/frame/responses.h"
#include "front/site/mount.h"
#include "front/site/site.h"

namespace sekundant::web {
namespace {

void keep_time(const std::stop_token& stop, club::ServedClubs& clubs, const SiteOptions& options) {
  club::Timekeeper timekeeper(
      clubs, [](const std::string& failure) { std::cerr << failure + "\n"; }, options.duty);
  // The server may have been stopped with messages unsent.
  if (options.duty) timekeeper.make_round(stop);
  std::mutex mutex;
  std::condition_variable_any never;
  std::unique_lock lock(mutex);
  while (!never.wait_for(lock, stop, options.lapse_check, [&] { return stop.stop_requested(); })) {
    timekeeper.make_round(stop);
    clubs.close_idle();
  }
}

// A club has as many threads on a host's server as on its own. The server has more, so that a club whose file
// is locked or whose rules are slow leaves some for the others.
http::Threads threads_for(Lane lane, bool is_hosted) {
  if (lane == Lane::reading || lane == Lane::changing) return {is_hosted ? 6 : 2, 2};
  return {is_hosted ? std::max(1, Effort{.threads = 8}.usable_threads() / 2) : 1, 1, true};
}

http::Reply mounting_and_compressing(const http::Request& request, http::Reply reply) {
  return [base = request.base, takes_gzip = http::accepts_gzip(request),
          send = std::move(reply)](http::Response response) {
    mount(response, base);
    if (http::is_compressible(response)) {
      response.headers.emplace_back("Vary", "Accept-Encoding");
      if (takes_gzip) http::compress(response);
    }
    send(std::move(response));
  };
}

Text why_refused(int status, bool is_upload) {
  const http::Limits limits;
  switch (status) {
    case 408: return message("site.too_slow", limits.request_time.count() / 1000);
    case 413:
      return message("site.body_too_large", (is_upload ? limits.upload_bytes : limits.body_bytes) >> 20);
    case 429: return message("site.too_often");
    case 431: return message("site.headers_too_large", limits.header_bytes >> 10);
    case 503: return message("site.busy");
    default: return message("site.malformed");
  }
}

}  // namespace

Service::Service(const std::string& root_file, const club::Clock& clock, SiteOptions options,
                 std::int64_t rate)
    : site_{std::move(options)},
      clubs_(root_file, site_.options.is_hosted, clock),
      rates_(rate),
      lookups_({site_.options.is_hosted ? 4 : 1, 1}, quick_places) {
  for (const Lane lane : {Lane::reading, Lane::changing, Lane::playing, Lane::odds, Lane::runs}) {
    const http::Threads threads = threads_for(lane, site_.options.is_hosted);
    lanes_.push_back(
        std::make_unique<http::Workers>(threads, threads.in_background ? calculation_places : quick_places));
  }
  timekeeper_ = std::jthread([this](const std::stop_token& stop) { keep_time(stop, clubs_, site_.options); });
}

Service::~Service() { site_.is_closing = true; }

http::Service Service::callbacks() {
  return {[this](http::Request request, const http::Reply& reply) { handle(std::move(request), reply); },
          [this](int status, http::Request request) {
            if (clubs_.is_hosted()) unmount(request);
            http::Response response = refusal(status, request);
            mount(response, request.base);
            return response;
          },
          [this] { site_.is_closing = true; },
          [this](http::Request request) {
            if (clubs_.is_hosted()) unmount(request);
            return takes_upload(request);
          }};
}

void Service::handle(http::Request request, const http::Reply& reply) {
  const std::string address = clubs_.is_hosted() ? unmount(request) : "";
  const auto ticket = std::make_shared<Ticket>();
  // A phone's keyboard begins a word with a capital. A club has one address, since its cookie and its quotas
  // go by it.
  if (!request.base.empty() && !club::is_address(address))
    return reply(secured(redirect("/c/" + club::typed_address(address) + request.target)));
  ticket->reply = mounting_and_compressing(request, reply);
  ticket->claim = {{request.client, false, request.is_local, address}, route_of(request)};
  ticket->request = std::move(request);
  if (ticket->request.base.empty() && !claims_link(ticket->request)) return admit(ticket);
  if (!lookups_.offer(ticket->claim.client, [&] { return [this, ticket] { identify(ticket); }; }))
    ticket->reply(refusal(503, ticket->request));
}

void Service::identify(const SharedTicket& ticket) {
  const http::Request& request = ticket->request;
  Claim& claim = ticket->claim;
  try {
    if (!request.base.empty()) {
      claim.tenancy = club::find_tenancy(*clubs_.root(), claim.client.group);
      if (!claim.tenancy)
        return ticket->reply(
            turn_away(404, message("hosting.no_such_club"), request, site_.options.language));
    }
    const auto link = claims_link(request) ? link_of(*clubs_.lease(claim.tenancy), request) : std::nullopt;
    // A member is counted apart from the visitors at his address, which may be a proxy's.
    claim.client.is_member = link && link->is_member();
    if (claim.client.is_member)
      claim.client.name += " " + claim.client.group + " " + std::to_string(link->id);
  } catch (const std::exception&) {
    return ticket->reply(out_of_order(request));
  }
  admit(ticket);
}

void Service::admit(const SharedTicket& ticket) {
  if (const auto refused = rates_.admit(ticket->claim, site_.options.stopwatch()))
    return ticket->reply(
        turn_away(429, refused->why, ticket->request, site_.options.language, refused->seconds));
  http::Workers& workers = *lanes_[static_cast<std::size_t>(ticket->claim.lane())];
  if (!workers.offer(ticket->claim.client, [&] { return job_for(ticket); }))
    ticket->reply(refusal(503, ticket->request));
}

http::Workers::Job Service::job_for(const SharedTicket& ticket) {
  if (ticket->claim.lane() != Lane::runs) return [this, ticket] { serve(*ticket, nullptr); };
  const http::Request& request = ticket->request;
  // The run alone may reply now, and must not keep the connection after it has.
  Run& run = site_.runs.open(request.body, std::exchange(ticket->reply, {}), site_.options.stopwatch(),
                             fight_behind(request), question_behind(request), request.base);
  return [this, ticket, &run] { serve(*ticket, &run); };
}

void Service::serve(const Ticket& ticket, Run* run) {
  const Claim& claim = ticket.claim;
  club::ServedClubs::Lease club;
  try {
    club = clubs_.lease(claim.tenancy);
  } catch (const std::exception&) {
    http::Response response = out_of_order(ticket.request);
    return run == nullptr ? ticket.reply(std::move(response))
                          : site_.runs.finish(*run, std::move(response), {});
  }
  const Moment began = std::chrono::steady_clock::now();
  if (claim.tenancy) club->use().give_up_at = began + site_.options.budget.replay_time;
  if (run != nullptr) {
    respond_to_run(site_, *club, ticket.request, *run);
    return account_for(claim, *club, began);
  }
  http::Response response = respond(site_, *club, ticket.request);
  account_for(claim, *club, began);
  club.reset();
  ticket.reply(std::move(response));
}

void Service::account_for(const Claim& claim, club::Club& club, Moment began) try {
  if (!claim.tenancy || claim.lane() == Lane::reading) return;
  const auto time =
      std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now() - began);
  rates_.note_time(claim, time, site_.options.stopwatch());
  club::note_listing(*clubs_.root(), club, claim.client.is_member);
} catch (const std::exception& failure) {
  // The change stands, and the timekeeper will bring the list up to date.
  std::cerr << std::string(failure.what()) + "\n";
}

const Route* Service::route_of(const http::Request& request) const {
  const Routes& routes = clubs_.is_hosted() && request.base.empty() ? lobby_routes() : site_routes();
  return routes.match(request.method, request.path()).route;
}

bool Service::takes_upload(const http::Request& request) const {
  const Route* route = route_of(request);
  return route != nullptr && route->endpoint.takes_upload;
}

http::Response Service::refusal(int status, const http::Request& request) const {
  return turn_away(status, why_refused(status, takes_upload(request)), request, site_.options.language);
}

// The cause is not shown, since it names a path on the server. The timekeeper meets it too, and logs it once.
http::Response Service::out_of_order(const http::Request& request) const {
  return turn_away(503, message("site.out_of_order"), request, site_.options.language);
}

}  // namespace sekundant::web
