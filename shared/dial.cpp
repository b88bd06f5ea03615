// From a host's name to a connected socket, after RFC 8305 ("Happy Eyeballs").
#include <future>
#include <list>
#include <map>
#include <thread>

#include "shared/stream.h"

namespace othismos {
namespace {

using asio::ip::tcp;
using Lookup = std::shared_future<std::vector<Address>>;

constexpr Milliseconds lookup_poll_time(5);
// For which each address is tried before the next joins in.
constexpr Milliseconds head_start(250);

bool is_numeric(const std::string& host) {
  std::error_code error;
  asio::ip::make_address(host, error);
  return !error;
}

bool is_done(const Lookup& lookup) {
  return lookup.wait_for(Milliseconds(0)) == std::future_status::ready;
}

// The system's look-up can't be interrupted, and Asio's resolver would have the loop's destructor
// wait for it. So it has a detached thread, which touches nothing but its own result.
Lookup look_up(const Address& address, const Resolver& resolver) {
  // A thousand bots that dial one name share one thread.
  thread_local std::map<std::string, Lookup> under_way;
  std::erase_if(under_way, [](const auto& entry) { return is_done(entry.second); });
  if (const auto found = under_way.find(address.text()); found != under_way.end())
    return found->second;
  std::packaged_task<std::vector<Address>()> task([=] { return resolver(address); });
  Lookup lookup = task.get_future().share();
  std::thread(std::move(task)).detach();
  return under_way[address.text()] = std::move(lookup);
}

// The two families by turns, so that a broken one costs a single head start.
std::deque<tcp::endpoint> in_order_of_trial(const std::vector<Address>& addresses) {
  std::multimap<int, tcp::endpoint> by_round;
  std::map<bool, int> rounds;
  for (const Address& address : addresses) {
    const tcp::endpoint endpoint(asio::ip::make_address(address.host), address.port);
    by_round.emplace(rounds[endpoint.address().is_v6()]++, endpoint);
  }
  std::deque<tcp::endpoint> order;
  for (const auto& [round, endpoint] : by_round) order.push_back(endpoint);
  return order;
}

// Kept alive by its timer and its attempts, which end once the stream is connected or closed.
class Dialler : public std::enable_shared_from_this<Dialler> {
 public:
  using Connected = std::function<void(Stream&)>;

  Dialler(EventLoop& loop, std::shared_ptr<Stream> stream, Connected connected)
      : loop_(loop), stream_(std::move(stream)), connected_(std::move(connected)), timer_(loop) {}

  void await(const Lookup& lookup) {
    timer_.start(lookup_poll_time, [self = shared_from_this(), lookup] {
      if (self->stream_->closed()) return;
      if (!is_done(lookup)) return self->await(lookup);
      if (lookup.get().empty()) return self->stream_->lose("no such host is known");
      self->race(lookup.get());
    });
  }

  void race(const std::vector<Address>& addresses) {
    untried_ = in_order_of_trial(addresses);
    try_next();
  }

 private:
  void try_next() {
    if (stream_->closed()) return stop();
    timer_.start(head_start, [self = shared_from_this()] { self->try_next(); });
    if (untried_.empty()) return;
    const auto attempt = attempts_.emplace(attempts_.end(), loop_.context());
    attempt->async_connect(untried_.front(),
                           [self = shared_from_this(), attempt](std::error_code error) {
                             if (!self->stopped_) self->end_attempt(attempt, error);
                           });
    untried_.pop_front();
  }

  void end_attempt(std::list<tcp::socket>::iterator attempt, std::error_code error) {
    tcp::socket socket = std::move(*attempt);
    attempts_.erase(attempt);
    if (error && !untried_.empty()) return try_next();
    if (error && !attempts_.empty()) return;
    stop();
    if (error || stream_->closed()) return stream_->lose(error.message());
    stream_->socket() = std::move(socket);
    connected_(*stream_);
  }

  void stop() {
    stopped_ = true;
    timer_.cancel();
    attempts_.clear();
  }

  EventLoop& loop_;
  std::shared_ptr<Stream> stream_;
  Connected connected_;
  Timer timer_;
  std::deque<tcp::endpoint> untried_;
  std::list<tcp::socket> attempts_;
  bool stopped_ = false;
};

std::shared_ptr<Connection> dial_with(EventLoop& loop, const Address& address,
                                      const TlsContext& tls, const Stream::Bounds& bounds,
                                      Connection::Handlers handlers, const Resolver& resolver) {
  auto stream = std::make_shared<Stream>(loop, bounds);
  stream->set_handlers(std::move(handlers));
  const bool numeric = is_numeric(address.host);
  const auto dialler = std::make_shared<Dialler>(
      loop, stream, [tls, name = numeric ? "" : address.host](Stream& connected) {
        connected.start(tls ? std::optional(Tls::as_client(tls.get(), name)) : std::nullopt);
      });
  if (numeric) {
    dialler->race({address});
  } else {
    dialler->await(look_up(address, resolver));
  }
  return stream;
}

}  // namespace

std::vector<Address> system_resolver(const Address& address) {
  asio::io_context context;
  std::error_code unknown;
  std::vector<Address> found;
  for (const auto& entry : tcp::resolver(context).resolve(
           address.host, std::to_string(address.port), tcp::resolver::numeric_service, unknown))
    found.push_back({entry.endpoint().address().to_string(), address.port});
  return found;
}

std::shared_ptr<Connection> dial(EventLoop& loop, const Address& address, bool plaintext,
                                 Connection::Handlers handlers, const Resolver& resolver) {
  return dial_with(loop, address, plaintext ? nullptr : client_context(),
                   {largest_server_frame, SendQueue::largest_backlog, default_stall_time},
                   std::move(handlers), resolver);
}

std::shared_ptr<Connection> dial(EventLoop& loop, const Address& address, const LinkKey& key,
                                 Connection::Handlers handlers) {
  return dial_with(loop, address, key.context, Stream::link_bounds, std::move(handlers),
                   system_resolver);
}

}  // namespace othismos
