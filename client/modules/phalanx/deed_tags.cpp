#include "client/modules/phalanx/deed_tags.h"

#include <fmt/core.h>

#include "client/modules/common/words.h"

namespace othismos {
namespace {

constexpr std::array deeds_in_order{wire::Act::SWORD,  wire::Act::SPEAR, wire::Act::JAVELIN,
                                    wire::Act::BASH,   wire::Act::COVER, wire::Act::PUSH,
                                    wire::Act::STEADY, wire::Act::SWAP,  wire::Act::MANOEUVRE,
                                    wire::Act::HEAL,   wire::Act::HOLD};

// A tag keeps clear of the middle of its cell, where a click means the man.
Box tag_box(Point place, float width) {
  return {place.x - width / 2, place.y - 0.5F, width, 0.34F};
}

std::string tag_name(const wire::Act& act) {
  constexpr std::array names{"",     "strike", "strike", "strike", "swap", "move",
                             "heal", "hold",   "bash",   "cover",  "push", "steady"};
  const char* name = name_in(names, act.deed());
  const bool aimed = aims_at_man(act.deed()) || act.deed() == wire::Act::MANOEUVRE;
  return aimed ? fmt::format("{}:{}", name, act.target()) : name;
}

std::optional<Point> aim_of(const wire::Act& act, const LineUp& lines, const Footholds& footholds) {
  if (act.deed() == wire::Act::MANOEUVRE) {
    const wire::BattleOrder& order = lines.wall(true).order();
    if (act.target() < 0 || act.target() >= order.files_size()) return std::nullopt;
    return lines.place(true, act.target(), order.files(act.target()).men_size());
  }
  const auto found = footholds.find(aims_at_man(act.deed()) ? act.target() : act.hoplite());
  return found == footholds.end() ? std::nullopt : std::optional(found->second);
}

DeedTag tag_for(const wire::ActOption& option, Point aim) {
  const wire::Act& act = option.act();
  const Box box = tag_box(aim, 0.8F);
  // A second click on the man himself must not spend his turn.
  const bool own =
      aims_at_man(act.deed()) ? act.target() == act.hoplite() : act.deed() != wire::Act::MANOEUVRE;
  return {tag_name(act),
          option.has_strike() ? fmt::format("{}%", option.strike().hit_percent())
                              : name_in(deed_names, act.deed()),
          box,
          own ? box : cell_around(aim),
          &option,
          nullptr,
          aim};
}

float share_of(const wire::Odds& odds) { return ratio(odds.ways(), odds.out_of()); }

}  // namespace

bool aims_at_man(wire::Act::Deed deed) {
  constexpr std::array others{wire::Act::NO_DEED, wire::Act::MANOEUVRE, wire::Act::HOLD,
                              wire::Act::PUSH, wire::Act::CALL};
  return std::ranges::count(others, deed) == 0;
}

std::vector<DeedTag> tags_of_man(const wire::ActionPrompt& prompt, const LineUp& lines, int man) {
  const Footholds footholds = lines.footholds();
  std::vector<DeedTag> all;
  for (const wire::Act::Deed deed : deeds_in_order) {
    for (const wire::ActOption& option :
         deed <= wire::Act::HOLD ? prompt.acts() : prompt.drills()) {
      if (option.act().hoplite() != man || option.act().deed() != deed) continue;
      if (const auto aim = aim_of(option.act(), lines, footholds))
        all.push_back(tag_for(option, *aim));
    }
  }
  return all;
}

std::vector<DeedTag> tags_of_shoves(const wire::ActionPrompt& prompt, const LineUp& lines) {
  std::vector<DeedTag> all;
  for (const wire::ShoveOption& option : prompt.shoves()) {
    const Point seam = lines.seam(option.file());
    all.push_back({fmt::format("shove:{}", option.file()),
                   "Shove " + percent_of(option.success()),
                   tag_box(seam, 1.7F),
                   {seam.x - 1.5F, seam.y - 0.5F, 3, 1},
                   nullptr,
                   &option,
                   seam});
  }
  return all;
}

int likeliest_of(const std::vector<DeedTag>& tags) {
  const auto best = std::ranges::max_element(tags, {}, [](const DeedTag& tag) {
    if (tag.shove) return std::tuple(share_of(tag.shove->success()), 0, false, false);
    const auto& strike = tag.act->strike();
    return std::tuple(share_of(strike.kill()), strike.hit_percent(), tag.act->has_strike(),
                      tag.deed() == wire::Act::HOLD);
  });
  return static_cast<int>(best - tags.begin());
}

}  // namespace othismos
