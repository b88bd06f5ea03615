#include "benchmarks/heroes/trials.h"

#include "server/ai/skirmish/building.h"
#include "server/rules/heroes/gear.h"
#include "server/rules/skirmish/muster.h"

namespace othismos::skirmish {
namespace {

constexpr int parties_tried = 24;

// Each of a few parties that `make` gives, led by the plain bot against the hard AI's own.
void try_trick(Arena& arena, const std::string& name, const std::function<Hero()>& make) {
  const std::vector<Heroes> field = arena.sound_field(parties_tried / 2);
  std::vector<Heroes> tricks(parties_tried);
  for (Heroes& heroes : tricks)
    std::generate_n(std::back_inserter(heroes), heroes_a_side({}), make);
  const int matches = arena.scaled(300);
  const double share = arena.share_of_a(matches, [&](int pair) {
    return Bout{{tricks[pair % parties_tried], {.focus = true}},
                {field[pair % count(field)], {wire::HARD_AI}}};
  });
  fmt::print("| {} | {} | {:.1f}% |\n", name, matches, share);
}

void weigh_pair(Arena& arena, const Tactics& tactics, const Talent& one, const Talent& rival) {
  const Content& content = arena.content();
  const int level = std::max(one.level, content.rules.starting_level);
  std::vector<Heroes> field = arena.build_field(parties_tried, level);
  for (Heroes& heroes : field) {
    const auto like = std::ranges::find(heroes, one.hero_class->base, &Hero::hero_class);
    std::iter_swap(heroes.begin(), like == heroes.end() ? like - 1 : like);
    heroes.front() = build_hero(content, *one.hero_class, level, arena.dice());
  }
  const auto with = [&](Heroes heroes, const Talent& talent) {
    learn(content, wire::VERSUS_PARTY, heroes.front(), talent.id);
    return Contender{std::move(heroes), tactics};
  };
  const double share = arena.share_of_a(arena.scaled(1000), [&](int pair) {
    const Heroes& heroes = field[pair % parties_tried];
    Bout bout{with(heroes, one), with(heroes, rival)};
    bout.options.set_level(level);
    return bout;
  });
  fmt::print("| {} | {} | {} | {} | {:.1f}% |\n", one.hero_class->name, one.level, one.name,
             rival.name, share);
  std::fflush(stdout);
}

}  // namespace

void try_cheap_tricks(Arena& arena) {
  const Content& content = arena.content();
  const int level = content.rules.starting_level;
  fmt::print("| Party | Matches | Wins |\n|---|--:|--:|\n");
  for (const auto& entry : content.classes) {
    try_trick(arena, "Each a " + entry.first,
              [&] { return build_hero(content, entry.second, level, arena.dice()); });
  }
  for (const Ware* item : items_for_sale(content)) {
    if (!item->as<Power>()->hostile()) continue;
    try_trick(arena, "Fighters who buy first: " + item->name, [&] {
      Hero hero = build_hero(content, content.base_class(wire::FIGHTER), level, arena.dice());
      const auto gear = std::exchange(hero.gear, {});
      hero.bag.clear();
      while (add_item(content, hero, *item)) {
      }
      for (const GearSlot slot : worn_slots) {
        hero.worn(slot) = gear[slot - wire::MELEE];
        if (worth_of_gear(hero) > content.rules.versus_purse) hero.worn(slot) = nullptr;
      }
      return hero;
    });
  }
}

void weigh_draft(Arena& arena, const Tactics& tactics) {
  struct Record {
    double wins = 0;
    int matches = 0;
  };
  Bout bout{{{}, tactics}, {{}, tactics}};
  bout.options.set_draft(true);
  std::map<std::string, Record> records;
  const auto note = [&](const std::string& name, double score) {
    records[name].wins += score;
    ++records[name].matches;
  };
  for (const Upshot& upshot : arena.play(arena.scaled(6000), [&](int) { return bout; })) {
    note("The first pick", score_of(upshot, upshot.first_pick.value()));
    for (const Unit& unit : upshot.end.units) {
      if (unit.hero()) note(unit.who->name, score_of(upshot, unit.side()));
    }
  }
  fmt::print("| The side with | Matches | Wins |\n|---|--:|--:|\n");
  for (const auto& [name, record] : records)
    fmt::print("| {} | {} | {:.1f}% |\n", name, record.matches, 100 * record.wins / record.matches);
}

void weigh_talents(Arena& arena, const Tactics& tactics, const std::vector<std::string>& only) {
  const Content& content = arena.content();
  fmt::print("| Class | Level | Talent | Against | Wins |\n|---|--:|---|---|--:|\n");
  for (const auto& [id, trade] : content.classes) {
    Hero hero;
    hero.take_up(trade);
    for (int level = 1; level <= top_level; ++level) {
      const Talents talents = talents_on_offer(content, hero, level);
      for (auto one = talents.begin(); one != talents.end(); ++one) {
        for (auto rival = one + 1; rival != talents.end(); ++rival) {
          if (only.empty() || has(only, (*one)->id) || has(only, (*rival)->id))
            weigh_pair(arena, tactics, **one, **rival);
        }
      }
    }
  }
}

}  // namespace othismos::skirmish
