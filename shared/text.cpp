#include "shared/text.h"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

namespace othismos {
namespace {

std::optional<std::vector<utf8proc_int32_t>> decode(std::string_view text) {
  std::vector<utf8proc_int32_t> characters(text.size());
  const auto size =
      utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                         characters.data(), std::ssize(characters), utf8proc_option_t{});
  if (size < 0) return std::nullopt;
  characters.resize(size);
  return characters;
}

bool breaks_line(utf8proc_int32_t character) {
  const auto category = utf8proc_category(character);
  return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
         category == UTF8PROC_CATEGORY_ZP;
}

}  // namespace

bool is_utf8(std::string_view text) { return decode(text).has_value(); }

std::string trimmed(std::string_view text) {
  const auto first = text.find_first_not_of(' ');
  if (first == std::string_view::npos) return "";
  return std::string(text.substr(first, text.find_last_not_of(' ') + 1 - first));
}

std::string composed(const std::string& text) {
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> made(
      utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(text.c_str())), std::free);
  return made ? reinterpret_cast<const char*>(made.get()) : text;
}

std::optional<std::string> fault_in_line(std::string_view text, int longest) {
  const auto characters = decode(text);
  if (!characters) return "is not UTF-8";
  if (characters->empty()) return "is empty";
  if (std::ssize(*characters) > longest) return fmt::format("is over {} characters long", longest);
  if (std::ranges::any_of(*characters, breaks_line)) return "holds a control character";
  return std::nullopt;
}

std::string to_hex(std::string_view bytes) {
  const std::span octets(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
  return fmt::format("{:02x}", fmt::join(octets, ""));
}

}  // namespace othismos
