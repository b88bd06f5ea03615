#include "shared/staging/notation.h"

#include <cmath>
#include <optional>

#include "shared/reading/fields.h"

namespace othismos {
namespace {

constexpr std::string_view note_letters = "CDEFGABcdefgab";
constexpr std::string_view stroke_letters = "BmDTkSx";
constexpr std::array stroke_keys{87, 86, 64, 63, 61, 54, 77};
constexpr std::array dynamic_marks{"pp", "p", "mp", "mf", "f", "ff"};
constexpr std::array dynamic_forces{44.F, 56.F, 68.F, 80.F, 92.F, 104.F};
constexpr int deepest_pattern = 4;
constexpr std::size_t largest_chord = 6;
constexpr float strum_seconds = 0.018F;

bool take_sign(std::string_view& text, char sign) {
  if (!text.starts_with(sign)) return false;
  text.remove_prefix(1);
  return true;
}

std::string_view take_run(std::string_view& text, std::string_view signs) {
  const std::string_view run = text.substr(0, text.find_first_not_of(signs));
  text.remove_prefix(run.size());
  return run;
}

class NoteReader {
 public:
  NoteReader(const Stave& stave, const Where& where, int& signs_left)
      : stave_(stave), where_(where), signs_left_(signs_left) {}

  // `shift` is in steps of the mode.
  void read(std::string_view text, int shift, int depth) {
    signs_left_ -= static_cast<int>(text.size()) + 1;
    if (signs_left_ < 0) where_.fail("there is too much music here");
    for (take_run(text, " \t\r\n"); !text.empty(); take_run(text, " \t\r\n")) {
      if (take_sign(text, '|')) {
        check_bar();
      } else if (take_sign(text, '$')) {
        read_pattern(text, shift, depth);
      } else if (take_sign(text, '!')) {
        read_dynamic(text);
      } else if (take_sign(text, '{')) {
        add_graces(read_group(text, '}', shift));
      } else if (take_sign(text, '-')) {
        tie(read_length(text));
      } else if (take_sign(text, 'z')) {
        line.length += read_length(text);
        last_chord_ = 0;
      } else {
        read_chord(text, shift);
      }
    }
  }

  WrittenLine line;

 private:
  int read_count(std::string_view& text, int most) const {
    const std::string_view digits = take_run(text, "0123456789");
    return digits.empty() ? 1 : read_number(digits, 1, most, where_);
  }

  float read_length(std::string_view& text) const {
    auto length = static_cast<float>(read_count(text, 64));
    for (int halved = 0; halved < 2 && take_sign(text, '/'); ++halved) length /= 2;
    return length;
  }

  void check_bar() const {
    if (stave_.bar == 0) return;
    const float over = std::fmod(line.length, static_cast<float>(stave_.bar));
    if (over == 0) return;
    where_.fail("a bar line comes {} pulses into bar {}, which should have {}", over,
                static_cast<int>(line.length) / stave_.bar + 1, stave_.bar);
  }

  void read_pattern(std::string_view& text, int shift, int depth) {
    const auto name = take_run(text, "abcdefghijklmnopqrstuvwxyz0123456789_");
    const std::string& pattern = read_id(name, stave_.patterns, "pattern", where_);
    if (depth == deepest_pattern) where_.fail("patterns may lie {} deep", deepest_pattern);
    if (take_sign(text, '+')) shift += read_count(text, 28);
    if (take_sign(text, '-')) shift -= read_count(text, 28);
    for (int times = take_sign(text, '*') ? read_count(text, 64) : 1; times > 0; --times)
      read(pattern, shift, depth + 1);
  }

  void read_dynamic(std::string_view& text) {
    const std::string_view mark = take_run(text, "pmf<>");
    if (!take_sign(text, '!')) where_.fail("a dynamic is written as !mf!");
    if (mark == "<" || mark == ">") {
      hairpin_ = line.notes.size();
      return;
    }
    const float force = dynamic_forces.at(read_choice(mark, dynamic_marks, where_));
    const std::span under = std::span(line.notes).subspan(hairpin_.value_or(line.notes.size()));
    for (WrittenNote& note : under) {
      const float span = std::max(line.length - under.front().at, 1.F);
      note.force += (force - force_) * (note.at - under.front().at) / span;
    }
    hairpin_.reset();
    force_ = force;
  }

