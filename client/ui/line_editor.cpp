#include "client/ui/line_editor.h"

#include <algorithm>
#include <utility>

namespace othismos {
namespace {

constexpr std::size_t most_undoings = 100;

// As many whole clusters as come to no more than that many characters.
std::string first_clusters(const std::string& text, int characters) {
  std::string kept;
  for (const ClusterEdge& edge : cluster_edges(text)) {
    std::string longer = text.substr(0, edge.byte);
    if (character_count(longer) > characters) break;
    kept = std::move(longer);
  }
  return kept;
}

}  // namespace

LineEditor::LineEditor(const std::string& text, int longest, bool secret)
    : longest_(longest), secret_(secret), now_{typeable(text)}, edges_(cluster_edges(now_.text)) {
  move_to(length(), false);
}

std::string LineEditor::selection() const {
  const std::size_t from = byte_at(selection_begin());
  return text().substr(from, byte_at(selection_end()) - from);
}

int LineEditor::word_before() const {
  int place = std::max(0, caret() - 1);
  while (place > 0 && (secret_ || !edges_[place].word_start)) --place;
  return place;
}

int LineEditor::word_after() const {
  int place = std::min(length(), caret() + 1);
  while (place < length() && (secret_ || !edges_[place].word_end)) ++place;
  return place;
}

void LineEditor::replace(const std::string& text) {
  const bool was_at_end = caret() == length();
  const std::string before = now_.text.substr(0, byte_at(caret()));
  *this = LineEditor(text, longest_, secret_);
  if (!was_at_end && now_.text.starts_with(before)) move_to(place_at(before.size()), false);
}

void LineEditor::move_to(int place, bool selecting) {
  now_.caret = std::clamp(place, 0, length());
  if (!selecting) now_.anchor = now_.caret;
  last_edit_ = Edit::single;
}

void LineEditor::select_all() {
  move_to(0, false);
  move_to(length(), true);
}

void LineEditor::select_word(int cluster) {
  const auto parts_words = [&](int place) {
    return !secret_ && (edges_[place].word_start || edges_[place].word_end);
  };
  int from = std::clamp(cluster, 0, std::max(0, length() - 1));
  int to = std::min(from + 1, length());
  while (from > 0 && !parts_words(from)) --from;
  while (to < length() && !parts_words(to)) ++to;
  move_to(from, false);
  move_to(to, true);
}

void LineEditor::type(const std::string& text) {
  if (text == " ") last_edit_ = Edit::single;
  insert(text, Edit::typing);
}

void LineEditor::paste(const std::string& text) { insert(text, Edit::single); }

void LineEditor::erase_back() {
  if (has_selection() || caret() == 0 || !edges_[caret()].erased_in_parts)
    return erase_to(caret() - 1);
  const std::size_t to = byte_at(caret());
  std::size_t from = to - 1;
  while ((static_cast<unsigned char>(text()[from]) & 0xC0U) == 0x80U) --from;
  splice(from, to, "", Edit::erasing);
}

void LineEditor::erase_to(int place) {
  const int other = has_selection() ? now_.anchor : std::clamp(place, 0, length());
  if (other == caret()) return;
  splice(byte_at(std::min(caret(), other)), byte_at(std::max(caret(), other)), "",
         has_selection() ? Edit::single : Edit::erasing);
}

void LineEditor::undo() { restore(done_, undone_); }

void LineEditor::redo() { restore(undone_, done_); }

int LineEditor::place_at(std::size_t byte) const {
  return static_cast<int>(std::ranges::lower_bound(edges_, byte, {}, &ClusterEdge::byte) -
                          edges_.begin());
}

void LineEditor::insert(const std::string& text, Edit kind) {
  // A clipboard may hold a book, and no more of it need be read than this.
  constexpr std::size_t most_bytes = 1 << 16;
  const int room = longest_ - character_count(now_.text) + character_count(selection());
  const std::string fitting = first_clusters(typeable(text.substr(0, most_bytes)), room);
  if (!fitting.empty()) splice(byte_at(selection_begin()), byte_at(selection_end()), fitting, kind);
}

void LineEditor::splice(std::size_t from, std::size_t to, const std::string& text, Edit kind) {
  if (kind == Edit::single || kind != last_edit_) done_.push_back(now_);
  if (done_.size() > most_undoings) done_.erase(done_.begin());
  undone_.clear();
  now_.text.replace(from, to - from, text);
  edges_ = cluster_edges(now_.text);
  move_to(place_at(from + text.size()), false);
  last_edit_ = kind;
}

void LineEditor::restore(std::vector<State>& from, std::vector<State>& to) {
  if (from.empty()) return;
  to.push_back(std::exchange(now_, std::move(from.back())));
  from.pop_back();
  edges_ = cluster_edges(now_.text);
  last_edit_ = Edit::single;
}

}  // namespace othismos
