#include "client/window/drawings.h"

#include <fmt/format.h>

#include <utility>

#include "client/art/raster_steps.h"
#include "client/paint/repaint.h"

namespace othismos {
namespace {

// What is not drawn by then appears in a later frame.
constexpr std::chrono::milliseconds longest_wait(24);
// For a drawing that has another version to show meanwhile.
constexpr std::chrono::milliseconds short_wait(2);
// The shipped art takes about a second.
constexpr std::chrono::seconds most_time_for_art(40);
// Each zoom costs a little, so that in a long game one second is forgiven in this many.
constexpr int forgiveness = 20;
// Drawing ahead has only a part of the time and the memory, so as never to crowd out what is shown.
constexpr int ahead_share = 2;
// A large or made version is not begun for a size that a zoom or a resize is only passing through.
constexpr int frames_to_settle = 6;

// One that is in no folder states its own.
RasterSize shape_of(const std::string& name) {
  if (name.starts_with("worlds/")) return {896, 576};
  if (name.starts_with("features/")) return {360, 120};
  if (name.starts_with("scenes/") || name.starts_with("backdrops/")) return {};
  return name.find('/') == std::string::npos ? RasterSize{} : RasterSize{64, 64};
}

// Finer than whole pixels, or neighbouring stretches of ground would not meet.
RasterSize shape_like(Point pixels) {
  const Point fine = pixels * ratio(1 << 14, std::max(pixels.x, pixels.y));
  return {static_cast<std::uint32_t>(fine.x), static_cast<std::uint32_t>(fine.y)};
}

bool is_often_shown_whole(const std::string& name) {
  return name.find('/') == std::string::npos || name.starts_with("icons/") ||
         name.starts_with("figures/") || name.starts_with("sites/");
}

// In design units.
Point likely_size(const std::string& name) {
  if (name.starts_with("worlds/")) return {896, 576};
  return name.starts_with("figures/") ? Point(88, 88) : Point(64, 64);
}

}  // namespace

Drawings::Drawings(Pages& pages) : pages_(pages) { queue_all(); }

void Drawings::use(const std::shared_ptr<const Art>& art) {
  if (std::exchange(art_, art) == art) return;
  if (task_ && task_->drawing->served) {
    rasteriser_.cancel();
    task_.reset();
  }
  store_.use(art.get());
  spent_ = {};
  wishes_.clear();
  last_wishes_.clear();
  queue_all();
}

void Drawings::begin_frame(float scale) {
  const auto now = Clock::now();
  spent_ -= std::min(spent_, (now - std::exchange(frame_began_, now)) / forgiveness);
  scale_ = scale;
  waited_ = {};
  put_off_ = false;
  store_.begin_frame(task_ ? task_->drawing : nullptr);
  last_wishes_ = std::exchange(wishes_, {});
}

const Sprite* Drawings::find(const std::string& name, Point pixels) {
  StoredDrawing* drawing = store_.named(name);
  return drawing ? sprite_of(version_of(*drawing, pixels)) : nullptr;
}

const Sprite* Drawings::find(const Made& made, Point pixels) {
  return sprite_of(version_of(made, pixels));
}

Drawings::Task Drawings::task_for(StoredDrawing& drawing, Point pixels) {
  if (std::exchange(drawing.pixels, pixels) != pixels || drawing.step.bytes() == 0)
    drawing.step = step_for(pixels.x, pixels.y);
  return {&drawing, drawing.step};
}

Drawings::Version* Drawings::version_of(const Made& made, Point pixels) {
  StoredDrawing* drawing = store_.known(made);
  if (!drawing) {
    drawing = write_out(made);
  } else if (drawing->svg.empty()) {
    const Task task = task_for(*drawing, pixels);
    if (!drawn(task) && affordable(task)) write_out(made);
  }
  return drawing ? version_of(*drawing, pixels) : nullptr;
}

Drawings::Version* Drawings::version_of(StoredDrawing& drawing, Point pixels) {
  drawing.last_frame = store_.frame();
  const Task task = task_for(drawing, pixels);
  if (!drawn(task) && (!drawing.outline || !drawing.svg.empty())) request(task, pixels);
  Version* version = drawing.nearest(task.size);
  if (version) version->last_frame = store_.frame();
  return version;
}

StoredDrawing* Drawings::write_out(const Made& made) {
  if (!made.svg) return nullptr;
  const auto start = Clock::now();
  StoredDrawing* drawing = waited_ < longest_wait ? store_.write_out(made) : nullptr;
  waited_ += Clock::now() - start;
  put_off_ = put_off_ || !drawing;
  return drawing;
}

const Sprite* Drawings::sprite_of(Version* version) {
  if (!version) return nullptr;
  Sprite& sprite = version->sprite;
  if (!sprite.page) {
    const RasterSize size = version->area.size;
    const Sprite packed = pages_.pack(version->pixels.data(), static_cast<int>(size.width),
                                      static_cast<int>(size.height));
    sprite = {packed.page, packed.pixels, sprite.cover};
  }
  return sprite.page ? &sprite : nullptr;
}

void Drawings::draw_ahead(Rasteriser::Deadline deadline) {
  if (!finish_task(deadline)) return;
  for (const Wish& wish : wishes_) {
    if (due(wish)) perform(wish.task, deadline);
  }
  while (!task_ && wishes_.empty() && !undrawn_.empty() && Clock::now() < deadline &&
         store_.bytes() < DrawingStore::most_version_bytes / ahead_share &&
         spent_ < most_time_for_art / ahead_share) {
    StoredDrawing* drawing = undrawn_.front();
    const Point size = likely_size(drawing->name) * scale_;
    if (drawing->versions.empty()) perform({drawing, step_for(size.x, size.y)}, deadline);
    undrawn_.pop_front();
  }
}

bool Drawings::due(const Wish& wish) {
  const StoredDrawing& drawing = *wish.task.drawing;
  return (!is_large(wish.task.size) && !drawing.outline) || wish.frames >= frames_to_settle ||
         drawing.versions.empty();
}

void Drawings::queue_all() {
  undrawn_.clear();
  store_.for_each([&](StoredDrawing& drawing) {
    if (drawing.outline) return;
    // The largest take longest, so they are the ones to have ready.
    if (drawing.name.starts_with("worlds/")) undrawn_.push_front(&drawing);
    if (is_often_shown_whole(drawing.name)) undrawn_.push_back(&drawing);
  });
}

void Drawings::request(const Task& task, Point pixels) {
  if (!affordable(task) || std::ranges::count(wishes_, task, &Wish::task) > 0) return;
  const auto earlier = std::ranges::find(last_wishes_, task, &Wish::task);
  const bool steady = earlier != last_wishes_.end() && (earlier->pixels - pixels).length() < 0.1F;
  const Wish wish{task, pixels, steady ? earlier->frames + 1 : 0};
  const auto patience = task.drawing->versions.empty() ? longest_wait : short_wait;
  if (due(wish) && waited_ < patience) {
    const auto start = Clock::now();
    perform(task, start + patience - waited_);
    waited_ += Clock::now() - start;
  }
  if (!drawn(task)) wishes_.push_back(wish);
}

bool Drawings::affordable(const Task& task) const {
  const StoredDrawing& drawing = *task.drawing;
  return !drawing.left_out && task.size.bytes() < drawing.too_many_bytes &&
         (!drawing.served || spent_ < most_time_for_art);
}

void Drawings::perform(const Task& task, Rasteriser::Deadline deadline) {
  if (!finish_task(deadline) || drawn(task) || !affordable(task) || Clock::now() >= deadline ||
      !store_.make_room(task.size.bytes()))
    return;
  const StoredDrawing& drawing = *task.drawing;
  if (drawing.outline) {
    rasteriser_.begin(drawing.svg, task.size, shape_like(drawing.pixels),
                      {true, *drawing.outline * static_cast<float>(task.size.width)});
  } else {
    rasteriser_.begin(drawing.red ? as_red_figure(drawing.svg) : drawing.svg, task.size,
                      shape_of(drawing.name));
  }
  task_ = task;
  finish_task(deadline);
}

bool Drawings::finish_task(Rasteriser::Deadline deadline) {
  if (!task_) return true;
  auto result = rasteriser_.await(deadline);
  if (!result) return false;
  const Task task = *std::exchange(task_, std::nullopt);
  StoredDrawing& drawing = *task.drawing;
  if (drawing.served) spent_ += result->cost;
  if (result->outcome == Rasteriser::Outcome::drawn) {
    store_.keep(drawing, task.size, std::move(*result));
  } else if (!drawing.versions.empty()) {
    // With a margin, or each step just below would be tried and would fail in its turn.
    drawing.too_many_bytes = task.size.bytes() / 2;
  } else {
    drawing.left_out = true;
    fmt::print(stderr, "{} {}, and is left out.\n",
               drawing.name.empty() ? "A part of a figure or of the ground"
                                    : fmt::format("The drawing {:?}", drawing.name),
               result->outcome == Rasteriser::Outcome::too_slow
                   ? "takes too long to draw"
                   : "is not SVG or needs too much memory");
  }
  return true;
}

}  // namespace othismos
