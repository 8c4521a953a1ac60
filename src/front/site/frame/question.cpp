#include "front/site/frame/question.h"

#include <sodium.h>
#include <zlib.h>

#include <optional>
#include <vector>

#include "base/document/parse.h"
#include "base/text/message.h"
#include "base/text/problem.h"
#include "front/site/frame/input.h"
#include "tools/fight_file/keys.h"

namespace sekundant::web {
namespace {

using Bytes = std::vector<unsigned char>;
constexpr int base64url = sodium_base64_VARIANT_URLSAFE_NO_PADDING;

void drop_blanks(Document& value) {
  for (Document& item : value.items()) drop_blanks(item);
  for (Document::Member& member : value.members()) drop_blanks(member.value);
  std::erase_if(value.members(), [](const Document::Member& member) {
    return member.value.is_table() ? member.value.members().empty() : is_blank(member.value);
  });
}

std::size_t count_values(const Document& value) {
  std::size_t count = 1;
  for (const Document& item : value.items()) count += count_values(item);
  for (const Document::Member& member : value.members()) count += count_values(member.value);
  return count;
}

std::string packed(const std::string& text) {
  const Bytes plain(text.begin(), text.end());
  uLongf size = compressBound(plain.size());
  Bytes bytes(size);
  if (compress2(bytes.data(), &size, plain.data(), plain.size(), Z_BEST_COMPRESSION) != Z_OK)
    throw std::bad_alloc();
  std::string letters(sodium_base64_encoded_len(size, base64url), '\0');
  sodium_bin2base64(letters.data(), letters.size(), bytes.data(), size, base64url);
  letters.pop_back();
  return letters;
}

// zlib's own checksum shows an address that was cut short or mistyped.
std::optional<std::string> unpacked(const std::string& letters) {
  if (letters.empty()) return {};  // libsodium takes no null buffer, even for no bytes.
  Bytes bytes(letters.size());
  std::size_t size = 0;
  if (sodium_base642bin(bytes.data(), bytes.size(), letters.data(), letters.size(), nullptr, &size, nullptr,
                        base64url) != 0)
    return {};
  Bytes plain(most_question_bytes);
  uLongf plain_size = plain.size();
  if (uncompress(plain.data(), &plain_size, bytes.data(), size) != Z_OK) return {};
  plain.resize(plain_size);
  return std::string(plain.begin(), plain.end());
}

}  // namespace

std::string question_address(const Visit& visit, std::string_view path, const Document& question) {
  Document filled = question;
  drop_blanks(filled);
  const std::string json = filled.json();
  if (json.size() > most_question_bytes || count_values(filled) > most_form_fields) return {};
  const std::string letters = packed(json);
  return letters.size() > visit.site.options.budget.packed_question ? ""
                                                                    : std::string(path) + "?q=" + letters;
}

void unpack_question(Visit& visit) {
  if (visit.input["q"].is_null()) return;
  const std::string& letters = visit.text("q");
  const auto json =
      letters.size() > visit.site.options.budget.packed_question ? std::nullopt : unpacked(letters);
  Document question = json ? parse_json(*json, "q") : Document();
  if (!question.is_table() || count_values(question) > most_form_fields || question.find("q") != nullptr)
    throw Problem(message("workshop.damaged_address"));
  visit.input = std::move(question);
}

}  // namespace sekundant::web
