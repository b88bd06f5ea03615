#include "server/rules/phalanx/phalanx.h"

#include "server/ai/phalanx/choose.h"
#include "server/modes/playing.h"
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

  static Verdict check_options(const Content& content, const stored::Match& match) {
    return phalanx::check_options(content, match.options().phalanx(), seating_of(match));
  }

  static std::string title_of(const Content& content, const wire::MatchOptions& options) {
    if (const auto* puzzle = find(content.puzzles, options.phalanx().puzzle())) return puzzle->name;
    const phalanx::Ground* ground = find(content.grounds, options.phalanx().ground());
    return ground ? ground->name : "Any ground";
  }

  static Pointer start(const Content& content, const stored::Match& match, const Parties&,
                       Dice& dice, Cues&) {
    return std::make_shared<Phalanx>(
        phalanx::muster(content, match.options().phalanx(), seating_of(match), dice));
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
  std::int64_t turn_of(Seat) const override { return state().decisions(); }

  Pointer foresee(Seat seat, const wire::Command& command) const override {
    if (!command.phalanx().has_array()) return nullptr;
    return std::make_shared<Phalanx>(with_plan(state(), seat, command.phalanx().array()));
  }
};

}  // namespace

const Mode phalanx_mode = mode_for<Phalanx>;

}  // namespace othismos
