#include "server/rules/phalanx/menace.h"

#include "server/rules/phalanx/deeds.h"

namespace othismos::phalanx {

Posts posts_of(const State& state, Side side) {
  Posts posts;
  posts.reserve(state.rules().fielded);
  state.order(side).for_each(
      [&](ManId id, Place place) { posts.push_back(post_of(state, state.man(id), place)); });
  return posts;
}

Menace menace_of(const Post& striker, const Post& target, const StrikePlan& plan) {
  const int health = target.man->health;
  const Chances chances = chances_of(plan, health);
  const auto weight = 10'000 * (chances.kills * health + chances.harm) / (chances.falls * health);
  return {act_of(striker.man->id, weapon_at(striker.place.rank), target.man->id.value), plan,
          chances, static_cast<int>(weight)};
}

std::vector<Menace> menaces_of(const State& state, Side side) {
  std::vector<Menace> menaces;
  const Posts enemies = posts_of(state, other(side));
  for (const Post& striker : posts_of(state, side)) {
    if (striker.man->acted) continue;
    for_blows(state, striker, enemies, [&](const Post& target, const StrikePlan& plan) {
      menaces.push_back(menace_of(striker, target, plan));
    });
  }
  std::ranges::stable_sort(menaces, std::greater{}, &Menace::weight);
  return menaces;
}

wire::Menace to_wire(const Menace& menace) {
  const auto [falls, kills, harm] = menace.chances;
  wire::Menace out;
  *out.mutable_act() = menace.act;
  out.set_hit_percent(menace.plan.hit_percent());
  out.set_least(StrikePlan::damage_for(menace.plan.dice.least()));
  out.set_most(StrikePlan::damage_for(menace.plan.dice.most()));
  out.set_kill_percent(static_cast<int>((100 * kills + falls - 1) / falls));
  return out;
}

}  // namespace othismos::phalanx
