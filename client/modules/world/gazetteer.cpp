#include "client/modules/world/gazetteer.h"

#include <fmt/format.h>

#include "client/link/seats.h"
#include "client/modules/common/likeness.h"
#include "client/modules/ground/ground.h"
#include "client/modules/match/forecast_card.h"
#include "client/modules/world/map_words.h"
#include "client/modules/world/pursuit_words.h"

namespace othismos {
namespace {

constexpr TextStyle gazetteer_detail{.size = TextSize::small, .colour = palette::clay};

Livery livery_on_map(const Outlook& outlook, const wire::Force& force) {
  return outlook.ours(force) ? Livery::ours : Livery::theirs;
}

Element force_entry(const Outlook& outlook, const wire::Force& force, const Element& likeness) {
  return column({row({likeness, column({text(force.name(), style::strong),
                                        text(sighting_of(outlook, force), gazetteer_detail),
                                        text(force.strength(), style::small)})
                                    .gap(Space::none)
                                    .grow()}),
                 text(force.text(), style::small)})
      .gap(Space::tight);
}

// Two walls, as many files wide as the ground allows.
void paint_frontage(Canvas& canvas, Box box, int files) {
  const float side = std::min(box.height / ratio(std::max(files, 8), 1), box.width / 5);
  canvas.fill(box, palette::glaze);
  const Box first = box.part(0, (box.height - side * ratio(files, 1)) / 2, box.width, side);
  for (int file = 0; file < files; ++file) {
    canvas.fill(first.down(file), palette::clay);
    for (const float out : {-1.6F, -0.65F, 0.65F, 1.6F})
      canvas.draw("dot", Box::around(first.down(file).centre() + Point(out * side, 0), 0.9F * side),
                  {out < 0 ? palette::glaze : palette::wine});
  }
}

Element ground_pictures(const Lore& lore, const wire::Site& site, const std::string& town) {
  const wire::Ground& ground = lore.ground(!town.empty()          ? town
                                           : site.field().empty() ? site.map()
                                                                  : site.field());
  const Painter field_of_battle = [&ground, &lore](Canvas& canvas, Box box) {
    if (ground.width() > 0) paint_map_picture(canvas, box, ground, lore);
  };
  const Painter frontage = [files = site.files()](Canvas& canvas, Box box) {
    paint_frontage(canvas, box, files);
  };
  return row({painted(field_of_battle).grow(),
              column({painted(frontage).height(4.2_em),
                      text(fmt::format("{} files wide", site.files()),
                           {.size = TextSize::small, .align = Align::centre})})
                  .gap(Space::hair)
                  .name("frontage")
                  .tip("The most files that a phalanx can set side by side here.")})
      .align(Anchor::stretch);
}

Element site_heading(const std::string& name, const wire::Site& site, const std::string& detail) {
  return column({text(name, style::heading),
                 text(site.name() + (detail.empty() ? "" : " · ") + detail, gazetteer_detail)})
      .gap(Space::none);
}

std::string length_of(const wire::Route& route) {
  return fmt::format("{} leagues{}", route.length(), route.hidden() ? " · hidden" : "");
}

Element route_entry(const WorldView& world, const Lore& lore, const wire::Route& route) {
  const wire::Site& site = world.site(route.site());
  return column(
      {site_heading(world.place(route.from()).name() + " – " + world.place(route.to()).name(), site,
                    length_of(route)),
       ground_pictures(lore, site, ""), text(site.text(), style::small)});
}

// Only a mouse can point at a route, so a neighbour tells of the one that leads to it.
Element way_there(const Outlook& outlook, int place) {
  for (const wire::Route& route : outlook.world.routes) {
    const bool joins = (route.to() == place && outlook.stands_at(route.from())) ||
                       (route.from() == place && outlook.stands_at(route.to()));
    const wire::Site& site = outlook.world.site(route.site());
    if (joins)
      return text(fmt::format("The way there: {} · {} · {} files wide", site.name(),
                              length_of(route), site.files()),
                  gazetteer_detail);
  }
  return {};
}

Element place_entry(const Outlook& outlook, const Lore& lore, int index) {
  const wire::WorldMap::Place& place = outlook.world.place(index);
  const wire::Site& site = outlook.world.site(place.site());
  const std::string note = note_on_place(outlook, index);
  Element entry = column({site_heading(place.name(), site, place.region())});
  for (const auto& [id, force] : outlook.world.forces) {
    if (force.spot().length() == 0 && force.spot().to() == index && !outlook.ours(force))
      entry.add(force_entry(outlook, force,
                            bust_medallion(figure_of(force, lore), Livery::theirs, 2.5_em)));
  }
  for (const std::string& line : prospects_at(outlook, index))
    entry.add(text(line, {TextSize::small, palette::gold}));
  return entry.add(ground_pictures(lore, site, place.town()))
      .add(text(note.empty() ? site.text() : note,
                {TextSize::small, note.empty() ? palette::cream : palette::gold}))
      .add(way_there(outlook, index));
}

Element companion_token(const wire::Camp::Companion& one, int index, const Lore& lore) {
  const wire::Sheet& sheet = one.hero().sheet();
  return column({bust_medallion(figure_of(sheet, lore), Livery::ours, 2.2_em,
                                one.health() > 0 ? 1 : 0.3F),
                 gauge(one.health(), sheet.max_health(), palette::gold)})
      .width(2.2_em)
      .gap(Space::hair)
      .name(fmt::format("companion:{}", index))
      .tip(fmt::format("{}. {}. {}", sheet.name(), sheet.title(),
                       one.health() > 0 ? fmt::format("Health {}.", one.health())
                                        : "Dead: rest at a city or a sanctuary."));
}

// Allies post their men as one levy.
int hoplites_of(const WorldView& world, const wire::Camp& own) {
  if (!world.almanac.has_station()) return own.levy_size();
  int men = 0;
  for (const auto& [id, camp] : world.camps) men += camp.levy_size();
  return men;
}

}  // namespace

Element gazetteer(const View& view, const Outlook& outlook, const Lore& lore,
                  const MapTarget& target) {
  const WorldView& world = outlook.world;
  Element entry;
  if (const wire::Force* force = entry_in(world.forces, target.force))
    entry =
        force_entry(outlook, *force,
                    standing_portrait(view, figure_of(*force, lore), livery_on_map(outlook, *force))
                        .width(5.5_em)
                        .height(6.5_em));
  else if (target.route && *target.route < world.routes.size())
    entry = route_entry(world, lore, world.routes[*target.route]);
  else
    entry = place_entry(outlook, lore, target.place.value_or(*home_target(outlook).place));
  return panel(entry.gap(Space::tight)).name("gazetteer");
}

Element company_card(const Outlook& outlook, const Lore& lore, const std::string& advice) {
  const wire::Force* own = outlook.own();
  const wire::Camp* camp = own ? entry_in(outlook.world.camps, own->id()) : nullptr;
  Element content = column({card_text(advice, palette::wine, true)}).gap(Space::tight);
  if (const std::string warning = pursuit_warning(outlook); !warning.empty())
    content.add(card_text(warning).name("pursuit"));
  if (!camp) {
    content.add(card_text(own_seat(outlook.table).helper()
                              ? "You are helping. In a skirmish, a player can lend you a hero."
                              : outlook.world.map.text()));
  } else {
    Element heroes = flow().gap(Space::tight);
    for (int index = 0; const auto& one : camp->heroes())
      heroes.add(companion_token(one, index++, lore));
    content.add(heroes).add(card_text(fmt::format("Hoplites: {} · {} leagues a day",
                                                  hoplites_of(outlook.world, *camp), camp->speed()))
                                .name("pace")
                                .tip("Leagues a day: " + describe(camp->speed_terms()))
                                .focusable());
  }
  return forecast_card(own ? own->name() : "The campaign", content, palette::umber);
}

}  // namespace othismos
