// Words and marks.
#include "server/match/seats.h"
#include "server/net/handlers/handlers.h"
#include "server/net/sessions.h"
#include "server/net/typed_text.h"

namespace othismos {
namespace {

// The matches under way that the account is in, over any of its connections.
std::set<RoomPointer> attended_by(const Session& speaker) {
  const auto& rooms = speaker.shard().rooms().in_memory();
  std::set<RoomPointer> attended;
  const auto own = [&](const Session& one) { return one.account() == speaker.account(); };
  for (const auto& session : speaker.sessions().people(own)) {
    for (const MatchId& id : session->matches()) {
      const auto room = rooms.find(id);
      if (room != rooms.end() && room->second->record().status() == wire::Table::PLAYING)
        attended.insert(room->second);
    }
  }
  return attended;
}

void say_to_all(const Session& speaker, const std::string& text) {
  std::string name = speaker.name();
  // A spectator may know what the players must not.
  std::set<AccountId> watched;
  for (const RoomPointer& room : attended_by(speaker)) {
    const stored::Match& record = room->record();
    name = distinct_name(record, speaker.account(), name);
    if (seat_of(record, speaker.account())) continue;
    for (const stored::Seat& seat : record.seats()) watched.insert({seat.account()});
  }
  wire::ServerFrame frame;
  frame.mutable_said()->set_name(name);
  frame.mutable_said()->set_text(text);
  speaker.sessions().tell(frame,
                          [&](const Session& one) { return !watched.contains(one.account()); });
}

}  // namespace

Verdict handle_say(const Request& request) {
  Shard& shard = request.shard;
  const AccountId& account = request.session.account();
  const Limits& limits = shard.policy().limits;
  wire::Say order = request.frame.say();
  order.set_text(trimmed(order.text()));
  if (auto refusal = check_line("message", order.text(), longest_chat)) return refusal;
  if (!shard.allowances_of(account).chat.spend(1, chat_rate(limits), shard.now()))
    return refuse(Refusal::TOO_FAST, "Slow down: this server takes {} messages a minute.",
                  limits.chat_per_minute);
  if (shard.accounts().find(account).value().muted())
    return refuse(Refusal::NOT_ALLOWED, "The operator has muted you.");
  if (request.room) return request.room->hear(request.session.shared_from_this(), order);
  say_to_all(request.session, order.text());
  return {};
}

Verdict handle_mark(const Request& request) {
  const wire::Mark& mark = request.frame.mark();
  if (auto refusal = check_line("board", mark.board(), longest_name)) return refusal;
  if (auto refusal =
          mark.which().empty() ? Verdict() : check_line("board", mark.which(), longest_name))
    return refusal;
  return request.room->hear(request.session.shared_from_this(), mark);
}

}  // namespace othismos
