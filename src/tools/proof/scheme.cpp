#include "tools/proof/scheme.h"

#include <algorithm>
#include <numeric>

#include "base/text/message.h"
#include "base/typed/typed.h"
#include "tools/proof/crypto.h"

namespace sekundant::proof {
namespace {

// JavaScript holds whole numbers exactly up to 2^53, which has 16 digits.
bool is_portable_number(std::string_view digits) {
  if (digits == "0") return true;
  if (digits.starts_with('-')) digits.remove_prefix(1);
  return !digits.empty() && digits.size() <= 15 && digits[0] != '0' &&
         digits.find_first_not_of("0123456789") == digits.npos;
}

void append_bencode(std::string& out, const Document& document) {
  const auto append_text = [&](const std::string& text) {
    out.append(std::to_string(text.size())).append(":").append(text);
  };
  if (document.kind() == Document::Kind::text) return append_text(document.text());
  if (document.is_list()) {
    out += 'l';
    for (const Document& item : document.items()) append_bencode(out, item);
  } else if (document.is_table()) {
    std::vector<const Document::Member*> members;
    for (const Document::Member& member : document.members()) members.push_back(&member);
    std::ranges::sort(members, {}, &Document::Member::key);
    out += 'd';
    for (const Document::Member* member : members) {
      append_text(member->key);
      append_bencode(out, member->value);
    }
  } else if (is_portable_number(document.text())) {
    out.append("i").append(document.text());
  } else {
    throw refusal(message("proof.not_portable", excerpt(document.json())));
  }
  out += 'e';
}

}  // namespace

Document portable(Document document) {
  if (document.is_scalar() && !is_portable_number(document.text())) return document.text();
  std::erase_if(document.members(), [](const Document::Member& member) { return member.value.is_null(); });
  for (Document::Member& member : document.members()) member.value = portable(std::move(member.value));
  for (Document& item : document.items()) item = portable(std::move(item));
  return document;
}

std::string bencode(const Document& document) {
  std::string out;
  append_bencode(out, document);
  return out;
}

std::string digest_of(const Document& document) { return sha256(bencode(document)); }

std::string seal_of(std::string_view commitment, std::string_view phrase) {
  return sha256(std::string(commitment).append(" ").append(phrase));
}

void expect_same(const Document& found, const Document& due, const std::string& path) {
  if (found == due) return;
  const auto inside = [&](const std::string& key) { return path.empty() ? key : path + "." + key; };
  if (found.is_table() && due.is_table()) {
    for (const auto& [key, value] : due.members()) expect_same(found[key], value, inside(key));
    for (const auto& [key, value] : found.members()) {
      if (due.find(key) == nullptr) throw refusal(message("proof.extra_field", excerpt(inside(key))));
    }
  } else if (found.is_list() && due.is_list()) {
    for (std::size_t i = 0; i < due.items().size(); ++i)
      expect_same(found.at(i), due.at(i), inside(std::to_string(i)));
    if (found.items().size() > due.items().size())
      throw refusal(message("proof.extra_field", inside(std::to_string(due.items().size()))));
  } else if (found.is_null()) {
    throw refusal(message("proof.missing_field", path));
  } else {
    throw refusal(message("proof.differs", path, excerpt(found.json()), excerpt(due.json())));
  }
}

std::string with_entry(const std::string& history, const Document& entry) {
  return sha256(history + bencode(entry));
}

std::string history_of(const std::string& commitment, const std::vector<Document>& entries) {
  return std::accumulate(entries.begin(), entries.end(), commitment, with_entry);
}

int version_of(const Document& body) {
  const auto is_new = [](const Document& entry) {
    return entry["kind"] == "clock" || entry.find("anchor") != nullptr || entry.find("for") != nullptr;
  };
  return body["opening"].find("scheme") != nullptr || std::ranges::any_of(body["entries"].items(), is_new)
             ? 2
             : 1;
}

Document signed_proof(Document body, std::string_view signing_key) {
  Document proof = Document::table({{"format", format_name}, {"version", version_of(body)}});
  std::ranges::move(body.members(), std::back_inserter(proof.members()));
  proof.set("signature", signature_of(bencode(proof), signing_key));
  return proof;
}

}  // namespace sekundant::proof
