#include "client/modules/camp/camp_page.h"

#include <fmt/core.h>

#include "client/modules/common/tableau.h"
#include "client/modules/common/talents.h"
#include "client/modules/party/hero_page.h"
#include "client/modules/party/talents_page.h"
#include "client/modules/town/counter_page.h"

namespace othismos {
namespace {

using CampSection = CampModel::Section;

// There is room for the fire to be large, and for the heroes in pairs under it.
bool has_wide_hearth(const View& view) { return view.wider_than(85_em); }

Element camp_fire(const CampProps& props) {
  if (scene_height(props.view, 0.36F).count == 0) return {};
  const Lore& lore = *props.joined.lore();
  return tableau(props.view, lore, {"scenes/camp", cast_of(props.camp, lore, "idle")}).aspect(1.6F);
}

Element camp_followers(const CampProps& props) {
  const wire::Stay* stay = entry_in(props.joined.world().stays, props.camp.company());
  if (!stay) return {};
  Elements buttons;
  for (const wire::Fixture& fixture : stay->fixtures()) {
    if (fixture.has_cell()) continue;
    buttons.push_back(button(fmt::format("follower:{}", fixture.number()),
                             {.label = fixture.name(), .lit = true, .size = TextSize::small},
                             [&joined = props.joined, visit = CampModel::visiting(fixture)] {
                               joined.command(visit);
                             })
                          .grow());
  }
  return buttons.empty() ? Element() : flow(std::move(buttons)).gap(Space::tight);
}

Element camp_heroes(const CampProps& props) {
  CampModel& model = props.model;
  Element heroes =
      grid(14_em, props.view.cramped() || has_wide_hearth(props.view) ? 2 : 1).gap(Space::hair);
  for (const auto& one : props.camp.heroes()) {
    const bool chosen = &one == model.chosen(props.camp);
    heroes.add(list_item(
        fmt::format("hero:{}", one.hero().id()),
        hero_badge(props.view, one.hero().sheet(), *props.joined.lore(),
                   state_of_companion(one) + scars_of(one, *props.joined.lore()), one.health() == 0)
            .add(choices_badge(one.hero())),
        chosen && model.section() == CampSection::hero,
        [&model, id = one.hero().id()] { model.choose(id); }));
  }
  return heroes;
}

Element camp_company(const CampProps& props) {
  CampModel& model = props.model;
  const auto opens = [&](const char* name, std::string label, CampSection section) {
    return button(name, {.label = std::move(label), .lit = model.section() == section},
                  [&model, section] { model.open(section); })
        .grow();
  };
  // From the talents, `back` leads to the sheet.
  const bool in_talents = model.shows_talents && model.section() == CampSection::hero;
  const auto leaves = in_talents ? std::nullopt : std::optional(Action::back);
  const Element affairs =
      flow({opens("levy", fmt::format("The levy: {}", props.camp.levy_size()), CampSection::levy),
            opens("giving", "Give", CampSection::giving),
            button("leave-camp", {.label = "Leave the camp", .action = leaves},
                   [&navigation = props.navigation] { navigation.back(); })
                .grow()})
          .gap(Space::tight);
  return panel(column(
      {scroll("company", column({camp_fire(props), camp_followers(props), camp_heroes(props)}))
           .grow(),
       affairs}));
}

std::vector<Pane> camp_panes(const CampProps& props) {
  CampModel& model = props.model;
  std::vector<Pane> all{
      {"Company", camp_company(props), has_wide_hearth(props.view) ? 31_em : roster_width}};
  if (model.section() == CampSection::levy) {
    all.push_back({"The levy", levy_page(props), beside_roster});
  } else if (model.section() == CampSection::giving) {
    all.push_back({"To whom", recipients_page(props), gear_width});
    all.push_back({"What", gifts_page(props), sheet_width});
  } else if (const auto* one = model.chosen(props.camp)) {
    const wire::HeroView& hero = one->hero();
    const Lore& lore = *props.joined.lore();
    const HeroChange change = [&joined = props.joined,
                               id = hero.id()](const wire::PartyCommand& asked) {
      joined.command(CampModel::managing(id, asked));
    };
    if (model.shows_talents) {
      all.push_back(
          {"Talents",
           talents_page({props.view, hero, lore, props.navigation, change, model.shows_talents}),
           beside_roster});
      return all;
    }
    all.push_back(
        {"Sheet",
         hero_page(props.view, hero, lore, change, {talents_button(hero, model.shows_talents)}),
         sheet_width});
    all.push_back({"Gear", gear_page(props.view, model.gear, hero, lore, change), gear_width});
  }
  return all;
}

Element follower_counter(const CampProps& props) {
  const auto visit = visit_of(props.joined.world(), props.camp.company());
  if (!visit || visit->host.has_cell() || !props.model.counter.open()) return {};
  return counter_page(
      {props.view, props.model.counter, *visit, *props.joined.lore(),
       [&joined = props.joined](const wire::TownCommand& command) { joined.command(command); }},
      "Back to the camp");
}

}  // namespace

Element camp_page(const CampProps& props) {
  CampModel& model = props.model;
  Element page = column({panes(props.view, "camp-pane", model.pane, camp_panes(props)).grow(),
                         follower_counter(props)});
  if (model.section() == CampSection::levy) return page;
  const auto step = [&model, &camp = props.camp, &world = props.joined.world()](int way) {
    model.section() == CampSection::hero ? model.step(camp, way)
                                         : model.giving.step(world, camp, way);
  };
  return page.on(Action::next, [step] { step(1); }).on(Action::previous, [step] { step(-1); });
}

}  // namespace othismos
