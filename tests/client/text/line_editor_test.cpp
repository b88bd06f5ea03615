#include "client/ui/line_editor.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

void type_each(LineEditor& editor, const std::string& letters) {
  for (const char letter : letters) editor.type({letter});
}

TEST_CASE("The caret never falls inside a cluster") {
  LineEditor editor("e\u0301🇬🇷👩\u200D👩\u200D👧");
  CHECK(editor.length() == 3);
  editor.move_to(1, false);
  editor.erase_to(2);
  CHECK(editor.text() == "e\u0301👩\u200D👩\u200D👧");
  editor.erase_back();
  editor.move_to(9, false);
  editor.erase_back();
  CHECK(editor.text().empty());
}

TEST_CASE("A Hindi syllable is erased as it was typed") {
  LineEditor editor("कि");
  editor.erase_back();
  CHECK(editor.text() == "क");
}

TEST_CASE("Jumps and double clicks go by words") {
  LineEditor editor("hold the, line");
  CHECK(editor.word_before() == 10);
  editor.move_to(4, false);
  CHECK(editor.word_before() == 0);
  CHECK(editor.word_after() == 8);
  editor.select_word(6);
  CHECK(editor.selection() == "the");
  editor.select_word(8);
  CHECK(editor.selection() == ", ");
  editor.select_word(99);
  CHECK(editor.selection() == "line");
}

TEST_CASE("A secret is all one word") {
  LineEditor editor("open sesame", 64, true);
  CHECK(editor.word_before() == 0);
  editor.select_word(1);
  CHECK(editor.selection() == "open sesame");
}

TEST_CASE("An empty line takes every edit calmly") {
  LineEditor editor;
  editor.select_word(0);
  editor.erase_back();
  editor.erase_to(editor.word_after());
  editor.undo();
  editor.redo();
  CHECK(editor.text().empty());
  CHECK(editor.caret() == 0);
}

TEST_CASE("The limit is in characters and splits no cluster") {
  LineEditor editor("αβ", 4);
  editor.paste("γ🇬🇷");
  CHECK(editor.text() == "αβγ");
  editor.paste("δεζ");
  editor.type("η");
  CHECK(editor.text() == "αβγδ");
  editor.move_to(2, true);
  editor.paste("xyz");
  CHECK(editor.text() == "αβxy");
}

TEST_CASE("Line breaks and control characters and bad bytes are dropped") {
  LineEditor editor;
  editor.paste("a\r\nb\t\x1B\x7F\u2028\xFFz");
  CHECK(editor.text() == "abz");
  editor.select_all();
  editor.type("\b");
  CHECK(editor.selection() == "abz");
}

TEST_CASE("Undo goes back a word at a time and redo returns") {
  LineEditor editor;
  type_each(editor, "hold fast");
  editor.erase_back();
  editor.erase_back();
  for (const char* earlier : {"hold fast", "hold", "", ""}) {
    editor.undo();
    CHECK(editor.text() == earlier);
  }
  editor.redo();
  CHECK(editor.text() == "hold");
  editor.type("!");
  editor.redo();
  CHECK(editor.text() == "hold!");
}

TEST_CASE("Undo brings back the selection that was typed over") {
  LineEditor editor("hold fast");
  editor.select_word(0);
  type_each(editor, "run");
  CHECK(editor.text() == "run fast");
  editor.undo();
  CHECK(editor.selection() == "hold");
}

TEST_CASE("A change from outside keeps the caret if it can and is not undone") {
  LineEditor editor;
  type_each(editor, "abcd");
  editor.move_to(2, false);
  editor.replace("abXYZ");
  CHECK(editor.caret() == 2);
  editor.replace("q");
  CHECK(editor.caret() == 1);
  editor.undo();
  CHECK(editor.text() == "q");
}

}  // namespace
}  // namespace othismos
