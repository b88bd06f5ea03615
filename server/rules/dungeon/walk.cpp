#include "server/rules/dungeon/walk.h"

#include <fmt/core.h>

#include "server/rules/campaign/meetings.h"
#include "server/rules/dungeon/arena.h"
#include "server/rules/dungeon/digging.h"
#include "server/rules/dungeon/finds.h"
#include "server/rules/dungeon/light.h"
#include "server/rules/town/means.h"

namespace othismos::campaign {
namespace {

constexpr int springs_from = 3;  // These three are in steps.
constexpr int scents_from = 9;
constexpr int search_steps = 10;
constexpr int search_reach = 3;

bool is_handled(const Feature& feature) {
  return feature.kind == Thing::CHEST || feature.kind == Thing::LEVER ||
         feature.kind == Thing::KEY || feature.kind == Thing::FIND;
}

// It closes on a company that it can smell, and otherwise keeps on until it meets a wall.
void prowl(Feature& prowler, const Delve& delve, const Grid<int>& to_company, Dice& dice) {
  const auto ahead = [&](Facing way) { return prowler.tile + step(way); };
  if (to_company[prowler.tile] <= scents_from) {
    prowler.facing =
        std::ranges::min(facings, {}, [&](Facing way) { return to_company[ahead(way)]; });
  } else if (!delve.terrain[ahead(prowler.facing)]->cost(Gait::walk)) {
    prowler.facing = facings.at(dice.pick(count(facings)));
  }
  const Tile next = ahead(prowler.facing);
  if (delve.terrain[next]->cost(Gait::walk) && next != delve.tile && !has(delve.hall, next))
    prowler.tile = next;
}

class Walk {
 public:
  Walk(const Play& play, ForceId id)
      : play_(play),
        id_(id),
        company_(*play.realm().company(id)),
        rules_(play.realm().rules().delving),
        delve_(*play.realm().below(company_.spot)),
        cue_(play.cues.size()),
        known_(count_known(lit_in(rules_, delve_))) {
    Cue& cue = play.tell(Cue::DELVED, company_.side, "");
    cue.set_force(id.value);
    cue.add_path(delve_.terrain.cell(delve_.tile));
  }

  // Returns whether nothing has happened that a company would stop for.
  bool go_to(Tile goal) {
    const auto thing = std::ranges::find_if(delve_.features, [&](const Feature& one) {
      return one.tile == goal && !one.done && (is_handled(one) || one.kind == Thing::FIRE);
    });
    Tiles path = path_along(steps_known(rules_, delve_), goal);
    if (thing != delve_.features.end() && count(path) > 1) path.pop_back();
    for (int index = 1; index < count(path); ++index) {
      if (!step_to(path[index])) return false;
    }
    if (thing != delve_.features.end()) return use(*thing);
    const Feature* stairs = delve_.feature(Thing::STAIRS_DOWN);
    if (!stairs || stairs->tile != goal) return count(path) > 1;
    come_down_to(play_, *delve_.dungeon, delve_.place, delve_.floor + 1);
    return false;
  }

  void search() {
    if (!find_within(search_reach)) tell("finds only stone");
    for (int spent = 0; spent < search_steps && !pass_a_step(); ++spent) {
    }
  }

 private:
  void tell(const std::string& deed) const { play_.tell_of(id_, Cue::FOUND, deed); }

  int count_known(const Grid<char>& lit) const {
    return static_cast<int>(std::ranges::count_if(delve_.features, [&](const Feature& one) {
      return one.kind != Thing::FIRE && is_known(delve_, lit, one);
    }));
  }

  bool has_a_thief() const {
    return std::ranges::any_of(play_.realm().together_with(id_), [&](ForceId ally) {
      return std::ranges::any_of(play_.realm().company(ally)->heroes, [](const Companion& one) {
        return !one.dead && one.hero.hero_class == wire::THIEF;
      });
    });
  }

