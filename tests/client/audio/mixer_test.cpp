// Music and sounds, rendered with no device. benchmarks/sound measures all of them at full length.

#include "client/art/art_files.h"
#include "client/audio/recording.h"
#include "client/audio/repertoire.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

struct Studio {
  explicit Studio(Art served = {}) {
    repertoire.use(std::make_shared<const Art>(std::move(served)));
  }

  Recording take(double seconds) {
    Recording recording;
    recording.record(mixer, seconds);
    return recording;
  }
  double loudness(double seconds) { return take(seconds).loudness().loudest; }

  Repertoire repertoire{own_art()};
  Mixer mixer{sound_font_file(), 1};
};

// Its opening lasts a second, and so does its loop.
std::string flute_score(const std::string& opening, const std::string& loop,
                        const std::string& voice = "") {
  return fmt::format(R"(tonic = "E"
    mode = "dorian"
    metre = [4]
    tempo = 240
    room = 0
    opening = ["first"]
    order = ["then"]
    voice.flute = {{ instrument = "flute" {} }}
    section.first.flute = "{}"
    section.then.flute = "{}")",
                     voice, opening, loop);
}

constexpr double inaudible = -70;

TEST_CASE("Every shipped score and sound is without fault") {
  Repertoire repertoire(own_art());
  CHECK(repertoire.score_names() == std::vector<std::string>{"camp", "defeat", "map", "monster",
                                                             "phalanx", "skirmish", "title", "town",
                                                             "underground", "victory"});
  for (const std::string& name : repertoire.score_names()) {
    INFO(name);
    const auto score = repertoire.score(name);
    REQUIRE(score);
    CHECK((score->loop_start > 0) == (name == "victory" || name == "defeat"));
    CHECK(score->end - score->loop_start == Approx(105).margin(45));
  }
  CHECK_THAT(repertoire.faults(), Equals(std::vector<std::string>()));
  for (const auto& [name, recipe] : repertoire.sounds()) {
    for (const SoundLayer& layer : recipe.layers) {
      if (layer.kind == SoundLayer::Kind::use && !repertoire.sounds().contains(layer.used))
        FAIL_CHECK(name << " uses " << layer.used);
    }
  }
}

TEST_CASE("A few seconds of each shipped score are near the target loudness") {
  Studio studio;
  for (const std::string& name : studio.repertoire.score_names()) {
    INFO(name);
    // Its second section, since the first is often a quiet way in.
    auto part = std::make_shared<Composition>(*studio.repertoire.score(name));
    std::erase_if(part->notes, [&](const ScoreNote& note) { return note.at < part->sections[1]; });
    for (ScoreNote& note : part->notes) note.at -= part->sections[1];
    Mixer mixer(sound_font_file(), 1);
    mixer.set({.score = part, .intensity = 0.6F});
    Recording recording;
    recording.record(mixer, 4);
    CHECK(recording.loudness().integrated == Approx(-20).margin(4));
  }
}

TEST_CASE("A score's opening is heard once and its loop goes round with no step") {
  Studio once(Art{{"scores/a.toml", flute_score("e4", "z4")}});
  once.mixer.set({once.repertoire.score("a")});
  CHECK(once.loudness(2) > -30);
  CHECK(once.loudness(3) < inaudible);

  Studio round(Art{{"scores/a.toml", flute_score("z4", "eBeB")}});
  round.mixer.set({round.repertoire.score("a")});
  const Recording recording = round.take(5);
  CHECK(recording.step_at(3).level < 2);
  CHECK(recording.step_at(3).waveform <= recording.largest_step(2.1, 2.9).waveform);
}

TEST_CASE("A layer of the music comes in and goes out with the intensity") {
  Studio studio(Art{{"scores/a.toml", flute_score("eeee", "eeee", ", from = 0.5, until = 0.8")}});
  const auto at = [&](float intensity) {
    studio.mixer.set({.score = studio.repertoire.score("a"), .intensity = intensity});
    const double at_first = studio.loudness(0.5);
    studio.take(3);
    return std::pair(at_first, studio.loudness(0.5));
  };
  CHECK(at(0.4F).second < inaudible);
  const auto [coming, come] = at(0.5F);
  CHECK(come > -30);
  CHECK(coming < come - 10);
  CHECK(at(0.9F).second < inaudible);
}

TEST_CASE("One piece of music fades out under the next") {
  Studio studio(Art{{"scores/a.toml", flute_score("eeee", "eeee")},
                    {"scores/b.toml", flute_score("e z3", "z4", ", level = -40")}});
  studio.mixer.set({studio.repertoire.score("a")});
  const double before = studio.loudness(2);
  studio.mixer.set({studio.repertoire.score("b")});
  CHECK(studio.loudness(0.5) == Approx(before).margin(3));
  studio.take(1.5);
  CHECK(studio.loudness(0.5) < inaudible);
}

