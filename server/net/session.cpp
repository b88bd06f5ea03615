#include "server/net/session.h"

#include <spdlog/spdlog.h>

#include "server/match/seating.h"
#include "server/net/secrets.h"
#include "shared/text.h"

namespace othismos {
namespace {

using Frame = wire::ClientFrame;

constexpr int longest_silence = 15;

// Empty if the request is not about a match.
std::string match_named_in(const Frame& frame) {
  switch (frame.kind_case()) {
    case Frame::kCommand: return frame.command().match();
    case Frame::kPreview: return frame.preview().match();
    case Frame::kGetSnapshot: return frame.get_snapshot().match();
    case Frame::kJoinMatch: return frame.join_match().match();
    case Frame::kWatchMatch: return frame.watch_match().match();
    case Frame::kLeaveMatch: return frame.leave_match().match();
    case Frame::kSetReady: return frame.set_ready().match();
    case Frame::kSetPlayer: return frame.set_player().match();
    case Frame::kSay: return frame.say().match();
    default: return "";
  }
}

Verdict check_line(const char* what, const std::string& text, int longest) {
  const auto fault = fault_in_line(text, longest);
  return fault ? Verdict(refuse(Refusal::BAD_TEXT, "The {} {}.", what, *fault)) : std::nullopt;
}

}  // namespace

void Session::receive(std::string_view body) {
  if (ended_) return;
  silent_seconds_ = 0;
  Frame frame;
  if (!frame.ParseFromArray(body.data(), count(body))) {
    return dismiss(refuse(Refusal::MALFORMED, "That frame is not a ClientFrame."));
  }
  if (frame.has_hello() != account_.empty()) {
    return dismiss(refuse(Refusal::MALFORMED, "Hello must come first, and only once."));
  }
  if (frame.has_hello()) return greet(frame.hello());
  answer(frame);
}

void Session::dismiss(const Refusal& reason) {
  wire::ServerFrame frame;
  *frame.mutable_farewell() = reason;
  deliver(frame.SerializeAsString(), "");
  end();
}

void Session::end() {
  if (std::exchange(ended_, true)) return;
  connection_->close();
  lobby_.depart(shared_from_this());
  for (const auto& [id, weak] : std::exchange(rooms_, {})) {
    if (const auto room = weak.lock()) room->drop(shared_from_this());
  }
}

void Session::tick() {
  if (++silent_seconds_ >= longest_silence) end();
}

void Session::greet(const wire::Hello& hello) {
  if (hello.protocol() != wire::protocol_version) {
    return dismiss(refuse(Refusal::WRONG_VERSION,
                          "The server speaks protocol {} and the client {}: update the {}.",
                          wire::protocol_version, hello.protocol(),
                          hello.protocol() < wire::protocol_version ? "client" : "server"));
  }
  name_ = trimmed(hello.name());
  if (const auto refusal = check_line("name", name_, longest_name)) return dismiss(*refusal);
  const auto login = lobby_.accounts().log_in(hello.token(), name_);
  account_ = login.account;
  lobby_.arrive(shared_from_this());
  spdlog::debug("{:?} is here, as account {}", name_, account_);

  wire::ServerFrame frame;
  wire::Welcome& welcome = *frame.mutable_welcome();
  welcome.set_protocol(wire::protocol_version);
  welcome.set_name(name_);
  welcome.set_token(login.token);
  welcome.set_content(lobby_.editions().present()->digest);
  for (const std::string& match : lobby_.matches_of(account_)) welcome.add_matches(match);
  reply(frame);
}

void Session::answer(const Frame& frame) {
  Verdict verdict;
  try {
    verdict = obey(frame);
  } catch (const std::runtime_error& error) {
    spdlog::error("a request of account {} failed: {}", account_, error.what());
    verdict =
        refuse(Refusal::SERVER_FAULT, "The server can't read what it stored; its log says why.");
  }
  if (!verdict) return;
  wire::ServerFrame refusal;
  *refusal.mutable_refused()->mutable_refusal() = *verdict;
  refusal.mutable_refused()->set_match(match_named_in(frame));
  refusal.mutable_refused()->set_command(frame.command().id());
  reply(refusal);
}

Verdict Session::obey(const Frame& frame) {
  wire::ServerFrame answer;
  switch (frame.kind_case()) {
    case Frame::kGetLibrary: return send_library(frame.get_library().content());
    case Frame::kCreateMatch: return create_match(frame.create_match());
    case Frame::kParty: return change_party(frame.party());
    case Frame::KIND_NOT_SET:
      return refuse(Refusal::MALFORMED, "This server knows no such request.");
    case Frame::kPing: answer.mutable_pong(); break;
    case Frame::kListMatches: *answer.mutable_listing() = lobby_.listing_for(*this); break;
    default: {
      const std::string match = match_named_in(frame);
      if (frame.has_say() && match.empty()) return say(nullptr, frame.say().text());
      const auto room = lobby_.room(match);
      return room ? obey_in(*room, frame) : refuse(Refusal::NOT_FOUND, "There is no such match.");
    }
  }
  reply(answer);
  return {};
}

Verdict Session::obey_in(Room& room, const Frame& frame) {
  const PeerPointer self = shared_from_this();
  rooms_[room.record().id()] = room.weak_from_this();
  switch (frame.kind_case()) {
    case Frame::kCommand: return room.command(self, frame.command());
    case Frame::kPreview: return room.preview(self, frame.preview());
    case Frame::kGetSnapshot: return room.send_snapshot(self);
    case Frame::kJoinMatch: return join_match(room, frame.join_match());
    case Frame::kSay: return say(&room, frame.say().text());
    case Frame::kSetReady:
      return room.reseat(
          self, [&](auto& match) { return set_ready(match, *this, frame.set_ready().ready()); });
    case Frame::kSetPlayer: return room.hand_over(self, frame.set_player());
    case Frame::kWatchMatch: room.admit(self); return {};
    default:
      rooms_.erase(room.record().id());
      room.leave(self);
      return {};
  }
}

Verdict Session::create_match(const wire::CreateMatch& plan) {
  if (auto refusal = lobby_.check_limits(account_)) return refusal;
  const auto room = lobby_.new_room(plan.options());
  Verdict verdict = room->reseat(shared_from_this(), [&](stored::Match& match) -> Verdict {
    if (auto refusal = set_out_seats(match, plan)) return refusal;
    // With no seat for a person, the creator watches.
    const bool seated = !take_seat(match, *this, std::nullopt);
    return seated ? set_ready(match, *this, plan.ready()) : std::nullopt;
  });
  if (verdict) return verdict;
  lobby_.keep(room);
  rooms_[room->record().id()] = room;
  return {};
}

Verdict Session::join_match(Room& room, const wire::JoinMatch& order) {
  if (!seat_of(room.record(), account_)) {
    if (auto refusal = lobby_.check_limits(account_)) return refusal;
  }
  const auto wanted = order.has_seat() ? std::optional(order.seat()) : std::nullopt;
  return room.join(shared_from_this(), wanted);
}

Verdict Session::say(Room* room, const std::string& typed) {
  const std::string text = trimmed(typed);
  if (auto refusal = check_line("message", text, longest_chat)) return refusal;
  if (room) return room->say(shared_from_this(), text);
  lobby_.say_to_all(*this, text);
  return {};
}

Verdict Session::send_library(const std::string& digest) {
  const auto edition = lobby_.editions().find(digest);
  if (!edition) return refuse(Refusal::NOT_FOUND, "There is no such content.");
  for (const auto& bytes : lobby_.editions().library_frames(*edition)) {
    lobby_.outbox().send(shared_from_this(), bytes);
  }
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

void Session::reply(const wire::ServerFrame& frame) {
  lobby_.outbox().send(shared_from_this(), frame);
}

}  // namespace othismos
