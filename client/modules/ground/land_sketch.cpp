#include "client/modules/ground/land_sketch.h"

#include <fmt/format.h>

namespace othismos {

LandPath::LandPath(const std::vector<LandLoop>& loops, Point shift) {
  for (const LandLoop& loop : loops) rounded(loop, shift);
}

LandPath& LandPath::then(std::string_view commands) {
  text_ += commands;
  return *this;
}

void LandPath::polygon(const LandLoop& corners, Point shift) {
  char command = 'M';
  for (const Point corner : corners) put(std::exchange(command, ' '), corner + shift);
  text_ += 'Z';
}

void LandPath::rounded(const LandLoop& corners, Point shift) {
  move(between(corners.back(), corners.front(), 0.5F) + shift);
  for (std::size_t at = 0; at < corners.size(); ++at) {
    const Point next = corners[(at + 1) % corners.size()];
    curve(corners[at] + shift, between(corners[at], next, 0.5F) + shift);
  }
  text_ += 'Z';
}

void LandPath::box(Box box) {
  polygon(
      {box.at(0, 0), box.at(box.width, 0), box.at(box.width, box.height), box.at(0, box.height)});
}

void LandPath::oval(Point centre, Point radii) {
  move(centre - Point(radii.x, 0));
  for (const float across : {2 * radii.x, -2 * radii.x})
    put('a', radii).then(" 0 0 1").put(' ', {across, 0});
}

void LandPath::tuft(Point at, float size) {
  for (const float lean : {-2.F, -1.F, 0.1F, 1.F, 2.F}) {
    const Point root = at + Point(lean * 1.6F, 0);
    const float height = size * (1 - 0.17F * std::abs(lean));
    move(root).curve(root + Point(lean * 0.6F, -height * 0.6F),
                     root + Point(lean * size * 0.28F, -height));
  }
}

void LandPath::stone(Point at, float size, float luck) {
  LandLoop corners;
  for (int corner = 0; corner < 5; ++corner) {
    const Point way = heading(luck * 40 + ratio(corner, 1) * 1.257F);
    corners.push_back(at + Point(way.x * size, way.y * size * 0.62F));
  }
  polygon(corners);
}

void LandPath::meander(Point corner, Point along, Point across, int hooks) {
  constexpr std::array<Point, 6> turns{
      {{0.75F, 0}, {0.75F, 0.66F}, {0.5F, 0.66F}, {0.5F, 0.33F}, {0.25F, 0.33F}, {0.25F, 1}}};
  const Point step = along * ratio(1, hooks);
  for (int hook = 0; hook < hooks; ++hook) {
    const Point start = corner + step * static_cast<float>(hook);
    move(start);
    for (const Point turn : turns) line(start + step * turn.x + across * turn.y);
    line(start + step + across).line(start + step);
  }
}

LandPath& LandPath::put(char command, Point point) {
  text_ += command;
  put(point.x);
  text_ += ' ';
  put(point.y);
  return *this;
}

// To one decimal, several times faster than a float is formatted.
void LandPath::put(float number) {
  const int tenths = static_cast<int>(std::abs(number) * 10 + 0.5F);  // NOLINT(*-roundings)
  if (number < 0) text_ += '-';
  const fmt::format_int whole(tenths / 10);
  text_.append(whole.data(), whole.size());
  if (tenths % 10 == 0) return;
  text_ += '.';
  text_ += static_cast<char>('0' + tenths % 10);
}

LandSketch::LandSketch(Box view)
    : text_(fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="{} {} {} {}" )"
                        R"(preserveAspectRatio="none" fill="none" stroke-linejoin="bevel">)",
                        view.x, view.y, view.width, view.height)) {}

void LandSketch::shape(const LandPath& path, Colour colour, Colour line, float width) {
  if (path.text().empty()) return;
  const auto out = std::back_inserter(text_);
  const auto paint = [&](const char* part, Colour with) {
    fmt::format_to(out, R"( {}="#{:06X}")", part, with.rgb);
    if (with.opacity < 1) fmt::format_to(out, R"( {}-opacity="{:.2f}")", part, with.opacity);
  };
  text_.append("<path d=\"").append(path.text()).append("\"");
  if (colour.opacity > 0) paint("fill", colour);
  if (width > 0) {
    paint("stroke", line);
    fmt::format_to(out, R"( stroke-width="{}")", width);
  }
  text_ += "/>";
}

void LandSketch::begin_clip(const LandPath& path) {
  text_ += fmt::format(
      R"svg(<clipPath id="c{0}"><path d="{1}"/></clipPath><g clip-path="url(#c{0})">)svg", ++clips_,
      path.text());
}

}  // namespace othismos
