#include "client/modules/town/gaming_table.h"

#include <fmt/format.h>

#include "client/modules/common/money.h"
#include "client/modules/sherds/primer.h"
#include "client/modules/sherds/sherd.h"

namespace othismos {
namespace {

Element deck_card(const View& view, CounterModel& model, int index, const wire::Card& card) {
  const bool held = model.holds(index);
  return painted([&card, held](Canvas& canvas, Box box) {
           if (held) canvas.frame(box, palette::gold);
           paint_sherd(canvas, card, Livery::ours, box.inset(box.width / 32), held ? 1 : 0.5F);
         })
      .size(view.cramped() ? 4.4_em : 8_em)
      .name(fmt::format("deck:{}", index))
      .lit(held)
      .highlight(palette::umber)
      .tip(card.name())
      .on_press([&model, index] { model.toggle(index); });
}

}  // namespace

Element gaming_deck(const CounterProps& props) {
  const wire::Counter::Gaming& gaming = props.visit.counter.gaming();
  const Element title =
      flow({text("Ostraka: " + rules_name(gaming.rules()), {.colour = palette::gold, .bold = true})
                .grow(),
            text(fmt::format("Your hand: {} of {}", props.model.hand_size(),
                             gaming.suggested_size()))})
          .pad(Space::tight)
          .name("house-rules")
          .focusable()
          .tip(fmt::to_string(fmt::join(rules_in_words(gaming.rules()), " ")));
  Element cards = flow().gap(Space::tight);
  for (int index = 0; const std::string& id : props.visit.camp.deck())
    cards.add(deck_card(props.view, props.model, index++, props.lore.card(id)));
  return column({title, cards});
}

Element gaming_stakes(const CounterProps& props) {
  const wire::Counter::Gaming& gaming = props.visit.counter.gaming();
  const auto play = [&](bool for_keeps) {
    return
        [&model = props.model, send = props.send, for_keeps] { send(model.challenge(for_keeps)); };
  };
  return flow({button("play-for-coins",
                      {.label = "Play for " + spell_coins(gaming.stake()),
                       .closed = props.model.challenge_closed(gaming, false),
                       .lit = true},
                      play(false))
                   .grow(),
               button("play-for-keeps",
                      {.label = "Play for keeps",
                       .closed = props.model.challenge_closed(gaming, true),
                       .tip = "The winner takes the loser's best card."},
                      play(true))
                   .grow()});
}

}  // namespace othismos
