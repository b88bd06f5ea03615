#include <fmt/core.h>

#include <asio/ip/v6_only.hpp>
#include <asio/read.hpp>

#include "shared/stream.h"

namespace othismos {
namespace {

using asio::ip::tcp;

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
  acceptor.non_blocking(true);
  // Or else Asio waits for another connection in place of one that was aborted.
  acceptor.set_option(tcp::acceptor::enable_connection_aborted(true));
  return acceptor;
}

RawAddress peer_of(const tcp::socket& socket) {
  std::error_code gone;
  const asio::ip::address address = socket.remote_endpoint(gone).address();
  return (address.is_v4() ? make_address_v6(asio::ip::v4_mapped, address.to_v4()) : address.to_v6())
      .to_bytes();
}

// A connection from a proxy, until its header has been read. With a bad or a late one, it is
// closed.
class ProxiedArrival : public std::enable_shared_from_this<ProxiedArrival> {
 public:
  using Start = std::function<void(tcp::socket, std::optional<RawAddress>)>;

  ProxiedArrival(EventLoop& loop, tcp::socket socket, Start start)
      : socket_(std::move(socket)), deadline_(loop), start_(std::move(start)) {}

  void read_header() {
    constexpr std::chrono::seconds time_for_a_header(5);
    deadline_.start(time_for_a_header, [this] { socket_.close(); });
    read_more(proxy_header_start, [this] {
      const auto rest = rest_of_proxy_header(header_);
      if (rest)
        read_more(*rest, [this] { start_(std::move(socket_), source_in_proxy_header(header_)); });
    });
  }

 private:
  void read_more(std::size_t size, Job then) {
    header_.resize(header_.size() + size);
    asio::async_read(
        socket_, asio::buffer(header_) + (header_.size() - size),
        [self = shared_from_this(), then = std::move(then)](std::error_code error, std::size_t) {
          if (!error && self->socket_.is_open()) then();
        });
  }

  tcp::socket socket_;
  Timer deadline_;
  Start start_;
  std::string header_;
};

}  // namespace

struct Listener::Parts : std::enable_shared_from_this<Parts> {
  // A loop that takes connections.
  struct Desk {
    void start(tcp::socket socket, const TlsContext& context,
               const std::optional<RawAddress>& source) const {
      const auto stream = std::make_shared<Stream>(loop, bounds, batcher);
      stream->socket() = std::move(socket);
      if (source) stream->set_source(asio::ip::address_v6(*source));
      stream->set_handlers(accept(stream));
      if (stream->closed()) return;
      stream->start(context ? std::optional(Tls::as_server(context.get())) : std::nullopt);
    }

    EventLoop& loop;
    Accept accept;
    Stream::Bounds bounds;
    std::shared_ptr<Batcher> batcher;
  };

  Parts(EventLoop& owner, TlsContext context, const Stream::Bounds& given, Milliseconds batch)
      : loop(owner),
        acceptor(owner.context()),
        retry(owner),
        tls(std::move(context)),
        bounds(given),
        batch_time(batch) {}

  void listen(const Address& address, Accept accept) {
    add_desk(loop, std::move(accept));
    try {
      acceptor = acceptor_on(loop, address);
    } catch (const std::system_error& error) {
      throw std::runtime_error(fmt::format("can't listen on {}: {}", address.text(), error.what()));
    }
    protocol = acceptor.local_endpoint().protocol();
    await_connections();
  }

  void add_desk(EventLoop& own, Accept accept) {
    const auto batcher =
        batch_time.count() > 0 ? std::make_shared<Batcher>(own, batch_time) : nullptr;
    desks.push_back(std::make_shared<Desk>(Desk{own, std::move(accept), bounds, batcher}));
  }

  void await_connections() {
    acceptor.async_wait(tcp::acceptor::wait_read, [weak = weak_from_this()](std::error_code) {
      if (const auto self = weak.lock()) self->accept_some();
    });
  }

  // A few at a time, so that a crowd's arrival does not hold up play.
  void accept_some() {
    constexpr int at_once = 8;
    for (int taken = 0; taken < at_once && acceptor.is_open(); ++taken) {
      std::error_code error;
      tcp::socket socket = acceptor.accept(error);
      if (error == asio::error::connection_aborted) continue;
      if (error && error != asio::error::would_block) return fail(error);
      failure.reset();
      if (error) break;
      admit(std::move(socket));
    }
    if (acceptor.is_open()) await_connections();
  }

  // Whoever is waiting keeps the socket readable, so to wait for that would spin.
  void fail(std::error_code error) {
    failure = "can't accept connections: " + error.message();
    retry.start(Milliseconds(100), [this] { accept_some(); });
  }

  void admit(tcp::socket socket) {
    if (!proxies.include(peer_of(socket))) return start(std::move(socket), std::nullopt);
    std::make_shared<ProxiedArrival>(
        loop, std::move(socket),
        [weak = weak_from_this()](tcp::socket opened, std::optional<RawAddress> source) {
          const auto self = weak.lock();
          if (self && self->acceptor.is_open()) self->start(std::move(opened), source);
        })
        ->read_header();
  }

  void start(tcp::socket socket, const std::optional<RawAddress>& source) {
    const std::shared_ptr<const Desk> desk = desks[dealt++ % desks.size()];
    if (&desk->loop == &loop) return desk->start(std::move(socket), tls, source);
    const auto moved =
        std::make_shared<tcp::socket>(desk->loop.context(), protocol, socket.release());
    desk->loop.post(
        [desk, moved, context = tls, source] { desk->start(std::move(*moved), context, source); });
  }

  EventLoop& loop;
  tcp::acceptor acceptor;
  tcp protocol = tcp::v6();
  Timer retry;
  TlsContext tls;
  Stream::Bounds bounds;
  Milliseconds batch_time;
  std::vector<std::shared_ptr<const Desk>> desks;
  std::size_t dealt = 0;
  Proxies proxies;
  std::optional<std::string> failure;
};

Listener::Listener(EventLoop& loop, const Address& address,
                   const std::optional<std::string>& identity, Milliseconds batch_time,
                   Accept accept, Milliseconds stall_time)
    : parts_(std::make_shared<Parts>(
          loop, identity ? server_context(*identity) : nullptr,
          Stream::Bounds{largest_client_frame, SendQueue::largest_backlog, stall_time},
          batch_time)) {
  parts_->listen(address, std::move(accept));
}

Listener::Listener(EventLoop& loop, const Address& address, const LinkKey& key, Accept accept)
    : parts_(std::make_shared<Parts>(loop, key.context, Stream::link_bounds, Milliseconds(0))) {
  parts_->listen(address, std::move(accept));
}

Listener::~Listener() = default;

void Listener::share_with(EventLoop& loop, Accept accept) {
  parts_->add_desk(loop, std::move(accept));
}

void Listener::set_identity(const std::string& pem) {
  if (!parts_->tls) throw std::runtime_error("a plaintext server has no certificate to replace");
  // OpenSSL keeps the old context for as long as a connection uses it.
  parts_->tls = server_context(pem);
}

void Listener::trust_proxies(Proxies proxies) { parts_->proxies = std::move(proxies); }

std::optional<std::string> Listener::failure() const { return parts_->failure; }

void Listener::close() {
  parts_->acceptor.close();
  parts_->failure.reset();
}

Address Listener::address() const {
  const tcp::endpoint endpoint = parts_->acceptor.local_endpoint();
  return {endpoint.address().to_string(), endpoint.port()};
}

}  // namespace othismos
