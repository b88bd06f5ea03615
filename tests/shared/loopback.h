// The two ends of real connections on loopback, each keeping all that happens to it.
#pragma once

#include <list>

#include "shared/connection.h"
#include "tests/support/guest.h"

namespace othismos {

struct End {
  End() = default;
  End(const End&) = delete;
  End& operator=(const End&) = delete;
  ~End() {
    if (connection) connection->close();
  }

  Connection::Handlers handlers() {
    return {.opened = [this](const Certificate& shown) { certificate = shown; },
            .frame = [this](std::string_view body) { frames.emplace_back(body); },
            .lost = [this](const std::string& why) { cause = why; }};
  }

  std::shared_ptr<Connection> connection;
  std::optional<Certificate> certificate;  // Once it has opened.
  std::vector<std::string> frames;
  std::optional<std::string> cause;  // Once it is lost.
};

struct Loopback {
  explicit Loopback(const std::optional<std::string>& identity,
                    Milliseconds stall_time = default_stall_time)
      : plaintext(!identity),
        listener(
            loop, {"127.0.0.1", 0}, identity, {},
            [this](const std::shared_ptr<Connection>& connection) {
              accepted.emplace_back().connection = connection;
              return accepted.back().handlers();
            },
            stall_time) {}

  // Returns the client's end, once both are open. The server's is the last of `accepted`.
  End& connect(bool reads = true) {
    End& client = dialled.emplace_back();
    client.connection = dial(loop, listener.address(), plaintext, client.handlers());
    if (!reads) client.connection->stop_reading();
    run_until(loop, [&] {
      return client.certificate && accepted.size() == dialled.size() && accepted.back().certificate;
    });
    return client;
  }

  EventLoop loop;
  bool plaintext;
  std::list<End> accepted;
  std::list<End> dialled;
  Listener listener;
};

}  // namespace othismos
