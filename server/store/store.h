// All that the server keeps. Every call may block, so no shard's loop makes one.
#pragma once

#include <filesystem>
#include <functional>
#include <limits>
#include <memory>

#include "server/store/tables/tables.h"

namespace othismos {

class Store {
 public:
  // It is run again from the start if the connection breaks, so it must change nothing but the
  // tables and its own results.
  using Work = std::function<void(Tables&)>;

  virtual ~Store() = default;

  // These two wait for as long as the database is locked or away. Any other failure throws.
  // From any thread. All that it reads is of one moment.
  virtual void read(const Work& work) = 0;
  // From one thread. All or nothing, and on the disk before it returns.
  virtual void commit(const Work& work) = 0;
  // From that thread. Gives some of the space that erasures have freed back to the system.
  virtual void shrink() {}
  // Makes every wait and long read fail at once, now and from now on.
  virtual void cut_short() {}

  // One that isn't has no journal, and a match lives there only while it is awake.
  virtual bool durable() const { return true; }
  // Other nodes may be using it.
  virtual bool shared() const { return false; }
  virtual std::uintmax_t used_bytes() = 0;
  // Empty if it has none.
  virtual std::filesystem::path folder() const { return {}; }
  // Nothing if the disk is not this machine's. It does not block.
  virtual std::optional<std::uintmax_t> free_bytes() { return std::nullopt; }
  // This machine's address, on the network by which it reaches the database.
  virtual std::string own_host() { return "127.0.0.1"; }

  // What `work` returns.
  template <typename Query>
  auto fetch(const Query& work) {
    std::invoke_result_t<const Query&, Tables&> result{};
    read([&](Tables& tables) { result = work(tables); });
    return result;
  }
};

std::unique_ptr<Store> open_memory_store();

// Refuses a folder that another server is using, that a newer version wrote, or that has lost its
// database.
std::unique_ptr<Store> open_sqlite_store(const std::filesystem::path& folder);

// Makes or migrates its tables. The URL is libpq's, and no error repeats it.
std::unique_ptr<Store> open_postgres_store(const std::string& url);

}  // namespace othismos
