// Asks servers how they stand. It sends no greeting, so it makes no account and shows no secret,
// and for that reason it need not trust their keys.
#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <thread>

#include "shared/connection.h"

namespace othismos {

struct ServerReading {
  std::optional<Milliseconds> ping;  // None if it can't be reached.
  std::optional<int> players;        // None if it does not tell.
  bool needs_password = false;
  std::string trouble;  // Why it can't be reached, or won't have this client.

  bool operator==(const ServerReading&) const = default;
};

// It has a thread of its own, or a ping would be rounded up to a whole frame.
class StatusProbe {
 public:
  explicit StatusProbe(Milliseconds patience = std::chrono::seconds(5));
  StatusProbe(const StatusProbe&) = delete;
  StatusProbe& operator=(const StatusProbe&) = delete;
  ~StatusProbe();

  // A reading comes for it within the patience. Does nothing while one is already on its way.
  void ask(const std::string& address, bool plaintext);
  // Those that have come since the last call, by address.
  std::map<std::string, ServerReading> take_readings();

 private:
  struct Call {
    explicit Call(EventLoop& loop) : deadline(loop) {}

    Timer deadline;
    std::shared_ptr<Connection> connection;
    std::chrono::steady_clock::time_point asked;
  };

  void call(const std::string& address, bool plaintext);
  void finish(const std::string& address, ServerReading reading);

  Milliseconds patience_;
  EventLoop loop_;
  std::map<std::string, std::shared_ptr<Call>> calls_;  // Only the thread touches these.
  std::mutex readings_lock_;
  std::map<std::string, ServerReading> readings_;
  std::thread thread_;
};

}  // namespace othismos
