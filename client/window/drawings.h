// The client's own drawings and a server's, made into sprites as they are wanted. Whatever a server
// sends, a frame waits for them only briefly, and their time and memory are bounded.
#pragma once

#include <unordered_map>

#include "client/art/art.h"
#include "client/art/rasteriser.h"
#include "client/window/pages.h"

namespace othismos {

// The name of a figure's red-on-black version.
inline std::string red_figure(const std::string& name) { return name + "#red"; }

class Drawings {
 public:
  // The client's own are the SVG files under the folder, named by their paths from it.
  Drawings(Pages& pages, const std::filesystem::path& folder);

  // This art takes the place of the last, and of any of the client's own that has the same name.
  // One that can't be drawn is left out, and said so on standard error.
  void use(const std::shared_ptr<const Art>& art);
  void begin_frame();
  // Whether the pages should be emptied, to make room for what is wanted now.
  bool out_of_room() const;
  // After the pages have been emptied. `scale` is in pixels to a design unit.
  void start_again(float scale);

  // The version that best fits a width in pixels. Null for an unknown name, and until it is drawn.
  const Sprite* find(const std::string& name, float width);
  // Draws ahead of first use, until then or until none is left.
  void draw_ahead(Rasteriser::Deadline deadline);

 private:
  struct Version {
    sf::Vector2f size;  // In design units.
    std::optional<Sprite> sprite;
  };
  struct Drawing {
    std::string name;
    std::string svg;
    bool red = false;
    bool served = false;
    bool left_out = false;
    std::vector<Version> versions;  // Smallest first. Empty until its stated size is known.
  };
  using Set = std::unordered_map<std::string, Drawing>;
  // What the rasteriser has in hand. With no version, it is measuring.
  struct Task {
    Drawing* drawing = nullptr;
    Version* version = nullptr;
  };

  static Set set_of(const Art& art, bool served);
  void queue_all();
  bool affordable(const Drawing& drawing) const;
  // Returns false if it is not done by then.
  bool perform(Task task, Rasteriser::Deadline deadline);
  bool finish_task(Rasteriser::Deadline deadline);
  void drop_task();
  RasterSize pixel_size(const Version& version) const;

  Pages& pages_;
  Rasteriser rasteriser_;
  Set own_;
  Set served_;
  std::shared_ptr<const Art> art_;
  std::deque<Drawing*> undrawn_;
  std::optional<Task> task_;
  float scale_ = 1;
  Rasteriser::Deadline frame_deadline_;
  std::chrono::microseconds spent_{};  // On this art, at this scale.
};

}  // namespace othismos
