// The commands that a mod's maker runs.
#include <nlohmann/json.hpp>

#include "tests/end_to_end/commands.h"
#include "tests/support/catch.h"
#include "tests/support/mods.h"

namespace othismos {
namespace {

TEST_CASE("Two new mods are sound, alone and together, and new-mod overwrites nobody's work") {
  const ScratchFolder folder;
  const std::string server = program("othismos-server");
  const auto argo = folder.path() / "My Argo";
  const auto other = folder.path() / "other";
  CHECK_THAT(output_of({server, "new-mod", argo}), Contains("maps/my-argo-field.tmx"));
  create_directory(other);
  CHECK_THAT(output_of({server, "new-mod", other / ""}), Contains("the mod other."));
  CHECK_THAT(
      output_of({server, "check", argo, "--mod", other}),
      StartsWith("ok: " + std::to_string(shipped_edition()->content.maps.size() + 2) + " maps"));

  const std::string own = read_file(argo / "creatures.toml") + satyrs_health(5);
  folder.write("My Argo/creatures.toml", own);
  folder.write("other/x.toml", satyrs_health(6));
  CHECK_THAT(complaint_of({server, "check", argo, "--mod", other}),
             Contains("other/x.toml:2: this clashes with") && Contains("My Argo/creatures.toml:"));
  CHECK_THAT(output_of({server, "new-mod", argo}), Contains("renewed"));
  CHECK(read_file(argo / "creatures.toml") == own);
  CHECK_THAT(complaint_of({server, "new-mod", folder.path()}), Contains("is no mod"));
  remove(argo / ".taplo.toml");
  create_symlink(folder.write("mine.txt", "Mine"), argo / ".taplo.toml");
  CHECK_THAT(complaint_of({server, "new-mod", argo}), Contains("through a link"));
  CHECK(read_file(folder.path() / "mine.txt") == "Mine");
}

TEST_CASE("A new mod's schemas have the readers' keys, bounds, choices and ids") {
  const ScratchFolder folder;
  output_of({program("othismos-server"), "new-mod", folder.path() / "argo"});
  const auto schema = [&](const std::string& name) {
    return nlohmann::json::parse(read_file(folder.path() / "argo/.schemas" / (name + ".json")))
        .at("properties");
  };
  const auto creature =
      schema("definitions").at("creature").at("additionalProperties").at("properties");
  CHECK(creature.at("level") ==
        nlohmann::json{{"type", "integer"}, {"minimum", 1}, {"maximum", top_level}});
  CHECK(has(creature.at("size").at("enum"), "gargantuan"));
  CHECK(has(creature.at("spells").at("items").at("anyOf").at(0).at("enum"), "reed-pipes"));
  CHECK(schema("mod").at("brings_heroes").at("type") == "boolean");
  CHECK(schema("scores").contains("tempo"));
  CHECK(schema("regions").contains("grassy"));
}

TEST_CASE("Bots play the example mod, which only the server has") {
  const ServerProcess server({"--memory", "--load-test", "--mod", example_mod()});
  const auto report = nlohmann::json::parse(
      output_of({program("othismos-bots"), "--connect", server.address.text(), "--mod", "sphinx",
                 "--mode", "mix", "--matches", "5", "--json"}));
  CHECK(report.at("matches_finished") == 5);
  CHECK(report.at("errors") == 0);
  CHECK(report.at("view_mismatches") == 0);
}

}  // namespace
}  // namespace othismos