  bool find_within(int reach) {
    bool found = false;
    for (Feature& one : delve_.features) {
      const bool hidden = !one.done && (one.kind == Thing::PIT || one.kind == Thing::SECRET_DOOR);
      if (!hidden || delve_.seen[one.tile] == 0 || steps_between(one.tile, delve_.tile) > reach)
        continue;
      found = one.done = true;
      if (one.kind == Thing::SECRET_DOOR) delve_.terrain[one.tile] = rules_.door;
      tell(one.kind == Thing::PIT ? "finds a pit, and marks it" : "finds a secret door");
    }
    return found;
  }

  bool fall_into_pit() {
    const auto pit = std::ranges::find_if(delve_.features, [&](const Feature& one) {
      return one.kind == Thing::PIT && !one.done && one.tile == delve_.tile;
    });
    if (pit == delve_.features.end()) return false;
    pit->done = true;
    Companion& first = *company_.hero(company_.leader().id.value);
    const int most = figures_of(*play_.realm().content, first.hero).max_health - 1;
    const int harm = std::clamp(most - first.wounds, 0, std::max(0, play_.dice.roll(rules_.pit)));
    first.wounds += harm;
    tell(fmt::format("finds a pit the hard way: {} loses {} health", first.hero.name, harm));
    return true;
  }

  bool step_to(Tile tile) {
    if (const Terrain*& terrain = delve_.terrain[tile]; !terrain->cost(Gait::walk))
      terrain = rules_.door->becomes;
    for (Feature& one : delve_.features) {
      if (one.kind == Thing::LOCKED_DOOR && one.tile == tile) one.done = true;
    }
    delve_.tile = tile;
    play_.cues[cue_].mutable_campaign()->add_path(delve_.terrain.cell(tile));
    const bool hindered = fall_into_pit() || (has_a_thief() && find_within(1));
    return !pass_a_step() && !hindered;
  }

  // Returns whether there is cause to stop.
  bool pass_a_step() {
    ++delve_.steps;
    if (delve_.torch > 0 && --delve_.torch == 0) tell("is left in the dark: the torch is out");
    const Grid<int> to_company = strolls_from(map_of(delve_), delve_.tile, {});
    for (Feature& one : delve_.features) {
      if (one.kind == Thing::PROWLER && !one.done && delve_.steps % 2 == 0)
        prowl(one, delve_, to_company, play_.dice);
    }
    const Grid<char> lit = look_about(rules_, delve_);
    for (int index = 0; index < count(delve_.features); ++index) {
      const Feature& one = delve_.features[index];
      const bool springs = one.kind == Thing::MASTER
                               ? has(delve_.hall, delve_.tile)
                               : to_company[one.tile] <= springs_from && lit[one.tile] != 0;
      if (!one.lurks() || !springs) continue;
      sound_alarm(rules_, delve_, index);
      pick_quarrel(play_, id_, *one.breed, {.feature = index});
      return true;
    }
    const int known = count_known(lit);
    return known > std::exchange(known_, known) || delve_.steps >= rules_.steps_a_day;
  }

  bool use(Feature& thing) {
    if (thing.kind == Thing::FIRE) {
      delve_.torch = rules_.torch;
      look_about(rules_, delve_);
      tell("lights a fresh torch");
      return false;
    }
    thing.done = true;
    if (thing.kind == Thing::KEY) tell("finds a key");
    if (thing.kind == Thing::CHEST) empty(thing);
    if (thing.kind != Thing::LEVER) return false;
    Feature& gate = *std::ranges::find(delve_.features, Thing::GATE, &Feature::kind);
    gate.done = true;
    delve_.terrain[gate.tile] = rules_.door;
    tell("pulls the lever. Somewhere, a chain runs out");
    return false;
  }

  void empty(const Feature& chest) {
    company_.heroes.front().hero.purse.receive(delve_.dungeon->coins);
    if (chest.ware) entrust(*play_.realm().content, company_, *chest.ware);
    tell("finds " + describe(delve_.dungeon->coins) +
         (chest.ware ? " and " + chest.ware->name : ""));
  }

