#include "server/net/lobby.h"

#include "server/match/seats.h"
#include "server/match/terms.h"
#include "server/net/club/careers.h"
#include "server/net/club/people.h"
#include "server/net/match_limits.h"
#include "server/net/modding.h"
#include "server/net/secrets.h"
#include "shared/seal.h"

namespace othismos {
namespace {

// Someone's wish for a table.
struct Wish {
  AccountId account;
  Match::EditionPointer edition;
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
  stored::Match record;  // Of one that was made.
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
  for (const wire::Mod& mod : past.mods()) plan.add_mods(mod.id());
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
Verdict draw_up(const Session& maker, const Edition& edition, wire::CreateMatch& plan,
                stored::Match& record) {
  if (auto refusal = plan_lesson(edition.content, plan)) return refusal;
  if (auto refusal = check_terms(plan.terms())) return refusal;
  record.set_id(id_for_a_match_on(maker.shard()));
  record.set_creator(maker.account().text);
  *record.mutable_options() = plan.options();
  *record.mutable_terms() = plan.terms();
  record.mutable_terms()->set_bots(plan.terms().rated() && maker.who().bot);
  record.set_lesson(plan.lesson());
  record.set_challenged(plan.rival());
  record.DiscardUnknownFields();
  record.set_content(edition.digest);
  for (const Manifest& mod : edition.mods) *record.add_mods() = name_of_mod(mod);
  record.set_dice_secret(random_bytes(seal_size));
  if (auto refusal = set_out_seats(record, plan)) return refusal;
  // With no seat for a person, its maker watches.
  take_seat(record, maker.account(), maker.name(), std::nullopt);
  if (auto refusal = check_table(edition.content, record)) return refusal;
  record.set_title(mode_of(record.options()).title_of(edition.content, record.options()));
  return {};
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
         !check_entry(record, wish.account, "") &&
         !tables.bonds.either_blocks({record.creator()}, wish.account)))
      return std::move(found.record);
  }
  return std::nullopt;
}

// Keeps the table for its maker and the one who is challenged.
Verdict address_challenge(Tables& tables, stored::Match& record) {
  const auto rival = tables.accounts.find({record.challenged()});
  if (!rival || rival->id() == record.creator()) return no_such_player();
  if (record.seats_size() > 2 && record.terms().rated())
    return refuse(Refusal::NOT_ALLOWED, "A rated challenge is for two.");
  if (std::ranges::count_if(record.seats(), is_open) != 1 || !seat_of(record, {record.creator()}))
    return refuse(Refusal::NOT_ALLOWED, "A challenge has one seat for each of you.");
  if (tables.bonds.either_blocks({record.creator()}, {rival->id()}))
    return refuse(Refusal::NOT_ALLOWED, "No challenge passes between you and {}.", rival->name());
  if (auto refusal = check_kind_of_player(record.terms(), rival->bot())) return refusal;
  for (const MatchRow& other : tables.matches.unfinished_of({record.creator()})) {
    if (other.record.challenged() == rival->id() && other.record.creator() == record.creator())
      return refuse(Refusal::NOT_ALLOWED, "You have challenged {} already.", rival->name());
  }
  record.set_challenged_name(person_of(*rival).name());
  record.clear_expected();
  record.add_expected(record.creator());
  record.add_expected(rival->id());
  return {};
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
  if (found && tables.bonds.holds({found->creator()}, Regard::block, wish.account))
    return {.refusal = refuse(Refusal::FULL, "No seat there is open to you.")};
  const std::vector<MatchRow> own = tables.matches.unfinished_of(wish.account);
  if (auto refusal = check_own_limit(own, wish.account, wish.limits)) return {.refusal = refusal};
  if (found && wish.record.rematch_of().empty()) tables.matches.promise_a_seat({found->id()});
  if (found) return {{found->id()}};
  if (wish.cannot_make) return {.refusal = wish.cannot_make};
  // With no person to wait for, a match keeps the AI at work until it ends.
  const auto unmanned = [](const MatchRow& match) { return !has_people(match.record); };
  if (!has_people(wish.record) && std::ranges::any_of(own, unmanned))
    return {.refusal = refuse(Refusal::FULL, "Your last match between AIs is still being played.")};
  stored::Match record = wish.record;
  if (auto refusal = record.challenged().empty() ? Verdict() : address_challenge(tables, record))
    return {.refusal = refusal};
  const Berth berth = node.find_berth(wish.limits.matches);
  if (!berth)
    return {.refusal = refuse(Refusal::FULL, "The server holds {} matches, its limit.",
                              wish.limits.matches)};
  note_ratings(tables, record);
  tables.matches.add(record, node.id(), poster_for_seekers(record, true));
  if (!record.challenged().empty()) tables.nodes.nudge({record.challenged()});
  return {.table = {record.id()}, .berth = berth, .record = record};
}

