// Players' names, judged as a reader sees them. Every name here must be UTF-8.
#pragma once

#include <string>
#include <vector>

namespace othismos {

// With single spaces, and no characters that would turn the text around it.
std::string tidy_name(const std::string& typed);

// Nothing of it can be seen.
bool is_blank(const std::string& name);

// Two names look alike if they share one of these. Case, width, invisible characters and letters
// that Unicode lists as confusable make no difference.
std::vector<std::string> likenesses_of(const std::string& name);
bool look_alike(const std::string& one, const std::string& another);

// Stored likenesses hold only while this stays the same.
std::string likeness_version();

}  // namespace othismos
