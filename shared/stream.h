// The Connection behind dial() and Listener. It brings in Asio, so it is for their files alone.
#pragma once

#include <asio/ip/tcp.hpp>

#include <deque>
#include <vector>

#include "shared/connection.h"
#include "shared/framing.h"
#include "shared/send_queue.h"
#include "shared/tls.h"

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

  struct Bounds {
    std::size_t largest_frame;  // That it reads.
    std::size_t largest_backlog;
    Milliseconds stall_time;
  };
  // A link carries the frames of many players, whose own connections each have their bound.
  static constexpr Bounds link_bounds{2 * largest_server_frame, 4 * largest_server_frame,
                                      default_stall_time};

  Stream(EventLoop& loop, const Bounds& bounds, std::shared_ptr<Batcher> batcher = {});

  Socket& socket() { return socket_; }
  bool closed() const { return closed_; }
  void set_handlers(Handlers handlers) { handlers_ = std::move(handlers); }

  // In place of the socket's own peer, which is a proxy.
  void set_source(const asio::ip::address& address) { source_ = address; }
  // Once the socket is connected. With no TLS, it is plaintext.
  void start(std::optional<Tls> tls);

  void send(std::string_view common, std::string_view own, Pace pace) override;
  void send(std::shared_ptr<const std::string> body) override;
  std::size_t unsent() const override { return queue_.size(); }
  std::string origin() const override;
  void stop_reading() override { reading_stopped_ = true; }
  void close() override;

  void end_batch();
  // Closes at once, with nothing more sent, and tells the handler.
  void lose(const std::string& cause);

 private:
  enum class Phase { connecting, open, finished };

  void shake_hands();
  void go_on_shaking();
  void fail_handshake();
  void open(const Certificate& certificate);
  void read();
  void received(std::string_view bytes);
  void decrypt();
  void take_frames(std::string_view bytes);
  void overflow();
  void flush();
  void written(std::error_code error, std::size_t size);
  void watch_for_stall();
  void close_because(const std::string& cause);
  void finish();
  void close_socket();

  EventLoop& loop_;
  Socket socket_;
  std::optional<asio::ip::address> source_;
  std::optional<Tls> tls_;
  std::string encrypted_;  // On its way out.
  Timer timer_;            // Watches for a stall; after close(), bounds the time to finish.
  Milliseconds stall_time_;
  std::shared_ptr<Batcher> batcher_;
  Handlers handlers_;
  FrameReader reader_;
  std::array<char, 4096> incoming_{};
  SendQueue queue_;
  Phase phase_ = Phase::connecting;
  bool batched_ = false;
  bool writing_ = false;
  bool watching_ = false;
  bool overflowed_ = false;
  bool reading_stopped_ = false;
  bool closed_ = false;  // To its owner. What is queued may still be going out.
};

}  // namespace othismos
