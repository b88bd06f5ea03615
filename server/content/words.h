// Values written as words, which definitions, maps and scenarios all use.
#pragma once

#include <span>

#include "server/content/content_error.h"
#include "server/rules/content.h"

namespace othismos {

using Choices = std::span<const char* const>;

inline constexpr std::array class_names{"fighter", "cleric", "mage", "thief"};
inline constexpr std::array objective_names{"rout", "hold", "escape", "slay"};

int read_number(std::string_view word, int least, int most, const Where& where);
Throw read_throw(std::string_view word, const Where& where);
Money read_money(std::string_view word, const Where& where);

// The word's index among the choices.
int read_choice(std::string_view word, Choices choices, const Where& where);

template <typename T>
const T& read_id(std::string_view word, const ById<T>& all, const char* kind, const Where& where) {
  const T* found = find(all, word);
  if (!found) throw UnknownId(where, kind, word);
  return *found;
}

// Of ASCII letters only.
std::string lower_case(std::string text);

// The non-empty stretches between separators.
std::vector<std::string> split(std::string_view text, std::string_view separators);

}  // namespace othismos
