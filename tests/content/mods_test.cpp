// What mods make of a content, alone and together.
#include "tests/support/mods.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

std::shared_ptr<const Edition> shipped_with(const std::vector<ModPointer>& mods) {
  std::vector<std::string> ids;
  ids.reserve(mods.size());
  for (const ModPointer& mod : mods) ids.push_back(mod->manifest.id);
  Bundle content = shipped_edition()->bundle;
  content.origin = "content";
  return load_edition(std::move(content), with_needs(by_id(mods), ids));
}

std::string faults_with(const std::vector<ModPointer>& mods) try {
  shipped_with(mods);
  return "";
} catch (const ContentError& error) {
  return error.what();
}

ModPointer one_file_mod(const std::string& id, const std::string& text,
                        const std::string& more = "") {
  return mod_with(id, {{"x.toml", text}}, more);
}

std::string goat_named(const std::string& id) {
  return "[creature." + id + R"(]
name = "Goat"
art = "figures/satyr"
size = "medium"
level = 1
health = 5
armour_class = 9
movement = 12
agility = 10
morale = 10
experience = 10
melee = { name = "Horns", damage = "d4" }
)";
}

std::string disc_of(const char* colour) {
  return std::string(
             R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle cx="4" cy="4" r="3" fill=")") +
         colour + R"("/></svg>)";
}

ModFiles map_files(const std::string& id, const std::string& name) {
  const auto& files = shipped_edition()->bundle.files;
  return {{"maps/" + id + ".tmx",
           replaced(files.at("maps/open-plain.tmx"), "The Plain of Argos", name)},
          {"maps/terrain.tsx", files.at("maps/terrain.tsx")}};
}

