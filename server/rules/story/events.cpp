#include "server/rules/story/events.h"

#include "server/rules/campaign/meetings.h"
#include "server/rules/campaign/paths.h"
#include "server/rules/dungeon/finds.h"
#include "server/rules/story/cast.h"
#include "server/rules/story/conditions.h"
#include "server/rules/story/effects.h"
#include "server/rules/story/quests.h"
#include "server/rules/story/view.h"
#include "server/rules/town/town.h"

namespace othismos::campaign {
namespace {

// After a march, the route that it came by counts as well as the place.
bool on_its_ground(const Realm& realm, const Company& company, const Event& event) {
  const Spot& spot = company.spot;
  if (!event.places.empty() && (spot.route || !has(event.places, spot.place))) return false;
  if (event.there && spot != Spot{place_dealt(realm, event.when.step.value())}) return false;
  if (event.sites.empty() || has(event.sites, &realm.site(spot))) return true;
  return event.on == Event::On::march &&
         std::ranges::any_of(steps_from(*realm.world, spot), [&](const Step& step) {
           return step.to == company.came_from &&
                  has(event.sites, realm.world->routes[step.route].site);
         });
}

bool begins_what_was_not_dealt(const Realm& realm, const Event& event) {
  return std::ranges::any_of(event.choices, [&](const Choice& choice) {
    const auto& step = choice.outcome(true).step;
    return step && !is_dealt(realm, *step->quest);
  });
}

// What follows at once on a step, wherever that is, is for the company that took the step.
bool is_anothers_sequel(const Realm& realm, const Company& company, const Event& event) {
  const auto& notes = realm.story(company.side).notes;
  if (event.on != Event::On::arrival || !event.when.step || event.there || !event.places.empty() ||
      !event.sites.empty() || notes.empty())
    return false;
  const Company& mover = realm.companies[notes.back().company];
  return !mover.out && mover.side == company.side && &mover != &company;
}

std::vector<const Event*> events_for(const Realm& realm, const Company& company, Event::On on) {
  const Story& story = realm.story(company.side);
  std::vector<const Event*> events;
  for (const Event* event : realm.world->events) {
    if (event->on != on || !fits_story(realm, company.side, event->when)) continue;
    const int* again = find(story.told, event->id);
    if ((!again || *again <= realm.day) && on_its_ground(realm, company, *event) &&
        !check_means(realm, company, event->when) && !begins_what_was_not_dealt(realm, *event) &&
        !is_anothers_sequel(realm, company, *event))
      events.push_back(event);
  }
  return events;
}

const Event* chance_event(const Play& play, const Company& company, DayOrder::Kind conduct) {
  const Event::On on = conduct == DayOrder::MARCH    ? Event::On::march
                       : conduct == DayOrder::WANDER ? Event::On::wander
                                                     : Event::On::rest;
  const auto events = events_for(play.realm(), company, on);
  if (events.empty() || !play.dice.at_most(play.realm().rules().event_percent, 100).passed())
    return nullptr;
  return events[play.dice.pick(count(events))];
}

// Of the choices with most votes, that of the earliest voter; with no votes, the first that is
// open.
int verdict_of(const Realm& realm, const Council& council) {
  const auto support = [&](const Council::Voter& voter) {
    return voter.choice ? std::ranges::count(council.voters, voter.choice, &Council::Voter::choice)
                        : 0;
  };
  if (const auto most = std::ranges::max_element(council.voters, {}, support)->choice) return *most;
  int choice = 0;
  while (check_choice(realm, council, choice)) ++choice;
  return choice;
}

void decide(const Play& play, const Council& council) {
  Realm& realm = play.realm();
  const Event& event = *council.event;
  const ForceId id = council.voters.front().company;
  const Side side = realm.company(id)->side;
  Note note{&event, verdict_of(realm, council), true,    realm.day,
            {},     cast_of(realm, council),    id.value};
  const Choice& choice = event.choices[note.choice];
  wire::Check check;
  if (choice.check) {
    check = play.dice.at_most(attempt_at(realm, council, choice).needed);
    note.passed = check.passed();
  }
  const Outcome& outcome = choice.outcome(note.passed);
  note.gains = take_effect(play, council, outcome);
  Story& story = realm.story(side);
  story.notes.push_back(note);
  if (!outcome.remembered.empty()) story.remember(with_cast(outcome.remembered, note.cast));
  if (outcome.later || outcome.fight) story.told[event.id] = realm.day + 1;

  Cue& cue = play.tell(Cue::TOLD, side, event.name + ": " + with_cast(choice.text, note.cast));
  cue.set_force(id.value);
  *cue.mutable_check() = check;
  *cue.mutable_note() = show_note(story, count(story.notes) - 1);
  for (const Council::Voter& voter : council.voters) cue.add_voters(voter.company.value);

  if (outcome.fight) {
    pick_quarrel(play, id, *outcome.fight, {&event, outcome.next});
  } else if (outcome.next) {
    convene(play, id, *outcome.next);
  }
}

}  // namespace

const Event* news_from(const Realm& realm, const Company& company, const Fixture& fixture) {
  for (const Event* event : events_for(realm, company, Event::On::talk)) {
    if (event->who == fixture.id) return event;
  }
  return nullptr;
}

void convene(const Play& play, ForceId id, const Event& event) {
  Realm& realm = play.realm();
  Council council{&event};
  for (const ForceId ally : realm.together_with(id)) {
    if (ally == id || !check_at_leisure(play.state, ally)) council.voters.push_back({ally});
  }
  realm.story(realm.company(id)->side).told[event.id] = never;
  realm.councils.push_back(std::move(council));
}

void tell_events(const Play& play) {
  Realm& realm = play.realm();
  for (ForceId id; id.value < count(realm.companies); ++id.value) {
    Company& company = *realm.company(id);
    const auto conduct =
        realm.fighting ? std::nullopt : std::exchange(company.conduct, std::nullopt);
    if (company.out || check_at_leisure(play.state, id)) continue;
    auto waiting = events_for(realm, company, Event::On::arrival);
    if (const Event* found = find_awaiting(realm, company)) waiting.push_back(found);
    // Allies who are together tempt chance once.
    const bool tempts =
        conduct && !realm.below(company.spot) && std::ranges::min(realm.together_with(id)) == id;
    const Event* event = !waiting.empty() ? waiting.front()
                         : tempts         ? chance_event(play, company, *conduct)
                                          : nullptr;
    if (event) convene(play, id, *event);
  }
}

bool must_vote(const Realm& realm, ForceId id) {
  const Council* council = realm.council_of(id);
  return council && !std::ranges::find(council->voters, id, &Council::Voter::company)->voted;
}

Verdict check_vote(const Realm& realm, ForceId id, const wire::Vote& vote) {
  if (!must_vote(realm, id) || realm.council_of(id)->event->id != vote.event())
    return refuse(Refusal::STALE, "That is not yours to decide now.");
  const Council& council = *realm.council_of(id);
  if (vote.has_choice()) return check_choice(realm, council, vote.choice());
  if (council.voters.front().company != id) return {};
  return refuse(Refusal::NOT_ALLOWED, "This befell your company, so you must choose.");
}

void cast_vote(Realm& realm, ForceId id, const wire::Vote& vote) {
  Council& council = realm.councils[realm.council_of(id) - realm.councils.data()];
  *std::ranges::find(council.voters, id, &Council::Voter::company) = {
      id, true, vote.has_choice() ? std::optional(vote.choice()) : std::nullopt};
}

void count_votes(const Play& play) {
  Realm& realm = play.realm();
  std::vector<Council> ready;
  for (Council& council : std::exchange(realm.councils, {})) {
    const Side side = realm.company(council.voters.front().company)->side;
    std::erase_if(council.voters, [&](auto& voter) { return realm.company(voter.company)->out; });
    // Heroes in a battle are not to be changed under it.
    const bool settled = std::ranges::all_of(council.voters, [&](const Council::Voter& voter) {
      return voter.voted && !play.state.engaged(voter.company);
    });
    if (council.voters.empty()) {
      realm.story(side).told.erase(council.event->id);
    } else {
      (settled ? ready : realm.councils).push_back(std::move(council));
    }
  }
  for (const Council& council : ready) decide(play, council);
}

}  // namespace othismos::campaign
