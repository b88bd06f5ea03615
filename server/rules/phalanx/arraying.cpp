#include "server/rules/phalanx/arraying.h"

#include "server/rules/phalanx/arete.h"

namespace othismos::phalanx {
namespace {

Men everyone_in(const Order& order) {
  Men men = order.placed();
  men.insert(men.end(), order.queue.begin(), order.queue.end());
  men.insert(men.end(), order.reserve.begin(), order.reserve.end());
  return men;
}

Verdict check_roll_call(const State& state, Side side, const Order& order) {
  Men missing = everyone_in(state.order(side));
  for (const ManId id : everyone_in(order)) {
    const Man* man = state.standing(id.value, side);
    if (!man) return refuse(Refusal::BAD_TARGET, "Only your own standing men can be placed.");
    if (std::erase(missing, id) == 0) {
      return refuse(Refusal::BAD_TARGET, "{} is placed twice.", man->who->name);
    }
  }
  if (missing.empty()) return {};
  return refuse(Refusal::BAD_TARGET, "{} has no place.", state.man(missing.front()).who->name);
}

Verdict check_shape(const State& state, const Order& order) {
  if (!has(formations, order.formation) || count(order.files) != state.ground->files) {
    return refuse(Refusal::NOT_FOUND, "No such formation fits these {} files.",
                  state.ground->files);
  }
  const Shape shape = shape_of(*state.ground, order.formation);
  int shallowest = shape.ranks;
  int deepest = 0;
  for (int file = 0; file < count(order.files); ++file) {
    const bool within = file >= shape.first_file && file < shape.first_file + shape.files;
    if (order.depth(file) > (within ? shape.ranks : 0)) {
      return refuse(Refusal::OUT_OF_REACH, "A man stands outside the formation.");
    }
    if (within) shallowest = std::min(shallowest, order.depth(file));
    deepest = std::max(deepest, order.depth(file));
  }
  if (deepest > shallowest + 1 || (shallowest < shape.ranks && !order.queue.empty())) {
    return refuse(Refusal::NOT_ALLOWED, "Fill the formation from the front.");
  }
  return {};
}

Verdict check_reserve(const State& state, Side side, const Order& order) {
  const Order& was = state.order(side);
  if (state.phase == wire::Clash::REPRIEVE) {
    if (std::ranges::is_permutation(order.reserve, was.reserve)) return {};
    return refuse(Refusal::WRONG_TIME, "The reserve can join only at night.");
  }
  const int most = std::min(state.rules().fielded, count(everyone_in(was)));
  const int least = state.phase == wire::Clash::CAMP ? was.in_field() : most;
  if (order.in_field() > most) return refuse(Refusal::FULL, "At most {} take the field.", most);
  if (order.in_field() < least)
    return refuse(Refusal::NOT_ALLOWED, "{} must take the field.", least);
  return {};
}

Verdict check_tending(const State& state, Side side, const Men& tend) {
  if (count(tend) > tending_allowed(state)) {
    return refuse(Refusal::NOT_ALLOWED, "There is time to tend {} men.", tending_allowed(state));
  }
  for (const ManId id : tend) {
    if (!state.standing(id.value, side) || std::ranges::count(tend, id) > 1) {
      return refuse(Refusal::BAD_TARGET, "Tend only your own standing men, and each once.");
    }
  }
  return {};
}

}  // namespace

Shape shape_of(const Ground& ground, wire::Formation formation) {
  const int files = std::min(ground.files, formation == wire::SQUARE ? 4 : widest_ground);
  return {(ground.files - files) / 2, files, formation == wire::SQUARE ? 4 : 2};
}

int tending_allowed(const State& state) {
  return state.phase == wire::Clash::DEPLOYMENT ? 0 : state.rules().tended;
}

Verdict check_plan(const State& state, Side side, const Plan& plan) {
  if (auto refusal = check_roll_call(state, side, plan.order)) return refusal;
  if (auto refusal = check_shape(state, plan.order)) return refusal;
  if (auto refusal = check_reserve(state, side, plan.order)) return refusal;
  return check_tending(state, side, plan.tend);
}

Order draw_up(const State& state, wire::Formation formation, const Men& men) {
  const Shape shape = shape_of(*state.ground, formation);
  Order order{formation, std::vector<Men>(state.ground->files)};
  if (state.phase == wire::Clash::REPRIEVE) {
    order.reserve = state.order(state.man(men.front()).side()).reserve;
  }
  for (int index = 0; index < count(men); ++index) {
    const int nth = index % shape.files;
    const int file = shape.first_file + shape.files / 2 + (nth % 2 == 0 ? nth / 2 : -(nth + 1) / 2);
    Men& list = index >= state.rules().fielded       ? order.reserve
                : index >= shape.files * shape.ranks ? order.queue
                                                     : order.files[file];
    list.push_back(men[index]);
  }
  return order;
}

Men men_at_hand(const State& state, Side side) {
  Order order = state.order(side);
  if (state.phase == wire::Clash::REPRIEVE) order.reserve.clear();
  return everyone_in(order);
}

void carry_out(State& state, Side side, const Plan& plan, Cues& cues) {
  state.walls[side].order = plan.order;
  for (const ManId id : plan.tend) {
    Man& man = state.man(id);
    auto& healed = *cues.emplace_back().mutable_phalanx()->mutable_healed();
    healed.set_hoplite(id.value);
    healed.set_amount(std::min(state.rules().tending_health, state.rules().health - man.health));
    healed.set_health(man.health += healed.amount());
    if (man.injuries == 0) continue;
    --man.injuries;
    healed.mutable_mending()->set_passed(true);
  }
}

}  // namespace othismos::phalanx
