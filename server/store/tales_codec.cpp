#include "server/store/tales_codec.h"

#include "server/store/cards_codec.h"
#include "server/store/party_codec.h"

namespace othismos::campaign {

stored::Stall encode_stall(Stand stand, const Stall& stall) {
  const auto& [till, stock, cards, heroes, spent] = stall;
  stored::Stall out;
  out.set_place(stand.place);
  out.set_fixture(stand.fixture);
  out.set_copper(till.copper);
  add_ids(stock, *out.mutable_stock());
  add_ids(cards, *out.mutable_cards());
  add_ids(heroes, *out.mutable_heroes());
  out.set_spent(spent);
  return out;
}

std::pair<Stand, Stall> decode_stall(const Content& content, const stored::Stall& in) {
  return {{in.place(), in.fixture()},
          {{in.copper()},
           stored_ids(content.wares, in.stock()),
           stored_ids(content.cards, in.cards()),
           stored_ids(content.heroes, in.heroes()),
           in.spent()}};
}

stored::Wager encode_wager(const Wager& wager) {
  const auto& [number, tavern, stake, for_keeps, dealt, game] = wager;
  stored::Wager out;
  out.set_number(number);
  out.set_place(tavern.place);
  out.set_fixture(tavern.fixture);
  out.set_stake_copper(stake.copper);
  out.set_for_keeps(for_keeps);
  add_ids(dealt[Side::first], *out.mutable_own_cards());
  add_ids(dealt[Side::second], *out.mutable_house_cards());
  *out.mutable_game() = cards::encode(game);
  return out;
}

Wager decode_wager(const Content& content, const stored::Wager& in) {
  return {
      in.number(),
      {in.place(), in.fixture()},
      {in.stake_copper()},
      in.for_keeps(),
      {{stored_ids(content.cards, in.own_cards()), stored_ids(content.cards, in.house_cards())}},
      cards::decode(content, in.game())};
}

stored::Quarrel encode_quarrel(const Quarrel& quarrel) {
  const auto& [cause, sequel, fixture, feature] = quarrel;
  stored::Quarrel out;
  if (cause) out.set_cause(cause->id);
  if (sequel) out.set_sequel(sequel->id);
  if (fixture) out.set_fixture(*fixture);
  if (feature) out.set_feature(*feature);
  return out;
}

Quarrel decode_quarrel(const Content& content, const stored::Quarrel& in) {
  return {stored_or_none(content.events, in.cause()), stored_or_none(content.events, in.sequel()),
          maybe(in.has_fixture(), in.fixture()), maybe(in.has_feature(), in.feature())};
}

stored::Story encode_story(const Story& story) {
  const auto& [flags, beaten, told, quests, notes, deeds] = story;
  stored::Story out;
  out.mutable_deeds()->Add(deeds.begin(), deeds.end());
  out.mutable_flags()->Add(flags.begin(), flags.end());
  out.mutable_beaten()->Add(beaten.begin(), beaten.end());
  out.mutable_told()->insert(told.begin(), told.end());
  for (const auto& [id, progress] : quests) {
    const auto& [steps, status] = progress;
    auto& one = (*out.mutable_quests())[id];
    one.mutable_steps()->Add(steps.begin(), steps.end());
    one.set_status(status);
  }
  for (const auto& [event, choice, passed, day, gains, cast, company] : notes) {
    auto& one = *out.add_notes();
    one.set_event(event->id);
    one.set_choice(choice);
    one.set_passed(passed);
    one.set_day(day);
    one.mutable_gains()->Add(gains.begin(), gains.end());
    one.mutable_cast()->insert(cast.begin(), cast.end());
    one.set_company(company);
  }
  return out;
}

Story decode_story(const Content& content, const stored::Story& in) {
  Story story{.deeds = {in.deeds().begin(), in.deeds().end()}};
  story.flags.insert(in.flags().begin(), in.flags().end());
  story.beaten.insert(in.beaten().begin(), in.beaten().end());
  for (const auto& [id, day] : in.told()) story.told[id] = day;
  for (const auto& [id, one] : in.quests())
    story.quests[id] = {{one.steps().begin(), one.steps().end()}, one.status()};
  for (const auto& one : in.notes()) {
    story.notes.push_back({&stored_id(content.events, one.event()),
                           one.choice(),
                           one.passed(),
                           one.day(),
                           {one.gains().begin(), one.gains().end()},
                           {one.cast().begin(), one.cast().end()},
                           one.company()});
  }
  return story;
}

stored::Council encode_council(const Council& council) {
  const auto& [event, voters] = council;
  stored::Council out;
  out.set_event(event->id);
  for (const auto& [company, voted, choice] : voters) {
    auto& one = *out.add_voters();
    one.set_company(company.value);
    if (voted) one.mutable_vote();
    if (choice) one.mutable_vote()->set_choice(*choice);
  }
  return out;
}

Council decode_council(const Content& content, const stored::Council& in) {
  Council council{&stored_id(content.events, in.event())};
  for (const auto& one : in.voters())
    council.voters.push_back(
        {{one.company()}, one.has_vote(), maybe(one.vote().has_choice(), one.vote().choice())});
  return council;
}

}  // namespace othismos::campaign
