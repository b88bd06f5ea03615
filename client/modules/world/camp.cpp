#include "client/modules/world/camp.h"

#include <fmt/format.h>

#include <numeric>

#include "client/link/world_view.h"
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

std::optional<Screen> Camp::draw(Ui& ui) {
  const WorldView view(client_.feed()->view);
  const wire::Force* own = view.company_of(client_.feed()->table.your_seat());
  if (!own || !view.camps.contains(own->id())) return Screen::world;
  const wire::Camp& camp = view.camps.at(own->id());
  masthead(ui.canvas, "Camp", fmt::format("{} · day {}", own->name(), view.almanac.day()));
  ui.canvas.draw("camp", {16, 100, 280, 103});
  const Box room = titled_panel(ui.canvas, {16, 211, 280, 407}, "Heroes");
  for (int index = 0; const auto& one : camp.heroes()) {
    const wire::Sheet& sheet = one.hero().sheet();
    const Box row = room.part(-4, 0, room.width + 8, 58).down(index++, 2);
    const auto [warm, chosen] = ui.touch(row);
    if (chosen) hero_ = one.hero().id();
    if (warm || hero_ == one.hero().id()) ui.canvas.fill(row, palette::umber);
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
    if (hero_ == one.hero().id()) draw_hero(ui, one.hero());
  }
  if (ui.button({16, 626, 280, 36},
                {.label = fmt::format("The levy: {} men", camp.levy_size()), .lit = !hero_}))
    hero_.reset();
  if (!hero_) draw_levy(ui, camp);
  return ui.button({16, 670, 280, 36}, {"Back to the map", "", false, Key::Escape, "Esc"})
             ? std::optional(Screen::world)
             : std::nullopt;
}

void Camp::draw_hero(Ui& ui, const wire::HeroView& hero) {
  const Lore& lore = *client_.match_lore();
  paint_hero(ui, camp_page.part(0, 0, 520, 560), hero, lore);
  Change change = outfitter_.draw(ui, camp_page.part(532, 0, 424, 606), hero, lore);
  if (ui.button(camp_page.part(0, 570, 520, 36), {"Put at the head"}))
    change.emplace().mutable_lead();
  if (!change) return;
  wire::CampaignCommand command;
  *command.mutable_manage() = *change;
  command.mutable_manage()->set_hero(hero.id());
  send(command);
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
    ui.canvas.text(gifts_of(man, *client_.match_lore()), row.at(56, 36),
                   {14, palette::clay, Align::left, false, 0, 314});
    if (ui.button(row.part(378, 11, 78, 30), {.label = "Dismiss", .size = 15}))
      command.mutable_dismiss()->add_soldiers(index);
  }
  const Box all = room.part(0, room.height - 34, 300, 34);
  if (ui.input().moved && !ui.over(all)) disbanding_ = false;
  if (ui.button(all, {disbanding_ ? "For good? Press again" : "Send them all home"}) &&
      std::exchange(disbanding_, true)) {
    for (int index = 0; index < camp.levy_size(); ++index)
      command.mutable_dismiss()->add_soldiers(index);
  }
  if (command.has_dismiss()) send(command);
}

void Camp::send(const wire::CampaignCommand& command) {
  wire::Command wrapped;
  *wrapped.mutable_campaign() = command;
  client_.command(wrapped);
}

}  // namespace othismos
