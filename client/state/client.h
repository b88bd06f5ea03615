// What the modules share: the server, what it has said of its content, and the match in hand.
#pragma once

#include <deque>

#include "client/link/keyring.h"
#include "client/link/lens.h"
#include "client/state/local_server.h"
#include "client/state/lore.h"

namespace othismos {

class Client {
 public:
  // Where to play, and as whom.
  struct Venue {
    std::string name;
    bool hosting = true;
    std::string address;  // To listen on, if hosting.
    bool plaintext = false;
    bool operator==(const Venue&) const = default;
  };

  Client(Keyring keyring, Link::Listener listener);

  // Does nothing if it is there already. A failure becomes the trouble().
  void go_to(const Venue& venue);
  void trust_new_certificate();
  void poll();

  // Online, with the server's content at hand.
  bool ready() const { return link_ && link_->online() && home_lore(); }
  bool reconnecting() const { return link_ && link_->status() == Link::Status::reconnecting; }
  bool distrusts() const { return link_ && link_->status() == Link::Status::distrusted; }

  // Why it has given up. Empty if it has not.
  std::string trouble() const;
  const Venue& venue() const { return venue_; }
  std::string address() const { return link_ ? link_->settings().address.text() : ""; }

  // Null until they arrive.
  const Lore* home_lore() const { return lore_for(home_content_); }
  const Lore* match_lore() const { return feed() ? lore_for(feed()->table.content()) : nullptr; }
  const Feed* feed() const { return link_ ? link_->feed(match_) : nullptr; }

  // The battle in hand: the match itself, or the one being followed in a campaign.
  const Feed* bout() const;
  bool in_campaign() const { return feed() && feed()->table.options().has_campaign(); }

  // In a campaign. The player's own battles open by themselves.
  void look_in_on(std::uint32_t battle);
  void leave_battle();

  // The account's unfinished matches, the latest left first.
  const std::vector<std::string>& unfinished() const { return unfinished_; }
  const std::string& match() const { return match_; }

  void send(const wire::ClientFrame& frame);

  // Sends a request to create, join or watch a match, which becomes the one in hand.
  void enter(const wire::ClientFrame& request);
  void leave();
  void command(const wire::Command& command);

 private:
  void connect();
  Address host();
  void hear(const wire::ServerFrame& frame);
  void open_lens(std::uint32_t battle, const wire::Update& cause);
  void pass_on(const wire::Update& update);
  void fetch_lore(const std::string& content);
  const Lore* lore_for(const std::string& content) const;

  Keyring keyring_;
  Link::Listener listener_;
  Venue venue_;
  std::optional<LocalServer> server_;
  std::string server_fault_;
  std::string fault_;
  EventLoop loop_;
  std::optional<Link> link_;
  std::map<std::string, std::optional<Lore>> lores_;  // Empty while one is on its way.
  std::string home_content_;
  std::vector<std::string> unfinished_;
  std::string match_;
  std::optional<Lens> lens_;
  bool entering_ = false;
};

}  // namespace othismos
