#include "front/site/frame/input.h"

#include <algorithm>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "front/http/multipart.h"
#include "front/site/frame/visit.h"
#include "tools/fight_file/keys.h"

namespace sekundant::web {
namespace {

bool is_index(std::string_view key) {
  return !key.empty() && key.size() < 8 && key.find_first_not_of("0123456789") == key.npos;
}

bool holds_nothing(const Document& value) {
  return value.is_table() ? std::ranges::all_of(value.members(), holds_nothing, &Document::Member::value)
                          : is_blank(value);
}

void make_lists(Document& table) {
  for (Document::Member& member : table.members()) {
    Document& value = member.value;
    if (!value.is_table()) continue;
    make_lists(value);
    if (!std::ranges::all_of(value.members(), is_index, &Document::Member::key)) continue;
    Document list;
    for (Document::Member& item : value.members()) {
      if (!holds_nothing(item.value) && item.value.find(removal_key) == nullptr)
        list.push(std::move(item.value));
    }
    value = std::move(list);
  }
}

}  // namespace

Document document_of_form(std::string_view encoded) {
  if (std::cmp_greater_equal(std::ranges::count(encoded, '&'), most_form_fields))
    throw Denial(413, message("site.too_many_fields", most_form_fields));
  Document form = Document::table();
  for (const auto& [name, value] : http::decode_form(encoded)) {
    const std::vector<std::string_view> path = split(name, '.');
    if (!is_valid_utf8(name) || !is_valid_utf8(value) || std::ssize(path) > deepest_document)
      throw Problem(message("site.malformed"));
    Document* place = &form;
    for (const std::string_view key : path) {
      if (!place->is_table()) *place = Document::table();
      if (place->find(key) == nullptr) place->set(key, nullptr);
      place = place->find(key);
    }
    *place = replace_all(value, "\r\n", "\n");
  }
  make_lists(form);
  return form;
}

Document document_of_parts(const http::Request& request, std::string_view& upload) {
  const auto parts = http::parts_of(request);
  if (!parts) throw Problem(message("site.not_multipart"));
  std::string form;
  for (const http::Part& part : *parts) {
    if (part.filename) upload = part.content;
    const std::string_view text = part.filename ? std::string_view(*part.filename) : part.content;
    if (form.size() + text.size() > http::Limits().body_bytes)
      throw Denial(413, message("site.body_too_large", http::Limits().body_bytes >> 20));
    form += http::percent_encoded(part.name) + "=" + http::percent_encoded(text) + "&";
  }
  return document_of_form(form);
}

Document with_list(Document form, std::string_view key) {
  if (form[key].is_null()) form.set(key, Document::list());
  return form;
}

std::optional<std::string> query_value(const http::Request& request, std::string_view key) {
  for (auto& [name, value] : http::decode_form(request.query())) {
    if (name == key) return std::move(value);
  }
  return std::nullopt;
}

const Document& value_by_path(const Document& document, std::string_view path) {
  const Document* place = &document;
  for (const std::string_view key : split(path, '.')) {
    // A list of at most one is stored as its item.
    if (key == "0" && place->is_table()) continue;
    place = is_index(key) ? &place->at(std::stoul(std::string(key))) : &(*place)[key];
  }
  return *place;
}

}  // namespace sekundant::web
