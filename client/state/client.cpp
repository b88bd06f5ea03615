#include "client/state/client.h"

#include "client/link/plans.h"
#include "client/state/saved_replays.h"
#include "shared/replay_file.h"
#include "shared/text.h"

namespace othismos {
namespace {

Lore lore_from(const wire::Library& library, ArtInbox& drawings) {
  for (const wire::Asset& asset : library.assets()) drawings.add(asset.name(), asset.text());
  return {library, drawings.take()};
}

}  // namespace

Client::Client(Keyring keyring, const Preferences& chosen, Link::Listener listener, Copy copy)
    : preferences(chosen),
      keyring_(std::move(keyring)),
      visits_(keyring_),
      listener_(std::move(listener)),
      copy_(std::move(copy)) {}

void Client::go_to(const Venue& venue) {
  const bool host_is_gone = venue.hosting && reconnecting();
  if (venue == venue_ && link_ && trouble().empty() && !host_is_gone) return;
  if (!venue.hosting || venue.address != venue_.address || host_is_gone) server_.reset();
  venue_ = venue;
  connect();
}

void Client::trust_new_certificate() {
  if (link_) link_->trust_new_key();
}

std::string Client::trouble() const {
  if (!link_ || !link_->given_up()) return fault_;
  return server_fault_.empty() || distrusts() ? link_->trouble() : server_fault_;
}

void Client::poll() {
  loop_.poll();
  std::erase_if(matches_, [&](const std::string& match) { return !feed(match); });
  if (matches_.empty() || is_replay(matches_.front())) return;
  const Feed& in_hand = *feed(matches_.front());
  if (in_hand.table.has_your_seat() && in_hand.table.status() == wire::Table::PLAYING &&
      !in_hand.over)
    visits_.note_playing(bookmark_of(in_hand.table));
}

void Client::take_in_hand(const std::string& match) {
  const auto found = std::ranges::find(matches_, match);
  if (found != matches_.end()) std::rotate(matches_.begin(), found, found + 1);
}

const wire::Table* Client::open_table() const {
  for (const std::string& match : matches_) {
    if (feed(match) && feed(match)->table.status() == wire::Table::OPEN) return &feed(match)->table;
  }
  return nullptr;
}

void Client::send(const wire::ClientFrame& frame) {
  if (link_) link_->send(frame);
}

const Feed* Client::feed(const std::string& match) const {
  if (projectors_.contains(match)) return &projectors_.at(match).feed();
  return link_ ? link_->feed(match) : nullptr;
}

void Client::enter(wire::ClientFrame request, bool ready) {
  if (!link_) return;
  lost_seat_.reset();
  take_in_hand(request.has_watch_match() ? request.watch_match().match()
                                         : request.join_match().match());
  if (request.has_join_match())
    request.mutable_join_match()->set_recap(!feed(request.join_match().match()));
  // Readiness carries a contribution to the dice, so it waits until the server's commitment is
  // seen.
  ready_when_seated_ = ready || request.create_match().ready() || request.has_rematch();
  if (request.has_create_match()) request.mutable_create_match()->set_ready(false);
  link_->send(std::move(request));
}

void Client::accept(const Invite& invite) {
  wire::ClientFrame request = invite.to_play ? join_frame(invite.match) : watch_frame(invite.match);
  *(invite.to_play ? request.mutable_join_match()->mutable_invite()
                   : request.mutable_watch_match()->mutable_invite()) = invite.code;
  invite_ = invite.to_play ? std::optional(invite) : std::nullopt;
  enter(request);
}

void Client::open_replay(const std::filesystem::path& file) try {
  Projector projector(read_replay(file), listener_);
  const std::string match = projector.feed().table.match();
  const wire::Table& played = projector.replay().table();
  const Feed* joined = feed(played.match());
  projector.take_side(side_to_watch(joined ? joined->table : played, identity_.name.empty()
                                                                         ? trimmed(venue_.name)
                                                                         : identity_.shown_name));
  // What the server itself has said of a content is not replaced by a file's word for it.
  if (std::optional<Lore>& lore = lores_[projector.feed().table.content()]; !lore) {
    ArtInbox art;
    for (const wire::Drawing& one : projector.replay().drawings()) art.add(one.name(), one.svg());
    lore = lore_from(projector.replay().library(), art);
  }
  if (projectors_.try_emplace(match, std::move(projector)).second) matches_.push_back(match);
  take_in_hand(match);
  projectors_.at(match).run(false);
} catch (const std::runtime_error& error) {
  tell(error.what(), Tone::trouble);
}

void Client::copy_invite(const wire::Table& table, bool to_own_view) {
  const Invite invite{address_for_friends(), !to_own_view, table.match(),
                      to_own_view ? table.side_invite() : table.invite()};
  copy_(invite.text());
  tell(to_own_view ? "Copied. Whoever has it sees all that you see, as it happens."
                   : "Invite copied: " + invite.text(),
       Tone::success);
}

std::string Client::address_for_friends() const {
  if (!link_ || !venue_.hosting) return address();
  return address_to_invite_to({parse_address(venue_.address).host, link_->settings().address.port})
      .text();
}

void Client::leave(std::string match) {
  const Feed* left = feed(match);
  if (!left) return;
  const bool seated = left->table.has_your_seat() && left->table.status() == wire::Table::PLAYING;
  const bool resumable = seated && !left->over;
  if (projectors_.erase(match) == 0) link_->leave(match);
  seated_in_.erase(match);
  std::erase(matches_, match);
  std::erase(unfinished_, match);
  if (resumable) unfinished_.insert(unfinished_.begin(), std::move(match));
}

void Client::give_up(const std::string& match) {
  if (!link_) return;
  concessions_[++last_request_] = match;
  send_concession(match, last_request_);
  seated_in_.erase(match);
  std::erase(matches_, match);
  visits_.drop_bookmark(match);
}

void Client::send_concession(const std::string& match, std::uint64_t request) {
  wire::ClientFrame frame;
  *frame.mutable_command() = concession();
  frame.mutable_command()->set_match(match);
  link_->send(join_frame(match));
  link_->send(frame);
  link_->leave(match);
  // Answers come in order, so this one's comes after the concession's.
  frame.mutable_ping();
  frame.set_request(request);
  link_->send(frame);
  std::erase(unfinished_, match);
}

void Client::command(const std::string& match, const wire::Command& command) {
  if (link_) link_->command(match, command);
}

void Client::connect() {
  link_.reset();
  matches_.clear();
  projectors_.clear();
  home_content_.clear();
  unfinished_.clear();
  lores_.clear();
  art_ = {};
  seated_in_.clear();
  concessions_.clear();
  lost_seat_.reset();
  fault_.clear();
  server_fault_.clear();
  try {
    Link::Settings settings{.address = venue_.hosting ? host() : parse_address(venue_.address),
                            .plaintext = venue_.plaintext,
                            .name = trimmed(venue_.name),
                            .password = std::exchange(venue_.password, ""),
                            .server_password = venue_.server_password};
    keyring_.prepare(settings);
    link_.emplace(loop_, settings, [this](const auto& frame) { hear(frame); });
  } catch (const std::exception& error) {
    fault_ = error.what();
  }
}

Address Client::host() {
  Address address = parse_address(venue_.address);
  try {
    if (!server_) server_.emplace(address, venue_.plaintext);
    address.port = server_->port();
  } catch (const std::runtime_error& error) {
    // Another window may be hosting already, and its server will do as well.
    server_fault_ = std::string("Can't host a game. ") + error.what();
  }
  if (is_every_address(address.host)) address.host = "127.0.0.1";
  return address;
}

void Client::hear(const wire::ServerFrame& frame) {
  const std::string notice = std::exchange(last_notice_, frame.notice().text());
  if (frame.has_welcome() && link_) welcome(frame.welcome());
  if (frame.notice().kind() == wire::Notice::PASSWORD_SET) identity_.has_password = true;
  if (seated_in_.contains(frame.table().match()) && !frame.table().has_your_seat())
    return lose_seat(frame.table(), notice);
  // Of requests that were on their way. It would hide the reason.
  if (lost_seat_ && frame.refused().match() == lost_seat_->match) return;
  // The refusal names no match, so the link does not try again by itself.
  if (frame.refused().refusal().code() == wire::Refusal::TOO_FAST) throttled_ = true;
  if (frame.has_pong()) concessions_.erase(frame.request());
  if (frame.has_pong() && std::exchange(throttled_, false)) fetch_missing_lore();
  if (frame.has_drawing()) return art_.add(frame.drawing().name(), frame.drawing().svg());
  if (frame.has_library()) lores_[frame.library().content()] = lore_from(frame.library(), art_);
  if (frame.has_table()) sit_down(frame.table());
  if (frame.has_replay()) return keep_replay(frame.replay());
  if (frame.has_refused()) ready_when_seated_ = false;
  if (invite_ && frame.has_refused() && frame.refused().match() == invite_->match)
    return accept({"", false, invite_->match, invite_->code});
  listener_(frame);
}

void Client::welcome(const wire::Welcome& welcome) {
  server_fault_.clear();
  art_.discard();
  remember(link_->settings());
  identity_ = {welcome.name(), welcome.shown_name().empty() ? welcome.name() : welcome.shown_name(),
               welcome.account(), welcome.has_password()};
  home_content_ = welcome.content();
  unfinished_.assign(welcome.matches().begin(), welcome.matches().end());
  std::erase_if(concessions_,
                [&](const auto& one) { return std::ranges::count(unfinished_, one.second) == 0; });
  for (const auto& [request, match] : concessions_) send_concession(match, request);
  visits_.note_welcome(bookmark_of({}), unfinished_);
  fetch_missing_lore();
}

void Client::lose_seat(const wire::Table& table, const std::string& notice) {
  visits_.drop_bookmark(table.match());
  lost_seat_ = {table.match(), table.title(),
                notice.empty() ? "You no longer have a seat there." : notice};
  leave(table.match());
}

void Client::remember(const Link::Settings& settings) try {
  keyring_.remember(settings);
  if (!venue_.hosting) visits_.save_server(address());
} catch (const std::runtime_error& error) {
  tell(std::string("This player is not being remembered: ") + error.what(), Tone::trouble);
}

Bookmark Client::bookmark_of(const wire::Table& table) const {
  return {trimmed(venue_.name), venue_.hosting ? "" : address(), table.match(), table.title()};
}

void Client::sit_down(const wire::Table& table) {
  fetch_lore(table.content());
  if (table.has_your_seat()) seated_in_.insert(table.match());
  if (table.has_your_seat() && table.status() == wire::Table::OVER) visits_.note_end(table.match());
  if (invite_ && invite_->match == table.match()) invite_.reset();
  if (std::ranges::count(matches_, table.match()) > 0) return;
  matches_.insert(matches_.begin(), table.match());
  if (std::exchange(ready_when_seated_, false) && table.has_your_seat() &&
      table.status() == wire::Table::OPEN)
    send(ready_frame(table.match(), true));
}

void Client::keep_replay(const wire::ReplayFile& replay) try {
  open_replay(save_replay(replay));
} catch (const std::runtime_error& error) {
  tell(error.what(), Tone::trouble);
}

void Client::fetch_lore(const std::string& content) {
  if (!lores_.try_emplace(content).second) return;
  wire::ClientFrame frame;
  frame.mutable_get_library()->set_content(content);
  send(frame);
}

void Client::fetch_missing_lore() {
  std::erase_if(lores_, [](const auto& lore) { return !lore.second; });
  fetch_lore(home_content_);
  for (const std::string& match : matches_) {
    if (feed(match)) fetch_lore(feed(match)->table.content());
  }
}

const Lore* Client::lore_for(const std::string& content) const {
  const auto found = lores_.find(content);
  if (found == lores_.end()) return nullptr;
  const std::optional<Lore>& lore = found->second;
  return lore ? &*lore : nullptr;
}

}  // namespace othismos
