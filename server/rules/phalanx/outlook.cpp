#include "server/rules/phalanx/outlook.h"

#include <set>

#include "server/rules/phalanx/arete.h"
#include "server/rules/phalanx/deeds.h"
#include "server/rules/phalanx/line.h"
#include "server/rules/phalanx/perform.h"
#include "server/rules/phalanx/puzzle.h"
#include "server/rules/phalanx/shields.h"
#include "server/rules/phalanx/shove.h"

namespace othismos::phalanx {
namespace {

using wire::Act;

const Menace* worst_at(const std::vector<Menace>& menaces, ManId man) {
  const auto found =
      std::ranges::find(menaces, man.value, [](const Menace& one) { return one.act.target(); });
  return found == menaces.end() ? nullptr : &*found;
}

bool is_last_ready(const State& state) {
  return std::ranges::count(state.order(state.mover).placed(), false,
                            [&](ManId id) { return state.man(id).acted; }) == 1;
}

std::uint64_t percent_to_shove(const State& state, Side side, int file) {
  const wire::Odds odds = quote_shove(state, side, file).success();
  return (200 * odds.ways() + odds.out_of()) / (2 * odds.out_of());
}

}  // namespace

Outlook::Outlook(const State& state)
    : state_(state),
      menaces_(menaces_of(state, other(state.mover))),
      ends_cycle_(is_last_ready(state)) {}

wire::ActOption Outlook::option_for(const Act& act) const {
  wire::ActOption option;
  *option.mutable_act() = act;
  option.set_opens(!ends_cycle_ && opens(state_, act.deed()));
  if (is_strike(act.deed())) {
    *option.mutable_strike() = forecast_of(state_, act);
  } else {
    option.set_outlook(words_for(act));
  }
  return option;
}

void Outlook::add_menaces(wire::ActionPrompt& prompt) const {
  std::set<int> told;
  for (const Menace& menace : menaces_) {
    if (told.insert(menace.act.hoplite()).second) *prompt.add_menaces() = to_wire(menace);
  }
  if (ends_cycle_) return;
  for (const ManId id : state_.order(state_.mover).placed()) {
    if (!state_.man(id).acted && shield_up(state_, state_.man(id))) add_opening(id, prompt);
  }
}

std::string Outlook::outcome_of_shove() const {
  const Tunables& rules = state_.rules();
  return fmt::format(
      "Won: each man of their file loses {} health and {} morale{}; but your first two can be "
      "flanked. Lost: each of yours loses {} morale. Either way, you skip a turn.",
      rules.shove_crush, rules.shove_won_morale,
      rules.panic ? ", and the files beside it are shaken" : "", rules.shove_lost_morale);
}

State Outlook::after(const Act& act) const {
  State then = state_;
  MiddleDice unused;
  Cues untold;
  perform(Play{then, unused, untold}, act);
  for (Man& man : then.men) {
    if (ends_cycle_ && man.side() == state_.mover) man.acted = man.open = false;
  }
  return then;
}

std::string Outlook::words_for(const Act& act) const {
  const auto name = [&] { return state_.man({act.target()}).who->name; };
  switch (act.deed()) {
    case Act::SWAP: return "The two men change places.";
    case Act::MANOEUVRE:
      return "He steps into that file, behind any who are there." + change_in_shoves(act);
    case Act::HEAL: return words_for_healing(act);
    case Act::BASH: return words_for_bash(act);
    case Act::COVER:
      return fmt::format("{} {}raises his shield.{}", name(),
                         state_.man({act.target()}).prone ? "gets up, and " : "",
                         change_in_danger(act, {act.target()}));
    case Act::PUSH: return "His file gains pressure." + change_in_shoves(act);
    case Act::STEADY:
      return fmt::format(
          "{}'s morale and Arete rise by {}.", name(),
          post_of(after(act), {act.target()}).morale - post_of(state_, {act.target()}).morale);
    case Act::CALL: return words_for_call();
    default: return words_for_holding(act);
  }
}

std::string Outlook::words_for_healing(const Act& act) const {
  const Tunables& rules = state_.rules();
  const Man& man = state_.man({act.target()});
  const Throw dice = as_rolled(state_, rules.healing);
  const auto healed = [&](int roll) {
    return health_restored(state_, state_.man({act.hoplite()}), man, roll);
  };
  const bool may_mend = man.injuries > 0 && !state_.puzzle;
  return fmt::format("{} regains {} to {} health and up to {} morale.{}", man.who->name,
                     healed(dice.least()), healed(dice.most()), rules.healing_morale,
                     may_mend ? fmt::format(" {}% to mend an injury.", rules.mending_percent) : "");
}

std::string Outlook::words_for_holding(const Act& act) const {
  const Tunables& rules = state_.rules();
  const Man& man = state_.man({act.hoplite()});
  std::string words = fmt::format(
      "He gets up if he is down, and regains {} morale if it is below 0.", rules.hold_morale);
  if (!rules.shields) return words;
  if (shield_up(state_, man)) return words + " His shield stays up.";
  return words + " He raises his shield." + change_in_danger(act, man.id);
}

std::string Outlook::words_for_call() const {
  const Side side = state_.mover;
  std::string words = fmt::format(
      "The rest hold, and a new cycle begins: all are ready{}, and the front checks its nerve.",
      state_.rules().shields ? ", with their shields up" : "");
  bool may_shove = false;
  state_.order(side).for_each([&](ManId id, Place place) {
    if (state_.man(id).prone) words += fmt::format(" {} stays down.", state_.man(id).who->name);
    if (place.rank == front &&
        post_of(state_, id).morale - nerve_lost_when_low <= state_.rules().least_morale)
      words += fmt::format(" If {} fails, he runs.", state_.man(id).who->name);
    may_shove = may_shove || can_shove_in(state_, side, place.file);
  });
  return may_shove && state_.walls[side].cooldown <= 1 ? words + " You may shove next." : words;
}

std::string Outlook::words_for_bash(const Act& act) const {
  const std::string& name = state_.man({act.target()}).who->name;
  const int morale = post_of(after(act), {act.target()}).morale;
  if (morale <= state_.rules().least_morale) return name + " loses heart, and runs.";
  const int lost = post_of(state_, {act.target()}).morale - morale;
  return fmt::format("{} is knocked open{}.{}{}", name,
                     lost > 0 ? fmt::format(", and loses {} morale", lost) : "", follow_up(act),
                     change_in_shoves(act));
}

std::string Outlook::follow_up(const Act& bash) const {
  const std::vector<Menace> blows = menaces_of(after(bash), state_.mover);
  const Menace* best = worst_at(blows, {bash.target()});
  if (!best) return " Nobody is ready to follow it up.";
  return fmt::format(" {}'s blow at him: {}% → {}%.", state_.man({best->act.hoplite()}).who->name,
                     plan_strike(state_, best->act).hit_percent(), best->plan.hit_percent());
}

std::string Outlook::change_in_danger(const Act& act, ManId man) const {
  const Menace* worst = worst_at(menaces_, man);
  if (!worst) return "";
  return fmt::format(" {}'s blow at him: {}% → {}%.", state_.man({worst->act.hoplite()}).who->name,
                     worst->plan.hit_percent(), plan_strike(after(act), worst->act).hit_percent());
}

std::string Outlook::change_in_shoves(const Act& act) const {
  const State then = after(act);
  const int file = then.place_of(then.man({act.hoplite()})).value().file;
  std::string words;
  for (const Side side : {state_.mover, other(state_.mover)}) {
    if (!can_shove_in(state_, side, file)) continue;
    words += fmt::format(" {}: {}% → {}%.", side == state_.mover ? "Your shove here" : "Theirs",
                         percent_to_shove(state_, side, file), percent_to_shove(then, side, file));
  }
  return words;
}

// His shield changes no reach, so only the blows that there are now need to be weighed again.
void Outlook::add_opening(ManId man, wire::ActionPrompt& prompt) const {
  State then = state_;
  lay_open(then, then.man(man));
  const Place place = state_.place_of(state_.man(man)).value();
  wire::ActionPrompt::Opening opening;
  opening.set_hoplite(man.value);
  for (const int across : {0, -1, 1}) {
    const auto exposed = state_.order(state_.mover).man_at({place.file + across, place.rank});
    const Menace* now = exposed ? worst_at(menaces_, *exposed) : nullptr;
    if (!now) continue;
    const Post target = post_of(then, {now->act.target()});
    Menace worst = *now;
    for (const Menace& menace : menaces_) {
      if (menace.act.target() != now->act.target()) continue;
      const Post striker = post_of(then, {menace.act.hoplite()});
      const Menace blow = menace_of(striker, target, plan_strike(then, striker, target));
      if (blow.weight > worst.weight) worst = blow;
    }
    if (worst.weight > now->weight) *opening.add_menaces() = to_wire(worst);
  }
  if (!opening.menaces().empty()) *prompt.add_openings() = std::move(opening);
}

}  // namespace othismos::phalanx
