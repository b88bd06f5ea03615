// One tournament: its entrants, and its bouts, from which each match can be watched.
#include <fmt/format.h>

#include "client/modules/club/parts.h"
#include "client/modules/club/screens.h"
#include "client/modules/club/tournament_model.h"

namespace othismos {
namespace {

using Bout = wire::Tournament::Bout;

Element contender_line(const Contender& one) {
  const Colour ink = !one.known || one.lost ? palette::dust
                     : one.own              ? palette::gold
                                            : palette::cream;
  return row({text(one.name, {TextSize::small, ink, one.won, Align::left, false, true}).grow(),
              text(one.mark, {TextSize::small, ink, one.won}).least_width(0.8_em)})
      .gap(Space::tight);
}

// From the bouts of one round to those of the next, each of which lies between its two.
Element bracket_lines(int bouts) {
  return painted([bouts](Canvas& canvas, Box box) {
           const float each = box.height / ratio(bouts, 1);
           for (int upper = 0; upper + 1 < bouts; upper += 2) {
             const float top = box.y + each * (ratio(upper, 1) + 0.5F);
             for (const float y : {top, top + each})
               canvas.fill(Box(box.x, y - 1, box.width / 2, 2), palette::terracotta);
             canvas.fill(Box(box.centre().x - 1, top - 1, 2, each + 2), palette::terracotta);
             canvas.fill(Box(box.centre().x, top + each / 2 - 1, box.width / 2, 2),
                         palette::terracotta);
           }
         })
      .width(1.2_em);
}

class BracketModule : public Module {
 public:
  explicit BracketModule(const Services& services)
      : services_(services), client_(services.client) {}

  void hear(const wire::ServerFrame& frame) override {
    if (frame.has_tournament() && frame.tournament().id() == id()) shown_ = frame.tournament();
  }
  void appear() override {
    poll_.hasten();
    round_.reset();
  }
  void update(float seconds) override {
    if (poll_.due(seconds)) client_.send(tournament_frame(id()));
  }
  Page page(const View& view) override;

 private:
  const std::string& id() const { return client_.club().viewed_tournament; }
  Element about();
  Element entrants() const;
  Element rounds(const View& view);
  Element champion(const View& view) const;
  Element round_column(int round) const;
  Element bout_card(int index) const;

