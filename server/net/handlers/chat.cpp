// Words and marks.
#include "server/match/hearing.h"
#include "server/match/seats.h"
#include "server/match/terms.h"
#include "server/net/club/people.h"
#include "server/net/handlers/handlers.h"
#include "server/net/order/sanctions.h"
#include "server/net/typed_text.h"

namespace othismos {
namespace {

// In microseconds since 1970. No two of one process are alike.
std::int64_t next_line_id() {
  static std::atomic<std::int64_t> last = 0;
  const std::int64_t now =
      std::chrono::system_clock::now().time_since_epoch() / std::chrono::microseconds(1);
  std::int64_t id = last;
  while (!last.compare_exchange_weak(id, std::max(id + 1, now))) continue;
  return std::max(id + 1, now);
}

Verdict begin_line(Request& request, const std::string& text, wire::Said& said) {
  said.set_text(trimmed(text));
  if (auto refusal = check_line("message", said.text(), longest_chat)) return refusal;
  if (auto refusal = request.spend(Meter::chat)) return refusal;
  said.set_id(next_line_id());
  said.set_account(request.session.account().text);
  said.set_name(request.session.name());
  return {};
}

// It depends on the matches under way that the account is in, over any of its connections.
stored::Line line_outside_a_match(Tables& tables, const wire::Said& said) {
  const AccountId speaker{said.account()};
  stored::Line line;
  *line.mutable_said() = said;
  for (const MatchId& match : tables.presences.matches_of(speaker)) {
    const auto record = tables.matches.record(match);
    if (!record || record->status() != wire::Table::PLAYING) continue;
    line.mutable_said()->set_name(distinct_name(*record, speaker, line.said().name()));
    if (seat_of(*record, speaker)) continue;
    // A spectator may know what the players must not.
    for (const stored::Seat& seat : record->seats()) line.add_kept_from(seat.account());
  }
  return line;
}

using Spoken = std::variant<cluster::Chat, Refusal>;

cluster::Chat chat_kept_from_blockers(Tables& tables, const wire::Said& said) {
  cluster::Chat chat;
  *chat.mutable_frame()->mutable_said() = said;
  for (const AccountId& blocker : tables.bonds.to({said.account()}, Regard::block))
    chat.add_kept_from(blocker.text);
  return chat;
}

Spoken say_in_the_agora(Tables& tables, const wire::Said& said) {
  if (auto refusal = check_unmuted(tables, {said.account()})) return *refusal;
  const stored::Line line = line_outside_a_match(tables, said);
  tables.talk.add(Channel::of_server(), line);
  cluster::Chat chat = chat_kept_from_blockers(tables, line.said());
  chat.mutable_kept_from()->MergeFrom(line.kept_from());
  return chat;
}

Spoken whisper(Tables& tables, const wire::Said& said) {
  const AccountId speaker{said.account()};
  const AccountId hearer{said.to()};
  if (auto refusal = check_unmuted(tables, speaker)) return *refusal;
  if (speaker == hearer || !tables.accounts.find(hearer)) return no_such_player();
  if (tables.bonds.either_blocks(speaker, hearer))
    return refuse(Refusal::NOT_ALLOWED, "No whisper passes between you.");
  stored::Line line = line_outside_a_match(tables, said);
  if (!may_hear(line, hearer))
    return refuse(Refusal::NOT_ALLOWED,
                  "You are watching their match, so that must wait for its end.");
  line.clear_kept_from();
  tables.talk.add(Channel::between(speaker, hearer), line);
  tables.bonds.add(hearer, Regard::unread_whisper, speaker);
  cluster::Chat chat;
  *chat.mutable_frame()->mutable_whisper() = line.said();
  chat.add_only_to(speaker.text);
  chat.add_only_to(hearer.text);
  return chat;
}

// Within a commit, which follows that of the speaker's latest coming into a match.
Verdict spread(Request& request, Spoken (*speak)(Tables&, const wire::Said&),
               const wire::Said& said) {
  return request.change([=](Tables& tables) { return speak(tables, said); },
                        [&request](const Spoken& spoken) -> Verdict {
                          if (const auto* refusal = std::get_if<Refusal>(&spoken)) return *refusal;
                          cluster::Item item;
                          const cluster::Chat& chat = *item.mutable_chat() =
                              std::get<cluster::Chat>(spoken);
                          request.reply(chat.frame());
                          request.shard.node().on_every_shard(
                              [chat, speaker = request.session.number()](Shard& shard) {
                                shard.sessions().tell(chat, speaker);
                              });
                          request.shard.tell_other_nodes(item);
                          return {};
                        });
}

Verdict say_at_match(Request& request, const wire::Said& said) {
  const auto prepare = [said](Tables& tables) -> Spoken {
    if (auto refusal = check_unmuted(tables, {said.account()})) return *refusal;
    return chat_kept_from_blockers(tables, said);
  };
  return request.read(prepare, [&request, match = said.match()](const Spoken& spoken) -> Verdict {
    if (const auto* refusal = std::get_if<Refusal>(&spoken)) return *refusal;
    cluster::Visit errand;
    *errand.mutable_say() = std::get<cluster::Chat>(spoken);
    return request.visit({match}, errand);
  });
}

wire::ServerFrame talk_for(Tables& tables, const wire::GetTalk& asked, const AccountId& own) {
  constexpr int most_lines = 50;
  const std::vector<AccountId> blocked = tables.bonds.from(own, Regard::block);
  std::vector<stored::Line> lines =
      tables.talk.of(asked.account().empty() ? Channel::of_match({asked.match()})
                                             : Channel::between(own, {asked.account()}));
  std::erase_if(lines, [&](const stored::Line& line) {
    return !may_hear(line, own) || has(blocked, AccountId{line.said().account()});
  });
  wire::ServerFrame frame;
  frame.mutable_talk()->set_match(asked.account().empty() ? asked.match() : "");
  frame.mutable_talk()->set_account(asked.account());
  for (const stored::Line& line : std::span(lines).last(std::min(most_lines, count(lines))))
    *frame.mutable_talk()->add_lines() = line.said();
  return frame;
}

}  // namespace

Verdict handle_say(Request& request) {
  const bool to_team = request.frame.has_say_to_team();
  const wire::Say& order = to_team ? request.frame.say_to_team() : request.frame.say();
  wire::Said said;
  if (auto refusal = begin_line(request, order.text(), said)) return refusal;
  said.set_match(order.match());
  said.set_team(to_team);
  return order.match().empty() && !to_team ? spread(request, say_in_the_agora, said)
                                           : say_at_match(request, said);
}

Verdict handle_whisper(Request& request) {
  wire::Said said;
  if (auto refusal = begin_line(request, request.frame.whisper().text(), said)) return refusal;
  said.set_to(request.frame.whisper().account());
  return spread(request, whisper, said);
}

Verdict handle_get_talk(Request& request) {
  const wire::GetTalk& asked = request.frame.get_talk();
  const AccountId own = request.session.account();
  if (!asked.match().empty() && !request.session.is_in({asked.match()})) return not_in_room();
  if (asked.account().empty())
    return request.answer_from_read([&asked, own](Tables& tables) -> Answer {
      // A session may not have heard yet that its player has been removed.
      const auto record = tables.matches.record({asked.match()});
      if (auto refusal = record ? check_entry(*record, own, "", true) : Verdict()) return *refusal;
      return talk_for(tables, asked, own);
    });
  return request.answer_from_change([&asked, own](Tables& tables) {
    tables.bonds.remove(own, Regard::unread_whisper, {asked.account()});
    return talk_for(tables, asked, own);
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
