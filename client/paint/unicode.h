// What the client needs to know of characters, whatever their font.
#pragma once

#include <string>
#include <vector>

namespace othismos {

// By the rules of Unicode, and with no accents on Greek capitals.
std::string capitals(const std::string& text);

// For a user's name or words within a sentence: whichever way they run, they stay in their place
// and move nothing else. Text that only runs from the left comes back as it is.
std::string isolated(const std::string& text);
// By its first letter. A sentence that opens with something isolated is the game's own, in English.
bool runs_right_to_left(const std::string& text);

// UTF-8, with a replacement character for each bad byte and a space for each control character.
std::string printable(const std::string& text, bool keep_newlines);
// UTF-8, with no bad byte, control character or line break.
std::string typeable(const std::string& text);

// These take UTF-8.
int character_count(const std::string& text);

// A place between two clusters, each of which a reader takes for one character.
struct ClusterEdge {
  std::size_t byte = 0;
  bool word_start = false;
  bool word_end = false;
  // The cluster before it is typed a part at a time, as a Hindi syllable is, and is erased so.
  bool erased_in_parts = false;
};

// With both ends of the text.
std::vector<ClusterEdge> cluster_edges(const std::string& text);

}  // namespace othismos
