#include "server/tools/tiled_project.h"

#include "server/content/rule_words.h"

namespace othismos {
namespace {

using nlohmann::json;

json member(const char* name, const json& value) {
  const char* type = value.is_boolean() ? "bool" : value.is_number() ? "int" : "string";
  return {{"name", name}, {"type", type}, {"value", value}};
}

// Its list has its own name.
json chosen(const char* name, const char* value) {
  json choice = member(name, value);
  choice["propertyType"] = std::string(name) + "s";
  return choice;
}

json choices(const char* name, const json& values) {
  return {{"type", "enum"},
          {"name", name},
          {"storageType", "string"},
          {"valuesAsFlags", false},
          {"values", values}};
}

// A blank stands for none.
json ids_of(const auto& definitions) {
  json ids = json::array({""});
  for (const auto& definition : definitions) ids.push_back(definition.first);
  return ids;
}

json kind(const char* name, const char* use, const char* colour,
          const std::vector<json>& members = {}) {
  return {
      {"type", "class"}, {"name", name}, {"useAs", {use}}, {"color", colour}, {"members", members}};
}

}  // namespace

json tiled_project_for(const Content& content) {
  json types = {
      choices("objectives", objective_names),
      choices("terrains", ids_of(content.terrains)),
      choices("traps", ids_of(content.traps)),
      choices("wares", ids_of(content.wares)),
      kind("battlefield", "map", "#ffa0a0a4",
           {member("name", ""), member("text", ""), member("region", ""), member("monsters", ""),
            member("level", 3), member("versus", true), member("field", false),
            member("distance", "d3"), chosen("objective", "rout"), member("goal", 8)}),
      kind("ground", "tile", "#ffa0a0a4", {chosen("terrain", "")}),
      kind("start", "object", "#ff2d6cdf", {member("side", 1), member("distance", 1)}),
      kind("exit", "object", "#ff2fa84f"),
      kind("shrine", "object", "#fff2c14e"),
      kind("trap", "object", "#ffc0202a", {chosen("trap", "")}),
      kind("cache", "object", "#ffe8853d", {chosen("ware", ""), member("coins", "")}),
      kind("gate", "object", "#ff8e5bd0"),
      kind("spot", "object", "#ff8e5bd0", {member("id", "")}),
      kind("note", "object", "#ffa0a0a4")};
  for (int id = 0; json & type : types) type["id"] = ++id;
  return {{"folders", {"maps"}}, {"propertyTypes", types}};
}

}  // namespace othismos
