// What `check` tells the maker of a content folder.
#include "server/content/loose_names.h"
#include "shared/staging/assets.h"
#include "shared/staging/sound.h"
#include "tests/harness/files.h"
#include "tests/support/board.h"

namespace othismos {
namespace {

// The faults and warnings, a line each.
std::string remarks_on(Bundle bundle) {
  bundle.origin.clear();
  try {
    const auto edition = load_edition(std::move(bundle));
    std::string lines;
    for (const std::string& warning : edition->warnings) lines += warning + "\n";
    return lines;
  } catch (const ContentError& error) {
    return std::string(error.what()) + "\n";
  }
}

std::string remarks_with(const std::string& text) {
  Bundle bundle = shipped_edition()->bundle;
  bundle.files["mine.toml"] = text;
  return remarks_on(bundle);
}

std::string remarks_after(const std::string& path, const std::string& part, const std::string& by) {
  Bundle bundle = shipped_edition()->bundle;
  bundle.files.at(path) = replaced(bundle.files.at(path), part, by);
  return remarks_on(bundle);
}

std::string rig_with(const std::string& attribute) {
  return "<svg viewBox='0 0 9 9' " + attribute + "><g id='body' data-pivot='0 0'/></svg>";
}

TEST_CASE("Remarks: the shipped content draws none") { CHECK(remarks_with("").empty()); }

TEST_CASE("Remarks: every fault is told in one run, by file and line") {
  Bundle bundle = shipped_edition()->bundle;
  bundle.files["a.toml"] = "[item.pear\n";
  bundle.files["maps/b.tmx"] = "<map orientation='isometric'/>";
  bundle.files["mine.toml"] = R"([item.quince]
name = "Quince"
art = "icons/quince"
price = 3
weight = 1
aim = "self"
healing = "lots"
cures = ["gout", "asleep", "ague"]
[item.date]
name = "Date"
art = "icons/moly"
wieght = 1
aim = "self"
[monster.sphinx]
)";
  CHECK_THAT(remarks_on(bundle), StartsWith("a.toml:1: ") && EndsWith(R"(
maps/b.tmx:1: the map must be orthogonal, not "isometric"
mine.toml:3: there is no drawing art/icons/quince.svg
mine.toml:4: price must be a sum in quotes, such as "15 gp"
mine.toml:7: "lots" is not a dice expression such as 2d4+1 (at most 20 dice of 100 sides)
mine.toml:8: there is no condition "ague"
mine.toml:8: there is no condition "gout"
mine.toml:12: unknown key "wieght"
mine.toml:14: unknown key "monster"
)"));
}

TEST_CASE("Remarks: one slip is told once, however much depends on it") {
  const auto [path, part, by] = GENERATE(table<std::string, std::string, std::string>(
      {{"creatures.toml", "[creature.", "[[creature."},
       {"conditions.toml", "[condition.", "# caf\xE9\n[condition."},
       {"rules.toml", "[rules]", "[rules"},
       {"rules.toml", "versus_purse", "versus_prse"},
       {"phalanx.toml", "fielded =", "fielded = 0 #"},
       {"terrain.toml", "walk = 2", "walk = 0"},
       {"weapons.toml", "price = \"", "price = \"about "},
       {"spells.toml", "area = \"burst\"", "area = \"bust\""},
       {"maps/towns/athens.tmx", "type=\"gate\"", "type=\"gait\""},
       {"towns/athens.toml", "kind = \"shop\"", "kind = \"shoppe\""},
       {"worlds/greece.toml", "site = \"city\"", "site = \"town\""},
       {"stories/main.toml", "at = \"", "at = \"new-"},
       {"stories/main.toml", "on = \"talk\"", "on = \"chat\""}}));
  const std::string remarks = remarks_after(path, part, by);
  CHECK_THAT(remarks, StartsWith(path + ":"));
  CHECK(remarks.substr(remarks.find('\n')) == "\n");
}

TEST_CASE("Remarks: a file that is not read is named, unless it is plainly for others") {
  const ScratchFolder folder;
  copy(source_folder / "server/data", folder.path(), std::filesystem::copy_options::recursive);
  for (const char* name :
       {"README.txt", "ideas.md", "art/Thumbs.db", ".git/config", "maps/mine.png", "fig.toml.txt",
        "fig.tml", "art/icons/fig.png", "fig.json", "field.tmx"})
    folder.write(name, "");
  folder.write("icons/fig.svg", "<svg/>");
  create_directory_symlink(folder.path() / "towns", folder.path() / "more");
  CHECK(remarks_on(read_bundle(folder.path())) ==
        "art/icons/fig.png: warning: this is not read: a drawing must be an .svg file\n"
        "field.tmx: warning: this is not read: maps belong in maps/\n"
        "fig.json: warning: this is not read: it is not a map, tileset or template from Tiled\n"
        "fig.tml: warning: this is not read: definitions end in .toml, maps in .tmx or .tmj, and "
        "drawings in .svg\n"
        "fig.toml.txt: warning: this is not read: its name goes on after .toml\n"
        "icons/fig.svg: warning: this is not read: drawings belong in art/\n"
        "more: warning: this is not read: links to folders are not followed\n");
}

TEST_CASE("Remarks: what no player can ever meet is named") {
  const auto [table_name, keys, cause] = GENERATE(table<std::string, std::string, std::string>(
      {{"spell.hail", "level = 1\naim = 'enemy'", "the spell hail can never be cast"},
       {"spell.hail", "level = 1\naim = 'enemy'\nclass = 'thief'", "hail can never be cast"},
       {"item.fig", "weight = 1\naim = 'self'", "the ware fig can never be had"},
       {"condition.gout", "", "the condition gout is never inflicted"},
       {"trap.noose", "damage = 'd4'", "the trap noose is on no map"},
       {"pursuer.keres", "band = ['harpy']", "the pursuer keres is never met"},
       {"creature.ram",
        "size = 'small'\nlevel = 1\nhealth = 4\narmour_class = 8\nmovement = 9\nagility = 9\n"
        "morale = 9\nexperience = 9\nmelee = { name = 'Horns', damage = 'd4' }\nspells = ['paean']",
        "ram can never cast paean"}}));
  CHECK_THAT(
      remarks_with(fmt::format("[{}]\nname = 'X'\nart = 'icons/moly'\n{}", table_name, keys)),
      StartsWith("mine.toml:1: warning: ") && Contains(cause));
  CHECK(remarks_with("[spell.hail]\nname = 'X'\nart = 'icons/moly'\nlevel = 1\naim = 'enemy'\n"
                     "class = 'mage'")
            .empty());
}

TEST_CASE("Remarks: a name that the client would look up in vain is named") {
  const auto [path, text, known, slip, kind] =
      GENERATE(table<std::string, std::string, std::string, std::string, std::string>(
          {{"art/clips/a.toml", "like = '@'", "hoplite", "hoplit", "motion"},
           {"art/clips/a.toml", "like = '@'", "hydra", "Hydra", "motion"},
           {"art/effects/a.toml", "condition.prone.drawing = '@'", "effects/ring", "effects/rung",
            "drawing"},
           {"art/effects/a.toml", "spell.paean.layers = [{ move = 'show', drawing = '@' }]",
            "icons/moly", "icons/moly.svg", "drawing"},
           {"art/sounds/a.toml", "a.layers = [{ use = '@' }]\nb.layers = []", "b", "c", "sound"},
           {"art/sounds/a.toml", "'ambience/a' = { layers = [], score = '@' }", "town", "city",
            "score"},
           {"art/sounds/a.toml", "'ambience/a' = { layers = [], needs = { 'water @' = 5 } }",
            "reeds", "rushes", "terrain"},
           {"art/a.svg", rig_with("data-motion='@'"), "man", "men", "motion"},
           {"art/a.svg", rig_with("data-missile='@'"), "effects/stone", "stone", "drawing"}}));
  const auto remarks_naming = [path = path, text = text](const std::string& name) {
    Bundle bundle = shipped_edition()->bundle;
    bundle.files[path] = replaced(text, "@", name);
    return remarks_on(bundle);
  };
  CHECK(remarks_naming(known).empty());
  CHECK(remarks_naming(slip) ==
        fmt::format("{}:1: warning: there is no {} \"{}\"\n", path, kind, slip));
}

TEST_CASE("Remarks: a slip in a hero's looks or a map's region is named") {
  const auto [path, part, kind] = GENERATE(table<std::string, std::string, std::string>(
      {{"heroes.toml", "body = \"", "body"},
       {"heroes.toml", "hair = \"", "hair"},
       {"heroes.toml", "beard = \"", "beard"},
       {"heroes.toml", "helmet = \"", "helmet"},
       {"heroes.toml", "dress = \"", "dress"},
       {"heroes.toml", "dye = \"", "dye"},
       {"heroes.toml", "blazon = \"", "blazon"},
       {"talents/mage.toml", "regalia = \"", "regalia"},
       {"maps/bridge.tmx", "name=\"region\" value=\"", "region"}}));
  CHECK_THAT(remarks_after(path, part, part + "x"),
             StartsWith(path + ":") && Contains(": warning: there is no " + kind + " \"x"));
}

TEST_CASE("Remarks: a region's trees may be the client's or the content's own") {
  Bundle bundle = shipped_edition()->bundle;
  bundle.files["art/regions/a.toml"] = replaced(
      read_file(source_folder / "client/assets/regions/attica.toml"), "\"pine\"", "\"cedar\"");
  CHECK(remarks_on(bundle) == "art/regions/a.toml:2: warning: there is no family \"cedar\"\n");
  bundle.files["art/land/cedar-1.svg"] = rig_with("");
  CHECK(remarks_on(bundle).empty());
}

TEST_CASE("Remarks: every sound of the client's may be used") {
  std::string uses;
  for (const auto& file :
       std::filesystem::directory_iterator(source_folder / "client/assets/sounds")) {
    Faults faults;
    for (const auto& sound : read_sounds(read_file(file), file.path(), faults))
      uses += fmt::format("s{}.layers = [{{ use = '{}' }}]\n", uses.size(), sound.first);
  }
  REQUIRE(!uses.empty());
  Bundle bundle = shipped_edition()->bundle;
  bundle.files["art/sounds/a.toml"] = uses;
  CHECK(remarks_on(bundle).empty());
}

TEST_CASE("Remarks: the client's own assets name nothing in vain") {
  Faults faults;
  const auto assets = source_folder / "client/assets";
  for (const auto& file : std::filesystem::recursive_directory_iterator(assets)) {
    const auto name = asset_named_by("art" / file.path().lexically_relative(assets));
    if (name) check_asset(*name, read_file(file), {*name}, faults);
  }
  REQUIRE(!faults.mentions().empty());
  warn_of_loose_names(shipped_edition()->bundle, shipped_edition()->content, faults);
  CAPTURE(faults.remarks());
  CHECK(faults.remarks().empty());
}

TEST_CASE("A price may be written as the game writes it") {
  // A gold piece is 200 coppers, and a silver piece 10.
  CHECK(parse_money("4 gp 16 sp") == Money{960});
  CHECK(parse_money("1 PP, 1ep, 3 cp") == Money{1103});
  for (const int copper : {0, 7, 10, 963, 65'535'000})
    CHECK(parse_money(describe(Money{copper})) == Money{copper});
  for (const char* text : {"", "4", "gp", "4 gp 16", "4.5 gp", "1,500 gp", "-1 gp", "4 gps",
                           "65535 pp 1 cp", "4294967295 pp"})
    CHECK(!parse_money(text));
}

}  // namespace
}  // namespace othismos
