// The forecast against the truth: every fall of the dice is played out through the real command.
#include "server/rules/skirmish/reactions.h"
#include "server/rules/skirmish/skirmish.h"
#include "tests/support/board.h"
#include "tests/support/self_play.h"

namespace othismos {
namespace {

// Counts through every fall like an odometer, until the cues say that the question is settled.
class EveryFall final : public Dice {
 public:
  explicit EveryFall(std::function<bool()> settled) : settled_(std::move(settled)) {}

  int die(int sides) override {
    if (settled_()) return 1;
    if (used_ == wheels_.size()) wheels_.emplace_back(1, sides);
    return wheels_[used_++].first;
  }

  double chance() const {
    double chance = 1;
    for (const auto& [face, sides] : wheels_) chance /= sides;
    return chance;
  }

  bool next() {
    used_ = 0;
    while (!wheels_.empty() && wheels_.back().first == wheels_.back().second) wheels_.pop_back();
    if (!wheels_.empty()) ++wheels_.back().first;
    return !wheels_.empty();
  }

 private:
  std::function<bool()> settled_;
  std::vector<std::pair<int, int>> wheels_;
  std::size_t used_ = 0;
};

struct Truth {
  double hit = 0;
  double kill = 0;
  int least = INT_MAX;
  int most = 0;
  int blows = 0;
};

Truth play_every_fall(const skirmish::State& state, const wire::Command& attack, int blows) {
  Cues cues;
  const auto struck = [&] {
    std::vector<skirmish::Cue::Struck> all;
    for (const wire::Cue& cue : cues) {
      // Any blow after that is a reaction's.
      if (cue.skirmish().has_power_used()) break;
      if (cue.skirmish().has_struck()) all.push_back(cue.skirmish().struck());
    }
    return all;
  };
  EveryFall dice([&] {
    const auto so_far = struck();
    return count(so_far) >= blows || (!so_far.empty() && so_far.back().health() == 0);
  });
  Truth truth;
  do {
    skirmish::State played = state;
    cues.clear();
    skirmish::apply({played, dice, cues}, state.active().who->seat, attack);
    auto all = struck();
    std::erase_if(all, [](const auto& blow) { return blow.free(); });
    truth.blows = std::max(truth.blows, count(all));
    if (all.back().health() == 0) truth.kill += dice.chance();
    if (!all.front().check().passed()) continue;
    truth.hit += dice.chance();
    truth.least = std::min(truth.least, all.front().damage());
    truth.most = std::max(truth.most, all.front().damage());
  } while (dice.next());
  return truth;
}

bool few_enough_falls(const skirmish::State& state, const wire::Forecast& forecast) {
  const Figures& figures = state.active().figures();
  const Weapon& weapon = *(forecast.missile() ? figures.missile.value() : figures.melee).weapon;
  const int dice = std::max(weapon.damage.dice, weapon.damage_large.dice);
  return forecast.blows() == 1 || (forecast.blows() == 2 && dice == 1);
}

// A pending move may yet spring a trap, which no forecast may give away, or meet what its route
// has warned of.
bool may_be_waylaid(const skirmish::State& state) {
  return state.turn().pending &&
         (!state.secrets.empty() || !state.snares.empty() || !state.scars.all().empty() ||
          !watchers_of(state, state.active()).empty());
}

TEST_CASE("The forecast equals the odds over every fall of the dice") {
  int compared = 0;
  std::set<int> angles;
  for (int seed = 0; seed < 24; ++seed) {
    self_play(seed, [&](const Step& step) {
      const skirmish::State& state = step.before;
      if (!state.course.turn || may_be_waylaid(state)) return;
      const wire::Prompt prompt = prompt_for(state, step.seat);
      for (const wire::AttackOption& option : prompt.skirmish().turn().attacks()) {
        const wire::Forecast& told = option.forecast();
        if (!has(option.from(), state.map().cell(state.active().tile))) continue;
        if (!few_enough_falls(state, told)) continue;
        wire::Command attack;
        attack.mutable_skirmish()->mutable_attack()->set_target(option.target());
        const Truth truth = play_every_fall(state, attack, told.blows());
        CAPTURE(seed, told.DebugString());
        REQUIRE(100 * truth.hit == Approx(told.hit_percent()).epsilon(1e-9));
        REQUIRE(truth.kill * static_cast<double>(told.kill().out_of()) ==
                Approx(told.kill().ways()).epsilon(1e-9));
        REQUIRE(std::pair(truth.least, truth.most) == std::pair(told.least(), told.most()));
        REQUIRE(truth.blows <= told.blows());
        ++compared;
        angles.insert(told.angle());
        return;
      }
    });
  }
  CHECK(compared > 500);
  CHECK(angles.size() == wire::Angle_ARRAYSIZE);
}

TEST_CASE("Every attack that a unit is offered at the start of its turn was shown as a danger") {
  int offered = 0;
  self_play(GENERATE(range(0, 6)), [&](const Step& step) {
    const skirmish::State& state = step.after;
    if (state.over() || !state.course.turn || state.turn().moved) return;
    const wire::Prompt options = prompt_for(state, state.active().who->seat);
    for (const wire::AttackOption& attack : options.skirmish().turn().attacks()) {
      const skirmish::Unit& target = state.unit({attack.target()});
      const wire::Danger danger = danger_to(state, target.who->seat);
      const auto threat =
          std::ranges::find(danger.threats(), state.active().id.value, &wire::Danger::Threat::unit);
      REQUIRE(threat != danger.threats().end());
      const auto covers_target = [&](const auto& cells) {
        return std::ranges::any_of(
            cells, [&](int cell) { return target.body().covers(state.map().tile(cell)); });
      };
      REQUIRE((covers_target(threat->melee()) ||
               (attack.forecast().missile() && covers_target(threat->missile()))));
      ++offered;
    }
  });
  CHECK(offered > 0);
}

}  // namespace
}  // namespace othismos
