#include "server/match/steps.h"

#include "server/match/replay.h"
#include "server/match/seats.h"
#include "server/store/party_codec.h"

namespace othismos {

void publish_step(RoomState& room, const LatestStep& latest, const AccountId& payer,
                  const Parties& parties) {
  if (room.services.outbox().durable()) {
    stored::Entry entry = latest.match.entry();
    latest.clocks.record(entry);
    for (const std::vector<Hero>& heroes : parties) *entry.add_parties() = encode(Party{heroes});
    EntryWrite write({room.record.id()}, entry);
    room.services.charge(payer, write.bytes.size());
    room.services.outbox().write(std::move(write));
  }
  room.fan_out.send_step(latest);
  hold_for_broadcast(room);
}

void hold_for_broadcast(RoomState& room) {
  if (!room.record.terms().broadcast()) return;
  const std::chrono::seconds delay(room.services.patience().broadcast_delay);
  room.fan_out.hold_back(room.match.value(), room.services.now() + delay);
}

void send_recap(RoomState& room, const PeerPointer& peer, Seat seat, std::uint64_t acted_at) {
  constexpr std::uint64_t most_steps = 40;
  const std::uint64_t present = room.match.value().sequence();
  const std::uint64_t since =
      std::max({acted_at, present - std::min(present, most_steps), std::uint64_t{1}});
  if (since == present) return;
  wire::ServerFrame frame;
  *frame.mutable_recap() = recap_of(room.services.edition(room.record.content()), room.record,
                                    room.services.journal().entries({room.record.id()}, since),
                                    since, side_of(room.record, seat));
  room.services.outbox().send(peer, serialise(frame), {}, Pace::bulk);
}

}  // namespace othismos
