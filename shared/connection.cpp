#include "shared/connection.h"

#include <fmt/core.h>
#include <sys/resource.h>

#include <asio/connect.hpp>

#include "shared/stream.h"

namespace othismos {
namespace {

using asio::ip::tcp;

// It checks no chain of trust: the caller pins the certificate.
asio::ssl::context& client_context() {
  static asio::ssl::context context(asio::ssl::context::tlsv13_client);
  return context;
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
      if (error == asio::error::operation_aborted) return;
      // Out of descriptors, most likely: trying again at once would spin.
      if (error) return pause.start(Milliseconds(100), [this] { accept_next(); });
      const auto stream = std::make_shared<Stream>(loop, std::move(socket), largest_client_frame);
      stream->set_handlers(accept(stream));
      stream->start(tls ? &*tls : nullptr, Stream::Role::server);
      accept_next();
    });
  }

  EventLoop& loop;
  tcp::acceptor acceptor;
  Timer pause;
  Accept accept;
  std::optional<asio::ssl::context> tls;
};

Listener::Listener(EventLoop& loop, const Address& address,
                   const std::optional<std::string>& identity, Accept accept)
    : parts_(std::make_unique<Parts>(loop, std::move(accept))) {
  try {
    if (identity) {
      auto& tls = parts_->tls.emplace(asio::ssl::context::tlsv13_server);
      tls.use_certificate_chain(asio::buffer(*identity));
      tls.use_private_key(asio::buffer(*identity), asio::ssl::context::pem);
    }
    const auto endpoints =
        tcp::resolver(loop.context())
            .resolve(address.host, std::to_string(address.port), tcp::resolver::numeric_service);
    parts_->acceptor = tcp::acceptor(loop.context(), endpoints.begin()->endpoint());
  } catch (const std::system_error& error) {
    throw std::runtime_error(fmt::format("can't listen on {}: {}", address.text(), error.what()));
  }
  parts_->accept_next();
}

Listener::~Listener() = default;

Address Listener::address() const {
  const tcp::endpoint endpoint = parts_->acceptor.local_endpoint();
  return {endpoint.address().to_string(), endpoint.port()};
}

void raise_open_file_limit() {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
}

}  // namespace othismos
