#include "server/rules/library.h"
#include "tests/harness/files.h"
#include "tests/support/board.h"

namespace othismos {
namespace {

const std::string sphinx = R"([creature.sphinx]
name = "Σφίγξ"
art = "figures/chimera"
size = "large"
level = 5
health = 30
armour_class = 5
movement = 12
agility = 10
morale = 12
melee = { name = "Claws", damage = "2d4" }
immune = ["asleep"]
experience = 500
)";

auto load_with(const std::string& name, const std::string& text) {
  Bundle bundle = shipped_bundle();
  bundle.files[name] = text;
  return load_edition(bundle);
}

TEST_CASE("A fault in a definition names its file, its line and its cause") {
  const auto [part, by, place, cause] =
      GENERATE(table<std::string, std::string, std::string, std::string>(
          {{"agility", "agilty", "mine.toml:9:", "unknown key \"agilty\""},
           {"asleep", "drowsy", "mine.toml:12:", "there is no condition \"drowsy\""},
           {"2d4", "2e4", "mine.toml:11:", "not a dice expression"},
           {"chimera", "sphinx", "mine.toml:3:", "figures/sphinx"},
           {"health = 30", "health = -1", "mine.toml:6:", "health must be a whole number"},
           {"\"large\"", "large", "mine.toml:4:", ""},
           {"sphinx", "hydra", "mine.toml:1:", "already defined"}}));
  CHECK_THROWS_WITH(load_with("mine.toml", replaced(sphinx, part, by)),
                    Contains(place) && Contains(cause));
}

TEST_CASE("Content saved on Windows loads the same") {
  Bundle bundle = shipped_bundle();
  bundle.files["Σφίγξ.TOML"] = sphinx;
  const auto clean = load_edition(bundle);
  for (auto& [name, text] : bundle.files) {
    std::string saved = "\xEF\xBB\xBF";
    for (const char byte : text) saved += byte == '\n' ? "\r\n" : std::string(1, byte);
    text = saved;
  }
  const auto windows = load_edition(bundle);
  CHECK(windows->content.creatures.at("sphinx").name == "Σφίγξ");
  CHECK(library_of(windows->content).SerializeAsString() ==
        library_of(clean->content).SerializeAsString());
}

TEST_CASE("A start zone that can't be reached is an error at its line") {
  const auto map_with = [](const std::string& middle) {
    const std::string row = fmt::format("1,1,1,{},1,1,1", middle);
    return fmt::format(
        R"(<map orientation="orthogonal" width="7" height="3" tilewidth="64" tileheight="64">
      <properties><property name="name" value="Strait"/></properties>
      <tileset firstgid="1" source="terrain.tsx"/>
      <layer width="7" height="3"><data encoding="csv">{0},{0},{0}</data></layer><objectgroup>
      <object type="start" x="0" y="0" width="192" height="192"><properties><property name="side" value="1"/></properties></object>
      <object class="start" x="256" y="0" width="192" height="192"><properties><property name="side" value="2"/></properties></object>
      </objectgroup></map>)",
        row);
  };
  CHECK(load_with("maps/strait.tmx", map_with("1"))->content.maps.contains("strait"));
  // Tile 6 is deep water.
  CHECK_THROWS_WITH(load_with("maps/strait.tmx", map_with("6")),
                    Contains("strait.tmx:6:") && Contains("unreachable"));
}

TEST_CASE("A fault in a scenario names its line") {
  const std::string units = open_field + "unit A 1 0,0 east fighter\nunit B 2 1,0 west dummy\n";
  CHECK_THROWS_WITH(WrittenBoard(units + "dance"), "test:6: unknown word \"dance\"");
  CHECK_THROWS_WITH(WrittenBoard("row .\r\n\rdance"), Contains("test:3:"));
  CHECK_THROWS_WITH(WrittenBoard(units + "attack B"), Contains("test:6:") && Contains("d20"));
  CHECK_THROWS_WITH(WrittenBoard(units + "undo"), Contains("test:6: refused:"));
}

TEST_CASE("The shipped creatures cover every size, each with its own drawing") {
  const Content& content = shipped_edition()->content;
  std::set<Size> sizes;
  std::set<std::string> drawings;
  std::set<std::string> names;  // A hunter is one creature at three ages.
  for (const auto& [id, creature] : content.creatures) {
    names.insert(creature.name);
    sizes.insert(creature.size);
    drawings.insert(creature.art);
  }
  CHECK(sizes.size() == 6);
  CHECK(drawings.size() == names.size());
}

TEST_CASE("The trait that marks a hero in the line can be given to no other man") {
  const auto [file, part, by, cause] =
      GENERATE(table<std::string, std::string, std::string, std::string>(
          {{"campaign.toml", R"(trait = "veteran")", R"(trait = "hero")", "can't be an honour too"},
           {"stories/main.toml", R"(trait = "oarsman")", R"(trait = "hero")",
            "only heroes have this trait"}}));
  CHECK_THROWS_WITH(load_with(file, replaced(shipped_bundle().files.at(file), part, by)),
                    Contains(file) && Contains(cause));
}

}  // namespace
}  // namespace othismos
