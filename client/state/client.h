// What the modules share: the server, what it has said of its content, and the matches that it is
// in.
#pragma once

#include <deque>

#include "client/link/keyring.h"
#include "client/link/link.h"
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
  const Lore* lore_for(const std::string& content) const;

  // Those that it is in, the one in hand first.
  const std::vector<std::string>& matches() const { return matches_; }
  void take_in_hand(const std::string& match);
  // Null unless it is in that match.
  const Feed* feed(const std::string& match) const { return link_ ? link_->feed(match) : nullptr; }
  // The latest table that it is at and that has yet to start. Null if there is none.
  const wire::Table* open_table() const;
  // The account's unfinished matches, the latest left first.
  const std::vector<std::string>& unfinished() const { return unfinished_; }

  void send(const wire::ClientFrame& frame);
  // Sends a request to create, join or watch a match, which becomes the one in hand.
  void enter(const wire::ClientFrame& request);
  void leave(std::string match);
  void command(const std::string& match, const wire::Command& command);

 private:
  void connect();
  Address host();
  void hear(const wire::ServerFrame& frame);
  void fetch_lore(const std::string& content);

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
  std::vector<std::string> matches_;
};

}  // namespace othismos
