#include "client/modules/world/camp.h"

#include <fmt/format.h>

#include <numeric>

#include "client/modules/party/hero_page.h"
#include "client/ui/ornament.h"

namespace othismos {
namespace {

constexpr Box camp_page(308, 100, 956, 606);

std::string gifts_of(const wire::Camp::Soldier& man, const Lore& lore) {
  std::vector<std::string> words;
  for (const std::string& id : man.traits())
    words.push_back(lore.entry(wire::Glossary::TRAIT, id).name());
  for (const std::string& id : man.ancillaries())
    words.push_back(lore.entry(wire::Glossary::ANCILLARY, id).name());
  words.insert(words.end(), man.ties().begin(), man.ties().end());
  return fmt::to_string(fmt::join(words, " · "));
}

}  // namespace

void Camp::hear(const wire::ServerFrame& frame) {
  for (const wire::Cue& cue : frame.update().cues()) {
    const wire::CampaignCue& told = cue.campaign();
    if (!told.has_force() || told.force() != joined_.company()) continue;
    receipt_ = told.has_receipt()                       ? describe(told.receipt())
               : told.kind() == wire::CampaignCue::NEWS ? told.text()
                                                        : "";
    if (told.kind() == wire::CampaignCue::VISITED) page_ = Page::follower;
  }
}

std::optional<Screen> Camp::draw(Ui& ui) {
  const WorldView& world = joined_.world();
  const wire::Camp* camp = entry_in(world.camps, joined_.company());
  if (!camp) return Screen::world;
  masthead(
      ui.canvas, "Camp",
      fmt::format("{} · day {}", world.forces.at(camp->company()).name(), world.almanac.day()));
  ui.canvas.text(receipt_, {1260, 34}, {19, palette::glaze, Align::right, true, 0, 900});
  draw_followers(ui, {16, 100, 280, 103}, *camp);
  draw_roster(ui, titled_panel(ui.canvas, {16, 211, 280, 407}, "Heroes"), *camp);
  if (ui.button({16, 626, 166, 36}, {.label = fmt::format("The levy: {}", camp->levy_size()),
                                     .lit = page_ == Page::levy}))
    page_ = Page::levy;
  if (ui.button({188, 626, 108, 36}, {.label = "Give", .lit = page_ == Page::giving}))
    page_ = Page::giving;

  Errand errand;
  if (page_ == Page::levy) draw_levy(ui, *camp);
  if (page_ == Page::giving) errand = giving_.draw(ui, camp_page, world, *camp, *joined_.lore());
  if (page_ == Page::follower) errand = draw_follower(ui, *camp);
  if (errand) joined_.command(*errand);
  return ui.button({16, 670, 280, 36}, {"Back to the map", "", false, Key::Escape, "Esc"})
             ? std::optional(Screen::world)
             : std::nullopt;
}

void Camp::draw_followers(Ui& ui, Box box, const wire::Camp& camp) {
  ui.canvas.draw("camp", box);
  const wire::Stay* stay = entry_in(joined_.world().stays, camp.company());
  if (!stay) return;
  for (int index = 0; const wire::Fixture& fixture : stay->fixtures()) {
    if (fixture.has_cell()) continue;
    const Box plate = box.part(6, 66, 131, 31).across(index % 2, 6).down(-index / 2, 2);
    ++index;
    if (!ui.button(plate, {.label = fixture.name(), .lit = true, .size = 16})) continue;
    wire::TownCommand command;
    command.set_visit(fixture.number());
    return joined_.command(command);
  }
}

Errand Camp::draw_follower(Ui& ui, const wire::Camp& camp) {
  const wire::Stay* stay = entry_in(joined_.world().stays, camp.company());
  const wire::Counter* counter = entry_in(joined_.world().counters, camp.company());
  const wire::Fixture* host = stay && counter ? host_of(*stay, *counter) : nullptr;
  if (host && !host->has_cell())
    return counter_.draw(ui, camp_page, {*host, *counter, camp, *joined_.lore()});
  page_ = Page::hero;
  return std::nullopt;
}

void Camp::draw_roster(Ui& ui, Box room, const wire::Camp& camp) {
  for (int index = 0; const auto& one : camp.heroes()) {
    const wire::Sheet& sheet = one.hero().sheet();
    const Box row = room.part(-4, 0, room.width + 8, 58).down(index++, 2);
    const auto [highlighted, chosen] = ui.touch(row);
    if (chosen) {
      hero_ = one.hero().id();
      page_ = Page::hero;
    }
    const bool shown = page_ == Page::hero && hero_ == one.hero().id();
    if (highlighted || shown) ui.canvas.fill(row, palette::umber);
    medallion(ui.canvas, sheet.art(), Livery::ours, Box::around(row.at(30, 29), 56),
              {Colour{}.faded(one.health() > 0 ? 1 : 0.35F)});
    ui.canvas.text(sheet.name(), row.at(66, 19), {.size = 19, .bold = true, .fit = 184});
    const int casts = std::reduce(one.slots().begin(), one.slots().end());
    ui.canvas.text(
        one.health() == 0
            ? "Dead"
            : fmt::format("Health {} / {}{}", one.health(), sheet.max_health(),
                          one.hero().spells().empty() ? "" : fmt::format(" · {} casts", casts)),
        row.at(66, 41), {15, palette::clay});
    if (shown) draw_hero(ui, one.hero());
  }
}

void Camp::draw_hero(Ui& ui, const wire::HeroView& hero) {
  const Lore& lore = *joined_.lore();
  paint_hero(ui, camp_page.part(0, 0, 520, 560), hero, lore);
  Change change = outfitter_.draw(ui, camp_page.part(532, 0, 424, 606), hero, lore);
  if (ui.button(camp_page.part(0, 570, 520, 36), {"Put at the head"}))
    change.emplace().mutable_lead();
  if (!change) return;
  wire::CampaignCommand command;
  *command.mutable_manage() = *change;
  command.mutable_manage()->set_hero(hero.id());
  joined_.command(command);
}

void Camp::draw_levy(Ui& ui, const wire::Camp& camp) {
  const Box room = titled_panel(ui.canvas, camp_page, "The levy");
  if (camp.levy().empty()) {
    ui.canvas.text("No hoplites march with you. Recruit them in a city.", room.centre(),
                   {20, palette::dust, Align::centre});
    return;
  }
  wire::CampaignCommand command;
  for (int index = 0; index < camp.levy_size(); ++index) {
    const auto& man = camp.levy(index);
    const Box row = room.part(0, 0, 456, 52).down(index % 10).across(index / 10, 16);
    medallion(ui.canvas, "figures/hoplite-rest", Livery::ours, row.part(0, 2, 48, 48));
    ui.canvas.text(man.name(), row.at(56, 15), {.size = 17, .bold = true});
    ui.canvas.text(fmt::format("Arete {} · health {}{}", man.arete(), man.health(),
                               man.injuries() > 0 ? " · injured" : ""),
                   row.at(370, 15), {15, palette::cream, Align::right});
    ui.canvas.text(gifts_of(man, *joined_.lore()), row.at(56, 36),
                   {14, palette::clay, Align::left, false, 0, 314});
    if (ui.button(row.part(378, 11, 78, 30), {.label = "Dismiss", .size = 15}))
      command.mutable_dismiss()->add_soldiers(index);
  }
  const Box all = room.part(0, room.height - 34, 300, 34);
  if (ui.button_twice(all, {"Send them all home"}, "For good? Press again", disbanding_)) {
    for (int index = 0; index < camp.levy_size(); ++index)
      command.mutable_dismiss()->add_soldiers(index);
  }
  if (command.has_dismiss()) joined_.command(command);
}

}  // namespace othismos
