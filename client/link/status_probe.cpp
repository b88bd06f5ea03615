#include "client/link/status_probe.h"

#include "proto/wire.h"
#include "shared/text.h"

namespace othismos {
namespace {

ServerReading reading_of_answer(std::string_view body, Milliseconds ping) {
  constexpr std::uint32_t most_players = 999'999;
  wire::ServerFrame frame;
  if (!frame.ParseFromArray(body.data(), static_cast<int>(body.size())) ||
      !(frame.has_status() || frame.has_farewell()))
    return {.trouble = "It does not speak this game's protocol."};
  ServerReading reading{.ping = ping, .needs_password = frame.status().needs_password()};
  if (frame.status().has_players())
    reading.players = static_cast<int>(std::min(frame.status().players(), most_players));
  if (frame.has_status() && frame.status().protocol() != wire::protocol_version)
    reading.trouble = "It runs another version of the game.";
  if (frame.has_farewell()) {
    const std::string& reason = frame.farewell().reason();
    reading.trouble = fault_in_line(reason, longest_chat) ? "It turned the question down." : reason;
  }
  return reading;
}

}  // namespace

StatusProbe::StatusProbe(Milliseconds patience)
    : patience_(patience), thread_([this] { loop_.run(); }) {}

StatusProbe::~StatusProbe() {
  loop_.post([this] {
    for (const auto& [address, one] : calls_) one->connection->close();
    loop_.stop();
  });
  thread_.join();
}

void StatusProbe::ask(const std::string& address, bool plaintext) {
  loop_.post([this, address, plaintext] {
    try {
      if (!calls_.contains(address)) call(address, plaintext);
    } catch (const std::exception& error) {
      finish(address, {.trouble = error.what()});
    }
  });
}

std::map<std::string, ServerReading> StatusProbe::take_readings() {
  const std::scoped_lock lock(readings_lock_);
  return std::exchange(readings_, {});
}

void StatusProbe::call(const std::string& address, bool plaintext) {
  using Clock = std::chrono::steady_clock;
  const auto made = std::make_shared<Call>(loop_);
  Call* one = made.get();
  const auto ask = [one](const Certificate&) {
    wire::ClientFrame frame;
    frame.mutable_get_status();
    one->asked = Clock::now();
    one->connection->send(frame.SerializeAsString());
  };
  const auto hear = [this, one, address](std::string_view body) {
    const auto ping = std::chrono::ceil<Milliseconds>(Clock::now() - one->asked);
    finish(address, reading_of_answer(body, ping));
  };
  const auto lose = [this, address](const std::string& cause) {
    finish(address, {.trouble = "Can't reach it: " + cause + "."});
  };
  one->connection =
      dial(loop_, parse_address(address), plaintext, {.opened = ask, .frame = hear, .lost = lose});
  one->deadline.start(patience_, [lose] { lose("it does not answer"); });
  calls_[address] = made;
}

void StatusProbe::finish(const std::string& address, ServerReading reading) {
  {
    const std::scoped_lock lock(readings_lock_);
    readings_[address] = std::move(reading);
  }
  auto ended = calls_.extract(address);
  if (!ended) return;
  ended.mapped()->deadline.cancel();
  ended.mapped()->connection->close();
  // One of its own handlers is running, so it is let go later.
  loop_.post([kept = std::move(ended.mapped())] {});
}

}  // namespace othismos
