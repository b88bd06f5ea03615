#include "client/modules/world/map_orders.h"

#include <fmt/core.h>

#include "client/modules/common/talents.h"
#include "client/modules/match/fellowship.h"
#include "client/modules/world/pursuit_words.h"

namespace othismos {
namespace {

using Day = wire::DayOrder;

Element day_button(const MapOrderProps& props, const char* name, Button look, Day::Kind kind) {
  if (!props.outlook.asked()) look.closed = "Your company has its order.";
  return button(name, look, [order = props.order, kind] { order(kind); });
}

Callback opening(const MapOrderProps& props, Screen screen) {
  return [&navigation = props.navigation, screen] { navigation.open(screen); };
}

Element rest_button(const MapOrderProps& props) {
  const wire::Pursuit* pursuit = nearest_pursuit(props.outlook);
  const bool due = pursuit && pursuit->day() <= props.outlook.world.almanac.day();
  return day_button(props, "rest",
                    {.label = due ? "Stand" : "Rest",
                     .action = Action::rest,
                     .lit = due,
                     .tip = "Heal, regain spells, and hold the good ground against whoever comes."},
                    Day::REST);
}

Element wait_button(const MapOrderProps& props) {
  const std::optional<int> day = props.outlook.day_of_reckoning();
  if (!day || *day <= props.outlook.world.almanac.day() || props.model.orders().standing() ||
      props.view.cramped())
    return {};
  return button("wait",
                {.label = "Wait",
                 .action = Action::wait,
                 .tip = fmt::format("Rest here until the enemy comes, on day {}, or until "
                                    "something else happens.",
                                    *day)},
                props.wait);
}

Element recall_button(const MapOrderProps& props) {
  const wire::Force& own = *props.outlook.own();
  if (!own.has_order() || own.order().kind() == Day::RALLY ||
      props.outlook.world.almanac.fighting() || !props.model.caught_up())
    return {};
  return button("recall", {"Change", Action::recall, "", false, "Take back today's order."},
                [&model = props.model, &joined = props.joined] {
                  wire::CampaignCommand command;
                  command.mutable_recall();
                  model.halt();
                  joined.command(command);
                });
}

Element stop_button(const MapOrderProps& props) {
  if (!props.model.orders().standing() && !props.model.ruse()) return {};
  const char* tip =
      props.model.ruse() ? "No ruse after all." : "End the journey, the wait or the following.";
  return button("stop", {"Stop", Action::back, "", true, tip},
                [&model = props.model] { model.halt(); });
}

Element follow_button(const MapOrderProps& props) {
  const Outlook& outlook = props.outlook;
  const auto is_ours = [&](const auto& one) { return outlook.ours(one.second); };
  if (props.view.cramped() && std::ranges::count_if(outlook.world.forces, is_ours) < 2) return {};
  return day_button(props, "follow",
                    {"Follow", Action::follow, outlook.prompt.follow_closed(), false,
                     "Do as an ally does, until something happens."},
                    Day::FOLLOW);
}

Elements companys_buttons(const MapOrderProps& props) {
  const wire::CampaignPrompt& prompt = props.outlook.prompt;
  return {rest_button(props),
          wait_button(props),
          day_button(props, "wander",
                     {"Wander", Action::wander, prompt.wander_closed(), false,
                      "Look for hidden routes and treasure. Wild places may bite."},
                     Day::WANDER),
          day_button(props, "recruit",
                     {"Recruit", Action::recruit, prompt.recruit_closed(), false,
                      props.outlook.world.almanac.has_station()
                          ? "Rest, and send more hoplites to the levy."
                          : "Rest, and add hoplites to the levy. A levy slows you."},
                     Day::RECRUIT),
          props.scheme,
          props.joined.projector() ? Element() : recall_button(props),
          stop_button(props),
          follow_button(props),
          nudged_to_camp(
              button("camp",
                     {"Camp", Action::camp, "", false, "Your heroes, their gear, and the levy."},
                     opening(props, Screen::camp)),
              entry_in(props.joined.world().camps, props.joined.company()))};
}

Element watch_button(const MapOrderProps& props) {
  const bool no_battle = unfinished_battles(props.joined.feed()->view).empty();
  // Large text leaves no room for what could not be used anyway.
  if (no_battle && props.view.cramped()) return {};
  return button("watch",
                {"Watch", Action::watch, no_battle ? "No battle is being fought." : "", !no_battle,
                 "Each press shows another battle."},
                props.watch);
}

Element town_button(const MapOrderProps& props) {
  const bool in_town = props.joined.town_stay() != nullptr;
  return button("town",
                {"Town", Action::enter_town, in_town ? "" : "There is no town here.", in_town,
                 "Talk, trade and search. It takes no time."},
                opening(props, Screen::town));
}

Element dungeon_button(const MapOrderProps& props) {
  if (props.joined.delve())
    return button("dungeon",
                  {"Dungeon", Action::go_down, "", true, "Back to where you are, in the dark."},
                  opening(props, Screen::dungeon));
  const wire::Force* own = props.outlook.own();
  const auto* entrance = own && props.outlook.stands_at(own->spot().to())
                             ? props.outlook.world.entrance_at(own->spot().to())
                             : nullptr;
  if (!entrance) return {};
  wire::CampaignCommand command;
  command.mutable_delve()->set_kind(wire::DelveCommand::GO_DOWN);
  return button(
      "dungeon",
      {"Go down", Action::go_down, "", true, entrance->name() + ". There is no resting below."},
      [&joined = props.joined, command] { joined.command(command); });
}

}  // namespace

Elements map_orders(const MapOrderProps& props) {
  Elements buttons = props.outlook.own() ? companys_buttons(props) : Elements();
  buttons.insert(buttons.end(), {watch_button(props), town_button(props), dungeon_button(props),
                                 aid_button(props.joined), helping_button(props.joined)});
  return buttons;
}

}  // namespace othismos
