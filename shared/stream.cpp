#include "shared/stream.h"

#include <netinet/tcp.h>

#include <asio/bind_executor.hpp>
#include <asio/ip/network_v6.hpp>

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

Stream::Stream(EventLoop& loop, std::size_t largest_frame, Milliseconds stall_time,
               std::shared_ptr<Batcher> batcher)
    : loop_(loop),
      socket_(loop.context()),
      timer_(loop),
      stall_time_(stall_time),
      batcher_(std::move(batcher)),
      reader_(largest_frame) {}

void Stream::start_plaintext() {
  tune(socket_);
  open({});
}

void Stream::start_as_server(asio::ssl::context& context) {
  tls_.emplace(socket_, context);
  handshake(asio::ssl::stream_base::server);
}

void Stream::start_as_client(asio::ssl::context& context, const std::string& name) {
  tls_.emplace(socket_, context);
  if (!name.empty()) SSL_set_tlsext_host_name(tls_->native_handle(), name.c_str());
  handshake(asio::ssl::stream_base::client);
}

void Stream::handshake(asio::ssl::stream_base::handshake_type role) {
  tune(socket_);
  auto done = [self = shared_from_this()](std::error_code error) {
    self->loop_.post([self, error] { self->end_handshake(error); });
  };
  // It can take milliseconds, and after an outage everyone comes at once. Play must not wait.
  phase_ = Phase::handshaking;
  tls_->async_handshake(role, asio::bind_executor(loop_.background(), std::move(done)));
}

void Stream::end_handshake(std::error_code error) {
  phase_ = Phase::connecting;
  if (error || closed_)
    return lose("the TLS handshake failed (is the server run with --plaintext?)");
  STACK_OF(X509)* const chain = SSL_get_peer_cert_chain(tls_->native_handle());
  open(sk_X509_num(chain) > 0 ? Certificate::from_chain(chain) : Certificate());
}

void Stream::open(const Certificate& certificate) {
  phase_ = Phase::open;
  if (handlers_.opened) handlers_.opened(certificate);
  flush();
  read();
}

std::string Stream::origin() const {
  std::error_code gone;
  const asio::ip::address address = socket_.remote_endpoint(gone).address();
  if (address.is_v4()) return address.to_string();
  if (address.to_v6().is_v4_mapped())
    return make_address_v4(asio::ip::v4_mapped, address.to_v6()).to_string();
  return asio::ip::network_v6(address.to_v6(), 64).canonical().to_string();
}

void Stream::read() {
  if (closed_ || reading_stopped_) return;
  auto done = [self = shared_from_this()](std::error_code error, std::size_t size) {
    if (self->closed_) return;
    if (!error) return self->received(size);
    // A peer that closed in good order is answered in kind.
    if (error == asio::error::eof) return self->close_because(closed_by_peer);
    self->lose(closed_by_peer);
  };
  if (tls_) return tls_->async_read_some(asio::buffer(incoming_), std::move(done));
  socket_.async_read_some(asio::buffer(incoming_), std::move(done));
}

void Stream::received(std::size_t size) {
  if (handlers_.receiving) handlers_.receiving();
  reader_.feed({incoming_.data(), size});
  while (!closed_) {
    const auto body = reader_.next();
    if (!body) break;
    handlers_.frame(*body);
  }
  if (!reader_.oversized()) return read();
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
  auto done = [self = shared_from_this()](std::error_code error, std::size_t size) {
    self->writing_ = false;
    if (error) return self->lose(closed_by_peer);
    self->queue_.pop(size);
    self->flush();
  };
  if (tls_) return tls_->async_write_some(asio::buffer(queue_.front()), std::move(done));
  socket_.async_write_some(asio::buffer(queue_.front()), std::move(done));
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
  SSL_set_shutdown(tls_->native_handle(), SSL_RECEIVED_SHUTDOWN);
  tls_->async_shutdown([self = shared_from_this()](std::error_code) { self->close_socket(); });
}

void Stream::close_socket() {
  // Another thread may be using the socket, so the handshake is only made to fail.
  if (phase_ == Phase::handshaking) {
    ::shutdown(socket_.native_handle(), SHUT_RDWR);
    return;
  }
  phase_ = Phase::finished;
  timer_.cancel();
  std::error_code ignored;
  socket_.close(ignored);
}

}  // namespace othismos
