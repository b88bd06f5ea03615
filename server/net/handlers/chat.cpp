// Words and marks.
#include "server/match/seats.h"
#include "server/net/handlers/handlers.h"
#include "server/net/typed_text.h"

namespace othismos {
namespace {

// It depends on the matches under way that the account is in, over any of its connections.
cluster::Chat chat_from(Tables& tables, const AccountId& speaker, std::string name,
                        const std::string& text) {
  cluster::Chat chat;
  for (const MatchId& match : tables.presences.matches_of(speaker)) {
    const auto record = tables.matches.record(match);
    if (!record || record->status() != wire::Table::PLAYING) continue;
    name = distinct_name(*record, speaker, name);
    if (seat_of(*record, speaker)) continue;
    // A spectator may know what the players must not.
    for (const stored::Seat& seat : record->seats()) chat.add_kept_from(seat.account());
  }
  chat.mutable_frame()->mutable_said()->set_name(name);
  chat.mutable_frame()->mutable_said()->set_text(text);
  return chat;
}

Verdict say_to_all(Request& request, const std::string& text) {
  const auto spread = [&request](const cluster::Chat& chat) {
    request.reply(chat.frame());
    request.shard.node().on_every_shard([chat, speaker = request.session.number()](Shard& shard) {
      shard.sessions().tell(chat, speaker);
    });
    cluster::Item item;
    *item.mutable_chat() = chat;
    request.shard.tell_other_nodes(item);
    return Verdict();
  };
  // Within a commit, which follows that of the speaker's latest coming into a match.
  return request.change([speaker = request.session.account(), name = request.session.name(),
                         text](Tables& tables) { return chat_from(tables, speaker, name, text); },
                        spread);
}

}  // namespace

Verdict handle_say(Request& request) {
  Shard& shard = request.shard;
  const AccountId& account = request.session.account();
  wire::ClientFrame tidied = request.frame;
  tidied.mutable_say()->set_text(trimmed(tidied.say().text()));
  if (auto refusal = check_line("message", tidied.say().text(), longest_chat)) return refusal;
  if (!shard.node().ledger().spend(account.text, shard.cost(Meter::chat, 1), shard.now()))
    return refuse(Refusal::TOO_FAST, "Slow down: this server takes {} messages a minute.",
                  shard.policy().limits.chat_per_minute);
  return request.read(
      [account](Tables& tables) { return tables.accounts.find(account).value().muted(); },
      [&request, tidied](bool muted) -> Verdict {
        if (muted) return refuse(Refusal::NOT_ALLOWED, "The operator has muted you.");
        return tidied.say().match().empty() ? say_to_all(request, tidied.say().text())
                                            : request.forward(tidied);
      });
}

Verdict handle_mark(Request& request) {
  const wire::Mark& mark = request.frame.mark();
  if (auto refusal = check_line("board", mark.board(), longest_name)) return refusal;
  if (auto refusal =
          mark.which().empty() ? Verdict() : check_line("board", mark.which(), longest_name))
    return refusal;
  return request.forward(request.frame);
}

}  // namespace othismos
