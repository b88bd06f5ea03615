// What co-op parties bring home from a skirmish is what they took to it, with what they found and
// won, less what they used.
#include "client/link/plans.h"
#include "server/modes/activity.h"
#include "shared/answers.h"
#include "tests/support/board.h"
#include "tests/support/holdings.h"

namespace othismos {
namespace {

// Three players share six places. The first has two heroes of their own, and the others one each,
// so the fifth and sixth units are stand-ins.
class Raid {
 public:
  explicit Raid(int seed) : dice_(SecretDice::seeded(seed)), whim_(SecretDice::seeded(seed, 1)) {
    stored::Match record;
    record.mutable_options()->mutable_skirmish()->set_monsters(true);
    record.mutable_options()->mutable_skirmish()->set_heroes(places);
    for (int seat = 0; seat <= players; ++seat) record.add_seats()->set_side(seat / players);
    const Parties parties{{.heroes = {own("brasidas", 1), own("sinon", 2)}},
                          {.heroes = {own("theano", 1)}},
                          {.heroes = {own("teukros", 1)}},
                          {}};
    for (const auto& party : parties) {
      for (const Hero& hero : party.heroes) due.add(hero);
    }
    Cues cues;
    now_ = skirmish_mode.start(shipped_edition()->content, record, parties, dice_, cues);
  }

  bool over() const { return now_->over(); }

  void step() {
    const Seat leaver{whim_.pick(players)};
    if (whim_.die(60) == 1 && !now_->check(leaver, concession())) {
      play(leaver, concession());
      if (!over()) home_[leaver] = now_->heroes_at_stake(leaver);
      return;
    }
    Seat seat;
    while (!now_->awaits(seat)) ++seat.value;
    play(seat, command_for(seat));
  }

  // If the match were ended now. Those who conceded went home then.
  Holdings at_home() const {
    Holdings all;
    for (Seat seat; seat.value < players; ++seat.value) {
      for (const Hero& hero : home_.contains(seat) ? home_.at(seat) : now_->heroes_at_stake(seat))
        all.add(hero);
    }
    return all;
  }

  Holdings due;
  int gifts_between_players = 0;

 private:
  static constexpr int players = 3;
  static constexpr int places = 6;
  static constexpr int own_heroes = 4;

  static Hero own(const std::string& ready_made, int id) {
    Hero hero = shipped_edition()->content.heroes.at(ready_made).hero;
    hero.id = {id};
    hero.purse = purse_of(worth(7, Coin::gold));
    return hero;
  }

  // A gift, half of the times that one is offered.
  wire::Command command_for(Seat seat) {
    wire::Prompt prompt;
    now_->offer(seat, prompt);
    std::vector<wire::Command> gifts;
    for (const auto& group : answers_to(prompt)) {
      std::ranges::copy_if(group, std::back_inserter(gifts),
                           [](const wire::Command& one) { return one.skirmish().has_give(); });
    }
    if (!gifts.empty() && whim_.die(2) == 1) return gifts[whim_.pick(count(gifts))];
    return now_->think(seat, side_numbered(seat.value / players), {}, whim_);
  }

  void play(Seat seat, const wire::Command& command) {
    REQUIRE(reason_of(now_->check(seat, command)).empty());
    Cues cues;
    now_ = now_->apply(seat, command, dice_, cues);
    for (const wire::Cue& cue : cues) account_for(cue.skirmish());
  }

  void account_for(const wire::SkirmishCue& cue) {
    if (cue.has_fell()) fallen_.insert(cue.fell().unit());
    if (cue.has_gave() && cue.gave().unit() < own_heroes &&
        cue.gave().unit() % players != cue.gave().to() % players)
      ++gifts_between_players;
    if (cue.has_found() && cue.found().unit() < own_heroes) {
      due.copper += from_wire(cue.found().coins()).total().copper;
      if (!cue.found().ware().empty()) due.wares.insert(cue.found().ware());
    }
    const auto& used = cue.power_used();
    if (cue.has_power_used() && used.kind() == wire::Glossary::WARE && used.unit() < own_heroes)
      REQUIRE(due.wares.extract(used.id()));
    for (int unit = 0; unit < own_heroes && cue.has_ended(); ++unit) {
      if (fallen_.contains(unit) || home_.contains({unit % players})) continue;
      due.copper += from_wire(cue.ended().result().sides(0).loot()).total().copper;
    }
  }

  SecretDice dice_;
  SecretDice whim_;
  Activity::Pointer now_;
  std::map<Seat, std::vector<Hero>> home_;
  std::set<int> fallen_;
};

TEST_CASE("A co-op skirmish conserves coins and wares, whoever concedes and whenever it ends") {
  int gifts = 0;
  for (int seed = 0; seed < 20; ++seed) {
    CAPTURE(seed);
    Raid raid(seed);
    while (!raid.over()) {
      raid.step();
      REQUIRE(raid.at_home() == raid.due);
    }
    gifts += raid.gifts_between_players;
  }
  CHECK(gifts > 0);
}

}  // namespace
}  // namespace othismos
