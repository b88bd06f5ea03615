#include "shared/event_loop.h"

#include <sys/resource.h>
#include <asio/executor_work_guard.hpp>
#include <asio/io_context.hpp>
#include <asio/post.hpp>
#include <asio/signal_set.hpp>
#include <asio/steady_timer.hpp>

#include <thread>
#include <vector>

namespace othismos {

namespace {

// Until the queue is stopped.
void work_through(asio::io_context& queue, bool humble) {
  // On Linux this is for the calling thread alone.
  if (humble) setpriority(PRIO_PROCESS, 0, 15);
  const auto busy = asio::make_work_guard(queue);
  // However low its priority, a thread that has been given a core keeps it until the next tick.
  while (queue.run_one() > 0) {
    if (humble) std::this_thread::yield();
  }
}

}  // namespace

struct EventLoop::Parts {
  asio::io_context sideline;
  std::jthread sideliner;
  asio::io_context context{1};
  asio::executor_work_guard<asio::io_context::executor_type> busy{context.get_executor()};
  asio::signal_set signals{context};
};

EventLoop::EventLoop() : parts_(std::make_unique<Parts>()) {}

EventLoop::~EventLoop() {
  parts_->sideline.stop();
  parts_->sideliner = {};
  // What still waits there holds sockets, which must not outlive their context.
  parts_->sideline.restart();
  parts_->sideline.poll();
}

void EventLoop::run() { context().run(); }
void EventLoop::run_for(Milliseconds time) { context().run_for(time); }
void EventLoop::poll() { context().poll(); }
void EventLoop::stop() { context().stop(); }
void EventLoop::post(Job job) { asio::post(context(), std::move(job)); }
asio::io_context& EventLoop::context() { return parts_->context; }

asio::io_context& EventLoop::sideline() {
  if (!parts_->sideliner.joinable())
    parts_->sideliner = std::jthread(work_through, std::ref(parts_->sideline), true);
  return parts_->sideline;
}

void EventLoop::on_signal(Job job) {
  parts_->signals.add(SIGINT);
  parts_->signals.add(SIGTERM);
  parts_->signals.async_wait([job = std::move(job)](std::error_code error, int) {
    if (!error) job();
  });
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
  EventLoop& loop;
  asio::io_context queue;
  std::vector<std::jthread> threads;
};

Workers::Workers(EventLoop& loop, int threads, bool humble) : parts_(new Parts{loop}) {
  for (int thread = 0; thread < threads; ++thread)
    parts_->threads.emplace_back(work_through, std::ref(parts_->queue), humble);
}

Workers::~Workers() { parts_->queue.stop(); }

void Workers::run(Job work, Job then) {
  asio::post(parts_->queue,
             [&loop = parts_->loop, work = std::move(work), then = std::move(then)]() mutable {
               work();
               loop.post(std::move(then));
             });
}

}  // namespace othismos
