#include "tests/harness/house.h"

#include "client/link/plans.h"
#include "shared/answers.h"

namespace othismos {

std::string Caller::ask(const wire::ClientFrame& frame) {
  const std::size_t before = heard.size();
  say_bytes(frame.SerializeAsString());
  for (const wire::ServerFrame& answer : std::span(heard).subspan(before)) {
    if (answer.has_refused() || answer.has_farewell())
      return answer.refused().refusal().reason() + answer.farewell().reason();
  }
  return "";
}

void Caller::say_bytes(std::string_view body) {
  if (!closed) handlers.frame(body);
  house_.settle();
}

std::string Caller::play(wire::Command command) {
  command.set_match(match());
  command.set_id(update.last_command() + 1);
  command.set_sequence(view.sequence());
  wire::ClientFrame frame;
  *frame.mutable_command() = command;
  return ask(frame);
}

void Caller::pass() {
  const auto groups = answers_to(update.prompt());
  const std::string refusal = play(
      update.prompt().has_skirmish() ? groups.at(groups.size() - 1).front() : groups.at(0).back());
  if (!refusal.empty()) throw std::logic_error(refusal);
}

void Caller::hang_up() {
  if (!std::exchange(closed, true)) handlers.lost("it hung up");
  house_.settle();
}

void Caller::send(std::string_view common, std::string_view own, Pace) {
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

House::Running::Running(House& house, Surroundings surroundings)
    : store(house.durable_ ? open_sqlite_store(house.data.path()) : open_memory_store()),
      lobby(*store, house.edition, house.customs_, std::move(surroundings)),
      admin(lobby, porch, house.data.path()) {}

House::House(Customs customs, bool durable) : customs_(std::move(customs)), durable_(durable) {
  restart();
}

Caller& House::connect(const std::string& origin) {
  const auto caller = callers_.emplace_back(std::make_shared<Caller>(*this, origin));
  caller->handlers = running_->porch.accept(caller);
  return *caller;
}

Caller& House::greet(wire::Hello hello, const std::string& origin) {
  wire::ClientFrame frame;
  hello.set_protocol(wire::protocol_version);
  *frame.mutable_hello() = hello;
  Caller& caller = connect(origin);
  caller.ask(frame);
  return caller;
}

Caller& House::guest(const std::string& name) {
  wire::Hello hello;
  hello.set_name(name);
  return greet(hello);
}

Caller& House::bring_back(const Caller& caller) {
  wire::Hello hello;
  hello.set_name(caller.welcome.name());
  hello.set_token(caller.welcome.token());
  Caller& back = greet(hello);
  wire::ClientFrame join = join_frame(caller.match());
  join.mutable_join_match()->set_recap(true);
  if (!caller.match().empty()) back.ask(join);
  return back;
}

AdminAnswer House::order(const Words& words) {
  std::optional<AdminAnswer> answer;
  running_->admin.obey(words, [&](const AdminAnswer& given) { answer = given; });
  settle();
  return answer.value();
}

void House::settle() {
  for (; !jobs_.empty(); jobs_.pop_front()) jobs_.front()();
}

void House::wait(int seconds) {
  wire::ClientFrame ping;
  ping.mutable_ping();
  for (; seconds > 0; --seconds) {
    uptime_ += std::chrono::seconds(1);
    for (const auto& caller : callers_) {
      if (!caller->silent && caller->welcome.protocol() > 0) caller->ask(ping);
    }
    running_->porch.tick();
    running_->lobby.tick();
    settle();
  }
}

void House::restart() {
  for (const auto& caller : callers_) caller->closed = true;
  jobs_.clear();
  running_.reset();
  uptime_ = {};
  const Offload later = [this](const Job& work, const Job& then) {
    jobs_.emplace_back([work, then] {
      work();
      then();
    });
  };
  running_ = std::make_unique<Running>(
      *this, Surroundings{later, later, later, [this] { return uptime_; }});
  settle();
}

}  // namespace othismos
