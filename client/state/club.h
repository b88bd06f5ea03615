// The player's affairs among the others on a server: friends and talk, challenges, the search for a
// rival, and the tables to which the server summons them.
#pragma once

#include <optional>
#include <set>

#include "client/link/club_frames.h"
#include "client/state/talk_log.h"

namespace othismos {

class Client;

// The ids of requests that the client makes by itself. The player is not told of their refusals.
constexpr std::uint64_t unasked_request = UINT64_MAX;
constexpr std::uint64_t tour_request = unasked_request - 1;
// Of these two, the player is.
constexpr std::uint64_t search_request = tour_request - 1;
constexpr std::uint64_t mods_request = search_request - 1;

class Club {
 public:
  explicit Club(Client& client) : client_(&client) {}

  void hear(const wire::ServerFrame& frame);
  // Call each frame.
  void update(float seconds);
  // For a screen that shows the circle to call each frame.
  void keep_fresh() { shown_ = true; }
  void refresh_soon() { seconds_to_refresh_ = 0; }
  void send_unasked(wire::ClientFrame frame) const;

  const wire::Circle& circle() const { return circle_; }
  // Wishes for friendship, and unread whispers.
  int matters_waiting() const;
  const std::string& message_of_the_day() const { return message_of_the_day_; }
  const TalkLog& talk() const { return talk_; }
  void look_up(std::string name);
  void set_bond(const std::string& account, wire::SetBond::Kind kind);

  void seek(const wire::MatchOptions& options);
  void stop_seeking();
  // Null unless the player seeks a rival.
  const wire::Seek* sought() const { return sought_ ? &sought_->seek() : nullptr; }

  // From one top match to the next, until the player leaves one or sits down to play.
  void watch_the_best();
  void stop_watching_the_best() { tour_.reset(); }
  bool awaits_the_best() const { return tour_ && tour_->match.empty(); }
  // For the screen that shows that match's end or, with none, the lobby to call each frame.
  void linger(const std::string& match, float seconds);

  // Each is true once, after it has happened.
  bool take_hail() { return std::exchange(hailed_, false); }
  bool take_summons() { return std::exchange(summoned_, false); }

  // What the club's screens are to show.
  std::string viewed_account;
  std::string viewed_tournament;
  wire::Person confidant;
  // It outlasts one match, as a stream does.
  bool clean_view = false;

 private:
  struct Tour {
    std::string match;  // Empty between two.
    float seconds = 0;
  };

  void welcome();
  void take(const wire::Circle& circle);
  void answer(const wire::Table& summons);
  void hear_talk(const wire::ServerFrame& frame);
  void hear_table(const wire::ServerFrame& frame);
  void keep(const wire::OwnData& data) const;
  void announce(std::string words);
  void ask_for_the_best();

  Client* client_;
  wire::Circle circle_;
  TalkLog talk_;
  std::string message_of_the_day_;
  std::string looked_up_;
  std::optional<wire::ClientFrame> sought_;
  std::optional<Tour> tour_;
  std::set<std::string> caught_up_on_;  // Matches whose talk has been asked for.
  std::set<std::string> answered_;      // Summonses.
  std::optional<float> seconds_to_refresh_;
  bool search_confirmed_ = false;
  bool shown_ = false;
  bool hailed_ = false;
  bool summoned_ = false;
};

}  // namespace othismos
