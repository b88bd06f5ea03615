#include "client/modules/town/counter_page.h"

#include <fmt/format.h>

#include "client/modules/common/coins.h"
#include "client/modules/common/likeness.h"
#include "client/modules/common/town_words.h"
#include "client/modules/common/ware_row.h"
#include "client/modules/town/gaming_table.h"

namespace othismos {
namespace {

// Such as "buy:moly" or "heal:2".
std::string deal_name(const wire::Trade& trade) {
  constexpr std::array verbs{"buy",    "sell",  "heal",   "raise", "cure",
                             "enlist", "train", "attach", "hire"};
  const std::string verb = name_in(verbs, trade.kind());
  switch (trade.kind()) {
    case wire::Trade::HEAL:
    case wire::Trade::RAISE: return fmt::format("{}:{}", verb, trade.hero());
    case wire::Trade::CURE: return fmt::format("{}:{}", verb, trade.soldier());
    default: return trade.id().empty() ? verb : verb + ":" + trade.id();
  }
}

Element deal_row(const CounterProps& props, const wire::Deal& deal) {
  constexpr std::array labels{"Buy",    "Sell",  "Heal", "Raise", "Cure",
                              "Enlist", "Train", "Buy",  "Hire"};
  const wire::Trade& trade = deal.trade();
  const bool of_a_ware = trade.kind() == wire::Trade::BUY || trade.kind() == wire::Trade::SELL;
  const Lore::Entry& ware = props.lore.ware(of_a_ware ? trade.id() : "");
  const std::string tip = of_a_ware ? describe(ware) : "";
  const std::string closed =
      spell_coins(deal.closed()) + (deal.closed().empty() || tip.empty() ? "" : "\n" + tip);
  wire::TownCommand command;
  *command.mutable_trade() = trade;
  const Element strike = button(deal_name(trade),
                                {.label = name_in(labels, trade.kind()),
                                 .closed = closed,
                                 .lit = deal.gain() > 0,
                                 .tip = tip},
                                [send = props.send, command] { send(command); })
                             .least_width(4_em)
                             // A tip goes over what it is for, and must clear the whole row.
                             .anchor(Anchor::stretch, Anchor::stretch);
  return ware_row({.art = deal.art().empty() ? "figures/hoplite-rest" : deal.art(),
                   .name = deal.name(),
                   .note = deal.note().empty() ? ware.figures() : deal.note(),
                   .closed = deal.closed(),
                   .gain = deal.gain(),
                   .price = deal.price(),
                   .person = !of_a_ware},
                  {strike})
      .tip(tip);
}

Element deal_list(const CounterProps& props) {
  Elements rows;
  for (const wire::Deal* deal : props.model.deals(props.visit.counter))
    rows.push_back(deal_row(props, *deal));
  if (rows.empty() && props.visit.counter.has_gaming()) return {};
  const wire::Fixture::Kind kind = props.visit.host.kind();
  if (kind == wire::Fixture::SHOP)
    return ware_list(std::move(rows),
                     props.model.selling() ? "Nothing in this bag will sell." : "Sold out.");
  return ware_list(std::move(rows), kind == wire::Fixture::PRIEST
                                        ? "Come back with wounds, a death or an injured hoplite."
                                        : "Nothing is on offer today.");
}

std::function<void(int)> counter_step(const CounterProps& props) {
  return [&model = props.model, visit = props.visit](int way) { model.step(visit, way); };
}

std::string customer_tip(const wire::Sheet& sheet) {
  return fmt::format("{}, {}. Armour class {}. {}.", sheet.name(), sheet.title(),
                     sheet.armour_class(), sheet.melee());
}

Element customer_picker(const CounterProps& props) {
  Element all = flow().gap(Space::hair);
  for (const auto& one : props.visit.camp.heroes()) {
    const wire::Sheet& sheet = one.hero().sheet();
    const int id = one.hero().id();
    const bool chosen = id == props.model.hero();
    if (props.view.cramped() && chosen)
      return chooser("customer", sheet.name(), counter_step(props)).tip(customer_tip(sheet));
    const Element face = column({bust_medallion(figure_of(sheet, props.lore), Livery::ours, 3_em)
                                     .anchor(Anchor::centre, Anchor::start),
                                 text(sheet.name(), {.size = TextSize::small,
                                                     .bold = true,
                                                     .align = Align::centre,
                                                     .one_line = true})})
                             .gap(Space::none);
    all.add(list_item(fmt::format("customer:{}", id), face, chosen,
                      [&model = props.model, id] { model.choose_hero(id); })
                .width(5.6_em)
                .tip(customer_tip(sheet)));
  }
  return all;
}

Element shop_choices(const CounterProps& props) {
  const auto side = [&](const char* name, const char* label, Action action, bool selling) {
    return button(name, {.label = label, .action = action, .lit = props.model.selling() == selling},
                  [&model = props.model, selling] { model.set_selling(selling); });
  };
  const Elements sides{side("buying", "Buy", Action::buy, false),
                       side("selling", "Sell", Action::sell, true)};
  if (props.view.cramped())
    return row({customer_picker(props).grow(), row(sides).gap(Space::tight)});
  return row({key_cap(Action::previous), customer_picker(props), key_cap(Action::next), spacer(),
              column(sides).gap(Space::tight).least_width(5_em)})
      .gap(Space::tight);
}

Element barracks_choices(const CounterProps& props) {
  const wire::Camp& camp = props.visit.camp;
  const int index = props.model.soldier();
  if (index >= camp.levy_size()) return text("No hoplites march with you yet.", style::faint);
  const auto& man = camp.levy(index);
  return chooser(
      "soldier",
      fmt::format("{}, Arete {} ({} of {})", man.name(), man.arete(), index + 1, camp.levy_size()),
      counter_step(props));
}

// Whom the deals are for.
Element counter_choices(const CounterProps& props) {
  const wire::Fixture::Kind kind = props.visit.host.kind();
  if (kind != wire::Fixture::SHOP && kind != wire::Fixture::BARRACKS) return {};
  return column({kind == wire::Fixture::SHOP ? shop_choices(props) : barracks_choices(props)})
      .on(Action::next, [step = counter_step(props)] { step(1); })
      .on(Action::previous, [step = counter_step(props)] { step(-1); });
}

Element host_words(const wire::Counter& counter) {
  const std::string& till = counter.till();
  const Element said =
      column({text(spell_coins(counter.words()), {.colour = palette::glaze}),
              counter.rumour().empty()
                  ? Element()
                  : text("“" + spell_coins(counter.rumour()) + "”", {.colour = palette::wine})});
  return column({speech_slab(said), till.empty()
                                        ? Element()
                                        : flow({text("The shop has", {.colour = palette::dust}),
                                                price_in_coins(till, palette::dust)})
                                              .gap(Space::tight)
                                              .name("till")})
      .pad(Space::none, Space::normal);
}

Element host_column(const CounterProps& props, Em width) {
  const Em side{std::min(width.count, 0.38F * props.view.size.y / props.view.theme.length(1_em))};
  return column({tondo(props.view, figure_of(face_of(props.visit.host), props.lore), Livery::ours,
                       props.model.speech, side)
                     .anchor(Anchor::centre, Anchor::start),
                 scroll("host", host_words(props.visit.counter)).grow()})
      .gap(Space::hair)
      .width(width);
}

Element counter_foot(const CounterProps& props, const std::string& way_out) {
  const Element money =
      flow({purse_of_coins("counter-purse", props.visit.camp.purse(),
                           "The company pays from all its heroes' purses."),
            text(props.model.receipt(), {.colour = palette::laurel}).name("receipt")})
          .gap(Space::loose);
  return row({Element(money).grow(),
              button("leave-counter",
                     {.label = props.view.cramped() ? "Back" : way_out, .action = Action::back},
                     [&model = props.model] { model.leave(); })});
}

}  // namespace

Element counter_page(const CounterProps& props, const std::string& way_out) {
  const View& view = props.view;
  const bool gaming = props.visit.counter.has_gaming();
  const Element offers = column({deal_list(props), gaming ? gaming_deck(props) : Element(),
                                 view.cramped() ? host_words(props.visit.counter) : Element()});
  // Each list keeps its own place.
  const std::string list =
      fmt::format("deals:{}:{}", props.visit.host.number(), props.model.selling());
  const Element trade = column({counter_choices(props), scroll(list, offers).grow(),
                                gaming ? gaming_stakes(props) : Element()})
                            .grow();
  const Em host_width = view.wider_than(80_em) ? 17_em : 13_em;
  const Element body = row({view.cramped() ? Element() : host_column(props, host_width), trade})
                           .gap(Space::loose)
                           .align(Anchor::stretch)
                           .grow();
  // Its size is fixed, so that no button moves from under the pointer when a list changes.
  const Point screen = view.size * (1 / view.theme.length(1_em));
  const float margin = view.cramped() ? 1.2F : 6;
  return modal("counter",
               panel(props.visit.host.name(), column({body, rule(), counter_foot(props, way_out)}))
                   .width({std::min(screen.x - margin, 74.F)})
                   .height({std::min(screen.y - margin, 38.F)}),
               [&model = props.model] { model.leave(); });
}

}  // namespace othismos
