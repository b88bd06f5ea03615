// The figures that an operator watches, and their page for Prometheus.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "proto/cluster.h"
#include "shared/address.h"

namespace othismos {

class Node;

struct Metric {
  const char* name;  // One that ends in "_total" only ever rises.
  const char* meaning;
  double value;
  bool of_the_node =
      true;  // Or else of the whole server, so that nodes' figures are not to be added.
};

std::vector<Metric> metrics_of(Node& node);
// What a node tells the others with each heartbeat.
cluster::Report report_of(Node& node);

// Serves /metrics and /health on a thread of its own, so that it can tell when the server's is
// stuck.
class MetricsServer {
 public:
  // Throws std::runtime_error if it can't listen.
  explicit MetricsServer(const Address& address);
  ~MetricsServer();

  Address address() const;
  // Call each second. The server is healthy while that goes on, and there is no trouble.
  void publish(const std::vector<Metric>& metrics, const std::optional<std::string>& trouble);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace othismos
