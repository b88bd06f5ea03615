// Three nodes on one store, with no sockets.
#pragma once

#include "tests/support/pair.h"

namespace othismos {

inline wire::ClientFrame table_for_two(const std::string& mode = "cards") {
  return plan_match(options_for(mode), {{{wire::PERSON}, {wire::PERSON}}}, true);
}

inline std::string notices_to(const TestClient& client) {
  std::string all;
  for (const wire::ServerFrame& frame : client.heard) all += frame.notice().text();
  return all;
}

struct Cluster {
  explicit Cluster(const Policy& policy = {}) : server(Nodes{3}, policy) {}

  TestClient& guest_at(int node, const std::string& name) {
    server.door = node;
    return server.guest(name);
  }

  TestClient& back_at(int node, const TestClient& client) {
    server.door = node;
    return server.bring_back(client);
  }

  TestServer server;
};

}  // namespace othismos
