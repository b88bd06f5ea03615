// A local socket for the operator's commands. A request is its words, each ended by a zero byte,
// and then the end of the input; the answer is "0" or "1", for failure, and then its text.
#pragma once

#include <filesystem>

#include "server/net/admin/admin.h"
#include "shared/event_loop.h"

namespace othismos {

class AdminSocket {
 public:
  // The loop is the shard's. Only its owner can use it. Throws std::runtime_error if it can't be
  // made.
  AdminSocket(EventLoop& loop, const std::filesystem::path& path, Shard& shard);
  ~AdminSocket();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

// Throws std::runtime_error if no server is there.
AdminAnswer ask_admin(const std::filesystem::path& path, const Words& words);

}  // namespace othismos
