#include "server/ai/skirmish/building.h"
#include "server/ai/skirmish/choose.h"
#include "server/ai/skirmish/judgement.h"
#include "server/modes/playing.h"
#include "server/rules/skirmish/ending.h"
#include "server/rules/skirmish/intents.h"
#include "server/rules/skirmish/muster.h"
#include "server/rules/skirmish/skirmish.h"
#include "server/store/skirmish_codec.h"

namespace othismos {
namespace {

class Skirmish final : public Playing<Skirmish, skirmish::State, skirmish::Play> {
 public:
  using Playing::Playing;

  static Traits traits_of(const wire::MatchOptions& options) {
    const bool monsters = options.skirmish().monsters();
    return {
        .cooperative = monsters, .stakes_heroes = monsters, .ladder = monsters ? "" : "skirmish"};
  }

  static Verdict check_options(const Content& content, const stored::Match& match) {
    const auto& options = match.options().skirmish();
    std::vector<Side> sides;
    for (const stored::Seat& seat : match.seats()) {
      if (options.monsters() && seat.side() == 1 && seat.player() == wire::PERSON) {
        return refuse(Refusal::NOT_ALLOWED, "Only the AI leads monsters.");
      }
      sides.push_back(side_numbered(seat.side()));
    }
    return skirmish::check_options(content, options, sides);
  }

  static std::string title_of(const Content& content, const wire::MatchOptions& options) {
    const Map* map = find(content.maps, options.skirmish().map());
    return map ? map->name : "Any ground";
  }

  static Pointer start(const Content& content, const stored::Match& match, const Parties& parties,
                       Dice& dice, Cues& cues) {
    std::vector<skirmish::Entrant> entrants;
    for (const stored::Seat& seat : match.seats()) {
      entrants.push_back({side_numbered(seat.side()), parties[entrants.size()].heroes});
    }
    return std::make_shared<Skirmish>(
        skirmish::muster(content, match.options().skirmish(), entrants, dice, cues));
  }

  Standing standing() const override {
    const auto& result = state().course.result;
    return {result ? result->winner : std::nullopt, state().course.turns};
  }

  std::string title() const override { return state().draft ? "A draft" : state().map().name; }

  wire::Score score() const override {
    wire::Score score;
    score.set_turn(state().course.turns);
    if (state().draft) return score;
    for (const Side side : both_sides) {
      const auto stands = [&](auto& unit) { return unit.side() == side && unit.standing(); };
      score.add_sides(state().objective() == wire::HOLD
                          ? state().course.sides[side].points
                          : static_cast<int>(std::ranges::count_if(state().units, stands)));
    }
    return score;
  }
  std::optional<double> chance() const override { return estimate(state()); }
  bool can_be_drawn() const override { return !over() && !state().draft; }
  // Each step of a draft has a turn's time.
  std::int64_t turn_of(Seat /*seat*/) const override {
    const auto& draft = state().draft;
    return draft ? -1 - count(draft->choices) : state().course.turns;
  }

  bool open_since(const Activity& before, const Cues& cues) const override {
    return in_the_open(*state_of(&before), state(), cues);
  }

  void offer_in_part(Seat seat, wire::GetDetails::Part part, wire::Prompt& prompt) const override {
    skirmish::offer(state(), seat, prompt, part);
  }

  void offer_ahead(Seat seat, wire::Prompt& prompt) const override {
    skirmish::offer_ahead(state(), seat, prompt);
  }

  wire::Danger danger(Seat seat) const override { return danger_to(state(), seat); }

  std::vector<Hero> heroes_at_stake(Seat seat) const override {
    std::vector<Hero> heroes;
    for (const skirmish::Unit& unit : state().units) {
      if (unit.who->seat != seat || !at_stake(state(), unit)) continue;
      heroes.push_back(over() ? hero_after(state(), unit) : *unit.hero());
    }
    return heroes;
  }
};

}  // namespace

const Mode skirmish_mode = mode_for<Skirmish>;

Retinue own_retinue(const Content& content, const stored::Match& match, Seat seat) {
  const auto& options = match.options().skirmish();
  if (!match.options().has_skirmish() || options.monsters() || options.draft()) return {};
  SecretDice dice = SecretDice::seeded(whim_seed(match.id()), seat.value);
  const int level = options.level() > 0 ? options.level() : content.rules.starting_level;
  return {skirmish::choose_party(content, skirmish::heroes_a_side(options), level, dice)};
}

}  // namespace othismos
