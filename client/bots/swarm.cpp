#include "client/bots/swarm.h"

namespace othismos {
namespace {

using Clock = std::chrono::steady_clock;

constexpr Milliseconds patience_at_first(2000);
constexpr Milliseconds patience_in_an_outage(30'000);
constexpr Milliseconds watch_time(250);

class Swarm {
 public:
  explicit Swarm(const BotSettings& settings) : settings_(settings), playing_(settings.matches) {
    for (int number = 1; number <= settings.matches; ++number) {
      troupes_.emplace_back(loop_, settings, number, score_, [this] {
        if (--playing_ == 0) ended_ = true;
      });
    }
  }

  nlohmann::ordered_json run() {
    const auto start = Clock::now();
    const std::chrono::duration<double> allowed(settings_.seconds);
    while (!ended_ && (settings_.seconds == 0 || Clock::now() - start < allowed)) {
      loop_.run_for(Milliseconds(10));
      if (Clock::now() - last_look_ > watch_time) look_for_trouble();
    }
    const std::chrono::duration<double> taken = Clock::now() - start;
    if (!score_.ever_welcomed) throw std::runtime_error(trouble());
    for (Troupe& troupe : troupes_) troupe.retire();
    loop_.run_for(Milliseconds(100));
    return report(taken.count());
  }

 private:
  std::string trouble() const {
    for (const Troupe& troupe : troupes_) {
      if (!troupe.trouble().empty()) return troupe.trouble();
    }
    return "The server has gone quiet.";
  }

  void look_for_trouble() {
    last_look_ = Clock::now();
    const bool refused_at_first = !score_.ever_welcomed && !troupes_.front().trouble().empty();
    const auto patience = refused_at_first
                              ? patience_at_first
                              : patience_in_an_outage + Milliseconds(settings_.think_ms);
    if (last_look_ - score_.last_news < patience &&
        std::ranges::none_of(troupes_, &Troupe::hopeless)) {
      return;
    }
    if (score_.ever_welcomed) score_.fault(trouble());
    ended_ = true;
  }

  nlohmann::ordered_json report(double seconds) {
    auto& latencies = score_.latencies_us;
    std::ranges::sort(latencies);
    const auto percentile = [&](std::size_t percent) {
      return latencies.empty() ? 0 : latencies[(latencies.size() - 1) * percent / 100];
    };
    Link::Counts counts;
    for (const Troupe& troupe : troupes_) counts += troupe.counts();
    return {{"matches_finished", score_.matches_finished},
            {"commands", latencies.size()},
            {"commands_per_s", std::llround(static_cast<double>(latencies.size()) / seconds)},
            {"deliveries", score_.deliveries},
            {"p50_us", percentile(50)},
            {"p99_us", percentile(99)},
            {"bytes_per_update", score_.bytes / std::max<std::int64_t>(1, score_.deliveries)},
            {"reconnects", counts.reconnects},
            {"lost_commands", counts.lost_commands},
            {"view_checks", counts.audits},
            {"view_mismatches", counts.view_mismatches},
            {"errors", score_.errors}};
  }

  const BotSettings& settings_;
  EventLoop loop_;
  Score score_;
  std::list<Troupe> troupes_;
  Clock::time_point last_look_;
  int playing_;
  bool ended_ = false;
};

}  // namespace

nlohmann::ordered_json run_swarm(const BotSettings& settings) {
  raise_open_file_limit();
  return Swarm(settings).run();
}

}  // namespace othismos
