#include "server/net/sessions.h"

#include "server/names/names.h"
#include "shared/framing.h"

namespace othismos {

Connection::Handlers Sessions::accept(const std::shared_ptr<Connection>& connection) {
  const std::string address = connection->origin();
  std::shared_ptr<Origin>& origin = origins_[address];
  if (!origin) origin = std::make_shared<Origin>(Origin{address});
  // A few over an address's limit are let in to be told of it. A flood is not worth a handshake
  // each.
  if (full() || origin->connections / 2 > shard_.policy().limits.connections_per_address) {
    connection->close();
    return {};
  }
  // A session closes its connection before it goes, so no handler outlives it.
  Session* const session =
      sessions_.emplace_back(std::make_shared<Session>(*this, connection, origin)).get();
  return {.frame = [session](auto body) { session->receive(body); },
          .oversized =
              [session, this] {
                session->dismiss(
                    refuse(Refusal::MALFORMED, "A frame may be {} bytes.", largest_client_frame));
                shard_.outbox().flush();
              },
          .lost =
              [session, this](auto&) {
                session->end();
                shard_.outbox().flush();
              }};
}

void Sessions::tick() {
  for (const auto& session : sessions_) session->tick();
  sessions_.remove_if([](const auto& session) { return session->ended(); });
  std::erase_if(origins_, [&](const auto& entry) {
    const Origin& origin = *entry.second;
    return origin.connections == 0 && origin.logins.rested(shard_.now()) &&
           origin.guesses.rested(shard_.now()) && origin.inquiries.rested(shard_.now());
  });
  shard_.outbox().flush();
}

std::vector<std::shared_ptr<Session>> Sessions::people(const Choice& chosen) const {
  std::vector<std::shared_ptr<Session>> found;
  for (const auto& session : sessions_) {
    if (!session->ended() && !session->account().empty() && (!chosen || chosen(*session)))
      found.push_back(session);
  }
  return found;
}

int Sessions::tell(const wire::ServerFrame& frame, const Choice& chosen) {
  const auto told = people(chosen);
  shard_.outbox().send_to_all(std::make_shared<std::vector<PeerPointer>>(told.begin(), told.end()),
                              serialise(frame), Pace::batched);
  return count(told);
}

int Sessions::dismiss(const Refusal& reason, const Choice& chosen) const {
  const auto dismissed = people(chosen);
  for (const auto& session : dismissed) session->dismiss(reason);
  return count(dismissed);
}

void Sessions::suspend_all(const std::string& reason) {
  for (const auto& session : sessions_) session->suspend(reason);
}

void Sessions::check_names_like(const std::string& name) const {
  if (name.empty()) return;
  const auto wears_it = [&](const Session& one) { return look_alike(one.who().name, name); };
  for (const auto& session : people(wears_it)) session->check_name();
}

}  // namespace othismos
