#include "client/modules/party/hero_page.h"

#include <fmt/format.h>

#include "client/modules/common/likeness.h"
#include "client/modules/common/sheet_tips.h"

namespace othismos {
namespace {

Element explained_figure(const std::string& name, const char* label, std::string value,
                         std::string tip) {
  return ledger_row(label, std::move(value)).name("figure:" + name).focusable().tip(std::move(tip));
}

Element hero_figures(const wire::Sheet& sheet) {
  const SheetTips tips(sheet);
  const auto figure = [](const char* name, const char* label, int value, const std::string& tip) {
    return explained_figure(name, label, std::to_string(value), tip);
  };
  return grid(7.5_em, 2,
              {figure("health", "Health", sheet.max_health(), tips.health),
               figure("armour", "Armour class", sheet.armour_class(), tips.armour_class),
               figure("move", "Move", sheet.movement(), tips.movement),
               figure("agility", "Agility", sheet.agility(), tips.agility),
               figure("to-hit", "To hit", sheet.to_hit(), tips.to_hit),
               figure("save", "Save", sheet.save(), tips.save)})
      .gap(Space::loose);
}

Element hero_head(const View& view, const wire::HeroView& hero, const Lore& lore) {
  const wire::Sheet& sheet = hero.sheet();
  const std::string progress =
      hero.next_level_at() > 0
          ? fmt::format("{} / {} experience", hero.experience(), hero.next_level_at())
          : "The last level";
  const Element words =
      column({text(sheet.name(), {.size = TextSize::title, .bold = true, .one_line = true})
                  .name("hero-name"),
              flow({text(sheet.title(), style::label).grow(), text(progress, style::faint)}),
              // Not in gold, which is the colour of health.
              gauge(hero.experience(), std::max(1, hero.next_level_at()), palette::sea)
                  .height(0.35_em),
              hero_figures(sheet)})
          .gap(Space::tight)
          .grow();
  const bool wide = view.wider_than(100_em);
  return row({standing_portrait(view, figure_of(sheet, lore), Livery::ours)
                  .width(wide ? 14_em : 8.5_em)
                  .height(wide ? 15_em : 10_em),
              words});
}

Element hero_arms(const wire::HeroView& hero) {
  constexpr const char* damage =
      "Its damage, with any bonus for strength or enchantment. Reach and range are in tiles.";
  const wire::Sheet& sheet = hero.sheet();
  return column({explained_figure("melee", "Melee", sheet.melee(), damage),
                 explained_figure("missile", "Missile",
                                  sheet.missile().empty() ? "None" : sheet.missile(), damage),
                 explained_figure("load", "Load",
                                  fmt::format("{} of {} lb", hero.load(), hero.allowance()),
                                  "All that is worn and carried, and what this strength can bear. "
                                  "More slows the hero.")})
      .gap(Space::hair);
}

Element hero_abilities(const wire::HeroView& hero) {
  Element all = column().gap(Space::hair);
  for (const auto& ability : hero.abilities()) {
    all.add(
        row({text(ability.name()).width(6.5_em),
             text(ability.score(), {.colour = palette::gold, .bold = true, .align = Align::centre})
                 .width(3.2_em),
             text(ability.effect(), {.size = TextSize::small, .align = Align::right}).grow()}));
    all.add(rule());
  }
  return all;
}

Element hero_warnings(const wire::HeroView& hero) {
  return text(fmt::to_string(fmt::join(hero.warnings(), " ")), {TextSize::small, palette::gold})
      .name("warnings");
}

Element hero_gifts(const wire::HeroView& hero, const Lore& lore) {
  std::vector<std::string> notes(hero.sheet().traits().begin(), hero.sheet().traits().end());
  if (!hero.spells().empty()) {
    const std::vector<int> slots(hero.slots().begin(), std::ranges::find(hero.slots(), 0));
    notes.push_back(fmt::format("Casts, from spell level 1 up: {}", fmt::join(slots, ", ")));
  }
  Element icons = flow().gap(Space::tight);
  for (const std::string& id : hero.sheet().talents()) {
    const Lore::Entry& talent = lore.talent(id);
    icons.add(picture(talent.art(), 2.2_em).name("learnt:" + id).focusable().tip(describe(talent)));
  }
  for (const std::string& id : hero.spells()) {
    const Lore::Entry& spell = lore.spell(id);
    icons.add(picture(spell.art(), 2.2_em).name("spell:" + id).focusable().tip(describe(spell)));
  }
  return column({text(fmt::to_string(fmt::join(notes, " · ")),
                      {.size = TextSize::small, .colour = palette::clay}),
                 icons})
      .gap(Space::tight);
}

}  // namespace

Element pane_panel(const View& view, std::string title, Element content) {
  return view.cramped() ? panel(std::move(content)) : panel(std::move(title), std::move(content));
}

Element hero_badge(const View& view, const wire::Sheet& sheet, const Lore& lore,
                   const std::string& note, bool dead) {
  const Element face =
      painted([figure = figure_of(sheet, lore), dead](Canvas& canvas, Box box) {
        medallion(canvas, *figure, Livery::ours, box, {Colour{}.faded(dead ? 0.35F : 1)});
      }).size(view.wider_than(100_em) ? 3.6_em : 2.5_em);
  return row({face, column({text(sheet.name(), {.bold = true, .one_line = true}),
                            text(note, {.size = TextSize::small, .colour = palette::clay})})
                        .gap(Space::none)
                        .grow()});
}

Element hero_page(const View& view, const wire::HeroView& hero, const Lore& lore,
                  const HeroChange& change, Elements other_buttons) {
  const Element lead =
      button("lead", {.label = "Put at the head", .tip = "The first heroes are those who fight."},
             [change] { change(GearModel::leading()); })
          .grow();
  const Element sheet = column({hero_head(view, hero, lore), hero_warnings(hero), hero_arms(hero),
                                hero_abilities(hero), hero_gifts(hero, lore)});
  Element buttons = flow({lead}).gap(Space::tight);
  for (Element& other : other_buttons) buttons.add(other.grow());
  return panel(column({scroll("hero-sheet", sheet).grow(), buttons}));
}

}  // namespace othismos
