// Every drawing, turned into pixels ahead of its first use.
#pragma once

#include <SFML/Graphics/Texture.hpp>
#include <deque>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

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

  // Each SVG file, named by its path from the folder, without the extension.
  void add_folder(const std::filesystem::path& folder);

  // One that can't be read is left out, and said so on standard error.
  void add(const std::string& name, const std::string& svg);

  // Pixels to a design unit. A change draws everything again.
  void set_scale(float scale);

  // The version that best fits a width in pixels. Null for an unknown name.
  const Sprite* find(const std::string& name, float width) const;

 private:
  void render(const std::string& name, const std::string& svg);
  Sprite pack(const std::uint8_t* pixels, int width, int height);

  float scale_ = 1;
  std::map<std::string, std::string> sources_;
  std::map<std::string, std::vector<Sprite>> sprites_;  // Smallest first.
  std::deque<sf::Texture> pages_;
  sf::Vector2i pen_;
  int shelf_height_ = 0;
};

}  // namespace othismos
