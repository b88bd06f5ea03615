// Shaping and breaking, judged by the glyphs and their places.
#include "client/paint/typesetter.h"

#include <set>

#include "tests/support/catch.h"

namespace othismos {
namespace {

const std::string sentence = "The phalanx holds the narrow pass, and Thermopylae's king with it.";

// The first character of each glyph's cluster, as they stand from the left.
std::string from_the_left(Typesetter& typesetter, const std::string& words) {
  std::string order;
  for (const SetGlyph& glyph : typesetter.set(words, {}).glyphs) {
    std::size_t end = glyph.byte + 1;
    while ((static_cast<unsigned char>(words[end]) & 0xC0U) == 0x80U) ++end;
    order += words.substr(glyph.byte, end - glyph.byte);
  }
  return order;
}

TEST_CASE("Every script finds a font and keeps the height of a line") {
  const std::string words = GENERATE("Léon", "gjpqy", "Λεωνίδας", "Привет", "مرحبا بالعالم", "שלום",
                                     "नमस्ते दुनिया", "こんにちは世界", "안녕하세요", "สวัสดี");
  Typesetter typesetter;
  const SetText& set = typesetter.set(words, {.size = 20});
  CHECK(set.missing == 0);
  CHECK_FALSE(set.glyphs.empty());
  CHECK(set.size.y == 24);
}

TEST_CASE("A character that no font has is counted and shown as a box") {
  Typesetter typesetter;
  const SetText& set = typesetter.set("\U000A0000", {});
  CHECK(set.missing == 1);
  CHECK(std::ranges::max(typesetter.render(set.glyphs.at(0).id).pixels) > 0);
}

TEST_CASE("Arabic letters join") {
  Typesetter typesetter;
  std::set<std::uint32_t> forms;
  for (const std::string words : {"ع", "ععع"}) {
    for (const SetGlyph& glyph : typesetter.set(words, {}).glyphs) forms.insert(glyph.id.index);
  }
  // Alone, first, in the middle and last.
  CHECK(forms.size() == 4);
}

TEST_CASE("Hindi's short i stands before its consonant and its conjuncts are one glyph") {
  Typesetter typesetter;
  const GlyphId ka = typesetter.set("क", {}).glyphs.at(0).id;
  const auto& ki = typesetter.set("कि", {}).glyphs;
  REQUIRE(ki.size() == 2);
  CHECK(ki[1].id.index == ka.index);
  CHECK(typesetter.set("क्ष", {}).glyphs.size() == 1);
}

TEST_CASE("Right-to-left words run backwards among the others") {
  Typesetter typesetter;
  CHECK(from_the_left(typesetter, "ab אבג cd") == "ab גבא cd");
  CHECK(from_the_left(typesetter, "אבג 12!") == "!12 גבא");
}

TEST_CASE("An isolated name stays before its words") {
  Typesetter typesetter;
  const auto said = [&](const std::string& name, const std::string& words) {
    return from_the_left(typesetter, isolated(name) + ": " + isolated(words));
  };
  CHECK(said("אב", "go!") == "בא: go!");
  CHECK(said("אב", "גד!") == "בא: !דג");
  CHECK(said("אב", "12 men") == "בא: 12 men");
  CHECK(said("12", "גד") == "12: דג");
  // Neither an override nor a closing of the isolate reaches beyond the name.
  // NOLINTNEXTLINE(misc-misleading-bidirectional): to mislead is its purpose.
  CHECK(said("a\u2069\u202Ebc\u202C\u202E", "go") == "acb: go");
  CHECK(isolated("Léon") == "Léon");
}

TEST_CASE("Text that is given just the width it asks for does not wrap") {
  Typesetter typesetter;
  typesetter.begin_frame(GENERATE(1.F, 1.25F, 1.6667F, 2.5F));
  Setting setting{.size = 18, .spacing = GENERATE(0.F, 2.F)};
  const SetText natural = typesetter.set(sentence, setting);
  setting.width = natural.size.x;
  CHECK(typesetter.set(sentence, setting).lines == 1);

  setting.width = 200;
  const SetText wrapped = typesetter.set(sentence, setting);
  CHECK(wrapped.lines > 1);
  CHECK(wrapped.size.x < 200);
  CHECK(wrapped.size.y == Approx(natural.size.y * wrapped.lines));
  setting.width = wrapped.size.x;
  CHECK(typesetter.set(sentence, setting).lines == wrapped.lines);
}

TEST_CASE("At the width of its longest word a text breaks only at spaces") {
  Typesetter typesetter;
  const std::string words = "Thermopylae a Thermopylae";
  Setting setting{.spacing = GENERATE(0.F, 2.F)};
  const float word = typesetter.set("Thermopylae", setting).size.x;
  setting.width = typesetter.set(words, setting).longest_word;
  CHECK(setting.width == Approx(word).margin(1.5));
  const SetText& set = typesetter.set(words, setting);
  CHECK(set.lines == 3);
  CHECK(set.size.x <= setting.width);
}

TEST_CASE("A long unspaced line is broken and loses and gains nothing") {
  std::string words;
  const std::string letter = GENERATE("W", "語", "ع");
  for (int count = 0; count < 280; ++count) words += letter;
  Typesetter typesetter;
  const SetText& set = typesetter.set(words, {.width = 200});
  CHECK(set.lines > 5);
  CHECK(set.size.x <= 200.1F);
  CHECK(set.glyphs.size() == 280);
}

TEST_CASE("One line gives way to an ellipsis") {
  Typesetter typesetter;
  const SetText& set = typesetter.set("Two\n" + sentence, {.width = 120, .one_line = true});
  CHECK(set.lines == 1);
  CHECK(set.shortened);
  CHECK(set.size.x <= 120.1F);
  CHECK(set.glyphs.back().id.index == typesetter.set("…", {}).glyphs.at(0).id.index);
  CHECK_FALSE(typesetter.set("Two", {.width = 120, .one_line = true}).shortened);
}

TEST_CASE("Left is left in every script") {
  Typesetter typesetter;
  const std::string words = GENERATE("abc", "אבג");
  const float spare = 300 - typesetter.set(words, {}).size.x;
  const auto start = [&](Align align) {
    return typesetter.set(words, {.align = align, .width = 300}).glyphs.at(0).x;
  };
  CHECK(start(Align::left) == 0);
  CHECK(start(Align::centre) == Approx(spare / 2).margin(1));
  CHECK(start(Align::right) == Approx(spare).margin(1));
}

TEST_CASE("Any bytes can be set and none is markup") {
  Typesetter typesetter;
  CHECK(typesetter.set(std::string("a\xFF\xC3\0z", 5), {}).glyphs.size() == 5);
  CHECK(typesetter.set("<b>&", {}).glyphs.size() == 4);
  CHECK(typesetter.set("a\r\u2028\tb", {}).lines == 1);
  CHECK(typesetter.set("a\nb", {}).lines == 2);
  CHECK(typesetter.set("", {.size = 20}).size == Point(0, 24));
}

TEST_CASE("A stack of marks stays near its line") {
  std::string words = GENERATE("a", "ก", "ب");
  const std::string mark = GENERATE("\u0301", "\u0323", "\u0E49", "\u0651");
  for (int count = 0; count < 100; ++count) words += mark;
  Typesetter typesetter;
  int top = 0;
  int bottom = 0;
  for (const SetGlyph& glyph : typesetter.set(words, {.size = 20}).glyphs) {
    const GlyphImage image = typesetter.render(glyph.id);
    top = std::min(top, glyph.y + image.top);
    bottom = std::max(bottom, glyph.y + image.top + image.height);
  }
  CHECK(top >= -10);
  CHECK(bottom <= 24 + 10);
}

TEST_CASE("Set text is kept while it is used and dropped when it is not") {
  Typesetter typesetter;
  const SetText* used = &typesetter.set("Used", {});
  typesetter.set("Unused", {});
  for (int frame = 0; frame < 200; ++frame) {
    typesetter.begin_frame(1);
    if (&typesetter.set("Used", {}) != used) FAIL("It was set again");
  }
  CHECK(typesetter.kept() == 1);
}

TEST_CASE("Glyphs are drawn for the screen's own pixels") {
  Typesetter typesetter;
  const auto height_at = [&](float scale) {
    typesetter.begin_frame(scale);
    return typesetter.render(typesetter.set("H", {.size = 20}).glyphs.at(0).id).height;
  };
  CHECK(height_at(1) < 20);
  CHECK(height_at(3) > 38);
}

TEST_CASE("Capitals follow Unicode and Greek ones have no accents") {
  CHECK(capitals("Léon's") == "LÉON'S");
  CHECK(capitals("straße") == "STRASSE");
  CHECK(capitals("йод") == "ЙОД");
  CHECK(capitals("Λεωνίδας") == "ΛΕΩΝΙΔΑΣ");
  CHECK(capitals("ὠθισμός") == "ΩΘΙΣΜΟΣ");
  CHECK(capitals("Μάιος προϊόν είναι") == "ΜΑΪΟΣ ΠΡΟΪΟΝ ΕΙΝΑΙ");
  CHECK(capitals("a\xFF") == "A\uFFFD");
}

}  // namespace
}  // namespace othismos
