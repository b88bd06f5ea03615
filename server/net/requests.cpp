#include "server/net/requests.h"

#include "server/net/handlers/handlers.h"
#include "server/net/match_limits.h"

namespace othismos {
namespace {

using Frame = wire::ClientFrame;

Verdict forward(Request& request) { return request.forward(request.frame); }

template <auto Order>
Verdict hear(Room& room, const PeerPointer& peer, const Frame& frame) {
  return room.hear(peer, (frame.*Order)());
}

Verdict hear_preview(Room& room, const PeerPointer& peer, const Frame& frame) {
  return room.hear(peer, Preview{frame.preview()});
}

// For a request that ends as its room's business.
template <auto Order>
RequestKind for_room(const Frame& frame, Verdict (*handle)(Request&) = forward, Needs needs = {},
                     int cost = 1) {
  const auto& order = (frame.*Order)();
  RequestKind kind{cost, needs, handle, order.match(), {}, hear<Order>};
  if constexpr (requires { order.invite(); }) kind.invite = order.invite();
  return kind;
}

Verdict pay(const Request& request, const RequestKind& kind) {
  Shard& shard = request.shard;
  // Nobody is kept in a match for having asked too much.
  const bool leaves =
      request.frame.has_leave_match() && request.session.is_in({std::string(kind.match)});
  if (kind.cost == 0 || leaves ||
      shard.node().ledger().spend(request.session.account().text,
                                  shard.cost(Meter::requests, kind.cost), shard.now()))
    return {};
  return refuse(Refusal::TOO_FAST, "Slow down: this server takes {} requests a second.",
                shard.policy().limits.requests_per_second);
}

Verdict meet_needs(const Request& request, const Needs& needs) {
  constexpr std::size_t most_unsent = 2 << 20;
  if (needs.reader && request.session.unsent() > most_unsent)
    return refuse(Refusal::TOO_FAST, "Read what you have been sent before you ask for more.");
  return needs.writing ? check_writing(request.shard, request.session.account()) : Verdict();
}

}  // namespace

// It has no default, so that a new request stops the build until it has a row.
RequestKind kind_of(const Frame& frame) {
  switch (frame.kind_case()) {
    case Frame::kHello: return {0, {}, handle_hello};
    case Frame::kGetStatus: return {0, {}, handle_get_status};
    case Frame::kPing: return {0, {}, handle_ping};
    case Frame::kSetPassword: return {60, {}, handle_set_password};
    case Frame::kParty: return {1, {}, handle_party};
    case Frame::kLevy: return {2, {.reader = true}, handle_levy};
    case Frame::kGetLibrary: return {40, {.reader = true}, handle_get_library};
    case Frame::kGetModdedContent: return {5, {}, handle_get_modded_content};
    case Frame::kGetReplay:
      return {60, {.reader = true}, handle_get_replay, frame.get_replay().match()};
    case Frame::kListMatches: return {1, {}, handle_list_matches};
    case Frame::kCreateMatch: return {5, {}, handle_create_match};
    case Frame::kRematch: return {5, {}, handle_rematch, frame.rematch().match()};
    case Frame::kJoinMatch:
      return for_room<&Frame::join_match>(frame, handle_join_match,
                                          {.reader = frame.join_match().recap()}, 5);
    case Frame::kSay: return {1, {}, handle_say, frame.say().match()};
    case Frame::kSayToTeam: return {1, {}, handle_say, frame.say_to_team().match()};
    case Frame::kWhisper: return {1, {}, handle_whisper};
    case Frame::kGetTalk: return {2, {}, handle_get_talk};
    case Frame::kMark: return for_room<&Frame::mark>(frame, handle_mark);
    case Frame::kCommand:
      return for_room<&Frame::command>(frame, handle_command,
                                       {.writing = !frame.command().has_concede()});
    case Frame::kPreview: return {1, {}, forward, frame.preview().match(), {}, hear_preview};
    case Frame::kSetPlayer: return for_room<&Frame::set_player>(frame, handle_set_player);
    case Frame::kSetAutoplay:
      return for_room<&Frame::set_autoplay>(frame, forward, {.writing = frame.set_autoplay().on()});
    case Frame::kWatchMatch: return for_room<&Frame::watch_match>(frame);
    case Frame::kLeaveMatch: return for_room<&Frame::leave_match>(frame);
    case Frame::kGetSnapshot: return for_room<&Frame::get_snapshot>(frame);
    case Frame::kGetDanger: return for_room<&Frame::get_danger>(frame);
    case Frame::kGetDetails: return for_room<&Frame::get_details>(frame);
    case Frame::kSetReady: return for_room<&Frame::set_ready>(frame);
    case Frame::kSetPause: return for_room<&Frame::set_pause>(frame);
    case Frame::kSetLessonStep: return for_room<&Frame::set_lesson_step>(frame);
    case Frame::kRemovePlayer: return for_room<&Frame::remove_player>(frame);
    case Frame::kSetInviteOnly: return for_room<&Frame::set_invite_only>(frame);
    case Frame::kDeclineChallenge: return for_room<&Frame::decline_challenge>(frame);
    case Frame::kSetDrawOffer:
      return for_room<&Frame::set_draw_offer>(frame, handle_set_draw_offer);
    case Frame::kCallOff: return for_room<&Frame::call_off>(frame, handle_call_off);
    case Frame::kGetPast: return for_room<&Frame::get_past>(frame, forward, {.reader = true}, 60);
    case Frame::kGetTide: return for_room<&Frame::get_tide>(frame, forward, {}, 30);
    case Frame::kWatchBest: return {5, {}, handle_watch_best};
    case Frame::kTryFrom: return {40, {}, handle_try_from};

    case Frame::kGetCircle: return {5, {}, handle_get_circle};
    case Frame::kGetProfile: return {10, {}, handle_get_profile};
    case Frame::kSetBond: return {10, {}, handle_set_bond};
    case Frame::kGetLadder: return {10, {}, handle_get_ladder};
    case Frame::kSeek: return {10, {}, handle_seek};
    case Frame::kCreateTournament: return {10, {}, handle_create_tournament};
    case Frame::kTournamentOrder: return {5, {}, handle_tournament_order};
    case Frame::kListTournaments: return {10, {.reader = true}, handle_list_tournaments};

    case Frame::kFileReport: return {10, {}, handle_file_report};
    case Frame::kGetDocket: return {10, {.reader = true}, handle_get_docket};
    case Frame::kModerate: return {10, {.reader = true}, handle_moderate};
    case Frame::kGetOwnData: return {60, {.reader = true}, handle_get_own_data};
    case Frame::kDeleteAccount: return {60, {}, handle_delete_account};
    case Frame::KIND_NOT_SET: break;
  }
  return {1, {}, [](Request&) -> Verdict { return unknown_request(); }};
}

Verdict serve_request(Request& request) {
  const RequestKind kind = kind_of(request.frame);
  if (auto refusal = pay(request, kind)) return refusal;
  if (auto refusal = meet_needs(request, kind.needs)) return refusal;
  return kind.handle(request);
}

Refusal unknown_request() {
  return refuse(Refusal::MALFORMED, "This server knows no such request.");
}

}  // namespace othismos
