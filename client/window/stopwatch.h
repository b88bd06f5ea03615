// The figures that `--measure` prints. docs/performance.md explains them.
#pragma once

#include <chrono>
#include <ctime>
#include <nlohmann/json.hpp>

#include "client/link/histogram.h"

namespace othismos {

class Stopwatch {
 public:
  void begin_frame() { began_ = cpu_us(CLOCK_THREAD_CPUTIME_ID); }
  // Before the picture is handed to the graphics driver.
  void end_frame(bool new_screen) {
    (new_screen && shown_ > 0 ? switches_ : frames_).add(cpu_us(CLOCK_THREAD_CPUTIME_ID) - began_);
  }
  void note_shown(int draw_calls) {
    if (shown_++ == 0) first_picture_ = seconds();
    draw_calls_.add(draw_calls);
  }
  double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

  // Drops all that has been measured, but the first picture.
  void restart() {
    frames_ = switches_ = draw_calls_ = {};
    since_ = {seconds(), cpu_us(CLOCK_PROCESS_CPUTIME_ID)};
  }
  bool restarted() const { return since_.first > 0; }

  nlohmann::ordered_json report() const {
    const double busy = static_cast<double>(cpu_us(CLOCK_PROCESS_CPUTIME_ID) - since_.second) / 1e6;
    return {{"first_picture_ms", std::lround(1000 * first_picture_)},
            {"frame_p50_us", frames_.at(500)},
            {"frame_p99_us", frames_.at(990)},
            {"switch_max_us", switches_.at(1000)},
            {"switches", switches_.total()},
            {"most_draw_calls", draw_calls_.at(1000)},
            {"cpu_percent", std::round(1000 * busy / (seconds() - since_.first)) / 10}};
  }

 private:
  static std::int64_t cpu_us(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return time.tv_sec * 1'000'000 + time.tv_nsec / 1000;
  }

  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::pair<double, std::int64_t> since_;
  std::int64_t began_ = 0;
  double first_picture_ = 0;
  int shown_ = 0;
  Histogram frames_;
  Histogram switches_;
  Histogram draw_calls_;
};

}  // namespace othismos
