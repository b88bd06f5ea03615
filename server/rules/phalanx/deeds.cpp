#include "server/rules/phalanx/deeds.h"

#include "server/rules/phalanx/arete.h"
#include "server/rules/phalanx/strike.h"

namespace othismos::phalanx {
namespace {

using wire::Act;

constexpr std::array rank_names{"front", "centre", "rear", "support"};
constexpr std::array deed_names{"",     "use the sword", "use the spear", "throw a javelin",
                                "swap", "manoeuvre",     "heal",          "hold"};

bool rank_allows(int rank, Deed deed) {
  switch (deed) {
    case Act::HOLD: return true;
    case Act::SWORD: return rank == front;
    case Act::SPEAR: return rank == centre;
    case Act::HEAL: return rank == support;
    default: return rank >= rear;
  }
}

bool reaches(const State& state, Side side, Place from, Deed deed, Place target) {
  const int files = std::abs(target.file - from.file);
  if (deed == Act::JAVELIN) return files <= state.rules().javelin_files;
  const bool plainly =
      deed == Act::SWORD ? files == 0 && target.rank == front : files <= 1 && target.rank <= centre;
  return plainly || flanks(state, side, from, target);
}

bool can_help(Place from, Deed deed, Place ally) {
  const int files = std::abs(ally.file - from.file);
  const int ranks = from.rank - ally.rank;
  if (deed == Act::HEAL) return ally.rank >= rear && files + std::abs(ranks) <= 1;
  return ranks == 1 ? files <= 1 : ranks == 0 && files == 1;
}

// Men, or for a manoeuvre, files.
std::vector<int> targets_of(const State& state, Side side, Place from, Deed deed) {
  if (deed == Act::HOLD) return {0};
  std::vector<int> targets;
  const Order& order = state.order(is_strike(deed) ? other(side) : side);
  for (int file = 0; file < count(order.files); ++file) {
    if (deed == Act::MANOEUVRE) {
      if (std::abs(file - from.file) == 1 && order.depth(file) <= from.rank)
        targets.push_back(file);
      continue;
    }
    for (int rank = 0; rank < order.depth(file); ++rank) {
      const bool open = is_strike(deed) ? reaches(state, side, from, deed, {file, rank})
                                        : can_help(from, deed, {file, rank});
      if (open) targets.push_back(order.files[file][rank].value);
    }
  }
  return targets;
}

Refusal bad_target(const State& state, const Act& act) {
  const Man* ally = state.standing(act.target(), state.mover);
  const auto place = ally ? state.place_of(*ally) : std::nullopt;
  if (act.deed() == Act::SWAP && place && place->rank == front) {
    return refuse(Refusal::NOT_ALLOWED, "Only a reprieve frees a man from the front.");
  }
  if (act.deed() == Act::MANOEUVRE) {
    return refuse(Refusal::OUT_OF_REACH, "There is no empty place beside him there.");
  }
  return refuse(Refusal::OUT_OF_REACH, "He can't {} there.", deed_names[act.deed()]);
}

void heal(const Play& play, const Man& healer, Man& man) {
  const Tunables& rules = play.state.rules();
  Cue::Healed healed;
  healed.set_hoplite(man.id.value);
  healed.set_roll(play.dice.roll(rules.healing));
  healed.set_amount(health_restored(play.state, healer, man, healed.roll()));
  healed.set_health(man.health += healed.amount());
  if (man.injuries > 0) *healed.mutable_mending() = play.dice.at_most(rules.mending_percent, 100);
  if (healed.mending().passed()) --man.injuries;
  *play.cue().mutable_healed() = healed;
  sway(play, man, rules.healing_morale);
}

void hold(const Play& play, Man& man) {
  man.prone = false;
  if (arete_of(play.state, man).morale < 0) sway(play, man, 1);
}

}  // namespace

int javelins_left(const State& state, const Man& man) {
  return std::max(0, state.rules().javelins + man.who->perks.javelins - man.thrown);
}

bool flanks(const State& state, Side side, Place from, Place target) {
  const int files = std::abs(target.file - from.file);
  // A wedge's first two men stand level with the first two of the files beside it.
  if (files == 1 && from.rank <= centre) {
    if (has(state.walls[side].wedges, from.file)) return true;
    if (has(state.walls[other(side)].wedges, target.file) && target.rank <= centre) return true;
  }
  if (from.rank != front || state.ground->files < widest_ground) return false;
  const Order& enemy = state.order(other(side));
  for (int nearer = 0; nearer < files; ++nearer) {
    if (enemy.depth(from.file - nearer) + enemy.depth(from.file + nearer) > 0) return false;
  }
  return files > 0 && files <= state.rules().flank_files;
}

std::vector<Act> open_acts(const State& state) {
  std::vector<Act> acts;
  for (const ManId id : state.order(state.mover).placed()) {
    const Man& man = state.man(id);
    if (man.acted) continue;
    const Place place = state.place_of(man).value();
    for (int kind = Act::SWORD; kind < Act::Deed_ARRAYSIZE; ++kind) {
      const auto deed = static_cast<Deed>(kind);
      if (!rank_allows(place.rank, deed) || (man.prone && deed != Act::HOLD)) continue;
      if (deed == Act::JAVELIN && javelins_left(state, man) == 0) continue;
      for (const int target : targets_of(state, state.mover, place, deed)) {
        acts.push_back(act_of(id, deed, target));
      }
    }
  }
  return acts;
}

Verdict check_act(const State& state, const Act& act) {
  const Man* man = state.standing(act.hoplite(), state.mover);
  const auto place = man ? state.place_of(*man) : std::nullopt;
  if (!place) return refuse(Refusal::BAD_TARGET, "That man has no place in your line.");
  if (!Act::Deed_IsValid(act.deed()) || act.deed() == Act::NO_DEED)
    return refuse(Refusal::NOT_FOUND, "There is no such action.");
  const std::string& name = man->who->name;
  if (man->acted) {
    return refuse(Refusal::WRONG_TIME, "{} has acted, and must wait for the others.", name);
  }
  if (!rank_allows(place->rank, act.deed())) {
    return refuse(Refusal::NOT_ALLOWED, "{} can't {} from the {} rank.", name,
                  deed_names[act.deed()], rank_names[place->rank]);
  }
  if (man->prone && act.deed() != Act::HOLD) {
    return refuse(Refusal::NOT_ALLOWED, "{} is down, and must hold to get up.", name);
  }
  if (act.deed() == Act::JAVELIN && javelins_left(state, *man) == 0) {
    return refuse(Refusal::NONE_LEFT, "{} has no javelin left.", name);
  }
  if (has(targets_of(state, state.mover, *place, act.deed()), act.target())) return {};
  return bad_target(state, act);
}

void perform(const Play& play, const Act& act) {
  State& state = play.state;
  Man& man = state.man({act.hoplite()});
  man.acted = true;
  if (is_strike(act.deed())) return strike(play, act);

  *play.cue().mutable_acted() = act_of(man.id, act.deed(), act.target());
  auto& files = state.walls[man.side()].order.files;
  const Place from = state.place_of(man).value();
  if (act.deed() == Act::HOLD) hold(play, man);
  if (act.deed() == Act::HEAL) heal(play, man, state.man({act.target()}));
  if (act.deed() == Act::SWAP) {
    const Place to = state.place_of(state.man({act.target()})).value();
    std::swap(files[from.file][from.rank], files[to.file][to.rank]);
  }
  if (act.deed() == Act::MANOEUVRE) {
    std::erase(files[from.file], man.id);
    files[act.target()].push_back(man.id);
  }
}

Act act_of(ManId man, Deed deed, int target) {
  Act act;
  act.set_hoplite(man.value);
  act.set_deed(deed);
  act.set_target(target);
  return act;
}

int health_restored(const State& state, const Man& healer, const Man& man, int roll) {
  return std::clamp(roll + healer.who->perks.healing, 0, state.rules().health - man.health);
}

}  // namespace othismos::phalanx
