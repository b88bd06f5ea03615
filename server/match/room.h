// One match and the people in it, from the open table to the result.
#pragma once

#include "server/match/match.h"
#include "server/match/outbox.h"

namespace othismos {

class Room;

// What a room needs of the server around it.
class Host {
 public:
  virtual ~Host() = default;
  virtual Outbox& outbox() = 0;
  virtual void think(std::function<void()> work, std::function<void()> then) = 0;
  virtual std::vector<Hero> heroes_for(const std::string& account, const Room& room) = 0;

  // Called within the step that ends the match, so that both are committed together.
  virtual void bring_home(const std::string& account, const std::vector<Hero>& heroes) = 0;
  virtual void report_fault(const Room& room, const std::string& cause) = 0;

  // The room has nobody in it and nothing more to do.
  virtual void release(const Room& room) = 0;
};

class Room : public std::enable_shared_from_this<Room> {
 public:
  // With the latest entries of its journal, if it has begun.
  Room(Host& host, Match::EditionPointer edition, stored::Match record,
       std::span<const stored::Entry> entries = {});

  const stored::Match& record() const { return record_; }
  const Content& content() const { return edition_->content; }
  bool idle() const;
  bool attended() const { return !members_.empty(); }
  bool holds_heroes_of(const std::string& account) const;
  wire::Table table_for(const Peer& peer) const;

  // Lets the peer in: to its seat if it has one, and otherwise to watch.
  void admit(const PeerPointer& peer);
  void leave(const PeerPointer& peer);

  // For a lost connection, whose seat waits for it.
  void drop(const PeerPointer& peer);

  // Applies one of the changes in seating.h, and starts the match if that makes it ready.
  Verdict reseat(const PeerPointer& peer, const std::function<Verdict(stored::Match&)>& change);

  Verdict join(const PeerPointer& peer, std::optional<int> wanted);
  Verdict hand_over(const PeerPointer& peer, const wire::SetPlayer& order);

  Verdict command(const PeerPointer& peer, const wire::Command& command);
  Verdict preview(const PeerPointer& peer, const wire::Command& command);
  Verdict send_snapshot(const PeerPointer& peer);
  Verdict say(const PeerPointer& peer, const std::string& text);

  // Sets any AI seat that is awaited to thinking.
  void prod();

 private:
  std::optional<Seat> seat(const Peer& peer) const;
  Audience audience(const Peer& peer) const;
  bool present(Seat one) const;
  bool led_by_ai(Seat one) const;
  void set_away(Seat one, bool away);
  void announce(bool to_spectators);
  void send_table(const PeerPointer& peer);
  void start();
  void publish();
  void finish();
  void release_seat(Seat seat);
  void bring_home(Seat seat);
  void think(Seat seat);
  void guarded(const std::function<void()>& step);

  Host& host_;
  Match::EditionPointer edition_;
  stored::Match record_;
  std::optional<Match> match_;
  std::vector<PeerPointer> members_;
  bool thinking_ = false;
  bool halted_ = false;
};

}  // namespace othismos
