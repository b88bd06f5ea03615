#include "client/window/drawings.h"

#include <fmt/format.h>

#include <cmath>
#include <fstream>
#include <regex>
#include <utility>

namespace othismos {
namespace {

// What is not drawn by then appears in a later frame.
constexpr std::chrono::milliseconds longest_wait(60);
// The shipped art takes about a second.
constexpr std::chrono::seconds most_time_for_art(40);
// Each is 64 MiB.
constexpr int most_pages = 6;
// Drawing ahead has only a part of the time and the pages, so as never to crowd out what is shown.
constexpr int ahead_share = 2;

Art art_in(const std::filesystem::path& folder) {
  Art art;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.path().extension() != ".svg") continue;
    std::ifstream file(entry.path());
    art[entry.path().lexically_relative(folder).replace_extension()] = {
        std::istreambuf_iterator<char>(file), {}};
  }
  return art;
}

// The sizes at which the screens show a drawing: shrinking one by more than half frays its lines.
// One that is in no folder states its own.
std::vector<sf::Vector2f> sizes_for(const std::string& name) {
  if (name.starts_with("figures/")) return {{54, 54}, {88, 88}, {176, 176}};
  if (name.starts_with("worlds/")) return {{896, 576}};
  if (name.find('/') != std::string::npos) return {{30, 30}, {64, 64}};
  return {};
}

// The painters' own reversal: the glaze becomes bare clay, and the scratched lines glaze.
std::string reversed(const std::string& svg) {
  static const std::regex glaze("#1A1310", std::regex::icase);
  static const std::regex incision("#F0C48E", std::regex::icase);
  return std::regex_replace(std::regex_replace(svg, glaze, "#E58B4A"), incision, "#1A1310");
}

}  // namespace

Drawings::Drawings(Pages& pages, const std::filesystem::path& folder)
    : pages_(pages), own_(set_of(art_in(folder), false)) {
  queue_all();
}

void Drawings::use(const std::shared_ptr<const Art>& art) {
  if (std::exchange(art_, art) == art) return;
  if (task_ && task_->drawing->served) drop_task();
  Set next = art ? set_of(*art, true) : Set();
  // Two editions of one server's content differ in few drawings.
  for (auto& [name, drawing] : next) {
    const auto last = served_.find(name);
    if (last != served_.end() && last->second.svg == drawing.svg) drawing = last->second;
  }
  served_ = std::move(next);
  spent_ = {};
  queue_all();
}

void Drawings::begin_frame() {
  frame_deadline_ = Rasteriser::Deadline::clock::now() + longest_wait;
}

bool Drawings::out_of_room() const { return pages_.count() > most_pages; }

void Drawings::start_again(float scale) {
  drop_task();
  if (std::exchange(scale_, scale) != scale) spent_ = {};
  for (Set* set : {&own_, &served_}) {
    for (auto& [name, drawing] : *set) {
      for (Version& version : drawing.versions) version.sprite.reset();
    }
  }
  queue_all();
}

const Sprite* Drawings::find(const std::string& name, float width) {
  const auto served = served_.find(name);
  const bool is_served = served != served_.end() && !served->second.left_out;
  if (!is_served && !own_.contains(name)) return nullptr;
  Drawing& drawing = is_served ? served->second : own_.at(name);
  if (drawing.versions.empty()) perform({&drawing}, frame_deadline_);
  for (Version& version : drawing.versions) {
    const bool wide_enough = static_cast<float>(pixel_size(version).width + 1) >= width;
    if (!wide_enough && &version != &drawing.versions.back()) continue;
    if (!version.sprite) perform({&drawing, &version}, frame_deadline_);
    return version.sprite ? &*version.sprite : nullptr;
  }
  return nullptr;
}

void Drawings::draw_ahead(Rasteriser::Deadline deadline) {
  while (finish_task(deadline) && !undrawn_.empty() && pages_.count() <= most_pages / ahead_share &&
         spent_ < most_time_for_art / ahead_share) {
    Drawing& drawing = *undrawn_.front();
    const auto next = std::ranges::find_if(drawing.versions, [](auto& one) { return !one.sprite; });
    const bool measured = !drawing.versions.empty();
    if (drawing.left_out || (measured && next == drawing.versions.end())) {
      undrawn_.pop_front();
    } else if (!perform({&drawing, measured ? &*next : nullptr}, deadline)) {
      return;
    }
  }
}

Drawings::Set Drawings::set_of(const Art& art, bool served) {
  Set set;
  for (const auto& [name, svg] : art) {
    Drawing drawing{.name = name, .svg = svg, .served = served};
    for (const sf::Vector2f size : sizes_for(name)) drawing.versions.push_back({size});
    set[name] = drawing;
    drawing.red = true;
    if (name.starts_with("figures/")) set[red_figure(name)] = drawing;
  }
  return set;
}

void Drawings::queue_all() {
  undrawn_.clear();
  for (Set* set : {&own_, &served_}) {
    // The largest take longest, so they are the ones to have ready.
    for (auto& [name, drawing] : *set)
      undrawn_.insert(name.starts_with("worlds/") ? undrawn_.begin() : undrawn_.end(), &drawing);
  }
}

bool Drawings::affordable(const Drawing& drawing) const {
  return !drawing.left_out && !out_of_room() && (!drawing.served || spent_ < most_time_for_art);
}

bool Drawings::perform(Task task, Rasteriser::Deadline deadline) {
  const bool in_hand = task_ && task_->drawing == task.drawing && task_->version == task.version;
  if (in_hand) return finish_task(deadline);
  if (!finish_task(deadline) || !affordable(*task.drawing) ||
      Rasteriser::Deadline::clock::now() >= deadline)
    return false;
  const Drawing& drawing = *task.drawing;
  rasteriser_.begin(drawing.red ? reversed(drawing.svg) : drawing.svg,
                    task.version ? pixel_size(*task.version) : RasterSize{});
  task_ = task;
  return finish_task(deadline);
}

bool Drawings::finish_task(Rasteriser::Deadline deadline) {
  if (!task_) return true;
  const auto result = rasteriser_.await(deadline);
  if (!result) return false;
  const auto [drawing, version] = *std::exchange(task_, std::nullopt);
  if (drawing->served) spent_ += result->cost;
  if (result->outcome != Rasteriser::Outcome::drawn) {
    drawing->left_out = true;
    fmt::print(stderr, "The drawing {:?} {}, and is left out.\n", drawing->name,
               result->outcome == Rasteriser::Outcome::too_slow
                   ? "takes too long to draw"
                   : "is not SVG or needs too much memory");
  } else if (version) {
    const auto [width, height] = pixel_size(*version);
    version->sprite =
        pages_.pack(result->pixels.data(), static_cast<int>(width), static_cast<int>(height));
  } else {
    const sf::Vector2f stated(sf::Vector2u(result->stated.width, result->stated.height));
    drawing->versions = {{stated * 0.5F}, {stated}};
  }
  return true;
}

void Drawings::drop_task() {
  rasteriser_.cancel();
  task_.reset();
}

RasterSize Drawings::pixel_size(const Version& version) const {
  const auto side = [&](float units) {
    return static_cast<std::uint32_t>(
        std::clamp<long>(std::lround(units * std::max(1.F, scale_)), 1, Pages::largest_sprite));
  };
  return {side(version.size.x), side(version.size.y)};
}

}  // namespace othismos
