#include "tests/harness/test_server.h"

#include <spdlog/sinks/ostream_sink.h>
#include <spdlog/spdlog.h>

#include "client/link/plans.h"
#include "shared/answers.h"

namespace othismos {

std::string TestClient::ask(const wire::ClientFrame& frame) {
  const std::size_t before = heard.size();
  say_bytes(frame.SerializeAsString());
  for (const wire::ServerFrame& answer : std::span(heard).subspan(before)) {
    if (answer.has_refused() || answer.has_farewell())
      return answer.refused().refusal().reason() + answer.farewell().reason();
  }
  return "";
}

void TestClient::say_bytes(std::string_view body) {
  unheard_.emplace_back(body);
  speak_up();
  server_.settle();
}

void TestClient::speak_up() {
  if (!closed && !server_.running(node)) return;
  for (const std::string& body : std::exchange(unheard_, {})) {
    if (!closed) handlers.frame(body);
  }
}

std::string TestClient::play(wire::Command command) {
  command.set_match(match());
  command.set_id(update.last_command() + 1);
  command.set_sequence(view.sequence());
  wire::ClientFrame frame;
  *frame.mutable_command() = command;
  return ask(frame);
}

void TestClient::pass() {
  const auto groups = answers_to(update.prompt());
  const std::string refusal = play(
      update.prompt().has_skirmish() ? groups.at(groups.size() - 1).front() : groups.at(0).back());
  if (!refusal.empty()) throw std::logic_error(refusal);
}

void TestClient::hang_up() {
  // A node that is frozen finds out when the connection stays silent.
  if (!std::exchange(closed, true) && server_.running(node)) handlers.lost("it hung up");
  server_.settle();
}

void TestClient::send(std::string_view common, std::string_view own, Pace) {
  if (closed) return;
  wire::ServerFrame frame;
  if (!frame.ParseFromString(std::string(common).append(own)))
    throw std::logic_error("the server sent no ServerFrame");
  if (frame.has_pong()) return;
  heard.push_back(frame);
  if (frame.has_welcome()) welcome = frame.welcome();
  if (frame.has_table()) table = frame.table();
  if (!frame.has_update()) return;
  update = frame.update();
  view.patch(update);
}

TestServer::TestServer(Policy policy, bool durable, unsigned seed)
    : secrets_(seed),
      policy_(std::move(policy)),
      open_store_(
          [=, this] { return durable ? open_sqlite_store(data.path()) : open_memory_store(); }),
      nodes_(1),
      former_ids_(1) {
  spdlog::default_logger()->sinks() = {std::make_shared<spdlog::sinks::ostream_sink_st>(log_)};
  restart();
}

TestServer::TestServer(Nodes nodes, Policy policy, unsigned seed)
    : secrets_(seed),
      policy_(std::move(policy)),
      open_store_([this] { return std::make_unique<SharedStore>(data.path(), clock_); }),
      nodes_(nodes.count),
      former_ids_(nodes.count) {
  spdlog::default_logger()->sinks() = {std::make_shared<spdlog::sinks::ostream_sink_st>(log_)};
  restart();
  // For the first to hear of the last.
  wait(1);
}

TestServer::~TestServer() { spdlog::default_logger()->sinks().clear(); }

TestClient& TestServer::connect(const std::string& origin) {
  const auto client = clients_.emplace_back(std::make_shared<TestClient>(*this, origin, door));
  client->handlers = node(door).shard(count(clients_) % shards).sessions().accept(client);
  return *client;
}

TestClient& TestServer::greet(wire::Hello hello, const std::string& origin) {
  wire::ClientFrame frame;
  hello.set_protocol(wire::protocol_version);
  *frame.mutable_hello() = hello;
  TestClient& client = connect(origin);
  client.ask(frame);
  return client;
}

TestClient& TestServer::guest(const std::string& name) {
  wire::Hello hello;
  hello.set_name(name);
  return greet(hello);
}

TestClient& TestServer::bring_back(const TestClient& client) {
  wire::Hello hello;
  hello.set_name(client.welcome.name());
  hello.set_token(client.welcome.token());
  TestClient& back = greet(hello);
  wire::ClientFrame join = join_frame(client.match());
  join.mutable_join_match()->set_recap(true);
  if (!client.match().empty()) back.ask(join);
  return back;
}

AdminAnswer TestServer::order(const Words& words) {
  std::optional<AdminAnswer> answer;
  obey_operator(node(door).shard(0), words, [&](const AdminAnswer& given) { answer = given; });
  settle();
  for (int seconds = 0; !answer && seconds < 30; ++seconds) wait(1);
  return answer.value();
}

bool TestServer::advance(Thread thread, int node, int choice) {
  if (!nodes_.at(node)) return false;
  const auto carrier = [&](const auto& address, const auto& letter) {
    carry(node, address, letter);
  };
  if (!nodes_[node]->advance(thread, choice, carrier)) return false;
  try {
    if (const auto failure = nodes_[node]->node().committer().failure())
      std::rethrow_exception(failure);
  } catch (const Ousted&) {
    const NodeId id = nodes_[node]->node().id();
    kill(node);
    former_ids_[node] = id;
    start(node);
  }
  return true;
}

void TestServer::settle() {
  for (bool moved = true; std::exchange(moved, false);) {
    for (int node = 0; node < count(nodes_); ++node) {
      for (const Thread thread : all_threads) {
        if (!held.contains(thread) && !held_at[node].contains(thread) && advance(thread, node))
          moved = true;
      }
    }
  }
}

void TestServer::wait(int seconds) {
  wire::ClientFrame ping;
  ping.mutable_ping();
  for (; seconds > 0; --seconds) {
    clock_ += std::chrono::seconds(1);
    for (const auto& client : clients_) {
      if (!client->silent && !client->closed && client->welcome.protocol() > 0) client->ask(ping);
    }
    for (int index = 0; index < count(nodes_); ++index) {
      if (running(index)) node(index).tick();
    }
    settle();
  }
}

void TestServer::kill(int node) {
  for (const auto& client : clients_) client->closed = client->closed || client->node == node;
  nodes_.at(node).reset();
}

void TestServer::start(int node) {
  const NodeAddress self{
      {fmt::format("life {}", ++lives_)}, store_->shared() ? std::to_string(node) : "", shards};
  nodes_.at(node) = std::make_unique<TestNode>(self, *store_, Stock{edition, mods}, policy_, clock_,
                                               former_ids_[node]);
}

void TestServer::restart() {
  for (int node = 0; node < count(nodes_); ++node) kill(node);
  store_.reset();
  store_ = open_store_();
  for (int node = 0; node < count(nodes_); ++node) start(node);
  settle();
}

void TestServer::freeze(int node) { nodes_.at(node)->frozen = true; }

void TestServer::thaw(int node) {
  nodes_.at(node)->frozen = false;
  for (const auto& client : clients_) client->speak_up();
  settle();
}

std::vector<const Room*> TestServer::rooms() {
  std::vector<const Room*> all;
  for (int index = 0; index < count(nodes_); ++index) {
    for (int shard = 0; running(index) && shard < shards; ++shard)
      std::ranges::copy(node(index).shard(shard).rooms().all(), std::back_inserter(all));
  }
  return all;
}

std::int64_t TestServer::faults() {
  std::int64_t all = 0;
  for (const auto& one : nodes_) all += one ? one->node().census().sum(&ShardCounts::faults) : 0;
  return all;
}

void TestServer::set_policy(const Policy& policy) {
  node(door).on_every_shard([policy](Shard& shard) { shard.set_policy(policy); });
  settle();
}

// What is sent to a frozen node is lost, as when its link is given up.
void TestServer::carry(int from, const std::string& address, const std::string& letter) {
  const int to = std::stoi(address);
  if (!running(to) || loses(from, to)) return;
  node(to).shard(0).receive(parse_stored<cluster::Letter>(letter));
}

}  // namespace othismos
