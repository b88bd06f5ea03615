// The replays that are kept on the player's machine.
#pragma once

#include <filesystem>

#include "proto/wire.h"

namespace othismos {

std::filesystem::path replay_folder();
// Returns its file, whose name begins with the date. Throws if it is damaged or can't be written.
std::filesystem::path save_replay(const wire::ReplayFile& replay);

}  // namespace othismos
