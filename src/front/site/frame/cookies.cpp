#include "front/site/frame/cookies.h"

namespace sekundant::web {

std::string session_cookie_name(club::Club& club) {
  return std::string(session_cookie_prefix) + club.public_key().substr(0, 8);
}

std::string cookie_header(const Visit& visit, std::string_view name, std::string_view value) {
  return std::string(name) + "=" + std::string(value) +
         "; Path=" + (visit.club.tenancy() == nullptr ? "/" : visit.club.tenancy()->path()) +
         "; HttpOnly; SameSite=Lax; Max-Age=" + (value.empty() ? "0" : "31536000") +
         (visit.origin().starts_with("https:") ? "; Secure" : "");
}

std::string sign_in(Visit& visit, std::string_view secret) {
  if (!visit.session.empty()) club::close_session(visit.club, visit.session);
  visit.link = club::link_by_secret(visit.club, secret);
  visit.session = club::open_session(visit.club, visit.link.value());
  return cookie_header(visit, session_cookie_name(visit.club), visit.session);
}

}  // namespace sekundant::web
