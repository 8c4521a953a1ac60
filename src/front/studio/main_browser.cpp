// Joins the studio to its worker, assets/studio/worker.js. A request and a response each cross as a head in
// JSON and a body of bytes.
#include <chrono>
#include <ctime>

#include "base/document/parse.h"
#include "front/studio/studio.h"

// In assets/studio/imports.js.
extern "C" {
void browser_progress(double done, double total, const char* words);
void browser_reply(const char* head, const char* body, std::size_t size);
}

namespace sekundant::studio {
namespace {

using namespace std::chrono_literals;

std::function<void(const Progress&, Language)> progress_to_browser() {
  return
      [next = std::chrono::steady_clock::now() + 200ms](const Progress& progress, Language language) mutable {
        const auto now = std::chrono::steady_clock::now();
        if (now < next) return;
        next = now + 200ms;
        browser_progress(static_cast<double>(progress.done), static_cast<double>(progress.total),
                         progress.in_words().in(language).c_str());
      };
}

}  // namespace

extern "C" void studio_respond(const char* head_json, const char* body, std::size_t size) {
  const Document head = parse_json(head_json, "request");
  http::Request request{
      .method = head["method"].text(), .target = head["target"].text(), .body = {body, size}};
  for (const auto& [name, value] : head["headers"].members()) request.headers.emplace(name, value.text());
  const Browser browser{head["file"].text(), [] { return std::time(nullptr); }, head["address"].text(),
                        progress_to_browser()};
  const auto [response, changed] = respond(browser, std::move(request));
  Document headers = Document::table();
  for (const auto& [name, value] : response.headers) headers.set(name, value);
  browser_reply(Document::table({{"status", response.status}, {"headers", headers}, {"changed", changed}})
                    .json()
                    .c_str(),
                response.body.data(), response.body.size());
}

}  // namespace sekundant::studio