TEST_CASE("A mod changes the keys that it names and no others") {
  const Creature& before = shipped_edition()->content.creatures.at("satyr");
  const auto edition = shipped_with({one_file_mod("a", satyrs_health(77) + R"(melee.name = "Bough"
[remove.creature.satyr]
spells = true
[append.rules]
default_party = []
[remove.topic]
04-free-attacks = true
)")});
  const Creature& after = edition->content.creatures.at("satyr");
  CHECK(after.health == 77);
  CHECK(after.morale == before.morale);
  CHECK(after.melee.name == "Bough");
  CHECK(after.melee.speed == before.melee.speed);
  CHECK(before.spells.size() == 1);
  CHECK(after.spells.empty());
  CHECK(edition->content.topics.size() == shipped_edition()->content.topics.size() - 1);
}

TEST_CASE("Two makers' mods are joined, in the same way whichever is named first") {
  const auto a = one_file_mod("a", goat_named("goat") + satyrs_health(77) +
                                       "[append.creature.satyr]\nspells = ['poppy-sleep']");
  const auto b = one_file_mod(
      "b", "[change.creature.satyr]\nmorale = 3\n[append.creature.satyr]\nspells = ['reed-pipes']");
  const auto edition = shipped_with({b, a});
  const Creature& satyr = edition->content.creatures.at("satyr");
  CHECK(satyr.health == 77);
  CHECK(satyr.morale == 3);
  REQUIRE(satyr.spells.size() == 3);
  CHECK(satyr.spells[1]->id == "poppy-sleep");
  CHECK(edition->content.creatures.contains("goat"));
  CHECK(edition->digest == shipped_with({a, b})->digest);
  CHECK(edition->digest == shipped_edition()->digest + a->digest + b->digest);
}

TEST_CASE("A clash names both files") {
  const auto [first, second, words] = GENERATE(table<ModFiles, ModFiles, std::string>(
      {{{{"x.toml", satyrs_health(1)}},
        {{"y.toml", "\n" + satyrs_health(2)}},
        "b/y.toml:3: this clashes with a/x.toml:2: both alter creature.satyr.health"},
       {{{"x.toml", "remove.creature.satyr.spells = true"}},
        {{"y.toml", "append.creature.satyr.spells = ['poppy-sleep']"}},
        "b/y.toml:1: this clashes with a/x.toml:1: both alter creature.satyr.spells"},
       {{{"x.toml", "remove.topic.04-free-attacks = true"}},
        {{"y.toml", "change.topic.04-free-attacks.name = 'X'"}},
        "b/y.toml:1: this clashes with a/x.toml:1: both alter topic.04-free-attacks"},
       {{{"x.toml", goat_named("goat")}},
        {{"y.toml", goat_named("goat")}},
        "b/y.toml:1: creature.goat is already defined in a/x.toml"},
       {{{"art/icons/x.svg", disc_of("red")}},
        {{"art/icons/x.SVG", disc_of("blue")}},
        "b/art/icons/x.SVG: this clashes with a/art/icons/x.svg: both are art/icons/x.svg"},
       {map_files("moor", "One"), map_files("far/moor", "Two"),
        "b/maps/far/moor.tmx: this clashes with a/maps/moor.tmx: both are the map moor"}}));
  CHECK_THAT(faults_with({mod_with("a", first), mod_with("b", second)}), Contains(words));
}

TEST_CASE("A mod has the last word over one that it needs, however far down") {
  const auto base = mod_with("z", {{"x.toml", goat_named("goat") + satyrs_health(1)},
                                   {"art/icons/x.svg", disc_of("red")}});
  const auto middle = mod_with("m", {}, "needs.z = '1'");
  const ModFiles files{{"x.toml", satyrs_health(2) + "[change.creature.goat]\nhealth = 9"},
                       {"art/icons/x.svg", disc_of("blue")}};
  const auto edition = shipped_with({mod_with("a", files, "needs.m = '0.9.9'"), middle, base});
  CHECK(edition->content.creatures.at("satyr").health == 2);
  CHECK(edition->content.creatures.at("goat").health == 9);
  CHECK(drawings_in(edition->bundle).at("icons/x") == disc_of("blue"));
  CHECK_THAT(faults_with({one_file_mod("a", "change.creature.goat.health = 9"), base}),
             Contains("a/x.toml:1: creature.goat is in z/x.toml, so this mod's needs must name z"));
}

TEST_CASE("A mod's map replaces the game's, and its palette and its classes serve it alone") {
  ModFiles files = map_files("open-plain", "Mine");
  files["maps/terrain.tsx"] =
      replaced(files["maps/terrain.tsx"], R"(value="open")", R"(value="sand")");
  files["a.tiled-project"] = R"({"propertyTypes": [{"name": "exit", "type": "class", "members": []},
      {"name": "cache", "type": "class", "members": [{"name": "ware", "type": "string", "value": "healing-salve"}]}]})";
  const auto edition = shipped_with({mod_with("a", files)});
  const Content& shipped = shipped_edition()->content;
  CHECK(edition->content.maps.at("open-plain").name == "Mine");
  CHECK(edition->content.maps.at("open-plain").terrain[Tile{2, 2}]->id == "sand");
  for (const auto& [id, map] : shipped.maps) {
    const Map& now = edition->content.maps.at(id);
    for (int cell = 0; id != "open-plain" && cell < map.terrain.size(); ++cell)
      REQUIRE(now.terrain[map.tile(cell)]->id == map.terrain[map.tile(cell)]->id);
    for (int index = 0; index < count(map.secrets); ++index)
      REQUIRE((now.secrets.at(index).ware == nullptr) == (map.secrets[index].ware == nullptr));
  }
}

TEST_CASE("A fault in an edit is told at its own line of the mod") {
  const auto [text, words] = GENERATE(table<std::string, std::string>(
      {{"\n" + satyrs_health(-4), "a/x.toml:3: health must be a whole number"},
       {"change.creature.satyr.helth = 4", R"(a/x.toml:1: unknown key "helth")"},
       {"append.creature.satyr.spells = [\n'slep']", R"(a/x.toml:2: there is no spell "slep")"},
       {"change.creature.satire.health = 4",
        R"(a/x.toml:1: there is no definition "creature.satire")"},
       {"remove.creature.satyr.wings = true",
        R"(a/x.toml:1: there is no key "creature.satyr.wings")"},
       {"remove.creature.satyr.spells = false",
        "a/x.toml:1: to remove creature.satyr.spells, set it to true"},
       {"append.creature.satyr.health = [4]", "a/x.toml:1: creature.satyr.health is not a list"},
       {"append.creature.satyr.spells = 'x'", "a/x.toml:1: what is appended must be a list"},
       {"append.rules.default_party = ['sinon']",
        "a/x.toml:1: default_party must have 1 to 6 entries, not 7"},
       {"remove.creature.satyr.melee = true",
        R"(a/x.toml:1: "melee" is removed here, and is still needed)"},
       {"change.creature.'x\\ny'.health = 4\nchange.creature.\"x\\ny\".health = 4",
        R"(there is no definition "creature.x y")"},
       {"change = 4", "a/x.toml:1: change must be a table"},
       {"change.creature = 4", "a/x.toml:1: creature must be a table"},
       {"change.change.creature.satyr = 4", R"(there is no definition "change.creature")"},
       {goat_named("satyr"),
        R"(a/x.toml:1: creature.satyr is already defined in content/creatures.toml; to alter it)"}}));
  CHECK_THAT(faults_with({one_file_mod("a", text)}), Contains(words));
}