  const Play& play_;
  ForceId id_;
  Company& company_;
  const Delving& rules_;
  Delve& delve_;
  std::size_t cue_;
  int known_;
};

bool was_barred(const Delve& delve, Tile tile) {
  return std::ranges::any_of(delve.features, [&](const Feature& one) {
    return one.tile == tile && (one.kind == Thing::LOCKED_DOOR || one.kind == Thing::GATE);
  });
}

// What lies in the master's hall waits until he is beaten.
bool is_worth_fetching(const Delving& rules, const Delve& delve, const Feature& thing) {
  if (has(delve.hall, thing.tile) && delve.feature(Thing::MASTER) && !delve.has_done(Thing::MASTER))
    return false;
  return is_handled(thing) || (thing.kind == Thing::FIRE && 3 * delve.torch < rules.torch);
}

}  // namespace

void walk_below(const Play& play, ForceId id, Tile to) { Walk(play, id).go_to(to); }

bool explore(const Play& play, ForceId id) {
  const Delving& rules = play.realm().rules().delving;
  const Delve& delve = *play.realm().below(play.realm().body(id).spot);
  auto goal = next_goal(rules, delve);
  if (!goal) return false;
  for (Walk walk(play, id); goal && walk.go_to(*goal);) goal = next_goal(rules, delve);
  return true;
}

void search_below(const Play& play, ForceId id) { Walk(play, id).search(); }

std::optional<Tile> next_goal(const Delving& rules, const Delve& delve) {
  const Grid<int> steps = steps_known(rules, delve);
  const Grid<char> lit = lit_in(rules, delve);
  // The lower the rank, the sooner; and then the nearer.
  std::optional<std::tuple<int, int, Tile>> best;
  const auto consider = [&](int rank, Tile tile) {
    if (steps[tile] != unreachable && (!best || std::tuple(rank, steps[tile], tile) < *best))
      best = {rank, steps[tile], tile};
  };
  for (const Feature& one : delve.features) {
    if (one.done || !is_known(delve, lit, one)) continue;
    if (is_worth_fetching(rules, delve, one)) consider(0, one.tile);
    if (one.kind == Thing::STAIRS_DOWN) consider(1, one.tile);
  }
  const Feature* master = delve.feature(Thing::MASTER);
  for (int cell = 0; cell < steps.size(); ++cell) {
    const Tile tile = steps.tile(cell);
    if (steps[tile] == unreachable || tile == delve.tile) continue;
    if (master && master->lurks() && has(delve.hall, tile)) consider(1, tile);
    if (std::ranges::all_of(facings, [&](Facing way) { return delve.seen[tile + step(way)] != 0; }))
      continue;
    // A door that was barred is worth going back to.
    consider(was_barred(delve, tile) ? 2 : 3, tile);
  }
  return best ? std::optional(std::get<Tile>(*best)) : std::nullopt;
}

void come_down_to(const Play& play, const Dungeon& dungeon, int place, int floor) {
  Realm& realm = play.realm();
  const Delving& rules = realm.rules().delving;
  auto delve = std::ranges::find(realm.delves, &dungeon, &Delve::dungeon);
  if (delve == realm.delves.end()) delve = realm.delves.insert(delve, Delve{.floor = -1});
  const int torch = delve->entered ? delve->torch : rules.torch;
  if (delve->floor != floor) {
    SecretDice dice = realm.deal(Deal::dungeon, place * most_floors + floor);
    const int steps = delve->steps;
    *delve = dig(rules, dungeon, floor, dice);
    delve->steps = steps;
    delve->place = place;
    if (!find_on(realm, *delve)) delve->forget_find();
  }
  delve->entered = true;
  delve->torch = torch;
  delve->tile = delve->features.front().tile;
  look_about(rules, *delve);
  play.tell(Cue::NEWS, Side::first, fmt::format("{}: floor {}.", dungeon.name, floor + 1));
}

}  // namespace othismos::campaign
