// One thread's worth of timers and sockets. Asio stays out of headers: it is slow to compile.
#pragma once

#include <chrono>
#include <functional>
#include <memory>

namespace asio {
class io_context;
}

namespace othismos {

using Job = std::function<void()>;
using Milliseconds = std::chrono::milliseconds;

class EventLoop {
 public:
  EventLoop();
  ~EventLoop();

  // Until stop().
  void run();
  void run_for(Milliseconds time);

  // Only what is ready now.
  void poll();
  void stop();

  // From any thread.
  void post(Job job);

  // SIGINT and SIGTERM then run the job in the loop, and do not stop the process.
  void on_signal(Job job);
  // Every SIGHUP then runs the job in the loop, and does not stop the process.
  void on_hangup(Job job);

  asio::io_context& context();
  // Run by a low-priority thread of its own, for slow work on the sockets of this loop.
  asio::io_context& background();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

// Its job never runs after it is cancelled, restarted or destroyed.
class Timer {
 public:
  explicit Timer(EventLoop& loop);

  void start(Milliseconds delay, Job job);
  void cancel();

 private:
  struct Parts;
  std::shared_ptr<Parts> parts_;
};

class Workers {
 public:
  // Those of low priority give way to a loop's thread when they share a core with it.
  explicit Workers(int threads, bool low_priority = false);

  // Finishes the work in hand, and drops the rest.
  ~Workers();

  // Does `work` on another thread, and then `then` on the loop's. Any thread may ask.
  void run(Job work, EventLoop& loop, Job then);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace othismos
