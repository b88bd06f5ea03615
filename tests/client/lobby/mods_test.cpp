// Picking mods for a match, and trying the files of one.
#include "tests/support/mods.h"
#include "tests/player/tour.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

// A home with mods in it, for a player who hosts.
struct ModdersHome {
  ModdersHome() {
    create_directories(mods);
    create_directory_symlink(example_mod(), mods / "sphinx");
    add("stout", "name = 'Stout satyrs'\ntext = 'They take some felling.'", satyrs_health(77));
    add("frail", "name = 'Frail satyrs'", satyrs_health(1));
    add("stouter", "name = 'Stouter still'\nneeds.stout = '1'", satyrs_health(99));
    add("broken", "", satyrs_health(0));
  }

  void add(const std::string& id, const std::string& more, const std::string& text) const {
    home.write("othismos/mods/" + id + "/mod.toml", "id = '" + id + "'\nversion = '1.0'\n" + more);
    home.write("othismos/mods/" + id + "/x.toml", text);
  }

  static void pick(Player& player, const std::vector<std::string>& ids) {
    player.pad_press("mods");
    for (const std::string& id : ids) player.pad_press("mod:" + id);
    player.pad_press("mods-done");
  }

  static void choose(Player& player, const std::string& line, const std::string& value) {
    for (int steps = 0; steps < 40 && player.await(line).text.find(value) == std::string::npos;
         ++steps)
      player.click(line + ":more");
    REQUIRE_THAT(player.await(line).text, Contains(value));
  }

  ScratchFolder home;
  std::filesystem::path mods = home.path() / "othismos/mods";
  EventLoop loop;
};

struct MakersDesk {
  MakersDesk() {
    REQUIRE(Process({program("othismos-server"), "new-mod", folder.path() / "argo"}).wait() == 0);
  }

  void edit_map(const std::string& part, const std::string& by) const {
    folder.write("argo/maps/argo-field.tmx", replaced(read_file(map), part, by));
  }

  ScratchFolder folder;
  std::filesystem::path map = folder.path() / "argo/maps/argo-field.tmx";
  EventLoop loop;
};

TEST_CASE_METHOD(ModdersHome,
                 "A host picks mods from their folder, is told of a clash, and plays a mod's map") {
  Player player(loop, {.home = home.path()});
  player.press(Action::show_lobby);
  pick(player, {"stouter", "frail"});
  player.await_text("both alter creature.satyr.health");
  CHECK(player.find("mods").text == "3 mods");
  CHECK_FALSE(player.find("create").open);
  // To leave one out is to leave out what needs it.
  pick(player, {"stout", "frail", "sphinx"});
  CHECK_THAT(player.find("mods").text, Contains("The Sphinx"));
  player.await("create");
  choose(player, "sides", "1 against 1");
  CHECK_FALSE(player.sees("rated"));
  choose(player, "sides", "Co-op, alone");
  const std::string name =
      load_edition(ContentSources{source_folder / "server/data", {example_mod()}})
          ->content.maps.at("sphinx-rock")
          .name;
  choose(player, "ground", name);
  player.click("create");
  player.await_screen("battle");
  CHECK_THAT(player.find("title").text, Contains(name, Catch::CaseSensitive::No));
  player.press(Action::reference);
  player.click("search");
  player.type("Sphinx");
  player.await("entry:0");
}

TEST_CASE_METHOD(
    MakersDesk,
    "A window plays a map that is tried, shows its faults, and starts again at each save") {
  Player player(loop, {.tried = map, .window = true});
  player.await_text("A NEW FIELD");
  edit_map("satyr,satyr", "satyr,satire");
  player.await_screen("trial");
  player.await_text(R"(there is no creature "satire")");
  CHECK(player.reads("argo-field.tmx:4"));
  edit_map("satire", "harpy");
  edit_map("A new field", "A better field");
  player.await_text("A BETTER FIELD");
  player.await_screen("battle");
  CHECK_FALSE(exists(player.folder() / "keyring.json"));
  CHECK_FALSE(exists(player.folder() / "server"));
}

TOUR("mods") {
  ModdersHome modder;
  Player player(modder.loop, tour.launch({.home = modder.home.path()}));
  player.press(Action::show_lobby);
  player.click("mods");
  for (const char* id : {"stout", "frail"}) player.click(std::string("mod:") + id);
  player.await_text("broken/x.toml:2");
  tour.stop(player, "mods");
  player.click("mods-done");
  player.await_text("clashes");
  tour.stop(player, "mods-clash");
  ModdersHome::pick(player, {"frail", "sphinx"});
  player.await("create");
  ModdersHome::choose(player, "mode", "Campaign");
  ModdersHome::choose(player, "sides", "Co-op for 2");
  ModdersHome::choose(player, "world", "The Sphinx's road");
  tour.stop(player, "mods-picked");
  player.click("create");
  player.await("ready");
  tour.stop(player, "mods-table");
}

TOUR("trial") {
  MakersDesk desk;
  desk.edit_map("satyr,satyr", "satyr,satire");
  desk.folder.write("argo/more.toml", satyrs_health(0) + "helth = 3\n[spell.x\n");
  desk.folder.write("argo/notes.toml.txt", "");
  Player player(desk.loop, tour.launch({.tried = desk.map}));
  player.await("faults");
  tour.stop(player, "trial-faults");
}

}  // namespace
}  // namespace othismos
