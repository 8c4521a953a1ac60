#include "front/site/screens/sharing.h"

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "club/actions/posts.h"
#include "front/site/frame/form.h"
#include "front/site/screens/parts.h"
#include "tools/proof/scheme.h"

namespace sekundant::web {

Html copy_box(const Text& label, const std::string& text, std::string_view name) {
  const Html area = el("textarea", {text}).with("readonly", "").with("rows", 6).with("aria-label", label);
  return el("div copy", {button(label, "second scripted")
                             .with("type", "button")
                             .with("data-copied", message("site.copied")),
                         el("details", {el("summary", {message("site.show_text")}), area})})
      .with("id", name);
}

Html secret_box(const Text& label, const std::string& address, std::string_view name) {
  const Html send = button(message("joining.send_link"), "second")
                        .with("type", "button")
                        .with("hidden", "")
                        .with("data-share", address);
  return el("div copy", {el("p secret", {el("code", {address})}),
                         el("p buttons", {button(label, "second scripted")
                                              .with("type", "button")
                                              .with("data-copied", message("site.copied")),
                                          send})})
      .with("id", name);
}

Html post_box(const Visit& visit, const Text& label, const Page& page, const std::string& path,
              std::string_view name) {
  const std::vector<std::string> posts =
      club::forum_posts(visit.profile, page, visit.language, visit.is_studio() ? "" : visit.root(), path);
  if (posts.size() == 1) return copy_box(label, posts.front(), name);
  Html parts = el("div", {quiet(message("site.in_parts"))}).with("id", name);
  for (std::size_t part = 1; part <= posts.size(); ++part) {
    parts.add(copy_box(message("site.copy_part", part, posts.size()), posts[part - 1],
                       std::string(name) + "-" + std::to_string(part)));
  }
  return parts;
}

Html verify_box(const std::string& path, const Document& body) {
  const std::vector<Document>& entries = body["entries"].items();
  const Document& opening = body["opening"];
  Document seals = Document::list();
  for (const Document& entry : entries) {
    if (entry.find("seal") != nullptr) seals.push(entry["seal"]);
  }
  const Document seen = Document::table({{"commitment", body["commitment"]},
                                         {"seals", seals},
                                         {"entries", entries.size()},
                                         {"history", proof::history_of(body["commitment"].text(), entries)}});
  Html box = el("div verify")
                 .with("id", "verify")
                 .with("data-record",
                       opening["club"].text() + " " + opening["kind"].text() + " " + opening["number"].text())
                 .with("data-seen", seen.json())
                 .with("data-result", body["result"].json());
  // The script has no words of its own.
  for (const char* key :
       {"verify.passed",       "verify.failed",        "verify.unable",       "verify.no_crypto",
        "verify.unreadable",   "verify.commitment",    "verify.digest",       "verify.page",
        "verify.chain",        "verify.phrases",       "verify.dice",         "verify.signature",
        "verify.no_signature", "verify.not_replayed",  "verify.entry",        "verify.seals",
        "verify.secrets",      "verify.changed",       "verify.remembered",   "verify.other_commitment",
        "verify.other_seal",   "verify.other_history", "verify.other_phrase", "verify.restored",
        "verify.no_memory",    "verify.unnamed"}) {
    const std::string name = "data-" + replace_all(std::string_view(key).substr(7), "_", "-") + "-text";
    box = std::move(box).with(name, message(key));
  }
  box = std::move(box).with("data-old-scheme-text", message("proof.old_scheme"));
  box.add(el("p", {message("verify.about")}));
  box.add(
      el("p buttons",
         {button(message("verify.button"), "scripted").with("type", "button"),
          link_to(path + "/proof.json", message("verify.download"), "button second").with("download", "")}));
  box.add(el("noscript", {quiet(message("verify.no_script"))})).add(el("div").with("role", "status"));
  return box;
}

}  // namespace sekundant::web
