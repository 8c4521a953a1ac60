// Requests whose answer may take long. A quick one is answered as usual. Otherwise the browser is sent to the
// run's own address, which shows how far it is and then the answer.
#pragma once

#include <chrono>
#include <map>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>

#include "base/memory/cache.h"
#include "engine/odds/effort.h"
#include "front/http/server.h"

namespace sekundant::web {

using Moment = std::chrono::steady_clock::time_point;

// An answer that comes sooner needs no page of progress.
inline constexpr std::chrono::seconds quick_run{1};
// Its page asks every few seconds. A run whose page has not asked for longer gives way to one that waits.
inline constexpr std::chrono::seconds unwatched_run{15};

struct Run {
  std::string name;      // Nobody can guess it, and whoever has it may stop the run.
  std::string form;      // As it was sent.
  std::string fight;     // The id of the one that it advises on, if any.
  std::string question;  // Packed, if it was asked by its address.
  std::string base;      // Of its club, at whose address alone it is found.
  std::stop_source stop;
};

// The fight or the question stays in the query, so that even a run that is long gone leads back to it.
std::string run_address(const std::string& name, const std::string& fight = {},
                        const std::string& question = {});
// The packed question in the request's address, or nothing.
std::string question_behind(const http::Request& request);
// The id of the fight that an address is about, or nothing.
std::string fight_behind(const http::Request& request);

// For any thread.
class Runs {
 public:
  // The run lasts until finish(), and the reply is called once by then.
  Run& open(std::string form, http::Reply reply, Moment now, std::string fight = {},
            std::string question = {}, std::string base = {});
  // Records how far it is. It also sends a slow run's browser to the run's page, and stops an unwatched run.
  void note(const Run& run, const Progress& progress, Moment now);
  // A page holds its session's token, so it is kept for that session alone.
  void finish(const Run& run, http::Response answer, const std::string& session);

  struct Snapshot {
    Run run;
    std::optional<Progress> progress;  // None while it waits for its turn.
  };
  // The run then counts as watched. None once it has finished.
  std::optional<Snapshot> look(const std::string& name, Moment now, const std::string& base = {});
  std::optional<http::Response> answer(const std::string& name, const std::string& session,
                                       const std::string& base = {});

 private:
  struct Entry {
    Snapshot snapshot;
    http::Reply reply;  // Empty once the browser has been sent on.
    Moment seen;
  };
  static void redirect_to_progress(Entry& entry);
  std::size_t count_unstopped() const;

  std::mutex mutex_;
  std::map<std::string, Entry> unfinished_;
  Cache<http::Response> answers_{std::size_t{16} << 20};
};

}  // namespace sekundant::web
