#include "server/rules/phalanx/deeds.h"

#include "server/rules/phalanx/arete.h"
#include "server/rules/phalanx/pressure.h"

namespace othismos::phalanx {
namespace {

using wire::Act;

enum class Aim { nothing, enemy, ally, file };

struct DeedKind {
  const char* verb;
  Rank foremost;
  Rank hindmost;
  Aim aim;
  bool opens;
};

// In the order of Act::Deed, from SWORD.
constexpr std::array<DeedKind, Act::Deed_MAX> deed_kinds{{
    {"use the sword", front, front, Aim::enemy, true},
    {"use the spear", centre, centre, Aim::enemy, true},
    {"throw a javelin", rear, support, Aim::enemy, true},
    {"swap", rear, support, Aim::ally, false},
    {"manoeuvre", rear, support, Aim::file, false},
    {"heal", support, support, Aim::ally, true},
    {"hold", front, support, Aim::nothing, false},
    {"bash", front, front, Aim::enemy, false},
    {"cover", front, front, Aim::ally, false},
    {"push", centre, support, Aim::nothing, true},
    {"steady", centre, support, Aim::ally, true},
    {"call", front, support, Aim::nothing, false},
}};

constexpr std::array rank_names{"front", "centre", "rear", "support"};

const DeedKind& kind_of(Deed deed) { return deed_kinds.at(deed - Act::SWORD); }

bool rank_allows(int rank, Deed deed) {
  return rank >= kind_of(deed).foremost && rank <= kind_of(deed).hindmost;
}

bool content_has(const Tunables& rules, Deed deed) {
  switch (deed) {
    case Act::BASH:
    case Act::COVER: return rules.shields.has_value();
    case Act::PUSH: return rules.pressure.has_value();
    case Act::STEADY: return rules.steady_morale.has_value();
    case Act::CALL: return rules.call_after.has_value();
    default: return true;
  }
}

bool can_aim_at(const State& state, Place from, Deed deed, const Man& man, Place at) {
  const int files = std::abs(at.file - from.file);
  const int ahead = from.rank - at.rank;
  switch (deed) {
    case Act::SWAP: return ahead == 1 ? files <= 1 : ahead == 0 && files == 1;
    case Act::HEAL: return at.rank >= rear && files + std::abs(ahead) <= 1;
    case Act::BASH: return files == 0 && at.rank == front;
    case Act::COVER: return files == 1 && at.rank == front && (man.open || man.prone);
    case Act::STEADY:
      return files == 0 && ahead == 1 &&
             arete_at(state, man, at).morale < state.rules().most_morale;
    default: return reaches(state, state.mover, from, at);
  }
}

bool can_do_alone(const State& state, Place from, Deed deed) {
  if (deed == Act::PUSH) return can_press(state, state.mover, from.file);
  return deed != Act::CALL || call_in(state, state.mover) == 0;
}

// Men; for a manoeuvre, files; and for a deed with no aim, 0.
void for_targets(const State& state, Place from, Deed deed, const auto& visit) {
  const Aim aim = kind_of(deed).aim;
  const Order& order = state.order(aim == Aim::enemy ? other(state.mover) : state.mover);
  if (aim == Aim::nothing) {
    if (can_do_alone(state, from, deed)) visit(0);
  } else if (aim == Aim::file) {
    for (const int file : {from.file - 1, from.file + 1}) {
      if (file >= 0 && file < count(order.files) && order.depth(file) <= from.rank) visit(file);
    }
  } else {
    order.for_each([&](ManId id, Place at) {
      if (can_aim_at(state, from, deed, state.man(id), at)) visit(id.value);
    });
  }
}

Refusal bad_target(const State& state, const Act& act, Place from) {
  const Man* ally = state.standing(act.target(), state.mover);
  const auto place = ally ? state.place_of(*ally) : std::nullopt;
  const Deed deed = act.deed();
  if (deed == Act::SWAP && place && place->rank == front)
    return refuse(Refusal::NOT_ALLOWED, "Only a reprieve frees a man from the front.");
  if (deed == Act::MANOEUVRE)
    return refuse(Refusal::OUT_OF_REACH, "There is no empty place beside him there.");
  if (deed == Act::COVER)
    return refuse(Refusal::OUT_OF_REACH,
                  "He can cover only a man at his shoulder who is open or down.");
  if (deed == Act::STEADY)
    return refuse(Refusal::OUT_OF_REACH, "He can steady only the man ahead, if that one needs it.");
  if (deed == Act::PUSH && !can_do_alone(state, from, deed))
    return refuse(Refusal::NOT_ALLOWED, "There is no pressure to be gained in his file.");
  if (deed == Act::CALL && !can_do_alone(state, from, deed)) {
    return refuse(Refusal::WRONG_TIME, "{} more must act before the ranks can close.",
                  call_in(state, state.mover).value_or(0));
  }
  return refuse(Refusal::OUT_OF_REACH, "He can't {} there.", kind_of(deed).verb);
}

}  // namespace

bool opens(const State& state, Deed deed) { return state.rules().shields && kind_of(deed).opens; }

std::optional<int> call_in(const State& state, Side side) {
  const std::optional<int>& after = state.rules().call_after;
  if (!after) return std::nullopt;
  return std::max(0, *after - state.men_acted(side));
}

std::vector<Act> open_acts(const State& state) {
  std::vector<Act> acts;
  acts.reserve(128);
  state.order(state.mover).for_each([&](ManId id, Place place) {
    const Man& man = state.man(id);
    if (man.acted) return;
    for (int kind = Act::SWORD; kind <= Act::Deed_MAX; ++kind) {
      const auto deed = static_cast<Deed>(kind);
      if (!rank_allows(place.rank, deed) || !content_has(state.rules(), deed)) continue;
      if (man.prone && deed != Act::HOLD) continue;
      if (deed == Act::JAVELIN && javelins_left(state, man) == 0) continue;
      for_targets(state, place, deed,
                  [&](int target) { acts.push_back(act_of(id, deed, target)); });
    }
  });
  return acts;
}

Verdict check_act(const State& state, const Act& act) {
  const Man* man = state.standing(act.hoplite(), state.mover);
  const auto place = man ? state.place_of(*man) : std::nullopt;
  if (!place) return refuse(Refusal::BAD_TARGET, "That man has no place in your line.");
  const Deed deed = act.deed();
  if (!Act::Deed_IsValid(deed) || deed == Act::NO_DEED || !content_has(state.rules(), deed))
    return refuse(Refusal::NOT_FOUND, "There is no such action.");
  const std::string& name = man->who->name;
  if (man->acted) {
    return refuse(Refusal::WRONG_TIME, "{} has acted, and must wait for the others.", name);
  }
  if (!rank_allows(place->rank, deed)) {
    return refuse(Refusal::NOT_ALLOWED, "{} can't {} from the {} rank.", name, kind_of(deed).verb,
                  rank_names[place->rank]);
  }
  if (man->prone && deed != Act::HOLD) {
    return refuse(Refusal::NOT_ALLOWED, "{} is down, and must hold to get up.", name);
  }
  if (deed == Act::JAVELIN && javelins_left(state, *man) == 0) {
    return refuse(Refusal::NONE_LEFT, "{} has no javelin left.", name);
  }
  bool allowed = false;
  for_targets(state, *place, deed, [&](int target) { allowed |= target == act.target(); });
  if (allowed) return {};
  return bad_target(state, act, *place);
}

Act act_of(ManId man, Deed deed, int target) {
  Act act;
  act.set_hoplite(man.value);
  act.set_deed(deed);
  act.set_target(target);
  return act;
}

}  // namespace othismos::phalanx
