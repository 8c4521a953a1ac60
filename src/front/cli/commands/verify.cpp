// `verify` and `seal`: what a player does for himself, with no club.
#include "tools/proof/verify.h"

#include "base/document/parse.h"
#include "base/text/message.h"
#include "base/text/unicode.h"
#include "base/typed/typed.h"
#include "club/state/json.h"
#include "club/state/views.h"
#include "front/cli/commands.h"
#include "front/cli/files.h"
#include "tools/proof/crypto.h"

namespace sekundant::cli {
namespace {

// In bytes. It is held in memory several times over. 10,000 moves with no descriptions take a few MiB.
constexpr std::size_t largest_proof = std::size_t{64} << 20;

// In characters. The keeper could try every shorter phrase against the seal.
constexpr std::size_t shortest_safe_phrase = 20;

void run_verify(Call& call) {
  const std::string& path = call.operand();
  const proof::Verified verified = proof::verify(parse_json(read_text_file(call, path, largest_proof), path),
                                                 {call.value("key"), call.value("commitment")});
  if (call.wants_json()) {
    Document json = verified.fight ? json_of(*verified.fight, call.language()) : json_of(*verified.roll);
    return call.print_json(json.set("verified", true).set("key", verified.club));
  }
  Page page = verified.fight ? fight_page(*verified.fight, true) : roll_page(*verified.roll);
  page.add(page::paragraph(
      page::styled(message(verified.fight ? "keeper.fight_holds" : "keeper.roll_holds"), page::Style::good),
      "outcome"));
  page.add(page::paragraph(message(call.has("key") ? "keeper.key_expected" : "keeper.compare_key",
                                   proof::fingerprint_of(verified.club))));
  call.print(page);
}

void run_seal(Call& call) {
  const std::string commitment = proof::typed_hex(call.operand());
  if (!proof::is_hex(commitment)) throw Problem(message("keeper.not_a_commitment", excerpt(call.operand())));
  const std::string phrase = call.has("phrase") ? typed_text(call.required("phrase")) : proof::random_hex(16);
  if (phrase.empty()) throw Problem(message("proof.empty_phrase"));
  if (count_characters(phrase) < shortest_safe_phrase) call.tell(message("keeper.short_phrase"));
  const std::string seal = proof::seal_of(commitment, phrase);
  call.answer(Document::table({{"seal", seal}, {"phrase", phrase}}),
              Page()
                  .add(page::step(message("keeper.your_seal", seal)))
                  .add(page::step(message("keeper.your_phrase", phrase))));
}

}  // namespace

Command verify_command() {
  return {.name = "verify",
          .operands = "PROOF",
          .summary = message("keeper.verify"),
          .flags = {{"key", "KEY", message("keeper.flag.key")},
                    {"commitment", "HEX", message("keeper.flag.commitment")}},
          .run = run_verify};
}

Command seal_command() {
  return {.name = "seal",
          .operands = "COMMITMENT",
          .summary = message("keeper.seal"),
          .flags = {{"phrase", "TEXT", message("keeper.flag.own_phrase")}},
          .run = run_seal};
}

}  // namespace sekundant::cli
