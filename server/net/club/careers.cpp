#include "server/net/club/careers.h"

#include "server/club/rating.h"
#include "server/match/seats.h"
#include "server/modes/activity.h"
#include "server/net/damage.h"

namespace othismos {
namespace {

LadderId ladder_of(const wire::MatchOptions& options, const wire::Terms& terms) {
  return {traits_of(options).ladder, terms.bots()};
}

wire::Career shown_career(const LadderId& ladder, const stored::Career& kept, int place) {
  wire::Career career;
  career.set_mode(std::string(ladder.mode));
  *career.mutable_rating() = rating_of(kept);
  career.set_wins(kept.wins());
  career.set_draws(kept.draws());
  career.set_losses(kept.losses());
  career.set_place(place);
  return career;
}

std::optional<wire::Career> career_on(Tables& tables, const LadderId& ladder,
                                      const AccountId& account) {
  const auto kept = tables.careers.find(ladder, account);
  if (!kept) return std::nullopt;
  return shown_career(ladder, *kept, tables.careers.place_of(ladder, account, standing_of(*kept)));
}

// In the order of their ids, so that two commits can't each wait for the other. It leaves out any
// that has been deleted, or has declared itself a bot, since the match began.
std::set<AccountId> lock_players(Tables& tables, const stored::Match& match) {
  std::set<AccountId> players;
  for (const stored::Seat& seat : match.seats()) players.insert({seat.account()});
  std::erase_if(players, [&](const AccountId& id) {
    const auto account = tables.accounts.lock(id);
    return !account || account->bot() != match.terms().bots();
  });
  return players;
}

// Whoever has no rating to lose takes none from anyone.
bool faces_the_unrated(const stored::Match& match, Side side, const std::set<AccountId>& rated) {
  return std::ranges::any_of(match.seats(), [&](const stored::Seat& seat) {
    return seat.side() != number(side) && !rated.contains({seat.account()});
  });
}

void count_in(stored::Career& career, Side side, Audience winner, Skill skill) {
  career.set_mu(skill.mu);
  career.set_sigma(skill.sigma);
  if (!winner) return career.set_draws(career.draws() + 1);
  winner == side ? career.set_wins(career.wins() + 1) : career.set_losses(career.losses() + 1);
}

}  // namespace

stored::Career career_at(Tables& tables, const AccountId& account,
                         const wire::MatchOptions& options, const wire::Terms& terms) {
  return tables.careers.find(ladder_of(options, terms), account).value_or(stored::Career());
}

void note_ratings(Tables& tables, stored::Match& match) {
  for (stored::Seat& seat : *match.mutable_seats()) {
    if (!match.terms().rated() || seat.account().empty()) continue;
    unless_damaged("account " + seat.account() + " has no rating to show", [&] {
      *seat.mutable_rating() =
          rating_of(career_at(tables, {seat.account()}, match.options(), match.terms()));
    });
  }
}

void rate_match(Tables& tables, stored::Match& match) {
  if (!match.terms().rated() || match.abandoned()) return;
  const LadderId ladder = ladder_of(match.options(), match.terms());
  const std::set<AccountId> players = lock_players(tables, match);
  std::vector<stored::Career> careers;
  Teams teams;
  for (const stored::Seat& seat : match.seats()) {
    careers.push_back(career_at(tables, {seat.account()}, match.options(), match.terms()));
    teams[side_numbered(seat.side())].push_back(skill_in(careers.back()));
  }
  const Audience winner = match.outcome().has_winner()
                              ? Audience(side_numbered(match.outcome().winner()))
                              : std::nullopt;
  BySide<int> counted;
  for (const Seat one : seats_in(match)) {
    stored::Seat& seat = *match.mutable_seats(one.value);
    stored::Career& career = careers[one.value];
    const Side side = side_of(match, one);
    const int member = counted[side]++;
    if (!players.contains({seat.account()})) continue;
    // One who has left the others to fight on has lost, whatever they made of it.
    const Audience result = seat.conceded() ? other(side) : winner;
    if (result != side && faces_the_unrated(match, side, players)) continue;
    *seat.mutable_rating() = rating_of(career);
    count_in(career, side, result, after_match(teams, result)[side][member]);
    if (match.seats_size() == 2) career.set_last_rival(match.seats(1 - one.value).account());
    seat.set_rating_change(rating_of(career).points() - seat.rating().points());
    tables.careers.save(ladder, {seat.account()}, career, standing_of(career));
    tables.careers.add_result(ladder, {seat.account()}, {match.id()}, rating_of(career).points());
  }
  tables.matches.save(match);
}

wire::Ladder ladder_for(Tables& tables, const wire::GetLadder& asked, const AccountId& viewer) {
  constexpr int a_page = 50;
  constexpr std::uint32_t pages = Careers::lowest_place / a_page;
  const LadderId id{asked.mode(), asked.bots()};
  wire::Ladder ladder;
  ladder.mutable_asked()->set_mode(asked.mode());
  ladder.mutable_asked()->set_bots(asked.bots());
  ladder.mutable_asked()->set_page(std::min(asked.page(), pages - 1));
  int place = a_page * static_cast<int>(ladder.asked().page());
  for (const auto& [person, career] : tables.careers.page(id, place, a_page + 1)) {
    if (ladder.rungs_size() == a_page) {
      ladder.set_more(place < Careers::lowest_place);
    } else {
      *(*ladder.add_rungs() = shown_career(id, career, ++place)).mutable_person() = person;
    }
  }
  if (const auto own = career_on(tables, id, viewer)) *ladder.mutable_own() = *own;
  return ladder;
}

std::vector<wire::Career> careers_of(Tables& tables, const stored::Account& account) {
  constexpr int most_points = 100;
  std::vector<wire::Career> careers;
  for (const std::string_view mode : ladders) {
    const LadderId ladder{mode, account.bot()};
    auto career = career_on(tables, ladder, {account.id()});
    if (!career) continue;
    auto results = tables.careers.results(ladder, {account.id()}, most_points);
    std::ranges::reverse(results);
    for (const Careers::Result& result : results) {
      wire::Career::Point& point = *career->add_history();
      point.set_at(result.at());
      point.set_points(result.points());
    }
    careers.push_back(std::move(*career));
  }
  return careers;
}

}  // namespace othismos
