// A search for the versus party that does best against a field of sound ones.
#include "benchmarks/heroes/trials.h"
#include "server/ai/skirmish/building.h"
#include "server/content/party_file.h"

namespace othismos::skirmish {
namespace {

constexpr int field_size = 12;
constexpr int survivors = 6;
constexpr int offspring = 18;
constexpr int generations = 40;
constexpr int matches_a_generation = 4 * field_size;

struct Strain {
  Heroes heroes;
  double wins = 0;
  int matches = 0;

  // A lucky newcomer must not push out a party that has proved itself.
  double merit() const { return (wins + 0.5 * field_size) / (matches + field_size); }
};

class Breeder {
 public:
  Breeder(Arena& arena, const Tactics& tactics)
      : arena_(arena),
        content_(arena.content()),
        dice_(arena.dice()),
        tactics_(tactics),
        level_(content_.rules.starting_level),
        items_(items_for_sale(content_)) {}

  double share_against(const Heroes& heroes, const std::vector<Heroes>& field, int matches) {
    return arena_.share_of_a(matches, [&](int pair) {
      return Bout{{heroes, tactics_}, {field[pair % count(field)], tactics_}};
    });
  }

  Heroes breed(const std::vector<Heroes>& field, const std::vector<Heroes>& founders) {
    std::vector<Strain> strains;
    strains.reserve(founders.size());
    for (const Heroes& founder : founders) strains.push_back({founder});
    for (int generation = arena_.scaled(generations); generation > 0; --generation) {
      while (count(strains) < survivors + offspring)
        strains.push_back({child_of(strains[dice_.pick(survivors)].heroes)});
      select(strains, field, 2 * matches_a_generation);
    }
    select(strains, field, arena_.scaled(10 * matches_a_generation));
    return strains.front().heroes;
  }

 private:
  // Half of them are dropped after half the matches.
  void select(std::vector<Strain>& strains, const std::vector<Heroes>& field, int matches) {
    for (const int kept : {2 * survivors, survivors}) {
      for (Strain& strain : strains) {
        strain.wins += share_against(strain.heroes, field, matches / 2) * (matches / 2.0) / 100;
        strain.matches += matches / 2;
      }
      std::ranges::stable_sort(strains, std::greater{}, &Strain::merit);
      strains.resize(std::min(kept, count(strains)));
    }
  }

  Heroes child_of(Heroes heroes) {
    for (int changes = dice_.die(3); changes > 0; --changes) change(heroes);
    return heroes;
  }

  void change(Heroes& heroes) {
    Hero& hero = heroes[dice_.pick(count(heroes))];
    switch (dice_.die(8)) {
      case 1: return swap_scores(hero, dice_);
      case 2: return change_gear(content_, hero, dice_);
      case 3: return change_talent(content_, hero, dice_.die(level_), dice_);
      case 4: return repack(hero, any_item(), dice_.die(2) == 1);
      case 5: hero = Hero(heroes[dice_.pick(count(heroes))]); return;
      case 6:
        hero = build_hero(
            content_,
            std::next(content_.classes.begin(), dice_.pick(count(content_.classes)))->second,
            level_, dice_);
        return;
      case 7: return retrain(heroes, hero);
      default: {
        const Ware& item = any_item();
        const bool sells_gear = dice_.die(2) == 1;
        for (Hero& one : heroes) repack(one, item, sells_gear);
      }
    }
  }

  // All of its class take up one new talent together, since talents combine.
  void retrain(Heroes& heroes, Hero& first) {
    const int level = dice_.die(level_);
    change_talent(content_, first, level, dice_);
    const Talent* talent = talent_at(content_, first, level);
    for (Hero& hero : heroes) {
      if (talent) learn(content_, wire::VERSUS_PARTY, hero, talent->id);
    }
  }

  // As many of the item as it may have, and then what it had before.
  void repack(Hero& hero, const Ware& item, bool sells_gear) const {
    if (sells_gear) hero.worn(wire::ARMOUR) = nullptr;
    const auto before = std::exchange(hero.bag, {});
    while (add_item(content_, hero, item)) {
    }
    for (const Ware* ware : before) add_item(content_, hero, *ware);
  }

  const Ware& any_item() { return *items_[dice_.pick(count(items_))]; }

  Arena& arena_;
  const Content& content_;
  Dice& dice_;
  Tactics tactics_;
  int level_;
  std::vector<const Ware*> items_;
};

}  // namespace

void breed_parties(Arena& arena, const Tactics& tactics) {
  const Content& content = arena.content();
  const int matches = arena.scaled(200 * field_size);
  Breeder breeder(arena, tactics);
  const std::vector<Heroes> field = arena.sound_field(field_size);
  const Heroes best = breeder.breed(field, field);
  // On fresh dice, since it was chosen for its luck as well.
  fmt::print("The best party bred wins {:.1f}% of {} matches against the field:\n\n{}\n",
             breeder.share_against(best, field, matches), matches, write_party(content, best));
  const std::vector<Heroes> by_lot =
      arena.build_field(2 * field_size, content.rules.starting_level);
  fmt::print("It wins {:.1f}% of {} matches against parties whose talents are drawn by lot.\n\n",
             breeder.share_against(best, by_lot, matches), matches);
  std::vector<Heroes> founders = field;
  founders.front() = best;
  const Heroes answer = breeder.breed({best}, founders);
  fmt::print("The party bred to beat it wins {:.1f}% of {} matches against it:\n\n{}",
             breeder.share_against(answer, {best}, matches), matches, write_party(content, answer));
}

}  // namespace othismos::skirmish
