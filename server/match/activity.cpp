#include "server/match/activity.h"

#include "server/ai/skirmish/choose.h"
#include "server/rules/skirmish/ending.h"
#include "server/rules/skirmish/muster.h"
#include "server/rules/skirmish/skirmish.h"
#include "server/store/skirmish_codec.h"

namespace othismos {
namespace {

// Joins a kind of state to the free functions in its own namespace.
template <typename State, typename Self>
class Playing : public Activity {
 public:
  explicit Playing(State state) : state_(std::move(state)) {}

  static Pointer restore(const Content& content, std::span<const stored::Entry> entries) {
    State state;
    for (const stored::Entry& entry : entries) fold(content, entry, state);
    return std::make_shared<Self>(std::move(state));
  }

  wire::Command think(Seat seat, Side side, wire::Player level, Dice& whim) const override {
    return choose(known_to(state_, side), seat, level, whim);
  }

 protected:
  static const State* state_of(const Activity* activity) {
    return activity ? &static_cast<const Playing*>(activity)->state_ : nullptr;
  }

  void add_cues(const Cues& cues, Audience audience, wire::Update& update) const {
    for (const wire::Cue& cue : cues) {
      if (auto seen = redact(state_, cue, audience)) *update.add_cues() = std::move(*seen);
    }
  }

  State state_;
};

class Skirmish final : public Playing<skirmish::State, Skirmish> {
 public:
  using Playing::Playing;

  Verdict check(Seat seat, const wire::Command& command) const override {
    return skirmish::check(state_, seat, command);
  }

  Pointer apply(Seat seat, const wire::Command& command, Dice& dice, Cues& cues) const override {
    auto next = std::make_shared<Skirmish>(state_);
    skirmish::apply({next->state_, dice, cues}, seat, command);
    return next;
  }

  bool awaits(Seat seat) const override { return skirmish::awaits(state_, seat); }
  wire::Prompt prompt(Seat seat) const override { return skirmish::prompt(state_, seat); }

  void project(const Activity* before, const Cues& cues, Audience audience,
               wire::Update& update) const override {
    skirmish::project(state_of(before), state_, audience, update);
    add_cues(cues, audience, update);
  }

  void record(const Activity* before, stored::Entry& entry) const override {
    skirmish::record(state_of(before), state_, entry);
  }

  Standing standing() const override {
    const auto& result = state_.course.result;
    return {state_.over(), result ? result->winner : std::nullopt, state_.course.turns};
  }

  std::string title() const override { return state_.map().name; }

  std::vector<Hero> heroes_at_stake(Seat seat) const override {
    std::vector<Hero> heroes;
    for (const skirmish::Unit& unit : state_.units) {
      // A ready-made hero who only stands in has no id.
      const bool own = unit.who->seat == seat && unit.hero() && unit.hero()->id != HeroId{};
      if (!own || !state_.setup.monsters) continue;
      heroes.push_back(state_.over() ? hero_after(state_, unit) : *unit.hero());
    }
    return heroes;
  }
};

std::vector<Side> sides_of(const stored::Match& match) {
  std::vector<Side> sides;
  for (const stored::Seat& seat : match.seats()) sides.push_back(side_numbered(seat.side()));
  return sides;
}

}  // namespace

Verdict check_options(const Content& content, const stored::Match& match) {
  if (!match.options().has_skirmish()) {
    return refuse(Refusal::NOT_FOUND, "This server knows no such mode.");
  }
  const auto& options = match.options().skirmish();
  for (const stored::Seat& seat : match.seats()) {
    if (options.monsters() && seat.side() == 1 && seat.player() == wire::PERSON) {
      return refuse(Refusal::NOT_ALLOWED, "Only the AI leads monsters.");
    }
  }
  return skirmish::check_options(content, options, sides_of(match));
}

std::string title_of(const Content& content, const wire::MatchOptions& options) {
  const Map* map = find(content.maps, options.skirmish().map());
  return map ? map->name : "Any ground";
}

Activity::Pointer start_activity(const Content& content, const stored::Match& match,
                                 const Parties& parties, Dice& dice, Cues& cues) {
  std::vector<skirmish::Entrant> entrants;
  for (const Side side : sides_of(match)) entrants.push_back({side, parties[entrants.size()]});
  return std::make_shared<Skirmish>(
      skirmish::muster(content, match.options().skirmish(), entrants, dice, cues));
}

Activity::Pointer restore_activity(const Content& content, std::span<const stored::Entry> entries) {
  if (entries.empty() || !entries.front().has_skirmish()) {
    throw std::runtime_error("its journal is empty, or of an unknown mode");
  }
  return Skirmish::restore(content, entries);
}

}  // namespace othismos
