#include "shared/stream.h"

#include <netinet/tcp.h>

#include <asio/ip/network_v6.hpp>
#include <asio/post.hpp>
#include <asio/write.hpp>

namespace othismos {
namespace {

constexpr std::size_t largest_batch = 64 << 10;
constexpr Milliseconds time_to_finish(1000);
constexpr const char* closed_by_peer = "the connection was closed";
constexpr const char* not_reading = "it does not read what it is sent";

void tune(Stream::Socket& socket) {
  std::error_code ignored;
  socket.set_option(asio::ip::tcp::no_delay(true), ignored);
  // Or else the kernel takes megabytes for each peer, and asks for more so seldom that a slow
  // reader looks like one that has stalled.
  const int most_unsent = 32 << 10;
  setsockopt(socket.native_handle(), IPPROTO_TCP, TCP_NOTSENT_LOWAT, &most_unsent,
             sizeof most_unsent);
}

}  // namespace

void Batcher::add(std::shared_ptr<Stream> stream) {
  waiting_.push_back(std::move(stream));
  if (waiting_.size() > 1) return;
  timer_.start(time_, [this] {
    for (auto& one : std::exchange(waiting_, {})) due_.push_back(std::move(one));
    write_some();
  });
}

// A few at a time, so that a player's command never waits for a whole crowd to be written to.
void Batcher::write_some() {
  constexpr int at_once = 8;
  for (int written = 0; written < at_once && !due_.empty(); ++written, due_.pop_front())
    due_.front()->end_batch();
  if (!due_.empty()) pause_.start(Milliseconds(0), [this] { write_some(); });
}

Stream::Stream(EventLoop& loop, const Bounds& bounds, std::shared_ptr<Batcher> batcher)
    : loop_(loop),
      socket_(loop.context()),
      timer_(loop),
      stall_time_(bounds.stall_time),
      batcher_(std::move(batcher)),
      reader_(bounds.largest_frame),
      queue_(bounds.largest_backlog) {}

void Stream::start(std::optional<Tls> tls) {
  tune(socket_);
  tls_ = std::move(tls);
  tls_ ? shake_hands() : open({});
}

// It can take milliseconds, and after an outage everyone comes at once. Play must not wait. Until
// the stream is open, nothing but these steps touches the session.
void Stream::shake_hands() {
  asio::post(loop_.background(), [self = shared_from_this()]() mutable {
    self->tls_.value().shake_hands();
    EventLoop& loop = self->loop_;
    // The last pointer to it must be dropped on the loop's thread.
    loop.post([self = std::move(self)] { self->go_on_shaking(); });
  });
}

void Stream::go_on_shaking() {
  if (closed_) return;
  tls_.value().give_out(encrypted_);
  const auto heard = [self = shared_from_this()](std::error_code error, std::size_t size) {
    if (error || self->closed_) return self->fail_handshake();
    self->tls_.value().take_in({self->incoming_.data(), size});
    self->shake_hands();
  };
  const auto sent = [self = shared_from_this(), heard](std::error_code error, std::size_t) {
    const Tls& tls = self->tls_.value();
    if (error || self->closed_ || tls.state() != Tls::State::going_on)
      return self->fail_handshake();
    if (tls.established()) return self->open(tls.peers_certificate());
    self->socket_.async_read_some(asio::buffer(self->incoming_), heard);
  };
  asio::async_write(socket_, asio::buffer(encrypted_), sent);
}

void Stream::fail_handshake() {
  lose("the TLS handshake failed (is the server run with --plaintext?)");
}

void Stream::open(const Certificate& certificate) {
  phase_ = Phase::open;
  if (handlers_.opened) handlers_.opened(certificate);
  flush();
  // The first frames may have come with the end of the handshake.
  if (tls_ && !reading_stopped_) decrypt();
  read();
}

std::string Stream::origin() const {
  std::error_code gone;
  const asio::ip::address address = source_.value_or(socket_.remote_endpoint(gone).address());
  if (address.is_v4()) return address.to_string();
  if (address.to_v6().is_v4_mapped())
    return make_address_v4(asio::ip::v4_mapped, address.to_v6()).to_string();
  return asio::ip::network_v6(address.to_v6(), 64).canonical().to_string();
}

void Stream::read() {
  if (closed_ || reading_stopped_) return;
  auto done = [self = shared_from_this()](std::error_code error, std::size_t size) {
    if (self->closed_) return;
    if (!error) return self->received({self->incoming_.data(), size});
    // A peer that closed in good order is answered in kind. With TLS, it would have said so.
    if (error == asio::error::eof && !self->tls_) return self->close_because(closed_by_peer);
    self->lose(closed_by_peer);
  };
  socket_.async_read_some(asio::buffer(incoming_), std::move(done));
}

void Stream::received(std::string_view bytes) {
  if (handlers_.receiving) handlers_.receiving();
  if (tls_) {
    tls_->take_in(bytes);
    decrypt();
  } else {
    take_frames(bytes);
  }
  read();
}

void Stream::decrypt() {
  Tls& tls = tls_.value();
  while (!closed_) {
    const std::string_view plain = tls.read(incoming_);
    if (plain.empty()) break;
    take_frames(plain);
  }
  if (closed_ || tls.state() == Tls::State::going_on) return;
  tls.state() == Tls::State::closed ? close_because(closed_by_peer) : lose(closed_by_peer);
}

void Stream::take_frames(std::string_view bytes) {
  reader_.feed(bytes);
  while (!closed_) {
    const auto body = reader_.next();
    if (!body) break;
    handlers_.frame(*body);
  }
  if (!reader_.oversized()) return;
  if (!closed_ && handlers_.oversized) handlers_.oversized();
  if (!closed_) close_because("a frame was too large");
}

void Stream::send(std::string_view common, std::string_view own, Pace pace) {
  if (closed_ || overflowed_) return;
  if (pace == Pace::bulk)
    return send(std::make_shared<const std::string>(std::string(common).append(own)));
  if (!queue_.push(common, own)) return overflow();
  if (pace != Pace::batched || !batcher_ || queue_.size() > largest_batch) return flush();
  if (!std::exchange(batched_, true)) batcher_->add(shared_from_this());
}

void Stream::send(std::shared_ptr<const std::string> body) {
  if (closed_ || overflowed_) return;
  if (!queue_.push_bulk(std::move(body))) return overflow();
  flush();
}

void Stream::overflow() {
  overflowed_ = true;
  loop_.post([self = shared_from_this()] { self->lose(not_reading); });
}

void Stream::end_batch() {
  batched_ = false;
  flush();
}

void Stream::flush() {
  if (phase_ != Phase::open || writing_) return;
  if (queue_.size() == 0) {
    if (closed_) finish();
    return;
  }
  writing_ = true;
  if (!watching_ && !closed_) watch_for_stall();
  if (!tls_) {
    return socket_.async_write_some(
        asio::buffer(queue_.front()),
        [self = shared_from_this()](std::error_code error, std::size_t size) {
          self->written(error, size);
        });
  }
  const std::size_t size = tls_->write(queue_.front());
  tls_->give_out(encrypted_);
  asio::async_write(socket_, asio::buffer(encrypted_),
                    [self = shared_from_this(), size](std::error_code error, std::size_t) {
                      self->written(error, size);
                    });
}

void Stream::written(std::error_code error, std::size_t size) {
  writing_ = false;
  if (error || size == 0) return lose(closed_by_peer);
  queue_.pop(size);
  flush();
}

// It counts checks and reads no clock, so a pause of this process is not held against the peer.
void Stream::watch_for_stall() {
  watching_ = true;
  timer_.start(stall_time_ / SendQueue::most_idle_checks, [this] {
    watching_ = false;
    if (queue_.check_for_stall()) return shared_from_this()->lose(not_reading);
    if (writing_) watch_for_stall();
  });
}

void Stream::close() {
  if (std::exchange(closed_, true)) return;
  if (phase_ != Phase::open) return close_socket();
  timer_.start(time_to_finish, [this] { close_socket(); });
  flush();
}

void Stream::close_because(const std::string& cause) {
  close();
  handlers_.lost(cause);
}

void Stream::lose(const std::string& cause) {
  close_socket();
  if (!std::exchange(closed_, true)) handlers_.lost(cause);
}

void Stream::finish() {
  if (!tls_) return close_socket();
  phase_ = Phase::finished;
  // Nothing more is wanted from the peer, so its own close_notify is not waited for.
  tls_->say_goodbye();
  tls_->give_out(encrypted_);
  asio::async_write(
      socket_, asio::buffer(encrypted_),
      [self = shared_from_this()](std::error_code, std::size_t) { self->close_socket(); });
}

void Stream::close_socket() {
  phase_ = Phase::finished;
  timer_.cancel();
  std::error_code ignored;
  socket_.close(ignored);
}

}  // namespace othismos
