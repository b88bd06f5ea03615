// othismos-render: plays scores and sounds into a file, and measures them.
#include <fmt/format.h>
#include <CLI/CLI.hpp>
#include <ctime>
#include <iostream>
#include <nlohmann/json.hpp>

#include "client/art/art_files.h"
#include "client/audio/recording.h"
#include "client/audio/repertoire.h"

namespace othismos {
namespace {

struct RenderOrder {
  std::string file;
  std::string score;
  std::string ambience;
  std::vector<std::string> sounds;
  float intensity = 0.6F;
  double seconds = 0;
  bool list = false;
};

Programme programme_for(const RenderOrder& order, Repertoire& repertoire) {
  Programme programme{repertoire.score(order.score),
                      repertoire.sound({std::string(ambience_prefix) + order.ambience}),
                      order.intensity};
  if (!repertoire.faults().empty())
    throw std::runtime_error(fmt::format("{}", fmt::join(repertoire.faults(), "\n")));
  if (!order.score.empty() && !programme.score)
    throw std::runtime_error("There is no score " + order.score + ".");
  if (!order.ambience.empty() && !programme.ambience.recipe)
    throw std::runtime_error("There is no ambience " + order.ambience + ".");
  return programme;
}

double rounded(double value, double parts = 10) { return std::round(value * parts) / parts; }

void describe_loop(const Composition& score, const Recording& recording,
                   nlohmann::ordered_json& told) {
  const Recording::Step seam = recording.step_at(score.end);
  const Recording::Step own = recording.largest_step(score.loop_start + 2, score.end - 1);
  told["opening"] = rounded(score.loop_start);
  told["loop"] = rounded(score.end - score.loop_start);
  told["seam_db"] = rounded(seam.level);
  told["own_db"] = rounded(own.level);
  told["seam_step"] = rounded(seam.waveform, 1000);
  told["own_step"] = rounded(own.waveform, 1000);
}

Recording perform(const RenderOrder& order, const Programme& programme, Mixer& mixer,
                  const Repertoire& repertoire) {
  constexpr double between_bursts = 5;
  const auto burst = [&] {
    for (const std::string& name : order.sounds) {
      const FoundSound sound = repertoire.sound({name});
      if (!sound.recipe) throw std::runtime_error("There is no sound " + name + ".");
      mixer.play(sound);
    }
  };
  double seconds = order.seconds;
  if (seconds == 0 && programme.score) seconds = programme.score->end + 4;
  if (seconds == 0 && programme.ambience.recipe) seconds = 60;
  mixer.set(programme);
  // The volume comes up from nothing, which would blunt a sound's start.
  if (!programme.score) Recording().record(mixer, 0.1);
  Recording recording;
  do {
    burst();
    recording.record(mixer, std::min(between_bursts, seconds - recording.seconds()));
  } while (recording.seconds() + block_seconds < seconds);
  if (seconds == 0) recording.record_to_silence(mixer);
  return recording;
}

void render(const RenderOrder& order, Repertoire& repertoire) {
  const Programme programme = programme_for(order, repertoire);
  Mixer mixer(sound_font_file(), 1);
  const std::clock_t began = std::clock();
  const Recording recording = perform(order, programme, mixer, repertoire);
  const double work = static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
  if (!order.file.empty()) recording.save_wav(order.file);

  const Recording::Loudness loudness = recording.loudness();
  nlohmann::ordered_json told{{"seconds", rounded(recording.seconds())},
                              {"lufs", rounded(loudness.integrated)},
                              {"loudest", rounded(loudness.loudest)},
                              {"dbtp", rounded(loudness.true_peak)},
                              {"core_percent", rounded(100 * work / recording.seconds())}};
  if (programme.score && recording.seconds() > programme.score->end + 1)
    describe_loop(*programme.score, recording, told);
  std::cout << told << '\n';
}

void list(const Repertoire& repertoire) {
  for (const std::string& name : repertoire.score_names()) std::cout << "score " << name << '\n';
  for (const auto& [name, recipe] : repertoire.sounds()) {
    const bool endless = name.starts_with(ambience_prefix);
    std::cout << (endless ? "ambience " + name.substr(ambience_prefix.size()) : "sound " + name)
              << '\n';
  }
}

}  // namespace
}  // namespace othismos

int main(int count, char** words) try {
  using namespace othismos;
  RenderOrder order;
  std::filesystem::path folder;
  CLI::App app("Renders a score, an ambience and sounds together, and prints their measures.");
  app.add_option("file", order.file, "The WAV file to write");
  auto* what = app.add_option_group("What to play")->require_option(1, 0);
  what->add_option("--score", order.score, "A score's name");
  what->add_option("--ambience", order.ambience, "An ambience's name");
  what->add_option("--sounds", order.sounds,
                   "With commas between. They are played together, every five seconds")
      ->delimiter(',')
      ->allow_extra_args(false);
  what->add_flag("--list", order.list, "Only print the names of all that there is");
  app.add_option("--intensity", order.intensity, "Of the score")->check(CLI::Range(0.0, 1.0));
  app.add_option("--seconds", order.seconds, "By default, until just past the end")
      ->check(CLI::Range(1.0, 1200.0));
  app.add_option("--art", folder, "A content's art folder")->check(CLI::ExistingDirectory);
  CLI11_PARSE(app, count, words);
  Repertoire repertoire(own_art());
  if (!folder.empty()) repertoire.use(std::make_shared<const Art>(art_in(folder)));
  order.list ? list(repertoire) : render(order, repertoire);
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
