#include "front/site/frame/visit.h"

#include "base/text/message.h"
#include "base/typed/typed.h"
#include "club/state/characters.h"
#include "tools/fight_file/keys.h"
#include "tools/proof/crypto.h"

namespace sekundant::web {

InputPlace input_at(std::string_view key) { return InputPlace().within({}, key); }

bool Visit::has(std::string_view key) const { return !is_blank(input[key]); }

std::int64_t Visit::id() const { return std::stoll(part); }

std::optional<std::int64_t> Visit::maybe_whole(std::string_view key) const {
  if (!has(key)) return std::nullopt;
  return input_at(key).blame([&] { return typed_whole(text(key), 0, largest_typed_number); });
}

std::int64_t Visit::whole(std::string_view key) const {
  if (const auto value = maybe_whole(key)) return *value;
  throw input_at(key).problem(message("input.missing"));
}

std::vector<std::int64_t> Visit::ids(std::string_view key) const {
  std::vector<std::int64_t> all;
  for (const Document& item : input[key].items())
    all.push_back(input_at(key).blame([&] { return typed_whole(item.text(), 1, largest_typed_number); }));
  return all;
}

std::int64_t Visit::duration(std::string_view key) const {
  return has(key) ? input_at(key).blame([&] { return typed_duration(text(key)); }) : 0;
}

bool Visit::is_set(std::string_view key) const {
  return has(key) && input_at(key).blame([&] { return typed_yes_no(text(key)); });
}

club::Window Visit::window() const {
  if (is_published()) return {.most = INT64_MAX};
  return {.before = maybe_whole("before").value_or(INT64_MAX)};
}

void Visit::expect_may_act_for(std::int64_t character) const {
  if (!may_act_for(character))
    throw Denial(403, message("site.not_yours", club::character(club, character).name));
}

Text Visit::club_name() const {
  return profile.name.empty() ? message("site.unnamed_club") : Text(profile.name);
}

std::string Visit::origin() const {
  if (!site.options.address.empty() || is_published()) return site.options.address;
  const std::string_view host = request.header("host");
  const bool is_plain =
      !host.empty() && host.size() < 256 &&
      host.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_:[]") ==
          host.npos;
  return "http://" + std::string(is_plain ? host : "localhost");
}

std::string Visit::form_token() const { return session.empty() ? "" : proof::sha256("form " + session); }

}  // namespace sekundant::web
