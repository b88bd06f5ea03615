#include "server/rules/phalanx/muster.h"

#include <span>

#include "server/rules/phalanx/lie.h"
#include "server/rules/phalanx/panic.h"
#include "server/rules/phalanx/puzzle.h"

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
  std::vector<const Trait*> inborn;
  for (const auto& [id, trait] : content.traits) {
    if (!trait.earned) inborn.push_back(&trait);
  }
  if (!inborn.empty()) man.traits.push_back(inborn[dice.pick(count(inborn))]);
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

void add_bonds(const Content& content, int new_men, std::vector<Character>& levy, Dice& dice) {
  if (content.bonds.empty()) return;
  const int tries = content.phalanx.bond_tries * new_men / content.phalanx.full_levy();
  for (int tried = 0; tried < tries; ++tried) try_bond(content, levy, dice);
}

// His ties number the men of his own levy, of whom the first will have that number.
void enrol_from(State& state, int first, Character man) {
  for (Tie& tie : man.ties) tie.to.value += first;
  enrol(state, std::move(man));
}

void enrol_rolled(State& state, const wire::PhalanxOptions& options, Dice& dice) {
  const Content& content = *state.content;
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
      copies.push_back(man);
      enrol_from(state, first, std::move(man));
    }
  }
}

// The city's own, and when the enemy has taken those, the side's.
std::vector<std::string> names_for(const State& state, Side side, const Levy& levy) {
  std::vector<std::string> names;
  const auto add = [&](const std::string& name) {
    const auto bears_it = [&](const Man& man) { return man.who->name == name; };
    if (!has(names, name) && std::ranges::none_of(state.men, bears_it)) names.push_back(name);
  };
  std::ranges::for_each(levy.city->names, add);
  for (const Side list : {side, other(side)}) {
    if (count(names) < count(levy.men))
      std::ranges::for_each(state.rules().names[number(list)], add);
  }
  return count(names) < count(levy.men) ? state.rules().names[number(side)] : names;
}

void enrol_bought(State& state, Side side, const Levy& levy, Dice& dice) {
  const std::vector<std::string> names = names_for(state, side, levy);
  std::vector<Character> men;
  for (const auto& [grade, trait, ancillary] : levy.men) {
    Character& man =
        men.emplace_back(Character{names[men.size()], side, grade->talent, grade->training});
    if (trait) man.traits = {trait};
    if (ancillary) man.ancillaries = {ancillary};
  }
  add_bonds(*state.content, count(men), men, dice);
  const int first = count(state.men);
  for (Character& man : men) enrol_from(state, first, std::move(man));
  Wall& wall = state.walls[side];
  wall.city = levy.city;
  wall.name = levy.name;
  if (state.rules().panic) wall.leader = ManId{first};
}

// A side that is dealt its city gets another than its enemy's.
BySide<Levy> levies_for(const Content& content, const wire::PhalanxOptions& options,
                        const Brought& brought, Dice& dice) {
  BySide<Levy> levies;
  for (const Side side : both_sides) {
    const City* named =
        options.cities().empty() ? nullptr : find(content.cities, options.cities(number(side)));
    levies[side] = named ? ready_made(*named) : brought[side].value_or(Levy{});
  }
  for (const Side side : both_sides) {
    if (levies[side].city) continue;
    std::vector<const City*> cities;
    for (const auto& [id, city] : content.cities) {
      if (&city != levies[other(side)].city || content.cities.size() == 1) cities.push_back(&city);
    }
    levies[side] = ready_made(*cities[dice.pick(count(cities))]);
  }
  return levies;
}

Verdict check_levies(const Content& content, const wire::PhalanxOptions& options) {
  const auto fits = [&](int men) { return men >= 1 && men <= content.phalanx.full_levy(); };
  if (!options.levies().empty() &&
      (options.levies_size() != 2 || !std::ranges::all_of(options.levies(), fits))) {
    return refuse(Refusal::NOT_ALLOWED, "Give two levies, each of 1 to {} men.",
                  content.phalanx.full_levy());
  }
  if (options.cities().empty()) return {};
  if (options.cities_size() != 2 || !options.levies().empty())
    return refuse(Refusal::NOT_ALLOWED, "Give two cities, or two numbers of men, but not both.");
  for (const std::string& id : options.cities()) {
    if (!id.empty() && !find(content.cities, id))
      return refuse(Refusal::NOT_FOUND, "There is no such city.");
  }
  return {};
}

Verdict check_puzzle(const Content& content, const wire::PhalanxOptions& options) {
  if (options.puzzle().empty()) return {};
  if (!find(content.puzzles, options.puzzle()))
    return refuse(Refusal::NOT_FOUND, "There is no such puzzle.");
  if (options.ground().empty() && options.levies().empty() && options.cities().empty()) return {};
  return refuse(Refusal::NOT_ALLOWED, "A puzzle has its own ground and men.");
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
  add_bonds(content, men, levy, dice);
}

void take_the_field(State& state, Dice& dice) {
  choose_leaders(state);
  state.lanes = deal_features(*state.ground, dice);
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
  if (auto refusal = check_levies(content, options)) return refusal;
  if (auto refusal = check_puzzle(content, options)) return refusal;
  for (const auto& allies : seats.values) {
    if (allies.empty() || count(allies) > most_allies) {
      return refuse(Refusal::NOT_ALLOWED, "A phalanx is led by one to {}.", most_allies);
    }
  }
  return {};
}

State muster(const Content& content, const wire::PhalanxOptions& options, const Seating& seats,
             Dice& dice, const Brought& brought) {
  if (const Puzzle* puzzle = find(content.puzzles, options.puzzle()))
    return set_up(content, *puzzle, seats);
  const Ground* ground = find(content.grounds, options.ground());
  State state = empty_ground(content, ground ? *ground : *any_of(content.grounds, dice), seats);
  if (content.cities.empty() || !options.levies().empty()) {
    enrol_rolled(state, options, dice);
  } else {
    const BySide<Levy> levies = levies_for(content, options, brought, dice);
    for (const Side side : both_sides) enrol_bought(state, side, levies[side], dice);
  }
  take_the_field(state, dice);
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
