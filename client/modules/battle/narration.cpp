#include "client/modules/battle/narration.h"

#include <fmt/core.h>

#include "client/modules/ground/board.h"

namespace othismos {
namespace {

using Cue = wire::SkirmishCue;

// What changes nothing that the board doesn't show is kept for the full chronicle.
bool is_minor(const Cue& cue) {
  return cue.has_tie_rolled() || cue.has_round_began() || cue.has_distance_rolled() ||
         cue.has_deployed() || cue.has_ground_changed() ||
         (cue.has_healed() && cue.healed().amount() == 0) ||
         (cue.has_surprise_rolled() && !cue.surprise_rolled().surprised()) ||
         (cue.has_morale_checked() && cue.morale_checked().check().passed()) ||
         (cue.has_resistance_rolled() && !cue.resistance_rolled().check().passed()) ||
         (cue.has_save_rolled() && !cue.save_rolled().check().passed());
}

struct SkirmishNarrator {
  const SkirmishView& view;
  const wire::Table& table;
  const Lore& lore;

  const std::string& name(int unit) const { return view.sheet(unit).name(); }

  // A sentence that starts with the unit's name.
  Tellings says(int unit, const std::string& deed, std::string roll = "", std::string label = "",
                Colour colour = palette::cream) const {
    return {
        {unit, fmt::format("{} {}.", name(unit), deed), std::move(roll), std::move(label), colour}};
  }

  Tellings tell(const Cue::SurpriseRolled& cue) const {
    return {{.text = fmt::format("{}: {}.", side_name(table, cue.side()),
                                 cue.surprised() ? "taken by surprise" : "on guard"),
             .roll = fmt::format("d6: {}", cue.roll())}};
  }

  Tellings tell(const Cue::RoundBegan& cue) const {
    Tellings lines{{.text = fmt::format("Round {}.", cue.round())}};
    for (const auto& one : cue.order()) {
      lines.push_back({one.unit(), fmt::format("{} acts at {}.", name(one.unit()), one.total()),
                       fmt::format("d6: {}", one.roll())});
    }
    return lines;
  }

  Tellings tell(const Cue::TurnLost& cue) const {
    const std::string why = cue.condition().empty() ? "Surprised" : condition(cue.condition());
    return says(cue.unit(), fmt::format("loses a turn: {}", why), "", why);
  }

  Tellings tell(const Cue::Struck& cue) const {
    constexpr std::array angles{"", " in the flank", " from behind", " off guard", ", helpless,"};
    const bool hit = cue.check().passed();
    const std::string target = name(cue.target());
    Tellings lines =
        says(cue.unit(),
             !hit ? fmt::format("misses {}{}", target, cue.free() ? " with a free attack" : "")
                  : fmt::format("hits {}{} for {}{}", target,
                                cue.free() ? " with a free attack" : name_in(angles, cue.angle()),
                                cue.damage(),
                                cue.damage_roll() == cue.damage()
                                    ? ""
                                    : fmt::format(" ({})", dice(cue.damage_roll()))),
             roll_over(cue.check()), hit ? fmt::format("−{}", cue.damage()) : "Miss",
             hit ? palette::ember : palette::cream);
    lines[0].label_unit = cue.target();
    return lines;
  }

  Tellings tell(const Cue::PowerUsed& cue) const {
    const std::string& power = lore.entry(cue.kind(), cue.id()).name();
    const char* verb = cue.reaction()                        ? "reacts with "
                       : cue.kind() == wire::Glossary::SPELL ? "casts "
                                                             : "uses ";
    return says(cue.unit(), verb + power, "", power, palette::gold);
  }

  Tellings tell(const Cue::Warned& cue) const {
    const std::string& talent = lore.talent(cue.omen().talent()).name();
    return says(cue.unit(), "readies " + talent, "", talent + "…", palette::ember);
  }

  Tellings tell(const Cue::OmenFailed& cue) const {
    const std::string& talent = lore.talent(cue.talent()).name();
    return cue.missed()
               ? says(cue.unit(), "catches nobody with " + talent, "", "Dodged")
               : says(cue.unit(), "is stopped before " + talent + " can land", "", "Stopped");
  }

