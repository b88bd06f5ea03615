#include "client/modules/battle/order_buttons.h"

#include <fmt/core.h>

#include "client/modules/common/words.h"
#include "client/modules/match/floating_layout.h"

namespace othismos {
namespace {

using OrderMode = TurnOrders::Mode;

Callback entering(BattleModel& model, const OrderGiven& given, OrderMode mode, int index = 0) {
  return [&model, given, mode, index] {
    model.enter(mode, index);
    given(std::nullopt);
  };
}

// `kind` selects the command: &wire::SkirmishCommand::mutable_run.
Callback sending(const OrderGiven& given, auto kind) {
  return [given, kind] {
    wire::SkirmishCommand command;
    (command.*kind)();
    given(command);
  };
}

std::string mark_of(const wire::PowerOption& power) {
  if (power.left() > 0) return fmt::format("×{}", power.left());
  return power.quick() ? "Quick" : power.warns() ? "Next turn" : "";
}

Element list_entry(const Lore::Entry& entry, const std::string& mark, bool open) {
  const float shade = open ? 1 : 0.5F;
  const Colour ink = palette::cream.faded(shade);
  return row({picture(entry.art(), 2_em, {Colour{}.faded(shade)}),
              column({row({text(entry.name(), {.colour = ink, .bold = true}).grow(),
                           text(mark, {.colour = ink})}),
                      text(entry.figures(), {TextSize::small, palette::clay.faded(shade)})})
                  .gap(Space::none)
                  .grow()})
      .gap(Space::tight);
}

// Of a spell or a deed.
Element power_row(BattleModel& model, const Lore& lore, const OrderGiven& given, int index) {
  const bool deed = model.orders()->about_deeds();
  const wire::TurnPrompt& prompt = model.orders()->prompt();
  const wire::PowerOption& power = deed ? prompt.deeds(index) : prompt.spells(index);
  const Lore::Entry& entry = deed ? lore.talent(power.id()) : lore.spell(power.id());
  // A deed is closed for many reasons, where a spell's count of casts says enough.
  const Element why = text(deed ? power.closed() : "", {TextSize::small, palette::gold});
  Element item = list_item(
      (deed ? "deed:" : "spell:") + power.id(),
      column({list_entry(entry, mark_of(power), power.closed().empty()), why}).gap(Space::none),
      false, entering(model, given, deed ? OrderMode::perform : OrderMode::cast, index));
  item.closed(power.closed()).on_highlight([&model, index] { model.highlight(index); });
  return index == model.orders()->opening_index() ? item.takes_focus() : item;
}

Element bag_row(BattleModel& model, const Lore& lore, const OrderGiven& given, int index) {
  const wire::BagOption& thing = model.orders()->prompt().bag(index);
  Elements ways;
  const auto add = [&](const std::string& verb, const std::string& label, const std::string& closed,
                       Callback press) {
    ways.push_back(button(verb + ":" + thing.ware(),
                          {.label = label, .closed = closed, .size = TextSize::small},
                          std::move(press)));
    ways.back().on_highlight([&model, index] { model.highlight(index); });
  };
  if (thing.has_use())
    add("use", "Use", thing.use().closed(), entering(model, given, OrderMode::use, index));
  for (int way = 0; way < thing.equip_in_size(); ++way) {
    wire::SkirmishCommand command;
    command.mutable_equip()->set_ware(thing.ware());
    command.mutable_equip()->set_slot(thing.equip_in(way));
    add(fmt::format("equip:{}", way), equip_word(thing.equip_in(way)), "",
        [given, command] { given(command); });
  }
  add("give", "Give", thing.give_to().empty() ? "No ally stands next to this tile." : "",
      entering(model, given, OrderMode::give, index));
  if (index == model.orders()->opening_index()) ways.front().takes_focus();
  return column({list_entry(lore.ware(thing.ware()), mark_of(thing.use()), true),
                 flow(ways).gap(Space::tight), rule()})
      .gap(Space::tight)
      .name("thing:" + thing.ware())
      .on_highlight([&model, index] { model.highlight(index); });
}

struct OrderOffer {
  std::string name;  // Of its button, and of its drawing.
  Button look;
  Callback press;
};

std::vector<OrderOffer> offers_of(const wire::TurnPrompt& prompt, BattleModel& model,
                                  const OrderGiven& given) {
  using Command = wire::SkirmishCommand;
  const TurnOrders* orders = model.orders();
  const auto& closed = prompt.closed();
  const auto in = [&](OrderMode mode) { return orders && orders->mode() == mode; };
  const OrderOffer move{"move",
                        {"Move", Action::move, closed.move(), in(OrderMode::move)},
                        entering(model, given, OrderMode::move)};
  const OrderOffer undo{"undo",
                        {"Undo", Action::undo, "", false, "Take back the move."},
                        sending(given, &Command::mutable_undo)};
  const std::string chance =
      fmt::format("{}% to find what is hidden on and next to this tile.", prompt.search_percent());
  // Those two share a place, since only one of them is ever of use.
  return {!closed.move().empty() && closed.undo().empty() ? undo : move,
          {"attack",
           {"Attack", Action::attack, closed.attack(), in(OrderMode::attack),
            "Points at each enemy in reach, in turn."},
           entering(model, given, OrderMode::attack)},
          {"defend",
           {"Defend", Action::defend, closed.defend(), false,
            "Be harder to hit, and turn to meet the first attacker."},
           sending(given, &Command::mutable_defend)},
          {"spells",
           {"Spells", Action::spells, closed.spells(), orders && orders->about_spells()},
           entering(model, given, OrderMode::spells)},
          {"deeds",
           {"Deeds", Action::deeds, prompt.closed().deeds(), orders && orders->about_deeds(),
            "Perform a talent, or work a door, a column or a brazier beside this tile."},
           entering(model, given, OrderMode::deeds)},
          {"bag",
           {"Bag", Action::bag, closed.bag(), orders && orders->about_the_bag(),
            "Use, give or equip something."},
           entering(model, given, OrderMode::bag)},
          {"run",
           {"Run", Action::run, closed.run(), false, "Leave the field by this exit."},
           sending(given, &Command::mutable_run)},
          {"search",
           {"Search", Action::search, closed.search(), false, chance},
           sending(given, &Command::mutable_search)},
          {"end-turn", {"End turn", Action::end_turn, "", in(OrderMode::face)}, [&model, given] {
             given(model.finish());
           }}};
}

}  // namespace

Elements order_buttons(const View& view, BattleModel& model, const OrderGiven& given,
                       const EarlyPrompt& early) {
  const auto caught_up = [&early](Callback press) {
    return [catch_up = early.catch_up, press = std::move(press)] {
      catch_up();
      press();
    };
  };
  if (model.deployment() || (early.prompt && early.prompt->has_deploy())) {
    return {button("begin", {.label = "Begin the battle", .action = Action::end_turn, .lit = true},
                   caught_up([&model, given] { given(model.finish()); }))};
  }
  const wire::TurnPrompt* turn = model.orders() ? &model.orders()->prompt() : nullptr;
  if (early.prompt && early.prompt->has_turn()) turn = &early.prompt->turn();
  Elements buttons;
  for (OrderOffer& offer :
       offers_of(turn ? *turn : wire::TurnPrompt::default_instance(), model, given)) {
    if (!turn) offer.look.closed = "It is not your turn.";
    buttons.push_back(order_button(view, offer.name, "orders/" + offer.name, offer.look,
                                   caught_up(std::move(offer.press))));
    if (offer.look.action == Action::attack) buttons.back().repeats();
  }
  return buttons;
}

Element order_list(BattleModel& model, const Lore& lore, const OrderGiven& given) {
  const TurnOrders* orders = model.orders();
  if (!orders || !orders->listing()) return {};
  const wire::TurnPrompt& prompt = orders->prompt();
  const auto [title, count] = orders->about_spells()  ? std::pair("Spells", prompt.spells_size())
                              : orders->about_deeds() ? std::pair("Deeds", prompt.deeds_size())
                                                      : std::pair("Bag", prompt.bag_size());
  Element rows = column().gap(Space::tight);
  for (int index = 0; index < count; ++index)
    rows.add((orders->about_the_bag() ? bag_row : power_row)(model, lore, given, index));
  return panel(title, rows).name("list");
}

}  // namespace othismos
