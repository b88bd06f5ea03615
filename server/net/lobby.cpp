#include "server/net/lobby.h"

#include <spdlog/spdlog.h>

#include "server/match/seating.h"
#include "server/net/secrets.h"

namespace othismos {
namespace {

constexpr int longest_listing = 200;

}  // namespace

Lobby::Lobby(Store& store, Match::EditionPointer edition, Limits limits, Offload commit,
             Offload think)
    : store_(store),
      limits_(limits),
      think_(std::move(think)),
      outbox_(store, std::move(commit)),
      accounts_(store, outbox_),
      editions_(store, outbox_, std::move(edition)) {
  for (const std::string& id : store.unfinished_matches()) {
    try {
      room(id)->prod();
    } catch (const std::runtime_error& error) {
      spdlog::error("match {} can't be taken up, and is left as it is: {}", id, error.what());
    }
  }
  if (!rooms_.empty()) spdlog::info("took up {} unfinished matches", rooms_.size());
  outbox_.flush();
}

void Lobby::say_to_all(const Peer& speaker, const std::string& text) {
  wire::ServerFrame frame;
  frame.mutable_said()->set_name(speaker.name());
  frame.mutable_said()->set_text(text);
  const auto bytes = serialise(frame);
  for (const PeerPointer& peer : peers_) outbox_.send(peer, bytes);
}

std::shared_ptr<Room> Lobby::room(const std::string& id) {
  if (const auto live = rooms_.find(id); live != rooms_.end()) return live->second;
  auto record = store_.match(id);
  if (!record) return nullptr;
  auto edition = editions_.find(record->content());
  if (!edition) throw std::runtime_error("its content is not in the store");
  auto found =
      std::make_shared<Room>(*this, std::move(edition), *record, store_.latest_entries(id));
  keep(found);
  // Unless whoever asked goes in, it is let go again.
  if (found->idle()) release(*found);
  return found;
}

std::shared_ptr<Room> Lobby::new_room(const wire::MatchOptions& options) {
  stored::Match record;
  record.set_id(random_id());
  *record.mutable_options() = options;
  record.mutable_options()->DiscardUnknownFields();
  record.set_content(editions_.present()->digest);
  record.set_dice_key(random_bytes(sizeof(SecretDice::Key)));
  return std::make_shared<Room>(*this, editions_.present(), std::move(record));
}

Verdict Lobby::check_limits(const std::string& account) const {
  if (count(rooms_) >= limits_.matches) {
    return refuse(Refusal::FULL, "The server holds {} matches, its limit.", limits_.matches);
  }
  if (count(matches_of(account)) < limits_.matches_per_account) return {};
  return refuse(Refusal::FULL, "You are in {} matches. Finish or concede one first.",
                limits_.matches_per_account);
}

std::vector<std::string> Lobby::matches_of(const std::string& account) const {
  std::vector<std::string> ids;
  for (const auto& [id, one] : rooms_) {
    const stored::Match& record = one->record();
    const auto seat = seat_of(record, account);
    if (record.status() != wire::Table::OVER && seat && !record.seats(seat->value).conceded())
      ids.push_back(id);
  }
  return ids;
}

bool Lobby::heroes_are_away(const std::string& account) const {
  return std::ranges::any_of(rooms_,
                             [&](auto& one) { return one.second->holds_heroes_of(account); });
}

wire::Listing Lobby::listing_for(const Peer& peer) const {
  std::multimap<int, const Room*> ranked;
  for (const auto& [id, one] : rooms_) {
    const stored::Match& record = one->record();
    if (record.status() == wire::Table::OVER) continue;
    if (seat_of(record, peer.account())) {
      ranked.emplace(0, one.get());
    } else if (one->attended()) {
      ranked.emplace(record.status() == wire::Table::OPEN ? 1 : 2, one.get());
    }
  }
  wire::Listing listing;
  for (const auto& [rank, one] : ranked) {
    if (listing.tables_size() < longest_listing) *listing.add_tables() = one->table_for(peer);
  }
  return listing;
}

void Lobby::think(std::function<void()> work, std::function<void()> then) {
  think_(std::move(work), [this, then = std::move(then)] {
    then();
    outbox_.flush();
  });
}

std::vector<Hero> Lobby::heroes_for(const std::string& account, const Room& room) {
  const wire::MatchOptions& options = room.record().options();
  const bool coop = options.has_campaign()
                        ? options.campaign().goal() == wire::CampaignOptions::COOP
                        : options.skirmish().monsters();
  // Heroes in two battles at once would bring their things home twice.
  if (coop && heroes_are_away(account)) return {};
  try {
    return accounts_.party(account, coop ? wire::COOP_PARTY : wire::VERSUS_PARTY, room.content())
        .heroes;
  } catch (const std::runtime_error& error) {
    spdlog::warn("ready-made heroes stand in for account {}: {}", account, error.what());
    return {};
  }
}

void Lobby::bring_home(const std::string& account, const std::vector<Hero>& heroes) {
  accounts_.save_heroes(account, heroes);
}

void Lobby::report_fault(const Room& room, const std::string& cause) {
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
