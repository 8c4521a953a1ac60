// The studio founds no clubs and sets no time zone, so the browser is asked for neither Latin names nor
// zones.
#include <cstdlib>
#include <memory>

#include "base/text/locale_data.h"

// In assets/studio/imports.js. The texts that they return are from malloc.
extern "C" {
char* browser_plural_category(double count, const char* language);
char* browser_decode(const char* bytes, std::size_t size, const char* encoding, std::size_t* decoded_size);
}

namespace sekundant::locale_data {
namespace {

using Allocated = std::unique_ptr<char, decltype(&std::free)>;

}  // namespace

std::string plural_category(double count, Language language) {
  return Allocated(browser_plural_category(count, std::string(code_of(language)).c_str()), std::free).get();
}

std::string to_utf8(std::string_view bytes, const char* encoding) {
  std::size_t size = 0;
  const Allocated text(browser_decode(bytes.data(), bytes.size(), encoding, &size), std::free);
  return {text.get(), size};
}

std::string in_latin(std::string_view text, Language /*language*/) { return std::string(text); }

std::optional<int> zone_offset(const std::string& /*zone*/, std::int64_t /*moment*/) { return std::nullopt; }

std::vector<std::string> zones() { return {}; }

std::string city_of(const std::string& /*zone*/, Language /*language*/) { return {}; }

}  // namespace sekundant::locale_data
