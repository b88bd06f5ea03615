#include "client/ui/typing.h"

#include <utility>

namespace othismos {
namespace {

constexpr float caret_width = 2;
constexpr float blink_seconds = 0.55F;

std::string bullets(std::size_t count) {
  std::string line;
  for (std::size_t made = 0; made < count; ++made) line += "•";
  return line;
}

void write_line(Canvas& canvas, Box box, const std::string& words, Colour colour) {
  const SetText& set = canvas.typesetter().set(
      words, {.size = canvas.theme.size(TextSize::body),
              .align = runs_right_to_left(words) ? Align::right : Align::left,
              .width = box.width,
              .one_line = true});
  canvas.write(set, box.at(0, (box.height - set.size.y) / 2), colour);
}

// These stay with the screen, so that a field never traps the keyboard.
bool passes_through(Key key) {
  constexpr std::array keys{Key::Enter, Key::Escape, Key::Tab,      Key::Up,
                            Key::Down,  Key::PageUp, Key::PageDown, Key::Pause};
  return std::ranges::count(keys, key) > 0 || (key >= Key::F1 && key <= Key::F15);
}

int index_of_least(const std::vector<CaretStop>& stops, const auto& distance) {
  return static_cast<int>(std::ranges::min_element(stops, {}, distance) - stops.begin());
}

}  // namespace

void paint_field(Canvas& canvas, Box box, const FieldText& field) {
  const std::string text = typeable(*field.text);
  if (text.empty()) return write_line(canvas, box, field.options.hint, palette::dust);
  write_line(canvas, box, field.options.secret ? bullets(cluster_edges(text).size() - 1) : text,
             palette::cream);
}

Typing::Typing(Typesetter& typesetter, Clipboard clipboard)
    : typesetter_(typesetter), clipboard_(std::move(clipboard)) {}

void Typing::begin(const FieldText& field) {
  known_ = *field.text;
  secret_ = field.options.secret;
  editor_ = LineEditor(known_, field.options.longest, secret_);
  keyboard_.close();
  dragging_ = false;
  scrolled_ = 0;
  blinking_since_.reset();
}

bool Typing::press(const FieldText& field, Chord chord) {
  if (passes_through(chord.key)) return false;
  bool edits = false;
  edit(field, [&] { edits = use_clipboard(chord) || move(chord) || change(chord); });
  return edits || !chord.control;
}

void Typing::type(const FieldText& field, const std::string& text) {
  edit(field, [&] { editor_.type(text); });
}

void Typing::point(const FieldText& field, const Pointer& pointer, int clicks) {
  const bool pressed = pointer.kind == Pointer::Kind::press;
  if (pointer.kind == Pointer::Kind::release) dragging_ = false;
  // A drag that rests beyond the end of a long line goes on scrolling it.
  const bool moved = pointer.kind == Pointer::Kind::move || pointer.kind == Pointer::Kind::rest;
  if (!pressed && !(moved && dragging_ && pointer.held)) return;
  edit(field, [&] {
    const float x = pointer.at.x - origin(pointer.box);
    if (pressed) dragging_ = clicks < 2;
    const auto to_caret = [&](const CaretStop& stop) { return std::abs(stop.x - x); };
    const auto to_cluster = [&](const CaretStop& stop) {
      return std::abs(std::clamp(x, stop.left, stop.right) - x);
    };
    if (dragging_) {
      editor_.move_to(index_of_least(stops(), to_caret), !pressed);
    } else {
      editor_.select_word(index_of_least(stops(), to_cluster));
    }
  });
}

void Typing::paint(Canvas& canvas, Box box, const FieldText& field, float seconds) {
  follow(field);
  size_ = canvas.theme.size(TextSize::body);
  scroll_to_caret(box.width);
  const SetText& set = typesetter_.set(shown(), {.size = size_});
  const Box line(origin(box), box.centre().y - set.size.y / 2, set.size.x, set.size.y);
  // Only the ends are cut: the marks of some scripts stand out of the line.
  const Canvas::Clip clip(canvas, box.part(0, -size_, box.width, box.height + 2 * size_));
  for (int place = editor_.selection_begin(); place < editor_.selection_end(); ++place) {
    const CaretStop& stop = stops().at(place);
    canvas.fill(line.part(stop.left, 0, stop.right - stop.left, line.height), palette::sea);
  }
  if (editor_.text().empty())
    write_line(canvas, box.part(2 * caret_width, 0, box.width - 2 * caret_width, box.height),
               field.options.hint, palette::dust);
  canvas.write(set, {line.x, line.y}, palette::cream);
  if (!blinking_since_) blinking_since_ = seconds;
  if (std::fmod(seconds - *blinking_since_, 2 * blink_seconds) < blink_seconds)
    canvas.fill(line.part(stops().at(editor_.caret()).x, 0, caret_width, line.height),
                palette::gold);
}

Element Typing::keyboard(const View& view, const FieldText& field) {
  if (!keyboard_.is_open()) return {};
  return keyboard_.element(
      view, {.paint = [this, field, time = view.time](Canvas& canvas,
                                                      Box box) { paint(canvas, box, field, time); },
             .type = [this, field](const std::string& text) { type(field, text); },
             .press = [this, field](Chord chord) { press(field, chord); },
             .enter = field.options.on_enter});
}

void Typing::follow(const FieldText& field) {
  if (*field.text == known_) return;
  known_ = *field.text;
  editor_.replace(known_);
}

void Typing::edit(const FieldText& field, const Callback& change) {
  follow(field);
  const std::string before = editor_.text();
  change();
  if (editor_.text() != before) *field.text = known_ = editor_.text();
  blinking_since_.reset();
}

bool Typing::move(Chord chord) {
  if (chord.key == Key::Home || chord.key == Key::End) {
    editor_.move_to(chord.key == Key::Home ? 0 : editor_.length(), chord.shift);
    return true;
  }
  if (chord.key != Key::Left && chord.key != Key::Right) return false;
  const bool onward = (chord.key == Key::Right) != runs_right_to_left(shown());
  if (chord.control) {
    editor_.move_to(onward ? editor_.word_after() : editor_.word_before(), chord.shift);
  } else if (editor_.has_selection() && !chord.shift) {
    editor_.move_to(onward ? editor_.selection_end() : editor_.selection_begin(), false);
  } else {
    editor_.move_to(beside_caret(chord.key == Key::Right ? 1 : -1), chord.shift);
  }
  return true;
}

bool Typing::change(Chord chord) {
  if (chord.key == Key::Backspace && chord.control) {
    editor_.erase_to(editor_.word_before());
  } else if (chord.key == Key::Backspace) {
    editor_.erase_back();
  } else if (chord.key == Key::Delete) {
    editor_.erase_to(chord.control ? editor_.word_after() : editor_.caret() + 1);
  } else if (chord == Chord{Key::A, false, true}) {
    editor_.select_all();
  } else if (chord == Chord{Key::Z, false, true}) {
    editor_.undo();
  } else if (chord == Chord{Key::Z, true, true} || chord == Chord{Key::Y, false, true}) {
    editor_.redo();
  } else {
    return false;
  }
  return true;
}

bool Typing::use_clipboard(Chord chord) {
  if ((chord.control && chord.key == Key::V) || chord == Chord{Key::Insert, true, false}) {
    editor_.paste(clipboard_.read());
    return true;
  }
  const bool cuts =
      (chord.control && chord.key == Key::X) || chord == Chord{Key::Delete, true, false};
  const bool copies = chord.control && (chord.key == Key::C || chord.key == Key::Insert);
  if ((cuts || copies) && editor_.has_selection() && !secret_) {
    clipboard_.write(editor_.selection());
    if (cuts) editor_.erase_back();
  }
  return cuts || copies;
}

int Typing::beside_caret(int way) {
  const std::vector<CaretStop>& all = stops();
  // Places that share a spot are passed in their own order.
  const auto rank = [&](int place) {
    return std::pair(all.at(place).x * static_cast<float>(way), place * way);
  };
  int best = editor_.caret();
  for (int place = 0; place <= editor_.length(); ++place) {
    if (rank(place) > rank(editor_.caret()) &&
        (best == editor_.caret() || rank(place) < rank(best)))
      best = place;
  }
  return best;
}

std::string Typing::shown() const { return secret_ ? bullets(editor_.length()) : editor_.text(); }

const std::vector<CaretStop>& Typing::stops() { return typesetter_.caret_stops(shown(), size_); }

float Typing::origin(Box box) {
  const float spare = box.width - caret_width - typesetter_.set(shown(), {.size = size_}).size.x;
  if (spare < 0) return box.x - scrolled_;
  return runs_right_to_left(shown()) ? box.x + spare : box.x;
}

void Typing::scroll_to_caret(float width) {
  const float room = width - caret_width;
  const float caret = stops().at(editor_.caret()).x;
  // A little of what lies beyond the caret stays in sight.
  const float margin = std::min(size_, room / 4);
  const float hidden = typesetter_.set(shown(), {.size = size_}).size.x - room;
  scrolled_ = std::min(std::max(scrolled_, caret + margin - room), caret - margin);
  scrolled_ = std::clamp(scrolled_, 0.F, std::max(0.F, hidden));
}

}  // namespace othismos
