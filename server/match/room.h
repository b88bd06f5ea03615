// One match and the people in it, from the open table to the result. Its work is in three files:
// room.cpp for who comes and goes, room_play.cpp for steps, and room_time.cpp for clocks and the
// AI.
#pragma once

#include "server/match/gallery.h"
#include "server/match/host.h"

namespace othismos {

class Room : public std::enable_shared_from_this<Room> {
 public:
  // One that has begun is asleep until its state is needed.
  Room(Host& host, stored::Match record);

  const stored::Match& record() const { return record_; }
  const Content& content() const { return host_.edition(record_.content())->content; }
  bool idle() const;
  bool attended() const { return !players_.empty() || gallery_.size() > 0; }
  bool awake() const { return match_.has_value(); }
  bool halted() const { return halted_; }
  bool awaits(const std::string& account) const;
  bool holds_heroes_of(const std::string& account);
  wire::Table table_for(const Peer& peer) const;

  // Refuses a stranger to a private match, as if there were no such match.
  Verdict check_invite(const Peer& peer, const std::string& invite) const;
  Verdict join(const PeerPointer& peer, const wire::JoinMatch& order);
  Verdict watch(const PeerPointer& peer, const wire::WatchMatch& order);
  void leave(const PeerPointer& peer);
  // For a lost connection, whose seat waits for it.
  void drop(const PeerPointer& peer);
  // Applies one of the changes in seating.h, and starts the match if that makes it ready.
  Verdict reseat(const PeerPointer& peer, const std::function<Verdict(stored::Match&)>& change);
  Verdict say(const PeerPointer& peer, const std::string& text);
  Verdict mark(const PeerPointer& peer, wire::Mark mark);
  Verdict set_lesson_step(const PeerPointer& peer, std::uint32_t step);
  void offer_rematch(const std::string& match);

  Verdict command(const PeerPointer& peer, const wire::Command& command);
  Verdict preview(const PeerPointer& peer, const wire::Command& command);
  Verdict send_danger(const PeerPointer& peer);
  Verdict send_snapshot(const PeerPointer& peer);
  // Ends it with no result.
  void abandon();
  // Gives up the account's seat, and takes its name off the match.
  void forget(const std::string& account);

  Verdict hand_over(const PeerPointer& peer, const wire::SetPlayer& order);
  Verdict set_pause(const PeerPointer& peer, bool wanted);
  Verdict set_autoplay(const PeerPointer& peer, bool on);
  // Called each second. Returns whether it had to wake, which it does only if it may.
  bool tick(bool may_wake);

 private:
  struct Player {
    PeerPointer peer;
    Seat seat;
  };

  std::optional<Seat> seat(const Peer& peer) const;
  stored::Seat& held(Seat seat) { return *record_.mutable_seats(seat.value); }
  Side side_of(Seat seat) const { return side_numbered(record_.seats(seat.value).side()); }
  bool present(Seat seat) const;
  bool holds(const Peer& peer) const;
  bool under_way() const { return record_.status() == wire::Table::PLAYING; }
  // Refuses unless the peer is here, in a seat of a match under way.
  Verdict check_playing(const Peer& peer) const;
  wire::Table table_seen_from(Vantage vantage) const;
  void admit(const PeerPointer& peer, Vantage vantage = {}, bool recap = false);
  void enlist(const PeerPointer& peer, wire::Command entrance);
  void show_out(const PeerPointer& peer);
  void save();
  void announce(bool to_spectators);
  void send_table(const PeerPointer& peer);

  // Wakes it if need be. Throws std::runtime_error if what is stored can't be read.
  Match& match();
  void start();
  void step(Seat seat, const wire::Command& command, bool in_person);
  void publish(const Parties& parties = {});
  Outbox::Bytes with_clocks(wire::Update update) const;
  Outbox::Bytes snapshot_for(Audience audience);
  std::string own_part(Seat seat);
  void send_recap(const PeerPointer& peer, Seat seat);
  void finish();
  void release_seat(Seat seat);
  void bring_home(Seat seat);
  void guarded(const std::function<void()>& work);

  Moment now() const;
  void settle_pause();
  void set_away(Seat seat, bool away);
  bool watched_by_a_player() const;
  // With a clock of hours or days, being absent is how the game is played: only missed turns count.
  bool by_post() const;
  void mind_absentees();
  std::optional<Seat> seat_for_the_ai() const;
  bool led_by_ai(Seat seat) const;
  // Sets any AI seat that is awaited to thinking.
  void prod();
  void think(Seat seat);
  void sleep();

  Host& host_;
  stored::Match record_;
  std::optional<Match> match_;
  Clocks clocks_;
  std::vector<Player> players_;
  Gallery gallery_;
  Outbox::Bytes public_snapshot_;
  std::map<Seat, Moment> missed_since_;  // Absent players for whom another is waiting.
  Moment last_stirred_;
  bool thinking_ = false;
  bool halted_ = false;
  bool lingers_ = false;
};

}  // namespace othismos
