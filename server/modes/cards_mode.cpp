#include "server/ai/cards/choose.h"
#include "server/modes/playing.h"
#include "server/store/cards_codec.h"

namespace othismos {
namespace {

class Ostraka final : public Playing<Ostraka, cards::State, cards::Play> {
 public:
  using Playing::Playing;

  static Traits traits_of(const wire::MatchOptions&) { return {.ladder = "cards"}; }
  static Verdict check_options(const Content& content, const stored::Match& match) {
    if (content.cards.empty()) return refuse(Refusal::NOT_FOUND, "This server has no cards.");
    if (match.seats_size() != 2 || match.seats(0).side() == match.seats(1).side())
      return refuse(Refusal::NOT_ALLOWED, "Cards are for one on each side.");
    return check_rules(cards::from_wire(match.options().cards()));
  }

  static std::string title_of(const Content&, const wire::MatchOptions&) { return name; }

  static Pointer start(const Content& content, const stored::Match& match, const Parties&,
                       Dice& dice, Cues&) {
    const int first = match.seats(0).side();
    const BySide<Cards> hands{{cards::deal(content, dice), cards::deal(content, dice)}};
    return std::make_shared<Ostraka>(cards::begin(content,
                                                  cards::from_wire(match.options().cards()),
                                                  {{Seat{first}, Seat{1 - first}}}, hands, dice));
  }

  Standing standing() const override {
    const auto& result = state().result;
    return {result ? result->winner : std::nullopt,
            static_cast<int>(std::ranges::count_if(state().board, &cards::Cell::card))};
  }

  std::string title() const override { return name; }
  wire::Score score() const override {
    wire::Score score;
    score.set_turn(standing().turns);
    for (const Side side : both_sides) score.add_sides(state().score(side));
    return score;
  }
  std::optional<double> chance() const override { return estimate(state()); }
  bool can_be_drawn() const override { return !over(); }

 private:
  static constexpr const char* name = "Ostraka";
};

}  // namespace

const Mode cards_mode = mode_for<Ostraka>;

}  // namespace othismos
