// Every request that a session can make: what it costs, what it needs, and what handles it.
#pragma once

#include "server/net/session.h"

namespace othismos {

struct Request {
  Session& session;
  Shard& shard;
  const wire::ClientFrame& frame;
  RoomPointer room;  // If its kind needs one.
};

// All of these are checked before the handler runs.
struct Needs {
  bool room = false;  // The match that it names, which the sender must be allowed into.
  bool writing =
      false;  // It may add to the journal, so the account's day's worth must not be spent.
  bool reader = false;  // Its answer is large, so the sender must have read the last.
};

struct RequestKind {
  int cost = 1;  // In ordinary requests.
  Needs needs;
  Verdict (*handle)(const Request&) = nullptr;
  std::string_view match;
  std::string_view invite;
};

RequestKind kind_of(const wire::ClientFrame& frame);
Verdict serve_request(Session& session, const wire::ClientFrame& frame);

}  // namespace othismos
