#include "client/window/drawings.h"

#include <fmt/format.h>

#include <utility>

#include "client/art/art_files.h"
#include "client/art/raster_steps.h"
#include "client/paint/digest.h"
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
constexpr std::size_t most_version_bytes = 192 << 20;
// Drawing ahead has only a part of the time and the memory, so as never to crowd out what is shown.
constexpr int ahead_share = 2;
constexpr std::size_t most_made_text_bytes = 16 << 20;
// A large or made version is not begun for a size that a zoom or a resize is only passing through.
constexpr int frames_to_settle = 6;

bool is_large(RasterSize size) { return std::max(size.width, size.height) > 1024; }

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

Drawings::Drawings(Pages& pages) : pages_(pages), own_(set_of(*own_art(), false)) { queue_all(); }

void Drawings::use(const std::shared_ptr<const Art>& art) {
  if (std::exchange(art_, art) == art) return;
  if (task_ && task_->drawing->served) {
    rasteriser_.cancel();
    task_.reset();
  }
  Set next = art ? set_of(*art, true) : Set();
  for (auto& [name, last] : served_) {
    // Two editions of one server's content differ in few drawings.
    const auto same = next.find(name);
    if (same != next.end() && same->second.svg == last.svg) std::swap(same->second, last);
    for (const Version& version : last.versions) bytes_ -= version.area.size.bytes();
  }
  retired_.push_back(std::exchange(served_, std::move(next)));
  spent_ = {};
  wishes_.clear();
  last_wishes_.clear();
  queue_all();
}

void Drawings::begin_frame(float scale) {
  const auto now = Clock::now();
  spent_ -= std::min(spent_, (now - std::exchange(frame_began_, now)) / forgiveness);
  scale_ = scale;
  ++frame_;
  waited_ = {};
  put_off_ = false;
  retired_.clear();
  if (made_text_bytes_ > most_made_text_bytes) forget_unused_made();
  last_wishes_ = std::exchange(wishes_, {});
}

void Drawings::forget_sprites() {
  for_each_drawing([](Drawing& drawing) {
    for (Version& version : drawing.versions) {
      if (!version.texture) version.sprite.page = nullptr;
    }
  });
}

const Sprite* Drawings::find(const std::string& name, Point pixels) {
  Drawing* drawing = named(name);
  return drawing ? sprite_of(*drawing, pixels) : nullptr;
}

const Sprite* Drawings::find(const Made& made, Point pixels) {
  const std::uint64_t key = digest(made.key, made.outline > 0);
  if (const auto known = made_.find(key); known != made_.end())
    return sprite_of(known->second, pixels);
  put_off_ = put_off_ || waited_ >= longest_wait;
  if (put_off_) return nullptr;
  const auto start = Clock::now();
  // It is made from what a server sent, so it comes out of the same allowance.
  Drawing& drawing = made_[key] = {.svg = made.svg(), .served = true, .outline = made.outline};
  made_text_bytes_ += drawing.svg.size();
  waited_ += Clock::now() - start;
  return sprite_of(drawing, pixels);
}

const Sprite* Drawings::sprite_of(Drawing& drawing, Point pixels) {
  drawing.last_frame = frame_;
  if (std::exchange(drawing.pixels, pixels) != pixels || drawing.step.bytes() == 0)
    drawing.step = step_for(pixels.x, pixels.y);
  const Task task{&drawing, drawing.step};
  if (!drawn(task)) request(task, pixels);
  Version* version = nearest(task);
  if (!version) return nullptr;
  version->last_frame = frame_;
  Sprite& sprite = version->sprite;
  if (!sprite.page) {
    const RasterSize size = version->area.size;
    const Sprite packed = pages_.pack(version->pixels.data(), static_cast<int>(size.width),
                                      static_cast<int>(size.height));
    sprite = {packed.page, packed.pixels, sprite.cover};
  }
  return sprite.page ? &sprite : nullptr;
}

void Drawings::forget_unused_made() {
  std::erase_if(made_, [&](const auto& entry) {
    const Drawing& drawing = entry.second;
    if (drawing.last_frame >= frame_ - 2 || (task_ && task_->drawing == &drawing)) return false;
    made_text_bytes_ -= drawing.svg.size();
    for (const Version& version : drawing.versions) bytes_ -= version.area.size.bytes();
    return true;
  });
}

void Drawings::draw_ahead(Rasteriser::Deadline deadline) {
  if (!finish_task(deadline)) return;
  for (const Wish& wish : wishes_) {
    if (due(wish)) perform(wish.task, deadline);
  }
  while (!task_ && wishes_.empty() && !undrawn_.empty() && Clock::now() < deadline &&
         bytes_ < most_version_bytes / ahead_share && spent_ < most_time_for_art / ahead_share) {
    Drawing* drawing = undrawn_.front();
    const Point size = likely_size(drawing->name) * scale_;
    if (drawing->versions.empty()) perform({drawing, step_for(size.x, size.y)}, deadline);
    undrawn_.pop_front();
  }
}

