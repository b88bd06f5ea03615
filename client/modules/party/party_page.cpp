#include "client/modules/party/party_page.h"

#include <fmt/core.h>

#include "client/modules/common/talents.h"
#include "client/modules/party/hero_page.h"
#include "client/modules/party/looks_dialog.h"
#include "client/modules/party/new_hero_page.h"
#include "client/modules/party/talents_page.h"

namespace othismos {
namespace {

using PartySection = PartyModel::Section;

Element party_kinds(PartyModel& model) {
  const auto tab = [&](const char* name, const char* label, wire::PartyKind kind) {
    return button(name, {.label = label, .lit = kind == model.kind()},
                  [&model, kind] { model.show(kind); })
        .grow();
  };
  return row({tab("party:coop", "Co-op", wire::COOP_PARTY),
              tab("party:versus", "Versus", wire::VERSUS_PARTY)})
      .gap(Space::tight);
}

Element party_additions(PartyModel& model) {
  const std::string closed = model.known() ? model.party().full() : "Waiting for the server.";
  Element create = button("new-hero",
                          {.label = "Create a hero",
                           .closed = closed,
                           .lit = model.section() == PartySection::creation},
                          [&model] { model.begin_creation(); });
  if (!model.chosen()) create.first_focus();
  return flow({create.grow(), button("ready-made",
                                     {.label = "Recruit a ready-made one",
                                      .closed = closed,
                                      .lit = model.section() == PartySection::recruits},
                                     [&model] { model.begin_recruiting(); })
                                  .grow()})
      .gap(Space::tight);
}

Element party_roster(const View& view, PartyModel& model, const Lore& lore) {
  Element heroes = grid(14_em, view.cramped() ? 2 : 1).gap(Space::hair);
  for (const wire::HeroView& hero : model.party().heroes()) {
    const bool chosen = &hero == model.chosen();
    Element row = list_item(
        fmt::format("hero:{}", hero.id()),
        hero_badge(view, hero.sheet(), lore, hero.sheet().title()).add(choices_badge(hero)),
        chosen && model.section() == PartySection::hero,
        [&model, id = hero.id()] { model.choose(id); });
    heroes.add(chosen ? row.first_focus() : row);
  }
  if (model.known() && !model.chosen())
    heroes.add(text("Nobody yet.", {.colour = palette::dust, .align = Align::centre}));
  return pane_panel(
      view, "Heroes",
      column({party_kinds(model), scroll("roster", heroes).grow(), party_additions(model)}));
}

Element party_invitation(const View& view, wire::PartyKind kind) {
  const char* words = kind == wire::COOP_PARTY
                          ? "Co-op heroes are rolled by the dice, fight monsters, and keep the "
                            "experience and loot that they win."
                          : "Versus heroes all start from the same scores and the same purse, so "
                            "only your choices tell them apart.";
  return panel(
      column({picture("wreath", view.cramped() ? 3_em : 14_em),
              text(words, {.size = TextSize::heading, .align = Align::centre}).most_width(32_em),
              text("Ready-made heroes fill any place that you leave empty.",
                   {.colour = palette::dust, .align = Align::centre})})
          .align(Anchor::centre, Anchor::centre));
}

Element dismissal_button(PartyModel& model, const wire::HeroView& hero, Navigation& navigation) {
  const Question question{
      .title = "Dismiss this hero?",
      .text = hero.sheet().name() + " leaves for good, with all gear, coins and experience.",
      .agree = "Dismiss",
      .then = [&model, kind = model.kind(), id = hero.id()] { model.dismiss(kind, id); }};
  return button("dismiss", {.label = "Dismiss"},
                [&navigation, question] { navigation.ask(question); });
}

}  // namespace

Element party_page(const View& view, PartyModel& model, const Lore& lore, Navigation& navigation) {
  std::vector<Pane> all{{"Heroes", party_roster(view, model, lore), roster_width}};
  const wire::HeroView* hero = model.chosen();
  const HeroChange change = [&model](const wire::PartyCommand& asked) { model.change(asked); };
  if (model.section() == PartySection::creation) {
    all.push_back({"A new hero", creation_page(view, model, lore), beside_roster});
  } else if (model.section() == PartySection::recruits) {
    all.push_back({"Ready-made heroes", recruits_page(view, model, lore), beside_roster});
  } else if (hero && model.shows_talents) {
    all.push_back({"Talents",
                   talents_page({view, *hero, lore, navigation, change, model.shows_talents,
                                 model.kind() == wire::COOP_PARTY}),
                   beside_roster});
  } else if (hero) {
    all.push_back(
        {"Sheet",
         hero_page(view, *hero, lore, change,
                   {button("restyle", {.label = "Looks"}, [&] { model.begin_fitting(lore); }),
                    dismissal_button(model, *hero, navigation),
                    talents_button(*hero, model.shows_talents)}),
         sheet_width});
    all.push_back({"Gear", gear_page(view, model.gear, *hero, lore, change), gear_width});
  } else {
    all.push_back({"About", party_invitation(view, model.kind()), beside_roster});
  }
  Element page = column({panes(view, "party-pane", model.pane, std::move(all)).grow(),
                         looks_dialog(view, model, lore)});
  if (hero && model.section() == PartySection::hero) {
    page.on(Action::next, [&model] { model.step(1); });
    page.on(Action::previous, [&model] { model.step(-1); });
  }
  return page;
}

}  // namespace othismos
