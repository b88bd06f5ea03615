#include <regex>

#include "server/content/bundle.h"
#include "tests/client/battle/skirmish_duel.h"
#include "tests/player/tour.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

// The aim at which a jar of naphtha would light the most. Null if it would light nothing.
const wire::PowerOption::Aim* best_kindling(const wire::TurnPrompt& turn) {
  const auto jar = std::ranges::find(turn.bag(), "naphtha-jar", &wire::BagOption::ware);
  if (jar == turn.bag().end() || jar->use().aims().empty()) return nullptr;
  const auto best =
      std::ranges::max_element(jar->use().aims(), {}, &wire::PowerOption::Aim::kindles_size);
  return best->kindles().empty() ? nullptr : &*best;
}

TOUR("battle-deeds") {
  SkirmishDuel duel(tour.launch());
  Player& player = duel.player;
  wire::MatchOptions options = skirmish_on("river-shrine");
  options.mutable_skirmish()->set_heroes(2);
  duel.begin(options);
  duel.march_until(
      [](const wire::TurnPrompt& one) { return performable(one, "shield-bash") != nullptr; });
  player.press(Action::deeds);
  tour.stop(player, "battle-deeds");
  player.click("deed:shield-bash");
  player.await_text(" is driven");
  tour.stop(player, "battle-landing");
}

TOUR("battle-doors") {
  SkirmishDuel duel(tour.launch());
  duel.begin(skirmish_on("city"));
  duel.await_turn();
  tour.stop(duel.player, "battle-doors");
}

TOUR("battle-fire") {
  SkirmishDuel duel(tour.launch());
  Player& player = duel.player;
  duel.begin(skirmish_on("forest"));
  const wire::TurnPrompt turn =
      duel.march_until([](const wire::TurnPrompt& one) { return best_kindling(one) != nullptr; });
  player.press(Action::bag);
  player.click("use:naphtha-jar");
  player.point(spot_name("cell", best_kindling(turn)->cell()));
  player.await_text(" alight.");
  tour.stop(player, "battle-kindling");
  duel.order([&] { player.click(); });
  duel.await_orders();
  tour.stop(player, "battle-fire");
  duel.march_until([&](const wire::TurnPrompt& /*turn*/) {
    const SkirmishView view = duel.view();
    return std::ranges::count(view.ground.terrains(), "ashes") > 0;
  });
  tour.stop(player, "battle-ashes");
}

void tour_the_omen(Tour& tour, const std::string& map) {
  // With no escort, the monster comes to grips before anybody has fallen.
  const ScratchFolder content;
  copy(source_folder / "server/data", content.path(), std::filesystem::copy_options::recursive);
  const std::string file = "maps/" + map + ".tmx";
  content.write(file, std::regex_replace(read_file(content.path() / file),
                                         std::regex(R"(("monsters" value="\w+)[^"]*)"), "$1"));
  SkirmishDuel duel(tour.launch(), content.path());
  Player& player = duel.player;
  wire::MatchOptions options = skirmish_on(map);
  options.mutable_skirmish()->set_monsters(true);
  options.mutable_skirmish()->set_level(10);
  duel.rival.ask(plan_match(options, {{{wire::PERSON, wire::PERSON}, {wire::NORMAL_AI}}}, true));
  duel.sit_down();
  player.await("begin");
  duel.order([&] { player.press(Action::end_turn); });
  duel.march_until([&](const wire::TurnPrompt& turn) {
    return turn.has_closed() && !duel.view().ominous().empty();
  });
  CHECK_FALSE(duel.spots("omen:").empty());
  const SkirmishView view = duel.view();
  player.point(spot_name("unit", view.ominous().front()->id()));
  if (map == "lerna") player.click("card:more");
  tour.stop(player, "battle-omen-" + map);
}

TOUR("battle-hydra") { tour_the_omen(tour, "lerna"); }
TOUR("battle-gorgon") { tour_the_omen(tour, "gorgon-temple"); }
TOUR("battle-cyclops") { tour_the_omen(tour, "cave"); }
TOUR("battle-talos") { tour_the_omen(tour, "forge"); }

}  // namespace
}  // namespace othismos
