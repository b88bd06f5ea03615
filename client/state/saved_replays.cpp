#include "client/state/saved_replays.h"

#include <fmt/chrono.h>

#include "shared/replay_file.h"
#include "shared/seal.h"
#include "shared/system/folders.h"
#include "shared/text.h"

namespace othismos {

std::filesystem::path replay_folder() { return user_folder() / "replays"; }

std::filesystem::path save_replay(const wire::ReplayFile& replay) {
  // Only plain letters of the server's words go into a path.
  const wire::Table table = unpack_replay(replay.bytes()).table();
  std::string name = table.title();
  for (const wire::SeatView& seat : table.seats()) name += " " + seat.name();
  std::erase_if(name,
                [](unsigned char letter) { return letter != ' ' && std::isalnum(letter) == 0; });
  auto file = replay_folder() / fmt::format("{:%F} {:.80} {}.othismos-replay",
                                            fmt::localtime(std::time(nullptr)), name,
                                            to_hex(sha256(table.match()).substr(0, 2)));
  write_private_file(file, replay.bytes());
  return file;
}

}  // namespace othismos
