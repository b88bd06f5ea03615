#include "client/state/client.h"

#include "shared/text.h"

namespace othismos {

Client::Client(Keyring keyring, Link::Listener listener)
    : keyring_(std::move(keyring)), listener_(std::move(listener)) {}

void Client::go_to(const Venue& venue) {
  const bool host_is_gone = venue.hosting && reconnecting();
  if (venue == venue_ && link_ && trouble().empty() && !host_is_gone) return;
  if (!venue.hosting || venue.address != venue_.address || host_is_gone) server_.reset();
  venue_ = venue;
  connect();
}

void Client::trust_new_certificate() {
  if (!link_) return;
  keyring_.forget(link_->settings().address);
  connect();
}

std::string Client::trouble() const {
  if (!link_ || !link_->given_up()) return fault_;
  return server_fault_.empty() || distrusts() ? link_->trouble() : server_fault_;
}

void Client::poll() {
  loop_.poll();
  std::erase_if(matches_, [&](const std::string& match) { return !feed(match); });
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

void Client::enter(const wire::ClientFrame& request) {
  if (!link_) return;
  take_in_hand(request.has_watch_match() ? request.watch_match().match()
                                         : request.join_match().match());
  if (request.has_watch_match()) return link_->watch(request.watch_match().match());
  link_->send(request);
}

void Client::leave(std::string match) {
  const Feed* left = feed(match);
  if (!left) return;
  const bool seated = left->table.has_your_seat() && left->table.status() == wire::Table::PLAYING;
  const bool resumable = seated && !left->over;
  link_->leave(match);
  std::erase(matches_, match);
  std::erase(unfinished_, match);
  if (resumable) unfinished_.insert(unfinished_.begin(), std::move(match));
}

void Client::command(const std::string& match, const wire::Command& command) {
  if (link_) link_->command(match, command);
}

void Client::connect() {
  link_.reset();
  matches_.clear();
  home_content_.clear();
  unfinished_.clear();
  lores_.clear();
  fault_.clear();
  server_fault_.clear();
  try {
    Link::Settings settings{.address = venue_.hosting ? host() : parse_address(venue_.address),
                            .plaintext = venue_.plaintext,
                            .name = trimmed(venue_.name)};
    if (!settings.plaintext) settings.fingerprint = keyring_.pin_for(settings.address);
    settings.find_secrets = [this](Link::Settings& met) { keyring_.fill_in_secrets(met); };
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
  if (address.host == "0.0.0.0") address.host = "127.0.0.1";
  return address;
}

void Client::hear(const wire::ServerFrame& frame) {
  if (frame.has_welcome() && link_) {
    server_fault_.clear();
    keyring_.remember(link_->settings());
    home_content_ = frame.welcome().content();
    unfinished_.assign(frame.welcome().matches().begin(), frame.welcome().matches().end());
    std::erase_if(lores_, [](const auto& lore) { return !lore.second; });
    fetch_lore(home_content_);
  }
  if (frame.has_library()) lores_[frame.library().content()].emplace(frame.library());
  if (frame.has_table()) {
    const std::string& match = frame.table().match();
    if (std::ranges::count(matches_, match) == 0) matches_.insert(matches_.begin(), match);
    fetch_lore(frame.table().content());
  }
  listener_(frame);
}

void Client::fetch_lore(const std::string& content) {
  if (!lores_.try_emplace(content).second) return;
  wire::ClientFrame frame;
  frame.mutable_get_library()->set_content(content);
  send(frame);
}

const Lore* Client::lore_for(const std::string& content) const {
  const auto found = lores_.find(content);
  if (found == lores_.end()) return nullptr;
  const std::optional<Lore>& lore = found->second;
  return lore ? &*lore : nullptr;
}

}  // namespace othismos
