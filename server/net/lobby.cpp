#include "server/net/lobby.h"

#include <spdlog/spdlog.h>

#include "server/match/seating.h"
#include "server/net/secrets.h"
#include "shared/seal.h"

namespace othismos {
namespace {

constexpr int longest_listing = 200;
constexpr const char* time_key = "running time";

}  // namespace

Lobby::Lobby(Store& store, Match::EditionPointer edition, Customs customs,
             Surroundings surroundings)
    : store_(store),
      customs_(std::move(customs)),
      surroundings_(std::move(surroundings)),
      earlier_runs_(std::stoll(store.fact(time_key).value_or("0"))),
      outbox_(store, surroundings_.commit),
      accounts_(store, outbox_),
      editions_(store, outbox_, std::move(edition)) {
  for (stored::Match& record : store.unfinished_matches())
    keep(std::make_shared<Room>(*this, std::move(record)));
  if (!rooms_.empty()) spdlog::info("took up {} unfinished matches", rooms_.size());
  outbox_.flush();
}

Match::EditionPointer Lobby::edition(const std::string& digest) {
  auto found = editions_.find(digest);
  if (!found) throw std::runtime_error("its content is not in the store");
  return found;
}

void Lobby::chore(std::function<void()> work, std::function<void()> then) {
  ++counters_.chores;
  surroundings_.chore(std::move(work), [this, then = std::move(then)] {
    --counters_.chores;
    then();
    outbox_.flush();
  });
}

Verdict Lobby::check_chores() const {
  constexpr int most_chores = 32;
  if (counters_.chores < most_chores) return {};
  return refuse(Refusal::TOO_FAST,
                "The server has {} passwords and replays to see to. Try again soon.", most_chores);
}

std::shared_ptr<Allowances> Lobby::allowances_of(const std::string& account) {
  using std::chrono::seconds;
  std::shared_ptr<Allowances>& own = allowances_[account];
  const Limits& limits = customs_.limits;
  if (!own)
    own = std::make_shared<Allowances>(
        Allowances{{std::int64_t{10} * limits.requests_per_second, seconds(10)},
                   {limits.chat_per_minute / 3, seconds(20)}});
  return own;
}

void Lobby::tick() {
  // So that a restart with many matches waiting on the AI does not keep the players waiting.
  int wakings = 50;
  for (const auto& [id, one] : rooms_) wakings -= one->tick(wakings > 0) ? 1 : 0;
  if (ticks_ % 5 == 4) save_time();
  if (ticks_++ % 3600 == 0 && customs_.keep_days > 0) outbox_.write(Purge{customs_.keep_days});
  if (ticks_ % 60 == 0) {
    std::erase_if(haunts_, [&](const auto& haunt) { return !rooms_.contains(haunt.second); });
    std::erase_if(allowances_, [&](const auto& one) {
      return one.second.use_count() == 1 && one.second->requests.rested(now()) &&
             one.second->chat.rested(now());
    });
  }
  outbox_.flush();
}

void Lobby::save_time() { outbox_.write(FactWrite{time_key, std::to_string(now().count())}); }

void Lobby::tell_all(const wire::ServerFrame& frame) {
  outbox_.send_to_all(std::make_shared<std::vector<PeerPointer>>(peers_.begin(), peers_.end()),
                      serialise(frame), Pace::batched);
}

std::shared_ptr<Room> Lobby::room(const std::string& id) {
  if (const auto live = rooms_.find(id); live != rooms_.end()) return live->second;
  auto record = store_.match(id);
  if (!record) return nullptr;
  auto found = std::make_shared<Room>(*this, std::move(*record));
  keep(found);
  // Unless whoever asked goes in, it is let go again.
  if (found->idle()) release(*found);
  return found;
}

std::shared_ptr<Room> Lobby::new_room(const std::string& creator, const wire::CreateMatch& plan) {
  stored::Match record;
  record.set_id(random_id());
  record.set_creator(creator);
  *record.mutable_options() = plan.options();
  *record.mutable_terms() = plan.terms();
  record.set_lesson(plan.lesson());
  record.DiscardUnknownFields();
  record.set_content(editions_.present()->digest);
  record.set_dice_secret(random_bytes(seal_size));
  return std::make_shared<Room>(*this, std::move(record));
}

void Lobby::keep(const std::shared_ptr<Room>& room) {
  const stored::Match& record = room->record();
  rooms_[record.id()] = room;
  haunts_.emplace(record.creator(), record.id());
  for (const stored::Seat& seat : record.seats()) {
    if (!seat.account().empty()) haunts_.emplace(seat.account(), record.id());
  }
}

std::shared_ptr<Room> Lobby::table_like(const wire::CreateMatch& plan,
                                        const std::string& account) const {
  for (const auto& [id, one] : rooms_) {
    const stored::Match& record = one->record();
    if (record.status() == wire::Table::OPEN && one->attended() && !record.terms().invite_only() &&
        !seat_of(record, account) &&
        record.seats_size() == plan.seats_size() + (plan.options().has_campaign() ? 1 : 0) &&
        std::ranges::any_of(record.seats(), is_open) &&
        record.options().SerializeAsString() == plan.options().SerializeAsString() &&
        record.terms().SerializeAsString() == plan.terms().SerializeAsString())
      return one;
  }
  return nullptr;
}

Verdict Lobby::check_limits(const std::string& account) const {
  if (count(rooms_of(account)) < customs_.limits.matches_per_account) return {};
  return refuse(Refusal::FULL, "You are in {} matches. Finish or concede one first.",
                customs_.limits.matches_per_account);
}

Verdict Lobby::check_room_for(const wire::CreateMatch& plan, const std::string& account) const {
  const Limits& limits = customs_.limits;
  if (count(rooms_) >= limits.matches)
    return refuse(Refusal::FULL, "The server holds {} matches, its limit.", limits.matches);
  const auto people =
      std::ranges::count(plan.seats(), wire::PERSON, &wire::CreateMatch::Seat::player);
  // With no person to wait for, a match keeps the AI at work until it ends.
  const auto unmanned = [](const Room* one) { return !has_people(one->record()); };
  if (people == 0 && std::ranges::any_of(rooms_of(account), unmanned))
    return refuse(Refusal::FULL, "Your last match between AIs is still being played.");
  return plan.options().has_campaign() || people < plan.seats_size() ? check_thoughts() : Verdict();
}

Verdict Lobby::check_thoughts() const {
  if (counters_.thoughts < customs_.limits.thoughts) return {};
  return refuse(Refusal::TOO_FAST, "The AI is busy with {} moves, its limit. Try again soon.",
                customs_.limits.thoughts);
}

std::vector<Room*> Lobby::rooms_of(const std::string& account) const {
  std::vector<Room*> found;
  for (auto haunt = haunts_.lower_bound({account, ""});
       haunt != haunts_.end() && haunt->first == account; ++haunt) {
    const auto one = rooms_.find(haunt->second);
    if (one == rooms_.end() || one->second->record().status() == wire::Table::OVER) continue;
    const stored::Match& record = one->second->record();
    const auto seat = seat_of(record, account);
    if (seat ? !record.seats(seat->value).conceded()
             : record.creator() == account && !has_people(record))
      found.push_back(one->second.get());
  }
  return found;
}

std::vector<std::string> Lobby::matches_of(const std::string& account) const {
  std::vector<std::string> ids;
  for (const Room* one : rooms_of(account)) {
    if (seat_of(one->record(), account)) ids.push_back(one->record().id());
  }
  return ids;
}

bool Lobby::heroes_are_away(const std::string& account) const {
  return std::ranges::any_of(rooms_of(account),
                             [&](Room* one) { return one->holds_heroes_of(account); });
}

wire::Listing Lobby::listing_for(const Peer& peer) const {
  std::vector<Room*> shown = rooms_of(peer.account());
  std::ranges::stable_partition(shown,
                                [&](const Room* one) { return one->awaits(peer.account()); });
  const std::set<const Room*> own(shown.begin(), shown.end());
  for (const auto status : {wire::Table::OPEN, wire::Table::PLAYING}) {
    for (auto one = rooms_.begin(); one != rooms_.end() && count(shown) < longest_listing; ++one) {
      Room& room = *one->second;
      if (room.record().status() == status && room.attended() &&
          !room.record().terms().invite_only() && !own.contains(&room))
        shown.push_back(&room);
    }
  }
  wire::Listing listing;
  for (const Room* one : shown) *listing.add_tables() = one->table_for(peer);
  return listing;
}

wire::Listing Lobby::history_for(const Peer& peer) {
  wire::Listing listing;
  listing.set_finished(true);
  for (const stored::Match& record : store_.finished_matches(peer.account(), longest_listing)) {
    wire::Table& table = *listing.add_tables() = table_of(record);
    if (const auto seat = seat_of(record, peer.account())) table.set_your_seat(seat->value);
  }
  return listing;
}

void Lobby::think(std::function<void()> work, std::function<void()> then) {
  ++counters_.thoughts;
  surroundings_.think(std::move(work), [this, then = std::move(then)] {
    --counters_.thoughts;
    then();
    outbox_.flush();
  });
}

std::vector<Hero> Lobby::heroes_for(const std::string& account, const Room& room) {
  const wire::MatchOptions& options = room.record().options();
  // Heroes in two battles at once would bring their things home twice. A campaign takes copies.
  if (options.skirmish().monsters() && heroes_are_away(account)) return {};
  const PartyKind kind = wire::is_coop(options) ? wire::COOP_PARTY : wire::VERSUS_PARTY;
  try {
    return accounts_.party(account, kind, room.content()).heroes;
  } catch (const std::runtime_error& error) {
    spdlog::warn("ready-made heroes stand in for account {}: {}", account, error.what());
    return {};
  }
}

void Lobby::bring_home(const std::string& account, const std::vector<Hero>& heroes) {
  accounts_.save_heroes(account, heroes);
}

void Lobby::report_fault(const Room& room, const std::string& cause) {
  ++counters_.faults;
  spdlog::error("match {} is halted: {}", room.record().id(), cause);
}

void Lobby::release(const Room& room) {
  // Only after the commit: until then the store would give an older version of it.
  outbox_.then([this, id = room.record().id()] {
    const auto found = rooms_.find(id);
    if (found != rooms_.end() && found->second->idle()) rooms_.erase(found);
  });
}

}  // namespace othismos