Verdict grant(Request& request, const Wish& wish);

Verdict sit_down(Request& request, const Wish& wish, Placing& placing) {
  if (placing.put_off) return grant(request, wish);
  if (placing.refusal) return placing.refusal;
  const bool made = placing.berth != nullptr;
  const MatchId past{wish.record.rematch_of()};
  if (made) request.shard.rooms().add({placing.record, wish.edition}, std::move(placing.berth));
  cluster::Visit errand;
  errand.set_sit_down_ready(wish.ready);
  // To ask again for a rematch is to come back to its table, as ready as before.
  if (!made && !past.empty()) {
    errand.mutable_frame()->mutable_join_match()->set_match(placing.table.text);
    errand.mutable_frame()->mutable_join_match()->set_rated(true);
  }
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

Verdict wish_for(Request& request, wire::CreateMatch plan, stored::Match record,
                 const Match::EditionPointer& edition) {
  if (auto refusal = draw_up(request.session, *edition, plan, record)) return refusal;
  return grant(request,
               {.account = request.session.account(),
                .edition = edition,
                .record = record,
                .ready = plan.ready(),
                .seeks = (plan.or_join() && plan.rival().empty()) || !record.rematch_of().empty(),
                .limits = request.shard.policy().limits,
                .cannot_make = check_means(request.shard, record)});
}

// In the present content, with the plan's mods.
Verdict wish_for(Request& request, const wire::CreateMatch& plan, const stored::Match& record) {
  return with_mods(request, plan.mods(), [&request, plan, record](const auto& edition) {
    return wish_for(request, plan, record, edition);
  });
}

}  // namespace

Verdict create_match(Request& request, const wire::CreateMatch& plan) {
  if (auto refusal = plan.rival().empty() ? Verdict() : request.spend(Meter::chat)) return refusal;
  return wish_for(request, plan, {});
}

Verdict try_from(Request& request, const wire::TryFrom& origin, const stored::Match& past,
                 const Match::EditionPointer& edition) {
  wire::CreateMatch plan;
  *plan.mutable_options() = past.options();
  plan.mutable_terms()->set_invite_only(true);
  const wire::Player rival = origin.rival() == wire::PERSON ? wire::NORMAL_AI : origin.rival();
  for (bool seated = false; const stored::Seat& seat : past.seats()) {
    const bool own = seat.side() == origin.side() && !std::exchange(seated, true);
    add_seat(plan, seat.side(), own ? wire::PERSON : rival);
  }
  stored::Match record;
  *record.mutable_origin() = origin;
  return wish_for(request, plan, std::move(record), edition);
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
  wire::CreateMatch plan = plan_like(past);
  // Between two it is a challenge, which the other can find after leaving the result.
  if (plan.seats_size() == 2 && record.expected_size() == 2)
    plan.set_rival(record.expected(record.expected(0) == request.session.account().text ? 1 : 0));
  return wish_for(request, plan, record);
}

}  // namespace othismos
