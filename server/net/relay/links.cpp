#include "server/net/relay/links.h"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "server/net/shard.h"

namespace othismos {
namespace {

class IncomingLink : public std::enable_shared_from_this<IncomingLink> {
 public:
  IncomingLink(EventLoop& loop, Shard& shard, std::shared_ptr<Connection> connection)
      : shard_(shard), connection_(std::move(connection)), timer_(loop) {}

  // It is its timer that keeps it, until its connection is closed.
  void close_if_silent_for(std::chrono::seconds time) {
    constexpr std::chrono::seconds longest_silence(30);
    timer_.start(time, [self = shared_from_this(), longest_silence] {
      if (std::exchange(self->heard_, false) || self->owes_an_answer_)
        return self->close_if_silent_for(longest_silence);
      self->connection_->close();
    });
  }

  void receive(std::string_view body) {
    heard_ = true;
    cluster::Letter letter;
    if (!letter.ParseFromArray(body.data(), count(body))) return connection_->close();
    if (!letter.order().empty()) return obey({letter.order().begin(), letter.order().end()});
    shard_.receive(std::move(letter));
  }

 private:
  void obey(const Words& words) {
    owes_an_answer_ = true;
    obey_operator(shard_, words, [self = shared_from_this()](const AdminAnswer& given) {
      cluster::OrderAnswer answer;
      answer.set_done(given.done);
      answer.set_text(given.text);
      self->connection_->send(answer.SerializeAsString());
      self->owes_an_answer_ = false;
      self->heard_ = true;
    });
  }

  Shard& shard_;
  std::shared_ptr<Connection> connection_;
  Timer timer_;
  bool heard_ = false;
  bool owes_an_answer_ = false;
};

// Nothing if the node could not be reached, and so has done nothing.
std::optional<AdminAnswer> ask_node(const Address& address, const LinkKey& key,
                                    const Words& words) {
  constexpr std::chrono::seconds time_to_connect(3);
  EventLoop loop;
  std::optional<AdminAnswer> answer;
  Timer deadline(loop);
  deadline.start(time_to_connect, [&] { loop.stop(); });
  const auto opened = [&](const Certificate&) {
    deadline.cancel();
    answer = AdminAnswer{false, "The node stopped before it answered."};
  };
  const auto answered = [&](std::string_view body) {
    cluster::OrderAnswer given;
    if (given.ParseFromArray(body.data(), count(body))) answer = {given.done(), given.text()};
    loop.stop();
  };
  const auto link =
      dial(loop, address, key,
           {.opened = opened, .frame = answered, .lost = [&](const auto&) { loop.stop(); }});
  cluster::Letter letter;
  for (const std::string& word : words) letter.add_order(word);
  link->send(letter.SerializeAsString());
  loop.run();
  link->close();
  return answer;
}

}  // namespace

void Links::send(const std::string& address, const std::string& letter) {
  std::shared_ptr<Connection>& link = by_address_[address];
  if (!link) {
    const auto lost = [this, address](const std::string& cause) {
      if (unreached_.insert(address).second)
        spdlog::warn("the link to {} is down: {}", address, cause);
      by_address_.erase(address);
    };
    link = dial(loop_, parse_address(address), key_,
                {.opened = [this, address](const Certificate&) { unreached_.erase(address); },
                 .frame = [](std::string_view) {},
                 .lost = lost});
  }
  link->send(letter);
}

void Links::hang_up(const std::string& address) {
  if (const auto link = by_address_.extract(address)) link.mapped()->close();
}

Connection::Handlers accept_link(EventLoop& loop, Shard& shard, std::shared_ptr<Connection> link) {
  constexpr std::chrono::seconds time_to_prove_itself(5);
  const auto incoming = std::make_shared<IncomingLink>(loop, shard, std::move(link));
  incoming->close_if_silent_for(time_to_prove_itself);
  return {.frame = [kept = incoming.get()](std::string_view body) { kept->receive(body); },
          .lost = [](const std::string&) {}};
}

AdminAnswer ask_cluster(const std::vector<std::string>& addresses, const LinkKey& key,
                        const Words& words) {
  for (const std::string& address : addresses) {
    if (auto answer = ask_node(parse_address(address), key, words)) return *answer;
  }
  if (addresses.empty()) throw std::runtime_error("No node is running on that database.");
  throw std::runtime_error(fmt::format("No node answers, at {}.", fmt::join(addresses, " or ")));
}

}  // namespace othismos
