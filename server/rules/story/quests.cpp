#include "server/rules/story/quests.h"

#include "server/rules/campaign/paths.h"
#include "server/rules/campaign/war.h"

namespace othismos::campaign {
namespace {

constexpr int most_steps = 128;
constexpr int places_near_first_lead = 2;

int ordinal_of(const Realm& realm, const Quest& quest) {
  const auto& quests = realm.content->quests;
  return static_cast<int>(std::distance(quests.begin(), quests.find(quest.id)));
}

SecretDice dice_for(const Realm& realm, Deal what, QuestStep at) {
  return realm.deal(what, most_steps * ordinal_of(realm, *at.quest) + at.step);
}

std::vector<const Quest*> leads_dealt(const Realm& realm, QuestStep at) {
  std::vector<const Quest*> leads;
  if (at->leads.empty()) return leads;
  SecretDice dice = dice_for(realm, Deal::leads, at);
  for (const auto& lot : at->leads) leads.push_back(lot[dice.pick(count(lot))]);
  return leads;
}

// The first lead of its act, if this is a later one.
const Quest* lead_before(const Realm& realm, const Quest& quest) {
  if (!realm.coop() || quest.main) return nullptr;
  for (QuestStep at{&realm.main_quest()}; at.step < count(at.quest->steps); ++at.step) {
    const std::vector<const Quest*> leads = leads_dealt(realm, at);
    if (has(leads, &quest) && leads.front() != &quest) return leads.front();
  }
  return nullptr;
}

void post_guard(Realm& realm, const Breed& guard, int place) {
  for (int post = 0; post < count(realm.world->posts); ++post) {
    if (realm.world->posts[post].breed == &guard && realm.world->posts[post].dormant)
      realm.pursuers[post] = {{{place}, place, place}, &guard, realm.day};
  }
}

}  // namespace

int place_dealt(const Realm& realm, QuestStep step) {
  while (step->places.empty()) --step.step;
  std::vector<int> places = step->places;
  if (count(places) == 1) return places.front();
  // An act keeps to one part of the world, or most of it would be spent on the road.
  if (const Quest* first = lead_before(realm, *step.quest)) {
    const int anchor = place_dealt(realm, {first});
    std::erase(places, anchor);
    std::ranges::stable_sort(
        places, {}, [&](int place) { return leagues_between(*realm.world, anchor, place); });
    places.resize(std::min(places_near_first_lead, count(places)));
  }
  return places[dice_for(realm, Deal::step, step).pick(count(places))];
}

bool is_dealt(const Realm& realm, const Quest& quest) {
  return quest.dealt == 100 || dice_for(realm, Deal::quest, {&quest}).die(100) <= quest.dealt;
}

bool is_needed(const Realm& realm, const Quest& quest) {
  if (!realm.coop()) return false;
  for (QuestStep at{&realm.main_quest()}; at.step < count(at.quest->steps); ++at.step) {
    if (at.quest == &quest || has(leads_dealt(realm, at), &quest)) return true;
  }
  return false;
}

std::vector<QuestStep> open_steps(const Realm& realm, Side side) {
  std::vector<QuestStep> steps;
  for (const auto& [id, progress] : realm.story(side).quests) {
    if (progress.status == wire::Quest::UNDER_WAY)
      steps.push_back({&realm.content->quests.at(id), progress.steps.back()});
  }
  return steps;
}

int place_marked(const Realm& realm, Side side, QuestStep step) {
  if (step->war && realm.station) return realm.station->place;
  const std::vector<const Quest*> leads = leads_dealt(realm, step);
  for (const QuestStep open : open_steps(realm, side)) {
    if (has(leads, open.quest)) return place_dealt(realm, open);
  }
  return place_dealt(realm, step);
}

void begin_step(const Play& play, Side side, QuestStep step) {
  Realm& realm = play.realm();
  realm.story(side).quests[step.quest->id].steps.push_back(step.step);
  if (step->guard) post_guard(realm, *step->guard, place_dealt(realm, step));
  if (step->war) {
    provoke_host(realm);
    play.tell(Cue::NEWS, side, "Word of this gets out, and the enemy will wait no longer.");
  }
  for (const Quest* lead : leads_dealt(realm, step)) {
    begin_step(play, side, {lead});
    play.tell(
        Cue::NEWS, side,
        "A lead: " + lead->name + ", at " + realm.place(place_dealt(realm, {lead})).name + ".");
  }
}

void advance_quests(const Play& play, bool after_victory) {
  const Realm& realm = play.realm();
  for (const Side side : both_sides) {
    const auto finished = [&](const Quest* lead) { return realm.story(side).finished(*lead); };
    for (const QuestStep at : open_steps(realm, side)) {
      const bool followed =
          !at->leads.empty() && std::ranges::all_of(leads_dealt(realm, at), finished);
      if (followed || (at->war && after_victory)) begin_step(play, side, {at.quest, at.step + 1});
    }
  }
}

}  // namespace othismos::campaign
