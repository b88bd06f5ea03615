#include "shared/tls.h"

#include <openssl/err.h>

namespace othismos {
namespace {

constexpr std::size_t largest_idle_output = 2 << 10;

}  // namespace

Tls::Tls(SSL_CTX* context) : ssl_(SSL_new(context), SSL_free) {
  if (!ssl_) throw std::bad_alloc();
  SSL_set_mode(ssl_.get(), SSL_MODE_RELEASE_BUFFERS);
  SSL_set_bio(ssl_.get(), BIO_new(BIO_s_mem()), BIO_new(BIO_s_mem()));
}

Tls Tls::as_server(SSL_CTX* context) {
  Tls tls(context);
  SSL_set_accept_state(tls.ssl_.get());
  return tls;
}

Tls Tls::as_client(SSL_CTX* context, const std::string& name) {
  Tls tls(context);
  SSL_set_connect_state(tls.ssl_.get());
  if (!name.empty()) SSL_set_tlsext_host_name(tls.ssl_.get(), name.c_str());
  return tls;
}

void Tls::take_in(std::string_view from_wire) {
  BIO_write(SSL_get_rbio(ssl_.get()), from_wire.data(), static_cast<int>(from_wire.size()));
}

void Tls::give_out(std::string& to_wire) {
  BIO* const output = SSL_get_wbio(ssl_.get());
  const std::size_t size = BIO_ctrl_pending(output);
  to_wire.resize(size);
  BIO_read(output, to_wire.data(), static_cast<int>(size));
  // Neither kind of buffer shrinks by itself, after a burst.
  if (size > largest_idle_output) {
    SSL_set0_wbio(ssl_.get(), BIO_new(BIO_s_mem()));
  } else if (to_wire.capacity() > largest_idle_output) {
    to_wire.shrink_to_fit();
  }
}

void Tls::shake_hands() {
  ERR_clear_error();
  if (SSL_do_handshake(ssl_.get()) != 1) note_why_it_stopped();
}

Certificate Tls::peers_certificate() const {
  STACK_OF(X509)* const chain = SSL_get_peer_cert_chain(ssl_.get());
  return sk_X509_num(chain) > 0 ? Certificate::from_chain(chain) : Certificate();
}

std::string_view Tls::read(std::span<char> room) {
  // To ask OpenSSL would have it fetch a buffer, only to find nothing to put there.
  if (SSL_has_pending(ssl_.get()) == 0 && BIO_ctrl_pending(SSL_get_rbio(ssl_.get())) == 0)
    return {};
  std::size_t size = 0;
  ERR_clear_error();
  if (SSL_read_ex(ssl_.get(), room.data(), room.size(), &size) != 1) note_why_it_stopped();
  return {room.data(), size};
}

std::size_t Tls::write(std::string_view plain) {
  std::size_t size = 0;
  plain = plain.substr(0, SSL3_RT_MAX_PLAIN_LENGTH);
  ERR_clear_error();
  if (SSL_write_ex(ssl_.get(), plain.data(), plain.size(), &size) != 1) note_why_it_stopped();
  return size;
}

void Tls::say_goodbye() {
  if (state_ != State::failed) SSL_shutdown(ssl_.get());
}

// It reads the thread's queue of errors, so that must have been cleared before the call that
// stopped.
void Tls::note_why_it_stopped() {
  const int cause = SSL_get_error(ssl_.get(), 0);
  if (cause == SSL_ERROR_WANT_READ) return;
  state_ = cause == SSL_ERROR_ZERO_RETURN ? State::closed : State::failed;
}

}  // namespace othismos
