#include "server/rules/phalanx/muster.h"

#include <span>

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

void try_bond(const Content& content, std::vector<Character>& levy, Dice& dice) {
  ManId senior{dice.pick(count(levy))};
  ManId junior{dice.pick(count(levy))};
  if (levy[senior.value].training < levy[junior.value].training) std::swap(senior, junior);
  auto& ties = levy[senior.value].ties;
  if (senior == junior || std::ranges::count(ties, junior, &Tie::to) > 0) return;
  const Bond* bond = any_of(content.bonds, dice);
  ties.push_back({junior, bond, true});
  levy[junior.value].ties.push_back({senior, bond, false});
}

std::string fresh_name(const Content& content, Side side, const std::vector<Character>& levy,
                       Dice& dice) {
  std::vector<std::string> names = content.phalanx.names[number(side)];
  for (const Character& man : levy) {
    if (const auto taken = std::ranges::find(names, man.name); taken != names.end())
      names.erase(taken);
  }
  return names[dice.pick(count(names))];
}

}  // namespace

void add_recruits(const Content& content, Side side, int men, std::vector<Character>& levy,
                  Dice& dice) {
  for (int added = 0; added < men; ++added) {
    Character man = *with_perks(roll_character(content, dice));
    man.name = fresh_name(content, side, levy, dice);
    man.side = side;
    levy.push_back(std::move(man));
  }
  const int tries =
      content.bonds.empty() ? 0 : content.phalanx.bond_tries * men / content.phalanx.full_levy();
  for (int tried = 0; tried < tries; ++tried) try_bond(content, levy, dice);
}

void count_the_odds(State& state) {
  const auto men_of = [&](Side side) { return count(state.order(side).reserve); };
  for (Man& man : state.men) {
    const int short_by = std::max(0, men_of(other(man.side())) - men_of(man.side()));
    man.spirit += std::clamp(short_by * state.ground->outnumbered / 4, -3, 3);
  }
}

Verdict check_options(const Content& content, const wire::PhalanxOptions& options,
                      const Seating& seats) {
  if (options.ground().empty() ? content.grounds.empty()
                               : !find(content.grounds, options.ground())) {
    return refuse(Refusal::NOT_FOUND, "There is no such ground for a phalanx.");
  }
  const auto fits = [&](int men) { return men >= 1 && men <= content.phalanx.full_levy(); };
  if (!options.levies().empty() &&
      (options.levies_size() != 2 || !std::ranges::all_of(options.levies(), fits))) {
    return refuse(Refusal::NOT_ALLOWED, "Give two levies, each of 1 to {} men.",
                  content.phalanx.full_levy());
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
  std::vector<Character> levy;
  add_recruits(content, Side::first, content.phalanx.full_levy(), levy, dice);
  for (const Side side : both_sides) {
    const int first = count(state.men);
    const int men = options.levies().empty() ? count(levy) : options.levies(number(side));
    std::vector<Character> copies;
    for (Character man : std::span(levy).first(men)) {
      man.name = fresh_name(content, side, copies, dice);
      man.side = side;
      std::erase_if(man.ties, [&](const Tie& tie) { return tie.to.value >= men; });
      for (Tie& tie : man.ties) tie.to.value += first;
      copies.push_back(man);
      enrol(state, std::move(man));
    }
  }
  count_the_odds(state);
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
