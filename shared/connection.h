// Frames over TCP, with or without TLS.
#pragma once

#include <optional>
#include <vector>

#include "shared/address.h"
#include "shared/certificate.h"
#include "shared/event_loop.h"
#include "shared/pace.h"
#include "shared/proxies.h"
#include "shared/tls_context.h"

namespace othismos {

// A peer that takes none of the bytes that wait for it, for this long, is lost.
constexpr Milliseconds default_stall_time = std::chrono::seconds(30);

// Dropping the last pointer to one does not close it: call close().
class Connection {
 public:
  // Each is called from the loop, never from within send() or close().
  struct Handlers {
    // The certificate is empty in plaintext, and at the server's end.
    std::function<void(const Certificate&)> opened;
    std::function<void(std::string_view body)> frame;
    Job oversized;
    std::function<void(const std::string& cause)> lost;
    // Bytes have come, if only a part of a long frame.
    Job receiving;
  };

  virtual ~Connection() = default;

  // A peer that lets too much go unread is lost: SendQueue has the bounds.
  virtual void send(std::string_view common, std::string_view own, Pace pace) = 0;
  void send(std::string_view body) { send(body, {}, Pace::now); }
  // A bulk frame. However many connections are sending it, there is one copy.
  // NOLINTNEXTLINE(performance-unnecessary-value-param): an override keeps it.
  virtual void send(std::shared_ptr<const std::string> body) { send(*body, {}, Pace::bulk); }

  // The bytes that are queued, and not yet written.
  virtual std::size_t unsent() const { return 0; }

  // Where it comes from, as limits count it: an IPv4 address, or an IPv6 network of 64 bits.
  virtual std::string origin() const = 0;

  // For a load test: from now on nothing is read, as if the program had hung.
  virtual void stop_reading() {}

  // Sends what is queued and TLS's close_notify, for a second at most. No handler is called
  // afterwards.
  virtual void close() = 0;
};

// A host's numeric addresses, the best first; none if it is unknown. It may block for long.
using Resolver = std::function<std::vector<Address>(const Address&)>;
std::vector<Address> system_resolver(const Address& address);

// Races the host's addresses, and keeps the first to answer. A name is looked up on a thread that
// nothing waits for. Whether to trust the certificate is for `opened` to decide.
std::shared_ptr<Connection> dial(EventLoop& loop, const Address& address, bool plaintext,
                                 Connection::Handlers handlers,
                                 const Resolver& resolver = system_resolver);
// To another node of a cluster. Nothing is sent to one that lacks the key.
std::shared_ptr<Connection> dial(EventLoop& loop, const Address& address, const LinkKey& key,
                                 Connection::Handlers handlers);

class Listener {
 public:
  using Accept = std::function<Connection::Handlers(std::shared_ptr<Connection>)>;

  // `identity` is a private key and its certificate, in PEM; without one, plaintext. The host "::"
  // takes IPv4 too, and only that where there is no IPv6. Throws std::runtime_error if it can't
  // listen, or the identity is bad.
  Listener(EventLoop& loop, const Address& address, const std::optional<std::string>& identity,
           Milliseconds batch_time, Accept accept, Milliseconds stall_time = default_stall_time);
  // For the other nodes of a cluster, and nobody else.
  Listener(EventLoop& loop, const Address& address, const LinkKey& key, Accept accept);
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;
  ~Listener();

  // From now on that loop takes its turn at new connections, which then live on its thread.
  void share_with(EventLoop& loop, Accept accept);

  // For the connections that come from now on. Throws std::runtime_error, and changes nothing, if
  // it is bad or the listener is plaintext.
  void set_identity(const std::string& pem);

  // From now on, a connection from one of these must begin with a PROXY header, and no other may.
  void trust_proxies(Proxies proxies);

  // Why it can't accept connections just now, if it can't. It keeps trying by itself.
  std::optional<std::string> failure() const;

  // With the port that was picked.
  Address address() const;
  // Takes no more connections.
  void close();

 private:
  struct Parts;
  std::shared_ptr<Parts> parts_;
};

}  // namespace othismos
