#include "client/window/drawing_store.h"

#include <utility>

#include "client/art/art_files.h"
#include "client/art/raster_steps.h"
#include "client/paint/digest.h"

namespace othismos {
namespace {

constexpr std::size_t most_made_text_bytes = 16 << 20;

std::uint64_t key_in_store(const Made& made) { return digest(made.key, made.outline > 0); }

}  // namespace

StoredDrawing::Version* StoredDrawing::nearest(RasterSize size) {
  auto found = std::ranges::find(versions, size, &Version::size);
  if (found == versions.end())
    found = std::ranges::min_element(
        versions, {}, [&](const Version& version) { return misfit(version.size, size); });
  return found == versions.end() ? nullptr : &*found;
}

bool is_large(RasterSize size) {
  return std::max(size.width, size.height) > 1024 || size.width * size.height > 600 * 600;
}

DrawingStore::DrawingStore() : own_(set_of(*own_art(), false)) {}

void DrawingStore::use(const Art* served) {
  Set next = served ? set_of(*served, true) : Set();
  for (auto& [name, last] : served_) {
    // Two editions of one server's content differ in few drawings.
    const auto same = next.find(name);
    if (same != next.end() && same->second.svg == last.svg) std::swap(same->second, last);
    for (const auto& version : last.versions) bytes_ -= version.area.size.bytes();
  }
  retired_.push_back(std::exchange(served_, std::move(next)));
}

void DrawingStore::begin_frame(const StoredDrawing* in_hand) {
  ++frame_;
  retired_.clear();
  if (made_text_bytes_ >= most_made_text_bytes) thin_out_made(in_hand);
}

void DrawingStore::forget_sprites() {
  for_each([](StoredDrawing& drawing) {
    for (auto& version : drawing.versions) {
      if (!version.texture) version.sprite.page = nullptr;
    }
  });
}

StoredDrawing* DrawingStore::named(const std::string& name) {
  for (Set* set : {&served_, &own_}) {
    const auto found = set->find(name);
    if (found != set->end() && !found->second.left_out) return &found->second;
  }
  return nullptr;
}

StoredDrawing* DrawingStore::known(const Made& made) {
  const auto found = made_.find(key_in_store(made));
  return found == made_.end() ? nullptr : &found->second;
}

StoredDrawing* DrawingStore::write_out(const Made& made) {
  if (made_text_bytes_ >= most_made_text_bytes) return nullptr;
  StoredDrawing& drawing = made_[key_in_store(made)];
  made_text_bytes_ -= drawing.svg.size();
  drawing.svg = made.svg();
  made_text_bytes_ += drawing.svg.size();
  // It is made from what a server sent, so it comes out of the same allowance.
  drawing.served = true;
  drawing.name = made.source;
  drawing.outline = made.outline;
  drawing.left_out = drawing.svg.empty();
  return &drawing;
}

void DrawingStore::for_each(const std::function<void(StoredDrawing&)>& visit) {
  for (Set* set : {&own_, &served_}) {
    for (auto& [name, drawing] : *set) visit(drawing);
  }
  for (auto& [key, drawing] : made_) visit(drawing);
}

bool DrawingStore::make_room(std::size_t bytes) {
  if (bytes_ + bytes <= most_version_bytes) return true;
  std::vector<std::pair<StoredDrawing*, std::list<StoredDrawing::Version>::iterator>> idle;
  for_each([&](StoredDrawing& drawing) {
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

void DrawingStore::keep(StoredDrawing& drawing, RasterSize size, Rasteriser::Result result) {
  const auto& [left, top, part] = result.area;
  StoredDrawing::Version version{.size = size, .area = result.area, .last_frame = frame_};
  if (is_large(part)) {
    version.texture = std::make_unique<sf::Texture>();
    if (!version.texture->create(part.width, part.height)) {
      drawing.too_many_bytes = size.bytes();
      return;
    }
    version.texture->setSmooth(true);
    version.texture->update(result.pixels.data());
    version.sprite = {version.texture.get(), {0, 0, part.width, part.height}};
    ++generation_;
  } else {
    version.pixels = std::move(result.pixels);
  }
  version.sprite.cover = {ratio(left, size.width), ratio(top, size.height),
                          ratio(part.width, size.width), ratio(part.height, size.height)};
  bytes_ += part.bytes();
  drawing.versions.push_back(std::move(version));
}

DrawingStore::Set DrawingStore::set_of(const Art& art, bool served) {
  Set set;
  for (const auto& [name, svg] : art) {
    if (name.ends_with(".toml")) continue;
    set[name] = {.name = name, .svg = svg, .served = served};
    if (name.starts_with("figures/"))
      set[red_figure(name)] = {.name = name, .svg = svg, .red = true, .served = served};
  }
  return set;
}

// Those that are in use lose only their text, which can be written out again for another size.
void DrawingStore::thin_out_made(const StoredDrawing* in_hand) {
  for (auto entry = made_.begin(); entry != made_.end();) {
    StoredDrawing& drawing = entry->second;
    const bool unused = drawing.last_frame < frame_ - 2 && &drawing != in_hand;
    if (unused || drawing.left_out || !drawing.versions.empty()) {
      made_text_bytes_ -= drawing.svg.size();
      std::string().swap(drawing.svg);
    }
    if (!unused) {
      ++entry;
      continue;
    }
    for (const auto& version : drawing.versions) bytes_ -= version.area.size.bytes();
    entry = made_.erase(entry);
  }
}

}  // namespace othismos
