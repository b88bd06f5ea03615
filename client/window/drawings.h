// The client's own drawings and a server's, made into sprites at the sizes at which they are shown.
// Whatever a server sends, a frame waits for them only briefly, and their time and memory are
// bounded.
#pragma once

#include <list>
#include <unordered_map>

#include "client/art/art.h"
#include "client/art/rasteriser.h"
#include "client/paint/canvas.h"
#include "client/window/pages.h"

namespace othismos {

class Drawings {
 public:
  explicit Drawings(Pages& pages);

  // This art takes the place of the last, and of any of the client's own that has the same name.
  // One that can't be drawn is left out, and said so on standard error.
  void use(const std::shared_ptr<const Art>& art);
  // `scale` is in pixels to a design unit.
  void begin_frame(float scale);
  // After the pages have been emptied.
  void forget_sprites();

  // The version for that many pixels, or the nearest while that is being drawn. Null for an unknown
  // name, and until it has any. It lasts to the frame's end.
  const Sprite* find(const std::string& name, Point pixels);
  const Sprite* find(const Made& made, Point pixels);
  // Draws what this frame went without, and then ahead of first use, until then or until none is
  // left.
  void draw_ahead(Rasteriser::Deadline deadline);
  // Whether all that this frame has asked for is at its proper size, or as near as it will get.
  bool sharp() const { return wishes_.empty() && !put_off_; }
  // Rises with each texture of its own that it makes.
  int generation() const { return generation_; }

 private:
  using Clock = Rasteriser::Deadline::clock;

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
  struct Drawing {
    std::string name;
    std::string svg;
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
  using Set = std::unordered_map<std::string, Drawing>;
  struct Task {
    Drawing* drawing = nullptr;
    RasterSize size;

    bool operator==(const Task&) const = default;
  };
  // A version that is wanted, and not yet drawn.
  struct Wish {
    Task task;
    Point pixels;
    int frames = 0;  // For how many it has been wanted already, for just those pixels.
  };

  static Set set_of(const Art& art, bool served);
  static Version* nearest(const Task& task);
  static bool drawn(const Task& task);
  static bool due(const Wish& wish);
  Drawing* named(const std::string& name);
  const Sprite* sprite_of(Drawing& drawing, Point pixels);
  void forget_unused_made();
  void queue_all();
  void for_each_drawing(const std::function<void(Drawing&)>& visit);
  void request(const Task& task, Point pixels);
  bool affordable(const Task& task) const;
  bool make_room(std::size_t bytes);
  void perform(const Task& task, Rasteriser::Deadline deadline);
  // Returns false if it is not done by then.
  bool finish_task(Rasteriser::Deadline deadline);
  void keep(const Task& task, Rasteriser::Result result);

  Pages& pages_;
  Rasteriser rasteriser_;
  Set own_;
  Set served_;
  std::unordered_map<std::uint64_t, Drawing> made_;
  std::size_t made_text_bytes_ = 0;
  bool put_off_ = false;      // This frame had no time to write out one that is made.
  std::vector<Set> retired_;  // The frame in hand may still show their textures.
  std::shared_ptr<const Art> art_;
  std::deque<Drawing*> undrawn_;
  std::vector<Wish> wishes_;
  std::vector<Wish> last_wishes_;
  std::optional<Task> task_;  // What the rasteriser has in hand.
  float scale_ = 1;
  std::int64_t frame_ = 0;
  int generation_ = 0;
  std::size_t bytes_ = 0;  // Of all versions.
  Clock::time_point frame_began_ = Clock::now();
  Clock::duration waited_{};  // In this frame.
  Clock::duration spent_{};   // On this art, less what has been forgiven.
};

}  // namespace othismos
