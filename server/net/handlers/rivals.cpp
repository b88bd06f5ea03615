// Who is there, how they rank, and finding one of them to play.
#include <fmt/format.h>

#include "server/net/club/careers.h"
#include "server/net/club/people.h"
#include "server/net/club/searches.h"
#include "server/net/club/summons.h"
#include "server/net/handlers/handlers.h"
#include "server/net/match_limits.h"
#include "server/net/typed_text.h"

namespace othismos {
namespace {

// It may be made on another thread.
auto circle_frame_for(const Request& request, std::string name = "") {
  return [own = request.session.account(), name = std::move(name), now = request.shard.now(),
          players = request.shard.node().census().all_players()](Tables& tables) {
    wire::ServerFrame frame;
    *frame.mutable_circle() = circle_of(tables, own, name, now);
    frame.mutable_circle()->set_all_online(players);
    return frame;
  };
}

Answer profile_answer(Tables& tables, const AccountId& id, const AccountId& viewer) {
  const auto account = tables.accounts.find(id);
  if (!account) return no_such_player();
  wire::ServerFrame frame;
  *frame.mutable_profile() = profile_of(tables, *account, viewer);
  return frame;
}

Verdict seek(Tables& tables, const Occasion& at, const wire::Person& seeker,
             const wire::Seek& wanted, const Limits& limits) {
  const AccountId account{seeker.account()};
  const std::vector<MatchRow> own = tables.matches.unfinished_of(account);
  const auto is_found = [](const MatchRow& match) {
    return match.record.has_begin_by() && match.record.tournament().empty() &&
           match.record.status() == wire::Table::OPEN;
  };
  // It asks again after an outage, in which it has missed its summons.
  if (std::ranges::any_of(own, is_found)) return {};
  if (auto refusal = check_own_limit(own, account, limits)) return refusal;
  begin_search(tables, at, seeker, wanted);
  return {};
}

}  // namespace

Verdict handle_get_circle(Request& request) {
  const std::string name = trimmed(request.frame.get_circle().name());
  if (auto refusal = name.empty() ? Verdict() : check_line("name", name, longest_name))
    return refusal;
  return request.answer_from_read(circle_frame_for(request, name));
}

Verdict handle_get_profile(Request& request) {
  return request.answer_from_read([id = request.frame.get_profile().account(),
                                   viewer = request.session.account()](Tables& tables) {
    return profile_answer(tables, {id}, viewer);
  });
}

Verdict handle_set_bond(Request& request) {
  const wire::SetBond& order = request.frame.set_bond();
  if (!wire::SetBond::Kind_IsValid(order.kind()))
    return refuse(Refusal::NOT_FOUND, "This server knows no such bond.");
  if (auto refusal = order.kind() == wire::SetBond::FRIEND ? request.spend(Meter::chat) : Verdict())
    return refusal;
  const AccountId own = request.session.account();
  const AccountId other{order.account()};
  return request.change(
      [=, kind = order.kind()](Tables& tables) {
        return tables.accounts.find(other) ? set_bond(tables, own, other, kind) : no_such_player();
      },
      [=, &request](const Verdict& refusal) {
        return refusal ? refusal : request.answer_from_read([=](Tables& tables) {
          return profile_answer(tables, other, own);
        });
      });
}

Verdict handle_get_ladder(Request& request) {
  const wire::GetLadder& asked = request.frame.get_ladder();
  if (!has(ladders, asked.mode()))
    return refuse(Refusal::NOT_FOUND, "The ladders are {}.", fmt::join(ladders, ", "));
  return request.answer_from_read([&asked, viewer = request.session.account()](Tables& tables) {
    wire::ServerFrame frame;
    *frame.mutable_ladder() = ladder_for(tables, asked, viewer);
    return frame;
  });
}

Verdict handle_seek(Request& request) {
  wire::Seek wanted = request.frame.seek();
  wanted.DiscardUnknownFields();
  const Occasion at = request.shard.occasion();
  const wire::Person seeker = request.session.person();
  if (wanted.has_options()) {
    if (auto refusal = check_duel(at.edition->content, wanted.options(), *wanted.mutable_terms(),
                                  seeker.bot()))
      return refusal;
    if (request.check_allowance(Meter::call_offs))
      return refuse(Refusal::NONE_LEFT,
                    "You have called off or missed too many matches. Try again in a few minutes.");
    if (auto refusal = check_means(request.shard, request.session.account())) return refusal;
  }
  return request.change(
      [=, limits = request.shard.policy().limits](Tables& tables) {
        if (wanted.has_options()) return seek(tables, at, seeker, wanted, limits);
        tables.searches.erase({seeker.account()});
        return Verdict();
      },
      [&request](const Verdict& refusal) {
        return refusal ? refusal : request.answer_from_read(circle_frame_for(request));
      });
}

}  // namespace othismos