Drawings::Set Drawings::set_of(const Art& art, bool served) {
  Set set;
  for (const auto& [name, svg] : art) {
    if (name.ends_with(".toml")) continue;
    set[name] = {.name = name, .svg = svg, .served = served};
    if (name.starts_with("figures/"))
      set[red_figure(name)] = {.name = name, .svg = svg, .red = true, .served = served};
  }
  return set;
}

Drawings::Version* Drawings::nearest(const Task& task) {
  auto& versions = task.drawing->versions;
  auto found = std::ranges::find(versions, task.size, &Version::size);
  if (found == versions.end())
    found = std::ranges::min_element(
        versions, {}, [&](const Version& version) { return misfit(version.size, task.size); });
  return found == versions.end() ? nullptr : &*found;
}

bool Drawings::drawn(const Task& task) {
  return std::ranges::count(task.drawing->versions, task.size, &Version::size) > 0;
}

bool Drawings::due(const Wish& wish) {
  const Drawing& drawing = *wish.task.drawing;
  return (!is_large(wish.task.size) && !drawing.outline) || wish.frames >= frames_to_settle ||
         drawing.versions.empty();
}

Drawings::Drawing* Drawings::named(const std::string& name) {
  for (Set* set : {&served_, &own_}) {
    const auto found = set->find(name);
    if (found != set->end() && !found->second.left_out) return &found->second;
  }
  return nullptr;
}

void Drawings::queue_all() {
  undrawn_.clear();
  for (Set* set : {&own_, &served_}) {
    // The largest take longest, so they are the ones to have ready.
    for (auto& [name, drawing] : *set) {
      if (name.starts_with("worlds/")) undrawn_.push_front(&drawing);
      if (is_often_shown_whole(name)) undrawn_.push_back(&drawing);
    }
  }
}

void Drawings::for_each_drawing(const std::function<void(Drawing&)>& visit) {
  for (Set* set : {&own_, &served_}) {
    for (auto& [name, drawing] : *set) visit(drawing);
  }
  for (auto& [key, drawing] : made_) visit(drawing);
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
  const Drawing& drawing = *task.drawing;
  return !drawing.left_out && task.size.bytes() < drawing.too_many_bytes &&
         (!drawing.served || spent_ < most_time_for_art);
}

bool Drawings::make_room(std::size_t bytes) {
  if (bytes_ + bytes <= most_version_bytes) return true;
  std::vector<std::pair<Drawing*, std::list<Version>::iterator>> idle;
  for_each_drawing([&](Drawing& drawing) {
    for (auto version = drawing.versions.begin(); version != drawing.versions.end(); ++version) {
      if (version->last_frame < frame_ - 1) idle.emplace_back(&drawing, version);
    }
  });
  // The large and the long unused go first.
  std::ranges::sort(idle, std::greater(), [&](const auto& one) {
    return one.second->area.size.bytes() *
           static_cast<std::size_t>(frame_ - one.second->last_frame);
  });
  for (const auto& [drawing, version] : idle) {
    if (bytes_ + bytes <= most_version_bytes) break;
    bytes_ -= version->area.size.bytes();
    drawing->versions.erase(version);
  }
  return bytes_ + bytes <= most_version_bytes;
}

void Drawings::perform(const Task& task, Rasteriser::Deadline deadline) {
  if (!finish_task(deadline) || drawn(task) || !affordable(task) || Clock::now() >= deadline ||
      !make_room(task.size.bytes()))
    return;
  const Drawing& drawing = *task.drawing;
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
  Drawing& drawing = *task.drawing;
  if (drawing.served) spent_ += result->cost;
  if (result->outcome == Rasteriser::Outcome::drawn) {
    keep(task, std::move(*result));
  } else if (!drawing.versions.empty()) {
    // With a margin, or each step just below would be tried and would fail in its turn.
    drawing.too_many_bytes = task.size.bytes() / 2;
  } else {
    drawing.left_out = true;
    fmt::print(stderr, "{} {}, and is left out.\n",
               drawing.outline ? "A part of a figure or of the ground"
                               : fmt::format("The drawing {:?}", drawing.name),
               result->outcome == Rasteriser::Outcome::too_slow
                   ? "takes too long to draw"
                   : "is not SVG or needs too much memory");
  }
  return true;
}

void Drawings::keep(const Task& task, Rasteriser::Result result) {
  const auto& [left, top, size] = result.area;
  Version version{.size = task.size, .area = result.area, .last_frame = frame_};
  if (is_large(size)) {
    version.texture = std::make_unique<sf::Texture>();
    if (!version.texture->create(size.width, size.height)) {
      task.drawing->too_many_bytes = task.size.bytes();
      return;
    }
    version.texture->setSmooth(true);
    version.texture->update(result.pixels.data());
    version.sprite = {version.texture.get(), {0, 0, size.width, size.height}};
    ++generation_;
  } else {
    version.pixels = std::move(result.pixels);
  }
  version.sprite.cover = {ratio(left, task.size.width), ratio(top, task.size.height),
                          ratio(size.width, task.size.width), ratio(size.height, task.size.height)};
  bytes_ += size.bytes();
  task.drawing->versions.push_back(std::move(version));
}

}  // namespace othismos
