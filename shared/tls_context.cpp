#include "shared/tls_context.h"

#include <openssl/x509v3.h>
#include <asio/ssl/context.hpp>

namespace othismos {
namespace {

using SslContext = asio::ssl::context;

TlsContext context_with(SslContext::method method, const std::string& identity) {
  const auto context = std::make_shared<SslContext>(method);
  SSL_CTX* const handle = context->native_handle();
  // Nobody resumes a session, and tickets are a good part of a handshake's cost.
  SSL_CTX_set_num_tickets(handle, 0);
  // Or else OpenSSL stops to ask the terminal for a locked key's passphrase.
  SSL_CTX_set_default_passwd_cb(handle, [](char*, int, int, void*) { return -1; });
  // The key goes first: OpenSSL then drops it if it does not fit, and the last check says so.
  std::error_code error;
  context->use_private_key(asio::buffer(identity), SslContext::pem, error);
  if (error) throw std::runtime_error("the private key is missing, not PEM, or has a passphrase");
  context->use_certificate_chain(asio::buffer(identity), error);
  if (error)
    throw std::runtime_error("the certificate is missing or can't be used: " + error.message());
  if (SSL_CTX_check_private_key(handle) != 1)
    throw std::runtime_error("the private key does not fit the certificate");
  return {context, handle};
}

}  // namespace

TlsContext client_context() {
  static const auto context = std::make_shared<SslContext>(SslContext::tlsv13_client);
  return {context, context->native_handle()};
}

TlsContext server_context(const std::string& identity) {
  return context_with(SslContext::tlsv13_server, identity);
}

LinkKey::LinkKey(const std::string& identity)
    : context(context_with(SslContext::tlsv13, identity)) {
  SSL_CTX* const handle = context.get();
  // It is the only authority, and can sign no other.
  X509_STORE_add_cert(SSL_CTX_get_cert_store(handle), SSL_CTX_get0_certificate(handle));
  SSL_CTX_set_purpose(handle, X509_PURPOSE_ANY);
  SSL_CTX_set_verify(handle, SSL_VERIFY_PEER | SSL_VERIFY_FAIL_IF_NO_PEER_CERT, nullptr);
}

}  // namespace othismos
