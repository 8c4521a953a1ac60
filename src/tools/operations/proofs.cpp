// `verify` and `seal`: what a player does for himself.
#include "base/text/message.h"
#include "base/text/unicode.h"
#include "engine/odds/effort.h"
#include "tools/operations/operations.h"
#include "tools/proof/continuation.h"
#include "tools/proof/crypto.h"
#include "tools/proof/verify.h"
#include "tools/record_report/record_report.h"

namespace sekundant::ops {
namespace {

// In characters. The keeper could try every shorter phrase against the seal.
constexpr std::size_t shortest_safe_phrase = 20;

Page verified_page(const proof::Verified& verified, bool knew_key) {
  Page page = verified.fight ? fight_page(*verified.fight, true) : roll_page(*verified.roll);
  page.add(page::paragraph(
      page::styled(message(verified.fight ? "keeper.fight_holds" : "keeper.roll_holds"), page::Style::good),
      "outcome"));
  page.add(page::paragraph(message(knew_key ? "keeper.key_expected" : "keeper.compare_key",
                                   proof::fingerprint_of(verified.club))));
  return page;
}

Answer verify_proof(Request& request) {
  // A key or a commitment that is given blank must fail the check, and not be ignored.
  const auto expected = [&](std::string_view name) {
    return request.value(name).is_null() ? std::nullopt : std::optional(request.text(name));
  };
  const bool has_other = !request.value("other").is_null();
  proof::Verified verified;
  request.front_end().calculate(Task::odds, [&](const Effort& effort) {
    const auto check = [&](std::string_view name, const proof::Expected& wanted) {
      try {
        return proof::verify(request.value(name), wanted, [&] { effort.report({}); });
      } catch (Problem& problem) {
        if (has_other)
          problem.text =
              (request.file(name).empty() ? std::string(name) : request.file(name)) + ": " + problem.text;
        throw;
      }
    };
    verified = check("proof", {expected("key"), expected("commitment")});
    if (has_other) check("other", {expected("key")});
  });
  for (const Text& caution :
       verified.fight ? cautions_about(*verified.fight) : cautions_about(*verified.roll))
    request.warn(caution);
  Answer answer = request.answer(
      [&] {
        Document json = verified.fight ? json_of(*verified.fight, request.language())
                                       : json_of(*verified.roll, request.language());
        json.set("verified", true).set("key", verified.club);
        return json;
      },
      [&] { return has_other ? Page() : verified_page(verified, request.has("key")); });
  if (!has_other) return answer;
  const proof::Continuation found = proof::continuation_of(request.value("proof"), request.value("other"));
  answer.report.json.set("continues", found.holds())
      .set("relation", id_of(found.kind))
      .set("finding", found.words.in(request.language()));
  answer.report.page.add(page::paragraph(message("keeper.both_hold", proof::fingerprint_of(verified.club))))
      .add(page::paragraph(page::styled(found.words, found.holds() ? page::Style::good : page::Style::bad),
                           "outcome"));
  if (!found.holds()) answer.failure = message("keeper.neither_continues");
  return answer;
}

Answer seal_phrase(Request& request) {
  const std::string& typed = request.text("commitment");
  const std::string commitment = proof::typed_hex(typed);
  if (!proof::is_hex(commitment)) throw Problem(message("keeper.not_a_commitment", excerpt(typed)));
  const std::string phrase =
      request.value("phrase").is_null() ? proof::random_hex(16) : typed_text(request.text("phrase"));
  if (phrase.empty()) throw Problem(message("proof.empty_phrase"));
  if (count_characters(phrase) < shortest_safe_phrase) request.warn(message("keeper.short_phrase"));
  const std::string seal = proof::seal_of(commitment, phrase);
  return {
      {Document::table({{"seal", seal}, {"phrase", phrase}}),
       {{},
        {page::step(message("keeper.your_seal", seal)), page::step(message("keeper.your_phrase", phrase))}}}};
}

}  // namespace

std::vector<Operation> proof_operations() {
  return {
      {{.route = "POST /verify",
        .commands = {{"verify", {}, message("keeper.verify_details"), "verify monday.json friday.json"}},
        .summary = message("keeper.verify"),
        .cost = Cost::odds,
        .parameters =
            {Parameter("proof", Type::proof, "A fight's or a roll's proof").required().as_operand("PROOF"),
             Parameter("other", Type::proof, "Another proof, to learn whether one continues the other")
                 .as_operand("[OTHER]"),
             Parameter("key", Type::text, message("keeper.flag.key")).as_flag("key", "KEY"),
             Parameter("commitment", Type::text, message("keeper.flag.commitment"))
                 .as_flag("commitment", "HEX")},
        .returns = "Verified"},
       verify_proof},
      // It has no route: a phrase that is sent to the club is no longer sealed.
      {{.commands = {{"seal"}},
        .summary = message("keeper.seal"),
        .parameters = {Parameter("commitment", Type::text, {}).required().as_operand("COMMITMENT"),
                       {"phrase", Type::text, message("keeper.flag.own_phrase")}}},
       seal_phrase},
  };
}

}  // namespace sekundant::ops
