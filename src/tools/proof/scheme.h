// How the values of a proof are written, hashed and signed, as docs/proofs.md has it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/document/document.h"
#include "base/text/problem.h"

namespace sekundant::proof {

inline constexpr std::string_view format_name = "sekundant-proof";
// The newest. A record that has nothing of version 2 in it still gives a proof of version 1.
inline constexpr int format_version = 2;

// A check that failed, or something that the record does not allow.
inline Problem refusal(Text why, std::string field = {}) {
  return Problem(std::move(why), Problem::Kind::refused, std::move(field));
}

// A proof holds only texts, whole numbers, lists and tables, which every language reads alike. This turns
// decimals, true and false into texts, and drops the keys of nulls.
Document portable(Document document);

// Bencode, which gives a value exactly one spelling. Throws a Problem for what is not portable.
std::string bencode(const Document& document);
std::string digest_of(const Document& document);

// What a player hands in, in sealed mode, in place of his phrase.
std::string seal_of(std::string_view commitment, std::string_view phrase);

// Throws a Problem that names the first place where a record differs from what it ought to be.
void expect_same(const Document& found, const Document& due, const std::string& path = {});

// The hash of a record's history after one more entry. It begins as the commitment.
std::string with_entry(const std::string& history, const Document& entry);
std::string history_of(const std::string& commitment, const std::vector<Document>& entries);

// The least version that has all that the body holds.
int version_of(const Document& body);
// Adds the format's name and version, and the signature.
Document signed_proof(Document body, std::string_view signing_key);

}  // namespace sekundant::proof
