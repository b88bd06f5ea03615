#include "client/bots/swarm.h"

#include <fmt/format.h>

#include <fstream>

#include "client/bots/bot_group.h"
#include "shared/system/process.h"

namespace othismos {
namespace {

using nlohmann::ordered_json;
using Seconds = std::chrono::duration<double>;

constexpr Milliseconds watch_time(250);

double rounded(double value) { return std::round(100 * value) / 100; }

class Swarm {
 public:
  explicit Swarm(const BotSettings& settings) : settings_(settings), playing_(settings.matches) {}

  ordered_json run() {
    // An interrupted run still reports.
    loop_.on_signal([this] { ended_ = true; });
    const std::int64_t empty_kib = usage_of(settings_.server_process).resident_kib;
    if (settings_.warm_up > 0) {
      const auto all_here = [this] {
        return std::ssize(groups_) == settings_.matches && arriving_.empty();
      };
      play_for(settings_.ramp + settings_.timeout, all_here);
      if (!ended_ && !all_here()) score_.fault("Not all the bots were let in within --timeout.");
      play_for(settings_.warm_up);
      score_.work = {};
    }
    const auto start = Clock::now();
    const Usage own = usage_of(0);
    const Usage server = usage_of(settings_.server_process);
    play_for(settings_.seconds > 0 ? settings_.seconds : settings_.timeout);
    if (settings_.progress) std::cerr << '\n';
    if (!score_.ever_welcomed) throw std::runtime_error(trouble_among(groups_));
    if (settings_.seconds == 0 && !ended_)
      score_.fault("The matches did not end within --timeout.");

    const double seconds = Seconds(Clock::now() - start).count();
    ordered_json figures = report(seconds, (usage_of(0).cpu_seconds - own.cpu_seconds) / seconds);
    if (settings_.server_process != 0) add_server(figures, seconds, server, empty_kib);
    figures["timeline"] = timeline_;
    for (BotGroup& group : groups_) group.retire();
    loop_.run_for(Milliseconds(100));
    return figures;
  }

 private:
  void play_for(double seconds, const std::function<bool()>& until = [] { return false; }) {
    const auto end = Clock::now() + Seconds(seconds);
    while (!ended_ && Clock::now() < end && !until()) {
      ramp_up();
      loop_.run_for(Milliseconds(10));
      if (Clock::now() - last_look_ > watch_time) look_for_trouble();
      if (Clock::now() - last_point_ >= Seconds(1)) add_point();
    }
  }

  // No faster than they are let in, or handshakes would pile up until they timed out.
  void ramp_up() {
    constexpr std::size_t most_arriving = 50;
    const double gone = Seconds(Clock::now() - began_).count();
    std::erase_if(arriving_, std::mem_fn(&BotGroup::arrived));
    for (int made = static_cast<int>(groups_.size());
         made < settings_.matches && made * settings_.ramp <= gone * settings_.matches &&
         arriving_.size() < most_arriving;)
      arriving_.push_back(&groups_.emplace_back(loop_, settings_, ++made, score_,
                                                [this] { ended_ = --playing_ == 0 || ended_; }));
  }

  void add_point() {
    const Histogram recent = std::exchange(score_.recent_us, {});
    const double span = Seconds(Clock::now() - std::exchange(last_point_, Clock::now())).count();
    ordered_json& point = timeline_.emplace_back(
        ordered_json{{"second", std::llround(Seconds(Clock::now() - began_).count())},
                     {"commands_per_s", std::llround(static_cast<double>(recent.total()) / span)},
                     {"p50_us", recent.at(500)},
                     {"p99_us", recent.at(990)}});
    if (settings_.server_process != 0)
      point["server_rss_kib"] = usage_of(settings_.server_process).resident_kib;
    if (!settings_.progress) return;
    std::cerr << fmt::format(
        "\r{:>5} s  {} matches on, {} finished  {:>6} commands/s  p99 {:.1f} ms  {} errors  {} "
        "dropped   ",
        point["second"].get<int>(), std::ssize(groups_) - settings_.matches + playing_,
        score_.work.matches_finished, point["commands_per_s"].get<int>(),
        static_cast<double>(recent.at(990)) / 1000, score_.errors, score_.slow_readers_dropped);
  }

