// The campaign as a match sees it: check, apply, prompt and project.
#pragma once

#include "server/rules/campaign/state.h"
#include "server/rules/prompt.h"
#include "server/rules/refusal.h"

namespace othismos::campaign {

// Companies in the field, in co-op.
constexpr int most_at_once = 4;

struct Entrant {
  Seat seat;
  Side side = Side::first;
  std::vector<Hero> heroes;
};

Verdict check_options(const Content& content, const wire::CampaignOptions& options,
                      const std::vector<Entrant>& entrants);

// The options must have passed their check.
State muster(const Content& content, const wire::CampaignOptions& options,
             const std::vector<Entrant>& entrants, Seat world_seat, Dice& dice, Cues& cues);

Verdict check(const State& state, Seat seat, const wire::Command& command);

// The command must have passed its check.
void apply(const Play& play, Seat seat, const wire::Command& command);

bool awaits(const State& state, Seat seat);

// The battle that the seat's commands go to: one that awaits it, or else one that it is in.
const Engagement* battle_of(const State& state, Seat seat);

std::vector<DayOrder> open_orders(const Realm& realm, ForceId company);
Verdict check_order(const Realm& realm, ForceId id, const DayOrder& order);

// For a seat that is awaited.
void offer(const State& state, Seat seat, wire::Prompt& out);

// Adds what has changed since `before`, or everything if there is none.
void project(const State* before, const State& after, Audience audience, wire::Update& update);

std::optional<wire::Cue> redact(const State& state, const wire::Cue& cue, Audience audience);

// With other forces taken off the map, so that only sightings tell of them. Each battle has its own
// function of this name.
State known_to(const State& state, Side side);

wire::WorldMap map_of(const World& world);
void show_camp(const Realm& realm, ForceId id, wire::Entity& entity);

}  // namespace othismos::campaign
