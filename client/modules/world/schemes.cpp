#include "client/modules/world/schemes.h"

#include <fmt/core.h>

namespace othismos {
namespace {

struct RuseWords {
  wire::Ruse::Kind kind;
  const char* name;
  const char* text;
  const char* place;
};

constexpr std::array<RuseWords, 3> ruse_words{
    {{wire::Ruse::SCOUT, "Send a scout",
      "He shows you a place and its neighbours, and sees through a decoy there.",
      "for the scout to watch"},
     {wire::Ruse::DECOY, "Send a decoy",
      "It marches to a place, and the enemy takes it for your company.",
      "for the decoy to march to"},
     {wire::Ruse::FALSE_TRAIL, "Lay a false trail",
      "Your own tracks are covered, and these point the wrong way.", "for the tracks to lead to"}}};

Element two_lines(const std::string& name, const std::string& detail) {
  return column({text(name, style::strong), text(detail, style::small)}).gap(Space::none);
}

}  // namespace

Element Schemes::opener(const Outlook& outlook) {
  const Callback open = [this] { open_ = true; };
  const wire::CampaignPrompt& prompt = outlook.prompt;
  if (outlook.world.almanac.has_station())
    return button("post",
                  {"Levy", Action::scheme, prompt.posts().empty() ? "It can't be moved now." : "",
                   false, "Choose the ground on which the levy will meet the Host."},
                  open);
  if (prompt.ruses().empty() && prompt.ruses_closed().empty()) return {};
  return button("ruse",
                {"Ruse", Action::scheme, prompt.ruses_closed(), false,
                 "A scout, a decoy or a false trail. It takes no time."},
                open);
}

Element Schemes::chooser(const Outlook& outlook, MapModel& map, const Give& give) {
  open_ = open_ && outlook.asked();
  if (!open_) return {};
  const Callback close = [this] { open_ = false; };
  const Give give_and_close = [this, give](const wire::CampaignCommand& command) {
    open_ = false;
    give(command);
  };
  const bool war = outlook.world.almanac.has_station();
  return dialog("schemes", war ? "Where the levy is to stand" : "A ruse",
                war ? posts(outlook, give_and_close) : kinds_of_ruse(outlook, map),
                {button("close", {"Close", Action::back}, close)}, close, 32_em);
}

Element Schemes::posts(const Outlook& outlook, const Give& give) {
  const WorldView& world = outlook.world;
  Element list =
      column(
          {text("Narrow ground favours the smaller side. Heroes who are there stand in the line.",
                style::small)})
          .gap(Space::tight);
  for (const wire::CampaignPrompt::Post& post : outlook.prompt.posts()) {
    const wire::WorldMap::Place& place = world.place(post.place());
    const Outlook::Journey* journey = outlook.journey_to(post.place());
    const bool in_time = journey ? world.almanac.day() + journey->days() - 1 <= post.host_day()
                                 : outlook.stands_at(post.place());
    wire::CampaignCommand command;
    command.set_post(post.place());
    list.add(list_item(
        fmt::format("post:{}", post.place()),
        two_lines(fmt::format("{} · {} files wide", place.name(), world.site(place.site()).files()),
                  fmt::format("The Host comes by day {}. You {} be there.", post.host_day(),
                              in_time ? "can" : "can't")),
        post.place() == world.almanac.station().place(), [give, command] { give(command); }));
  }
  return list;
}

Element Schemes::kinds_of_ruse(const Outlook& outlook, MapModel& map) {
  Element list = column().gap(Space::tight);
  for (const RuseWords& ruse : ruse_words) {
    if (std::ranges::count(outlook.prompt.ruses(), ruse.kind, &wire::Ruse::kind) == 0) continue;
    list.add(list_item(fmt::format("ruse:{}", static_cast<int>(ruse.kind)),
                       two_lines(ruse.name, ruse.text), false, [this, &map, kind = ruse.kind] {
                         open_ = false;
                         map.aim(kind);
                       }));
  }
  return list;
}

std::string ruse_advice(wire::Ruse::Kind ruse, const std::string& choose) {
  return fmt::format("{} on a lit place {}.", choose,
                     std::ranges::find(ruse_words, ruse, &RuseWords::kind)->place);
}

}  // namespace othismos
