#include "shared/connection.h"

#include <fmt/core.h>
#include <sys/resource.h>

#include <asio/connect.hpp>
#include <asio/ip/v6_only.hpp>

#include "shared/stream.h"

namespace othismos {
namespace {

using asio::ip::tcp;

// It checks no chain of trust: the caller pins the certificate.
asio::ssl::context& client_context() {
  static asio::ssl::context context(asio::ssl::context::tlsv13_client);
  return context;
}

tcp::acceptor acceptor_on(EventLoop& loop, const Address& address) {
  const tcp::endpoint endpoint =
      *tcp::resolver(loop.context())
           .resolve(address.host, std::to_string(address.port), tcp::resolver::numeric_service)
           .begin();
  const bool everywhere = endpoint.address() == asio::ip::address_v6::any();
  tcp::acceptor acceptor(loop.context());
  std::error_code no_ipv6;
  acceptor.open(endpoint.protocol(), no_ipv6);
  if (no_ipv6 && everywhere) return acceptor_on(loop, {"0.0.0.0", address.port});
  if (no_ipv6) throw std::system_error(no_ipv6);
  acceptor.set_option(tcp::acceptor::reuse_address(true));
  if (everywhere) acceptor.set_option(asio::ip::v6_only(false));
  acceptor.bind(endpoint);
  acceptor.listen();
  return acceptor;
}

}  // namespace

std::shared_ptr<Connection> dial(EventLoop& loop, const Address& address, bool plaintext,
                                 Connection::Handlers handlers) {
  auto stream = std::make_shared<Stream>(loop, tcp::socket(loop.context()), largest_server_frame);
  stream->set_handlers(std::move(handlers));
  const auto connected = [stream, plaintext](std::error_code error, const tcp::endpoint&) {
    if (error || stream->closed()) return stream->lose(error.message());
    stream->start(plaintext ? nullptr : &client_context(), Stream::Role::client);
  };
  auto resolver = std::make_shared<tcp::resolver>(loop.context());
  resolver->async_resolve(
      address.host, std::to_string(address.port), tcp::resolver::numeric_service,
      [stream, resolver, connected](std::error_code error, const tcp::resolver::results_type& all) {
        if (error || stream->closed()) return stream->lose("no such host is known");
        asio::async_connect(stream->socket(), all, connected);
      });
  return stream;
}

struct Listener::Parts {
  Parts(EventLoop& owner, Accept on_accept)
      : loop(owner), acceptor(owner.context()), pause(owner), accept(std::move(on_accept)) {}

  void accept_next() {
    acceptor.async_accept([this](std::error_code error, tcp::socket socket) {
      if (error == asio::error::operation_aborted || !acceptor.is_open()) return;
      // Out of descriptors, most likely: trying again at once would spin.
      if (error) return pause.start(Milliseconds(100), [this] { accept_next(); });
      const auto stream =
          std::make_shared<Stream>(loop, std::move(socket), largest_client_frame, batcher);
      stream->set_handlers(accept(stream));
      stream->start(tls ? &*tls : nullptr, Stream::Role::server);
      accept_next();
    });
  }

  EventLoop& loop;
  tcp::acceptor acceptor;
  Timer pause;
  Accept accept;
  std::shared_ptr<Batcher> batcher;
  std::optional<asio::ssl::context> tls;
};

Listener::Listener(EventLoop& loop, const Address& address,
                   const std::optional<std::string>& identity, Milliseconds batch_time,
                   Accept accept)
    : parts_(std::make_unique<Parts>(loop, std::move(accept))) {
  if (batch_time.count() > 0) parts_->batcher = std::make_shared<Batcher>(loop, batch_time);
  try {
    if (identity) {
      auto& tls = parts_->tls.emplace(asio::ssl::context::tlsv13_server);
      // No client resumes a session, and tickets are a good part of a handshake's cost.
      SSL_CTX_set_num_tickets(tls.native_handle(), 0);
      tls.use_certificate_chain(asio::buffer(*identity));
      tls.use_private_key(asio::buffer(*identity), asio::ssl::context::pem);
    }
    parts_->acceptor = acceptor_on(loop, address);
  } catch (const std::system_error& error) {
    throw std::runtime_error(fmt::format("can't listen on {}: {}", address.text(), error.what()));
  }
  parts_->accept_next();
}

Listener::~Listener() = default;

void Listener::close() { parts_->acceptor.close(); }

Address Listener::address() const {
  const tcp::endpoint endpoint = parts_->acceptor.local_endpoint();
  return {endpoint.address().to_string(), endpoint.port()};
}

long raise_open_file_limit() {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
  return static_cast<long>(limit.rlim_max);
}

}  // namespace othismos
