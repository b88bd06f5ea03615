#include "server/rules/skirmish/draft.h"

#include "server/rules/heroes/gear.h"
#include "server/rules/heroes/sheet.h"
#include "server/rules/skirmish/ending.h"
#include "server/rules/skirmish/muster.h"

namespace othismos::skirmish {
namespace {

// The side that picks second strikes and bans first. Picks go one, two, two, and so on.
std::vector<DraftStep> steps_of(const State& state) {
  const Draft& draft = state.draft.value();
  const auto side_if = [&](bool first) { return first ? draft.first : other(draft.first); };
  std::vector<DraftStep> steps;
  steps.reserve(count(draft.maps) + 2 * (state.content().rules.draft_bans + draft.heroes));
  for (int strike = 0; strike < count(draft.maps) - 1; ++strike)
    steps.push_back({wire::Draft::STRIKE, side_if(strike % 2 == 1)});
  for (int ban = 0; ban < 2 * state.content().rules.draft_bans; ++ban)
    steps.push_back({wire::Draft::BAN, side_if(ban % 2 == 1)});
  for (int pick = 0; pick < 2 * draft.heroes; ++pick)
    steps.push_back({wire::Draft::PICK, side_if((pick + 1) % 4 < 2)});
  return steps;
}

// A map and a hero may have one id, so each is looked for among the choices of its own kind.
bool is_taken(const Draft& draft, const std::string& id, bool map) {
  const auto heroes = draft.choices.begin() + std::min(count(draft.choices), count(draft.maps) - 1);
  const auto last = map ? heroes : draft.choices.end();
  return std::find(map ? draft.choices.begin() : heroes, last, id) != last;
}

Hero as_drafted(const State& state, const ReadyMade& ready) {
  const Content& content = state.content();
  return packed_for_versus(content, at_level(content, ready.hero, state.draft.value().level));
}

void take_the_field(const Play& play) {
  State& state = play.state;
  const Draft& draft = state.draft.value();
  for (const Side side : both_sides) {
    const std::vector<Seat>& seats = draft.seats[side];
    for (int place = 0; const ReadyMade* ready : picks_of(state, side))
      field_hero(state, side, seats[place++ % count(seats)], as_drafted(state, *ready));
  }
  state.draft.reset();
  make_contact(play);
}

void take_step(const Play& play, const std::string& choice) {
  State& state = play.state;
  Draft& draft = state.draft.value();
  const auto [kind, side] = next_step_in(state);
  wire::Draft::Step& told = *play.cue().mutable_drafted();
  told.set_kind(kind);
  told.set_side(number(side));
  told.set_choice(choice);
  draft.choices.push_back(choice);
  state.setup.map = *std::ranges::find_if(
      draft.maps, [&](const Map* map) { return !is_taken(draft, map->id, true); });
  state.secrets.assign(state.map().secrets.size(), {});
  if (draft.choices.size() == steps_of(state).size()) take_the_field(play);
}

// An ally drafts on, and leads all the heroes.
void leave_draft(const Play& play, Seat seat) {
  play.cue().mutable_conceded()->set_seat(seat.value);
  for (const Side side : both_sides) {
    std::vector<Seat>& seats = play.state.draft.value().seats[side];
    if (std::erase(seats, seat) == 0 || !seats.empty()) continue;
    play.state.draft.reset();
    return end_battle(play, {other(side), wire::SkirmishResult::CONCEDED});
  }
}

}  // namespace

Verdict check_draft(const Content& content, int heroes) {
  if (content.rules.draft_maps == 0) return refuse(Refusal::NOT_FOUND, "This server has no draft.");
  if (count(content.heroes) >= 2 * (heroes + content.rules.draft_bans)) return {};
  return refuse(Refusal::NOT_ALLOWED, "There are too few heroes to draft {} a side.", heroes);
}

DraftStep next_step_in(const State& state) {
  return steps_of(state).at(state.draft.value().choices.size());
}

Seat drafter_in(const State& state) {
  const Draft& draft = state.draft.value();
  const std::vector<DraftStep> steps = steps_of(state);
  const DraftStep next = steps.at(draft.choices.size());
  // Allies take each kind of step in rotation, so each picks the heroes that it will lead.
  const auto earlier =
      std::count_if(steps.begin(), steps.begin() + count(draft.choices),
                    [&](auto step) { return step.kind == next.kind && step.side == next.side; });
  return draft.seats[next.side][earlier % count(draft.seats[next.side])];
}

std::vector<std::string> choices_in(const State& state) {
  const Draft& draft = state.draft.value();
  const bool map = next_step_in(state).kind == wire::Draft::STRIKE;
  std::vector<std::string> ids;
  if (map) {
    std::ranges::transform(draft.maps, std::back_inserter(ids), &Map::id);
  } else {
    for (const auto& [id, ready] : state.content().heroes) ids.push_back(id);
  }
  std::erase_if(ids, [&](const std::string& id) { return is_taken(draft, id, map); });
  return ids;
}

std::vector<const ReadyMade*> picks_of(const State& state, Side side) {
  const std::vector<DraftStep> steps = steps_of(state);
  std::vector<const ReadyMade*> picks;
  for (auto step = steps.begin(); const std::string& choice : state.draft.value().choices) {
    if (step->kind == wire::Draft::PICK && step->side == side)
      picks.push_back(&state.content().heroes.at(choice));
    ++step;
  }
  return picks;
}

Verdict check_in_draft(const State& state, Seat seat, const wire::Command& command) {
  const auto& seats = state.draft.value().seats;
  if (!has(seats[Side::first], seat) && !has(seats[Side::second], seat))
    return refuse(Refusal::WRONG_TIME, "You have left the draft.");
  if (command.has_concede()) return {};
  if (drafter_in(state) != seat) return refuse(Refusal::NOT_YOUR_TURN, "It is another's choice.");
  const Command& order = command.skirmish();
  if (order.has_deploy() && order.deploy().placements().empty()) return {};
  if (!order.has_choose()) return refuse(Refusal::WRONG_TIME, "The sides are still drafting.");
  if (has(choices_in(state), order.choose().choice())) return {};
  return refuse(Refusal::NOT_FOUND, "That is not there to be chosen.");
}

void apply_in_draft(const Play& play, Seat seat, const wire::Command& command) {
  if (command.has_concede()) return leave_draft(play, seat);
  if (command.skirmish().has_choose()) return take_step(play, command.skirmish().choose().choice());
  const std::vector<std::string> choices = choices_in(play.state);
  take_step(play, choices[play.dice.pick(count(choices))]);
}

wire::Draft draft_of(const State& state) {
  const Draft& draft = state.draft.value();
  wire::Draft shown;
  add_ids(draft.maps, *shown.mutable_maps());
  for (int index = 0; const auto [kind, side] : steps_of(state)) {
    wire::Draft::Step& step = *shown.add_steps();
    step.set_kind(kind);
    step.set_side(number(side));
    if (index < count(draft.choices)) step.set_choice(draft.choices[index++]);
  }
  return shown;
}

wire::Candidate candidate_of(const State& state, const ReadyMade& ready) {
  const Hero hero = as_drafted(state, ready);
  wire::Candidate candidate;
  candidate.set_id(ready.id);
  candidate.set_text(ready.text);
  *candidate.mutable_sheet() = sheet_of(state.content(), hero, figures_of(state.content(), hero));
  add_ids(hero.bag, *candidate.mutable_bag());
  return candidate;
}

}  // namespace othismos::skirmish
