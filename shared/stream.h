// The Connection behind dial() and Listener. Only connection.cpp includes this.
#pragma once

#include <asio/ip/tcp.hpp>
#include <asio/ssl.hpp>
#include <asio/write.hpp>

#include "shared/connection.h"
#include "shared/framing.h"
#include "shared/text.h"

namespace othismos {

class Stream final : public Connection, public std::enable_shared_from_this<Stream> {
 public:
  using Socket = asio::ip::tcp::socket;
  using Role = asio::ssl::stream_base::handshake_type;

  Stream(EventLoop& loop, Socket socket, std::size_t largest_frame)
      : loop_(loop), socket_(std::move(socket)), linger_(loop), reader_(largest_frame) {}

  Socket& socket() { return socket_; }
  bool closed() const { return closed_; }
  void set_handlers(Handlers handlers) { handlers_ = std::move(handlers); }

  // On a connected socket. With no context it is plaintext.
  void start(asio::ssl::context* context, Role role) {
    std::error_code ignored;
    socket_.set_option(asio::ip::tcp::no_delay(true), ignored);
    if (!context) return open("");
    tls_.emplace(socket_, *context);
    tls_->async_handshake(role, [self = shared_from_this()](std::error_code error) {
      if (error)
        return self->lose("the TLS handshake failed (is the server run with --plaintext?)");
      self->open(self->fingerprint());
    });
  }

  void send(std::string_view common, std::string_view own) override {
    if (closed_) return;
    if (queued_.size() > largest_backlog) {
      loop_.post([self = shared_from_this()] { self->lose("it does not read what it is sent"); });
      return;
    }
    append_frame(queued_, common, own);
    flush();
  }

  void close() override {
    if (std::exchange(closed_, true)) return;
    if (sending_.empty()) return shut();
    linger_.start(Milliseconds(1000), [this] { shut(); });
  }

  void lose(const std::string& cause) {
    shut();
    if (!std::exchange(closed_, true)) handlers_.lost(cause);
  }

 private:
  static constexpr std::size_t largest_backlog = 16 << 20;

  std::string fingerprint() {
    std::array<unsigned char, EVP_MAX_MD_SIZE> digest{};
    unsigned size = 0;
    if (const X509* certificate = SSL_get0_peer_certificate(tls_.value().native_handle())) {
      X509_digest(certificate, EVP_sha256(), digest.data(), &size);
    }
    return to_hex({reinterpret_cast<const char*>(digest.data()), size});
  }

  void open(const std::string& fingerprint) {
    open_ = true;
    if (!closed_ && handlers_.opened) handlers_.opened(fingerprint);
    flush();
    read();
  }

  void read() {
    if (closed_) return;
    auto done = [self = shared_from_this()](std::error_code error, std::size_t size) {
      if (!error) return self->received(size);
      if (!self->closed_) self->lose("the connection was closed");
    };
    if (tls_) return tls_->async_read_some(asio::buffer(incoming_), std::move(done));
    socket_.async_read_some(asio::buffer(incoming_), std::move(done));
  }

  void received(std::size_t size) {
    reader_.feed({incoming_.data(), size});
    while (!closed_) {
      const auto body = reader_.next();
      if (!body) break;
      handlers_.frame(*body);
    }
    if (!reader_.oversized()) return read();
    if (!closed_ && handlers_.oversized) handlers_.oversized();
    if (!closed_) lose("a frame was too large");
  }

  void flush() {
    if (!open_ || !sending_.empty() || queued_.empty()) return;
    sending_ = std::exchange(queued_, {});
    auto done = [self = shared_from_this()](std::error_code error, std::size_t) {
      if (error) return self->lose("the connection was closed");
      self->sending_.clear();
      self->flush();
      if (self->closed_ && self->sending_.empty()) self->shut();
    };
    if (tls_) return asio::async_write(*tls_, asio::buffer(sending_), std::move(done));
    asio::async_write(socket_, asio::buffer(sending_), std::move(done));
  }

  void shut() {
    std::error_code ignored;
    socket_.close(ignored);
  }

  EventLoop& loop_;
  Socket socket_;
  std::optional<asio::ssl::stream<Socket&>> tls_;
  Timer linger_;
  Handlers handlers_;
  FrameReader reader_;
  std::array<char, 4096> incoming_{};
  std::string queued_;
  std::string sending_;
  bool open_ = false;
  bool closed_ = false;
};

}  // namespace othismos
