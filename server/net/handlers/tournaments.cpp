// The requests about tournaments.
#include "server/net/club/tournaments.h"
#include "server/net/accounts.h"
#include "server/net/club/summons.h"
#include "server/net/handlers/handlers.h"
#include "server/net/match_limits.h"
#include "server/net/order/sanctions.h"
#include "server/net/typed_text.h"

namespace othismos {
namespace {

Patron patron_of(Tables& tables, const wire::Person& person) {
  return {person, is_moderator(tables.accounts, {person.account()})};
}

wire::ServerFrame tournament_answer(const Patron& viewer, const stored::Tournament& tournament,
                                    Moment now) {
  wire::ServerFrame frame;
  *frame.mutable_tournament() = shown_to(viewer, tournament, now);
  return frame;
}

}  // namespace

Verdict handle_create_tournament(Request& request) {
  wire::CreateTournament plan = request.frame.create_tournament();
  plan.DiscardUnknownFields();
  const Occasion at = request.shard.occasion();
  const wire::Person person = request.session.person();
  if (auto refusal = check_line("name", trimmed(plan.name()), 2 * longest_name)) return refusal;
  plan.set_name(tidy_name(trimmed(plan.name())));
  if (auto refusal = check_visible(plan.name())) return refusal;
  if (auto refusal =
          check_duel(at.edition->content, plan.options(), *plan.mutable_terms(), person.bot()))
    return refusal;
  if (auto refusal = check_means(request.shard, request.session.account())) return refusal;
  if (auto refusal = request.spend(Meter::tournaments)) return refusal;
  return request.answer_from_change([=](Tables& tables) -> Answer {
    // Everyone reads its name.
    if (auto refusal = check_unmuted(tables, {person.account()})) return *refusal;
    const Patron by = patron_of(tables, person);
    stored::Tournament made;
    if (auto refusal = found_tournament(tables, at, by, plan, made)) return *refusal;
    return tournament_answer(by, made, at.now);
  });
}

Verdict handle_tournament_order(Request& request) {
  const wire::TournamentOrder& order = request.frame.tournament_order();
  const bool changes = order.kind() != wire::TournamentOrder::LOOK;
  const auto work = [&order, changes, at = request.shard.occasion(),
                     person = request.session.person()](Tables& tables) -> Answer {
    const TournamentId id{order.tournament()};
    auto tournament = changes ? tables.tournaments.lock(id) : tables.tournaments.find(id);
    if (!tournament) return refuse(Refusal::NOT_FOUND, "There is no such tournament.");
    const Patron by = patron_of(tables, person);
    if (auto refusal = changes ? obey(tables, at, by, order.kind(), *tournament) : Verdict())
      return *refusal;
    return tournament_answer(by, *tournament, at.now);
  };
  return changes ? request.answer_from_change(work) : request.answer_from_read(work);
}

Verdict handle_list_tournaments(Request& request) {
  return request.answer_from_read(
      [person = request.session.person(), now = request.shard.now()](Tables& tables) {
        constexpr int most = 60;
        const Patron viewer = patron_of(tables, person);
        wire::ServerFrame frame;
        wire::TournamentList& list = *frame.mutable_tournaments();
        for (const stored::Tournament& one : tables.tournaments.listed(most))
          (*list.add_tournaments() = shown_to(viewer, one, now)).clear_bouts();
        return frame;
      });
}

}  // namespace othismos
