#include "client/bots/policy.h"

#include "client/bots/errands.h"
#include "client/link/lens.h"
#include "client/link/skirmish_view.h"
#include "shared/answers.h"

namespace othismos {
namespace {

constexpr unsigned whim_one_in = 6;
constexpr unsigned rare_whim_one_in = 36;

wire::Command any_of(const std::vector<std::vector<wire::Command>>& groups, std::mt19937& chance) {
  if (groups.empty()) throw std::runtime_error("a prompt offered nothing that this bot knows");
  const auto& group = groups[chance() % groups.size()];
  return group[chance() % group.size()];
}

// Read off the view in place. Copying it for each command would make the bots the bottleneck.
struct Chase {
  Chase(const MatchView& view, std::uint32_t battle, int unit) {
    std::map<int, int> sides;
    std::map<int, int> cells;
    for (const auto& [id, entity] : view.entities()) {
      if (entity.scope() != battle) continue;
      if (entity.has_ground()) ground = &entity.ground();
      if (entity.has_sheet()) sides[entity.sheet().unit()] = entity.sheet().side();
      if (entity.has_unit() && entity.unit().status() == wire::Unit::STANDING)
        cells[entity.unit().id()] = entity.unit().cell();
    }
    quarry = here = cells.at(unit);
    for (const auto& [id, cell] : cells) {
      const bool nearer = steps_between(*ground, here, cell) < steps_between(*ground, here, quarry);
      if (sides[id] != sides[unit] && (quarry == here || nearer)) quarry = cell;
    }
  }

