#include "shared/answers.h"

#include <map>

namespace othismos {
namespace {

using Answers = std::vector<wire::Command>;

wire::SkirmishCommand& add(Answers& answers) { return *answers.emplace_back().mutable_skirmish(); }

void add_bag_answers(const wire::BagOption& option, Answers& answers) {
  for (const auto& aim : option.use().aims()) {
    auto& use = *add(answers).mutable_use();
    use.set_ware(option.ware());
    use.set_cell(aim.cell());
  }
  for (const int unit : option.give_to()) {
    auto& give = *add(answers).mutable_give();
    give.set_ware(option.ware());
    give.set_unit(unit);
  }
  for (const int slot : option.equip_in()) {
    auto& equip = *add(answers).mutable_equip();
    equip.set_ware(option.ware());
    equip.set_slot(static_cast<wire::GearSlot>(slot));
  }
}

void add_turn_answers(const wire::TurnPrompt& turn, Answers& answers) {
  for (const int cell : turn.moves()) add(answers).mutable_move()->set_cell(cell);
  for (const auto& option : turn.attacks()) {
    for (const int from : option.from()) {
      auto& attack = *add(answers).mutable_attack();
      attack.set_target(option.target());
      attack.set_from(from);
    }
  }
  for (const auto& spell : turn.spells()) {
    for (const auto& aim : spell.aims()) {
      auto& cast = *add(answers).mutable_cast();
      cast.set_spell(spell.id());
      cast.set_cell(aim.cell());
    }
  }
  for (const auto& deed : turn.deeds()) {
    for (const auto& aim : deed.aims()) {
      auto& perform = *add(answers).mutable_perform();
      perform.set_talent(deed.id());
      perform.set_cell(aim.cell());
    }
  }
  for (const auto& option : turn.bag()) add_bag_answers(option, answers);
  if (turn.closed().undo().empty()) add(answers).mutable_undo();
  if (turn.closed().defend().empty()) add(answers).mutable_defend();
  if (turn.closed().run().empty()) add(answers).mutable_run();
  if (turn.closed().search().empty()) add(answers).mutable_search();
  for (const auto facing : {wire::NORTH, wire::EAST, wire::SOUTH, wire::WEST}) {
    add(answers).mutable_end_turn()->set_facing(facing);
  }
}

// Withdrawing is left out, as conceding is.
void add_phalanx_answers(const wire::PhalanxPrompt& prompt, Answers& answers) {
  const auto next = [&] { return answers.emplace_back().mutable_phalanx(); };
  for (const auto& choice : prompt.array().choices()) *next()->mutable_array() = choice.suggested();
  for (const auto& option : prompt.action().acts()) *next()->mutable_act() = option.act();
  for (const auto& option : prompt.action().drills()) *next()->mutable_act() = option.act();
  for (const auto& option : prompt.action().shoves())
    next()->mutable_shove()->set_file(option.file());
  if (prompt.has_action()) next()->mutable_hold_all();
}

}  // namespace

std::vector<Answers> answers_to(const wire::Prompt& prompt) {
  Answers answers;
  const wire::SkirmishPrompt& skirmish = prompt.skirmish();
  if (skirmish.has_turn()) add_turn_answers(skirmish.turn(), answers);
  if (skirmish.has_deploy()) {
    *add(answers).mutable_deploy()->mutable_placements() = skirmish.deploy().suggested();
  }
  for (const std::string& choice : skirmish.deploy().choices())
    add(answers).mutable_choose()->set_choice(choice);

  add_phalanx_answers(prompt.phalanx(), answers);

  for (const auto& order : prompt.campaign().orders())
    *answers.emplace_back().mutable_campaign()->mutable_order() = order;

  for (const auto& vote : prompt.campaign().votes())
    *answers.emplace_back().mutable_campaign()->mutable_vote() = vote;
  for (const auto& move : prompt.cards().moves())
    *answers.emplace_back().mutable_cards() = move.command();

  std::map<std::array<int, 3>, Answers> by_kind;
  for (wire::Command& answer : answers) {
    by_kind[{answer.skirmish().kind_case(), answer.phalanx().kind_case(),
             answer.campaign().order().kind()}]
        .push_back(std::move(answer));
  }
  std::vector<Answers> groups;
  groups.reserve(by_kind.size());
  for (auto& [kind, group] : by_kind) groups.push_back(std::move(group));
  return groups;
}

}  // namespace othismos
