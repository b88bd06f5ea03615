#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <vector>

namespace othismos {

// Connections for any thread to borrow. It makes as many as are ever wanted at once.
template <typename Item>
class Pool {
 public:
  explicit Pool(std::function<std::unique_ptr<Item>()> make) : make_(std::move(make)) {}

  // If `use` throws, that connection is closed.
  void lend(const std::function<void(Item&)>& use) {
    std::unique_ptr<Item> item = take_idle();
    if (!item) item = make_();
    use(*item);
    const std::scoped_lock lock(mutex_);
    idle_.push_back(std::move(item));
  }

 private:
  std::unique_ptr<Item> take_idle() {
    const std::scoped_lock lock(mutex_);
    if (idle_.empty()) return nullptr;
    std::unique_ptr<Item> item = std::move(idle_.back());
    idle_.pop_back();
    return item;
  }

  std::function<std::unique_ptr<Item>()> make_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Item>> idle_;
};

}  // namespace othismos
