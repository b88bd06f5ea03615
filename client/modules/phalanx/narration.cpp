#include "client/modules/phalanx/script.h"

namespace othismos {
namespace {

struct Herald {
  using Told = wire::PhalanxCue;

  const PhalanxView& view;
  const wire::Table& table;

  const std::string& name(int man) const { return view.character(man).name(); }

  Telling tell(const Told::Struck& cue) const {
    const wire::Act& act = cue.act();
    if (!cue.check().passed()) {
      return {act.hoplite(),
              fmt::format("{} misses {}.", name(act.hoplite()), name(act.target())),
              roll_over(cue.check()),
              "Miss",
              palette::cream,
              act.target()};
    }
    return {act.hoplite(),
            fmt::format("{} {} {} for {}{}.", name(act.hoplite()), cue.flank() ? "flanks" : "hits",
                        name(act.target()), cue.damage(), cue.injured() ? ": an injury" : ""),
            roll_over(cue.check()),
            fmt::format("−{}", cue.damage()),
            palette::ember,
            act.target()};
  }

  Telling tell(const wire::Act& act) const {
    constexpr std::array deeds{"",
                               "",
                               "",
                               "",
                               "{} swaps with {}.",
                               "{} changes file.",
                               "{} tends {}.",
                               "{} holds.",
                               "{} bashes {} open.",
                               "{} covers {}.",
                               "{} pushes.",
                               "{} steadies {}.",
                               "{} calls, and the ranks close."};
    Telling told{act.hoplite(), fmt::format(fmt::runtime(name_in(deeds, act.deed())),
                                            name(act.hoplite()), name(act.target()))};
    if (act.deed() == wire::Act::CALL) told.label = "Close ranks!";
    if (act.deed() == wire::Act::BASH) {
      told.label = "Open!";
      told.label_unit = act.target();
    }
    return told;
  }

  Telling tell(const Told::Shaken& cue) const {
    constexpr std::array causes{"The flight", "The broken file", "The leader's loss"};
    const std::string cause = name_in(causes, cue.cause());
    const auto men = [&](const auto& list) {
      return list.size() == 1 ? name(list[0]) : fmt::format("{} men", list.size());
    };
    Telling told;
    if (!cue.men().empty()) {
      told = {cue.men(0),
              fmt::format("{} shakes {}.", cause.empty() ? "Fear" : cause, men(cue.men()))};
    }
    const wire::Wall& wall = view.walls[cue.side() == 0 ? 0 : 1];
    if (cue.steadied().empty() || !wall.has_leader()) return told;
    return {.unit = wall.leader(),
            .text = fmt::format("{}{}The fear stops at {}.", told.text,
                                told.text.empty() ? "" : " ", name(wall.leader())),
            .label = "Stand!",
            .label_colour = palette::gold};
  }

  Telling tell(const Told::Healed& cue) const {
    const char* injury = !cue.has_mending()       ? ""
                         : cue.mending().passed() ? ", and mends"
                                                  : "; no mending";
    const std::string mending = cue.mending().roll() > 0 ? " · " + roll_under(cue.mending()) : "";
    return {cue.hoplite(), fmt::format("{} heals {}{}.", name(cue.hoplite()), cue.amount(), injury),
            dice(cue.roll()) + mending, fmt::format("+{}", cue.amount()), palette::laurel};
  }

  Telling tell(const Told::NerveChecked& cue) const {
    if (cue.check().passed()) return {};
    return {cue.hoplite(), name(cue.hoplite()) + " loses heart.", roll_under(cue.check())};
  }

  Telling tell(const Told::Lost& cue) const {
    const char* fled = cue.panicked() ? " panics, and flees too." : " flees.";
    return {.unit = cue.hoplite(),
            .text = name(cue.hoplite()) + (cue.status() == wire::Hoplite::FLED ? fled : " falls."),
            .major = true};
  }

  Telling tell(const Told::Shoved& cue) const {
    return {.text = fmt::format(
                "Othismos! {} {}: {} against {}.{}", side_name(table, cue.side()),
                cue.shift() != 0 ? "breaks in" : "is held", cue.our_total(), cue.their_total(),
                cue.crush() > 0 ? fmt::format(" Each man takes {}.", cue.crush()) : ""),
            .roll = fmt::format("dice {}, {}", cue.our_roll(), cue.their_roll()),
            .major = true};
  }

  static Telling tell(const Told::PhaseBegan& cue) {
    constexpr std::array lines{"", "The lines meet.", "The lines draw apart.", "The sun sets."};
    return {.text = fmt::format("Day {}. {}", cue.day(), name_in(lines, cue.phase()))};
  }

  Telling tell(const Told& cue) const {
    switch (cue.kind_case()) {
      case Told::kStruck: return tell(cue.struck());
      case Told::kActed: return tell(cue.acted());
      case Told::kHealed: return tell(cue.healed());
      case Told::kNerveChecked: return tell(cue.nerve_checked());
      case Told::kShoved: return tell(cue.shoved());
      case Told::kPhaseBegan: return tell(cue.phase_began());
      case Told::kSwayed:
        return {.unit = cue.swayed().hoplite(),
                .label = fmt::format("{:+} morale", cue.swayed().change()),
                .label_colour = palette::foam};
      case Told::kLost: return tell(cue.lost());
      case Told::kShaken: return tell(cue.shaken());
      case Told::kArrayed:
        return {.text = "Drawn up: " + side_name(table, cue.arrayed().side()) + "."};
      case Told::kCycleBegan:
        return {.text = side_name(table, cue.cycle_began().side()) + ": all are ready again.",
                .minor = true};
      case Told::kTurnSkipped:
        return {.text =
                    side_name(table, cue.turn_skipped().side()) + " loses a turn to the shove."};
      case Told::kConceded: return {.text = seat_name(table, cue.conceded().seat()) + " concedes."};
      case Told::kEnded: return {.text = "The battle is over."};
      case Told::KIND_NOT_SET: break;
    }
    return {};
  }
};

}  // namespace

Tellings narrate(const wire::PhalanxCue& cue, const PhalanxView& view, const wire::Table& table) {
  return {Herald{view, table}.tell(cue)};
}

}  // namespace othismos
