#include "server/match/phase.h"

#include <spdlog/spdlog.h>

#include "server/match/hearing.h"
#include "server/match/replay.h"
#include "server/match/seats.h"
#include "server/match/terms.h"

namespace othismos {
namespace {

// A crowd that comes or goes shouldn't cost anyone a message for each of them. Past this, the
// count waits for the room's tick.
constexpr int few_spectators = 10;

}  // namespace

void RoomState::save() {
  services.outbox().write([copy = record](Tables& tables) { tables.matches.save(copy); });
}

Match& RoomState::loaded() {
  if (!match) throw std::runtime_error("its journal could not be read");
  return *match;
}

const Content& RoomState::content() const {
  if (!edition) throw std::runtime_error("its content could not be read");
  return edition->content;
}

cluster::Attendance RoomState::attendance() const {
  cluster::Attendance attendance;
  for (const FanOut::Player& player : fan_out.players()) attendance.add_present(player.seat.value);
  attendance.set_spectators(fan_out.spectators().size());
  attendance.set_halted(halted);
  if (!match || halted) return attendance;
  attendance.set_has_room(match->activity().newcomers_entrance(Newcomer::player).has_value());
  attendance.set_takes_helpers(match->activity().newcomers_entrance(Newcomer::helper).has_value());
  return attendance;
}

Refusal not_in_room() { return refuse(Refusal::NOT_SEATED, "Join or watch the match first."); }

Verdict RoomPhase::on(const PeerPointer& peer, const wire::WatchMatch& order) {
  const auto vantage = seat(*peer) ? Vantage{} : vantage_for(record(), order);
  if (const auto* refusal = std::get_if<Refusal>(&vantage)) return *refusal;
  admit(peer, std::get<Vantage>(vantage));
  return {};
}

Verdict RoomPhase::on(const PeerPointer& peer, const Drop&) {
  const bool played = fan_out().seat_played_by(*peer).has_value();
  fan_out().remove(peer);
  if (played) {
    announce();
  } else if (fan_out().spectators().size() < few_spectators) {
    announce_spectators();
  }
  return {};
}

Verdict RoomPhase::on(const PeerPointer& peer, const cluster::Chat& speech) {
  if (!fan_out().holds(*peer)) return not_in_room();
  const auto own = seat(*peer);
  if (!own && speech.frame().said().team())
    return refuse(Refusal::NOT_SEATED, "You are watching, and so have no team.");
  const stored::Line line = line_at(record(), *peer, speech.frame().said());
  wire::ServerFrame frame;
  *frame.mutable_said() = line.said();
  fan_out().send_line(frame, [&](const Peer& one) {
    return may_hear(line, one.account()) && !has(speech.kept_from(), one.account().text);
  });
  services().outbox().write(
      [match = id(), line](Tables& tables) { tables.talk.add(Channel::of_match(match), line); });
  return {};
}

Verdict RoomPhase::on(const PeerPointer& peer, const wire::GetPast&) {
  if (auto refusal = check_spectator(*peer)) return refusal;
  if (!services().keeps_journals())
    return refuse(Refusal::NOT_FOUND, "This server stores nothing, so it has no past to show.");
  const Vantage vantage = fan_out().spectators().vantage_of(*peer).value();
  const std::uint64_t shown = vantage.delayed && record().status() != wire::Table::OVER
                                  ? fan_out().delayed_sequence()
                                  : room_.loaded().sequence();
  const auto past = std::make_shared<FrameBytes>();
  return services().look_back(
      [=, edition = room_.edition, kept = record()](Journal& journal) {
        *past = past_frame_of(edition, kept, journal, shown, vantage.sight);
      },
      [peer, past, &outbox = services().outbox()] {
        if (*past) outbox.send(peer, *past, {}, Pace::bulk);
      });
}

Verdict RoomPhase::on(const PeerPointer& peer, const wire::GetTide&) {
  if (auto refusal = check_spectator(*peer)) return refusal;
  if (!traits_of(record().options()).duel())
    return refuse(Refusal::NOT_FOUND, "The AI has no estimate of this kind of match.");
  if (!room_.tide) {
    const auto tide = std::make_shared<LiveTide>();
    if (auto refusal = tide->load(services(), room_.edition, record())) return refusal;
    room_.tide = tide;
  }
  room_.tide->promise_to(peer);
  return {};
}

Verdict RoomPhase::on(const PeerPointer& peer, const wire::SetLessonStep& order) {
  if (!seat(*peer) || record().lesson().empty())
    return refuse(Refusal::NOT_ALLOWED, "That is no lesson of yours.");
  record().set_lesson_step(order.step());
  // A table that was closed before it began is not to be stored again.
  if (!record().abandoned()) save();
  return {};
}

void RoomPhase::record_changed() {
  save();
  announce();
}

void RoomPhase::announce_spectators() {
  if (room_.spectators_announced != fan_out().spectators().size()) announce();
}

void RoomPhase::guarded(const std::function<void()>& work) {
  try {
    work();
  } catch (const std::exception& fault) {
    halt(fault.what());
  }
}

void RoomPhase::halt(const std::string& cause) {
  if (std::exchange(room_.halted, true)) return;
  services().report_fault(id(), cause);
  announce();
}

void RoomPhase::admit(const PeerPointer& peer, Vantage vantage) {
  if (const auto own = seat(*peer)) {
    fan_out().add_player(peer, *own);
    return announce();
  }
  fan_out().add_spectator(peer, vantage);
  if (fan_out().spectators().size() <= few_spectators) return announce();
  services().outbox().send(peer, table_frame({std::nullopt, vantage}));
}

// It is read within the commit, so that it holds just the steps before it and keeps its place
// among the frames.
void RoomPhase::send_recap(const PeerPointer& peer, Seat seat, std::uint64_t seen) {
  const std::uint64_t present = room_.match.value().sequence();
  if (present == 1) return;
  const auto read = [match = id(), first = recap_start(present)](Tables& tables) {
    return tables.journal.entries(match, first);
  };
  const auto send = [=, edition = room_.edition, kept = record()](auto& entries) {
    try {
      wire::ServerFrame frame;
      *frame.mutable_recap() =
          recap_of(edition, kept, entries.get(), present, seen, side_of(kept, seat));
      peer->deliver(serialise(frame), {}, Pace::bulk);
    } catch (const std::exception& fault) {
      spdlog::error("match {} has no recap: {}", kept.id(), fault.what());
    }
  };
  services().outbox().change(read, send);
}

std::optional<Seat> RoomPhase::seat(const Peer& peer) const {
  return seat_of(record(), peer.account());
}

Verdict RoomPhase::check_spectator(const Peer& peer) const {
  if (!fan_out().holds(peer)) return not_in_room();
  if (seat(peer))
    return refuse(Refusal::NOT_ALLOWED,
                  "That is for spectators. You have the replay, once it is over.");
  return room_.match ? Verdict() : refuse(Refusal::WRONG_TIME, "There is no play to look back on.");
}

Verdict RoomPhase::set_invite_only(const PeerPointer& peer, bool wanted) {
  if (record().has_begin_by() ||
      (record().terms().rated() && record().status() != wire::Table::OPEN))
    return refuse(Refusal::NOT_ALLOWED, "A rated match is open to all.");
  const auto maker = maker_of(record());
  if (maker ? maker != seat(*peer) : record().creator() != peer->account().text)
    return refuse(Refusal::NOT_ALLOWED, "Only the maker can open or close a match.");
  if (!fan_out().holds(*peer)) return not_in_room();
  record().mutable_terms()->set_invite_only(wanted);
  if (!wanted) {
    record().clear_expected();
    record().clear_challenged();
    record().clear_challenged_name();
  }
  record_changed();
  return {};
}

void RoomPhase::send_away(Seat seat, const std::function<void()>& vacate) {
  const std::string account = held(seat).account();
  const std::vector<PeerPointer> peers = fan_out().remove_account({account});
  vacate();
  record().add_removed(account);
  record_changed();
  wire::ServerFrame notice;
  notice.mutable_notice()->set_text("The maker has removed you from " + record().title() + ".");
  for (const PeerPointer& peer : peers) {
    services().outbox().send(peer, notice);
    services().outbox().send(peer, table_frame({}));
  }
}

void RoomPhase::announce() {
  room_.spectators_announced = fan_out().spectators().size();
  announce_to_players();
  fan_out().send_to_spectators(
      [&](Vantage vantage) { return table_frame({std::nullopt, vantage}); }, Pace::batched);
}

void RoomPhase::announce_to_players() {
  for (const auto& [peer, own] : fan_out().players())
    services().outbox().send(peer, table_frame({own}));
}

wire::ServerFrame RoomPhase::table_frame(const Viewer& viewer) const {
  wire::ServerFrame frame;
  wire::Table& table = *frame.mutable_table() = table_of(record(), room_.attendance(), viewer.seat);
  if (const Audience side = viewer.vantage.sight.side()) table.set_viewing_side(number(*side));
  table.set_viewing_both(viewer.vantage.sight.both());
  show_time_to_begin(table, record(), services().now());
  describe(table, viewer);
  return frame;
}

}  // namespace othismos
