// What an operator can tell a running server to do. Any node does it for the whole cluster.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace othismos {

class Shard;

using Words = std::vector<std::string>;

struct AdminAnswer {
  bool done = true;
  std::string text;
};

using AdminReply = std::function<void(const AdminAnswer&)>;

std::string admin_usage();

// On the shard's thread. Replies once what it has done is committed. To `backup` it replies with
// the MiB to leave free and the data folder, which the asker is to copy: a server may be unable to
// write where its operator can.
void obey_operator(Shard& shard, Words words, const AdminReply& reply);

}  // namespace othismos