  const wire::Ground* ground = &wire::Ground::default_instance();
  int here = 0;
  int quarry = 0;  // The cell of the nearest enemy.
};

wire::SkirmishCommand press_on(const MatchView& view, const wire::Prompt& prompt) {
  const wire::TurnPrompt& turn = prompt.skirmish().turn();
  wire::SkirmishCommand command;
  const auto best = std::ranges::max_element(turn.attacks(), {}, [](const auto& option) {
    return option.forecast().hit_percent() * option.forecast().most();
  });
  if (best != turn.attacks().end()) {
    command.mutable_attack()->set_target(best->target());
    command.mutable_attack()->set_from(best->from(0));
    return command;
  }
  const Chase chase(view, prompt.scope(), turn.unit());
  const auto nearest = std::ranges::min_element(
      turn.moves(), {}, [&](int cell) { return steps_between(*chase.ground, cell, chase.quarry); });
  if (nearest != turn.moves().end()) {
    command.mutable_move()->set_cell(*nearest);
  } else {
    command.mutable_end_turn()->set_facing(facing_towards(*chase.ground, chase.here, chase.quarry));
  }
  return command;
}

// A shove if the odds are good, or else the best strike; now and then any act.
wire::PhalanxCommand fight_on(const wire::ActionPrompt& prompt, std::mt19937& chance) {
  wire::PhalanxCommand command;
  for (const wire::ShoveOption& option : prompt.shoves()) {
    if (2 * option.success().ways() <= option.success().out_of()) continue;
    command.mutable_shove()->set_file(option.file());
    return command;
  }
  const auto best = std::ranges::max_element(prompt.acts(), {}, [](const auto& option) {
    return option.strike().hit_percent() * option.strike().most();
  });
  const int any = static_cast<int>(chance() % prompt.acts().size());
  *command.mutable_act() = (chance() % whim_one_in == 0 ? prompt.acts(any) : *best).act();
  return command;
}

// The move that takes most.
wire::CardsCommand take_most(const wire::CardsPrompt& prompt, std::mt19937& chance) {
  std::pair<int, std::mt19937::result_type> most{-1, 0};
  wire::CardsCommand best;
  for (const wire::CardsPrompt::Move& move : prompt.moves()) {
    std::pair merit{0, chance()};
    for (const wire::Capture& capture : move.captures()) merit.first += capture.cells_size();
    if (merit > most) std::tie(most, best) = std::pair(merit, move.command());
  }
  return best;
}

// Of the hero whose turn it is, to the first who would otherwise only watch.
std::optional<wire::Command> loan_in(const MatchView& view, const wire::Prompt& prompt) {
  const wire::Engagement* engagement = engagement_in(view, prompt.scope());
  if (!engagement || engagement->onlookers().empty()) return std::nullopt;
  const int unit = prompt.skirmish().turn().unit();
  const SkirmishView battle(view.within(prompt.scope()));
  const wire::Sheet& sheet = battle.sheet(unit);
  if (std::ranges::count(engagement->onlookers(), sheet.seat()) > 0 || !sheet.has_outfit())
    return std::nullopt;
  wire::Command command;
  command.mutable_campaign()->mutable_lend()->set_unit(unit);
  command.mutable_campaign()->mutable_lend()->set_seat(engagement->onlookers(0));
  return command;
}

}  // namespace

wire::Command any_answer(const wire::Prompt& prompt, std::mt19937& chance) {
  return any_of(answers_to(prompt), chance);
}

wire::Command answer_with_skill(const MatchView& view, const wire::Prompt& prompt, BotSkill skill,
                                std::mt19937& chance) {
  constexpr std::array whims_in_ten{7U, 3U, 0U};
  if (chance() % 10 < whims_in_ten.at(static_cast<std::size_t>(skill)))
    return any_answer(prompt, chance);
  wire::Command command;
  if (prompt.has_cards()) *command.mutable_cards() = take_most(prompt.cards(), chance);
  if (prompt.skirmish().has_turn()) *command.mutable_skirmish() = press_on(view, prompt);
  return command.kind_case() == wire::Command::KIND_NOT_SET ? choose_answer(view, prompt, chance)
                                                            : command;
}

std::optional<wire::GetDetails::Part> choose_details(const wire::Prompt& brief,
                                                     std::mt19937& chance) {
  using Details = wire::GetDetails;
  constexpr std::array parts{Details::MOVES, Details::ATTACKS, Details::SPELLS, Details::DEEDS,
                             Details::BAG};
  if (!brief.skirmish().has_turn() || brief.skirmish().turn().acted() ||
      chance() % whim_one_in != 0)
    return std::nullopt;
  return parts.at(chance() % parts.size());
}

wire::Command choose_plan(const MatchView& view, const wire::Prompt& ahead) {
  wire::Command command;
  *command.mutable_skirmish()->mutable_plan()->mutable_order() = press_on(view, ahead);
  return command;
}

wire::Command choose_answer(const MatchView& view, const wire::Prompt& prompt,
                            std::mt19937& chance) {
  wire::Command command;
  // Any answer may be to hold for a whole cycle, so that whim is a rarer one.
  if (prompt.phalanx().has_action() && chance() % rare_whim_one_in != 0) {
    *command.mutable_phalanx() = fight_on(prompt.phalanx().action(), chance);
    return command;
  }
  const auto& orders = prompt.campaign().orders();
  if (!orders.empty() && chance() % 2 == 0) {
    auto errands = errands_in(view, orders[0].company());
    if (chance() % whim_one_in == 0) errands = schemes_in(prompt.campaign());
    if (!errands.empty()) return any_of(errands, chance);
  }
  // A bot that stays at home would meet nobody.
  if (!orders.empty() && chance() % whim_one_in != 0) {
    *command.mutable_campaign()->mutable_order() =
        orders[static_cast<int>(chance() % orders.size())];
    return command;
  }
  if (!prompt.skirmish().has_turn() || chance() % whim_one_in == 0)
    return any_answer(prompt, chance);
  if (prompt.scope() != 0 && chance() % rare_whim_one_in == 0) {
    if (const auto loan = loan_in(view, prompt)) return *loan;
  }
  *command.mutable_skirmish() = press_on(view, prompt);
  return command;
}

}  // namespace othismos
