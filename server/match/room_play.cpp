// A room's steps, and what each audience is sent of them.
#include <ctime>

#include "server/match/keys.h"
#include "server/match/replay.h"
#include "server/match/room.h"
#include "server/match/seating.h"
#include "server/rules/version.h"
#include "server/store/party_codec.h"

namespace othismos {

Verdict Room::command(const PeerPointer& peer, const wire::Command& command) {
  const auto own = seat(*peer);
  if (own && match_ && holds(*peer) && match_->already_applied(*own, command))
    return send_snapshot(peer);
  if (auto refusal = check_playing(*peer)) return refusal;
  if (halted_ && command.has_concede()) release_seat(*own);
  const auto stopped = [] {
    return refuse(Refusal::SERVER_FAULT, "The match is halted by a fault.");
  };
  if (halted_) return stopped();
  if (record_.has_paused_at() && !command.has_concede())
    return refuse(Refusal::WRONG_TIME, "The match is paused.");
  if (clocks_.late(*own, now()) && !command.has_concede()) {
    prod();
    return refuse(Refusal::NOT_YOUR_TURN, "Your time is up, so the AI plays this turn.");
  }
  Verdict verdict;
  guarded([&] {
    verdict = match().check(*own, command);
    if (!verdict) step(*own, command, true);
  });
  return halted_ ? stopped() : verdict;
}

Verdict Room::preview(const PeerPointer& peer, const wire::Command& command) {
  if (auto refusal = check_playing(*peer)) return refusal;
  wire::ServerFrame frame;
  *frame.mutable_previewed() = match().preview(seat(*peer).value(), command);
  host_.outbox().send(peer, frame);
  return {};
}

Verdict Room::send_danger(const PeerPointer& peer) {
  if (auto refusal = check_playing(*peer)) return refusal;
  wire::ServerFrame frame;
  wire::Danger& danger = *frame.mutable_danger() = match().activity().danger(seat(*peer).value());
  danger.set_match(record_.id());
  danger.set_sequence(match().sequence());
  host_.outbox().send(peer, frame);
  return {};
}

Verdict Room::send_snapshot(const PeerPointer& peer) {
  if (!holds(*peer)) return not_in_room();
  if (!match_) return refuse(Refusal::WRONG_TIME, "The match has not begun.");
  if (const auto vantage = gallery_.vantage_of(*peer)) {
    const bool trails = vantage->delayed && under_way();
    if (!trails) host_.outbox().send(peer, snapshot_for(vantage->side), {}, Pace::batched);
    // Until its first step is due, a broadcast has nothing to show.
    if (trails && gallery_.delayed())
      host_.outbox().send(peer, serialise(gallery_.delayed()->snapshot(vantage->side)));
    return {};
  }
  const Seat own = seat(*peer).value();
  host_.outbox().send(peer, snapshot_for(side_of(own)), own_part(own));
  return {};
}

void Room::abandon() {
  record_.set_abandoned(true);
  if (under_way()) return finish();
  // It never began, so there is nothing to keep.
  record_.set_status(wire::Table::OVER);
  host_.outbox().write(MatchErasure{record_.id()});
  announce(true);
  if (idle()) host_.release(*this);
}

void Room::forget(const std::string& account) {
  const auto own = seat_of(record_, account);
  if (!own) return;
  if (record_.status() == wire::Table::OPEN) return abandon();
  guarded([&] {
    wire::Command concession = match().numbered(*own);
    concession.mutable_concede();
    if (under_way() && !halted_ && !match().check(*own, concession)) step(*own, concession, false);
  });
  held(*own).clear_account();
  held(*own).set_name("Someone");
  if (record_.creator() == account) record_.clear_creator();
  save();
  announce(true);
}

Match& Room::match() {
  last_stirred_ = host_.now();
  if (match_) return *match_;
  match_.emplace(host_.edition(record_.content()), record_, dice_key_of(record_),
                 host_.store().entries(record_.id(), latest_entry));
  if (record_.terms().broadcast() && under_way())
    gallery_.hold_back(*match_,
                       host_.now() + std::chrono::seconds(host_.patience().broadcast_delay));
  return *match_;
}

void Room::start() {
  Parties parties;
  for (const stored::Seat& one : record_.seats()) {
    const bool brings = !one.account().empty() && record_.lesson().empty();
    parties.push_back(brings ? host_.heroes_for(one.account(), *this) : std::vector<Hero>{});
  }
  stored::Match begun = record_;
  begun.set_founders(begun.seats_size());
  begun.set_rules_version(rules_version);
  begun.set_status(wire::Table::PLAYING);
  begun.set_title(match_.emplace(host_.edition(begun.content()), begun, dice_key_of(begun), parties)
                      .activity()
                      .title());
  record_ = std::move(begun);
  clocks_.follow(*match_, now());
  save();
  announce(true);
  publish(parties);
}

void Room::step(Seat seat, const wire::Command& command, bool in_person) {
  Match& live = match();
  std::vector<std::pair<Seat, int>> played_out;
  for (Seat one; one.value < record_.seats_size(); ++one.value) {
    if (held(one).autoplay()) played_out.emplace_back(one, live.activity().bout_of(one));
  }
  live.play(seat, command);
  clocks_.follow(live, now());
  if (in_person) clocks_.note_own_command(seat, live.sequence());
  for (const auto& [one, bout] : played_out) {
    // The step that ends one battle may begin the next, which the player must get to see.
    if (bout != 0 && live.activity().bout_of(one) == bout) continue;
    // Before the step is sent, or it would lack the player's next prompt.
    held(one).set_autoplay(false);
    save();
    announce(false);
  }
  publish();
  if (command.has_concede()) release_seat(seat);
}

void Room::publish(const Parties& parties) {
  const Match& live = match_.value();
  Outbox& outbox = host_.outbox();
  public_snapshot_.reset();
  if (outbox.durable()) {
    stored::Entry entry = live.entry();
    clocks_.record(entry);
    for (const std::vector<Hero>& heroes : parties) *entry.add_parties() = encode(Party{heroes});
    outbox.write(EntryWrite{record_.id(), entry});
  }

  std::array<Outbox::Bytes, 3> deltas;
  const auto delta_for = [&, shared = live.one_delta_for_all()](Audience audience) {
    if (shared) audience.reset();
    Outbox::Bytes& delta = deltas[audience ? number(*audience) : 2];
    return delta ? delta : delta = with_clocks(live.delta(audience));
  };
  // Those who get no prompt need not wait while one is made.
  for (const bool prompted : {false, true}) {
    for (const Player& player : players_) {
      if (clocks_.awaits(player.seat) == prompted)
        outbox.send(player.peer, delta_for(side_of(player.seat)), own_part(player.seat));
    }
  }
  for (const Vantage vantage : gallery_.vantages()) {
    if (!vantage.delayed)
      outbox.send_to_all(gallery_.crowd(vantage), delta_for(vantage.side), Pace::batched);
  }
  if (record_.terms().broadcast())
    gallery_.hold_back(live, host_.now() + std::chrono::seconds(host_.patience().broadcast_delay));

  live.activity().over() ? finish() : prod();
}

Outbox::Bytes Room::with_clocks(wire::Update update) const {
  for (const int seat : update.awaited()) {
    if (clocks_.running()) update.add_seconds_left(clocks_.seconds_left({seat}, now()));
  }
  return serialise(std::move(update));
}

// A crowd that arrives together shares one.
Outbox::Bytes Room::snapshot_for(Audience audience) {
  if (audience || clocks_.running()) return with_clocks(match().snapshot(audience));
  if (!public_snapshot_) public_snapshot_ = serialise(match().snapshot(audience));
  return public_snapshot_;
}

std::string Room::own_part(Seat seat) {
  return match().own_part(seat, under_way() && !halted_ && !held(seat).autoplay());
}

void Room::send_recap(const PeerPointer& peer, Seat seat) {
  constexpr std::uint64_t most_steps = 40;
  const std::uint64_t present = match().sequence();
  if (!under_way()) return;
  const std::uint64_t since =
      std::max({clocks_.acted_at(seat), present - std::min(present, most_steps), std::uint64_t{1}});
  if (since == present) return;
  wire::ServerFrame frame;
  *frame.mutable_recap() =
      recap_of(host_.edition(record_.content()), record_,
               host_.store().entries(record_.id(), since), since, side_of(seat));
  host_.outbox().send(peer, serialise(frame), {}, Pace::bulk);
}

void Room::finish() {
  gallery_.release(host_.outbox(), Moment::max());
  for (Seat one; one.value < record_.seats_size() && !record_.abandoned(); ++one.value)
    bring_home(one);
  wire::Outcome& outcome = *record_.mutable_outcome();
  outcome.set_ended_at(std::time(nullptr));
  const Audience winner =
      record_.abandoned() ? std::nullopt : match_.value().activity().standing().winner;
  if (winner) outcome.set_winner(number(*winner));
  record_.set_status(wire::Table::OVER);
  save();
  announce(true);
  if (idle() && !lingers_) host_.release(*this);
}

// A player who has conceded need not wait for the allies who fight on.
void Room::release_seat(Seat seat) {
  if (!under_way()) return;
  if (match_) bring_home(seat);
  held(seat).set_conceded(true);
  settle_pause();
}

void Room::bring_home(Seat seat) {
  const auto heroes = match_.value().activity().heroes_at_stake(seat);
  if (!heroes.empty() && !held(seat).conceded()) host_.bring_home(held(seat).account(), heroes);
}

// A fault in one match's rules, or in what is stored of it, stops that match and no other.
void Room::guarded(const std::function<void()>& work) {
  try {
    work();
  } catch (const std::exception& fault) {
    if (std::exchange(halted_, true)) return;
    host_.report_fault(*this, fault.what());
    announce(true);
  }
}

}  // namespace othismos
