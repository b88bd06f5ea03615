#include "client/ui/typeface.h"

#include <fmt/format.h>
#include <fontconfig/fontconfig.h>
#include <freetype/freetype.h>

namespace othismos {
namespace {

// From a list, since fontconfig's best match would be some other font, without a word. Empty if
// there is none.
std::string font_file(const std::string& wanted) {
  const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> pattern(
      FcNameParse(reinterpret_cast<const FcChar8*>(wanted.c_str())), FcPatternDestroy);
  const std::unique_ptr<FcObjectSet, decltype(&FcObjectSetDestroy)> fields(
      FcObjectSetBuild(FC_FILE, nullptr), FcObjectSetDestroy);
  const std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> found(
      FcFontList(nullptr, pattern.get(), fields.get()), FcFontSetDestroy);
  FcChar8* file = nullptr;
  if (found->nfont == 0 || FcPatternGetString(*found->fonts, FC_FILE, 0, &file) != FcResultMatch)
    return "";
  return reinterpret_cast<const char*>(file);
}

}  // namespace

Typeface::Typeface() {
  FT_Library library = nullptr;
  FT_Init_FreeType(&library);
  library_.reset(library, FT_Done_FreeType);
  regular_ = open(font_file("Linux Biolinum O:style=Regular"));
  bold_ = open(font_file("Linux Biolinum O:style=Bold"));
  if (!regular_ || !bold_)
    throw std::runtime_error(
        "The typeface Linux Biolinum is missing: install fonts-linuxlibertine.");
}

Typeface::Letter Typeface::render(char32_t letter, unsigned pixels, bool bold) {
  FT_Face face = bold ? bold_ : regular_;
  if (FT_Get_Char_Index(face, letter) == 0) {
    FT_Face other =
        open(font_file(fmt::format(":outline=true:charset={:x}", static_cast<unsigned>(letter))));
    face = other ? other : face;
  }
  if (FT_Set_Pixel_Sizes(face, 0, pixels) != 0 ||
      FT_Load_Char(face, letter, FT_LOAD_RENDER | FT_LOAD_FORCE_AUTOHINT | FT_LOAD_NO_BITMAP) != 0)
    return {};
  const FT_GlyphSlotRec& glyph = *face->glyph;
  Letter made{glyph.bitmap_left, -glyph.bitmap_top, static_cast<int>(glyph.bitmap.width),
              static_cast<int>(glyph.bitmap.rows),
              static_cast<float>(glyph.metrics.horiAdvance) / 64};
  for (std::ptrdiff_t row = 0; row < made.height; ++row)
    std::copy_n(glyph.bitmap.buffer + row * glyph.bitmap.pitch, made.width,
                std::back_inserter(made.coverage));
  return made;
}

FT_Face Typeface::open(const std::string& file) {
  const auto [face, fresh] = faces_.try_emplace(file);
  if (fresh && FT_New_Face(library_.get(), file.c_str(), 0, &face->second) != 0)
    face->second = nullptr;
  return face->second;
}

}  // namespace othismos