  Tellings tell(const Cue::Crashed& cue) const {
    const std::string& ground = terrain_at(view.ground, cue.against(), lore).name();
    if (cue.plunged())
      return says(cue.unit(), "goes over the edge: " + ground, "", "Over the edge", palette::ember);
    const std::string what = cue.has_other() ? name(cue.other()) : ground;
    return says(cue.unit(), what.empty() ? "crashes" : "crashes into " + what, "", "Crash");
  }

  Tellings tell(const Cue::GroundChanged& cue) const {
    return {{.text = fmt::format("{}, on {}.", lore.terrain(cue.terrain()).name(),
                                 counted(cue.cells_size(), "tile"))}};
  }

  Tellings tell(const Cue::HeadsChanged& cue) const {
    constexpr std::array deeds{"loses a head", "is seared", "grows new heads"};
    constexpr std::array labels{"Severed", "Seared", "Regrown"};
    return says(
        cue.unit(),
        fmt::format("{}, and has {}", name_in(deeds, cue.cause()), counted(cue.heads(), "head")),
        "", name_in(labels, cue.cause()), palette::gold);
  }

  Tellings tell(const Cue::Harmed& cue) const {
    std::string cause =
        cue.condition().empty() ? lore.terrain(cue.terrain()).name() : condition(cue.condition());
    if (!cause.empty()) cause.insert(0, ": ");
    return says(cue.unit(), fmt::format("takes {}{}", cue.damage(), cause), dice(cue.roll()),
                fmt::format("−{}", cue.damage()), palette::ember);
  }

  Tellings tell(const Cue::Afflicted& cue) const {
    const std::string& what = condition(cue.affliction().condition());
    if (cue.immune()) return says(cue.unit(), "is never " + what, "", "Immune");
    const int turns = cue.affliction().turns();
    return says(cue.unit(), fmt::format("is {} for {} turn{}", what, turns, turns == 1 ? "" : "s"),
                "", what, palette::foam);
  }

  Tellings tell(const Cue::Found& cue) const {
    const std::string thing = !cue.trap().empty()   ? lore.trap(cue.trap()).name()
                              : !cue.ware().empty() ? lore.ware(cue.ware()).name()
                                                    : describe(cue.coins());
    return says(cue.unit(), "finds " + thing, "", thing, palette::gold);
  }

  Tellings tell(const Cue::Gave& cue) const {
    const std::string thing = cue.ware().empty() ? "something" : lore.ware(cue.ware()).name();
    return says(cue.unit(), fmt::format("gives {} to {}", thing, name(cue.to())));
  }

  Tellings test(int unit, const wire::Check& check, const std::string& roll, const char* passed,
                const char* failed, const char* label) const {
    return says(unit, check.passed() ? passed : failed, roll, check.passed() ? label : "");
  }

  Tellings tell(const Cue::ResistanceRolled& cue) const {
    return test(cue.unit(), cue.check(), roll_under(cue.check()), "resists the magic",
                "fails to resist", "Resists");
  }
  Tellings tell(const Cue::SaveRolled& cue) const {
    return test(cue.unit(), cue.check(), roll_over(cue.check()), "saves", "fails the save",
                "Saves");
  }
  Tellings tell(const Cue::MoraleChecked& cue) const {
    return test(cue.unit(), cue.check(), roll_under(cue.check()), "stands firm", "loses heart",
                "Stands");
  }
  Tellings tell(const Cue::Searched& cue) const {
    return test(cue.unit(), cue.check(), roll_over(cue.check()), "searches well",
                "searches in vain", "Searches");
  }
  Tellings tell(const Cue::Healed& cue) const {
    return says(cue.unit(), fmt::format("heals {}", cue.amount()), dice(cue.roll()),
                cue.amount() > 0 ? fmt::format("+{}", cue.amount()) : "", palette::laurel);
  }
  Tellings tell(const Cue::TieRolled& cue) const {
    return says(cue.unit(), "wins a tie", fmt::format("d{}: {}", cue.sides(), cue.roll()));
  }
  Tellings tell(const Cue::TrapSprang& cue) const {
    const std::string& trap = lore.trap(cue.trap()).name();
    return says(cue.unit(), "springs a trap: " + trap, "", trap, palette::ember);
  }
  Tellings tell(const Cue::Scored& cue) const {
    return says(cue.unit(), fmt::format("scores: {} of {}", cue.points(), view.ground.goal()), "",
                fmt::format("{} of {}", cue.points(), view.ground.goal()), palette::gold);
  }

