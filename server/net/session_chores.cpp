// The requests that are too slow for the network thread.
#include <spdlog/spdlog.h>

#include "server/match/replay.h"
#include "server/net/secrets.h"
#include "server/net/session.h"
#include "shared/framing.h"
#include "shared/replay_file.h"
#include "shared/text.h"

namespace othismos {

Verdict Session::begin_chore() {
  if (auto refusal = lobby_.check_chores()) return refusal;
  if (!std::exchange(choring_, true)) return {};
  return refuse(Refusal::TOO_FAST, "The server is still at work on your last request.");
}

Verdict Session::send_replay(const Room& room, const wire::ClientFrame& request) {
  if (!lobby_.outbox().durable())
    return refuse(Refusal::NOT_FOUND, "This server stores nothing, so it has no replays.");
  if (room.record().status() != wire::Table::OVER || room.record().founders() == 0)
    return refuse(Refusal::WRONG_TIME, "A match has a replay once it is over.");
  const auto edition = lobby_.edition(room.record().content());
  if (auto refusal = begin_chore()) return refusal;
  const auto frame = std::make_shared<wire::ServerFrame>();
  const auto make = [frame, edition, record = room.record(), &store = lobby_.store()] {
    try {
      frame->mutable_replay()->set_bytes(
          pack_replay(replay_of(edition, record, store.journal(record.id()))));
      frame->mutable_replay()->set_match(record.id());
    } catch (const std::exception& error) {
      spdlog::error("match {} has no replay: {}", record.id(), error.what());
      frame->Clear();
    }
  };
  const auto send = [self = shared_from_this(), frame, request] {
    self->choring_ = false;
    if (frame->has_replay() && frame->ByteSizeLong() <= largest_server_frame)
      return self->lobby_.outbox().send(self, serialise(*frame), {}, Pace::bulk);
    self->turn_down(request, refuse(Refusal::SERVER_FAULT,
                                    "The replay is too large, or its journal is damaged."));
  };
  // Once the last of its steps is in the store.
  lobby_.outbox().then([&lobby = lobby_, make, send] { lobby.chore(make, send); });
  return {};
}

Verdict Session::set_password(const wire::ClientFrame& request) {
  constexpr int shortest = 8;
  const std::string& password = request.set_password().password();
  if (auto refusal = check_line("password", password, 128)) return refusal;
  if (!fault_in_line(password, shortest - 1))
    return refuse(Refusal::BAD_TEXT, "A password needs {} characters.", shortest);
  if (auto refusal = begin_chore()) return refusal;
  const auto hash = std::make_shared<std::string>();
  lobby_.chore(
      [hash, password] { *hash = hash_password(password); },
      [self = shared_from_this(), hash] {
        self->choring_ = false;
        // A session that was thrown out meanwhile must not undo a reset.
        if (self->ended_) return;
        if (const auto refusal = self->lobby_.accounts().set_password(self->account_, *hash))
          return self->turn_down({}, *refusal);
        wire::ServerFrame frame;
        frame.mutable_notice()->set_kind(wire::Notice::PASSWORD_SET);
        frame.mutable_notice()->set_text("You can now log in elsewhere as " + self->name_ + ".");
        self->reply(frame);
      });
  return {};
}

}  // namespace othismos
