#include "server/match/seats.h"

#include "server/modes/activity.h"
#include "server/names/names.h"
#include "shared/seal.h"

namespace othismos {
namespace {

void assign(stored::Seat& seat, wire::Player player) {
  constexpr std::array names{"", "Random AI", "Easy AI", "Normal AI", "Hard AI"};
  seat.set_player(player);
  seat.clear_account();
  seat.clear_contribution();
  seat.clear_rating();
  seat.set_name(names[player]);
  seat.set_ready(player != wire::PERSON);
}

Verdict check_known(wire::Player player) {
  if (wire::Player_IsValid(player)) return {};
  return refuse(Refusal::NOT_FOUND, "This server knows no such AI.");
}

}  // namespace

std::vector<Seat> seats_in(const stored::Match& match) {
  std::vector<Seat> seats(match.seats_size());
  for (int number = 0; Seat & seat : seats) seat.value = number++;
  return seats;
}

std::optional<Seat> seat_of(const stored::Match& match, const AccountId& account) {
  for (int seat = 0; seat < match.seats_size() && !account.empty(); ++seat) {
    if (match.seats(seat).account() == account.text) return Seat{seat};
  }
  return std::nullopt;
}

std::optional<Seat> seat_numbered(const stored::Match& match, int number) {
  if (number < 0 || number >= match.seats_size()) return std::nullopt;
  return Seat{number};
}

Side side_of(const stored::Match& match, Seat seat) {
  return side_numbered(match.seats(seat.value).side());
}

bool is_open(const stored::Seat& seat) {
  return seat.player() == wire::PERSON && seat.name().empty();
}

bool is_contender(const stored::Seat& seat) { return !seat.account().empty() && !seat.conceded(); }

bool is_principal(const stored::Seat& seat) { return is_contender(seat) && !seat.helper(); }

bool has_people(const stored::Match& match) {
  return std::ranges::any_of(match.seats(), [](auto& seat) { return !seat.account().empty(); });
}

bool all_ready(const stored::Match& match) {
  return std::ranges::all_of(match.seats(), &stored::Seat::ready);
}

bool stakes_parties(const stored::Match& match) {
  return traits_of(match.options()).stakes_heroes && match.mods().empty();
}

bool holds_party_of(const stored::Match& match, const AccountId& account) {
  const auto own = seat_of(match, account);
  if (!own || match.status() == wire::Table::OVER) return false;
  const stored::Seat& seat = match.seats(own->value);
  if (seat.has_stakes_party()) return seat.stakes_party() && !seat.conceded();
  return match.status() == wire::Table::PLAYING && stakes_parties(match) && !seat.conceded();
}

std::optional<Seat> maker_of(const stored::Match& match) {
  const auto creator = seat_of(match, {match.creator()});
  if (creator && is_contender(match.seats(creator->value))) return creator;
  const auto first = std::ranges::find_if(match.seats(), is_principal);
  return seat_numbered(match, static_cast<int>(first - match.seats().begin()));
}

bool can_remove(const stored::Match& match, Seat by, Seat seat) {
  // Or a maker who was losing could remove the rival.
  const bool harmless =
      (match.status() == wire::Table::OPEN && !match.has_begin_by()) ||
      (match.status() == wire::Table::PLAYING && traits_of(match.options()).cooperative);
  return harmless && by != seat && maker_of(match) == by &&
         !match.seats(seat.value).account().empty();
}

Verdict check_removal(const stored::Match& match, const AccountId& by, int seat) {
  const auto own = seat_of(match, by);
  const auto other = seat_numbered(match, seat);
  if (own && other && can_remove(match, *own, *other)) return {};
  return refuse(Refusal::NOT_ALLOWED,
                "Only the maker can remove a player, from an open table or a co-op match.");
}

std::string distinct_name(const stored::Match& match, const AccountId& account,
                          const std::string& name) {
  std::string distinct = name;
  const auto worn_by_another = [&](const stored::Seat& seat) {
    return seat.account() != account.text && !is_open(seat) && look_alike(seat.name(), distinct);
  };
  for (int number = 2; std::ranges::any_of(match.seats(), worn_by_another); ++number)
    distinct = fmt::format("{} ({})", name, number);
  return distinct;
}

Verdict set_out_seats(stored::Match& match, const wire::CreateMatch& plan) {
  constexpr int most_seats = 16;
  if (plan.seats_size() > most_seats)
    return refuse(Refusal::FULL, "No match has over {} seats.", most_seats);
  for (const auto& planned : plan.seats()) {
    if (auto refusal = check_known(planned.player())) return refusal;
    if (planned.side() != 0 && planned.side() != 1)
      return refuse(Refusal::NOT_FOUND, "The sides are 0 and 1.");
  }
  for (const auto& planned : plan.seats()) {
    stored::Seat& seat = *match.add_seats();
    seat.set_side(planned.side());
    assign(seat, planned.player());
  }
  seat_the_world(match);
  return {};
}

Verdict take_seat(stored::Match& match, const AccountId& account, const std::string& name,
                  std::optional<int> wanted) {
  const auto held = seat_of(match, account);
  if (held && wanted.value_or(held->value) == held->value) return {};
  for (int index = 0; index < match.seats_size(); ++index) {
    stored::Seat& seat = *match.mutable_seats(index);
    if (!is_open(seat) || wanted.value_or(index) != index) continue;
    if (held && match.seats(held->value).has_rating())
      *seat.mutable_rating() = match.seats(held->value).rating();
    if (held) give_up_seat(match, *held);
    seat.set_name(distinct_name(match, account, name));
    seat.set_account(account.text);
    return {};
  }
  return refuse(Refusal::FULL, "{}", wanted ? "That seat is not open." : "No seat is open.");
}

void give_up_seat(stored::Match& match, Seat seat) {
  assign(*match.mutable_seats(seat.value), wire::PERSON);
}

void make_anonymous(stored::Match& match, Seat seat) {
  match.mutable_seats(seat.value)->clear_account();
  match.mutable_seats(seat.value)->set_name(anonymous_name);
}

Verdict set_ready(stored::Match& match, Seat own, const wire::SetReady& order) {
  if (!order.contribution().empty() && order.contribution().size() != seal_size)
    return refuse(Refusal::MALFORMED, "A contribution to the dice is {} bytes.", seal_size);
  stored::Seat& seat = *match.mutable_seats(own.value);
  seat.set_ready(order.ready());
  seat.set_contribution(order.contribution());
  return {};
}

Verdict set_player(stored::Match& match, Seat own, const wire::SetPlayer& order) {
  if (auto refusal = check_known(order.player())) return refusal;
  if (!seat_numbered(match, order.seat()) || match.seats(order.seat()).side() == world_side)
    return refuse(Refusal::NOT_FOUND, "There is no such seat.");
  stored::Seat& seat = *match.mutable_seats(order.seat());
  if (!seat.account().empty()) return refuse(Refusal::FULL, "{} sits there.", seat.name());
  if (seat.player() == order.player()) return {};
  assign(seat, order.player());
  // It is no longer the match that they agreed to.
  for (const Seat other : seats_in(match)) {
    stored::Seat& theirs = *match.mutable_seats(other.value);
    if (other != own && theirs.player() == wire::PERSON) theirs.set_ready(false);
  }
  return {};
}

}  // namespace othismos
