#include "server/net/lobby.h"

#include "server/match/seats.h"
#include "server/match/terms.h"
#include "server/net/secrets.h"
#include "shared/seal.h"

namespace othismos {
namespace {

// Someone's wish for a table.
struct Wish {
  AccountId account;
  stored::Match record;  // Of the one to be made, if none is found.
  bool ready = false;
  bool seeks = false;        // A table like it will do.
  std::set<MatchId> missed;  // Those whose last seat someone else was quicker to take.
  Limits limits;
  Verdict cannot_make;
};

// A table that was found has no berth. One that has was made.
struct Placing {
  MatchId table;
  Berth berth;
  Verdict refusal;
  bool put_off = false;  // Until the next commit.
};

void add_seat(wire::CreateMatch& plan, int side, wire::Player player) {
  auto& seat = *plan.add_seats();
  seat.set_side(side);
  seat.set_player(player);
}

Verdict plan_lesson(const Content& content, wire::CreateMatch& plan) {
  if (plan.lesson().empty()) return {};
  const Lesson* lesson = find(content.lessons, plan.lesson());
  if (!lesson) return refuse(Refusal::NOT_FOUND, "There is no such lesson.");
  *plan.mutable_options() = lesson->options;
  plan.mutable_terms()->set_invite_only(true);
  plan.clear_seats();
  add_seat(plan, 0, wire::PERSON);
  if (!traits_of(lesson->options).world_leader) add_seat(plan, 1, wire::EASY_AI);
  return {};
}

wire::CreateMatch plan_like(const stored::Match& past) {
  wire::CreateMatch plan;
  *plan.mutable_options() = past.options();
  *plan.mutable_terms() = past.terms();
  plan.set_lesson(past.lesson());
  for (int number = 0; const stored::Seat& seat : past.seats()) {
    const bool guest_gone = number++ >= past.founders() && (seat.conceded() || seat.helper());
    const bool full = plan.seats_size() == traits_of(past.options()).most_founders;
    if (seat.side() != world_side && !guest_gone && !full)
      add_seat(plan, seat.side(), seat.player());
  }
  return plan;
}

// Its room is on its maker's shard, so that their frames need not cross to another.
std::string id_for_a_match_on(const Shard& shard) {
  for (;;) {
    MatchId id{random_id()};
    if (shard_for(id, shard.node().self().shards) == shard.index()) return id.text;
  }
}

// Fills in what the plan says. The record may already say whose rematch it is.
Verdict draw_up(const Session& maker, wire::CreateMatch& plan, stored::Match& record) {
  const Edition& edition = *maker.shard().node().editions().present();
  if (auto refusal = plan_lesson(edition.content, plan)) return refusal;
  if (auto refusal = check_terms(plan.terms())) return refusal;
  record.set_id(id_for_a_match_on(maker.shard()));
  record.set_creator(maker.account().text);
  *record.mutable_options() = plan.options();
  *record.mutable_terms() = plan.terms();
  record.set_lesson(plan.lesson());
  record.DiscardUnknownFields();
  record.set_content(edition.digest);
  record.set_dice_secret(random_bytes(seal_size));
  if (auto refusal = set_out_seats(record, plan)) return refusal;
  // With no seat for a person, its maker watches.
  take_seat(record, maker.account(), maker.name(), std::nullopt);
  if (auto refusal = check_options(edition.content, record)) return refusal;
  record.set_title(mode_of(record.options()).title_of(edition.content, record.options()));
  return {};
}

Verdict check_means(Shard& shard, const stored::Match& record) {
  if (shard.disk_is_nearly_full())
    return refuse(Refusal::FULL, "The server's disk is nearly full, so it starts no new match.");
  if (auto refusal = check_writing(shard, {record.creator()})) return refusal;
  const auto people = std::ranges::count(record.seats(), wire::PERSON, &stored::Seat::player);
  return people < record.seats_size() ? check_thoughts(shard) : Verdict();
}

std::optional<stored::Match> table_for(Tables& tables, const Wish& wish) {
  constexpr int most_looked_at = 50;
  // A rematch's table may be asleep, and is then not sought.
  if (const auto past = tables.matches.record({wish.record.rematch_of()})) {
    auto offered = tables.matches.record({past->rematch()});
    if (offered && offered->status() == wire::Table::OPEN) return offered;
  }
  for (MatchRow& found : tables.matches.sought(key_to_seek(wish.record), most_looked_at)) {
    const stored::Match& record = found.record;
    if (record.status() != wire::Table::OPEN) continue;
    if (!wish.record.rematch_of().empty() ||
        (!wish.missed.contains(found.id()) && !seat_of(record, wish.account) &&
         !check_entry(record, wish.account, "")))
      return std::move(found.record);
  }
  return std::nullopt;
}

Placing place(Tables& tables, const Wish& wish, Node& node) {
  // Of two who seek at one moment, the second must find the first's table. To wait for the key
  // would hold up every move in this commit, and two nodes could each hold a key that the other
  // wants.
  if (wish.seeks && !tables.facts.try_to_hold(key_to_seek(wish.record))) return {.put_off = true};
  // So that its other connections can't make matches meanwhile.
  tables.accounts.lock(wish.account);
  const auto found = wish.seeks ? table_for(tables, wish) : std::nullopt;
  if (found && seat_of(*found, wish.account)) return {{found->id()}};
  const std::vector<MatchRow> own = tables.matches.unfinished_of(wish.account);
  if (auto refusal = check_own_limit(own, wish.account, wish.limits)) return {.refusal = refusal};
  if (found && wish.record.rematch_of().empty()) tables.matches.promise_a_seat({found->id()});
  if (found) return {{found->id()}};
  if (wish.cannot_make) return {.refusal = wish.cannot_make};
  // With no person to wait for, a match keeps the AI at work until it ends.
  const auto unmanned = [](const MatchRow& match) { return !has_people(match.record); };
  if (!has_people(wish.record) && std::ranges::any_of(own, unmanned))
    return {.refusal = refuse(Refusal::FULL, "Your last match between AIs is still being played.")};
  const Berth berth = node.find_berth(wish.limits.matches);
  if (!berth)
    return {.refusal = refuse(Refusal::FULL, "The server holds {} matches, its limit.",
                              wish.limits.matches)};
  tables.matches.add(wish.record, node.id(), poster_for_seekers(wish.record, true));
  return {{wish.record.id()}, berth};
}

Verdict grant(Request& request, const Wish& wish);

Verdict sit_down(Request& request, const Wish& wish, Placing& placing) {
  if (placing.put_off) return grant(request, wish);
  if (placing.refusal) return placing.refusal;
  const bool made = placing.berth != nullptr;
  const MatchId past{wish.record.rematch_of()};
  if (made) request.shard.rooms().add(wish.record, std::move(placing.berth));
  cluster::Visit errand;
  errand.set_sit_down_ready(wish.ready);
  // To ask again for a rematch is to come back to its table, as ready as before.
  if (!made && !past.empty())
    errand.mutable_frame()->mutable_join_match()->set_match(placing.table.text);
  return request.visit(
      placing.table, errand, [=, &request, table = placing.table](const Verdict& refusal) {
        if (refusal && !made && past.empty()) {
          Wish again = wish;
          again.missed.insert(table);
          return grant(request, again);
        }
        if (refusal || !made || past.empty()) return refusal;
        cluster::Visit offer;
        offer.set_offer_rematch(table.text);
        return request.visit(past, offer, [](const Verdict&) { return Verdict(); });
      });
}

Verdict grant(Request& request, const Wish& wish) {
  return request.change(
      [wish, &node = request.shard.node()](Tables& tables) { return place(tables, wish, node); },
      [&request, wish](Placing& placing) { return sit_down(request, wish, placing); });
}

Verdict wish_for(Request& request, wire::CreateMatch plan, stored::Match record) {
  if (auto refusal = draw_up(request.session, plan, record)) return refusal;
  return grant(request, {.account = request.session.account(),
                         .record = record,
                         .ready = plan.ready(),
                         .seeks = plan.or_join() || !record.rematch_of().empty(),
                         .limits = request.shard.policy().limits,
                         .cannot_make = check_means(request.shard, record)});
}

}  // namespace

Verdict create_match(Request& request, wire::CreateMatch plan) {
  return wish_for(request, std::move(plan), {});
}

Verdict rematch(Request& request, const stored::Match& past) {
  if (!seat_of(past, request.session.account()) || past.status() != wire::Table::OVER)
    return refuse(Refusal::WRONG_TIME, "A rematch is for its players, once it is over.");
  stored::Match record;
  record.set_rematch_of(past.id());
  *record.mutable_removed() = past.removed();
  for (const stored::Seat& seat : past.seats()) {
    if (!seat.account().empty() && !seat.helper()) record.add_expected(seat.account());
  }
  return wish_for(request, plan_like(past), std::move(record));
}

Verdict check_own_limit(const std::vector<MatchRow>& own, const AccountId& account,
                        const Limits& limits) {
  // One that it has conceded still counts while the AI plays on with no person left.
  const auto counts = [&](const MatchRow& match) {
    const auto seat = seat_of(match.record, account);
    return (seat && is_contender(match.record.seats(seat->value))) ||
           (!maker_of(match.record) && !match.attendance.halted());
  };
  if (std::ranges::count_if(own, counts) < limits.matches_per_account) return {};
  return refuse(Refusal::FULL, "You are in {} matches. Finish or concede one first.",
                limits.matches_per_account);
}

Verdict check_thoughts(Shard& shard) {
  const int most = shard.policy().limits.thoughts;
  if (shard.node().census().in_hand(Labour::thought) < most) return {};
  return refuse(Refusal::TOO_FAST, "The AI is busy with {} moves, its limit. Try again soon.",
                most);
}

Verdict check_writing(Shard& shard, const AccountId& account) {
  if (shard.node().ledger().covers(account.text, shard.cost(Meter::writing, 1), shard.now()))
    return {};
  return refuse(Refusal::TOO_FAST,
                "This server stores {} MiB of an account's play a day. Try again in a while.",
                shard.policy().limits.mib_per_day);
}

}  // namespace othismos
