#include "client/modules/battle/advice.h"

#include <fmt/core.h>

namespace othismos {
namespace {

std::string deployment_advice(const View& view, const BattleModel& model) {
  const SkirmishDeployment& deployment = *model.deployment();
  if (deployment.carrying())
    return sentences({"Now choose its tile.", view.hint(Action::back, "puts it back")});
  const bool allies = model.intended_places().size() > deployment.places().size();
  return sentences(
      {deployment.displaced()
           ? "An ally has taken a tile, so your hero has moved. Look before you begin."
           : "To move a hero, choose it, then a lit tile.",
       deployment.works().stakes().empty() && deployment.works().traps().empty()
           ? ""
           : "So too the stakes, which the enemy will see, and the pits, which he won't.",
       "The enemy will come from the red tiles.",
       allies ? "Faint allies have yet to settle." : ""});
}

std::string turn_advice(const View& view, const TurnOrders& orders) {
  using Mode = TurnOrders::Mode;
  const std::string back = orders.can_go_back() ? view.hint(Action::back, "goes back") : "";
  const bool by_mouse = view.device == Device::mouse;
  const std::string round =
      by_mouse || orders.targets().empty() ? "" : view.hint(Action::next, "shows each target");
  const bool undoes = view.device == Device::gamepad && orders.prompt().closed().undo().empty();
  const std::string undo = undoes ? view.hint(Action::back, "takes the move back") : "";
  switch (orders.mode()) {
    case Mode::move:
      return sentences({orders.prompt().moves().empty()
                            ? "Choose an enemy to attack, or an action below."
                            : "Choose a lit tile to move, or an enemy to move and attack.",
                        round, undo});
    case Mode::attack: return sentences({"Choose a marked enemy.", round, back});
    case Mode::give: return sentences({"Choose who gets it.", round, back});
    case Mode::face:
      return fmt::format("{} the way to face. {} ends the turn. Guard your back.",
                         by_mouse ? "Point" : "Press", view.choose_hint());
    case Mode::cast:
    case Mode::perform:
    case Mode::use: return sentences({"Choose a lit tile.", round, back});
    case Mode::spells:
    case Mode::deeds:
    case Mode::bag: break;
  }
  return sentences({"Choose from the list.", back});
}

std::string attack_advice(const View& view, const TurnPlan& plan) {
  const std::string other = "picks another tile to strike from";
  const Action change = view.device == Device::gamepad ? Action::scroll_down : Action::next_widget;
  const std::string stand =
      view.device == Device::mouse ? "The wheel " + other + "." : view.hint(change, other);
  return sentences({view.choose_hint() + " attacks.", plan.stands > 1 ? stand : ""});
}

std::string planning_advice(const BattleContext& battle, const wire::TurnPrompt& prompt) {
  const std::string& name = battle.name(prompt.unit());
  if (!prompt.has_planned())
    return name + " follows your ally. Give the order now, and it is carried out then.";
  const wire::SkirmishCommand& order = prompt.planned();
  const std::string deed =
      order.has_attack()    ? "attack " + battle.name(order.attack().target())
      : order.has_cast()    ? "cast " + battle.lore.spell(order.cast().spell()).name()
      : order.has_perform() ? "use " + battle.lore.talent(order.perform().talent()).name()
      : order.has_move()    ? "move"
      : order.has_defend()  ? "defend"
                            : "do as you said";
  return fmt::format("{} will {}, if that can still be done. Choose again to change it.", name,
                     deed);
}

}  // namespace

std::string battle_advice(const View& view, const BattleContext& battle, const BattleModel& model) {
  if (model.deployment()) return deployment_advice(view, model);
  if (!model.orders()) return "";
  const TurnPlan plan = model.plan();
  if (model.planning()) return planning_advice(battle, model.orders()->prompt());
  if (plan.attack) return attack_advice(view, plan);
  if (!plan.move) return turn_advice(view, *model.orders());
  return fmt::format("Move here: {} of {}.", plan.move->cost, battle.unit(plan.actor).movement());
}

}  // namespace othismos