  bool is_kit() const { return stave_.instrument.family == Instrument::Family::kit; }

  // For drums, the number of a stroke.
  int read_step(std::string_view& text, int shift) const {
    const std::string_view letters = is_kit() ? stroke_letters : note_letters;
    const std::size_t letter = text.empty() ? std::string_view::npos : letters.find(text.front());
    if (letter == std::string_view::npos)
      where_.fail("a {} should come before \"{}\"", is_kit() ? "stroke" : "note", text);
    text.remove_prefix(1);
    if (is_kit()) return static_cast<int>(letter);
    const auto up = std::ssize(take_run(text, "'"));
    const auto down = std::ssize(take_run(text, ","));
    return static_cast<int>(letter) + shift + 7 * static_cast<int>(up - down);
  }

  std::vector<int> read_group(std::string_view& text, char close, int shift) const {
    std::vector<int> steps;
    do steps.push_back(read_step(text, shift));
    while (!take_sign(text, close));
    if (steps.size() > largest_chord) where_.fail("brackets may hold {} notes", largest_chord);
    return steps;
  }

  int key_of(int step) const {
    if (is_kit()) return stroke_keys.at(step);
    const Instrument& instrument = stave_.instrument;
    const int key = stave_.gamut.key_of(step);
    if (key >= instrument.lowest && key <= instrument.highest) return key;
    where_.fail("the note at pulse {} is too {} for the {}", line.length + 1,
                key < instrument.lowest ? "low" : "high", instrument.name);
  }

  void add_graces(const std::vector<int>& steps) {
    float lag = -grace_seconds * static_cast<float>(steps.size());
    for (const int step : steps) {
      line.notes.push_back({line.length, 0, key_of(step), force_ - 14, lag, true});
      lag += grace_seconds;
    }
    last_chord_ = 0;
  }

  void read_chord(std::string_view& text, int shift) {
    const std::string_view marks = take_run(text, "~>.?");
    const auto marked = [&](char mark) { return marks.find(mark) != std::string_view::npos; };
    const std::vector<int> steps =
        take_sign(text, '[') ? read_group(text, ']', shift) : std::vector{read_step(text, shift)};
    const float length = read_length(text);
    if (marked('~')) add_graces({steps.back(), steps.back() + (is_kit() ? 0 : 1)});
    const float force = force_ + (marked('>') ? 14.F : 0) - (marked('?') ? 18.F : 0);
    const bool strummed = stave_.instrument.family == Instrument::Family::plucked;
    float lag = 0;
    for (const int step : steps) {
      line.notes.push_back(
          {line.length, marked('.') ? length / 2 : length, key_of(step), force, lag});
      if (strummed) lag += strum_seconds;
    }
    line.length += length;
    last_chord_ = steps.size();
  }

  void tie(float length) {
    if (last_chord_ == 0) where_.fail("a tie must follow a note");
    for (WrittenNote& note : std::span(line.notes).last(last_chord_)) note.length += length;
    line.length += length;
  }

  const Stave& stave_;
  const Where& where_;
  int& signs_left_;
  float force_ = dynamic_forces[3];
  std::optional<std::size_t> hairpin_;  // The first note under it.
  std::size_t last_chord_ = 0;          // How many notes a tie would hold.
};

}  // namespace

int Gamut::key_of(int step) const {
  const int degree = ((step - letter) % 7 + 7) % 7;
  return key + (step - letter - degree) / 7 * 12 + semitones.at(degree);
}

WrittenLine read_notes(std::string_view text, const Stave& stave, const Where& where,
                       int& signs_left) {
  NoteReader reader(stave, where, signs_left);
  reader.read(text, 0, 0);
  return std::move(reader.line);
}

const Instrument& read_instrument(const Value& value) {
  std::array<const char*, instruments.size()> names{};
  std::ranges::transform(instruments, names.begin(), &Instrument::name);
  return instruments.at(value.deciding_choice<std::size_t>(names));
}

}  // namespace othismos
