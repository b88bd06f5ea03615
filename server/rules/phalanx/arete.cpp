#include "server/rules/phalanx/arete.h"

namespace othismos::phalanx {
namespace {

int morale_of_place(const State& state, const Man& man, Place place, int bare_arete) {
  const Order& order = state.order(man.side());
  const Perks& perks = man.who->perks;
  int morale = perks.morale[place.rank];
  if (order.depth(place.file - 1) == 0 || order.depth(place.file + 1) == 0) morale += perks.wing;
  if (place.rank == front && bare_arete <= state.rules().low_arete) {
    morale -= state.rules().low_arete_penalty;
  }
  return morale;
}

}  // namespace

Arete arete_of(const Tunables& rules, const Character& who, int injuries) {
  Arete arete{.talent = who.talent, .training = who.training, .fitness = -injuries};
  for (const Ancillary* ancillary : who.ancillaries) arete.ancillaries += ancillary->arete;
  arete.ancillaries = std::min(arete.ancillaries, rules.most_ancillary_arete);
  return arete;
}

Arete arete_of(const State& state, const Man& man) {
  return arete_at(state, man, state.place_of(man));
}

Arete arete_at(const State& state, const Man& man, std::optional<Place> place) {
  const Character& who = *man.who;
  const Tunables& rules = state.rules();
  Arete arete = arete_of(rules, who, man.injuries);
  if (place) {
    arete.place = morale_of_place(state, man, *place, arete.total());
    state.order(who.side).for_neighbours(*place, [&](ManId neighbour) {
      arete.neighbours += state.man(neighbour).who->perks.inspires;
      for (const Tie& tie : who.ties) {
        if (tie.to == neighbour) arete.neighbours += tie.bond->morale[tie.senior ? 0 : 1];
      }
    });
  }
  arete.morale = std::clamp(man.spirit + arete.place + arete.neighbours, rules.least_morale,
                            rules.most_morale);
  return arete;
}

std::vector<Tie> ties_at_hand(const State& state, const Man& man) {
  std::vector<Tie> ties;
  const auto place = state.place_of(man);
  if (!place) return ties;
  state.order(man.side()).for_neighbours(*place, [&](ManId neighbour) {
    for (const Tie& tie : man.who->ties) {
      if (tie.to == neighbour) ties.push_back(tie);
    }
  });
  return ties;
}

void sway(const Play& play, Man& man, int change) {
  const Tunables& rules = play.state.rules();
  const Arete was = arete_of(play.state, man);
  const int morale = std::clamp(was.morale + change, rules.least_morale, rules.most_morale);
  if (morale == was.morale) return;
  // What his place gives beyond the upper bound may make up for the loss.
  man.spirit += morale - was.morale;
  auto& swayed = *play.cue().mutable_swayed();
  swayed.set_hoplite(man.id.value);
  swayed.set_change(morale - was.morale);
  swayed.set_morale(arete_of(play.state, man).morale);
}

void sway_file(const Play& play, Side side, int file, int change) {
  for (const ManId id : play.state.order(side).files[file]) sway(play, play.state.man(id), change);
}

}  // namespace othismos::phalanx
