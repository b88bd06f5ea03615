#include "tests/fuzz/targets.h"

#include "client/bots/errands.h"
#include "client/link/plans.h"
#include "server/content/read_map.h"
#include "server/match/audit.h"
#include "shared/answers.h"
#include "shared/framing.h"
#include "shared/reading/content_error.h"
#include "shared/replay_file.h"
#include "shared/staging/assets.h"
#include "shared/staging/rig.h"
#include "tests/harness/test_server.h"

namespace othismos {
namespace {

constexpr std::array fuzzed_modes{"skirmish", "phalanx", "coop", "cards"};

// However the bytes are cut up, the same frames must come out.
void fuzz_frames(std::string_view bytes) {
  const auto frames_in = [&](std::size_t piece) {
    std::vector<std::string> frames;
    FrameReader reader(largest_client_frame);
    for (std::size_t at = 0; at < bytes.size(); at += piece) {
      reader.feed(bytes.substr(at, piece));
      while (const auto body = reader.next()) frames.emplace_back(*body);
    }
    return frames;
  };
  if (frames_in(1 + bytes.size() % 7) != frames_in(1 + bytes.size()))
    throw std::logic_error("the frames depend on the cuts");
}

TestClient& player_in(TestServer& server, const std::string& mode) {
  TestClient& player = server.guest("Ann");
  player.ask(plan_match(options_for(mode),
                        {{{wire::PERSON}, std::vector(mode == "coop" ? 0 : 1, wire::RANDOM_AI)}},
                        true));
  return player;
}

// A byte for the mode, and then requests. Each is aimed at the player's match, or none would get
// far.
void fuzz_commands(std::string_view bytes) {
  if (bytes.empty()) return;
  TestServer server({}, false);
  TestClient& player =
      player_in(server, fuzzed_modes[static_cast<unsigned char>(bytes[0]) % fuzzed_modes.size()]);
  FrameReader reader(largest_client_frame);
  reader.feed(bytes.substr(1));
  for (wire::ClientFrame frame; const auto body = reader.next();) {
    if (body->empty() && player.update.has_prompt()) {
      player.play(answers_to(player.update.prompt()).at(0).at(0));
    } else if (!frame.ParseFromArray(body->data(), static_cast<int>(body->size()))) {
      continue;
    } else if (frame.has_command()) {
      player.play(frame.command());
    } else if (!frame.has_create_match() || !frame.create_match().ready()) {
      if (frame.has_preview()) frame.mutable_preview()->set_match(player.match());
      player.ask(frame);
    }
  }
  const auto faulty = [](const wire::ServerFrame& frame) {
    return frame.farewell().code() == wire::Refusal::SERVER_FAULT;
  };
  if (server.faults() > 0 || std::ranges::any_of(player.heard, faulty))
    throw std::logic_error("the server met a fault");
}

std::vector<std::string> command_seeds() {
  std::vector<std::string> seeds;
  for (std::size_t mode = 0; mode < fuzzed_modes.size(); ++mode) {
    TestServer server({}, false);
    TestClient& player = player_in(server, fuzzed_modes[mode]);
    std::string& seed = seeds.emplace_back(1, static_cast<char>(mode));
    for (int step = 0; step < 4 && player.update.has_prompt(); ++step) {
      auto groups = answers_to(player.update.prompt());
      std::ranges::copy(errands_in(player.view, 0), std::back_inserter(groups));
      wire::ClientFrame frame;
      for (const auto& group : groups) {
        *frame.mutable_command() = group.front();
        append_frame(seed, frame.SerializeAsString());
      }
      append_frame(seed, "");
      player.play(groups[0][0]);
    }
  }
  return seeds;
}

// Both as a file and, since few changes to a file get past its checksum, as what a file unpacks to.
void fuzz_replay(std::string_view bytes) {
  wire::Replay replay;
  const bool bare = replay.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()));
  try {
    replay = unpack_replay(bare ? pack_replay(replay) : std::string(bytes));
    MatchView view;
    for (const wire::Update& update : replay.tracks(0).updates()) view.patch(update);
    audit(replay);
  } catch (const std::runtime_error&) {
    return;
  }
}

std::vector<std::string> replay_seeds() {
  wire::Replay replay =
      read_replay(source_folder / "tests/released/format-1/skirmish.othismos-replay");
  replay.clear_drawings();
  replay.clear_library();
  return {pack_replay(replay), replay.SerializeAsString()};
}

void fuzz_map(std::string_view bytes) {
  static Bundle bundle = shipped_bundle();
  const std::string path = bytes.starts_with('{') ? "maps/fuzzed.tmj" : "maps/fuzzed.tmx";
  bundle.files[path] = bytes;
  Faults faults;
  read_map(bundle, path, shipped_edition()->content, faults);
}

std::vector<std::string> map_seeds() {
  std::vector<std::string> seeds;
  for (const auto& [path, bytes] : shipped_edition()->bundle.files) {
    if (path.ends_with(".tmx") && path.find("towns") == std::string::npos) seeds.push_back(bytes);
  }
  return seeds;
}

// A client reads these just as a server sends them.
void fuzz_art(std::string_view bytes) {
  Faults faults;
  faults.attempt([&] { read_rig(bytes, "fuzzed.svg"); });
  for (const char* folder : {"clips", "effects", "regions", "scores", "sounds"}) {
    if (const auto name = asset_named_by(fmt::format("art/{}/fuzzed.toml", folder)))
      faults.attempt([&] { check_asset(*name, bytes, {*name}, faults); });
  }
}

// The smallest of each folder, so that a change is more often to something that matters.
std::vector<std::string> art_seeds() {
  std::vector<std::string> seeds;
  for (const char* folder :
       {"wardrobe/helmets", "clips", "effects", "regions", "scores", "sounds"}) {
    const std::filesystem::directory_iterator files(source_folder / "client/assets" / folder);
    const std::vector<std::filesystem::directory_entry> all(begin(files), end(files));
    seeds.push_back(read_file(std::ranges::min(
        all, {}, [](const auto& one) { return std::pair(one.file_size(), one.path()); })));
  }
  return seeds;
}

std::vector<std::string> frame_seeds() {
  std::vector<std::string> seeds = command_seeds();
  for (std::string& seed : seeds) seed.erase(0, 1);  // The mode.
  return seeds;
}

}  // namespace

const std::map<std::string, FuzzTarget>& fuzz_targets() {
  static const std::map<std::string, FuzzTarget> targets{
      {"frames", {fuzz_frames, frame_seeds}},
      {"commands", {fuzz_commands, command_seeds}},
      {"replay", {fuzz_replay, replay_seeds}},
      {"map", {fuzz_map, map_seeds}},
      {"art", {fuzz_art, art_seeds}}};
  return targets;
}

}  // namespace othismos