TEST_CASE("A need that can't be met says why") {
  const auto b = mod_with("b", {}, "", "1.9");
  CHECK(faults_with({mod_with("a", {}, "needs.b = '1'")}) ==
        R"(a/mod.toml:3: a needs the mod "b", which is not here)");
  CHECK(faults_with({mod_with("a", {}, "needs.b = '1.10'"), b}) ==
        "a/mod.toml:3: a needs b 1.10 or later, and this is 1.9");
  CHECK_THAT(faults_with({mod_with("a", {}, "needs.c = '1'"), mod_with("c", {}, "needs.a = '1'")}),
             Contains("the needs go in a circle: a, c, a"));
  CHECK_THROWS_WITH(mod_with("a", {}, "needs.othismos = '9999'"),
                    Contains("needs Othismos 9999 or later"));
  CHECK_THROWS_WITH(mod_with("../a", {}), Contains("mod.toml:1: an id is"));
  CHECK_THROWS_WITH(mod_with("a", {}, "", GENERATE("", "1.", "v1", "1..2", "1.2.3.4", "-1")),
                    Contains("mod.toml:2:"));
}

TEST_CASE("A content with mods is read again from its stored files alone") {
  const auto edition = shipped_with(
      {one_file_mod("b", satyrs_health(1)), one_file_mod("a", satyrs_health(2), "needs.b = '1'")});
  CHECK(load_edition({.files = edition->bundle.files})->content.creatures.at("satyr").health == 2);
}

TEST_CASE("The example mod has no warning, and one of most things") {
  const auto edition = shipped_with({mod_of(read_mod_files(example_mod()))});
  const Content& shipped = shipped_edition()->content;
  CHECK(edition->warnings.empty());
  const auto has_more = [&](auto Content::* kind) {
    return (edition->content.*kind).size() > (shipped.*kind).size();
  };
  CHECK((has_more(&Content::classes) && has_more(&Content::talents) &&
         has_more(&Content::creatures)));
  CHECK((has_more(&Content::maps) && has_more(&Content::scripts) && has_more(&Content::dungeons)));
  CHECK((has_more(&Content::quests) && has_more(&Content::worlds)));
  CHECK(assets_in(edition->bundle).size() > assets_in(shipped_edition()->bundle).size());
}

TEST_CASE("Mods may each take from a list and add to it, and one may replace a table whole") {
  const auto a = one_file_mod(
      "a", "remove.rules.default_party = ['sinon']\nappend.rules.default_party = ['theano']");
  const auto b = one_file_mod("b",
                              "remove.rules.default_party = ['sinon', 'brasidas']\n"
                              "remove.creature.satyr.melee = true\nchange.creature.satyr.melee = "
                              "{name = 'Fist', damage = '1'}");
  const auto edition = shipped_with({a, b});
  std::string party;
  for (const ReadyMade* hero : edition->content.rules.default_party) party += hero->id + " ";
  CHECK(party == "theano teukros medeia melanippe theano ");
  CHECK_FALSE(edition->content.creatures.at("satyr").melee.speed);
}

TEST_CASE("A mod past a limit is refused") {
  std::string edits = "[change.creature.satyr]\n";
  for (int key = 0; key < 5000; ++key) edits += fmt::format("k{} = 1\n", key);
  CHECK_THAT(faults_with({one_file_mod("a", edits)}), Contains("may alter 5000 keys and tables"));
  CHECK_THAT(faults_with({mod_with("a", map_files("moor", std::string(1001, 'x')))}),
             Contains("over 1000 bytes"));
  ModFiles files = map_files("moor", "Moor");
  for (int more = 0; more < 16; ++more)
    files["maps/moor.tmx"] = replaced(files["maps/moor.tmx"], "<tileset ",
                                      R"(<tileset firstgid="1" source="terrain.tsx"/><tileset )");
  CHECK_THAT(faults_with({mod_with("a", files)}), Contains("may have 16 tilesets"));
  for (int more = 0; more < 200; ++more) files[fmt::format("maps/{}.tmx", more)];
  CHECK_THROWS_WITH(mod_with("a", files), Contains("may have 200 maps"));
}

}  // namespace
}  // namespace othismos
