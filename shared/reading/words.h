// Values written as words, which definitions, maps and scenarios all use.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "shared/reading/content_error.h"

namespace othismos {

constexpr std::size_t longest_text = 1000;

using Choices = std::span<const char* const>;

int read_number(std::string_view word, int least, int most, const Where& where);

// The word's index among the choices.
int read_choice(std::string_view word, Choices choices, const Where& where);

template <typename T>
using ByName = std::map<std::string, T, std::less<>>;

template <typename T>
const T& read_id(std::string_view word, const ByName<T>& all, const char* kind,
                 const Where& where) {
  const auto found = all.find(word);
  if (found == all.end()) throw UnknownId(where, kind, word);
  return found->second;
}

// Of ASCII letters only.
std::string lower_case(std::string text);

// The non-empty stretches between separators.
std::vector<std::string> split(std::string_view text, std::string_view separators);

}  // namespace othismos
