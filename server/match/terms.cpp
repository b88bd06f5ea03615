#include "server/match/terms.h"

#include "server/match/keys.h"
#include "server/match/seats.h"
#include "shared/seal.h"
#include "shared/text.h"

namespace othismos {
namespace {

Verdict check_bank(const wire::Terms& terms) {
  if (terms.turn_seconds() == 0 && terms.bank_seconds() >= 30 && terms.bank_seconds() <= 3 * 3600 &&
      terms.increment_seconds() <= 180)
    return {};
  return refuse(Refusal::NOT_ALLOWED,
                "A rated match has a bank of 30 seconds to 3 hours, an increment of up to 3 "
                "minutes, and no other clock.");
}

void show_seat(const stored::Seat& seat, wire::SeatView& view) {
  view.set_side(seat.side());
  view.set_player(seat.player());
  view.set_name(seat.name());
  view.set_account(seat.account());
  view.set_ready(seat.ready());
  view.set_present(seat.player() != wire::PERSON);
  view.set_stood_in_for(seat.away());
  view.set_conceded(seat.conceded());
  view.set_wants_pause(seat.wants_pause());
  view.set_autoplay(seat.autoplay());
  view.set_offers_draw(seat.offers_draw());
  if (seat.has_rating()) *view.mutable_rating() = seat.rating();
  if (seat.has_rating_change()) view.set_rating_change(seat.rating_change());
}

}  // namespace

Refusal no_such_match() {
  return refuse(Refusal::NOT_FOUND, "There is no such match, or it needs an invite.");
}

Verdict check_terms(const wire::Terms& terms) {
  if (terms.rated()) return check_bank(terms);
  if (terms.bank_seconds() > 0 || terms.increment_seconds() > 0)
    return refuse(Refusal::NOT_ALLOWED, "Only a rated match has a bank of time.");
  constexpr std::uint32_t shortest = 30;
  constexpr std::uint32_t longest = 7 * 24 * 3600;
  if (terms.turn_seconds() == 0 ||
      (terms.turn_seconds() >= shortest && terms.turn_seconds() <= longest))
    return {};
  return refuse(Refusal::NOT_ALLOWED, "A turn's clock is from 30 seconds to 7 days, or none.");
}

Verdict check_table(const Content& content, const stored::Match& match) {
  if (auto refusal = check_options(content, match)) return refusal;
  if (!match.terms().rated()) return {};
  if (!match.mods().empty()) return refuse(Refusal::NOT_ALLOWED, "A match with mods is not rated.");
  const auto& seats = match.seats();
  if (!traits_of(match.options()).duel() || !match.lesson().empty())
    return refuse(Refusal::NOT_ALLOWED,
                  "Only a skirmish, a phalanx or cards on even terms is rated.");
  if (std::ranges::count(seats, wire::PERSON, &stored::Seat::player) < seats.size() ||
      2 * std::ranges::count(seats, 0, &stored::Seat::side) != seats.size())
    return refuse(Refusal::NOT_ALLOWED, "A rated match has no AI, and as many on each side.");
  return {};
}

Verdict check_kind_of_player(const wire::Terms& terms, bool bot) {
  if (!terms.rated() || terms.bots() == bot) return {};
  return refuse(Refusal::NOT_ALLOWED, "People and bots are rated apart.");
}

bool by_post(const stored::Match& match) { return match.terms().turn_seconds() >= 3600; }

bool is_listed(const stored::Match& match) {
  return !match.terms().invite_only() && match.expected().empty();
}

Verdict check_entry(const stored::Match& match, const AccountId& account, const std::string& invite,
                    bool was_let_in) {
  if (has(match.removed(), account.text))
    return refuse(Refusal::NOT_ALLOWED, "The maker has removed you from this match.");
  if (was_let_in || !match.terms().invite_only() || seat_of(match, account) ||
      match.creator() == account.text || has(match.expected(), account.text) ||
      is_any_invite(invite, match))
    return {};
  return no_such_match();
}

std::variant<Vantage, Refusal> vantage_for(const stored::Match& match,
                                           const wire::WatchMatch& order) {
  Vantage vantage;
  if (order.both_sides() && !traits_of(match.options()).duel())
    return refuse(Refusal::NOT_ALLOWED, "This kind of match has no view of both sides at once.");
  if (order.both_sides()) vantage = {Sight::of_both(), match.status() != wire::Table::OVER};
  if (order.has_side() && !order.both_sides()) {
    if (order.side() != 0 && order.side() != 1)
      return refuse(Refusal::NOT_FOUND, "The sides are 0 and 1.");
    vantage = {side_numbered(order.side()), match.status() != wire::Table::OVER};
  }
  for (const Side side : both_sides) {
    if (is_invite(order.invite(), match, side) &&
        (vantage.sight == Sight() || vantage.sight == side))
      return Vantage{side};
  }
  if (!vantage.delayed || match.terms().broadcast()) return vantage;
  return refuse(Refusal::NOT_ALLOWED,
                "This match is not broadcast, so a side's view must wait for its end.");
}

Moment match_time(const stored::Match& match, Moment now) {
  return (match.has_paused_at() ? Moment(match.paused_at()) : now) - Moment(match.paused_for());
}

void settle_pause(stored::Match& match, Moment now) {
  const auto wants = [](const stored::Seat& seat) {
    return is_principal(seat) && seat.wants_pause();
  };
  const auto objects = [](const stored::Seat& seat) {
    return is_principal(seat) && !seat.wants_pause() && !seat.away();
  };
  const bool paused =
      std::ranges::any_of(match.seats(), wants) && std::ranges::none_of(match.seats(), objects);
  if (paused == match.has_paused_at()) return;
  if (paused) return match.set_paused_at(now.count());
  match.set_paused_for(match.paused_for() +
                       std::max<std::int64_t>(0, now.count() - match.paused_at()));
  match.clear_paused_at();
}

wire::Table table_of(const stored::Match& match) {
  wire::Table table;
  table.set_match(match.id());
  table.set_title(match.title());
  *table.mutable_options() = match.options();
  *table.mutable_terms() = match.terms();
  *table.mutable_dice() = seal_of(match);
  table.set_status(match.status());
  table.set_content(match.content());
  *table.mutable_mods() = match.mods();
  table.set_paused(match.has_paused_at());
  table.set_abandoned(match.abandoned());
  table.set_rematch_offered(!match.rematch().empty());
  table.set_lesson(match.lesson());
  table.set_lesson_step(match.lesson_step());
  if (match.has_outcome()) *table.mutable_outcome() = match.outcome();
  if (const auto maker = maker_of(match)) table.set_maker(maker->value);
  table.set_tournament(match.tournament());
  table.set_challenged(match.challenged_name());
  table.set_duel(traits_of(match.options()).duel());
  for (const stored::Seat& seat : match.seats()) show_seat(seat, *table.add_seats());
  return table;
}

wire::Table table_of(const stored::Match& match, const cluster::Attendance& attendance,
                     std::optional<Seat> seat) {
  const bool under_way = match.status() == wire::Table::PLAYING;
  wire::Table table = table_of(match);
  table.set_spectators(attendance.spectators());
  table.set_has_room(under_way && attendance.has_room());
  table.set_takes_helpers(under_way && attendance.takes_helpers());
  if (under_way && attendance.halted()) table.set_status(wire::Table::HALTED);
  for (const Seat one : seats_in(match)) {
    wire::SeatView& view = *table.mutable_seats(one.value);
    if (has(attendance.present(), one.value)) view.set_present(true);
    view.set_helper(under_way && match.seats(one.value).helper());
    view.set_can_remove(seat && can_remove(match, *seat, one));
  }
  if (!seat) return table;
  table.set_your_seat(seat->value);
  table.set_invite(invite_to(match, std::nullopt));
  // Not sooner: before the start, a player could take the code and change sides.
  if (under_way) table.set_side_invite(invite_to(match, side_of(match, *seat)));
  return table;
}

void show_time_to_begin(wire::Table& table, const stored::Match& match, Moment now) {
  if (!match.has_begin_by() || match.status() != wire::Table::OPEN) return;
  const auto left = std::chrono::ceil<std::chrono::seconds>(Moment(match.begin_by()) - now);
  table.set_seconds_to_begin(std::max<std::int64_t>(0, left.count()));
}

int merit_of(const stored::Match& match, int spectators) {
  // Rated people, then rated bots, then other people, and last the AI alone.
  constexpr int rank = 100'000;
  if (!match.terms().rated())
    return (has_people(match) ? rank : 0) + std::min(spectators, rank - 1);
  int points = 0;
  for (const stored::Seat& seat : match.seats()) points += seat.rating().points();
  return (match.terms().bots() ? 2 : 3) * rank + std::max(0, points / match.seats_size());
}

void show_clocks(wire::Table& table, const Clocks& clocks, Moment match_time) {
  for (Seat seat; seat.value < table.seats_size(); ++seat.value) {
    table.mutable_seats(seat.value)->set_awaited(clocks.awaits(seat));
    table.mutable_seats(seat.value)->set_seconds_left(clocks.seconds_left(seat, match_time));
  }
}

Poster poster_for_seekers(const stored::Match& match, bool someone_waits) {
  if (match.status() != wire::Table::OPEN) return {};
  // Even when it is full, those who have seats there must find it.
  if (!match.rematch_of().empty()) return {.sought = key_to_seek(match), .vacancies = 1};
  const int open = static_cast<int>(std::ranges::count_if(match.seats(), is_open));
  if (!someone_waits || match.has_origin() || !is_listed(match) || open == 0) return {};
  return {.sought = key_to_seek(match), .vacancies = open};
}

std::string key_to_seek(const stored::Match& match) {
  if (!match.rematch_of().empty()) return "rematch of " + match.rematch_of();
  stored::Match kind;
  *kind.mutable_options() = match.options();
  *kind.mutable_terms() = match.terms();
  if (!match.mods().empty()) kind.set_content(match.content());
  kind.set_founders(match.seats_size());
  return to_hex(sha256(kind.SerializeAsString()));
}

}  // namespace othismos
