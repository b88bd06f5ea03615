#include "client/modules/world/campaign_ends.h"

#include <fmt/format.h>

#include "client/modules/common/likeness.h"
#include "client/modules/match/verdict.h"

namespace othismos {
namespace {

// As the campaign has left them.
Element heroes_at_the_end(const WorldView& world, const Lore& lore) {
  Element heroes = flow().align(Anchor::start, Anchor::centre);
  for (const auto& [company, camp] : world.camps) {
    for (const auto& one : camp.heroes()) {
      const wire::Sheet& sheet = one.hero().sheet();
      heroes.add(
          column({bust_medallion(figure_of(sheet, lore), Livery::ours, 4_em,
                                 one.health() > 0 ? 1 : 0.4F),
                  text(sheet.name(), {.bold = true, .align = Align::centre, .one_line = true}),
                  text(sheet.title(), {TextSize::small, palette::clay, false, Align::centre})})
              .align(Anchor::centre)
              .gap(Space::none)
              .width(7.5_em));
    }
  }
  return heroes;
}

std::vector<SceneActor> heroes_who_won(const WorldView& world, const Lore& lore) {
  std::vector<SceneActor> all;
  for (const auto& [company, camp] : world.camps) {
    const wire::Force* force = entry_in(world.forces, company);
    if (!force || force->side() != winner_in(world.almanac.result())) continue;
    for (SceneActor& hero : cast_of(camp, lore, "cheer")) all.push_back(std::move(hero));
  }
  return all;
}

}  // namespace

Element campaign_opening(const View& view, const Outlook& outlook, const Lore& lore,
                         const Callback& set_out) {
  const WorldView& world = outlook.world;
  const wire::Camp* camp = outlook.own() ? entry_in(world.camps, outlook.own()->id()) : nullptr;
  Tableau scene{"scenes/setting-out"};
  if (camp) scene.cast = cast_of(*camp, lore, "idle");
  const Element words =
      column({text(world.almanac.aim(), {TextSize::title, palette::gold, true, Align::centre}),
              text(world.map.text(), {.align = Align::centre}),
              text(world.almanac.seed() > 0 ? fmt::format("Seed {}", world.almanac.seed()) : "",
                   {TextSize::small, palette::dust, false, Align::centre})})
          .gap(Space::tight);
  Element leave = button("set-out", {"Set out", Action::confirm, "", true}, set_out);
  const bool pictured = scene_height(view, 0.5F).count > 0;
  return panel(column({pictured ? tableau(view, lore, std::move(scene)).grow() : Element(),
                       scroll("aim", words),
                       leave.first_focus().takes_focus().least_width(12_em).anchor(Anchor::centre,
                                                                                   Anchor::end)})
                   .align(Anchor::stretch, Anchor::centre))
      .name("opening")
      .on_press(set_out)
      .unfocusable()
      .on(Action::back, set_out);
}

Element campaign_result(const View& view, const Outlook& outlook, const Lore& lore) {
  const WorldView& world = outlook.world;
  const wire::CampaignResult& result = world.almanac.result();
  Element figures = column({ledger_row("Days", std::to_string(world.almanac.day()))});
  if (world.almanac.seed() > 0)
    figures.add(ledger_row("Seed", std::to_string(world.almanac.seed())));
  if (!world.quests.empty()) {
    const auto finished =
        std::ranges::count(world.quests, wire::Quest::FINISHED, &wire::Quest::status);
    figures.add(
        ledger_row("Quests finished", fmt::format("{} of {}", finished, world.quests.size())));
  }
  for (const auto& mark : world.almanac.marks()) {
    if (mark.has_side())
      figures.add(
          ledger_row(world.place(mark.place()).name(), side_name(outlook.table, mark.side())));
  }
  // The first paragraph is how the tale ends, and the rest is what this company did.
  const std::string& epilogue = result.epilogue();
  const std::size_t rest = epilogue.find("\n\n");
  if (rest != std::string::npos) figures.add(text(epilogue.substr(rest + 2), style::faint));
  return verdict(
      view, lore, outlook.table,
      {winner_in(result), result.cause(), heroes_who_won(world, lore), "scenes/homecoming"},
      text(epilogue.substr(0, rest)), figures.gap(Space::tight), heroes_at_the_end(world, lore));
}

}  // namespace othismos
