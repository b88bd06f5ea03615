#include "client/modules/club/challenge_form.h"

#include "client/modules/club/parts.h"

namespace othismos {

Element ChallengeForm::layer(const Services& services) {
  const Lore* lore = services.client.home_lore();
  if (!rival_ || !lore) return {};
  const DuelMode& mode = duel_modes.at(mode_);
  const wire::MatchOptions options = mode.options(*lore);
  std::vector<wire::Terms> terms(3);
  terms[1].set_turn_seconds(60);
  terms[2].set_turn_seconds(86'400);
  // People and bots are rated apart.
  if (!rival_->bot()) terms.insert(terms.begin(), rated_terms_for(options));
  stakes_ = std::min(stakes_, static_cast<int>(terms.size()) - 1);

  std::vector<std::string> modes(duel_modes.size());
  std::ranges::transform(duel_modes, modes.begin(), &DuelMode::name);
  std::vector<std::string> stakes(terms.size());
  std::ranges::transform(terms, stakes.begin(), [](const wire::Terms& one) {
    return (one.rated() ? "Rated · " : "Friendly · ") + clock_in_words(one);
  });
  const Callback close = [this] { rival_.reset(); };
  const auto send = [&services, close,
                     frame = challenge_frame(rival_->account(), options, terms.at(stakes_))] {
    services.client.enter(frame);
    services.navigation.open(Screen::lobby);
    close();
  };
  const Element head = row(
      {medallion(mode.figure, Livery::ours, 3_em),
       column({text(rival_->name(), {.size = TextSize::heading, .bold = true, .one_line = true}),
               text(mode.caption, style::faint)})
           .gap(Space::none)
           .grow()});
  return dialog("challenge-form", "A challenge",
                column({head, chooser("challenge-mode", modes, mode_),
                        chooser("challenge-stakes", stakes, stakes_)}),
                {button("cancel", {.label = "Cancel"}, close),
                 button("send-challenge", {.label = "Challenge", .lit = true}, send).first_focus()},
                close);
}

}  // namespace othismos
