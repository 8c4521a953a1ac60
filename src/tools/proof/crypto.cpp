#include "tools/proof/crypto.h"

#include <sodium.h>

#include <stdexcept>
#include <vector>

namespace sekundant::proof {
namespace {

using Bytes = std::vector<unsigned char>;

void start_sodium() {
  static const int status = sodium_init();
  if (status < 0) throw std::runtime_error("libsodium could not start");
}

const unsigned char* unsigned_data(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}

std::string hex_of(const Bytes& bytes) {
  std::string hex(2 * bytes.size(), '\0');
  sodium_bin2hex(hex.data(), hex.size() + 1, bytes.data(), bytes.size());
  return hex;
}

Bytes bytes_of(std::string_view hex, std::size_t count = 32) {
  start_sodium();
  if (!is_hex(hex, count)) throw std::invalid_argument("a key or a hash is malformed");
  Bytes bytes(count);
  sodium_hex2bin(bytes.data(), count, hex.data(), hex.size(), nullptr, nullptr, nullptr);
  return bytes;
}

struct KeyPair {
  explicit KeyPair(std::string_view seed) {
    crypto_sign_seed_keypair(public_half.data(), secret_half.data(), bytes_of(seed).data());
  }
  Bytes public_half = Bytes(crypto_sign_PUBLICKEYBYTES);
  Bytes secret_half = Bytes(crypto_sign_SECRETKEYBYTES);
};

}  // namespace

bool is_hex(std::string_view text, std::size_t bytes) {
  if (text.size() != 2 * bytes) return false;
  bool all = true;
  for (const char c : text) all &= (c >= '0' && c <= '9') || (c >= 'a' && c <= 'f');
  return all;
}

std::string random_hex(std::size_t bytes) {
  start_sodium();
  Bytes random(bytes);
  randombytes_buf(random.data(), bytes);
  return hex_of(random);
}

std::string sha256(std::string_view bytes) {
  start_sodium();
  Bytes hash(crypto_hash_sha256_BYTES);
  crypto_hash_sha256(hash.data(), unsigned_data(bytes), bytes.size());
  return hex_of(hash);
}

std::string hash_times(std::string_view hex, std::int64_t times) {
  Bytes hash = bytes_of(hex);
  for (; times > 0; --times) crypto_hash_sha256(hash.data(), hash.data(), hash.size());
  return hex_of(hash);
}

std::uint64_t hmac_word(std::string_view key, std::string_view bytes) {
  Bytes code(crypto_auth_hmacsha256_BYTES);
  crypto_auth_hmacsha256(code.data(), unsigned_data(bytes), bytes.size(), bytes_of(key).data());
  std::uint64_t word = 0;
  for (int i = 0; i < 8; ++i) word = word << 8 | code[i];
  return word;
}

std::string public_key_of(std::string_view signing_key) { return hex_of(KeyPair(signing_key).public_half); }

std::string signature_of(std::string_view bytes, std::string_view signing_key) {
  Bytes signature(crypto_sign_BYTES);
  crypto_sign_detached(signature.data(), nullptr, unsigned_data(bytes), bytes.size(),
                       KeyPair(signing_key).secret_half.data());
  return hex_of(signature);
}

bool signature_holds(std::string_view signature, std::string_view bytes, std::string_view public_key) {
  return is_hex(signature, crypto_sign_BYTES) && is_hex(public_key) &&
         crypto_sign_verify_detached(bytes_of(signature, crypto_sign_BYTES).data(), unsigned_data(bytes),
                                     bytes.size(), bytes_of(public_key).data()) == 0;
}

std::string fingerprint_of(std::string_view public_key) {
  const std::string hash = hash_times(public_key, 1);
  std::string fingerprint = hash.substr(0, 4);
  for (std::size_t at = 4; at < 32; at += 4) fingerprint += " " + hash.substr(at, 4);
  return fingerprint;
}

}  // namespace sekundant::proof
