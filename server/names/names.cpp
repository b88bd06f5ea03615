#include "server/names/names.h"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/uspoof.h>

#include <algorithm>
#include <stdexcept>

namespace othismos {
namespace {

using Text = icu::UnicodeString;

void check(UErrorCode status) {
  if (U_FAILURE(status)) throw std::runtime_error(std::string("ICU: ") + u_errorName(status));
}

std::string utf8_of(const Text& text) {
  std::string bytes;
  return text.toUTF8String(bytes);
}

bool is_gap(UChar32 character) {
  constexpr UChar32 empty_braille_cell = 0x2800;
  return u_isUWhiteSpace(character) || character == empty_braille_cell;
}

Text tidied(const Text& text) {
  Text tidy;
  for (int at = 0; at < text.length(); at = text.moveIndex32(at, 1)) {
    const UChar32 character = text.char32At(at);
    if (u_hasBinaryProperty(character, UCHAR_BIDI_CONTROL)) continue;
    if (!is_gap(character)) {
      tidy.append(character);
    } else if (!tidy.endsWith(Text(u' '))) {
      tidy.append(u' ');
    }
  }
  return tidy.trim();
}

// This also drops what is invisible, which may leave spaces side by side.
Text folded(const Text& text) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* folder = icu::Normalizer2::getNFKCCasefoldInstance(status);
  check(status);
  const Text result = folder->normalize(text, status);
  check(status);
  return tidied(result);
}

Text skeleton_of(const Text& text) {
  UErrorCode status = U_ZERO_ERROR;
  static const icu::LocalUSpoofCheckerPointer checker(uspoof_open(&status));
  Text skeleton;
  uspoof_getSkeletonUnicodeString(checker.getAlias(), 0, text, skeleton, &status);
  check(status);
  return skeleton;
}

}  // namespace

std::string tidy_name(const std::string& typed) { return utf8_of(tidied(Text::fromUTF8(typed))); }

bool is_blank(const std::string& name) {
  const Text text = folded(Text::fromUTF8(name));
  constexpr auto needs_a_letter = U_GC_M_MASK | U_GC_CF_MASK | U_GC_Z_MASK;
  for (int at = 0; at < text.length(); at = text.moveIndex32(at, 1)) {
    if ((U_GET_GC_MASK(text.char32At(at)) & needs_a_letter) == 0) return false;
  }
  return true;
}

std::vector<std::string> likenesses_of(const std::string& name) {
  const Text text = Text::fromUTF8(name);
  // A capital I is both an i and the image of an l, so no one order of the two steps will do.
  std::vector<std::string> likenesses{utf8_of(skeleton_of(folded(text))),
                                      utf8_of(skeleton_of(folded(skeleton_of(text))))};
  if (likenesses.front() == likenesses.back()) likenesses.pop_back();
  return likenesses;
}

bool look_alike(const std::string& one, const std::string& another) {
  const std::vector<std::string> likenesses = likenesses_of(one);
  return std::ranges::find_first_of(likenesses, likenesses_of(another)) != likenesses.end();
}

std::string likeness_version() { return U_ICU_VERSION; }

}  // namespace othismos
