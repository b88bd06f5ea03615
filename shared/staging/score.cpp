#include "shared/staging/score.h"

#include <cmath>
#include <numeric>

#include "shared/reading/fields.h"
#include "shared/staging/notation.h"

namespace othismos {
namespace {

constexpr std::size_t most_voices = 12;
constexpr std::size_t most_score_notes = 20'000;
constexpr int most_score_signs = 400'000;
constexpr double longest_score = 600;
constexpr double most_notes_a_second = 100;

constexpr std::array greek_modes{"dorian",     "phrygian",     "lydian",     "mixolydian",
                                 "hypodorian", "hypophrygian", "hypolydian", "chromatic"};
constexpr std::array<std::array<int, 7>, greek_modes.size()> mode_semitones{{
    {0, 1, 3, 5, 7, 8, 10},
    {0, 2, 3, 5, 7, 9, 10},
    {0, 2, 4, 5, 7, 9, 11},
    {0, 1, 3, 5, 6, 8, 10},
    {0, 2, 3, 5, 7, 8, 10},
    {0, 2, 4, 5, 7, 9, 10},
    {0, 2, 4, 6, 7, 9, 11},
    {0, 1, 2, 5, 7, 8, 9},
}};

// What a section takes from its score, unless it says otherwise.
struct Manner {
  Gamut gamut;
  float tempo = 120;       // Pulses a minute.
  std::vector<int> metre;  // The pulses in each foot of a bar.

  int bar() const { return std::accumulate(metre.begin(), metre.end(), 0); }

  // A bar's first pulse is stressed, and the first of each other foot less so.
  float stress(float at) const {
    float into = std::fmod(at, static_cast<float>(bar()));
    if (into == 0) return 5;
    for (const int foot : metre) {
      into -= static_cast<float>(foot);
      if (into == 0) return 1;
    }
    return -4;
  }
};

Manner read_manner(const auto& field, Manner manner) {
  if (const Value tonic = field("tonic")) {
    constexpr std::array letters{"C", "D", "E", "F", "G", "A", "B"};
    manner.gamut.letter = tonic.choice<int>(letters);
    manner.gamut.key = Gamut().key_of(manner.gamut.letter);
  }
  if (const Value mode = field("mode"))
    manner.gamut.semitones = mode_semitones.at(mode.choice<std::size_t>(greek_modes));
  manner.tempo = field("tempo").real(30, 600, manner.tempo);
  if (const Value metre = field("metre")) {
    manner.metre.clear();
    for (const Value& foot : metre.list(1, 8)) manner.metre.push_back(foot.number(1, 8));
  }
  return manner;
}

ScoreVoice read_score_voice(const Value& value) {
  Fields fields(value);
  const ScoreVoice voice{.instrument = &read_instrument(fields["instrument"]),
                         .level = fields.maybe("level").real(-40, 0),
                         .pan = fields.maybe("pan").real(-1, 1),
                         .from = fields.maybe("from").real(0, 1),
                         .until = fields.maybe("until").real(0, 1, 1)};
  fields.done();
  return voice;
}

class ScoreReader {
 public:
  explicit ScoreReader(Fields& fields)
      : manner_(read_manner([&](const char* key) { return fields[key]; }, {})) {
    score_.level = fields.maybe("level").real(-24, 18);
    score_.room = fields.maybe("room").real(0, 1, 0.4F);
    const Value voices = fields["voice"];
    const Value patterns = fields.maybe("pattern");
    const Value sections = fields["section"];
    const std::vector<Value> opening = fields.maybe("opening").list(0, 64);
    const std::vector<Value> order = fields["order"].list(1, 64);
    fields.done();
    read_voices(Fields(voices));
    if (patterns) read_patterns(Fields(patterns));
    read_sections(Fields(sections));
    fields.done();
    for (const Value& name : opening) append(name);
    score_.loop_start = score_.end;
    for (const Value& name : order) append(name);
    if (score_.end - score_.loop_start < 1) order[0].where().fail("the order must last a second");
    std::ranges::stable_sort(score_.notes, {}, &ScoreNote::at);
  }

  Composition take() { return std::move(score_); }

