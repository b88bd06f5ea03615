// One connection's conversation with the server. session.cpp has its greeting and its limits, and
// session_requests.cpp what it can ask for, of which tables and chores have files of their own.
#pragma once

#include "server/net/lobby.h"
#include "shared/connection.h"

namespace othismos {

// What all the connections from one address share.
struct Origin {
  std::string address;
  Allowance logins;
  Allowance guesses;  // At the server's password.
  int connections = 0;
};

class Session final : public Peer, public std::enable_shared_from_this<Session> {
 public:
  Session(Lobby& lobby, std::shared_ptr<Connection> connection, std::shared_ptr<Origin> origin);

  // Whatever goes wrong here costs only this connection.
  void receive(std::string_view body);

  // Says why, and closes the connection. The client is not to come back by itself.
  void dismiss(const Refusal& reason);
  // Likewise, but it is to come back.
  void adjourn(const std::string& reason);

  // Leaves every room. Seats are kept.
  void end();
  bool ended() const { return ended_; }

  // Called each second. Ends a session that has been silent too long, or has not greeted.
  void tick();

  void deliver(std::string_view common, std::string_view own, Pace pace) override {
    connection_->send(common, own, pace);
  }
  const std::string& account() const override { return account_; }
  const std::string& name() const override { return name_; }
  const std::string& origin() const { return origin_->address; }

 private:
  void hear(const wire::ClientFrame& frame);
  Verdict check_greeting(const wire::Hello& hello);
  void greet(const wire::Hello& hello);
  void log_in(const std::string& password);
  void welcome(stored::Account account, const std::string& token);
  void turn_down(const wire::ClientFrame& frame, const Refusal& refusal);
  void reply(const wire::ServerFrame& frame);

  Verdict obey(const wire::ClientFrame& frame);
  Verdict obey_in(const std::shared_ptr<Room>& room, const wire::ClientFrame& frame);
  Verdict create_match(wire::CreateMatch plan, std::string* made = nullptr);
  Verdict join_match(const std::shared_ptr<Room>& room, const wire::JoinMatch& order);
  Verdict rematch(Room& room);
  Verdict say(Room* room, const std::string& typed);
  Verdict send_library(const std::string& digest);
  Verdict begin_chore();
  Verdict send_replay(const Room& room, const wire::ClientFrame& request);
  Verdict set_password(const wire::ClientFrame& request);
  Verdict change_party(wire::PartyCommand command);

  Lobby& lobby_;
  std::shared_ptr<Connection> connection_;
  std::shared_ptr<Origin> origin_;
  std::string account_;
  std::string name_;
  std::map<std::string, std::weak_ptr<Room>> rooms_;
  std::shared_ptr<Allowances> allowances_;
  int age_ = 0;  // These two are in seconds.
  int silence_ = 0;
  bool greeted_ = false;
  bool choring_ = false;  // It has one chore under way at most.
  bool ended_ = false;
};

// Empty if the request is not about a match.
const std::string& match_named_in(const wire::ClientFrame& frame);
Verdict check_line(const char* what, const std::string& text, int longest);

}  // namespace othismos
