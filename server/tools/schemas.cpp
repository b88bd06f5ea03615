#include "server/tools/schemas.h"

#include "shared/reading/shape.h"
#include "shared/staging/assets.h"

namespace othismos {
namespace {

using nlohmann::json;

json schema_of(const Shape& shape) {
  json schema = json::object();
  if (!shape.types.empty())
    schema["type"] = shape.types.size() == 1 ? json(*shape.types.begin()) : json(shape.types);
  if (shape.range)
    schema.update({{"minimum", shape.range->first}, {"maximum", shape.range->second}});
  if (!shape.choices.empty() && shape.ids.empty() && shape.types.size() == 1) {
    schema["enum"] = shape.choices;
  } else if (!shape.choices.empty() || !shape.ids.empty()) {
    std::set<std::string> words = shape.ids;
    words.insert(shape.choices.begin(), shape.choices.end());
    // An editor offers the first, and lets the second pass.
    schema["anyOf"] = {{{"enum", words}}, {{"type", schema["type"]}}};
  }
  for (const auto& [key, part] : shape.keys) schema["properties"][key] = schema_of(*part);
  if (shape.others) schema["additionalProperties"] = schema_of(*shape.others);
  if (shape.entries) schema["items"] = schema_of(*shape.entries);
  return schema;
}

}  // namespace

std::map<std::string, json> schemas_for(const Edition& edition, const Bundle& clients_own) {
  std::map<std::string, Shape> shapes;
  survey_definitions(edition.bundle, shapes["definitions"]);
  const auto survey = [&](const std::string& name, std::string_view text) {
    Faults faults(shapes[kind_of(name)]);
    check_asset(name, text, {name}, faults);
  };
  for (const auto& [name, text] : assets_in(edition.bundle)) survey(name, text);
  for (const auto& [path, text] : clients_own.files) {
    if (const auto name = asset_named_by("art/" + path)) survey(*name, text);
  }
  Faults faults(shapes["mod"]);
  read_manifest(R"(needs.othismos = "0")", manifest_name, faults);

  std::map<std::string, json> schemas;
  for (const auto& [name, shape] : shapes) {
    schemas[name] = schema_of(shape);
    schemas[name]["$schema"] = "http://json-schema.org/draft-07/schema#";
  }
  json& tables = schemas["definitions"]["properties"];
  tables["change"] = {{"$ref", "#"}};
  tables["append"] = {{"$ref", "#"}};
  tables["remove"] = {{"type", "object"}};
  return schemas;
}

}  // namespace othismos
