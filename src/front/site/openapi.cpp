#include "front/site/openapi.h"

#include <array>

#include "base/document/parse.h"
#include "base/text/unicode.h"
#include "front/site/frame/assets.h"
#include "front/site/frame/routes.h"

namespace sekundant::web {
namespace {

using ops::Type;

Document keyed(std::string_view key, Document value) {
  return std::move(Document::table().set(key, std::move(value)));
}

Document reference(const std::string& schema) { return keyed("$ref", "#/components/schemas/" + schema); }

Document list_of(Document item) { return std::move(keyed("type", "array").set("items", std::move(item))); }

Document schema_of(Type type) {
  switch (type) {
    case Type::text:
    case Type::duration:
    case Type::roster: return keyed("type", "string");
    case Type::upload: return keyed("type", "string").set("contentMediaType", "application/vnd.sqlite3");
    case Type::yes_no: return keyed("type", "boolean");
    case Type::whole: return keyed("type", "integer");
    case Type::number: return keyed("type", Document::list({"number", "string"}));
    case Type::character: return reference("WhichCharacter");
    case Type::texts:
      return keyed("oneOf", Document::list({schema_of(Type::text), list_of(schema_of(Type::text))}));
    case Type::wholes: return list_of(schema_of(Type::whole));
    case Type::characters: return list_of(schema_of(Type::character));
    case Type::fighters: return list_of(reference("Fighter"));
    case Type::table: return reference("Values");
    case Type::move: return reference("Move");
    case Type::proof: return reference("Proof");
    case Type::fight: break;
  }
  return reference("FightFile");
}

Document schema_of(const ops::Parameter& parameter) {
  Document schema = schema_of(parameter.type);
  if (!parameter.choices.empty())
    schema.set("enum", Document::list({parameter.choices.begin(), parameter.choices.end()}));
  return schema;
}

Document json_content(Document schema) {
  return keyed("application/json", keyed("schema", std::move(schema)));
}

Document request_body(const ops::Signature& signature) {
  Document properties = Document::table();
  Document required = Document::list();
  const ops::Parameter* fight = nullptr;
  for (const ops::Parameter& parameter : signature.parameters) {
    if (!parameter.is_in_api || &parameter == signature.in_path()) continue;
    if (parameter.type == Type::fight) {
      fight = &parameter;
      continue;
    }
    properties.set(parameter.name, schema_of(parameter).set("description", parameter.about.in(Language::en)));
    if (parameter.is_required) required.push(parameter.name);
  }
  const bool is_needed = !required.items().empty() || fight != nullptr;
  Document schema = keyed("type", "object").set("properties", properties).set("required", required);
  if (fight == nullptr) {
    schema.set("additionalProperties", false);
  } else {
    schema =
        keyed("allOf", Document::list({reference(fight->is_required ? "FightFile" : "FightParts"), schema}));
  }
  if (signature.takes_upload())
    return keyed("required", true).set("content", keyed("multipart/form-data", keyed("schema", schema)));
  return std::move(keyed("required", is_needed).set("content", json_content(schema)));
}

Document parameters_of(const ops::Signature& signature) {
  Document list = Document::list();
  const auto add = [&](const ops::Parameter& one, bool is_in_path) {
    // An address has room only for a character's number.
    list.push(
        Document::table({{"name", one.name},
                         {"in", is_in_path ? "path" : "query"},
                         {"description", one.about.in(Language::en)},
                         {"required", is_in_path || one.is_required},
                         {"schema", one.type == Type::character ? schema_of(Type::whole) : schema_of(one)}}));
  };
  for (const ops::Parameter& one : signature.parameters) {
    const bool is_in_path = &one == signature.in_path();
    if (is_in_path || (one.is_in_api && signature.method() == "GET")) add(one, is_in_path);
  }
  add({"lang", Type::text, "The language of the texts in the reply: en, ru or uk"}, false);
  return list;
}

// "postFightsByIdMoves"
std::string operation_name(const ops::Signature& signature) {
  std::string name = signature.method() == "GET" ? "get" : "post";
  const std::string path = replace_all(replace_all(signature.path(), "{", "by/"), ".", "/");
  for (const std::string_view word : split(path, '/')) name += with_capital(replace_all(word, "}", ""));
  return name;
}

Document operation_of(const ops::Signature& signature) {
  constexpr std::array<std::string_view, 3> roles{"anyone", "player", "keeper"};
  Document security = Document::list().push(keyed("link", Document::list()));
  // An empty requirement says that no link is needed.
  if (signature.access == Access::anyone) security = Document::list({Document::table(), security.at(0)});
  Document commands = Document::list();
  for (const ops::CommandForm& command : signature.commands) commands.push(command.name);
  Document operation = Document::table({{"operationId", operation_name(signature)},
                                        {"summary", signature.summary.in(Language::en)},
                                        {"x-access", roles.at(static_cast<std::size_t>(signature.access))},
                                        {"x-commands", commands},
                                        {"security", security},
                                        {"parameters", parameters_of(signature)}});
  if (signature.method() == "POST") operation.set("requestBody", request_body(signature));
  const Document content = signature.returns.empty() ? keyed("application/vnd.sqlite3", Document::table())
                                                     : json_content(reference(signature.returns));
  Document responses = keyed("200", keyed("description", "Done.").set("content", content));
  responses.set("default", keyed("description", "Refused.").set("content", json_content(reference("Error"))));
  return std::move(operation.set("responses", responses));
}

}  // namespace

Document openapi_of(std::vector<const ops::Signature*> signatures) {
  const ops::Signature itself{
      .route = "GET /openapi.json", .summary = "This description", .returns = "OpenApi"};
  signatures.push_back(&itself);
  Document paths = Document::table();
  for (const ops::Signature* signature : signatures) {
    const std::string path = std::string(api_root) + signature->path();
    Document methods = paths[path];
    paths.set(path, methods.set(signature->method() == "GET" ? "get" : "post", operation_of(*signature)));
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
