// Two bots who play each other, and those who watch them.
#pragma once

#include <list>
#include <random>

#include "client/bots/slow_reader.h"
#include "client/link/link.h"

namespace othismos {

class BotGroup {
 public:
  // `done` is called when it has no more to play.
  BotGroup(EventLoop& loop, const BotSettings& settings, int number, Score& score, Job done);

  Link::Counts counts() const;
  // Why a bot can't reach the server, if one can't.
  std::string trouble() const;
  bool hopeless() const;
  // Whether each of its bots has been welcomed once.
  bool arrived() const;

  // Concedes the match in hand, so that it doesn't linger on the server.
  void retire();

 private:
  struct Bot {
    Bot(EventLoop& loop, Link::Settings settings, BotGroup& group);

    Link link;
    Timer thought;
    bool asked = false;   // It has asked to create, join or watch the present match.
    bool seated = false;  // It has that match's table.
    bool readied = false;
    bool table_is_fresh = false;  // It came over the present connection.
    bool thinking = false;
    bool finished = false;
    std::uint64_t answered = 0;            // The sequence of the last prompt that it answered.
    std::optional<Clock::time_point> due;  // Of the command that is on its way.
    std::optional<wire::Command> sent;     // That command, if there is testimony to give.
  };

  void hear(Bot& bot, const wire::ServerFrame& frame);
  bool bears(const Bot& bot, const wire::Refused& refused);
  void count(const wire::ServerFrame& frame);
  void follow(Bot& bot, const wire::Update& update);
  void testify(Bot& bot) const;
  void command(Bot& bot, wire::Command chosen);
  void keep_step(const wire::Update& update);
  void gather(Bot& stirred);
  void ask(Bot& bot);
  void ponder(Bot& bot);
  void answer(Bot& bot, std::optional<Clock::time_point> due);
  void answer_in_detail(Bot& bot, const wire::Details& details);
  void end_match();
  void drop_later();

  const BotSettings& settings_;
  const wire::MatchOptions& options_;
  Score& score_;
  Job done_;
  std::mt19937 chance_;
  std::list<Bot> bots_;  // The maker, the guest, and then the spectators.
  std::list<SlowReader> slow_readers_;
  Timer mishap_;
  std::string match_;
  int seated_ = 0;  // These two count the bots that are so.
  int finished_ = 0;
  std::optional<Clock::time_point> next_due_;
  // In lockstep: when the command in flight was sent, and how many have yet to hear of it.
  Clock::time_point sent_;
  int unheard_ = 0;
  bool retired_ = false;
};

}  // namespace othismos
