// The client's own drawings and a server's, made into sprites at the sizes at which they are shown.
// Whatever a server sends, a frame waits for them only briefly, and their time and memory are
// bounded.
#pragma once

#include "client/window/drawing_store.h"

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
  void forget_sprites() { store_.forget_sprites(); }

  // The version for that many pixels, or the nearest while that is being drawn. Null for an unknown
  // name, and until it has any. It lasts to the frame's end.
  const Sprite* find(const std::string& name, Point pixels);
  const Sprite* find(const Made& made, Point pixels);
  // Whether it has any version yet. It takes no room on a page.
  bool prepare(const Made& made, Point pixels) { return version_of(made, pixels) != nullptr; }
  // Draws what this frame went without, and then ahead of first use, until then or until none is
  // left.
  void draw_ahead(Rasteriser::Deadline deadline);
  // Whether all that this frame has asked for is at its proper size, or as near as it will get.
  bool sharp() const { return wishes_.empty() && !put_off_; }
  // Rises with each texture of its own that it makes.
  int generation() const { return store_.generation(); }

 private:
  using Clock = Rasteriser::Deadline::clock;
  using Version = StoredDrawing::Version;

  struct Task {
    StoredDrawing* drawing = nullptr;
    RasterSize size;

    bool operator==(const Task&) const = default;
  };
  // A version that is wanted, and not yet drawn.
  struct Wish {
    Task task;
    Point pixels;
    int frames = 0;  // For how many it has been wanted already, for just those pixels.
  };

  static bool drawn(const Task& task) { return task.drawing->has(task.size); }
  static bool due(const Wish& wish);
  static Task task_for(StoredDrawing& drawing, Point pixels);
  Version* version_of(const Made& made, Point pixels);
  Version* version_of(StoredDrawing& drawing, Point pixels);
  // Null if this frame has no time or no room for it.
  StoredDrawing* write_out(const Made& made);
  const Sprite* sprite_of(Version* version);
  void queue_all();
  void request(const Task& task, Point pixels);
  bool affordable(const Task& task) const;
  void perform(const Task& task, Rasteriser::Deadline deadline);
  // Returns false if it is not done by then.
  bool finish_task(Rasteriser::Deadline deadline);

  Pages& pages_;
  Rasteriser rasteriser_;
  DrawingStore store_;
  bool put_off_ = false;  // This frame could not write out one that is made.
  std::shared_ptr<const Art> art_;
  std::deque<StoredDrawing*> undrawn_;
  std::vector<Wish> wishes_;
  std::vector<Wish> last_wishes_;
  std::optional<Task> task_;  // What the rasteriser has in hand.
  float scale_ = 1;
  Clock::time_point frame_began_ = Clock::now();
  Clock::duration waited_{};  // In this frame.
  Clock::duration spent_{};   // On this art, less what has been forgiven.
};

}  // namespace othismos
