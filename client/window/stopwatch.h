// The figures that `--measure` prints. docs/operators/performance.md explains them.
#pragma once

#include <chrono>
#include <nlohmann/json.hpp>

#include "client/link/histogram.h"
#include "shared/system/process.h"

namespace othismos {

class Stopwatch {
 public:
  void begin_frame() {
    began_ = thread_cpu_time().count();
    began_at_ = seconds();
  }
  // Before the picture is handed to the graphics driver.
  void end_frame(bool new_screen) {
    (new_screen && shown_ > 0 ? switches_ : frames_).add(thread_cpu_time().count() - began_);
    longest_stall_ = new_screen ? 0 : std::max(longest_stall_, seconds() - began_at_);
  }
  void note_shown(int draw_calls) {
    if (shown_++ == 0) first_picture_ = seconds();
    draw_calls_.add(draw_calls);
  }
  double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

  // Drops all that has been measured, but the first picture, the longest stall and the memory.
  void restart() {
    frames_ = switches_ = draw_calls_ = {};
    since_ = {seconds(), usage_of().cpu_seconds};
  }
  bool restarted() const { return since_.first > 0; }

  nlohmann::ordered_json report() const {
    const double busy = usage_of().cpu_seconds - since_.second;
    const double taken = seconds() - since_.first;
    return {{"first_picture_ms", std::lround(1000 * first_picture_)},
            {"frame_p50_us", frames_.at(500)},
            {"frame_p99_us", frames_.at(990)},
            {"longest_stall_ms", std::lround(1000 * longest_stall_)},
            {"pictures_per_second", std::lround(static_cast<double>(draw_calls_.total()) / taken)},
            {"peak_mib", peak_resident_kib() / 1024},
            {"switch_max_us", switches_.at(1000)},
            {"switches", switches_.total()},
            {"most_draw_calls", draw_calls_.at(1000)},
            {"cpu_percent", std::round(1000 * busy / taken) / 10}};
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::pair<double, double> since_;  // In seconds: on the wall, and of the processor.
  std::int64_t began_ = 0;
  double began_at_ = 0;
  double longest_stall_ = 0;  // On the present screen, by the clock on the wall.
  double first_picture_ = 0;
  int shown_ = 0;
  Histogram frames_;
  Histogram switches_;
  Histogram draw_calls_;
};

}  // namespace othismos
