#include "front/site/frame/openapi.h"

#include <cctype>

#include "base/document/parse.h"
#include "base/text/unicode.h"
#include "front/site/frame/responses.h"

namespace sekundant::web {
namespace {

Document keyed(std::string_view key, Document value) {
  return std::move(Document::table().set(key, std::move(value)));
}

Document schema_of(const std::string& type) {
  if (type.ends_with("[]"))
    return keyed("type", "array").set("items", schema_of(type.substr(0, type.size() - 2)));
  return std::isupper(type.front()) != 0 ? keyed("$ref", "#/components/schemas/" + type)
                                         : keyed("type", type);
}

Document json_content(Document schema) {
  return keyed("application/json", keyed("schema", std::move(schema)));
}

Document request_body(const Endpoint& endpoint) {
  Document properties = Document::table();
  Document required = Document::list();
  for (const Parameter& parameter : endpoint.parameters) {
    properties.set(parameter.name, schema_of(parameter.type).set("description", parameter.about));
    if (parameter.is_required) required.push(parameter.name);
  }
  Document schema = keyed("type", "object").set("properties", properties).set("required", required);
  if (endpoint.body.empty()) {
    schema.set("additionalProperties", false);
  } else {
    schema = keyed("allOf", Document::list({schema_of(endpoint.body), schema}));
  }
  return keyed("content", json_content(schema));
}

Document parameters_of(const Route& route) {
  const auto parameter = [](const Parameter& one, std::string_view place) {
    return Document::table({{"name", one.name},
                            {"in", place},
                            {"description", one.about},
                            {"required", one.is_required},
                            {"schema", schema_of(one.type)}});
  };
  const std::string& path = route.endpoint.path;
  Document list = Document::list();
  if (path.find("{id}") != path.npos) list.push(parameter({"id", "integer", "Its number.", true}, "path"));
  if (path.find("{name}") != path.npos) list.push(parameter({"name", "string", "Its name.", true}, "path"));
  if (route.method == "GET") {
    for (const Parameter& one : route.endpoint.parameters) list.push(parameter(one, "query"));
  }
  return list.push(
      parameter({"lang", "string", "The language of the texts in the reply: en, ru or uk."}, "query"));
}

// "postFightsByIdMoves"
std::string operation_name(const Route& route) {
  std::string name = route.method == "GET" ? "get" : "post";
  const std::string path =
      replace_all(replace_all(route.endpoint.path.substr(api_root.size()), "{", "by/"), ".", "/");
  for (const std::string_view word : split(path, '/')) name += with_capital(replace_all(word, "}", ""));
  return name;
}

Document operation_of(const Route& route) {
  constexpr std::array<std::string_view, 3> roles{"anyone", "player", "keeper"};
  const Endpoint& endpoint = route.endpoint;
  Document operation = Document::table({{"operationId", operation_name(route)},
                                        {"summary", endpoint.summary},
                                        {"x-access", roles[static_cast<std::size_t>(endpoint.access)]},
                                        {"parameters", parameters_of(route)}});
  if (endpoint.access != Access::anyone)
    operation.set("security", Document::list().push(keyed("link", Document::list())));
  if (route.method == "POST") operation.set("requestBody", request_body(endpoint));
  const Document content = endpoint.returns.empty() ? keyed("application/octet-stream", Document::table())
                                                    : json_content(schema_of(endpoint.returns));
  Document responses = keyed("200", keyed("description", "Done.").set("content", content));
  responses.set("default", keyed("description", "Refused.").set("content", json_content(schema_of("Error"))));
  return operation.set("responses", responses);
}

}  // namespace

Document openapi_of(const Routes& routes) {
  Document paths = Document::table();
  for (const Route& route : routes.all()) {
    if (!route.is_api()) continue;
    Document methods = paths[route.endpoint.path];
    paths.set(route.endpoint.path, methods.set(route.method == "GET" ? "get" : "post", operation_of(route)));
  }
  const Document link = Document::table({{"type", "http"},
                                         {"scheme", "bearer"},
                                         {"description", "The secret that follows # in a personal link."}});
  return Document::table(
      {{"openapi", "3.1.0"},
       {"info", Document::table({{"title", "Sekundant"}, {"version", SEKUNDANT_VERSION}})},
       {"paths", paths},
       {"components", keyed("schemas", parse_json(asset_content("schemas.json").value(), "schemas.json"))
                          .set("securitySchemes", keyed("link", link))}});
}

}  // namespace sekundant::web
