#include "server/net/requests.h"

#include "server/match/terms.h"
#include "server/net/handlers/handlers.h"
#include "server/net/lobby.h"

namespace othismos {
namespace {

using Frame = wire::ClientFrame;

// For a request that is wholly its room's business.
template <auto Order>
Verdict to_room(const Request& request) {
  return request.room->hear(request.session.shared_from_this(), (request.frame.*Order)());
}

template <auto Order>
RequestKind for_room(const Frame& frame) {
  return {1, {.room = true}, to_room<Order>, (frame.*Order)().match()};
}

Verdict refuse_unknown(const Request&) {
  return refuse(Refusal::MALFORMED, "This server knows no such request.");
}

Verdict pay(Session& session, const Frame& frame, const RequestKind& kind) {
  Shard& shard = session.shard();
  const Limits& limits = shard.policy().limits;
  // Nobody is kept in a match for having asked too much.
  const bool leaves =
      frame.has_leave_match() && session.matches().contains({std::string(kind.match)});
  if (kind.cost == 0 || leaves ||
      shard.allowances_of(session.account())
          .requests.spend(kind.cost, request_rate(limits), shard.now()))
    return {};
  return refuse(Refusal::TOO_FAST, "Slow down: this server takes {} requests a second.",
                limits.requests_per_second);
}

Verdict meet_needs(const RequestKind& kind, Request& request) {
  constexpr std::size_t most_unsent = 2 << 20;
  const Session& session = request.session;
  if (kind.needs.reader && session.unsent() > most_unsent)
    return refuse(Refusal::TOO_FAST, "Read what you have been sent before you ask for more.");
  if (auto refusal =
          kind.needs.writing ? check_writing(request.shard, session.account()) : Verdict())
    return refusal;
  if (!kind.needs.room) return {};
  const MatchId id{std::string(kind.match)};
  // A stranger's request must not wake it.
  const RoomPointer seen = request.shard.rooms().peek(id);
  if (!seen) return no_such_match();
  if (auto refusal = seen->company().holds(session)
                         ? Verdict()
                         : check_entry(seen->record(), session.account(), std::string(kind.invite)))
    return refusal;
  request.room = request.shard.rooms().find(id);
  return request.room ? Verdict() : no_such_match();
}

}  // namespace

// It has no default, so that a new request stops the build until it has a row.
RequestKind kind_of(const Frame& frame) {
  const Needs room{.room = true};
  switch (frame.kind_case()) {
    case Frame::kHello: return {0, {}, handle_hello};
    case Frame::kGetStatus: return {0, {}, handle_get_status};
    case Frame::kPing: return {0, {}, handle_ping};
    case Frame::kSetPassword: return {60, {}, handle_set_password};
    case Frame::kParty: return {1, {}, handle_party};
    case Frame::kLevy: return {2, {.reader = true}, handle_levy};
    case Frame::kGetLibrary: return {40, {.reader = true}, handle_get_library};
    case Frame::kListMatches: return {1, {}, handle_list_matches};
    case Frame::kCreateMatch: return {5, {}, handle_create_match};
    case Frame::kJoinMatch:
      return {5,
              {.room = true, .reader = frame.join_match().recap()},
              handle_join_match,
              frame.join_match().match(),
              frame.join_match().invite()};
    case Frame::kWatchMatch:
      return {1, room, to_room<&Frame::watch_match>, frame.watch_match().match(),
              frame.watch_match().invite()};
    case Frame::kRematch: return {5, room, handle_rematch, frame.rematch().match()};
    case Frame::kGetReplay:
      return {60,
              {.room = true, .reader = true},
              handle_get_replay,
              frame.get_replay().match(),
              frame.get_replay().invite()};
    case Frame::kSay:
      return {1, {.room = !frame.say().match().empty()}, handle_say, frame.say().match()};
    case Frame::kMark: return {1, room, handle_mark, frame.mark().match()};
    case Frame::kCommand:
      return {1,
              {.room = true, .writing = !frame.command().has_concede()},
              handle_command,
              frame.command().match()};
    case Frame::kPreview: return {1, room, handle_preview, frame.preview().match()};
    case Frame::kSetPlayer: return {1, room, handle_set_player, frame.set_player().match()};
    case Frame::kSetAutoplay:
      return {1,
              {.room = true, .writing = frame.set_autoplay().on()},
              to_room<&Frame::set_autoplay>,
              frame.set_autoplay().match()};
    case Frame::kLeaveMatch: return for_room<&Frame::leave_match>(frame);
    case Frame::kGetSnapshot: return for_room<&Frame::get_snapshot>(frame);
    case Frame::kGetDanger: return for_room<&Frame::get_danger>(frame);
    case Frame::kGetDetails: return for_room<&Frame::get_details>(frame);
    case Frame::kSetReady: return for_room<&Frame::set_ready>(frame);
    case Frame::kSetPause: return for_room<&Frame::set_pause>(frame);
    case Frame::kSetLessonStep: return for_room<&Frame::set_lesson_step>(frame);
    case Frame::kRemovePlayer: return for_room<&Frame::remove_player>(frame);
    case Frame::kSetInviteOnly: return for_room<&Frame::set_invite_only>(frame);
    case Frame::KIND_NOT_SET: break;
  }
  return {1, {}, refuse_unknown};
}

Verdict serve_request(Session& session, const Frame& frame) {
  const RequestKind kind = kind_of(frame);
  Request request{session, session.shard(), frame};
  if (auto refusal = pay(session, frame, kind)) return refusal;
  if (auto refusal = meet_needs(kind, request)) return refusal;
  Verdict verdict = kind.handle(request);
  if (request.room) session.follow(*request.room);
  return verdict;
}

}  // namespace othismos
