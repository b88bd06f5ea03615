// What a session can ask for, once it has been welcomed.
#include "server/match/seating.h"
#include "server/net/secrets.h"
#include "server/net/session.h"
#include "shared/text.h"

namespace othismos {
namespace {

using Frame = wire::ClientFrame;

const std::string& invite_in(const Frame& frame) {
  if (frame.has_join_match()) return frame.join_match().invite();
  return frame.has_watch_match() ? frame.watch_match().invite() : frame.get_replay().invite();
}

}  // namespace

const std::string& match_named_in(const Frame& frame) {
  switch (frame.kind_case()) {
    case Frame::kPreview: return frame.preview().match();
    case Frame::kGetSnapshot: return frame.get_snapshot().match();
    case Frame::kJoinMatch: return frame.join_match().match();
    case Frame::kWatchMatch: return frame.watch_match().match();
    case Frame::kLeaveMatch: return frame.leave_match().match();
    case Frame::kSetReady: return frame.set_ready().match();
    case Frame::kSetPlayer: return frame.set_player().match();
    case Frame::kSetPause: return frame.set_pause().match();
    case Frame::kSetAutoplay: return frame.set_autoplay().match();
    case Frame::kSetLessonStep: return frame.set_lesson_step().match();
    case Frame::kRematch: return frame.rematch().match();
    case Frame::kMark: return frame.mark().match();
    case Frame::kGetDanger: return frame.get_danger().match();
    case Frame::kGetReplay: return frame.get_replay().match();
    case Frame::kSay: return frame.say().match();
    default: return frame.command().match();
  }
}

Verdict Session::obey(const Frame& frame) {
  switch (frame.kind_case()) {
    case Frame::kGetLibrary: return send_library(frame.get_library().content());
    case Frame::kCreateMatch: return create_match(frame.create_match());
    case Frame::kParty: return change_party(frame.party());
    case Frame::kSetPassword: return set_password(frame);
    case Frame::KIND_NOT_SET:
      return refuse(Refusal::MALFORMED, "This server knows no such request.");
    case Frame::kPing:
    case Frame::kListMatches: break;
    default: {
      const std::string& match = match_named_in(frame);
      if (frame.has_say() && match.empty()) return say(nullptr, frame.say().text());
      const auto known = rooms_.find(match);
      auto room = known == rooms_.end() ? nullptr : known->second.lock();
      if (!room || room->idle()) room = lobby_.room(match);
      if (!room) return no_such_match();
      const Verdict barred = room->check_invite(*this, invite_in(frame));
      return barred ? barred : obey_in(room, frame);
    }
  }
  wire::ServerFrame answer;
  if (frame.has_ping()) {
    answer.mutable_pong();
  } else {
    *answer.mutable_listing() =
        frame.list_matches().finished() ? lobby_.history_for(*this) : lobby_.listing_for(*this);
  }
  reply(answer);
  return {};
}

Verdict Session::obey_in(const std::shared_ptr<Room>& room, const Frame& frame) {
  const PeerPointer self = shared_from_this();
  if (!frame.has_command()) rooms_[room->record().id()] = room;
  switch (frame.kind_case()) {
    case Frame::kCommand: ++lobby_.counters().commands; return room->command(self, frame.command());
    case Frame::kPreview: return room->preview(self, frame.preview());
    case Frame::kGetSnapshot: return room->send_snapshot(self);
    case Frame::kGetDanger: return room->send_danger(self);
    case Frame::kGetReplay: return send_replay(*room, frame);
    case Frame::kJoinMatch: return join_match(room, frame.join_match());
    case Frame::kWatchMatch: return room->watch(self, frame.watch_match());
    case Frame::kRematch: return rematch(*room);
    case Frame::kSay: return say(room.get(), frame.say().text());
    case Frame::kMark: {
      const Verdict bad = check_line("board", frame.mark().board(), longest_name);
      return bad ? bad : room->mark(self, frame.mark());
    }
    case Frame::kSetReady:
      return room->reseat(self,
                          [&](auto& match) { return set_ready(match, *this, frame.set_ready()); });
    case Frame::kSetPlayer: {
      const Verdict busy =
          frame.set_player().player() == wire::PERSON ? Verdict() : lobby_.check_thoughts();
      return busy ? busy : room->hand_over(self, frame.set_player());
    }
    case Frame::kSetPause: return room->set_pause(self, frame.set_pause().wanted());
    case Frame::kSetAutoplay: return room->set_autoplay(self, frame.set_autoplay().on());
    case Frame::kSetLessonStep: return room->set_lesson_step(self, frame.set_lesson_step().step());
    default:
      rooms_.erase(room->record().id());
      room->leave(self);
      return {};
  }
}

Verdict Session::say(Room* room, const std::string& typed) {
  const std::string text = trimmed(typed);
  if (auto refusal = check_line("message", text, longest_chat)) return refusal;
  if (!allowances_->chat.spend(1, lobby_.now()))
    return refuse(Refusal::TOO_FAST, "Slow down: this server takes {} messages a minute.",
                  lobby_.customs().limits.chat_per_minute);
  if (lobby_.accounts().find(account_).value_or(stored::Account()).muted())
    return refuse(Refusal::NOT_ALLOWED, "The host has muted you.");
  if (room) return room->say(shared_from_this(), text);
  wire::ServerFrame frame;
  frame.mutable_said()->set_name(name_);
  frame.mutable_said()->set_text(text);
  lobby_.tell_all(frame);
  return {};
}

Verdict Session::send_library(const std::string& digest) {
  const auto edition = lobby_.editions().find(digest);
  if (!edition) return refuse(Refusal::NOT_FOUND, "There is no such content.");
  for (const auto& bytes : lobby_.editions().library_frames(*edition))
    lobby_.outbox().send(shared_from_this(), bytes, {}, Pace::bulk);
  return {};
}

Verdict Session::change_party(wire::PartyCommand command) {
  const PartyKind kind = command.party();
  const bool changes = command.change_case() != wire::PartyCommand::CHANGE_NOT_SET;
  if (!wire::PartyKind_IsValid(kind)) return refuse(Refusal::NOT_FOUND, "There is no such party.");
  if (changes && kind == wire::COOP_PARTY && lobby_.heroes_are_away(account_)) {
    return refuse(Refusal::WRONG_TIME,
                  "The party is away in a battle. Finish or concede it first.");
  }
  if (command.has_create()) {
    std::string& name = *command.mutable_create()->mutable_name();
    name = trimmed(name);
    if (auto refusal = check_line("name", name, longest_name)) return refusal;
  }
  const Content& content = lobby_.editions().present()->content;
  Party party = lobby_.accounts().party(account_, kind, content);
  SecretDice dice = fresh_dice();
  if (auto refusal = othismos::change_party(content, party, command, dice)) return refusal;
  if (changes) lobby_.accounts().save_party(account_, kind, party);
  wire::ServerFrame frame;
  *frame.mutable_party() = view_party(content, kind, party);
  reply(frame);
  return {};
}

}  // namespace othismos
