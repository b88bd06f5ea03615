#include "server/content/load.h"
#include "server/content/party_file.h"
#include "tests/harness/files.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

TEST_CASE("A talent that could not be played is refused with its cause") {
  const auto [keys, cause] = GENERATE(table<std::string, std::string>({
      {"aim = 'self'\nquick = true\nrecharge = 0", "recharge must be a whole number"},
      {"aim = 'empty'\non = 'wounded'\nsummons = 'asp'", "a reaction is aimed at"},
      {"aim = 'self'\nwarns = true\nreveals = 1", "a talent that warns only touches"},
      {"aim = 'self'\nwhen = 'flanking'", "concerns a foe"},
      {"aim = 'enemy'\npush = 1\npull = 1", "only one of those"},
      {"aim = 'enemy'\nlays = 'snare'", "needs aim = \"empty\""},
      {"on = 'hits'", "aim"},
      {"quick = true", "unknown key \"quick\""},
      {"class = 'bard'\nlevel = 1", "there is no class \"bard\""},
  }));
  Bundle bundle = shipped_bundle();
  bundle.files["mine.toml"] = "[talent.mine]\nname = 'Mine'\nart = 'icons/sword'\n" + keys;
  CHECK_THROWS_WITH(load_edition(bundle), Contains("mine.toml:") && Contains(cause));
}

const std::string written_party = R"([[hero]]
ready_made = "aias"

[[hero]]
class = "thief"
scores = [18, 13, 9, 16, 14, 10]
melee = "dagger"
bag = ["moly"]
talents = ["feint", "vanish"]
)";

TEST_CASE("A party file gives its heroes in order") {
  const auto party = read_party(shipped_edition()->content, written_party, "party.toml");
  REQUIRE(party.size() == 2);
  CHECK(party[0].name == "Aias");
  CHECK(party[1].worn(wire::MELEE)->id == "dagger");
  CHECK(party[1].talents == std::vector<std::string>{"feint", "vanish"});
}

TEST_CASE("A party that no player could make is refused at its line") {
  const auto [part, by, fault] = GENERATE(table<std::string, std::string, std::string>({
      {"[18, 13", "[18, 18", "party.toml:6: scores must be versus_scores"},
      {"\"moly\"", "\"moly\", \"moly\"", "party.toml:8: A hero takes 2 items"},
      {"vanish", "set-snare", "party.toml:9: set-snare is of the same level as feint"},
      {"vanish", "guard", "party.toml:9: No thief has such a talent"},
      {"dagger", "bow-of-herakles", "party.toml:7:"},
  }));
  CHECK_THROWS_WITH(
      read_party(shipped_edition()->content, replaced(written_party, part, by), "party.toml"),
      Contains(fault));
}

}  // namespace
}  // namespace othismos
