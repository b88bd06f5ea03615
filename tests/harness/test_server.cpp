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
  if (!closed) handlers.frame(body);
  server_.settle();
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
  if (!std::exchange(closed, true)) handlers.lost("it hung up");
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

TestServer::Running::Running(TestServer& server, Surroundings surroundings)
    : store(server.durable_ ? open_sqlite_store(server.data.path()) : open_memory_store()),
      shard(*store, server.edition, server.policy_, std::move(surroundings)),
      admin(sessions, server.data.path()) {}

TestServer::TestServer(Policy policy, bool durable, unsigned seed)
    : secrets_(seed), policy_(std::move(policy)), durable_(durable) {
  spdlog::default_logger()->sinks() = {std::make_shared<spdlog::sinks::ostream_sink_st>(log_)};
  restart();
}

TestServer::~TestServer() { spdlog::default_logger()->sinks().clear(); }

TestClient& TestServer::connect(const std::string& origin) {
  const auto client = clients_.emplace_back(std::make_shared<TestClient>(*this, origin));
  client->handlers = running_->sessions.accept(client);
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
  running_->admin.obey(words, [&](const AdminAnswer& given) { answer = given; });
  settle();
  return answer.value();
}

bool TestServer::advance(Thread thread) {
  std::deque<Task>& tasks = tasks_[thread];
  if (tasks.empty()) return false;
  if (tasks.front().work) {
    std::exchange(tasks.front().work, {})();
    return true;
  }
  const Job then = std::move(tasks.front().then);
  tasks.pop_front();
  then();
  return true;
}

void TestServer::settle() {
  const auto moves = [this](Thread thread) { return !held.contains(thread) && advance(thread); };
  while (std::ranges::any_of(threads, moves)) continue;
}

void TestServer::wait(int seconds) {
  wire::ClientFrame ping;
  ping.mutable_ping();
  for (; seconds > 0; --seconds) {
    uptime_ += std::chrono::seconds(1);
    for (const auto& client : clients_) {
      if (!client->silent && client->welcome.protocol() > 0) client->ask(ping);
    }
    running_->sessions.tick();
    running_->shard.tick();
    settle();
  }
}

void TestServer::restart() {
  for (const auto& client : clients_) client->closed = true;
  tasks_ = {};
  running_.reset();
  uptime_ = {};
  const auto on = [this](Thread thread) -> Offload {
    return [this, thread](Job work, Job then) {
      tasks_[thread].push_back({std::move(work), std::move(then)});
    };
  };
  running_ =
      std::make_unique<Running>(*this, Surroundings{on(committer), on(ai), on(ai), on(hasher),
                                                    on(replayer), [this] { return uptime_; }});
  settle();
}

}  // namespace othismos
