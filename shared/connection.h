// Frames over TCP, with or without TLS.
#pragma once

#include <optional>

#include "shared/address.h"
#include "shared/event_loop.h"
#include "shared/pace.h"

namespace othismos {

// Dropping the last pointer to one does not close it: call close().
class Connection {
 public:
  // Each is called from the loop, never from within send() or close().
  struct Handlers {
    // With the SHA-256 of the server's certificate, or nothing in plaintext.
    std::function<void(const std::string& fingerprint)> opened;
    std::function<void(std::string_view body)> frame;
    Job oversized;
    std::function<void(const std::string& cause)> lost;
  };

  virtual ~Connection() = default;

  // A peer that lets too much go unread is lost.
  virtual void send(std::string_view common, std::string_view own, Pace pace) = 0;
  void send(std::string_view body) { send(body, {}, Pace::now); }

  // Where it comes from, as limits count it: an IPv4 address, or an IPv6 network of 64 bits.
  virtual std::string origin() const = 0;

  // For a load test: from now on nothing is read, as if the program had hung.
  virtual void stop_reading() {}

  // Sends what is queued, for a second at most. No handler is called afterwards.
  virtual void close() = 0;
};

std::shared_ptr<Connection> dial(EventLoop& loop, const Address& address, bool plaintext,
                                 Connection::Handlers handlers);

class Listener {
 public:
  using Accept = std::function<Connection::Handlers(std::shared_ptr<Connection>)>;

  // `identity` is a private key and its certificate, in PEM; without one, plaintext. The host "::"
  // takes IPv4 too, and only that where there is no IPv6. Throws std::runtime_error if it can't
  // listen.
  Listener(EventLoop& loop, const Address& address, const std::optional<std::string>& identity,
           Milliseconds batch_time, Accept accept);
  ~Listener();

  // With the port that was picked.
  Address address() const;
  // Takes no more connections.
  void close();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

// Lets a process hold as many sockets as the system allows it. Returns how many that is.
long raise_open_file_limit();

}  // namespace othismos
