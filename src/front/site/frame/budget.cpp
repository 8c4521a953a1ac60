#include "front/site/frame/budget.h"

#include "base/text/message.h"
#include "front/site/frame/visit.h"

namespace sekundant::web {

Effort effort_within(const Visit& visit, const Allowance& allowance, Text (*why_late)(std::int64_t seconds)) {
  Effort effort{.most_states = allowance.states,
                .most_bytes = allowance.bytes,
                .fallback_fights = visit.site.options.budget.sampled_fights,
                .sampling_work = visit.site.options.budget.sampling_work};
  SiteState& site = visit.site;
  if (site.options.on_progress)
    effort.progress = [&site, language = visit.language](const Progress& now) {
      site.options.on_progress(now, language);
    };
  // Nobody else waits for these, so they have no limit of time.
  if (visit.is_published() || visit.is_studio()) return effort;
  Run* run = visit.run;
  const std::chrono::seconds time = run != nullptr ? site.options.budget.run_time : site.options.budget.time;
  std::stop_source stop = run != nullptr ? run->stop : std::stop_source();
  effort.stop = stop.get_token();
  effort.progress = [&site, run, time, stop, why_late,
                     began = site.options.stopwatch()](const Progress& progress) mutable {
    const Moment now = site.options.stopwatch();
    if (run != nullptr) site.runs.note(*run, progress, now);
    if (!site.is_closing && now - began <= time) return;
    // Without the stop, a sweep would take this refusal for a fault of one variant, and go on to the next.
    stop.request_stop();
    throw site.is_closing ? Denial(503, message("site.busy")) : Denial(422, why_late(time.count()));
  };
  return effort;
}

Effort site_effort(const Visit& visit) {
  return effort_within(visit, visit.site.options.budget.usual,
                       [](std::int64_t seconds) { return message("site.over_budget", seconds); });
}

}  // namespace sekundant::web
