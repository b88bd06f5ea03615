#include "client/paint/unicode.h"

#include <pango/pango.h>

#include <algorithm>
#include <array>
#include <string_view>

namespace othismos {
namespace {

constexpr char32_t acute = 0x301;
constexpr char32_t diaeresis = 0x308;
constexpr char32_t replacement = 0xFFFD;
constexpr char32_t first_isolate = 0x2066;
constexpr char32_t open_isolate = 0x2068;
constexpr char32_t close_isolate = 0x2069;

std::string taken(gchar* made) {
  std::string text = made;
  g_free(made);
  return text;
}

std::u32string decoded(const std::string& text) {
  const std::string valid = taken(g_utf8_make_valid(text.data(), std::ssize(text)));
  std::u32string characters;
  for (const char* at = valid.c_str(); *at != 0; at = g_utf8_next_char(at))
    characters += static_cast<char32_t>(g_utf8_get_char(at));
  return characters;
}

std::string encoded(std::u32string_view characters) {
  std::string text;
  for (const char32_t character : characters) {
    std::array<char, 6> bytes{};
    text.append(bytes.data(), g_unichar_to_utf8(character, bytes.data()));
  }
  return text;
}

std::string normalised(const std::string& text, GNormalizeMode mode) {
  return taken(g_utf8_normalize(text.data(), std::ssize(text), mode));
}

bool is_ascii(const std::string& text) {
  return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

bool is_control(char32_t character) {
  const GUnicodeType type = g_unichar_type(character);
  return type == G_UNICODE_CONTROL || type == G_UNICODE_LINE_SEPARATOR ||
         type == G_UNICODE_PARAGRAPH_SEPARATOR;
}

bool is_isolate(char32_t character) {
  return character >= first_isolate && character <= close_isolate;
}

// Embeddings and overrides.
bool forces_direction(char32_t character) { return character >= 0x202A && character <= 0x202E; }

PangoDirection direction_of(char32_t character) {
  // What replaces it is FriBidi's own function, and Pango is all that we link to.
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  return pango_unichar_direction(character);
  G_GNUC_END_IGNORE_DEPRECATIONS
}

// Of decomposed text.
std::u32string without_greek_accents(const std::u32string& text) {
  constexpr std::u32string_view accents = U"\u0300\u0301\u0313\u0314\u0342";
  constexpr std::array<std::u32string_view, 8> diphthongs{U"αι", U"ει", U"οι", U"υι",
                                                          U"αυ", U"ευ", U"ηυ", U"ου"};
  std::u32string bare;
  char32_t letter = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char32_t character = text[at];
    if (g_unichar_ismark(character)) {
      const bool greek = g_unichar_get_script(letter) == G_UNICODE_SCRIPT_GREEK;
      if (!greek || accents.find(character) == std::u32string_view::npos) bare += character;
      continue;
    }
    bare += character;
    // The accent said that the two vowels are sounded apart, so a diaeresis must now say it.
    const std::u32string pair{g_unichar_tolower(letter), g_unichar_tolower(character)};
    if (at > 0 && text[at - 1] == acute && text[at + 1] != diaeresis &&
        std::ranges::count(diphthongs, pair) > 0)
      bare += diaeresis;
    letter = character;
  }
  return bare;
}

}  // namespace

std::string capitals(const std::string& text) {
  // GLib would go by the locale, and in a Turkish one put a dot on every English I.
  std::string upper = text;
  std::ranges::transform(upper, upper.begin(), g_ascii_toupper);
  if (is_ascii(upper)) return upper;
  const std::string parts = normalised(encoded(decoded(upper)), G_NORMALIZE_NFD);
  std::string bare = encoded(without_greek_accents(decoded(parts)));
  std::ranges::transform(bare, bare.begin(), g_ascii_toupper);
  return normalised(taken(g_utf8_strup(bare.data(), std::ssize(bare))), G_NORMALIZE_NFC);
}

std::string isolated(const std::string& text) {
  if (is_ascii(text)) return text;
  std::u32string characters = decoded(text);
  // One of its own could close ours early.
  std::erase_if(characters, is_isolate);
  const bool unruly = std::ranges::any_of(characters, [](char32_t character) {
    return forces_direction(character) || direction_of(character) == PANGO_DIRECTION_RTL ||
           g_unichar_get_script(character) == G_UNICODE_SCRIPT_ARABIC;
  });
  return encoded(unruly ? open_isolate + characters + close_isolate : characters);
}

bool runs_right_to_left(const std::string& text) {
  if (is_ascii(text)) return false;
  for (const char32_t character : decoded(text)) {
    if (is_isolate(character)) return false;
    const PangoDirection direction = direction_of(character);
    if (direction != PANGO_DIRECTION_NEUTRAL) return direction == PANGO_DIRECTION_RTL;
  }
  return false;
}

std::string printable(const std::string& text, bool keep_newlines) {
  std::u32string characters = decoded(text);
  for (char32_t& character : characters) {
    if (is_control(character) && (!keep_newlines || character != '\n')) character = ' ';
  }
  return encoded(characters);
}

std::string typeable(const std::string& text) {
  std::u32string characters = decoded(text);
  std::erase_if(characters, [](char32_t one) { return is_control(one) || one == replacement; });
  return encoded(characters);
}

int character_count(const std::string& text) {
  return static_cast<int>(g_utf8_strlen(text.data(), std::ssize(text)));
}

std::vector<ClusterEdge> cluster_edges(const std::string& text) {
  std::vector<PangoLogAttr> places(character_count(text) + 1);
  pango_get_log_attrs(text.c_str(), static_cast<int>(text.size()), -1,
                      pango_language_from_string("en"), places.data(),
                      static_cast<int>(places.size()));
  std::vector<ClusterEdge> edges;
  const char* at = text.c_str();
  for (const PangoLogAttr& place : places) {
    if (place.is_cursor_position || *at == 0) {
      edges.push_back({static_cast<std::size_t>(at - text.c_str()), place.is_word_start != 0,
                       place.is_word_end != 0, place.backspace_deletes_character != 0});
    }
    at = g_utf8_next_char(at);
  }
  return edges;
}

}  // namespace othismos
