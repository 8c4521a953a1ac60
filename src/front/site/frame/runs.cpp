#include "front/site/frame/runs.h"

#include <algorithm>

#include "base/memory/ceiling.h"
#include "front/site/frame/budget.h"
#include "front/site/frame/input.h"
#include "front/site/frame/responses.h"
#include "tools/proof/crypto.h"

namespace sekundant::web {

std::string run_address(const std::string& name, const std::string& fight, const std::string& question) {
  const std::string path = "/tools/runs/" + name;
  if (!question.empty()) return path + "?q=" + http::percent_encoded(question);
  return fight.empty() ? path : path + "?fight=" + fight;
}

std::string question_behind(const http::Request& request) {
  const std::string question = query_value(request, "q").value_or("");
  return question.size() <= Budget().packed_question ? question : "";
}

std::string fight_behind(const http::Request& request) {
  for (const auto& [text, prefix] : {std::pair(request.path(), std::string_view("/fights/")),
                                     std::pair(request.query(), std::string_view("fight="))}) {
    if (!text.starts_with(prefix)) continue;
    const std::string_view rest = text.substr(prefix.size());
    return std::string(rest.substr(0, rest.find_first_not_of("0123456789")));
  }
  return {};
}

void Runs::redirect_to_progress(Entry& entry) {
  // Running out of memory here would lose the reply, and leave the browser waiting.
  const MemoryCeiling ceiling(MemoryCeiling::lifted);
  const Run& run = entry.snapshot.run;
  std::exchange(entry.reply, {})(secured(redirect(run_address(run.name, run.fight, run.question))));
}

std::size_t Runs::count_unstopped() const {
  return std::ranges::count_if(
      unfinished_, [](const auto& one) { return !one.second.snapshot.run.stop.stop_requested(); });
}

Run& Runs::open(std::string form, http::Reply reply, Moment now, std::string fight, std::string question,
                std::string base) {
  const std::string name = proof::random_hex(16);
  const std::lock_guard lock(mutex_);
  Entry& entry =
      unfinished_[name] = {{{name, std::move(form), std::move(fight), std::move(question), std::move(base)}},
                           std::move(reply),
                           now};
  if (unfinished_.size() > 1) redirect_to_progress(entry);
  return entry.snapshot.run;
}

void Runs::note(const Run& run, const Progress& progress, Moment now) {
  const std::lock_guard lock(mutex_);
  Entry& entry = unfinished_.at(run.name);
  entry.snapshot.progress = progress;
  if (entry.reply && now - entry.seen > quick_run) redirect_to_progress(entry);
  if (now - entry.seen > unwatched_run && count_unstopped() > 1) entry.snapshot.run.stop.request_stop();
}

void Runs::finish(const Run& run, http::Response answer, const std::string& session) {
  const std::lock_guard lock(mutex_);
  const auto entry = unfinished_.extract(run.name);
  if (entry.mapped().reply) return entry.mapped().reply(std::move(answer));
  answers_.keep(run.base + " " + entry.key() + " " + session, answer, answer.body.size());
}

std::optional<Runs::Snapshot> Runs::look(const std::string& name, Moment now, const std::string& base) {
  const std::lock_guard lock(mutex_);
  const auto found = unfinished_.find(name);
  if (found == unfinished_.end() || found->second.snapshot.run.base != base) return std::nullopt;
  found->second.seen = now;
  return found->second.snapshot;
}

std::optional<http::Response> Runs::answer(const std::string& name, const std::string& session,
                                           const std::string& base) {
  return answers_.find(base + " " + name + " " + session);
}

}  // namespace sekundant::web
