#include "shared/replay_file.h"

#include <fmt/format.h>
#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/io/gzip_stream.h>
#include <google/protobuf/io/zero_copy_stream_impl_lite.h>

#include <fstream>

#include "shared/framing.h"

namespace othismos {

namespace io = google::protobuf::io;

std::string pack_replay(const wire::Replay& replay) {
  return pack_replay(std::vector{replay.SerializeAsString()});
}

std::string pack_replay(const std::vector<std::string>& parts) {
  std::string bytes;
  io::StringOutputStream plain(&bytes);
  io::GzipOutputStream packed(&plain);
  for (const std::string& part : parts) io::CodedOutputStream(&packed).WriteString(part);
  packed.Close();
  return bytes;
}

wire::Replay unpack_replay(std::string_view bytes) {
  io::ArrayInputStream packed(bytes.data(), static_cast<int>(bytes.size()));
  io::GzipInputStream plain(&packed);
  io::LimitingInputStream limited(&plain, largest_unpacked_replay);
  wire::Replay replay;
  const bool parsed = replay.ParseFromZeroCopyStream(&limited);
  if (limited.ByteCount() >= largest_unpacked_replay)
    throw std::runtime_error(
        fmt::format("A replay may unpack to {} MiB.", largest_unpacked_replay >> 20));
  if (replay.format() > replay_format) {
    throw std::runtime_error(
        fmt::format("The replay has format {}, and this version reads up to {}: update the game.",
                    replay.format(), replay_format));
  }
  const auto whole = [&](const wire::Replay::Track& track) {
    return !track.updates().empty() && track.updates(0).snapshot() &&
           track.updates_size() == replay.rolls_size();
  };
  if (!parsed || replay.evidence().empty() || replay.tracks().empty() ||
      !std::ranges::all_of(replay.tracks(), whole))
    throw std::runtime_error("That is no Othismos replay, or it is damaged.");
  return replay;
}

wire::Replay read_replay(const std::filesystem::path& file) try {
  if (std::filesystem::file_size(file) > largest_server_frame)
    throw std::runtime_error(fmt::format("A replay may be {} MiB.", largest_server_frame >> 20));
  std::ifstream stream(file, std::ios::binary);
  return unpack_replay(std::string(std::istreambuf_iterator<char>(stream), {}));
} catch (const std::filesystem::filesystem_error& error) {
  throw std::runtime_error(file.string() + ": " + error.code().message());
} catch (const std::runtime_error& error) {
  throw std::runtime_error(file.string() + ": " + error.what());
}

}  // namespace othismos
