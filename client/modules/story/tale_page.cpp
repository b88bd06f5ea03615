#include <fmt/format.h>

#include "client/modules/common/likeness.h"
#include "client/modules/common/money.h"
#include "client/modules/common/tableau.h"
#include "client/modules/common/words.h"
#include "client/modules/match/match_menu.h"
#include "client/modules/story/screens.h"
#include "client/modules/story/tale_model.h"

namespace othismos {
namespace {

Element answer_row(const Ballot& ballot, int index) {
  const wire::Dilemma::Choice& answer = ballot.dilemma.choices(index);
  const bool open = answer.closed().empty();
  Element words =
      column({text(spell_coins(answer.text()),
                   {.colour = open ? palette::cream : palette::dust, .bold = true}),
              text(spell_coins(small_print_of(answer)), {TextSize::small, palette::clay})});
  for (const std::string& name : ballot.backers(answer.number()))
    words.add(row({picture("spark", 0.9_em, {palette::foam}),
                   text(name, {TextSize::small, palette::foam, true, Align::left, false, true})})
                  .gap(Space::tight));
  return row({index < numbered_choices ? key_cap(choice(index)) : Element(),
              words.gap(Space::none).grow(),
              answer.has_odds()
                  ? text(percent_of(answer.odds()), {TextSize::title, palette::gold, true})
                  : Element()})
      .pad(Space::normal, Space::tight)
      .least_height(3_em)
      .fill(palette::panel)
      .highlight(palette::umber)
      .border(open ? palette::terracotta : palette::umber);
}

Element outcome_panel(const wire::CampaignCue& told) {
  const wire::Check& check = told.check();
  Element lines =
      column({text(spell_coins(told.note().choice()), style::strong)}).gap(Space::tight);
  if (check.roll() > 0)
    lines.add(
        ledger_row(check.passed() ? "Passed" : "Failed",
                   fmt::format("rolled {}, needing {} or under", check.roll(), check.needed())));
  for (const std::string& gain : told.note().gains())
    lines.add(row({picture("spark", 1.1_em, {palette::gold}),
                   text(spell_coins(gain), style::warning).grow()}));
  return panel(told.voters_size() > 1 ? "The vote went to" : "You chose",
               scroll("outcome-scroll", lines.name("outcome").focusable()));
}

class TaleModule : public Module {
 public:
  TaleModule(const Services& services, JoinedMatch& joined)
      : joined_(joined), menu_(joined, services.navigation) {}

  void hear(const wire::ServerFrame& frame) override {
    if (!joined_.rushing()) model_.hear(frame, joined_.company());
  }
  void appear() override { model_.speech.hush(); }
  void update(float seconds) override {
    const wire::CampaignCue* told = model_.outcome();
    if (told || dilemma()) model_.speech.say(told ? told->note().text() : dilemma()->text());
    model_.speech.advance(seconds);
  }
  bool settled() const override { return !model_.outcome() && !dilemma(); }

  Page page(const View& view) override {
    const WorldView& world = joined_.world();
    const wire::Force* own = entry_in(world.forces, joined_.company());
    const wire::Camp* camp = entry_in(world.camps, joined_.company());
    Element body = column();
    if (const wire::CampaignCue* told = model_.outcome()) {
      body = scene(view, told->note(), "", outcome(*told));
    } else if (const wire::Dilemma* open = dilemma()) {
      const Ballot ballot{*open, world, *joined_.feed()};
      body = scene(view, *open, ballot.tie_rule(), answers(ballot));
    }
    // A vote can wait on an idle ally, and the map is out of reach meanwhile.
    return {.title = own ? world.name_of(own->spot()) : world.map.name(),
            .subtitle =
                "Purse: " + (camp && !camp->worth().empty() ? spell_coins(camp->worth()) : "empty"),
            .status = fmt::format("Day {}", world.almanac.day()),
            .body = body.add(menu_.layer())};
  }

 private:
  const wire::Dilemma* dilemma() const {
    const auto company = joined_.company();
    return company && !joined_.feed()->over ? joined_.world().dilemma_of(*company) : nullptr;
  }

  // `event` is a dilemma, or the note of what came of one.
  Element scene(const View& view, const auto& event, const std::string& footnote, Element side) {
    const Lore& lore = *joined_.lore();
    const Em height = scene_height(view, 0.49F);
    const FigurePointer teller = figure_of(event.art(), lore);
    const bool beside = view.wider_than(66_em) && !view.cramped();
    Element telling =
        column({row({beside ? Element() : bust_medallion(teller, Livery::ours, 2.4_em),
                     text(event.name(), {TextSize::title, palette::gold, true, Align::left, true})
                         .grow()}),
                text(spell_coins(event.text()),
                     {.size = view.wider_than(80_em) ? TextSize::heading : TextSize::body}),
                text(footnote, {TextSize::small, palette::clay})})
            .gap(Space::tight)
            .pad(Space::tight)
            .name("telling")
            .focusable();
    // Not an answer: the press that made the march must not also cast a vote.
    if (!model_.outcome()) {
      telling.takes_focus().first_focus().leads_on();
      if (view.device != Device::mouse)
        telling.add(text(view.hint(Action::down, "leads to the choices"), style::faint));
    }
    const Element words = scroll(model_.outcome() ? "told" : "tale", telling).grow();
    const Element speaker = beside ? tondo(view, teller, Livery::ours, model_.speech,
                                           view.wider_than(80_em) ? 12_em : 9_em)
                                         .anchor(Anchor::start, Anchor::start)
                                   : Element();
    return column(
        {height.count > 0 ? tableau(view, lore, {event.scene()}).height(height) : Element(),
         row({panel(row({speaker, words}).align(Anchor::stretch)).least_width(15_em).grow(3),
              side.least_width(15_em).grow(2.4F)})
             .align(Anchor::stretch)
             .grow()});
  }

  Element outcome(const wire::CampaignCue& told) {
    Element go_on =
        button("go-on", {"Go on", Action::confirm, "", true}, [this] { model_.go_on(); });
    return column({outcome_panel(told).grow(),
                   row({go_on.takes_focus().first_focus().grow(), menu_.opener()})});
  }

  Element answers(const Ballot& ballot) {
    Element list = column().gap(Space::tight);
    for (int index = 0; index < ballot.dilemma.choices_size(); ++index) {
      const wire::Dilemma::Choice& answer = ballot.dilemma.choices(index);
      const auto vote = ballot.vote_for(answer.number());
      Element one = answer_row(ballot, index).name(fmt::format("choice:{}", index));
      one.on_press([this, vote] { joined_.command(vote.value()); });
      if (!vote)
        one.closed(answer.closed().empty() ? "You have voted." : spell_coins(answer.closed()));
      if (index < numbered_choices) one.pressed_by(choice(index));
      list.add(one);
    }
    if (const auto abstention = ballot.vote_for(std::nullopt))
      list.add(button("abstain", {"Leave it to the others", Action::abstain},
                      [this, abstention] { joined_.command(*abstention); }));
    return column({scroll("choices", list).grow(),
                   row({text(ballot.waiting_for(), style::faint), spacer(), menu_.opener()})});
  }

  JoinedMatch& joined_;
  TaleModel model_;
  MatchMenu menu_;
};

}  // namespace

std::unique_ptr<Module> make_tale(const Services& services, JoinedMatch& joined) {
  return std::make_unique<TaleModule>(services, joined);
}

}  // namespace othismos