  void look_for_trouble() {
    last_look_ = Clock::now();
    const Milliseconds own_pace(settings_.think_ms + settings_.every_ms);
    if (!score_.out_of_patience(!groups_.front().trouble().empty(), own_pace) &&
        std::ranges::none_of(groups_, &BotGroup::hopeless))
      return;
    if (score_.ever_welcomed) score_.fault(trouble_among(groups_));
    ended_ = true;
  }

  ordered_json report(double seconds, double own_cores) const {
    const Work& work = score_.work;
    const Histogram& latencies = work.latencies_us;
    Link::Counts counts;
    for (const BotGroup& group : groups_) counts += group.counts();
    return {{"seconds", rounded(seconds)},
            {"bots", std::ssize(groups_) * settings_.bots_a_match()},
            {"matches_finished", work.matches_finished},
            {"commands", latencies.total()},
            {"commands_per_s", std::llround(static_cast<double>(latencies.total()) / seconds)},
            {"deliveries", work.deliveries},
            {"p50_us", latencies.at(500)},
            {"p90_us", latencies.at(900)},
            {"p99_us", latencies.at(990)},
            {"p999_us", latencies.at(999)},
            {"max_us", latencies.at(1000)},
            {"bytes_per_update", work.bytes / std::max<std::int64_t>(1, work.deliveries)},
            {"median_delta_bytes", work.delta_bytes.at(500)},
            {"median_snapshot_bytes", work.snapshot_bytes.at(500)},
            {"reconnects", counts.reconnects},
            {"slow_readers_dropped", score_.slow_readers_dropped},
            {"lost_commands", counts.lost_commands},
            {"view_checks", counts.audits},
            {"view_mismatches", counts.view_mismatches},
            {"errors", score_.errors},
            {"bots_cores", rounded(own_cores)},
            {"bots_were_the_bottleneck", own_cores > 0.9}};
  }

  void add_server(ordered_json& figures, double seconds, const Usage& before,
                  std::int64_t empty_kib) const {
    const Usage now = usage_of(settings_.server_process);
    const double cpu = std::max(1e-3, now.cpu_seconds - before.cpu_seconds);
    figures["server_cores"] = rounded(cpu / seconds);
    figures["commands_per_cpu_s"] =
        std::llround(static_cast<double>(score_.work.latencies_us.total()) / cpu);
    figures["deliveries_per_cpu_s"] =
        std::llround(static_cast<double>(score_.work.deliveries) / cpu);
    figures["server_kib_per_match"] =
        rounded(static_cast<double>(now.resident_kib - empty_kib) / settings_.matches);
  }

  const BotSettings& settings_;
  EventLoop loop_;
  Score score_;
  std::list<BotGroup> groups_;
  std::vector<const BotGroup*> arriving_;
  ordered_json timeline_ = ordered_json::array();
  Clock::time_point began_ = Clock::now();
  Clock::time_point last_point_ = began_;
  Clock::time_point last_look_;
  int playing_;
  bool ended_ = false;
};

}  // namespace

ordered_json run_swarm(const BotSettings& settings) {
  constexpr long spare_files = 32;
  const long needed =
      static_cast<long>(settings.matches) * (settings.bots_a_match() + settings.slow_readers) +
      spare_files;
  if (const long limit = raise_open_file_limit(); limit < needed) {
    throw std::runtime_error(
        fmt::format("These bots need {} open files, and the limit is {}. Raise it with ulimit -Hn, "
                    "for the server too.",
                    needed, limit));
  }
  if (settings.server_process != 0 && usage_of(settings.server_process).resident_kib == 0)
    throw std::runtime_error(
        fmt::format("--server-pid: there is no process {}.", settings.server_process));
  return Swarm(settings).run();
}

}  // namespace othismos
