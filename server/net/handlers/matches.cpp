// The requests about matches that the server's limits bear on.
#include "server/net/handlers/handlers.h"
#include "server/net/lobby.h"

namespace othismos {
namespace {

Verdict enter(Session& session, const Admission& admission) {
  if (const auto* refusal = std::get_if<Refusal>(&admission)) return *refusal;
  session.follow(*std::get<RoomPointer>(admission));
  return {};
}

}  // namespace

Verdict handle_list_matches(const Request& request) {
  wire::ServerFrame frame;
  *frame.mutable_listing() = request.frame.list_matches().finished()
                                 ? history_for(request.shard, request.session.account())
                                 : listing_for(request.shard, request.session);
  request.session.reply(frame);
  return {};
}

Verdict handle_create_match(const Request& request) {
  Session& session = request.session;
  return enter(session, create_match(request.shard, session.shared_from_this(),
                                     request.frame.create_match()));
}

Verdict handle_join_match(const Request& request) {
  return join_match(request.shard, request.session.shared_from_this(), *request.room,
                    request.frame.join_match());
}

Verdict handle_rematch(const Request& request) {
  Session& session = request.session;
  return enter(session, rematch(request.shard, session.shared_from_this(), *request.room));
}

Verdict handle_set_player(const Request& request) {
  const wire::SetPlayer& order = request.frame.set_player();
  if (auto refusal = order.player() == wire::PERSON ? Verdict() : check_thoughts(request.shard))
    return refusal;
  return request.room->hear(request.session.shared_from_this(), order);
}

Verdict handle_command(const Request& request) {
  ++request.shard.counters().commands;
  return request.room->hear(request.session.shared_from_this(), request.frame.command());
}

Verdict handle_preview(const Request& request) {
  return request.room->hear(request.session.shared_from_this(), Preview{request.frame.preview()});
}

}  // namespace othismos
