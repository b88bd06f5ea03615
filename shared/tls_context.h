// The settings that many TLS sessions share. An identity is a private key and its certificate, in
// PEM. A bad one throws std::runtime_error.
#pragma once

#include <memory>
#include <string>

struct ssl_ctx_st;

namespace othismos {

using TlsContext = std::shared_ptr<ssl_ctx_st>;

// It checks no chain of trust: the caller judges the certificate.
TlsContext client_context();
TlsContext server_context(const std::string& identity);

// For both ends of a link between the nodes of a cluster. Each must prove that it has this very
// identity.
struct LinkKey {
  explicit LinkKey(const std::string& identity);

  TlsContext context;
};

}  // namespace othismos
