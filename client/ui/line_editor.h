// One line of text as it is being edited: its caret, its selection and what can be undone. Places
// are counted in clusters, so none can fall inside what a reader takes for one character.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "client/paint/unicode.h"

namespace othismos {

class LineEditor {
 public:
  // `longest` is in characters. A secret is all one word, so that no jump betrays its spaces.
  explicit LineEditor(const std::string& text = "", int longest = 64, bool secret = false);

  const std::string& text() const { return now_.text; }
  int caret() const { return now_.caret; }
  int length() const { return static_cast<int>(edges_.size()) - 1; }
  int selection_begin() const { return std::min(now_.caret, now_.anchor); }
  int selection_end() const { return std::max(now_.caret, now_.anchor); }
  bool has_selection() const { return now_.caret != now_.anchor; }
  std::string selection() const;
  // Where a jump from the caret lands.
  int word_before() const;
  int word_after() const;

  // The text was changed from outside, and that can't be undone here.
  void replace(const std::string& text);
  void move_to(int place, bool selecting);
  void select_all();
  // The word that holds that cluster, or else the gap that does.
  void select_word(int cluster);

  // These take the selection's place, with as much as fits. A word's typing is undone in one step.
  void type(const std::string& text);
  void paste(const std::string& text);
  // These erase the selection instead, if there is one.
  void erase_back();
  void erase_to(int place);

  void undo();
  void redo();

 private:
  struct State {
    std::string text;
    int caret = 0;
    int anchor = 0;  // The other end of the selection.
  };
  // A run of edits of one kind, other than `single`, is one step of undoing.
  enum class Edit : std::uint8_t { single, typing, erasing };

  std::size_t byte_at(int place) const { return edges_.at(place).byte; }
  // The first that is not before that byte.
  int place_at(std::size_t byte) const;
  void insert(const std::string& text, Edit kind);
  void splice(std::size_t from, std::size_t to, const std::string& text, Edit kind);
  void restore(std::vector<State>& from, std::vector<State>& to);

  int longest_;
  bool secret_;
  State now_;
  std::vector<ClusterEdge> edges_;
  std::vector<State> undone_;
  std::vector<State> done_;
  Edit last_edit_ = Edit::single;
};

}  // namespace othismos
