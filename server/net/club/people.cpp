#include "server/net/club/people.h"

#include "server/club/pairing.h"
#include "server/match/seats.h"
#include "server/match/terms.h"
#include "server/names/names.h"
#include "server/net/accounts.h"
#include "server/net/club/careers.h"
#include "server/net/club/searches.h"

namespace othismos {
namespace {

constexpr int most_bonds = 200;  // Of each kind.

std::string public_match_of(Tables& tables, const AccountId& account) {
  for (const MatchRow& match : tables.matches.unfinished_of(account)) {
    const auto seat = seat_of(match.record, account);
    if (seat && has(match.attendance.present(), seat->value) &&
        match.record.status() == wire::Table::PLAYING && is_listed(match.record))
      return match.record.id();
  }
  return "";
}

void add_those_online(Tables& tables, const AccountId& own, wire::Circle& circle) {
  constexpr int most = 100;
  std::set<std::string> seen{own.text};
  for (const cluster::Presence& one : tables.presences.some(2 * most)) {
    if (circle.online_size() == most || !seen.insert(one.account()).second) continue;
    wire::Person& person = *circle.add_online();
    person.set_account(one.account());
    person.set_name(one.shown_name());
    person.set_bot(one.bot());
    person.set_online(true);
  }
}

void add_bonds(Tables& tables, const AccountId& own, wire::Circle& circle) {
  constexpr int most_strangers = 50;
  const auto fill = [](wire::List<wire::Person>& list, const std::vector<wire::Person>& people) {
    list.Add(people.begin(), people.end());
  };
  for (wire::Person& person : tables.bonds.friends_of(own)) {
    if (person.online()) person.set_playing(public_match_of(tables, {person.account()}));
    *circle.add_friends() = person;
  }
  fill(*circle.mutable_askers(), tables.bonds.askers_of(own, most_strangers));
  fill(*circle.mutable_blocked(), tables.bonds.people_from(own, Regard::block, most_bonds));
  fill(*circle.mutable_unread(),
       tables.bonds.people_from(own, Regard::unread_whisper, most_strangers));
}

void add_tables(Tables& tables, const AccountId& own, Moment now, wire::Circle& circle) {
  for (const MatchRow& match : tables.matches.unfinished_of(own)) {
    const stored::Match& record = match.record;
    const auto seat = seat_of(record, own);
    if (record.status() != wire::Table::OPEN) continue;
    if (record.challenged() == own.text && !seat) *circle.add_challenges() = table_of(record);
    if (record.has_begin_by())
      show_time_to_begin(*circle.add_summonses() = table_of(record, match.attendance, seat), record,
                         now);
  }
  const auto search = tables.searches.of(own);
  if (!search) return;
  const Moment wait = std::max(Moment{}, now - Moment(search->since()));
  circle.mutable_search()->set_seconds(wait / std::chrono::seconds(1));
  circle.mutable_search()->set_reach(reach_after(wait));
  circle.mutable_search()->set_others(tables.searches.count_like(own));
}

}  // namespace

Refusal no_such_player() { return refuse(Refusal::NOT_FOUND, "There is no such player."); }

wire::Circle circle_of(Tables& tables, const AccountId& own, const std::string& name, Moment now) {
  wire::Circle circle;
  add_those_online(tables, own, circle);
  add_bonds(tables, own, circle);
  add_tables(tables, own, now, circle);
  for (const AccountId& id :
       name.empty() ? std::set<AccountId>() : bearing(tables.accounts, name)) {
    // A name that has been given up leads nobody to its old bearer.
    const auto account = tables.accounts.find(id);
    if (account && look_alike(account->name(), name)) *circle.add_found() = person_of(*account);
  }
  circle.set_moderator(is_moderator(tables.accounts, own));
  if (circle.moderator()) circle.set_open_reports(tables.docket.count_open());
  return circle;
}

wire::Profile profile_of(Tables& tables, const stored::Account& account, const AccountId& viewer) {
  constexpr int most_matches = 20;
  const AccountId id{account.id()};
  const std::vector<cluster::Presence> connections = tables.presences.of(id);
  wire::Profile profile;
  *profile.mutable_person() = person_of(account);
  profile.mutable_person()->set_online(!connections.empty());
  profile.mutable_person()->set_playing(public_match_of(tables, id));
  for (wire::Career& career : careers_of(tables, account))
    *profile.add_careers() = std::move(career);
  for (const MatchRow& match : tables.matches.public_of(id, most_matches))
    *profile.add_matches() = table_of(match.record);
  if (tables.bonds.holds(viewer, Regard::friendship, id)) profile.set_bond(wire::SetBond::FRIEND);
  if (tables.bonds.holds(viewer, Regard::block, id)) profile.set_bond(wire::SetBond::BLOCK);
  profile.set_asks(tables.bonds.holds(id, Regard::friendship, viewer));
  if (!is_moderator(tables.accounts, viewer)) return profile;
  if (!connections.empty()) profile.set_address(connections.front().address());
  profile.set_muted(tables.sanctions.on(wire::Moderate::MUTE, id).has_value());
  profile.set_banned(tables.sanctions.on(wire::Moderate::BAN, id).has_value());
  return profile;
}

Verdict set_bond(Tables& tables, const AccountId& own, const AccountId& other,
                 wire::SetBond::Kind kind) {
  const bool befriends = kind == wire::SetBond::FRIEND;
  const Regard regard = befriends ? Regard::friendship : Regard::block;
  if (own == other) return refuse(Refusal::NOT_ALLOWED, "That is you.");
  if (kind != wire::SetBond::NONE && count(tables.bonds.from(own, regard)) >= most_bonds)
    return refuse(Refusal::FULL, "You can have only {} of those.", most_bonds);
  if (befriends && tables.bonds.holds(other, Regard::block, own))
    return refuse(Refusal::NOT_ALLOWED, "They take no such wish from you.");
  const bool is_news = befriends && !tables.bonds.holds(own, regard, other);
  tables.bonds.remove(own, Regard::block, other);
  if (!befriends) {
    tables.bonds.remove(own, Regard::friendship, other);
    tables.bonds.remove(other, Regard::friendship, own);
  }
  if (kind == wire::SetBond::BLOCK) tables.bonds.remove(own, Regard::unread_whisper, other);
  if (kind != wire::SetBond::NONE) tables.bonds.add(own, regard, other);
  note_blocks_in_search(tables, own);
  if (is_news) tables.nodes.nudge(other);
  return {};
}

}  // namespace othismos
