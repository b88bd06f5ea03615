// A client's end of the protocol: it greets, keeps each match's view up to date, and comes back by
// itself after an outage, sending again any command that was not applied.
#pragma once

#include <set>

#include "client/link/feed.h"
#include "client/link/login.h"
#include "shared/connection.h"

namespace othismos {

class Link {
 public:
  using Settings = Login::Settings;

  enum class Status { connecting, online, reconnecting, failed, distrusted };

  struct Counts {
    int reconnects = 0;
    int audits = 0;
    int view_mismatches = 0;
    int lost_commands = 0;

    void operator+=(const Counts& more) {
      reconnects += more.reconnects;
      audits += more.audits;
      view_mismatches += more.view_mismatches;
      lost_commands += more.lost_commands;
    }
  };

  // Hears each frame after the feeds have taken it in.
  using Listener = std::function<void(const wire::ServerFrame&)>;

  Link(EventLoop& loop, Settings settings, Listener listener);
  Link(const Link&) = delete;
  Link& operator=(const Link&) = delete;
  ~Link();

  Status status() const { return status_; }
  bool online() const { return status_ == Status::online; }
  bool given_up() const { return status_ == Status::failed || status_ == Status::distrusted; }
  const std::string& trouble() const { return trouble_; }
  const Settings& settings() const { return login_.settings(); }
  const Counts& counts() const { return counts_; }
  const std::map<std::string, Feed>& feeds() const { return feeds_; }

  // Null until the server has sent the match's table.
  const Feed* feed(const std::string& match) const;

  // Dropped if the link is down. A SetReady is given its contribution to the dice.
  void send(wire::ClientFrame frame);

  // Numbers the command and sees it through. Does nothing while another is pending, except that a
  // concession waits for no move.
  void command(const std::string& match, wire::Command command);

  // Returns to the account's own seat, if it has one there.
  void watch(const std::string& match);
  void leave(const std::string& match);

  // If the snapshot is of the same moment as the patched view, the two are compared.
  void request_snapshot(const std::string& match);

  // After `distrusted`, on the player's word: connects again, and gives that key the secrets.
  void trust_new_key();

  // Breaks the connection, as a bad network would.
  void drop() { lost("it was dropped on purpose"); }

 private:
  void connect();
  void opened(const Certificate& certificate);
  void lost(const std::string& cause);
  void give_up(Status status, std::string trouble);
  void beat();
  void receive(std::string_view body);
  void welcomed();
  bool take(const wire::Table& table);
  bool take(const wire::Update& update);
  void settle_command(Feed& feed, const wire::Update& update);
  void refused(const wire::Refused& refused);
  void send_pending(const Feed& feed);

  EventLoop& loop_;
  Login login_;
  Listener listener_;
  std::shared_ptr<Connection> connection_;
  Timer timer_;
  Status status_ = Status::connecting;
  std::string trouble_;

  Counts counts_;
  std::map<std::string, Feed> feeds_;
  std::map<std::string, wire::WatchMatch> vantages_;  // To ask for again after an outage.
  std::map<std::string, std::string> contributions_;  // Given before their tables came.
  std::set<std::string> left_;  // Frames that were already on their way must not revive these.
  int silent_beats_ = 0;
  int failures_ = 0;
  bool throttled_ = false;  // A request came too fast, and is to be tried again.
};

}  // namespace othismos
