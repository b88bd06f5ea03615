#include "client/bots/slow_reader.h"

#include "client/link/plans.h"

namespace othismos {

SlowReader::SlowReader(EventLoop& loop, const BotSettings& settings, Score& score)
    : loop_(loop), settings_(settings), score_(score), timer_(loop) {
  connect();
}

void SlowReader::watch(const std::string& match) {
  if (std::exchange(match_, match) != match)
    connection_->send(watch_frame(match).SerializeAsString());
}

void SlowReader::connect() {
  connection_ = dial(loop_, settings_.addresses.front(), settings_.plaintext,
                     {.lost = [this](const std::string&) {
                       ++score_.slow_readers_dropped;
                       timer_.start(Milliseconds(1000), [this] { connect(); });
                     }});
  connection_->stop_reading();
  wire::ClientFrame frame;
  frame.mutable_hello()->set_protocol(wire::protocol_version);
  frame.mutable_hello()->set_name("Slow reader");
  frame.mutable_hello()->set_server_password(settings_.server_password);
  connection_->send(frame.SerializeAsString());
  watch(std::exchange(match_, ""));
  ping();
}

void SlowReader::ping() {
  wire::ClientFrame frame;
  frame.mutable_ping();
  connection_->send(frame.SerializeAsString());
  timer_.start(Milliseconds(1000), [this] { ping(); });
}

}  // namespace othismos
