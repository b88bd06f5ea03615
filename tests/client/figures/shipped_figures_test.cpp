// The shipped art is whole: nobody falls back on a plain drawing, or on the motion `flat`.

#include "client/modules/common/wardrobe.h"
#include "client/modules/party/looks_choice.h"
#include "server/rules/heroes/sheet.h"
#include "tests/harness/files.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

struct ShippedFigures {
  const Content& content = shipped_edition()->content;
  const Lore lore{library_of(*shipped_edition()),
                  std::make_shared<const Art>(art_in(source_folder / "server/data/art"))};

  void check_own_clips(const Figure& figure, const std::vector<std::string>& names) const {
    const auto flat = figure_of("icons/sword", lore);
    for (const std::string& name : names) {
      INFO(name);
      CHECK_FALSE(figure.clip(name).poses.empty());
      CHECK(&figure.clip(name) != &flat->clip(name));
    }
  }
};

TEST_CASE_METHOD(ShippedFigures, "Every creature has its own motion, and larger ones are larger") {
  std::map<const Clip*, std::string>
      idles;  // By name, since a hunter is one creature at three ages.
  std::map<Size, std::vector<float>> sides;
  for (const auto& [id, creature] : content.creatures) {
    INFO(id);
    const auto figure = figure_of(creature.art, lore);
    check_own_clips(*figure, {"idle", "walk", "strike", "block", "hit", "fall", "flee", "cheer"});
    CHECK(idles.emplace(&figure->clip("idle"), creature.name).first->second == creature.name);
    CHECK((figure->missile.empty() || lore.files().has(figure->missile)));
    sides[creature.size].push_back(figure->view.width);
  }
  CHECK(std::ranges::max(sides.at(Size::tiny)) < std::ranges::min(sides.at(Size::medium)));
  CHECK(std::ranges::max(sides.at(Size::medium)) < std::ranges::min(sides.at(Size::huge)));
}

TEST_CASE_METHOD(ShippedFigures, "Every weapon, armour and shield shows on a hero as itself") {
  int shown = 0;
  for (const auto& [id, ware] : content.wares) {
    INFO(id);
    const auto count = std::ranges::count_if(
        std::array{"weapons/", "armour/", "shields/"},
        [&, id = id](const char* folder) { return lore.files().has("wardrobe/" + (folder + id)); });
    CHECK(count == (ware.as<Power>() ? 0 : 1));
    shown += static_cast<int>(count);
  }
  CHECK(shown > 0);
}

TEST_CASE_METHOD(ShippedFigures, "All that the ready-made heroes wear is in the wardrobe") {
  for (const auto& [id, ready] : content.heroes) {
    for (const Side side : {Side::first, Side::second}) {
      const Costume costume =
          costume_of(outfit_of(content, ready.hero_for(side)).value(), lore, Held::melee);
      for (const std::string& drawing : costume.drawings) {
        INFO(id << " " << drawing);
        CHECK((drawing.ends_with('/') || lore.files().has(drawing)));
      }
      CHECK(lore.files().has(costume.blazon));
      check_own_clips(*figure_of(costume, lore), {"idle", "walk", "strike", "shoot", "cast",
                                                  "block", "hit", "fall", "flee", "cheer"});
    }
  }
}

TEST_CASE_METHOD(ShippedFigures,
                 "A maker's weapon is drawn like its icon, and a bow has no shield") {
  wire::Library library;
  auto& entry = *library.mutable_glossary()->add_entries();
  entry.set_kind(wire::Glossary::WARE);
  entry.set_id("labrys");
  entry.set_art("icons/axe");
  const Lore makers(library, nullptr);
  wire::Outfit outfit;
  outfit.set_melee("labrys");
  outfit.set_missile("long-bow");
  outfit.set_shield("large-shield");
  const auto holds = [&](Held held, const char* drawing) {
    return std::ranges::count(costume_of(outfit, makers, held).drawings, drawing) == 1;
  };
  CHECK(holds(Held::melee, "wardrobe/weapons/axe"));
  CHECK(holds(Held::melee, "wardrobe/shields/large-shield"));
  CHECK(holds(Held::missile, "wardrobe/weapons/long-bow"));
  CHECK_FALSE(holds(Held::missile, "wardrobe/shields/large-shield"));
}

TEST_CASE_METHOD(ShippedFigures, "Regalia go on over the helmet and under the weapon") {
  wire::Outfit outfit;
  outfit.mutable_looks()->set_helmet("corinthian");
  outfit.set_regalia("champion");
  outfit.set_melee("spear");
  const std::vector<std::string> drawings = costume_of(outfit, lore, Held::melee).drawings;
  const auto worn = std::ranges::find(drawings, "wardrobe/regalia/champion");
  REQUIRE(worn != drawings.end());
  CHECK(lore.files().has(*worn));
  CHECK(worn[-1] == "wardrobe/helmets/corinthian");
  CHECK(worn[1] == "wardrobe/weapons/spear");
}

TEST_CASE_METHOD(ShippedFigures, "Every suggestion is in the wardrobe, and no woman has a beard") {
  std::set<std::string> bodies;
  for (int seed = 0; seed < 100; ++seed) {
    const wire::Looks looks = suggested_outfit(hero_classes.at(seed % 4), seed, lore).looks();
    INFO(looks.ShortDebugString());
    for (const Feature& feature : chosen_by_name())
      CHECK(std::ranges::count(options_for(feature, looks, lore), (looks.*feature.in)()) == 1);
    CHECK((looks.body() == "man" || looks.beard().empty()));
    bodies.insert(looks.body());
  }
  CHECK(bodies == std::set<std::string>{"man", "woman"});
}

}  // namespace
}  // namespace othismos
