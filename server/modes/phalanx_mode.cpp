#include "server/rules/phalanx/phalanx.h"

#include "server/ai/phalanx/appraisal.h"
#include "server/ai/phalanx/choose.h"
#include "server/modes/playing.h"
#include "server/rules/levies/fitness.h"
#include "server/rules/phalanx/day.h"
#include "server/rules/phalanx/muster.h"
#include "server/store/phalanx_codec.h"

namespace othismos {
namespace {

// People come before the AI, since a side's first seat draws it up.
phalanx::Seating seating_of(const stored::Match& match) {
  phalanx::Seating seating;
  for (const Seat seat : people_first(match))
    seating[side_numbered(match.seats(seat.value).side())].push_back(seat);
  return seating;
}

class Phalanx final : public Playing<Phalanx, phalanx::State, phalanx::Play> {
 public:
  using Playing::Playing;

  static Traits traits_of(const wire::MatchOptions& match_options) {
    const wire::PhalanxOptions& options = match_options.phalanx();
    Traits traits;
    for (const Side side : both_sides) {
      const bool named =
          number(side) < options.cities_size() && !options.cities(number(side)).empty();
      traits.own_levy[side] = !named && options.levies().empty() && options.puzzle().empty();
    }
    const bool even =
        std::ranges::count(options.levies(), options.levies().empty() ? 0 : options.levies(0)) ==
        options.levies_size();
    if (even && options.puzzle().empty()) traits.ladder = "phalanx";
    return traits;
  }

  static Verdict check_options(const Content& content, const stored::Match& match) {
    return phalanx::check_options(content, match.options().phalanx(), seating_of(match));
  }

  static std::string title_of(const Content& content, const wire::MatchOptions& options) {
    if (const auto* puzzle = find(content.puzzles, options.phalanx().puzzle())) return puzzle->name;
    const phalanx::Ground* ground = find(content.grounds, options.phalanx().ground());
    return ground ? ground->name : "Any ground";
  }

  static Pointer start(const Content& content, const stored::Match& match, const Parties& parties,
                       Dice& dice, Cues&) {
    const phalanx::Seating seating = seating_of(match);
    phalanx::Brought brought;
    for (const Side side : both_sides)
      brought[side] = levies::fielded(content, parties.at(seating[side].at(0).value).levy);
    return std::make_shared<Phalanx>(
        phalanx::muster(content, match.options().phalanx(), seating, dice, brought));
  }

  Standing standing() const override {
    const auto& result = state().result;
    return {result ? result->winner : std::nullopt,
            state().turns,
            {{"reached_reprieve", state().reprieves > 0}, {"past_sunset", state().day > 1}}};
  }

  std::string title() const override {
    return state().puzzle ? state().puzzle->name : state().ground->name;
  }
  wire::Score score() const override {
    wire::Score score;
    score.set_turn(state().turns);
    for (const Side side : both_sides) {
      const auto stands = [&](auto& man) { return man.side() == side && man.standing(); };
      score.add_sides(static_cast<int>(std::ranges::count_if(state().men, stands)));
    }
    return score;
  }
  std::optional<double> chance() const override { return estimate(state()); }
  bool can_be_drawn() const override { return !over(); }
  std::int64_t turn_of(Seat) const override { return state().decisions(); }

  Pointer foresee(Seat seat, const wire::Command& command) const override {
    if (!command.phalanx().has_array()) return nullptr;
    return std::make_shared<Phalanx>(with_plan(state(), seat, command.phalanx().array()));
  }
};

}  // namespace

const Mode phalanx_mode = mode_for<Phalanx>;

}  // namespace othismos