  Services services_;
  Client& client_;
  wire::Tournament shown_;
  Poll poll_{1};
  std::optional<int> round_;  // The first that is shown, once the player has chosen.
  int pane_ = 0;
};

Page BracketModule::page(const View& view) {
  Page page{.title = "Tournament", .middle = club_tabs(view, services_, Screen::tournaments)};
  if (shown_.id() != id()) {
    page.body = panel(nothing_yet(view, "Asking the server…"));
    return page;
  }
  page.subtitle = isolated(shown_.name());
  page.body = panes(view, "bracket", pane_,
                    {titled_pane(view, "Entrants", about(), 20_em),
                     titled_pane(view, "Bouts", rounds(view), 44_em)});
  return page;
}

Element BracketModule::about() {
  using Order = wire::TournamentOrder;
  const auto giving = [this](Order::Kind kind) {
    return [this, frame = tournament_frame(id(), kind)] { client_.send(frame); };
  };
  const bool listed = std::ranges::any_of(shown_.entrants(), [&](auto& one) {
    return one.person().account() == client_.identity().account;
  });
  const bool unfinished = shown_.status() <= wire::Tournament::RUNNING;
  Element buttons = flow().gap(Space::tight);
  if (unfinished && shown_.entered())
    buttons.add(small_button("withdraw", "Withdraw", giving(Order::WITHDRAW)).grow());
  if (unfinished && !shown_.entered() &&
      (listed || shown_.status() == wire::Tournament::ENTERING) && !shown_.terms().bots())
    buttons.add(small_button("enter", listed ? "Come back" : "Enter", giving(Order::ENTER), true)
                    .first_focus()
                    .grow());
  if (shown_.can_start())
    buttons.add(small_button("start", "Start now", giving(Order::START)).grow());
  if (shown_.can_cancel()) {
    buttons.add(
        small_button("cancel-tournament", "Cancel it", [this, cancel = giving(Order::CANCEL)] {
          services_.navigation.ask(
              {"Cancel the tournament?", "No more of its matches are made.", "Cancel it", cancel});
        }).grow());
  }
  const Element head =
      column({text(kind_of_tournament(shown_), style::faint),
              text(state_of_tournament(shown_), {TextSize::small, palette::gold, true})
                  .name("tournament-state")});
  return column({scroll("entrants", column({Element(head).gap(Space::none), entrants()})).grow(),
                 buttons})
      .gap(Space::tight);
}

Element BracketModule::entrants() const {
  const bool by_points =
      shown_.format() == wire::Tournament::ROUND_ROBIN && !shown_.bouts().empty();
  Element list = column().gap(Space::hair);
  for (const int index : standings_of(shown_)) {
    const wire::Tournament::Entrant& entrant = shown_.entrants(index);
    const int halves = entrant.half_points();
    const std::string points =
        halves == 1 ? "½" : fmt::format("{}{}", halves / 2, halves % 2 == 1 ? "½" : "");
    const Element line = row(
        {entrant.place() > 0 ? text(fmt::format("{}.", entrant.place()), style::faint) : Element(),
         text(entrant.person().name(),
              {TextSize::small, entrant.withdrawn() ? palette::dust : palette::cream, true,
               Align::left, false, true})
             .grow(),
         text(entrant.withdrawn() ? "withdrawn" : rating_in_words(entrant.rating()), style::faint)
             .tip("Their rating when it began, or when they entered."),
         by_points ? text(points, {TextSize::small, palette::gold, true, Align::right})
                         .least_width(1.4_em)
                   : Element()});
    const std::string& account = entrant.person().account();
    list.add(list_item(fmt::format("entrant:{}", index), Element(line).gap(Space::tight),
                       account == client_.identity().account, [this, account] {
                         if (!account.empty()) open_profile(client_, services_.navigation, account);
                       }));
  }
  return list;
}

Element BracketModule::rounds(const View& view) {
  const int all = rounds_in(shown_);
  if (all == 0) {
    return nothing_yet(view, shown_.status() == wire::Tournament::ENTERING
                                 ? "The bouts are drawn when it starts. You are then called to "
                                   "each of your matches, from any screen."
                                 : "No bout was drawn.");
  }
  const bool tree = shown_.format() == wire::Tournament::KNOCKOUT;
  const int abreast = std::min(all, view.cramped() ? 2 : view.wider_than(68_em) ? 4 : 3);
  const int first = std::clamp(round_.value_or(present_round(shown_)), 0, all - abreast);
  // A small tree is spread over most of its panel.
  const Em height{tree ? view.size.y / view.theme.length(1_em) - (shown_.has_winner() ? 20.F : 15.F)
                       : 0};
  Element heads = grid(1_em, abreast).gap(Space::none);
  Element columns =
      grid(1_em, abreast).gap(tree ? Space::none : Space::loose).align(Anchor::stretch);
  for (int round = first; round < first + abreast; ++round) {
    const auto bouts = static_cast<int>(std::ranges::count(shown_.bouts(), round, &Bout::round));
    heads.add(
        text(round_name(shown_, round), {TextSize::small, palette::clay, true, Align::centre}));
    columns.add(row({round_column(round).least_height(height).grow(),
                     tree && round + 1 < all ? bracket_lines(bouts) : Element()})
                    .gap(Space::none)
                    .align(Anchor::stretch));
  }
  Element foot = row();
  if (first > 0)
    foot.add(small_button("earlier", "Earlier", [this, first] { round_ = first - 1; }));
  foot.add(spacer());
  if (first + abreast < all)
    foot.add(small_button("later", "Later", [this, first] { round_ = first + 1; }));
  return column({champion(view), heads, scroll("bouts", columns).grow(),
                 all > abreast ? foot : Element()})
      .gap(Space::tight);
}

Element BracketModule::champion(const View& view) const {
  if (!shown_.has_winner() || view.cramped()) return {};
  return row({picture("wreath", 4_em),
              text(state_of_tournament(shown_),
                   {TextSize::title, palette::gold, true, Align::centre, true, true}),
              picture("wreath", 4_em)})
      .align(Anchor::centre, Anchor::centre)
      .gap(Space::loose);
}

Element BracketModule::round_column(int round) const {
  const bool tree = shown_.format() == wire::Tournament::KNOCKOUT;
  Element cards = column().gap(Space::none);
  for (int index = 0; index < shown_.bouts_size(); ++index) {
    if (shown_.bouts(index).round() != round) continue;
    Element cell = column({bout_card(index)})
                       .align(Anchor::stretch, Anchor::centre)
                       .pad(Space::none, Space::hair);
    cards.add(tree ? cell.grow() : cell);
  }
  return cards;
}

Element BracketModule::bout_card(int index) const {
  const Bout& bout = shown_.bouts(index);
  const auto [first, second] = contenders_in(shown_, bout, client_.identity().account);
  const Element lines = column({contender_line(first), contender_line(second)}).gap(Space::none);
  const std::string name = fmt::format("bout:{}", index);
  if (bout.match().empty())
    return column({lines})
        .pad(Space::normal, Space::tight)
        .fill(palette::glaze.faded(0.45F))
        .name(name)
        .focusable();
  const bool live = bout.result() == Bout::UNDECIDED;
  const std::string draws =
      bout.replayed_draws() > 0 ? "After " + counted(bout.replayed_draws(), "draw") + "." : "";
  Element card = list_item(name, lines, false, [this, live, match = bout.match()] {
    live ? look_in_on_match(client_, services_.navigation, match)
         : client_.send(replay_frame(match));
  });
  return card.border(live ? palette::laurel : palette::umber, live ? 2 : 1)
      .tip(sentences({live ? "It is on now. Press to watch." : "Press for its replay.", draws}));
}

}  // namespace

std::unique_ptr<Module> make_bracket(const Services& services) {
  return std::make_unique<BracketModule>(services);
}

}  // namespace othismos
