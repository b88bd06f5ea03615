#pragma once

#include <filesystem>

#include "proto/wire.h"

namespace othismos {

constexpr std::uint32_t replay_format = 1;
constexpr int largest_unpacked_replay = 64 << 20;

std::string pack_replay(const wire::Replay& replay);
// From its serialised bytes, in pieces.
std::string pack_replay(const std::vector<std::string>& parts);

// These two throw std::runtime_error with a sentence for the user. A replay that they return has a
// track, and its tracks are of one length and begin with a snapshot.
wire::Replay unpack_replay(std::string_view bytes);
wire::Replay read_replay(const std::filesystem::path& file);

}  // namespace othismos
