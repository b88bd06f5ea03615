#include "client/modules/front/front_door.h"

#include <fmt/core.h>

#include "client/link/first_campaign.h"
#include "client/link/plans.h"
#include "client/modules/common/club_words.h"
#include "shared/text.h"

namespace othismos {
namespace {

Lead lead_to_resume(std::string caption) {
  return {Lead::Kind::resume, "Continue", std::move(caption)};
}

// A server's word stands in place of a bookmark that is of that server, and of no other.
bool goes_by_bookmark(const LeadFacts& facts) {
  const std::optional<Bookmark>& mark = facts.visits.bookmark;
  return !facts.in_hand && mark && mark->name == facts.name && mark->address != facts.server;
}

std::optional<Lead> lead_to_unfinished(const LeadFacts& facts) {
  const std::optional<Bookmark>& mark = facts.visits.bookmark;
  if (goes_by_bookmark(facts))
    return lead_to_resume(mark->title + (mark->address.empty() ? "" : ", at " + mark->address));
  const std::string match = match_to_resume(facts.unfinished, facts.visits);
  if (match.empty()) return std::nullopt;
  return lead_to_resume(mark && mark->match == match ? mark->title : "The match that you left");
}

}  // namespace

Lead lead_of(const LeadFacts& facts) {
  if (facts.in_hand) return lead_to_resume(*facts.in_hand);
  if (const auto unfinished = lead_to_unfinished(facts)) return *unfinished;
  if (facts.visits.has_played)
    return {Lead::Kind::skirmish, "To battle", "Four heroes against four, led by the AI"};
  return {Lead::Kind::first_lesson, "Learn to play", "A first battle, with a guide beside you"};
}

std::string match_to_resume(const std::vector<std::string>& unfinished, const Visits& visits) {
  if (visits.bookmark && std::ranges::count(unfinished, visits.bookmark->match) > 0)
    return visits.bookmark->match;
  return unfinished.empty() ? "" : unfinished.front();
}

// A first phalanx is best on open ground, where all of its rules come into play.
wire::ClientFrame quick_match_request(const std::string& mode, const Lore& lore) {
  if (mode == "evening") {
    wire::ClientFrame plan = quick_match_request("coop", lore);
    plan.mutable_create_match()->mutable_options()->mutable_campaign()->set_one_evening(true);
    return plan;
  }
  wire::MatchOptions options = options_for(mode);
  if (options.has_phalanx() && !lore.pitches().empty())
    options.mutable_phalanx()->set_ground(lore.pitches().front().id());
  if (mode == "coop") options.mutable_campaign()->set_world(first_campaign_world(lore.worlds()));
  return plan_solo_match(options, std::vector(mode == "coop" ? 0 : 1, wire::NORMAL_AI));
}

Question hosting_question(const Venues& venues, Job then) {
  return {"Host for the network",
          fmt::format("Your network will see your server listed, and anyone who can reach this "
                      "machine can join it. The port is {}.",
                      venues.own_port()),
          "Host", std::move(then)};
}

FrontDoor::FrontDoor(Client& client, Navigation& navigation, const Start& start)
    : client_(client), navigation_(navigation), venues_(start.venue) {
  Client::Venue venue = start.venue;
  const std::optional<Invite> invite = find_invite(venue.address);
  if (invite) venue.address = invite->address;
  client_.prefer(venue);
  if (invite) {
    at_server([this, invite] {
      client_.accept(*invite);
      navigation_.open(Screen::lobby);
    });
  } else if (!start.watched.empty()) {
    at_server([this, match = start.watched] { enter_by_the_lobby(watch_frame(match)); });
  } else if (!start.quick.empty()) {
    play_quick(start.quick);
  } else if (start.connect) {
    client_.go_to(venue);
  }
}

LeadFacts FrontDoor::facts() const {
  LeadFacts facts{.unfinished = client_.unfinished(),
                  .name = trimmed(client_.venue().name),
                  .visits = client_.visits()};
  if (client_.home_lore()) facts.server = client_.venue().hosting ? "" : client_.address();
  if (client_.matches().empty()) return facts;
  if (const Feed* feed = client_.feed(client_.matches().front()))
    facts.in_hand = feed->table.title();
  return facts;
}

void FrontDoor::follow_lead() {
  switch (lead().kind) {
    case Lead::Kind::resume: return resume();
    case Lead::Kind::first_lesson: return at_server([this] { begin_first_lesson(); });
    case Lead::Kind::skirmish: return play_quick("skirmish");
  }
}

void FrontDoor::resume() {
  const LeadFacts known = facts();
  if (known.in_hand && client_.is_replay(client_.matches().front())) return navigation_.resume();
  Client::Venue venue = client_.venue();
  if (const auto& mark = known.visits.bookmark; goes_by_bookmark(known)) {
    if (!mark->address.empty()) venue = venues_.remote(venue.name, mark->address);
    if (mark->address.empty() && !venue.hosting) venue = venues_.own(venue.name, false);
  }
  when_ready_.go(venue, [this] {
    if (client_.open_table() && client_.open_table()->match() == client_.matches().front())
      return navigation_.open(Screen::lobby);
    if (!client_.matches().empty()) return navigation_.resume();
    const std::string match = match_to_resume(client_.unfinished(), client_.visits());
    if (match.empty()) return navigation_.tell("That match has ended since.", Tone::news);
    enter_by_the_lobby(join_frame(match));
  });
}

void FrontDoor::begin_first_lesson() {
  const std::vector<wire::Lesson>& lessons = client_.home_lore()->lessons();
  // That screen says that there are none.
  if (lessons.empty()) return navigation_.open(Screen::school);
  enter_by_the_lobby(lesson_frame(lessons.front().id()));
}

void FrontDoor::return_to(const std::string& match) {
  if (!client_.feed(match)) return enter_by_the_lobby(join_frame(match));
  client_.take_in_hand(match);
  navigation_.resume();
}

void FrontDoor::play_quick(const std::string& mode) {
  at_server([this, mode] { enter_by_the_lobby(quick_match_request(mode, *client_.home_lore())); });
}

void FrontDoor::find_rival() {
  at_server([this] {
    client_.club().seek(duel_modes.front().options(*client_.home_lore()));
    navigation_.open(Screen::lobby);
  });
}

void FrontDoor::plan_campaign() {
  at_server([this] {
    client_.wants_campaign_with_friends = true;
    navigation_.open(Screen::lobby);
  });
}

void FrontDoor::open(Screen screen) {
  at_server([this, screen] { navigation_.open(screen); });
}

void FrontDoor::host_for_the_network() {
  const auto host = [this] {
    when_ready_.go(venues_.own(client_.venue().name, true),
                   [this] { navigation_.open(Screen::lobby); });
  };
  hosts_for_the_network(client_.venue()) ? host()
                                         : navigation_.ask(hosting_question(venues_, host));
}

// The match takes the screen when it begins. Until then, the lobby shows its table.
void FrontDoor::enter_by_the_lobby(const wire::ClientFrame& request) {
  client_.enter(request);
  navigation_.open(Screen::lobby);
}

}  // namespace othismos
