// The Connection behind dial() and Listener. Only connection.cpp includes this.
#pragma once

#include <asio/bind_executor.hpp>
#include <asio/ip/network_v6.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/ssl.hpp>
#include <asio/write.hpp>

#include <deque>
#include <vector>

#include "shared/connection.h"
#include "shared/framing.h"
#include "shared/text.h"

namespace othismos {

class Stream;

// Writes out the streams that hold batched frames, all on one timer.
class Batcher {
 public:
  Batcher(EventLoop& loop, Milliseconds time) : timer_(loop), pause_(loop), time_(time) {}
  void add(std::shared_ptr<Stream> stream);

 private:
  void write_some();

  Timer timer_;
  Timer pause_;
  Milliseconds time_;
  std::vector<std::shared_ptr<Stream>> waiting_;
  std::deque<std::shared_ptr<Stream>> due_;
};

class Stream final : public Connection, public std::enable_shared_from_this<Stream> {
 public:
  using Socket = asio::ip::tcp::socket;
  using Role = asio::ssl::stream_base::handshake_type;

  Stream(EventLoop& loop, Socket socket, std::size_t largest_frame,
         std::shared_ptr<Batcher> batcher = {})
      : loop_(loop),
        socket_(std::move(socket)),
        linger_(loop),
        batcher_(std::move(batcher)),
        reader_(largest_frame) {}

  Socket& socket() { return socket_; }
  bool closed() const { return closed_; }
  void set_handlers(Handlers handlers) { handlers_ = std::move(handlers); }

  // On a connected socket. With no context it is plaintext.
  void start(asio::ssl::context* context, Role role) {
    std::error_code ignored;
    socket_.set_option(asio::ip::tcp::no_delay(true), ignored);
    if (!context) return open("");
    tls_.emplace(socket_, *context);
    auto done = [self = shared_from_this()](std::error_code error) {
      self->loop_.post([self, error] { self->shaken(error); });
    };
    // It can take milliseconds, and after an outage everyone comes at once. Play must not wait.
    shaking_ = true;
    tls_->async_handshake(role, asio::bind_executor(loop_.sideline(), std::move(done)));
  }

  void send(std::string_view common, std::string_view own, Pace pace) override {
    if (closed_ || choked_) return;
    if (pace == Pace::bulk) bulk_ += common.size();
    if (queued_.size() > largest_backlog + bulk_ || bulk_ > most_bulk) {
      choked_ = true;
      loop_.post([self = shared_from_this()] { self->lose("it does not read what it is sent"); });
      return;
    }
    append_frame(queued_, common, own);
    if (pace != Pace::batched || !batcher_ || queued_.size() > largest_batch) return flush();
    if (!std::exchange(batched_, true)) batcher_->add(shared_from_this());
  }

  void stop_reading() override { deaf_ = true; }

  void end_batch() {
    batched_ = false;
    flush();
  }

  std::string origin() const override {
    std::error_code gone;
    const asio::ip::address address = socket_.remote_endpoint(gone).address();
    if (address.is_v4()) return address.to_string();
    if (address.to_v6().is_v4_mapped())
      return make_address_v4(asio::ip::v4_mapped, address.to_v6()).to_string();
    return asio::ip::network_v6(address.to_v6(), 64).canonical().to_string();
  }

  void close() override {
    if (std::exchange(closed_, true)) return;
    flush();
    if (sending_.empty()) return shut();
    linger_.start(Milliseconds(1000), [this] { shut(); });
  }

  void lose(const std::string& cause) {
    shut();
    if (!std::exchange(closed_, true)) handlers_.lost(cause);
  }

 private:
  static constexpr std::size_t largest_backlog = 1 << 20;
  static constexpr std::size_t most_bulk = 2 * largest_server_frame;
  static constexpr std::size_t largest_batch = 64 << 10;
  static constexpr std::size_t largest_kept_buffer = 2 << 10;

  std::string fingerprint() {
    std::array<unsigned char, EVP_MAX_MD_SIZE> digest{};
    unsigned size = 0;
    if (const X509* certificate = SSL_get0_peer_certificate(tls_.value().native_handle())) {
      X509_digest(certificate, EVP_sha256(), digest.data(), &size);
    }
    return to_hex({reinterpret_cast<const char*>(digest.data()), size});
  }

  void shaken(std::error_code error) {
    shaking_ = false;
    if (!error && !closed_) return open(fingerprint());
    lose("the TLS handshake failed (is the server run with --plaintext?)");
  }

  void open(const std::string& fingerprint) {
    open_ = true;
    if (!closed_ && handlers_.opened) handlers_.opened(fingerprint);
    flush();
    read();
  }

  void read() {
    if (closed_ || deaf_) return;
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
    sending_.swap(queued_);
    bulk_ = 0;
    auto done = [self = shared_from_this()](std::error_code error, std::size_t) {
      if (error) return self->lose("the connection was closed");
      // Its room is kept for the next frames, unless a burst has made it large.
      self->sending_.clear();
      if (self->sending_.capacity() > largest_kept_buffer) self->sending_.shrink_to_fit();
      self->flush();
      if (self->closed_ && self->sending_.empty()) self->shut();
    };
    if (tls_) return asio::async_write(*tls_, asio::buffer(sending_), std::move(done));
    asio::async_write(socket_, asio::buffer(sending_), std::move(done));
  }

  void shut() {
    // Another thread may be using the socket, so the handshake is only made to fail.
    if (shaking_) {
      ::shutdown(socket_.native_handle(), SHUT_RDWR);
      return;
    }
    std::error_code ignored;
    socket_.close(ignored);
  }

  EventLoop& loop_;
  Socket socket_;
  std::optional<asio::ssl::stream<Socket&>> tls_;
  Timer linger_;
  std::shared_ptr<Batcher> batcher_;
  Handlers handlers_;
  FrameReader reader_;
  std::array<char, 4096> incoming_{};
  std::string queued_;
  std::string sending_;
  std::size_t bulk_ = 0;  // Of what is queued.
  bool batched_ = false;
  bool choked_ = false;
  bool deaf_ = false;
  bool shaking_ = false;
  bool open_ = false;
  bool closed_ = false;
};

inline void Batcher::add(std::shared_ptr<Stream> stream) {
  waiting_.push_back(std::move(stream));
  if (waiting_.size() > 1) return;
  timer_.start(time_, [this] {
    for (auto& one : std::exchange(waiting_, {})) due_.push_back(std::move(one));
    write_some();
  });
}

// A few at a time, so that a player's command never waits for a whole crowd to be written to.
inline void Batcher::write_some() {
  constexpr int at_once = 8;
  for (int written = 0; written < at_once && !due_.empty(); ++written, due_.pop_front())
    due_.front()->end_batch();
  if (!due_.empty()) pause_.start(Milliseconds(0), [this] { write_some(); });
}

}  // namespace othismos
