#include "tests/support/small_world.h"

#include "client/bots/policy.h"

namespace othismos {

SmallWorld::SmallWorld()
    : SmallWorld(world_text("a-b b-c", "{ pursuer = 'fury', at = ['c'] }", hamlet_at_home)) {}

SmallWorld::SmallWorld(const std::string& toml, Words more_flags) : flags(std::move(more_flags)) {
  copy(source_folder / "server/data", content.path(), std::filesystem::copy_options::recursive);
  for (const char* part : {"worlds", "stories", "lessons.toml"})
    std::filesystem::remove_all(content.path() / part);
  content.write("test.toml", toml);
  content.write("maps/hamlet.tmx", hamlet_map());
  flags.insert(flags.end(), {"--load-test", "--data", data.path(), "--content", content.path()});
  start();
}

void SmallWorld::start() {
  server.emplace(flags, address.host.empty() ? 0 : address.port);
  address = server.value().address;
}

void SmallWorld::await_prompt(const Guest& guest) {
  run_until(loop, [&] { return guest.link.online() && guest.feed().prompt; });
}

void SmallWorld::order(Guest& guest, wire::DayOrder::Kind kind) {
  await_prompt(guest);
  wire::Command command;
  *command.mutable_campaign()->mutable_order() = *std::ranges::find(
      guest.feed().prompt.value().campaign().orders(), kind, &wire::DayOrder::kind);
  guest.play(command);
}

void SmallWorld::fight(Guest& guest) {
  std::mt19937 chance(1);
  for (await_prompt(guest); own_battle(guest.feed()) != 0; await_prompt(guest)) {
    guest.play(choose_answer(guest.feed().view, guest.feed().prompt.value(), chance));
  }
}

int day_of(const Guest& guest) { return WorldView(guest.feed().view).almanac.day(); }

}  // namespace othismos
