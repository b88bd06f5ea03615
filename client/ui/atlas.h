// Every drawing and letter, as pixels on a few large pages, so that a frame takes few draw calls.
#pragma once

#include <SFML/Graphics.hpp>
#include <deque>
#include <filesystem>
#include <optional>
#include <unordered_map>

#include "client/ui/typeface.h"

namespace othismos {

// The name of a figure's red-on-black version.
inline std::string red_figure(const std::string& name) { return name + "#red"; }

class Atlas {
 public:
  // Its pixels are premultiplied by their opacity.
  struct Sprite {
    const sf::Texture* page = nullptr;
    sf::FloatRect pixels;
  };
  struct Glyph {
    Sprite sprite;
    sf::Vector2f offset;
    float advance = 0;
  };

  // On every page, so that plain colour needs no change of page.
  static inline const sf::FloatRect white{2, 2, 0, 0};

  // Each SVG file, named by its path from the folder, without the extension.
  void add_folder(const std::filesystem::path& folder);
  // One that can't be read is left out, and said so on standard error.
  void add(const std::string& name, const std::string& svg);

  // Pixels to a design unit. After a change, everything is drawn again.
  void set_scale(float scale);
  // Draws one drawing ahead of its first use. Returns false if there is none left.
  bool draw_ahead();

  // The version that best fits a width in pixels. Null for an unknown name.
  const Sprite* find(const std::string& name, float width);
  const Glyph& glyph(char32_t letter, unsigned pixels, bool bold);
  const sf::Texture& any_page();
  // Rises whenever pixels that were handed out may have changed.
  int generation() const { return generation_; }

 private:
  struct Version {
    sf::Vector2i size;
    std::optional<Sprite> sprite;
  };
  struct Drawing {
    std::string svg;
    bool red = false;
    std::optional<std::vector<Version>> versions;  // Smallest first.
  };

  std::vector<Version>& versions_of(const std::string& name, Drawing& drawing) const;
  const Sprite& sprite_of(const Drawing& drawing, Version& version);
  Sprite pack(const std::uint8_t* pixels, int width, int height);
  void add_page();

  float scale_ = 1;
  int generation_ = 0;
  Typeface typeface_;
  std::unordered_map<std::string, Drawing> drawings_;
  std::deque<std::string> undrawn_;
  std::unordered_map<std::uint64_t, Glyph> glyphs_;
  std::deque<sf::Texture> pages_;
  sf::Vector2i pen_;
  int shelf_height_ = 0;
};

}  // namespace othismos