 private:
  struct Passage {
    std::vector<ScoreNote> notes;
    double seconds = 0;
  };

  void read_voices(Fields voices) {
    if (voices.keys().size() > most_voices)
      voices.where().fail("a score may have {} voices", most_voices);
    for (const std::string& name : voices.keys()) {
      voice_names_.push_back(name);
      score_.voices.push_back(read_score_voice(voices[name]));
    }
  }

  void read_patterns(Fields patterns) {
    for (const std::string& name : patterns.keys()) patterns_[name] = patterns[name].text();
  }

  void read_sections(Fields sections) {
    for (const std::string& name : sections.keys())
      sections.faults().attempt([&] { sections_[name] = read_section(Fields(sections[name])); });
  }

  Passage read_section(Fields fields) {
    const Manner manner = read_manner([&](const char* key) { return fields.maybe(key); }, manner_);
    const float slowing = fields.maybe("slowing").real(0, 1);
    std::vector<WrittenLine> lines;
    float length = 0;
    for (const ScoreVoice& voice : score_.voices) {
      const Value line = fields.maybe(voice_names_[lines.size()]);
      const Stave stave{*voice.instrument, patterns_, manner.gamut, manner.bar()};
      lines.push_back(read_notes(line.text(), stave, line.where(), signs_left_));
      length = std::max(length, lines.back().length);
    }
    fields.done();
    if (length == 0 || std::fmod(length, static_cast<float>(manner.bar())) != 0)
      fields.where().fail("a section must be a whole number of bars");
    return write_out(lines, length, manner, slowing, fields.where());
  }

  Passage write_out(const std::vector<WrittenLine>& lines, float length, const Manner& manner,
                    float slowing, const Where& where) {
    // Its last pulse is longer than its first by the share `slowing`.
    const auto seconds = [&](double at) {
      return (at + slowing * length * std::pow(at / length, 8) / 8) * 60 / manner.tempo;
    };
    Passage passage{.seconds = seconds(length)};
    for (int voice = 0; voice < std::ssize(lines); ++voice) {
      const WrittenLine& line = lines[voice];
      if (line.notes.empty()) continue;
      if (line.length == 0 || std::fmod(length, line.length) != 0)
        where.fail("{} has {} pulses, which do not go into {}", voice_names_[voice], line.length,
                   length);
      for (int lap = 0; lap < static_cast<int>(length / line.length); ++lap) {
        written_ += line.notes.size();
        if (written_ > most_score_notes) where.fail("a score may have {} notes", most_score_notes);
        for (const WrittenNote& note : line.notes) {
          const float at = static_cast<float>(lap) * line.length + note.at;
          const auto held = static_cast<float>(seconds(at + note.length) - seconds(at));
          passage.notes.push_back({seconds(at), note.grace ? grace_seconds : held, voice, note.key,
                                   note.force + manner.stress(at), note.lag});
        }
      }
    }
    if (static_cast<double>(passage.notes.size()) > most_notes_a_second * passage.seconds)
      where.fail("a section may have {} notes a second", most_notes_a_second);
    return passage;
  }

  void append(const Value& name) {
    const Passage& passage = name.definition(sections_, "section");
    score_.sections.push_back(score_.end);
    for (ScoreNote note : passage.notes) {
      note.at += score_.end;
      score_.notes.push_back(note);
    }
    score_.end += passage.seconds;
    if (score_.end > longest_score) name.where().fail("a score may last {} seconds", longest_score);
    if (score_.notes.size() > most_score_notes)
      name.where().fail("a score may have {} notes", most_score_notes);
  }

  Manner manner_;
  Composition score_;
  std::vector<std::string> voice_names_;
  ByName<std::string> patterns_;
  ByName<Passage> sections_;
  int signs_left_ = most_score_signs;
  std::size_t written_ = 0;
};

}  // namespace

Composition read_score(std::string_view text, const std::string& file, Faults& faults) {
  Composition score;
  faults.attempt([&] {
    const toml::table table = parse_toml(text, file);
    Fields fields({table, {file}, faults});
    score = ScoreReader(fields).take();
  });
  return score;
}

}  // namespace othismos
