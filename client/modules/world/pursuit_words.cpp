#include "client/modules/world/pursuit_words.h"

#include <fmt/format.h>

#include "client/modules/common/words.h"

namespace othismos {
namespace {

std::string hunter_of(const Outlook& outlook, const wire::Pursuit& pursuit) {
  const wire::Force* force = entry_in(outlook.world.forces, pursuit.force());
  return force ? force->name() : "A pursuer";
}

std::string day_in_words(const Outlook& outlook, int day) {
  const int wait = day - outlook.world.almanac.day();
  return wait <= 0 ? "today" : wait == 1 ? "tomorrow" : fmt::format("on day {}", day);
}

}  // namespace

const wire::Pursuit* nearest_pursuit(const Outlook& outlook) {
  return outlook.prompt.pursuits().empty() ? nullptr : &outlook.prompt.pursuits(0);
}

const char* word_for(wire::Prospect::Outlook outlook) {
  if (outlook == wire::Prospect::FAIR) return "fair";
  return outlook == wire::Prospect::EVEN ? "even" : "grim";
}

Colour colour_of(wire::Prospect::Outlook outlook) {
  if (outlook == wire::Prospect::FAIR) return palette::sea;
  return outlook == wire::Prospect::EVEN ? palette::umber : palette::wine;
}

std::string pursuit_warning(const Outlook& outlook) {
  const wire::Pursuit* pursuit = nearest_pursuit(outlook);
  if (!pursuit) return "";
  const std::string best =
      pursuit->has_best_stand()
          ? " Best stand: " + outlook.world.place(pursuit->best_stand()).name() + "."
          : "";
  return fmt::format("Hunted by {}: here {}. Caught marching, it looks {}.{}",
                     hunter_of(outlook, *pursuit), day_in_words(outlook, pursuit->day()),
                     word_for(pursuit->on_the_march()), best);
}

std::vector<std::string> prospects_at(const Outlook& outlook, int place) {
  std::vector<std::string> lines;
  for (const wire::Pursuit& pursuit : outlook.prompt.pursuits()) {
    const auto stand = std::ranges::find(pursuit.stands(), place, &wire::Prospect::place);
    if (stand == pursuit.stands().end()) continue;
    std::string line =
        fmt::format("A stand here against {}, {}, looks {}.", hunter_of(outlook, pursuit),
                    day_in_words(outlook, stand->day()), word_for(stand->outlook()));
    for (const std::string& reason : stand->reasons()) line += " " + reason + ".";
    lines.push_back(std::move(line));
  }
  return lines;
}

}  // namespace othismos
