#include "server/net/muster.h"

#include "server/match/replay.h"
#include "server/match/seats.h"
#include "server/net/club/careers.h"
#include "server/net/damage.h"
#include "server/rules/levies/fitness.h"
#include "server/store/levy_codec.h"
#include "server/store/party_codec.h"

namespace othismos {
namespace {

Retinue retinue_of(Tables& tables, const Edition& edition, const stored::Match& record, Seat seat) {
  const Content& content = edition.content;
  const AccountId id{record.seats(seat.value).account()};
  const Traits traits = traits_of(record.options());
  Retinue brought;
  stored::Account account;
  unless_damaged("ready-made heroes stand in for account " + id.text, [&] {
    account = tables.accounts.lock(id).value_or(stored::Account());
    if (std::ranges::any_of(edition.mods, &Manifest::brings_heroes)) return;
    // Heroes in two battles at once would bring their things home twice.
    if (stakes_parties(record) && party_is_away(tables, id, {record.id()})) return;
    brought.heroes = decode(content, traits.cooperative ? account.coop() : account.versus()).heroes;
  });
  unless_damaged("a ready-made levy stands in for account " + id.text, [&] {
    if (brings_levy(record, seat))
      brought.levy = levies::to_bring(content, decode(account.levies()));
  });
  return brought;
}

}  // namespace

Muster muster_for(Tables& tables, const Match::EditionPointer& edition,
                  const stored::Match& record) {
  Muster muster{record, Parties(record.seats_size())};
  if (record.has_origin()) {
    unless_damaged("match " + record.id() + " has no position to begin at", [&] {
      const stored::Match past = tables.matches.record({record.origin().match()}).value();
      muster.position = position_at(edition, past, tables.journal, record.origin().sequence());
    });
    return muster;
  }
  note_ratings(tables, muster.record);
  const bool stakes = stakes_parties(record);
  for (const Seat one : seats_in(record)) {
    stored::Seat& seat = *muster.record.mutable_seats(one.value);
    if (seat.account().empty()) continue;
    Retinue& brought = muster.parties[one.value];
    if (record.lesson().empty()) brought = retinue_of(tables, *edition, record, one);
    if (stakes) seat.set_stakes_party(!brought.heroes.empty());
  }
  if (stakes) tables.matches.save(muster.record);
  return muster;
}

void send_home(Tables& tables, const AccountId& id, const std::vector<Hero>& heroes) {
  unless_damaged("heroes could not come home", [&] {
    auto account = tables.accounts.lock(id);
    if (!account) return;
    for (stored::Hero& kept : *account->mutable_coop()->mutable_heroes()) {
      const auto hero = std::ranges::find(heroes, HeroId{kept.id()}, &Hero::id);
      if (hero != heroes.end()) kept = encode(*hero);
    }
    tables.accounts.save(*account);
  });
}

bool party_is_away(Tables& tables, const AccountId& account, const MatchId& but_for) {
  return std::ranges::any_of(tables.matches.unfinished_of(account), [&](const MatchRow& match) {
    return match.id() != but_for && holds_party_of(match.record, account);
  });
}

}  // namespace othismos
