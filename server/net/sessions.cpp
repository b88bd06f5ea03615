#include "server/net/sessions.h"

#include "server/net/shard.h"
#include "shared/framing.h"

namespace othismos {

Connection::Handlers Sessions::accept(const std::shared_ptr<Connection>& connection) {
  Census& census = shard_.node().census();
  // A session closes its connection before it goes, so no handler outlives it.
  const auto made = std::make_shared<Session>(shard_, connection, ++census.sessions_ever);
  const int others = shard_.node().ledger().add_connections(made->address(), 1) - 1;
  // A few over an address's limit are let in to be told of it. A flood is not worth a handshake
  // each.
  if (++census.connections > census.capacity || shard_.draining() ||
      others / 2 > shard_.policy().limits.connections_per_address) {
    made->end();
    return {};
  }
  Session* const session = sessions_.emplace_back(made).get();
  return {.frame =
              [session, this](auto body) {
                session->receive(body);
                shard_.settle();
              },
          .oversized =
              [session, this] {
                session->dismiss(
                    refuse(Refusal::MALFORMED, "A frame may be {} bytes.", largest_client_frame));
                shard_.settle();
              },
          .lost =
              [session, this](auto&) {
                session->end();
                shard_.settle();
              }};
}

void Sessions::tick() {
  for (const auto& session : sessions_) session->tick();
  sessions_.remove_if([](const auto& session) { return session->ended(); });
}

void Sessions::tell(const wire::ServerFrame& frame) {
  cluster::Chat chat;
  *chat.mutable_frame() = frame;
  tell(chat);
}

void Sessions::tell(const cluster::Chat& chat, std::int64_t speaker) {
  const std::string bytes = chat.frame().SerializeAsString();
  for (const auto& session : sessions_) {
    if (session->number() != speaker && session->is_meant_by(chat))
      session->send(bytes, {}, Pace::batched);
  }
}

void Sessions::obey(const cluster::Edict& edict) {
  for (const auto& session : sessions_) session->obey(edict);
}

void Sessions::suspend_all(const std::string& reason) {
  for (const auto& session : sessions_) session->suspend(reason);
}

}  // namespace othismos
