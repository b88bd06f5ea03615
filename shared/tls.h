// One end of a TLS session, with no socket: what comes off the wire is put in, and what must go on
// it is taken out. Asio's own keeps 68 KiB of buffers for each connection, which was most of a
// server's memory; this keeps next to none while a connection is quiet.
#pragma once

#include <openssl/ssl.h>

#include <memory>
#include <span>
#include <string>

#include "shared/certificate.h"

namespace othismos {

class Tls {
 public:
  enum class State { going_on, closed, failed };

  static Tls as_server(SSL_CTX* context);
  // The name is that of the server that is wanted, or empty if it was dialled by number.
  static Tls as_client(SSL_CTX* context, const std::string& name);

  State state() const { return state_; }
  void take_in(std::string_view from_wire);
  // Replaces what the string held.
  void give_out(std::string& to_wire);

  // Goes as far as what has been taken in allows. It may take milliseconds.
  void shake_hands();
  bool established() const { return SSL_is_init_finished(ssl_.get()) == 1; }
  Certificate peers_certificate() const;

  // The part of `room` that it has filled. Empty once there is no more, or the state has changed.
  std::string_view read(std::span<char> room);
  // Takes one record's worth at most, and returns how much that was.
  std::size_t write(std::string_view plain);
  void say_goodbye();

 private:
  explicit Tls(SSL_CTX* context);
  void note_why_it_stopped();

  std::unique_ptr<SSL, decltype(&SSL_free)> ssl_;
  State state_ = State::going_on;
};

}  // namespace othismos
