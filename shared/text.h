// Text that users type.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace othismos {

// In characters.
constexpr int longest_name = 24;
constexpr int longest_chat = 280;

bool is_utf8(std::string_view text);
std::string trimmed(std::string_view text);
// In Unicode's composed form, so that two keyboards type one word alike. It must be UTF-8.
std::string composed(const std::string& text);

// Why the text won't do as one line of at most that many characters, if it won't.
std::optional<std::string> fault_in_line(std::string_view text, int longest);

std::string to_hex(std::string_view bytes);

}  // namespace othismos
