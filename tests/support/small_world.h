// The real server, with one written world as its only campaign.
#pragma once

#include "client/link/lens.h"
#include "client/link/world_view.h"
#include "tests/support/guest.h"
#include "tests/support/land.h"
#include "tests/support/process.h"

namespace othismos {

struct SmallWorld {
  // Home is a, which has the hamlet. A fury with one asp waits two routes away.
  SmallWorld();
  // The TOML is that of world_text(), and may have more after it. The flags are the server's.
  explicit SmallWorld(const std::string& toml, Words more_flags = {});

  // Again, on the same port and with the same data.
  void start();
  void await_prompt(const Guest& guest);
  void order(Guest& guest, wire::DayOrder::Kind kind);
  // As a bot would, until the map is back.
  void fight(Guest& guest);

  ScratchFolder content;
  ScratchFolder data;
  Words flags;
  std::optional<ServerProcess> server;
  Address address;
  EventLoop loop;
};

int day_of(const Guest& guest);

}  // namespace othismos
