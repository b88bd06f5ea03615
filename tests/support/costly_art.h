// Drawings that are small to send and huge to draw.
#pragma once

#include <fmt/format.h>

#include <string>

namespace othismos {

inline std::string svg_of(const std::string& body,
                          const std::string& size = R"(viewBox="0 0 64 64")") {
  return fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" {}>{}</svg>)", size, body);
}

inline std::string plain_square(const std::string& colour) {
  return svg_of(fmt::format(R"(<rect width="64" height="64" fill="#{}"/>)", colour));
}

// Newer versions of librsvg draw only a few of its octaves, so it is also drawn many times.
inline std::string endless_noise() {
  std::string body = R"svg(<filter id="n"><feTurbulence baseFrequency="0.3" numOctaves="50000000"/>
      </filter>)svg";
  for (int times = 0; times < 5000; ++times) body += R"svg(<circle r="64" filter="url(#n)"/>)svg";
  return svg_of(body);
}

inline std::string vast_pattern() {
  return svg_of(R"svg(<pattern id="p" width="20000" height="20000" patternUnits="userSpaceOnUse">
      <rect width="20000" height="20000"/></pattern>
      <rect width="64" height="64" fill="url(#p)"/>)svg");
}

// Each level uses the one below twice.
inline std::string doubling_uses(int levels) {
  std::string parts = R"(<circle id="g0" cx="32" cy="32" r="30"/>)";
  for (int level = 1; level <= levels; ++level)
    parts +=
        fmt::format(R"(<g id="g{0}"><use href="#g{1}"/><use href="#g{1}"/></g>)", level, level - 1);
  return svg_of(fmt::format(R"(<defs>{}</defs><use href="#g{}"/>)", parts, levels));
}

}  // namespace othismos
