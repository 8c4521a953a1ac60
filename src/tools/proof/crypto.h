// libsodium's SHA-256, HMAC-SHA-256 and Ed25519. Hashes, keys and secrets are passed as lower-case hex.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace sekundant::proof {

// 32 bytes unless it says otherwise.
bool is_hex(std::string_view text, std::size_t bytes = 32);
std::string random_hex(std::size_t bytes = 32);

std::string sha256(std::string_view bytes);
// Hashes the 32 bytes that the hex stands for, then that hash, and so on.
std::string hash_times(std::string_view hex, std::int64_t times);
// The first eight bytes of the HMAC, the highest first.
std::uint64_t hmac_word(std::string_view key, std::string_view bytes);

// A signing key is any 32 random bytes.
std::string public_key_of(std::string_view signing_key);
std::string signature_of(std::string_view bytes, std::string_view signing_key);
bool signature_holds(std::string_view signature, std::string_view bytes, std::string_view public_key);

// The first half of a public key's hash, in groups that people can compare: "1a2b 3c4d …".
std::string fingerprint_of(std::string_view public_key);

}  // namespace sekundant::proof
