#include "shared/event_loop.h"

#include <asio/executor_work_guard.hpp>
#include <asio/io_context.hpp>
#include <asio/post.hpp>
#include <asio/signal_set.hpp>
#include <asio/steady_timer.hpp>

#include <thread>
#include <utility>
#include <vector>
#include "shared/system/process.h"

namespace othismos {

namespace {

// Until the queue is stopped.
void work_through(asio::io_context& queue, bool low_priority) {
  // On Linux this is for the calling thread alone.
  if (low_priority) lower_this_threads_priority();
  const auto busy = asio::make_work_guard(queue);
  // However low its priority, a thread that has been given a core keeps it until the next tick.
  while (queue.run_one() > 0) {
    if (low_priority) std::this_thread::yield();
  }
}

void run_at_every_signal(asio::signal_set& signals, Job job) {
  signals.async_wait([&signals, job = std::move(job)](std::error_code error, int) {
    if (error) return;
    run_at_every_signal(signals, job);
    job();
  });
}

}  // namespace

struct EventLoop::Parts {
  asio::io_context background;
  std::jthread background_thread;
  asio::io_context context{1};
  asio::executor_work_guard<asio::io_context::executor_type> busy{context.get_executor()};
  asio::signal_set signals{context};
  asio::signal_set hangups{context};
};

EventLoop::EventLoop() : parts_(std::make_unique<Parts>()) {}

EventLoop::~EventLoop() {
  parts_->background.stop();
  parts_->background_thread = {};
  // What still waits there holds sockets, which must not outlive their context.
  parts_->background.restart();
  parts_->background.poll();
}

void EventLoop::run() { context().run(); }
void EventLoop::run_for(Milliseconds time) { context().run_for(time); }
void EventLoop::poll() { context().poll(); }
void EventLoop::stop() { context().stop(); }
void EventLoop::post(Job job) { asio::post(context(), std::move(job)); }
asio::io_context& EventLoop::context() { return parts_->context; }

asio::io_context& EventLoop::background() {
  if (!parts_->background_thread.joinable())
    parts_->background_thread = std::jthread(work_through, std::ref(parts_->background), true);
  return parts_->background;
}

void EventLoop::on_signal(Job job) {
  parts_->signals.add(SIGINT);
  parts_->signals.add(SIGTERM);
  parts_->signals.async_wait([job = std::move(job)](std::error_code error, int) {
    if (!error) job();
  });
}

void EventLoop::on_hangup(Job job) {
  parts_->hangups.add(SIGHUP);
  run_at_every_signal(parts_->hangups, std::move(job));
}

struct Timer::Parts {
  asio::steady_timer timer;
  std::uint64_t generation = 0;  // A wait that has already ended can't be cancelled, only ignored.
};

Timer::Timer(EventLoop& loop)
    : parts_(std::make_shared<Parts>(Parts{asio::steady_timer(loop.context())})) {}

void Timer::start(Milliseconds delay, Job job) {
  parts_->timer.expires_after(delay);
  parts_->timer.async_wait([weak = std::weak_ptr(parts_), generation = ++parts_->generation,
                            job = std::move(job)](std::error_code) {
    const auto parts = weak.lock();
    if (parts && parts->generation == generation) job();
  });
}

void Timer::cancel() {
  ++parts_->generation;
  parts_->timer.cancel();
}

struct Workers::Parts {
  asio::io_context queue;
  std::vector<std::jthread> threads;
};

Workers::Workers(int threads, bool low_priority) : parts_(std::make_unique<Parts>()) {
  for (int thread = 0; thread < threads; ++thread)
    parts_->threads.emplace_back(work_through, std::ref(parts_->queue), low_priority);
}

Workers::~Workers() { parts_->queue.stop(); }

void Workers::run(Job work, EventLoop& loop, Job then) {
  asio::post(parts_->queue, [&loop, work = std::move(work), then = std::move(then)]() mutable {
    std::exchange(work, {})();
    loop.post(std::move(then));
  });
}

}  // namespace othismos
