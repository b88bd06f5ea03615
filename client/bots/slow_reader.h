#pragma once

#include "client/bots/score.h"
#include "client/bots/settings.h"
#include "shared/connection.h"

namespace othismos {

// A spectator that goes on pinging, but never reads. It comes back whenever it is dropped.
class SlowReader {
 public:
  SlowReader(EventLoop& loop, const BotSettings& settings, Score& score);
  SlowReader(const SlowReader&) = delete;
  SlowReader& operator=(const SlowReader&) = delete;
  ~SlowReader() { connection_->close(); }

  void watch(const std::string& match);

 private:
  void connect();
  void ping();

  EventLoop& loop_;
  const BotSettings& settings_;
  Score& score_;
  std::shared_ptr<Connection> connection_;
  Timer timer_;
  std::string match_;
};

}  // namespace othismos