TEST_CASE("The volumes of music and of effects are apart") {
  const auto heard = [](const std::string& score, float music, float effects) {
    Studio studio;
    studio.mixer.set({studio.repertoire.score(score), {}, 0, music, effects});
    if (score.empty()) studio.mixer.play(studio.repertoire.sound({"parry"}), 0, 0.1F);
    return studio.loudness(1);
  };
  CHECK(heard("title", 0.5F, 0) == Approx(heard("title", 1, 1) - 6.02).margin(0.1));
  CHECK(heard("", 0, 0.5F) == Approx(heard("", 1, 1) - 6.02).margin(0.1));
  CHECK(heard("title", 0, 1) < inaudible);
  CHECK(heard("", 1, 0) < inaudible);
}

TEST_CASE("A sound waits for its delay, keeps to its side and is never twice the same") {
  Studio studio;
  studio.mixer.set({});
  const auto heard = [&] {
    studio.mixer.play(studio.repertoire.sound({"no such sound", "part/thud"}), -1, 0.5F);
    CHECK(studio.loudness(0.45) < inaudible);
    std::array<float, 2> peaks{};
    for (std::size_t index = 0; const float sample : studio.take(2).samples) {
      float& peak = peaks.at(index++ % 2);
      peak = std::max(peak, sample);
    }
    CHECK(peaks[0] > 5 * peaks[1]);
    return peaks[0];
  };
  CHECK(heard() != heard());
}

TEST_CASE("An ambience is still there long after any sound would have ended") {
  Studio studio(Art{{"sounds/a.toml", R"(
    "ambience/held".layers = [{ noise = [400] }]
    "ambience/drips".layers = [{ use = "part/drip", every = 0.2 }])"}});
  studio.mixer.set({.ambience = studio.repertoire.ambience(GENERATE("held", "drips"))});
  studio.take(2);
  const double early = studio.loudness(1);
  studio.take(12);
  CHECK(early > -40);
  CHECK(studio.loudness(1) == Approx(early).margin(3));
}

TEST_CASE("A content replaces scores and sounds by name, unless its own are faulty") {
  Studio studio(
      Art{{"scores/town.toml", flute_score("e4", "e4")},
          {"scores/map.toml", "tonic = "},
          {"sounds/interface.toml", "clack.layers = []\ncoins.layers = [{ tone = [0] }]"}});
  Repertoire& repertoire = studio.repertoire;
  CHECK(repertoire.score("town")->end == 2);
  const auto map = repertoire.score("map");
  CHECK(repertoire.sound({"clack"}).recipe->layers.empty());
  CHECK(repertoire.sound({"coins"}).recipe->layers.at(0).used == "part/clink");
  CHECK(repertoire.sound({"chime"}).recipe);
  CHECK(repertoire.faults().size() == 2);

  repertoire.use(nullptr);
  CHECK(repertoire.score("town")->end > 60);
  CHECK(repertoire.score("map") == map);
  CHECK_FALSE(repertoire.sound({"clack"}).recipe->layers.empty());
}

TEST_CASE("The whole band and a burst of sounds stay under the true peak") {
  Studio studio;
  studio.mixer.set({studio.repertoire.score("skirmish"), studio.repertoire.ambience("sea"), 1});
  for (const char* name : {"shove/crash", "spell/thunderbolt", "fall/talos", "parry", "trumpet"}) {
    for (int times = 0; times < 3; ++times)
      studio.mixer.play(studio.repertoire.sound({name}), 0, 1);
  }
  const double peak = studio.take(3).loudness().true_peak;
  CHECK(peak < -1);
  CHECK(peak > -6);
}

TEST_CASE("A sound that breeds and shouts is held down and comes to an end") {
  Studio studio(Art{{"sounds/a.toml", R"([din]
    level = 18
    layers = [
      { use = "din", times = 32, every = 0.01, level = 12, pitch = 8, stretch = 8 },
      { use = "din", times = 32, every = 120, pitch = 0.125, stretch = 0.125 },
      { voice = [9000, 20], level = 12, hold = 5, fall = 5, rough = 1, drift = [200, 1, 24] },
      { noise = [20, 9000], level = 12, hold = 5, narrow = 30, vibrato = [60, 12] },
      { play = "horn", notes = "!ff! [CDEFGA]64", tempo = 60, level = 12, times = 32 },
    ])"}});
  studio.mixer.set({.effects = 0.5F});
  studio.mixer.play(studio.repertoire.sound({"din"}));
  const Recording din = studio.take(2);
  CHECK(std::ranges::all_of(din.samples, [](float sample) { return std::abs(sample) < 0.38F; }));
  CHECK(din.loudness().integrated == Approx(-15).margin(5));
  // Its last layer begins within 8 seconds, and lasts 10 at the most.
  studio.take(18);
  CHECK(studio.loudness(1) < inaudible);
}

TEST_CASE("A mixer with no sound font says which is missing") {
  CHECK_THROWS_WITH(Mixer("/no/such.sf2", 1), Contains("/no/such.sf2"));
}

}  // namespace
}  // namespace othismos
