// Every request that a session can make: what it costs, what it needs, and what handles it.
#pragma once

#include "server/net/request.h"

namespace othismos {

// Both are checked before the handler runs.
struct Needs {
  // It may add to the journal, so the account's day's worth must not be spent.
  bool writing = false;
  // Its answer is large, so the sender must have read the last.
  bool reader = false;
};

struct RequestKind {
  int cost = 1;  // In ordinary requests.
  Needs needs;
  // On the session's shard.
  Verdict (*handle)(Request&) = nullptr;
  std::string_view match;
  std::string_view invite;
  // On the match's, if the handler forwards it and the sender is allowed in.
  Verdict (*in_room)(Room&, const PeerPointer&, const wire::ClientFrame&) = nullptr;
};

RequestKind kind_of(const wire::ClientFrame& frame);
Verdict serve_request(Request& request);
Refusal unknown_request();

}  // namespace othismos
