// What the modules share: the server, what it has said of its content, and the matches that it is
// in.
#pragma once

#include <deque>

#include "client/link/invite.h"
#include "client/link/keyring.h"
#include "client/link/link.h"
#include "client/link/projector.h"
#include "client/state/club.h"
#include "client/state/identity.h"
#include "client/state/local_server.h"
#include "client/state/lore.h"
#include "client/state/mod_choice.h"
#include "client/state/notice.h"
#include "client/state/preferences.h"
#include "client/state/visit_log.h"
#include "shared/beacon.h"

namespace othismos {

class Client {
 public:
  // Where to play, and as whom.
  struct Venue {
    std::string name;
    bool hosting = true;
    std::string address;  // To listen on, if hosting.
    bool plaintext = false;
    std::string password;
    std::string server_password;
    std::filesystem::path tried;  // A maker's file, for a server of its own that stores nothing.
    bool operator==(const Venue&) const = default;
  };

  // A seat that the server has taken from the player, who has left that match with it.
  struct LostSeat {
    std::string match;
    std::string title;
    std::string reason;
  };

  // Puts text on the clipboard.
  using Copy = std::function<void(const std::string&)>;

  Client(Keyring keyring, const Preferences& chosen, Link::Listener listener, Copy copy);

  // Where it will go when a server is first needed.
  void prefer(const Venue& venue) { venue_ = venue; }
  // Does nothing if it is there already. A failure becomes the trouble().
  void go_to(const Venue& venue);
  // With a new server, if it is hosting, which reads its files afresh.
  void start_again();
  void trust_new_certificate();
  void poll();

  // Online, with the server's content at hand.
  bool ready() const { return link_ && link_->online() && home_lore(); }
  bool connecting() const { return link_ && !link_->given_up() && !home_lore(); }
  bool reconnecting() const { return link_ && link_->status() == Link::Status::reconnecting; }
  bool distrusts() const { return link_ && link_->status() == Link::Status::distrusted; }

  // Why it has given up. Empty if it has not.
  std::string trouble() const;
  const Venue& venue() const { return venue_; }
  const Identity& identity() const { return identity_; }
  std::string address() const { return link_ ? link_->settings().address.text() : ""; }

  Club& club() { return club_; }
  const Club& club() const { return club_; }
  // Null until they arrive.
  const Lore* home_lore() const { return lore_for(home_content_); }
  const Lore* lore_for(const std::string& content) const;
  ModChoice& mods() { return mods_; }
  const ModChoice& mods() const { return mods_; }
  // For a new match: with the mods that are picked. Null until it arrives, and if they clash.
  const Lore* modded_lore() const {
    return mods_.picked().empty() ? home_lore() : lore_for(mods_.content());
  }
  // That of the match in hand, or else of a new one; or else the server's own.
  const Lore* lore_in_hand() const;
  // A line for each, from the server that it hosts or has failed to, before that listened.
  const std::vector<std::string>& hosts_words() const { return hosts_words_; }

  // Those that it is in, the one in hand first.
  const std::vector<std::string>& matches() const { return matches_; }
  void take_in_hand(const std::string& match);
  // Null unless it is in that match.
  const Feed* feed(const std::string& match) const;
  bool is_replay(const std::string& match) const { return projectors_.contains(match); }
  // Null unless that match is a replay.
  Projector* projector(const std::string& match) {
    return projectors_.contains(match) ? &projectors_.at(match) : nullptr;
  }
  // The latest table that it is at and that has yet to start. Null if there is none.
  const wire::Table* open_table() const;
  // The account's unfinished matches, the latest left first.
  const std::vector<std::string>& unfinished() const { return unfinished_; }
  // The latest, until it is forgotten or another match is entered.
  const std::optional<LostSeat>& lost_seat() const { return lost_seat_; }
  void forget_lost_seat() { lost_seat_.reset(); }

  void send(const wire::ClientFrame& frame);
  // Sends a request to create, join or watch a match, which becomes the one in hand.
  void enter(wire::ClientFrame request, bool ready = false);
  // Likewise for a CreateMatch, which is given the mods that are picked.
  void enter_with_mods(const wire::ClientFrame& plan);
  // Takes a seat if it can, and otherwise watches.
  void accept(const Invite& invite);
  // The player is shown it.
  void tell(std::string words, Tone tone = Tone::news) {
    told_.push_back({std::move(words), tone});
  }
  std::vector<Notice> take_told() { return std::exchange(told_, {}); }
  // A failure is told.
  void open_replay(const std::filesystem::path& file);
  // Takes in hand the past of a match that is being watched, which goes on meanwhile.
  void rewind(const std::string& match, int steps);
  void leave(std::string match);
  // For a halted match, which may have no view to concede from. It outlasts an outage.
  void give_up(const std::string& match);
  void command(const std::string& match, const wire::Command& command);

  // Puts one on the clipboard: to play or watch, or to the player's own view.
  void copy_invite(const wire::Table& table, bool to_own_view);
  // As a friend on another machine should type it.
  std::string address_for_friends() const;
  const std::vector<Lookout::Sighting>& servers_nearby() { return lookout_.servers(); }
  const Visits& visits() const { return visits_.get(); }
  void save_server(const std::string& address) { visits_.save_server(address); }
  void forget_server(const std::string& address) { visits_.forget_server(address); }
  const Keyring& keyring() const { return keyring_; }

  const Preferences& preferences;
  bool wants_campaign_with_friends = false;  // Until the lobby has set its form to one.

 private:
  void connect();
  Address host();
  void hear(const wire::ServerFrame& frame);
  void keep_library(const wire::Library& library);
  // A server may not fill the player's disk. One that was asked for is counted off.
  bool is_unasked_file(const wire::ServerFrame& frame);
  void welcome(const wire::Welcome& welcome);
  void send_concession(const std::string& match, std::uint64_t request);
  void lose_seat(const wire::Table& table, const std::string& notice);
  void fetch_lore(const std::string& content);
  void fetch_missing_lore();
  void remember(const Link::Settings& settings);
  Bookmark bookmark_of(const wire::Table& table) const;
  void sit_down(const wire::Table& table);
  void keep_replay(const wire::ReplayFile& replay);

  Keyring keyring_;
  std::vector<Notice> told_;
  VisitLog visits_;
  Link::Listener listener_;
  Copy copy_;
  Venue venue_;
  std::optional<LocalServer> server_;
  std::string server_fault_;
  std::vector<std::string> hosts_words_;
  std::string fault_;
  EventLoop loop_;
  std::optional<Link> link_;
  Lookout lookout_{loop_};
  std::map<std::string, Projector> projectors_;
  std::optional<Invite> invite_;  // Until it has a seat, or is refused one.
  bool ready_when_seated_ = false;
  bool throttled_ = false;
  int files_asked_for_ = 0;
  std::map<std::string, std::optional<Lore>> lores_;  // Empty while one is on its way.
  ArtInbox art_;
  Identity identity_;
  Club club_{*this};
  ModChoice mods_{[this](const wire::ClientFrame& frame) { send(frame); }};
  std::set<std::string> seated_in_;
  // Matches given up, by the id of the request whose answer will show that the server has heard.
  std::map<std::uint64_t, std::string> concessions_;
  std::uint64_t last_request_ = 0;
  std::optional<LostSeat> lost_seat_;
  std::string last_notice_;  // If nothing has come since.
  std::string home_content_;
  std::vector<std::string> unfinished_;
  std::vector<std::string> matches_;
};

}  // namespace othismos
