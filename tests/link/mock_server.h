// A server on loopback that only greets, and keeps what it is sent, for tests of the client's link.
#pragma once

#include <set>

#include "shared/seal.h"
#include "shared/text.h"
#include "tests/support/guest.h"

namespace othismos {

class MockServer {
 public:
  MockServer(EventLoop& loop, const std::optional<std::string>& identity)
      : listener(loop, {"127.0.0.1", 0}, identity, {}, [this](const auto& connection) {
          connections_.push_back(connection);
          return Connection::Handlers{.frame = [this](std::string_view body) { hear(body); },
                                      .lost = [](const std::string&) {}};
        }) {}
  MockServer(const MockServer&) = delete;
  MockServer& operator=(const MockServer&) = delete;
  ~MockServer() {
    for (const auto& connection : connections_) connection->close();
  }

  // To the latest connection.
  void send(const wire::ServerFrame& frame) {
    connections_.back()->send(frame.SerializeAsString());
  }

  Listener listener;
  std::set<std::string> database;  // The tokens that it knows.
  std::vector<wire::Hello> hellos;
  std::vector<wire::Command> commands;

 private:
  void hear(std::string_view body) {
    wire::ClientFrame frame;
    frame.ParseFromString(std::string(body));
    if (frame.has_command()) commands.push_back(frame.command());
    wire::ServerFrame answer;
    if (frame.has_hello()) {
      hellos.push_back(frame.hello());
      const bool known = database.contains(frame.hello().token());
      answer.mutable_welcome()->set_token(known ? frame.hello().token() : to_hex(random_bytes(8)));
      database.insert(answer.welcome().token());
    } else if (frame.has_list_matches()) {
      answer.mutable_listing();
    } else {
      answer.mutable_pong();
    }
    send(answer);
  }

  std::vector<std::shared_ptr<Connection>> connections_;
};

}  // namespace othismos