  const std::string& condition(const std::string& id) const { return lore.condition(id).name(); }
};

Tellings tellings_of(const Cue& cue, const SkirmishNarrator& narrator) {
  const wire::Table& table = narrator.table;
  switch (cue.kind_case()) {
    case Cue::kSurpriseRolled: return narrator.tell(cue.surprise_rolled());
    case Cue::kRoundBegan: return narrator.tell(cue.round_began());
    case Cue::kTieRolled: return narrator.tell(cue.tie_rolled());
    case Cue::kTurnLost: return narrator.tell(cue.turn_lost());
    case Cue::kStruck: return narrator.tell(cue.struck());
    case Cue::kPowerUsed: return narrator.tell(cue.power_used());
    case Cue::kResistanceRolled: return narrator.tell(cue.resistance_rolled());
    case Cue::kSaveRolled: return narrator.tell(cue.save_rolled());
    case Cue::kHarmed: return narrator.tell(cue.harmed());
    case Cue::kHealed: return narrator.tell(cue.healed());
    case Cue::kAfflicted: return narrator.tell(cue.afflicted());
    case Cue::kSearched: return narrator.tell(cue.searched());
    case Cue::kFound: return narrator.tell(cue.found());
    case Cue::kTrapSprang: return narrator.tell(cue.trap_sprang());
    case Cue::kGave: return narrator.tell(cue.gave());
    case Cue::kMoraleChecked: return narrator.tell(cue.morale_checked());
    case Cue::kScored: return narrator.tell(cue.scored());
    case Cue::kWarned: return narrator.tell(cue.warned());
    case Cue::kOmenFailed: return narrator.tell(cue.omen_failed());
    case Cue::kSpoke:
      return {{cue.spoke().unit(),
               fmt::format("{}: “{}”", narrator.name(cue.spoke().unit()), cue.spoke().words())}};
    case Cue::kCrashed: return narrator.tell(cue.crashed());
    case Cue::kGroundChanged: return narrator.tell(cue.ground_changed());
    case Cue::kHeadsChanged: return narrator.tell(cue.heads_changed());
    case Cue::kDistanceRolled:
      return {{.text = cue.distance_rolled().distance() <= 1 ? "They meet at close quarters."
                                                             : "They see each other from afar.",
               .roll = dice(cue.distance_rolled().roll())}};
    case Cue::kDeployed:
      return {{.text = "Drawn up: " + seat_name(table, cue.deployed().seat()) + "."}};
    case Cue::kConceded: return {{.text = seat_name(table, cue.conceded().seat()) + " concedes."}};
    case Cue::kBegan: return {{.text = "The battle begins."}};
    case Cue::kEnded: return {{.text = "The battle is over."}};
    case Cue::kDefended: return narrator.says(cue.defended().unit(), "defends", "", "Defends");
    case Cue::kSummoned:
      return narrator.says(cue.summoned().unit(),
                           cue.summoned().wave() ? "comes up the road" : "rises");
    case Cue::kFell: return narrator.says(cue.fell().unit(), "falls");
    case Cue::kFled: return narrator.says(cue.fled().unit(), "leaves the field");
    case Cue::kRecovered:
      return narrator.says(cue.recovered().unit(),
                           "is no longer " + narrator.condition(cue.recovered().condition()));
    case Cue::kEquipped:
      return narrator.says(cue.equipped().unit(),
                           "takes up " + narrator.lore.ware(cue.equipped().ware()).name());
    // The draft has a screen and a chronicle of its own.
    case Cue::kDrafted:
    // The board shows these.
    case Cue::kTurnBegan:
    case Cue::kMoved:
    case Cue::kMoveUndone:
    case Cue::kFaced:
    case Cue::kShifted:
    case Cue::KIND_NOT_SET: break;
  }
  return {};
}

}  // namespace

Tellings narrate(const Cue& cue, const SkirmishView& view, const wire::Table& table,
                 const Lore& lore) {
  Tellings tellings = tellings_of(cue, {view, table, lore});
  for (Telling& told : tellings) told.minor = is_minor(cue);
  return tellings;
}

}  // namespace othismos
