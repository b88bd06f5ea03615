#include "server/net/crew.h"

#include "shared/system/process.h"

namespace othismos {

Crew::Crew(int shards, const std::optional<LinkKey>& key) {
  constexpr bool low_priority = true;
  constexpr int readers = 3;
  for (int shard = 0; shard < shards; ++shard) {
    Post& made = *posts_.emplace_back(std::make_unique<Post>());
    if (key) made.links.emplace(made.loop, *key);
  }
  workers_.try_emplace(Labour::commit, 1);
  workers_.try_emplace(Labour::read, readers);
  workers_.try_emplace(Labour::thought, std::max(1, cores_available() - 1), low_priority);
  workers_.try_emplace(Labour::password, 1, low_priority);
  workers_.try_emplace(Labour::replay, 1, low_priority);
}

void Crew::start(const std::function<void(std::exception_ptr)>& failed) {
  for (std::size_t shard = 1; shard < posts_.size(); ++shard) {
    posts_[shard]->thread = std::jthread([&own = posts_[shard]->loop, failed] {
      for (;;) {
        try {
          return own.run();
        } catch (const std::exception&) {
          failed(std::current_exception());
        }
      }
    });
  }
}

void Crew::stop() {
  for (const auto& one : posts_) one->loop.stop();
  for (const auto& one : posts_) one->thread = {};
  workers_.clear();
}

Moment Crew::uptime() const {
  return std::chrono::duration_cast<Moment>(std::chrono::steady_clock::now() - began_);
}

void Crew::offload(int shard, Labour kind, Job work, Job then) {
  if (kind != Labour::paced_thought)
    return workers_.at(kind).run(std::move(work), loop(shard), std::move(then));
  const auto pause = std::make_shared<Timer>(loop(shard));
  pause->start(ai_pace_, [this, pause, shard, work = std::move(work), then = std::move(then)] {
    offload(shard, Labour::thought, work, then);
  });
}

void Crew::send(int shard, const std::string& address, const std::string& letter) {
  posts_.at(shard)->links.value().send(address, letter);
}

void Crew::hang_up(int shard, const std::string& address) {
  posts_.at(shard)->links.value().hang_up(address);
}

}  // namespace othismos
