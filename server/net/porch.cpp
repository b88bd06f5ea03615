#include "server/net/porch.h"

#include "shared/framing.h"

namespace othismos {

Connection::Handlers Porch::accept(const std::shared_ptr<Connection>& connection) {
  const Limits& limits = lobby_.customs().limits;
  const std::string address = connection->origin();
  std::shared_ptr<Origin>& origin = origins_[address];
  if (!origin)
    origin =
        std::make_shared<Origin>(Origin{address,
                                        {limits.logins_per_minute, std::chrono::minutes(1)},
                                        {limits.logins_per_minute / 3, std::chrono::minutes(1)}});
  // A few over the limit are let in to be told of it. A flood is not worth a handshake each.
  if (origin->connections / 2 > limits.connections_per_address) {
    connection->close();
    return {};
  }
  // A session closes its connection before it goes, so no handler outlives it.
  Session* const session =
      sessions_.emplace_back(std::make_shared<Session>(lobby_, connection, origin)).get();
  return {.frame = [session](auto body) { session->receive(body); },
          .oversized =
              [session, this] {
                session->dismiss(
                    refuse(Refusal::MALFORMED, "A frame may be {} bytes.", largest_client_frame));
                lobby_.outbox().flush();
              },
          .lost =
              [session, this](auto&) {
                session->end();
                lobby_.outbox().flush();
              }};
}

void Porch::tick() {
  for (const auto& session : sessions_) session->tick();
  sessions_.remove_if([](const auto& session) { return session->ended(); });
  std::erase_if(origins_, [&](const auto& entry) {
    return entry.second->connections == 0 && entry.second->logins.rested(lobby_.now()) &&
           entry.second->guesses.rested(lobby_.now());
  });
  lobby_.outbox().flush();
}

}  // namespace othismos
