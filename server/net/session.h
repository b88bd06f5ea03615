// One connection's conversation with the server: who it is, which matches it is in, and whose turn
// it is among its requests. They are served one at a time, so that their answers keep their order.
#pragma once

#include <list>

#include "server/net/relay/stay.h"
#include "shared/connection.h"

namespace othismos {

// Who a session is, once its greeting has been believed.
struct SignIn {
  AccountId account;
  std::string name;
  std::string token_hash;
  bool unproved = false;
  bool brief_prompts = false;
  bool bot = false;
  std::int64_t last_edict = 0;  // What the store said of it already reflects those up to this.
};

class Session : public std::enable_shared_from_this<Session> {
 public:
  // `number` is its own among its node's.
  Session(Shard& shard, std::shared_ptr<Connection> connection, std::int64_t number);

  Shard& shard() const { return shard_; }
  std::int64_t number() const { return number_; }
  const std::string& address() const { return address_; }
  const SignIn& who() const { return who_; }
  const AccountId& account() const { return who_.account; }
  // As others are shown it.
  std::string name() const { return marked_name(who_.name, who_.unproved); }
  wire::Person person() const;
  bool brief_prompts() const { return who_.brief_prompts; }
  bool welcomed() const { return welcomed_; }
  bool ended() const { return ended_; }
  std::size_t unsent() const { return connection_->unsent(); }

  // Whatever goes wrong here costs only this connection.
  void receive(std::string_view body);
  // The request in hand is answered, or lets later ones pass.
  void take_next_request();
  // At once, so it must tell of nothing that is unstored.
  void send(std::string_view common, std::string_view own = {}, Pace pace = Pace::now);
  void send_bulk(const FrameBytes& frame) { connection_->send(frame); }

  // It may be dismissed at once, by an edict that came while it was being looked up.
  void sign_in(SignIn who);
  void welcome();
  void obey(const cluster::Edict& edict);
  bool is_meant_by(const cluster::Chat& chat) const;

  std::shared_ptr<Stay> stay_at(const MatchId& match);
  bool is_in(const MatchId& match) const;
  // Stores that it has come into the match, or left it.
  void note_stay(const MatchId& match, bool inside);

  // Says why, and closes the connection. The client is not to come back by itself.
  void dismiss(const Refusal& reason, std::uint64_t request = 0);
  // Says that the server is stopping, and closes the connection. The client is to come back.
  void suspend(const std::string& reason);
  // Sends that, as the answer to the request with that id, and closes the connection.
  void end_with(wire::ServerFrame frame, std::uint64_t request);
  // Leaves every room. Seats are kept.
  void end();
  // Called each second. Ends a session that has been silent too long, or has not greeted.
  void tick();

  // It has one slow request under way at most, such as for a replay.
  bool has_slow_request = false;

 private:
  void start(wire::ClientFrame frame);
  // Stores who it is, for the other nodes and the operator.
  void note_presence();
  void check_name();
  void answer_pings();

  Shard& shard_;
  std::shared_ptr<Connection> connection_;
  std::int64_t number_;
  std::string address_;
  SignIn who_;
  std::vector<cluster::Edict> missed_edicts_;
  std::map<MatchId, std::weak_ptr<Stay>> stays_;
  std::list<wire::ClientFrame> waiting_;
  std::size_t bytes_waiting_ = 0;
  bool busy_ = false;
  bool taking_ = false;
  bool greeted_ = false;
  bool welcomed_ = false;
  bool ended_ = false;
  int age_ = 0;  // These three are in seconds.
  int silence_ = 0;
  int busy_for_ = 0;
};

}  // namespace othismos
