// What all the groups add up to.
#pragma once

#include <chrono>
#include <iostream>

#include "client/link/histogram.h"

namespace othismos {

using Clock = std::chrono::steady_clock;

// Of the measured part of a run.
struct Work {
  int matches_finished = 0;
  std::int64_t deliveries = 0;
  std::int64_t bytes = 0;
  Histogram latencies_us;  // One for each command that was applied.
  Histogram delta_bytes;   // Without their prompts.
  Histogram snapshot_bytes;
};

// Why a run can't go on: what the first of those bots, or groups, finds wrong with its link.
std::string trouble_among(const auto& all) {
  for (const auto& one : all) {
    if (!one.trouble().empty()) return one.trouble();
  }
  return "The server has gone quiet.";
}

struct Score {
  Work work;
  Histogram recent_us;  // Since the last point of the timeline.
  int errors = 0;
  int slow_readers_dropped = 0;
  Clock::time_point last_news = Clock::now();
  bool ever_welcomed = false;

  void note_latency(Clock::duration taken) {
    work.latencies_us.add(taken / std::chrono::microseconds(1));
    recent_us.add(taken / std::chrono::microseconds(1));
  }

  // A server that has never let a bot in, and is failing to now, is most likely not there. One that
  // is only slow to, or has gone, is given the time of a restart.
  bool out_of_patience(bool link_is_failing, Clock::duration own_pace) const {
    constexpr std::chrono::seconds at_first(2);
    constexpr std::chrono::seconds in_an_outage(30);
    return Clock::now() - last_news >=
           (link_is_failing && !ever_welcomed ? at_first : in_an_outage + own_pace);
  }

  void fault(const std::string& cause) {
    constexpr int worth_printing = 10;
    if (++errors <= worth_printing) std::cerr << cause << '\n';
  }
};

}  // namespace othismos
