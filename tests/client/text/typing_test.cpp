// A field's keys, mouse and painting.
#include "client/ui/typing.h"
#include "tests/player/blank_canvas.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

constexpr Box field_box(100, 50, 200, 30);

// It notes where the caret and the text were painted.
class FieldCanvas : public BlankCanvas {
 public:
  using BlankCanvas::BlankCanvas;

  void fill(Box box, Colour colour) override {
    if (colour.rgb == palette::gold.rgb) caret = box.x;
  }
  void write(const SetText& set, Point, Colour) override { glyphs = set.glyphs; }

  std::optional<float> caret;
  std::vector<SetGlyph> glyphs;
};

struct TypedField {
  explicit TypedField(std::string first, bool secret = false)
      : words(std::move(first)), line{&words, {.longest = 280, .secret = secret}} {
    typing.begin(line);
  }

  bool press(Key key) { return typing.press(line, {key}); }
  bool shift(Key key) { return typing.press(line, {key, true}); }
  bool control(Key key) { return typing.press(line, {key, false, true}); }
  void type(const std::string& typed) { typing.type(line, typed); }
  // Just after those letters.
  void point(Pointer::Kind kind, const std::string& after, int clicks = 1, bool held = true) {
    const Setting body{.size = Theme().size(TextSize::body)};
    const Point at = field_box.at(typesetter.set(after, body).size.x + 1, 10);
    typing.point(line, {kind, at, field_box, held}, clicks);
  }
  std::optional<float> caret(float seconds = 0) {
    canvas.caret.reset();
    typing.paint(canvas, field_box, line, seconds);
    return canvas.caret;
  }

  std::string words;
  std::string clipboard = "old";
  FieldText line;
  Typesetter typesetter;
  FieldCanvas canvas{typesetter};
  Typing typing{typesetter,
                {[this] { return clipboard; }, [this](const std::string& s) { clipboard = s; }}};
};

TEST_CASE("A field keeps the keys that write and passes on the others") {
  TypedField typed("");
  for (const Key key : {Key::Enter, Key::Escape, Key::Tab, Key::Up, Key::Down, Key::PageUp,
                        Key::PageDown, Key::F1, Key::F12})
    CHECK_FALSE(typed.press(key));
  for (const Key key : {Key::E, Key::Num1, Key::Space, Key::LBracket, Key::Left, Key::Backspace})
    CHECK(typed.press(key));
  CHECK(typed.control(Key::Z));
  CHECK_FALSE(typed.control(Key::M));
}

TEST_CASE("Keys move the caret and select and erase") {
  TypedField typed("hold the line");
  typed.control(Key::Left);
  typed.press(Key::Left);
  typed.type("ir");
  CHECK(typed.words == "hold their line");
  typed.control(Key::Backspace);
  typed.press(Key::Delete);
  CHECK(typed.words == "hold line");
  typed.shift(Key::End);
  typed.press(Key::Left);
  typed.shift(Key::Home);
  typed.type("a ");
  CHECK(typed.words == "a line");
  typed.control(Key::Z);
  CHECK(typed.words == "hold line");
  typed.control(Key::Y);
  CHECK(typed.words == "a line");
}

TEST_CASE("A field cuts and copies and pastes") {
  TypedField typed("ab");
  typed.control(Key::C);
  CHECK(typed.clipboard == "old");
  typed.shift(Key::Left);
  typed.control(Key::X);
  typed.press(Key::Home);
  typed.control(Key::V);
  typed.control(Key::A);
  typed.control(Key::C);
  CHECK(typed.clipboard == "ba");
}

TEST_CASE("A secret is neither copied nor shown") {
  TypedField typed("sésame", true);
  typed.control(Key::A);
  typed.control(Key::C);
  typed.control(Key::X);
  typed.control(Key::Insert);
  typed.shift(Key::Delete);
  CHECK(typed.clipboard == "old");
  CHECK(typed.words == "sésame");
  if (GENERATE(true, false)) {
    typed.caret();
  } else {
    paint_field(typed.canvas, field_box, typed.line);
  }
  const GlyphId bullet = typed.typesetter.set("•", {}).glyphs.at(0).id;
  CHECK(std::ranges::count(typed.canvas.glyphs, bullet.index,
                           [](const SetGlyph& glyph) { return glyph.id.index; }) == 6);
}

TEST_CASE("The mouse places the caret and selects by dragging and by a double click") {
  TypedField typed("hold the line");
  typed.point(Pointer::Kind::press, "ho");
  typed.point(Pointer::Kind::move, "hold t");
  typed.point(Pointer::Kind::release, "hold t");
  typed.point(Pointer::Kind::move, "hold the li", 1, false);
  typed.control(Key::C);
  CHECK(typed.clipboard == "ld t");
  typed.point(Pointer::Kind::press, "hold th", 2);
  typed.point(Pointer::Kind::move, "hold th", 2);
  typed.control(Key::C);
  CHECK(typed.clipboard == "the");
}

TEST_CASE("Arrows move the caret as they point in any script") {
  TypedField typed(GENERATE("abcd", "אבגד", "مرحبا", "ab אבג cd", "אב ab גד"));
  const int length = character_count(typed.words);
  for (int step = 0; step < length; ++step) typed.press(Key::Left);
  for (int step = 0; step < length; ++step) {
    const float before = typed.caret().value();
    typed.press(Key::Right);
    CHECK(typed.caret().value() > before);
  }
}

TEST_CASE("Right-to-left text begins at the right of its field") {
  TypedField typed("אבג");
  const float end = typed.caret().value();
  typed.press(Key::Home);
  CHECK(typed.caret().value() == Approx(field_box.right()).margin(3));
  CHECK(end < typed.caret().value());
}

TEST_CASE("A long line scrolls to keep its caret in sight") {
  TypedField typed(std::string(100, 'W'));
  CHECK(typed.caret().value() == Approx(field_box.right()).margin(3));
  for (int step = 0; step < 50; ++step) {
    typed.press(Key::Left);
    CHECK(field_box.holds({typed.caret().value(), field_box.y}));
  }
  typed.press(Key::Home);
  CHECK(typed.caret() == field_box.x);
}

TEST_CASE("The caret blinks but shows at once after a key") {
  TypedField typed("a");
  CHECK(typed.caret(10));
  CHECK_FALSE(typed.caret(10.8F));
  typed.type("b");
  CHECK(typed.caret(10.8F));
}

TEST_CASE("A field follows a screen that changes its text") {
  TypedField typed("a long message");
  typed.control(Key::A);
  typed.words.clear();
  CHECK(typed.caret() == field_box.x);
  typed.words = "\xFFx";
  typed.type("y");
  CHECK(typed.words == "xy");
}

}  // namespace
}  // namespace othismos
