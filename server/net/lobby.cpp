#include "server/net/lobby.h"

#include "server/match/seats.h"
#include "server/match/terms.h"
#include "server/net/secrets.h"
#include "shared/seal.h"

namespace othismos {
namespace {

constexpr int longest_listing = 200;

void add_seat(wire::CreateMatch& plan, int side, wire::Player player) {
  auto& seat = *plan.add_seats();
  seat.set_side(side);
  seat.set_player(player);
}

Verdict plan_lesson(const Content& content, wire::CreateMatch& plan) {
  if (plan.lesson().empty()) return {};
  const Lesson* lesson = find(content.lessons, plan.lesson());
  if (!lesson) return refuse(Refusal::NOT_FOUND, "There is no such lesson.");
  *plan.mutable_options() = lesson->options;
  plan.mutable_terms()->set_invite_only(true);
  plan.clear_seats();
  add_seat(plan, 0, wire::PERSON);
  if (!traits_of(lesson->options).world_leader) add_seat(plan, 1, wire::EASY_AI);
  return {};
}

wire::CreateMatch plan_like(const stored::Match& past) {
  wire::CreateMatch plan;
  *plan.mutable_options() = past.options();
  *plan.mutable_terms() = past.terms();
  plan.set_lesson(past.lesson());
  for (int number = 0; const stored::Seat& seat : past.seats()) {
    const bool guest_gone = number++ >= past.founders() && (seat.conceded() || seat.helper());
    const bool full = plan.seats_size() == traits_of(past.options()).most_founders;
    if (seat.side() != world_side && !guest_gone && !full)
      add_seat(plan, seat.side(), seat.player());
  }
  return plan;
}

Verdict check_own_limit(Shard& shard, const AccountId& account) {
  const int most = shard.policy().limits.matches_per_account;
  // One that it has conceded still counts while the AI plays on with no person left.
  const auto counts = [&](const MatchId& id) {
    const RoomPointer room = shard.rooms().peek(id);
    if (!room || room->over()) return false;
    const auto seat = seat_of(room->record(), account);
    return (seat && is_contender(room->record().seats(seat->value))) ||
           (!maker_of(room->record()) && !room->halted());
  };
  const std::set<MatchId> ids = shard.rooms().ids_of(account);
  if (count(ids) < most || std::ranges::count_if(ids, counts) < most) return {};
  return refuse(Refusal::FULL, "You are in {} matches. Finish or concede one first.", most);
}

Verdict check_room_for(Shard& shard, const stored::Match& record) {
  const AccountId creator{record.creator()};
  if (shard.disk_is_nearly_full())
    return refuse(Refusal::FULL, "The server's disk is nearly full, so it starts no new match.");
  if (auto refusal = check_writing(shard, creator)) return refusal;
  const auto people = std::ranges::count(record.seats(), wire::PERSON, &stored::Seat::player);
  // With no person to wait for, a match keeps the AI at work until it ends.
  const auto unmanned = [](const RoomPointer& room) { return !has_people(room->record()); };
  if (people == 0 && std::ranges::any_of(shard.rooms().of(creator), unmanned))
    return refuse(Refusal::FULL, "Your last match between AIs is still being played.");
  if (auto refusal = people < record.seats_size() ? check_thoughts(shard) : Verdict())
    return refusal;
  const int most = shard.policy().limits.matches;
  if (shard.rooms().make_way(most)) return {};
  return refuse(Refusal::FULL, "The server holds {} matches, its limit.", most);
}

// Fills in what the plan says. The record may already say whose rematch it is.
Verdict draw_up(Shard& shard, const AccountId& creator, wire::CreateMatch& plan,
                stored::Match& record) {
  const Edition& edition = *shard.editions().present();
  if (auto refusal = plan_lesson(edition.content, plan)) return refusal;
  if (auto refusal = check_terms(plan.terms())) return refusal;
  record.set_id(random_id());
  record.set_creator(creator.text);
  *record.mutable_options() = plan.options();
  *record.mutable_terms() = plan.terms();
  record.set_lesson(plan.lesson());
  record.DiscardUnknownFields();
  record.set_content(edition.digest);
  record.set_dice_secret(random_bytes(seal_size));
  if (auto refusal = set_out_seats(record, plan)) return refusal;
  if (auto refusal = check_options(edition.content, record)) return refusal;
  record.set_title(mode_of(record.options()).title_of(edition.content, record.options()));
  return {};
}

// A public table with a seat open, at which someone else waits. Null if there is none.
RoomPointer table_like(Shard& shard, const stored::Match& wanted) {
  const AccountId account{wanted.creator()};
  for (const auto& [id, room] : shard.rooms().in_memory()) {
    const stored::Match& record = room->record();
    if (record.status() == wire::Table::OPEN && !room->company().players().empty() &&
        is_listed(record) && !seat_of(record, account) && !check_entry(record, account, "") &&
        record.seats_size() == wanted.seats_size() &&
        std::ranges::any_of(record.seats(), is_open) &&
        record.options().SerializeAsString() == wanted.options().SerializeAsString() &&
        record.terms().SerializeAsString() == wanted.terms().SerializeAsString())
      return room;
  }
  return nullptr;
}

Admission sit_down(Shard& shard, const PeerPointer& peer, wire::CreateMatch plan,
                   stored::Match record) {
  if (auto refusal = draw_up(shard, peer->account(), plan, record)) return *refusal;
  if (auto refusal = check_own_limit(shard, peer->account())) return *refusal;
  RoomPointer room = plan.or_join() ? table_like(shard, record) : nullptr;
  if (auto refusal = room ? Verdict() : check_room_for(shard, record)) return *refusal;
  if (!room) room = shard.rooms().add(std::move(record));
  if (auto refusal = room->hear(peer, SitDown{plan.ready()})) return *refusal;
  shard.rooms().note_seats(*room);
  return room;
}

}  // namespace

wire::Listing listing_for(Shard& shard, const Peer& peer) {
  std::vector<RoomPointer> shown = shard.rooms().of(peer.account());
  std::ranges::stable_partition(
      shown, [&](const RoomPointer& room) { return room->awaits(peer.account()); });
  const std::set<RoomPointer> own(shown.begin(), shown.end());
  for (const auto status : {wire::Table::OPEN, wire::Table::PLAYING}) {
    for (const auto& [id, room] : shard.rooms().in_memory()) {
      if (count(shown) >= longest_listing) break;
      const stored::Match& record = room->record();
      if (record.status() == status && !room->company().empty() && is_listed(record) &&
          !own.contains(room) && !check_entry(record, peer.account(), ""))
        shown.push_back(room);
    }
  }
  wire::Listing listing;
  for (const RoomPointer& room : shown) *listing.add_tables() = room->table_for(peer);
  return listing;
}

wire::Listing history_for(Shard& shard, const AccountId& account) {
  wire::Listing listing;
  listing.set_finished(true);
  for (const MatchId& id : shard.directory().finished_of(account, longest_listing)) {
    const RoomPointer room = shard.rooms().peek(id);
    if (!room) continue;
    wire::Table& table = *listing.add_tables() = table_of(room->record());
    if (const auto seat = seat_of(room->record(), account)) table.set_your_seat(seat->value);
  }
  return listing;
}

Admission create_match(Shard& shard, const PeerPointer& peer, wire::CreateMatch plan) {
  return sit_down(shard, peer, std::move(plan), {});
}

Verdict join_match(Shard& shard, const PeerPointer& peer, Room& room,
                   const wire::JoinMatch& order) {
  if (!seat_of(room.record(), peer->account())) {
    if (auto refusal = check_own_limit(shard, peer->account())) return refusal;
    if (auto refusal = check_writing(shard, peer->account())) return refusal;
  }
  Verdict verdict = room.hear(peer, order);
  shard.rooms().note_seats(room);
  return verdict;
}

Admission rematch(Shard& shard, const PeerPointer& peer, Room& past) {
  const stored::Match& played = past.record();
  if (!seat_of(played, peer->account()) || !past.over())
    return refuse(Refusal::WRONG_TIME, "A rematch is for its players, once it is over.");
  const RoomPointer offered = shard.rooms().find({played.rematch()});
  if (offered && offered->record().status() == wire::Table::OPEN) {
    if (has(offered->record().removed(), peer->account().text))
      return check_entry(offered->record(), peer->account(), "").value();
    if (auto refusal = join_match(shard, peer, *offered, {})) return *refusal;
    return offered;
  }
  stored::Match record;
  record.set_rematch_of(played.id());
  *record.mutable_removed() = played.removed();
  for (const stored::Seat& seat : played.seats()) {
    if (!seat.account().empty() && !seat.helper()) record.add_expected(seat.account());
  }
  Admission admission = sit_down(shard, peer, plan_like(played), std::move(record));
  if (const auto* made = std::get_if<RoomPointer>(&admission)) past.offer_rematch((*made)->id());
  return admission;
}

Verdict check_thoughts(Shard& shard) {
  const int most = shard.policy().limits.thoughts;
  if (shard.thoughts().length() < most) return {};
  return refuse(Refusal::TOO_FAST, "The AI is busy with {} moves, its limit. Try again soon.",
                most);
}

Verdict check_writing(Shard& shard, const AccountId& account) {
  const Limits& limits = shard.policy().limits;
  if (shard.allowances_of(account).writing.covers(1, writing_rate(limits), shard.now())) return {};
  return refuse(Refusal::TOO_FAST,
                "This server stores {} MiB of an account's play a day. Try again in a while.",
                limits.mib_per_day);
}

}  // namespace othismos
