#include "front/site/frame/visit.h"

#include "base/text/message.h"
#include "base/typed/typed.h"
#include "club/hosting/address.h"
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

bool Visit::is_set(std::string_view key) const {
  return has(key) && input_at(key).blame([&] { return typed_yes_no(text(key)); });
}

club::Window Visit::window() const {
  if (is_published()) return {.most = INT64_MAX};
  return {site_limits.listed, maybe_whole("before").value_or(INT64_MAX)};
}

Text Visit::club_name() const {
  if (!profile.name.empty()) return profile.name;
  return message(club.is_lobby() || is_studio() ? "hosting.product" : "site.unnamed_club");
}

bool Visit::is_demo() const {
  const club::Tenancy* tenancy = club.tenancy();
  return !site.options.demo_links.empty() && !club.is_lobby() &&
         (tenancy == nullptr || tenancy->address == club::demo_address);
}

std::string Visit::cache_prefix() const {
  return std::to_string(club.tenancy() == nullptr ? 0 : club.tenancy()->id) + " ";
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
