#include "client/link/moves.h"
#include "server/content/bundle.h"
#include "tests/client/battle/skirmish_duel.h"
#include "tests/player/tour.h"

namespace othismos {
namespace {

// The first aim of the spell that catches both a friend and a foe.
std::optional<int> mixed_aim(const SkirmishView& view, const wire::PowerOption* spell) {
  if (!spell) return std::nullopt;
  for (const auto& aim : spell->aims()) {
    std::set<int> sides;
    for (const int unit : aim.targets()) sides.insert(view.sheet(unit).side());
    if (sides.size() == 2) return aim.cell();
  }
  return std::nullopt;
}

std::optional<int> risky_move(const wire::TurnPrompt& turn) {
  for (const int cell : turn.moves()) {
    if (!move_to(turn, cell).value().free_attacks.empty()) return cell;
  }
  return std::nullopt;
}

// By the keys, since a small stage may not have it in view.
void walk_cursor_to(SkirmishDuel& duel, int from, int to) {
  const SkirmishView view = duel.view();
  const int across = view.column(to) - view.column(from);
  const int down = view.row(to) - view.row(from);
  for (int step = 0; step < std::abs(across); ++step)
    duel.player.press(across > 0 ? Action::right : Action::left);
  for (int step = 0; step < std::abs(down); ++step)
    duel.player.press(down > 0 ? Action::down : Action::up);
}

void tour_the_lists(Tour& tour, SkirmishDuel& duel) {
  Player& player = duel.player;
  const wire::TurnPrompt turn = duel.march_until([&](const wire::TurnPrompt& one) {
    return mixed_aim(duel.view(), castable(one, "phaethons-fall")).has_value();
  });
  player.press(Action::spells);
  player.point("spell:phaethons-fall");
  tour.stop(player, "battle-spells");
  player.click("spell:phaethons-fall");
  player.point(spot_name("cell", mixed_aim(duel.view(), castable(turn, "phaethons-fall")).value()));
  player.await_text("It also hits your own");
  tour.stop(player, "battle-aim");
  player.press(Action::bag);
  tour.stop(player, "battle-bag");
  player.press(Action::back);
}

void tour_the_melee(Tour& tour, SkirmishDuel& duel) {
  Player& player = duel.player;
  const wire::TurnPrompt turn = duel.march_until(
      [](const wire::TurnPrompt& one) { return risky_move(one) && one.spells().empty(); });
  const int here = duel.view().units.at(turn.unit()).cell();
  walk_cursor_to(duel, here, risky_move(turn).value());
  tour.stop(player, "battle-breaking-off");
  player.press(Action::danger);
  player.await_text(" here.");
  tour.stop(player, "battle-threats");
  player.press(Action::next);
  tour.stop(player, "battle-reach");
  player.press(Action::danger);
  tour.stop(player, "battle");
  if (player.sees("card:more")) {
    player.pad_press("card:more");
    tour.stop(player, "battle-card");
    player.pad_press("card:more");
    player.pad(Action::buttons);
  }
  player.press(Action::zoom_in);
  player.press(Action::zoom_in);
  duel.order([&] { player.pad(Action::confirm); });
  duel.await_orders();
  tour.stop(player, "battle-facing");
}

TOUR("battle") {
  // A mage who can sculpt her spells would catch no friend in one.
  const ScratchFolder content;
  copy(source_folder / "server/data", content.path(), std::filesystem::copy_options::recursive);
  content.write("talents/mage.toml", replaced(read_file(content.path() / "talents/mage.toml"),
                                              "spares_allies = true", "range = 1"));
  SkirmishDuel duel(tour.launch(), content.path());
  Player& player = duel.player;
  wire::MatchOptions options = skirmish_on("river-shrine");
  options.mutable_skirmish()->set_level(5);
  duel.open_table(options);
  duel.sit_down();
  tour.stop(player, "battle-transition");
  player.await("begin");
  player.press(Action::confirm);
  tour.stop(player, "battle-deployment");
  duel.order([&] { player.press(Action::end_turn); });
  player.await_text("Waiting for");
  tour.stop(player, "battle-waiting");
  tour_the_lists(tour, duel);
  tour_the_melee(tour, duel);
  duel.rival.play(concession());
  player.await("verdict");
  tour.stop(player, "battle-result");
}

TOUR("battle-allies") {
  SkirmishDuel duel(tour.launch());
  wire::MatchOptions options = skirmish_on("cave");
  options.mutable_skirmish()->set_monsters(true);
  options.mutable_skirmish()->set_heroes(6);
  duel.open_table(options, true);
  duel.sit_down();
  tour.stop(duel.player, "battle-transition-crowded");
  duel.player.await("begin");
  duel.player.point("unit:0");
  tour.stop(duel.player, "battle-allies");
  duel.rival.play(concession());
  duel.shadow.play(concession());
  duel.player.await("verdict");
  tour.stop(duel.player, "battle-defeat");
}

}  // namespace
}  // namespace othismos
