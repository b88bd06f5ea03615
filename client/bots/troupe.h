// Two bots who play each other, and those who watch them.
#pragma once

#include <list>
#include <random>

#include "client/link/link.h"

namespace othismos {

struct BotSettings {
  Address address;
  bool plaintext = false;
  wire::MatchOptions options;
  int matches = 1;
  int spectators = 0;
  double seconds = 0;
  int think_ms = 0;
};

// What all the troupes add up to.
struct Score {
  int matches_finished = 0;
  int errors = 0;
  std::int64_t deliveries = 0;
  std::int64_t bytes = 0;
  std::vector<std::int64_t> latencies_us;  // One for each command that was applied.
  std::chrono::steady_clock::time_point last_news = std::chrono::steady_clock::now();
  bool ever_welcomed = false;

  void fault(const std::string& cause);
};

class Troupe {
 public:
  // `done` is called when it has no more to play.
  Troupe(EventLoop& loop, const BotSettings& settings, int number, Score& score, Job done);

  Link::Counts counts() const;

  // Why a bot can't reach the server, if one can't.
  std::string trouble() const;
  bool hopeless() const;

  // Concedes the match in hand, so that it doesn't linger on the server.
  void retire();

 private:
  struct Bot {
    Bot(EventLoop& loop, Link::Settings settings, Troupe& troupe);

    Link link;
    Timer thought;
    bool asked = false;  // It has asked to create, join or watch the present match.
    bool readied = false;
    bool table_is_fresh = false;  // It came over the present connection.
    bool thinking = false;
    bool finished = false;
    std::uint64_t answered = 0;  // The sequence of the last prompt that it answered.
    std::optional<std::chrono::steady_clock::time_point> sent_at;
  };

  void hear(Bot& bot, const wire::ServerFrame& frame);
  void follow(Bot& bot, const wire::Update& update);
  void gather();
  void answer(Bot& bot);
  void end_match();

  const BotSettings& settings_;
  Score& score_;
  Job done_;
  std::mt19937 chance_;
  std::list<Bot> bots_;  // The host, the guest, and then the spectators.
  std::string match_;
  bool retired_ = false;
};

}  // namespace othismos
