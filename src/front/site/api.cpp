#include "front/site/api.h"

#include <algorithm>

#include "base/text/message.h"
#include "front/site/frame/operations.h"
#include "front/site/frame/responses.h"
#include "front/site/openapi.h"

namespace sekundant::web {
namespace {

// A form's unknown keys are ignored, since it has fields of its own. In JSON an unknown key is a mistake.
void expect_known_keys(const ops::Signature& signature, const Document& body) {
  if (!body.is_table()) throw Problem(message("site.not_an_object"));
  std::vector<std::string> names;
  for (const ops::Parameter& parameter : signature.parameters) {
    if (parameter.type == ops::Type::fight) {
      names.insert(names.end(), {"rules", "date", "settings", "fighter", "move"});
    } else if (parameter.is_in_api && &parameter != signature.in_path()) {
      names.push_back(parameter.name);
    }
  }
  const Document taken = input_for(signature, body);
  for (const auto& [key, value] : body.members()) {
    if (std::ranges::count(names, key) == 0 && taken["fight"].find(key) == nullptr)
      throw Problem(message("site.unknown_key", excerpt(key)) + suggestion(key, names),
                    Problem::Kind::bad_input, key);
  }
}

}  // namespace

void add_api(Routes& routes, const std::vector<club::Action>& actions) {
  std::vector<const ops::Signature*> described;
  for (const auto* table : {&club::club_tools(), &actions}) {
    for (const club::Action& action : *table) {
      const ops::Signature& signature = action.signature;
      if (signature.route.empty()) continue;
      described.push_back(&signature);
      routes.add({signature.method(), endpoint_of(action, api_root), lane_of(signature.cost),
                  [&action](Visit& visit) {
                    expect_known_keys(action.signature, visit.input);
                    return response_with(visit, perform(visit, action, visit.input));
                  }});
    }
  }
  routes.add({"GET",
              {std::string(api_root) + "/openapi.json", Access::anyone, Exemption::all},
              Lane::reading,
              [described](Visit& visit) {
                const Document server = Document::table({{"url", visit.root()}});
                return json_response(openapi_of(described).set("servers", Document::list().push(server)));
              }});
}

}  // namespace sekundant::web
