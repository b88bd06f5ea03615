#include "client/modules/ground/land_plan.h"
#include "shared/replay_file.h"
#include "shared/staging/assets.h"
#include "tests/client/ground/drawn_map.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

std::string attica_with(const std::string& from, const std::string& to) {
  std::string text = own_art()->at("regions/attica.toml");
  return text.replace(text.find(from), from.size(), to);
}

std::string faults_of_region(const std::string& text) {
  Faults faults;
  check_asset("regions/mine.toml", text, {"art/regions/mine.toml"}, faults);
  return faults.count() == 0 ? "" : faults.remarks().at(0);
}

}  // namespace

TEST_CASE("The terrain drawings of this release and the last are all styled") {
  Art art = art_in(source_folder / "server/data/art");
  if (GENERATE(false, true)) {
    art.clear();
    const wire::Replay replay =
        read_replay(source_folder / "tests/released/format-1/skirmish.othismos-replay");
    for (const wire::Drawing& drawing : replay.drawings()) art[drawing.name()] = drawing.svg();
  }
  const Lore lore = lore_with_art(art);
  const LandArt& styles = lore.read_as<LandArt>();
  const std::vector<std::string> names = lore.files().under("terrain/");
  REQUIRE_FALSE(names.empty());
  for (const std::string& name : names) {
    INFO(name);
    CHECK((styles.floor_drawn_as(name) != LandFloor::flat) !=
          (styles.prop_drawn_as(name) != LandProp::flat));
  }
}

TEST_CASE("A terrain drawing that is redrawn or new is shown as it is") {
  Art art = art_in(source_folder / "server/data/art");
  art["terrain/forest"] += "<!-- mine -->";
  art["terrain/brush"] += "\r\n";
  const Lore lore = lore_with_art(art);
  const LandArt& styles = lore.read_as<LandArt>();
  CHECK(styles.prop_drawn_as("terrain/forest") == LandProp::flat);
  CHECK(styles.prop_drawn_as("terrain/brush") == LandProp::brush);
  CHECK(styles.floor_drawn_as("terrain/ice") == LandFloor::flat);
}

TEST_CASE("Each shipped map names a region, whose props the client has") {
  const Lore lore = lore_with_art();
  const LandArt& art = lore.read_as<LandArt>();
  REQUIRE_FALSE(lore.maps().empty());
  for (const wire::MapView& map : lore.maps()) {
    INFO(map.id());
    const LandStyle* style = art.style(map.ground().region());
    REQUIRE(style);
    for (const std::string& family : style->region.trees) CHECK(art.prop(family, 0));
    for (const std::string& family : style->region.columns) CHECK(art.prop(family, 0));
  }
}

TEST_CASE("A content's region replaces the client's, unless it is faulty") {
  const auto earth_with = [](const std::string& colour) {
    const Lore lore = lore_with_art({{"regions/attica.toml", attica_with("#DFA566", colour)}});
    return lore.read_as<LandArt>().style("attica")->region.colours.earth;
  };
  CHECK(earth_with("#102030") == 0x102030);
  CHECK(earth_with("brown") == 0xDFA566);
}

TEST_CASE("A region that would take too long to read is passed over, and the next is read") {
  const std::string region = attica_with("#DFA566", "#102030");
  const Lore lore = lore_with_art(
      {{"regions/long.toml", region + std::string(64 << 10, ' ')}, {"regions/short.toml", region}});
  CHECK_FALSE(lore.read_as<LandArt>().style("long"));
  CHECK(lore.read_as<LandArt>().style("short"));
}

TEST_CASE("A faulty region is refused, with the reason") {
  CHECK(faults_of_region(attica_with("#DFA566", "#dfa566")).empty());
  CHECK_THAT(faults_of_region(attica_with("#DFA566", "#DFA56G")), Contains("is not a colour"));
  CHECK_THAT(faults_of_region(attica_with("earth =", "erth =")), Contains("erth"));
  CHECK_THAT(faults_of_region("trees = ['oak']"), Contains("colours"));
}

TEST_CASE("A map with no region, or an unknown one, takes one from its terrain") {
  const auto [row, region] = GENERATE(table<std::string, std::string>({{"X,,,X", "underworld"},
                                                                       {"#___#", "crete"},
                                                                       {"~BBB~", "sea"},
                                                                       {".-\"-.", "marsh"},
                                                                       {"..V..", "mountain"},
                                                                       {".::-~", "isles"},
                                                                       {"FF.b.", "arkadia"},
                                                                       {"..=..", "attica"}}));
  const Lore lore = lore_with_art();
  const wire::Ground ground = drawn_map({row}, GENERATE("", "atlantis"));
  CHECK(LandPlan(ground, lore).style == lore.read_as<LandArt>().style(region));
}

TEST_CASE("A prop with no sensible view box is left out") {
  const Lore lore = lore_with_art({{"land/cedar-1", R"(<svg viewBox="-50 -120 100 130"/>)"},
                                   {"land/giant-1", R"(<svg viewBox="0 0 1e9 1e9"/>)"},
                                   {"land/blank-1", "<svg/>"}});
  const LandArt& art = lore.read_as<LandArt>();
  REQUIRE(art.prop("cedar", 0.99F));
  CHECK(art.prop("cedar", 0)->view == Box(-50, -120, 100, 130));
  CHECK_FALSE(art.prop("giant", 0));
  CHECK_FALSE(art.prop("blank", 0));
}

}  // namespace othismos
