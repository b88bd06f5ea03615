// The text of every drawing and the pixels that have been made of it, within a bound on each.
#pragma once

#include <list>
#include <unordered_map>

#include "client/art/art.h"
#include "client/art/rasteriser.h"
#include "client/paint/canvas.h"
#include "client/window/pages.h"

namespace othismos {

struct StoredDrawing {
  struct Version {
    RasterSize size;
    RasterArea area;  // What is left of it without its empty margins.
    // A small one keeps its pixels, and is on a page only while it is in use. A large one has a
    // texture to itself.
    std::vector<std::uint8_t> pixels;
    std::unique_ptr<sf::Texture> texture;
    Sprite sprite;
    std::int64_t last_frame = 0;  // In which it was drawn or shown.
  };

  bool has(RasterSize size) const { return std::ranges::count(versions, size, &Version::size) > 0; }
  // Null if it has none.
  Version* nearest(RasterSize size);

  std::string name;  // For a Made one, that of its source, if any.
  std::string svg;   // That of a Made one may be dropped once it has been drawn.
  bool red = false;
  bool served = false;
  bool left_out = false;
  std::optional<float> outline;  // For a Made one, as it gives it.
  // It is nearly always wanted as it was the last time, and the step takes a while to find.
  Point pixels;
  RasterSize step;
  std::int64_t last_frame = 0;
  std::size_t too_many_bytes = SIZE_MAX;  // It has failed at this size, though not at a smaller.
  std::list<Version> versions;
};

// Too large to share a page.
bool is_large(RasterSize size);

class DrawingStore {
 public:
  static constexpr std::size_t most_version_bytes = 192 << 20;

  DrawingStore();

  // It takes the place of the last, of which no drawing may be in hand.
  void use(const Art* served);
  // Anything that is made may be forgotten now, but for the one `in_hand`.
  void begin_frame(const StoredDrawing* in_hand);
  void forget_sprites();

  // These two are null for an unknown one.
  StoredDrawing* named(const std::string& name);
  StoredDrawing* known(const Made& made);
  // With its text. Null if there is no room for more text in this frame.
  StoredDrawing* write_out(const Made& made);
  void for_each(const std::function<void(StoredDrawing&)>& visit);

  // For pixels, by dropping those that are not being shown. Returns whether it could.
  bool make_room(std::size_t bytes);
  void keep(StoredDrawing& drawing, RasterSize size, Rasteriser::Result result);

  std::int64_t frame() const { return frame_; }
  // Of all versions.
  std::size_t bytes() const { return bytes_; }
  // Rises with each texture of its own that it makes.
  int generation() const { return generation_; }

 private:
  using Set = std::unordered_map<std::string, StoredDrawing>;

  static Set set_of(const Art& art, bool served);
  void thin_out_made(const StoredDrawing* in_hand);

  Set own_;
  Set served_;
  std::vector<Set> retired_;  // The frame in hand may still show their textures.
  std::unordered_map<std::uint64_t, StoredDrawing> made_;
  std::size_t made_text_bytes_ = 0;
  std::size_t bytes_ = 0;
  std::int64_t frame_ = 0;
  int generation_ = 0;
};

}  // namespace othismos
