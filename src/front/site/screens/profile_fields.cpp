#include "front/site/screens/profile_fields.h"

#include "base/text/message.h"

namespace sekundant::web {
namespace {

// With no list to be in, "listed" and "unlisted" are the same.
Offers visibility_offers(const Visit& visit) {
  using enum club::Visibility;
  const auto offer = [](club::Visibility one, const Text& label) {
    return Offer{std::string(id_of(one)), label};
  };
  if (!visit.club.use().tenancy)
    return {offer(visit.profile.visibility == listed ? listed : unlisted, message("members.anyone")),
            offer(members, label_of(members))};
  return {offer(listed, label_of(listed)), offer(unlisted, label_of(unlisted)),
          offer(members, label_of(members))};
}

}  // namespace

Html language_field(Form& form) {
  Offers offers{{"", message("members.readers_language")}};
  for (const Language language : languages)
    offers.push_back({std::string(code_of(language)), message("site.own_language").in(language)});
  return form.select("language", message("members.club_language"), offers);
}

Html forum_field(Form& form) {
  const Offers forums{{"mybb", "mybb.ru, rusff, rolka"}, {"phpbb", "phpBB"}, {"xenforo", "XenForo"}};
  return form.select("forum", message("members.forum_kind"), forums);
}

Html club_fields(const Visit& visit, Form& form) {
  return el("", {el("div grid", {language_field(form), forum_field(form)}),
                 form.text("time_zone", message("members.time_zone"), message("members.time_zone_hint")),
                 form.select("visibility", message("members.visibility"), visibility_offers(visit))});
}

Document with_device_zone(const Visit& visit) try {
  Document input = visit.input;
  if (!visit.has("time_zone") && visit.has("device_zone"))
    input.set("time_zone", TimeZone::named(visit.text("device_zone")).id);
  return input;
} catch (const Problem&) {
  // He never typed it, and times then name UTC as their zone.
  return visit.input;
}

}  // namespace sekundant::web
