#include "client/state/client.h"

#include "client/link/plans.h"
#include "shared/system/folders.h"
#include "shared/text.h"

namespace othismos {
namespace {

std::vector<std::string> server_flags(const Client::Venue& venue) {
  std::vector<std::string> flags{"--listen", parse_address(venue.address).text(), "--mods",
                                 mods_folder()};
  if (venue.plaintext) flags.emplace_back("--plaintext");
  if (!venue.tried.empty())
    flags.insert(flags.end(), {"--memory", "--unlisted", "--try=" + venue.tried.string()});
  return flags;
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
  if (!venue.hosting || venue.address != venue_.address || venue.tried != venue_.tried ||
      host_is_gone)
    server_.reset();
  venue_ = venue;
  connect();
}

void Client::start_again() {
  link_.reset();
  server_.reset();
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
  if (frame.has_get_replay() || frame.has_get_own_data()) ++files_asked_for_;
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
  ready_when_seated_ =
      ready || request.create_match().ready() || request.has_rematch() || request.has_try_from();
  if (request.has_create_match()) request.mutable_create_match()->set_ready(false);
  link_->send(std::move(request));
}

void Client::enter_with_mods(const wire::ClientFrame& plan) {
  enter(with_mods(plan, mods_.picked()));
}

void Client::accept(const Invite& invite) {
  wire::ClientFrame request = invite.to_play ? join_frame(invite.match) : watch_frame(invite.match);
  *(invite.to_play ? request.mutable_join_match()->mutable_invite()
                   : request.mutable_watch_match()->mutable_invite()) = invite.code;
  invite_ = invite.to_play ? std::optional(invite) : std::nullopt;
  enter(request);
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
  club_ = Club(*this);
  mods_.forget();
  files_asked_for_ = 0;
  seated_in_.clear();
  concessions_.clear();
  lost_seat_.reset();
  visits_.heed_matches(venue_.tried.empty());
  fault_.clear();
  server_fault_.clear();
  try {
    Link::Settings settings{.address = venue_.hosting ? host() : parse_address(venue_.address),
                            .plaintext = venue_.plaintext,
                            .name = trimmed(venue_.name),
                            .password = std::exchange(venue_.password, ""),
                            .server_password = venue_.server_password};
    if (venue_.tried.empty()) keyring_.prepare(settings);
    link_.emplace(loop_, settings, [this](const auto& frame) { hear(frame); });
  } catch (const std::exception& error) {
    fault_ = error.what();
  }
}

Address Client::host() {
  Address address = parse_address(venue_.address);
  try {
    if (!server_) hosts_words_ = server_.emplace(server_flags(venue_)).first_words();
    address.port = server_->port();
  } catch (const LocalServer::Failure& failure) {
    hosts_words_ = failure.words;
    if (!venue_.tried.empty()) throw;
    // Another window may be hosting already, and its server will do as well.
    server_fault_ = std::string("Can't host a game. ") + failure.what();
  }
  if (is_every_address(address.host)) address.host = "127.0.0.1";
  return address;
}

}  // namespace othismos
