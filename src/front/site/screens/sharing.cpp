#include "front/site/screens/sharing.h"

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "club/actions/posts.h"
#include "front/site/frame/form.h"
#include "front/site/screens/parts.h"

namespace sekundant::web {

Html copy_box(const Text& label, const std::string& text, std::string_view name) {
  const Html area = el("textarea", {text}).with("readonly", "").with("rows", 6).with("aria-label", label);
  return el("div copy", {button(label, "second scripted")
                             .with("type", "button")
                             .with("data-copied", message("site.copied")),
                         el("details", {el("summary", {message("site.show_text")}), area})})
      .with("id", name);
}

std::string bbcode_of(const Visit& visit, Page page, const std::string& path) {
  return club::forum_post(visit.club, std::move(page), visit.language, visit.origin(), path);
}

Html verify_box(const std::string& path, const std::string& commitment, const Document& result) {
  Html box = el("div verify")
                 .with("id", "verify")
                 .with("data-commitment", commitment)
                 .with("data-result", result.json());
  // The script has no words of its own.
  for (const char* key :
       {"verify.passed", "verify.failed", "verify.unable", "verify.no_crypto", "verify.unreadable",
        "verify.commitment", "verify.digest", "verify.page", "verify.chain", "verify.phrases", "verify.dice",
        "verify.signature", "verify.no_signature", "verify.not_replayed", "verify.entry"}) {
    const std::string name = "data-" + replace_all(std::string_view(key).substr(7), "_", "-") + "-text";
    box = std::move(box).with(name, message(key));
  }
  box.add(el("p", {message("verify.about")}));
  box.add(
      el("p buttons",
         {button(message("verify.button"), "scripted").with("type", "button"),
          link_to(path + "/proof.json", message("verify.download"), "button second").with("download", "")}));
  box.add(el("noscript", {quiet(message("verify.no_script"))})).add(el("div").with("role", "status"));
  return box;
}

}  // namespace sekundant::web
