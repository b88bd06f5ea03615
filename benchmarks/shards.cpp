// The throughput of two shards against one, driven in the process with no sockets and no disk.
// docs/operators/performance.md explains it.
#include <fmt/core.h>
#include <sodium.h>
#include <spdlog/spdlog.h>

#include <climits>
#include <iostream>

#include "client/bots/policy.h"
#include "client/link/plans.h"
#include "server/net/crew.h"
#include "server/net/shard.h"
#include "shared/system/folders.h"

namespace othismos {
namespace {

constexpr int matches = 100;

// It lives on its shard's thread, as a connection does, and its own work counts as the shard's.
class Player final : public Connection, public std::enable_shared_from_this<Player> {
 public:
  Player(EventLoop& loop, unsigned seed) : loop_(loop), chance_(seed) {}

  void greet(Shard& shard) {
    handlers_ = shard.sessions().accept(shared_from_this());
    wire::ClientFrame frame;
    frame.mutable_hello()->set_protocol(wire::protocol_version);
    frame.mutable_hello()->set_name("Bot");
    say(frame);
  }

  void send(std::string_view common, std::string_view own, Pace) override {
    loop_.post([this, body = std::string(common).append(own)] {
      hear(parse_stored<wire::ServerFrame>(body));
    });
  }
  std::string origin() const override { return "192.0.2.1"; }
  void close() override { throw std::runtime_error("a player was sent away"); }

 private:
  void say(const wire::ClientFrame& frame) const { handlers_.frame(frame.SerializeAsString()); }

  // Whoever else is waiting is the rival, on either shard.
  void seek_a_match() const {
    wire::ClientFrame frame =
        plan_match(options_for("skirmish"), {{{wire::PERSON}, {wire::PERSON}}}, true);
    frame.mutable_create_match()->set_or_join(true);
    say(frame);
  }

  void hear(const wire::ServerFrame& frame) {
    if (frame.has_refused()) throw std::runtime_error(frame.refused().refusal().reason());
    if (frame.has_welcome()) seek_a_match();
    if (!frame.has_update()) return;
    const wire::Update& update = frame.update();
    view_.patch(update);
    wire::ClientFrame answer;
    if (update.over()) {
      answer.mutable_leave_match()->set_match(update.match());
      say(answer);
      seek_a_match();
    } else if (update.has_prompt()) {
      wire::Command& command = *answer.mutable_command() =
          choose_answer(view_, update.prompt(), chance_);
      command.set_match(update.match());
      command.set_id(update.last_command() + 1);
      command.set_sequence(update.sequence());
      say(answer);
    }
  }

  EventLoop& loop_;
  std::mt19937 chance_;
  Handlers handlers_;
  MatchView view_;
};

double commands_a_second(const Match::EditionPointer& edition, int shards) {
  constexpr int warm_up = 1;
  constexpr int measured = 4;
  const Policy unlimited{{INT_MAX, INT_MAX, INT_MAX, INT_MAX, INT_MAX, INT_MAX, INT_MAX, INT_MAX}};
  const auto store = open_memory_store();
  Crew crew(shards, std::nullopt);
  Node node({{"node"}, "", shards}, *store, {edition}, unlimited, crew);
  for (int number = 0; number < 2 * matches; ++number) {
    const auto player = std::make_shared<Player>(crew.loop(number % shards), number);
    node.on_shard(number % shards, [player](Shard& shard) { player->greet(shard); });
  }
  crew.start([&](std::exception_ptr cause) { node.committer().fail(std::move(cause)); });
  const auto commands_after = [&](int seconds) {
    for (; seconds > 0; --seconds) {
      node.tick();
      crew.loop(0).run_for(std::chrono::seconds(1));
    }
    return node.census().sum(&ShardCounts::commands);
  };
  const std::int64_t before = commands_after(warm_up);
  const std::int64_t commands = commands_after(measured) - before;
  crew.stop();
  if (const auto failure = node.committer().failure()) std::rethrow_exception(failure);
  return static_cast<double>(commands) / measured;
}

}  // namespace
}  // namespace othismos

int main() try {
  using namespace othismos;
  if (sodium_init() < 0) throw std::runtime_error("libsodium could not start");
  spdlog::set_level(spdlog::level::warn);
  const auto edition = load_edition(read_bundle(shipped_folder() / "content"));
  std::vector<std::array<double, 3>> rounds;
  while (rounds.size() < 3) {
    const double one = commands_a_second(edition, 1);
    const double two = commands_a_second(edition, 2);
    rounds.push_back({two / one, one, two});
  }
  std::ranges::sort(rounds);
  const auto [ratio, one, two] = rounds[1];
  fmt::print("{{\"one_shard\": {:.0f}, \"two_shards\": {:.0f}, \"ratio\": {:.2f}}}\n", one, two,
             ratio);
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
