#include "server/rules/phalanx/muster.h"

namespace othismos::phalanx {
namespace {

constexpr int most_allies = 4;

template <typename T>
const T* any_of(const ById<T>& all, Dice& dice) {
  return &std::next(all.begin(), dice.pick(count(all)))->second;
}

Character roll_character(const Content& content, Dice& dice) {
  Character man{.talent = dice.roll(content.phalanx.talent),
                .training = dice.roll(content.phalanx.training)};
  if (!content.traits.empty()) man.traits.push_back(any_of(content.traits, dice));
  if (!content.ancillaries.empty() && dice.die(2) == 1) {
    man.ancillaries.push_back(any_of(content.ancillaries, dice));
  }
  return man;
}

std::vector<Character> roll_levy(const Content& content, Dice& dice) {
  const Tunables& rules = content.phalanx;
  std::vector<Character> levy(rules.fielded + rules.reserves);
  for (Character& man : levy) man = roll_character(content, dice);
  for (int tries = 0; tries < rules.bond_tries && !content.bonds.empty(); ++tries) {
    ManId senior{dice.pick(count(levy))};
    ManId junior{dice.pick(count(levy))};
    if (levy[senior.value].training < levy[junior.value].training) std::swap(senior, junior);
    auto& ties = levy[senior.value].ties;
    if (senior == junior || std::ranges::count(ties, junior, &Tie::to) > 0) continue;
    const Bond* bond = any_of(content.bonds, dice);
    ties.push_back({junior, bond, true});
    levy[junior.value].ties.push_back({senior, bond, false});
  }
  return levy;
}

}  // namespace

Verdict check_options(const Content& content, const wire::PhalanxOptions& options,
                      const Seating& seats) {
  if (options.ground().empty() ? content.grounds.empty()
                               : !find(content.grounds, options.ground())) {
    return refuse(Refusal::NOT_FOUND, "There is no such ground for a phalanx.");
  }
  for (const auto& allies : seats.values) {
    if (allies.empty() || count(allies) > most_allies) {
      return refuse(Refusal::NOT_ALLOWED, "A phalanx is led by one to {}.", most_allies);
    }
  }
  return {};
}

State muster(const Content& content, const wire::PhalanxOptions& options, const Seating& seats,
             Dice& dice) {
  const Ground* ground = find(content.grounds, options.ground());
  State state = empty_ground(content, ground ? *ground : *any_of(content.grounds, dice), seats);
  const std::vector<Character> levy = roll_levy(content, dice);
  for (const Side side : both_sides) {
    const int first = count(state.men);
    std::vector<std::string> names = content.phalanx.names[number(side)];
    for (Character man : levy) {
      const auto name = names.begin() + dice.pick(count(names));
      man.name = *name;
      names.erase(name);
      man.side = side;
      for (Tie& tie : man.ties) tie.to.value += first;
      enrol(state, std::move(man));
    }
  }
  return state;
}

State empty_ground(const Content& content, const Ground& ground, const Seating& seats) {
  State state{.content = &content, .ground = &ground, .fatigue = content.phalanx.fatigue};
  for (const Side side : both_sides) {
    state.walls[side].seats = seats[side];
    state.walls[side].order.files.resize(ground.files);
  }
  return state;
}

Man& enrol(State& state, Character character) {
  const ManId id{count(state.men)};
  state.walls[character.side].order.reserve.push_back(id);
  return state.men.emplace_back(
      Man{.id = id, .who = with_perks(std::move(character)), .health = state.rules().health});
}

}  // namespace othismos::phalanx
