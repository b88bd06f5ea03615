// The figures that a host watches, and their page for Prometheus.
#pragma once

#include <memory>

#include "server/net/porch.h"
#include "shared/address.h"

namespace othismos {

struct Vital {
  const char* name;  // One that ends in "_total" only ever rises.
  const char* meaning;
  double value;
};

std::vector<Vital> vitals_of(Lobby& lobby, const Porch& porch);

// Serves /metrics and /health on a thread of its own, so that it can tell when the server's is
// stuck.
class Metrics {
 public:
  // Throws std::runtime_error if it can't listen.
  explicit Metrics(const Address& address);
  ~Metrics();

  Address address() const;
  // Call each second. The server is healthy while that goes on, and its commits with it.
  void publish(const std::vector<Vital>& vitals, bool committing);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace othismos
