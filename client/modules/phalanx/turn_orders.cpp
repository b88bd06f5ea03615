#include "client/modules/phalanx/turn_orders.h"

#include "client/modules/match/floating_layout.h"

namespace othismos {
namespace {

struct DeedButton {
  wire::Act::Deed deed;
  const char* name;
  Action action;
};

constexpr std::array<DeedButton, 11> deed_buttons{{
    {wire::Act::SWORD, "sword", Action::strike},
    {wire::Act::SPEAR, "spear", Action::strike},
    {wire::Act::JAVELIN, "javelin", Action::strike},
    {wire::Act::BASH, "bash", Action::bash},
    {wire::Act::COVER, "cover", Action::cover},
    {wire::Act::PUSH, "push", Action::push},
    {wire::Act::STEADY, "steady", Action::steady},
    {wire::Act::SWAP, "swap", Action::swap},
    {wire::Act::MANOEUVRE, "move", Action::manoeuvre},
    {wire::Act::HEAL, "heal", Action::heal},
    {wire::Act::HOLD, "hold", Action::hold},
}};

// Only Hold is there when it is not on offer.
Element deed_button(const View& view, PhalanxModel& model, const DeedButton& kind,
                    const std::string& closed, const GiveOrder& give) {
  const bool offered = !model.turn.options(model.lines(), kind.deed).empty();
  if (!offered && kind.deed != wire::Act::HOLD) return {};
  const std::optional<DeedTag> in_hand = model.turn.pointed_tag(model.lines());
  return phalanx_order(
             view, kind.name,
             {.label = name_in(deed_names, kind.deed),
              .action = kind.action,
              .closed = offered ? "" : closed,
              .lit = in_hand && in_hand->deed() == kind.deed},
             [&model, give, deed = kind.deed] { give(model.turn.take_up(model.lines(), deed)); })
      .on_highlight([&model, deed = kind.deed] { model.glance_at(deed); });
}

std::string after_so_many(const char* label, int wait) {
  return wait > 0 ? fmt::format("{} in {}", label, wait) : label;
}

Element call_button(const View& view, PhalanxModel& model, const TurnInHand& turn) {
  const wire::Wall& wall = model.lines().wall(true);
  if (!wall.has_call_in()) return {};
  const wire::ActOption* call = turn.prompt ? call_in(*turn.prompt, model.turn.chosen()) : nullptr;
  const std::string barred =
      wall.call_in() > 0
          ? fmt::format("{} more must act before the ranks can close.", wall.call_in())
          : "Nobody who is ready can call.";
  const std::string& closed = turn.prompt ? barred : turn.idle;
  return phalanx_order(view, "close-ranks",
                       {.label = after_so_many("Close ranks", call ? 0 : wall.call_in()),
                        .action = Action::close_ranks,
                        .closed = call ? "" : closed,
                        .lit = call != nullptr,
                        .tip = call ? call->outlook() : ""},
                       [&model, turn] {
                         turn.catch_up();
                         if (const auto* option = model.turn.call())
                           turn.give(order_to(option->act()));
                       });
}

Element shove_button(const View& view, PhalanxModel& model, const TurnInHand& turn) {
  const wire::ActionPrompt* prompt = turn.prompt;
  const bool open = prompt && !prompt->shoves().empty();
  return phalanx_order(
      view, "othismos",
      {.label = after_so_many("Othismos", open ? 0 : model.lines().wall(true).cooldown()),
       .action = Action::othismos,
       .closed = prompt ? prompt->shove_closed() : turn.idle,
       .lit = open,
       .tip = "Shove one enemy file back with all your weight."},
      [&model, catch_up = turn.catch_up] {
        catch_up();
        model.turn.toggle_shove(model.lines());
      });
}

}  // namespace

Element phalanx_order(const View& view, const std::string& name, Button look, Callback press) {
  std::string drawing = "phalanx/order-" + name;
  if (name == "advance") drawing = "orders/end-turn";
  if (name == "sword") drawing = "orders/attack";
  if (name == "heal") drawing = "phalanx/order-bandage";
  Element order = order_button(view, name, drawing, std::move(look), std::move(press));
  // Words that are wider than their disc would run into the next.
  const bool is_wide = name == "close-ranks" || name == "hold-all";
  return is_wide && has_room_to_float(view) ? order.pad(Space::normal, Space::none) : order;
}

Elements turn_orders(const View& view, PhalanxModel& model, const TurnInHand& turn) {
  const std::string no_deed = turn.prompt ? "Choose a man first." : turn.idle;
  Elements orders;
  for (const DeedButton& kind : deed_buttons)
    orders.push_back(deed_button(view, model, kind, no_deed, turn.give));
  orders.push_back(call_button(view, model, turn));
  orders.push_back(shove_button(view, model, turn));
  std::erase_if(orders, [](const Element& order) { return !order; });
  return orders;
}

}  // namespace othismos
