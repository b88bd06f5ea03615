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
  if (!feed()) lens_.reset();
  if (lens_) lens_->follow(*feed());
}

const Feed* Client::bout() const {
  if (!in_campaign()) return feed();
  return lens_ ? &lens_->feed() : nullptr;
}

void Client::look_in_on(std::uint32_t battle) {
  if (in_campaign() && engagement_in(feed()->view, battle) && (!lens_ || lens_->battle() != battle))
    open_lens(battle, {});
}

void Client::leave_battle() {
  lens_.reset();
  if (in_campaign()) look_in_on(own_battle(*feed()));
}

void Client::send(const wire::ClientFrame& frame) {
  if (link_) link_->send(frame);
}

void Client::enter(const wire::ClientFrame& request) {
  if (!link_) return;
  leave();
  entering_ = true;
  if (request.has_watch_match()) return link_->watch(request.watch_match().match());
  link_->send(request);
}

void Client::leave() {
  lens_.reset();
  std::erase(unfinished_, match_);
  if (const Feed* left = feed()) {
    const bool seated = left->table.has_your_seat() && left->table.status() == wire::Table::PLAYING;
    if (seated && !left->over) unfinished_.insert(unfinished_.begin(), match_);
    link_->leave(match_);
  }
  match_.clear();
}

void Client::command(const wire::Command& command) {
  if (link_) link_->command(match_, command);
}

void Client::connect() {
  lens_.reset();
  link_.reset();
  match_.clear();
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
    settings.find_token = [this](const Link::Settings& met) { return keyring_.token_for(met); };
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
  if (frame.has_refused()) entering_ = false;
  if (frame.has_table()) {
    if (std::exchange(entering_, false)) match_ = frame.table().match();
    fetch_lore(frame.table().content());
  }
  listener_(frame);
  if (!in_campaign() || frame.update().match() != match_) return;
  if (lens_) pass_on(frame.update());
  if (lens_ && lens_->cut_short()) lens_.reset();
  // The result of the player's last battle stays up until it has been read.
  const std::uint32_t own = own_battle(*feed());
  if (own != 0 && (!lens_ || (lens_->battle() != own && !lens_->feed().over)))
    open_lens(own, frame.update());
}

void Client::open_lens(std::uint32_t battle, const wire::Update& cause) {
  wire::ServerFrame frame;
  *frame.mutable_table() = lens_.emplace(*feed(), battle).feed().table;
  listener_(frame);
  pass_on(cause);
}

void Client::pass_on(const wire::Update& update) {
  wire::ServerFrame frame;
  const auto part = lens_.value().filter(*feed(), update);
  if (!part) return;
  *frame.mutable_update() = *part;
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
