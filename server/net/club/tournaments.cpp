#include "server/net/club/tournaments.h"

#include "server/club/bracket.h"
#include "server/club/rating.h"
#include "server/match/seats.h"
#include "server/match/terms.h"
#include "server/net/club/careers.h"
#include "server/net/club/summons.h"
#include "server/net/damage.h"
#include "server/net/secrets.h"

namespace othismos {
namespace {

using wire::Tournament;

std::optional<int> entrant_of(const Tournament& shown, const std::string& account) {
  for (int index = 0; index < shown.entrants_size(); ++index) {
    if (shown.entrants(index).person().account() == account) return index;
  }
  return std::nullopt;
}

bool is_unfinished(const Tournament& shown) { return shown.status() <= Tournament::RUNNING; }

void rate_entrant(Tables& tables, const Tournament& shown, Tournament::Entrant& entrant) {
  *entrant.mutable_rating() =
      rating_of(career_at(tables, {entrant.person().account()}, shown.options(), shown.terms()));
}

void carry_on(Tables& tables, const Occasion& at, stored::Tournament& tournament) {
  Tournament& shown = *tournament.mutable_shown();
  // The server may have been started again, with content that lacks its ground.
  if (is_unfinished(shown) && check_duel(at.edition->content, shown.options(),
                                         *shown.mutable_terms(), shown.terms().bots()))
    shown.set_status(Tournament::CANCELLED);
  for (const int index : bouts_due(shown)) {
    const std::string match = random_id();
    const BySide<int> sides = begin_match(*shown.mutable_bouts(index), match);
    stored::Match table = table_between(at, shown.options(), shown.terms(),
                                        {{shown.entrants(sides[Side::first]).person(),
                                          shown.entrants(sides[Side::second]).person()}},
                                        at.now + at.no_show);
    table.set_id(match);
    table.set_tournament(shown.id());
    summon(tables, table);
  }
  tables.tournaments.save(tournament);
}

void start(Tables& tables, Tournament& shown) {
  if (shown.entrants_size() < 2) return shown.set_status(Tournament::CANCELLED);
  for (Tournament::Entrant& entrant : *shown.mutable_entrants()) {
    unless_damaged("a seed rests on an older rating",
                   [&] { rate_entrant(tables, shown, entrant); });
  }
  draw_bouts(shown);
}

Verdict enter(Tables& tables, const wire::Person& person, Tournament& shown) {
  if (const auto own = entrant_of(shown, person.account())) {
    shown.mutable_entrants(*own)->set_withdrawn(false);
    return {};
  }
  if (shown.status() != Tournament::ENTERING)
    return refuse(Refusal::WRONG_TIME, "It has begun without you.");
  if (auto refusal = check_kind_of_player(shown.terms(), person.bot())) return refusal;
  Tournament::Entrant& entrant = *shown.add_entrants();
  *entrant.mutable_person() = person;
  rate_entrant(tables, shown, entrant);
  tables.tournaments.note_part({person.account()}, {shown.id()});
  if (std::cmp_equal(shown.entrants_size(), shown.most_entrants())) start(tables, shown);
  return {};
}

void withdraw(const std::string& account, Tournament& shown) {
  const auto own = entrant_of(shown, account);
  if (own && shown.status() == Tournament::ENTERING)
    return shown.mutable_entrants()->DeleteSubrange(*own, 1);
  if (own && shown.status() == Tournament::RUNNING)
    shown.mutable_entrants(*own)->set_withdrawn(true);
}

bool can_start(const Patron& by, const stored::Tournament& tournament) {
  return tournament.creator() == by.person.account() &&
         tournament.shown().status() == Tournament::ENTERING &&
         tournament.shown().entrants_size() >= 2;
}

constexpr const char* name_taken_down = "A tournament";

bool can_cancel(const Patron& by, const stored::Tournament& tournament) {
  const Tournament& shown = tournament.shown();
  // One that is over is still listed, and its name may need taking down.
  if (by.moderator) return is_unfinished(shown) || shown.name() != name_taken_down;
  return tournament.creator() == by.person.account() && shown.status() == Tournament::ENTERING;
}

Verdict carry_out(Tables& tables, const Patron& by, wire::TournamentOrder::Kind order,
                  stored::Tournament& tournament) {
  Tournament& shown = *tournament.mutable_shown();
  if (!is_unfinished(shown) && (!by.moderator || order != wire::TournamentOrder::CANCEL))
    return refuse(Refusal::WRONG_TIME, "That tournament is over.");
  switch (order) {
    case wire::TournamentOrder::ENTER: return enter(tables, by.person, shown);
    case wire::TournamentOrder::WITHDRAW: withdraw(by.person.account(), shown); return {};
    case wire::TournamentOrder::START:
      if (!can_start(by, tournament))
        return refuse(Refusal::NOT_ALLOWED, "Its maker can start it, once two have entered.");
      start(tables, shown);
      return {};
    case wire::TournamentOrder::CANCEL:
      if (!can_cancel(by, tournament))
        return refuse(Refusal::NOT_ALLOWED, "Its maker can cancel it, until it has begun.");
      if (is_unfinished(shown)) shown.set_status(Tournament::CANCELLED);
      // Its name may be the reason.
      if (tournament.creator() == by.person.account()) return {};
      tables.docket.log(fmt::format("{:?} ({}) cancelled tournament {:?}", by.person.name(),
                                    by.person.account(), shown.name()));
      shown.set_name(name_taken_down);
      return {};
    default: return refuse(Refusal::NOT_FOUND, "This server knows no such order.");
  }
}

}  // namespace

Verdict found_tournament(Tables& tables, const Occasion& at, const Patron& by,
                         const wire::CreateTournament& plan, stored::Tournament& made) {
  constexpr int most_in_all = 50;
  constexpr int most_of_one = 2;
  const std::uint32_t most_entrants = plan.format() == Tournament::KNOCKOUT ? 128 : 16;
  if (!Tournament::Format_IsValid(plan.format()))
    return refuse(Refusal::NOT_FOUND, "This server knows no such format.");
  if (plan.most_entrants() < 2 || plan.most_entrants() > most_entrants)
    return refuse(Refusal::NOT_ALLOWED, "That format takes from 2 to {} entrants.", most_entrants);
  if (plan.seconds_to_start() < 60 || plan.seconds_to_start() > 7 * 24 * 3600)
    return refuse(Refusal::NOT_ALLOWED, "A tournament starts in 1 minute to 7 days.");
  const auto [all, own] = tables.tournaments.count_unfinished({by.person.account()});
  if (own >= most_of_one)
    return refuse(Refusal::FULL, "You have made {} that are unfinished.", own);
  if (all >= most_in_all)
    return refuse(Refusal::FULL, "The server holds {} tournaments, its limit.", all);
  made.set_creator(by.person.account());
  made.set_starts_at((at.now + std::chrono::seconds(plan.seconds_to_start())).count());
  Tournament& shown = *made.mutable_shown();
  shown.set_id(random_id());
  shown.set_name(plan.name());
  shown.set_format(plan.format());
  *shown.mutable_options() = plan.options();
  *shown.mutable_terms() = plan.terms();
  shown.set_most_entrants(plan.most_entrants());
  tables.tournaments.note_part({made.creator()}, {shown.id()});
  tables.tournaments.save(made);
  return {};
}

Verdict obey(Tables& tables, const Occasion& at, const Patron& by,
             wire::TournamentOrder::Kind order, stored::Tournament& tournament) {
  if (auto refusal = carry_out(tables, by, order, tournament)) return refusal;
  carry_on(tables, at, tournament);
  return {};
}

void start_due_tournaments(Tables& tables, const Occasion& at) {
  for (const TournamentId& id : tables.tournaments.due(at.now)) {
    unless_damaged("tournament " + id.text + " can't start", [&] {
      stored::Tournament tournament = tables.tournaments.lock(id).value();
      start(tables, *tournament.mutable_shown());
      carry_on(tables, at, tournament);
    });
  }
}

void note_in_tournament(Tables& tables, const Occasion& at, const stored::Match& match) {
  auto tournament =
      match.tournament().empty() ? std::nullopt : tables.tournaments.lock({match.tournament()});
  if (!tournament) return;
  MatchEnd end{.played = !match.abandoned()};
  if (match.outcome().has_winner()) end.winner = side_numbered(match.outcome().winner());
  for (const stored::Seat& seat : match.seats())
    end.absent[side_numbered(seat.side())] =
        match.outcome().cause() == wire::Outcome::NO_SHOW && !seat.ready();
  note_end(*tournament->mutable_shown(), match.id(), end);
  carry_on(tables, at, *tournament);
}

void strike_from_tournaments(Tables& tables, const AccountId& account) {
  for (const TournamentId& id : tables.tournaments.of(account)) {
    unless_damaged("a name stays in tournament " + id.text, [&] {
      stored::Tournament tournament = tables.tournaments.lock(id).value();
      Tournament& shown = *tournament.mutable_shown();
      withdraw(account.text, shown);
      if (tournament.creator() == account.text) tournament.clear_creator();
      if (const auto own = entrant_of(shown, account.text)) {
        shown.mutable_entrants(*own)->clear_person();
        shown.mutable_entrants(*own)->mutable_person()->set_name(anonymous_name);
      }
      tables.tournaments.save(tournament);
    });
  }
}

Tournament shown_to(const Patron& viewer, const stored::Tournament& tournament, Moment now) {
  Tournament shown = tournament.shown();
  const auto own = entrant_of(shown, viewer.person.account());
  shown.set_entered(own && !shown.entrants(*own).withdrawn());
  shown.set_can_start(can_start(viewer, tournament));
  shown.set_can_cancel(can_cancel(viewer, tournament));
  if (shown.status() == Tournament::ENTERING) {
    const auto left = std::chrono::ceil<std::chrono::seconds>(Moment(tournament.starts_at()) - now);
    shown.set_seconds_to_start(std::max<std::int64_t>(0, left.count()));
  }
  return shown;
}

}  // namespace othismos
