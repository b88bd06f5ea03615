// One connection's conversation with the server, from its greeting on.
#pragma once

#include "server/net/lobby.h"
#include "shared/connection.h"

namespace othismos {

class Session final : public Peer, public std::enable_shared_from_this<Session> {
 public:
  Session(Lobby& lobby, std::shared_ptr<Connection> connection)
      : lobby_(lobby), connection_(std::move(connection)) {}

  void receive(std::string_view body);

  // Says why, and closes the connection.
  void dismiss(const Refusal& reason);

  // Leaves every room. Seats are kept.
  void end();

  bool ended() const { return ended_; }

  // Called each second. Ends a session that has been silent too long.
  void tick();

  void deliver(std::string_view common, std::string_view own) override {
    connection_->send(common, own);
  }
  const std::string& account() const override { return account_; }
  const std::string& name() const override { return name_; }

 private:
  void greet(const wire::Hello& hello);
  void answer(const wire::ClientFrame& frame);
  Verdict obey(const wire::ClientFrame& frame);
  Verdict obey_in(Room& room, const wire::ClientFrame& frame);
  Verdict create_match(const wire::CreateMatch& plan);
  Verdict join_match(Room& room, const wire::JoinMatch& order);
  Verdict say(Room* room, const std::string& typed);
  Verdict send_library(const std::string& digest);
  Verdict change_party(wire::PartyCommand command);
  void reply(const wire::ServerFrame& frame);

  Lobby& lobby_;
  std::shared_ptr<Connection> connection_;
  std::string account_;
  std::string name_;
  std::map<std::string, std::weak_ptr<Room>> rooms_;
  int silent_seconds_ = 0;
  bool ended_ = false;
};

}  // namespace othismos
