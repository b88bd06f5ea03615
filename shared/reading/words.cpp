#include "shared/reading/words.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace othismos {

int read_number(std::string_view word, int least, int most, const Where& where) {
  int number = 0;
  const auto [end, error] = std::from_chars(word.begin(), word.end(), number);
  if (error != std::errc{} || end != word.end() || number < least || number > most) {
    where.fail("\"{}\" is not a whole number from {} to {}", word, least, most);
  }
  return number;
}

int read_choice(std::string_view word, Choices choices, const Where& where) {
  const auto found = std::ranges::find(choices, word);
  if (found == choices.end()) where.fail("\"{}\" is not one of {}", word, fmt::join(choices, ", "));
  return static_cast<int>(found - choices.begin());
}

std::string lower_case(std::string text) {
  for (char& letter : text) {
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  return text;
}

std::vector<std::string> split(std::string_view text, std::string_view separators) {
  std::vector<std::string> words;
  for (auto start = text.find_first_not_of(separators); start != std::string_view::npos;) {
    const auto end = text.find_first_of(separators, start);
    words.emplace_back(text.substr(start, end - start));
    start = text.find_first_not_of(separators, end);
  }
  return words;
}

}  // namespace othismos
