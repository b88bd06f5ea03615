// The frame that is put round a mode's own page.
#include "client/link/seats.h"
#include "client/modules/common/club_words.h"
#include "client/modules/match/audience_layout.h"
#include "client/modules/match/forecast_card.h"
#include "client/modules/match/guide.h"
#include "client/modules/match/match_module.h"
#include "client/modules/match/replay_bar.h"
#include "client/modules/match/tide_graph.h"
#include "client/modules/match/ways_on.h"
#include "client/ui/over_stage.h"

namespace othismos {
namespace {

// A gamepad skips with the button that also ends a turn, and is often pressed once too often.
constexpr float skipping_grace = 0.5F;

Element aftermath_card(const std::vector<std::string>& news) {
  if (news.empty()) return {};
  Element lines = column().gap(Space::tight);
  for (const std::string& line : news) lines.add(card_text(spell_coins(line)));
  return forecast_card("What came of it", lines);
}

Element pause_words(const View& view) {
  const std::string control = view.hint(Action::menu);
  return column({text("Paused", {TextSize::display, palette::gold, true, Align::centre, true}),
                 text("Any player can go on, from the menu" +
                          (control.empty() ? "." : ": " + control + "."),
                      {.align = Align::centre})})
      .align(Anchor::stretch, Anchor::centre)
      .pad(Space::loose)
      .name("paused");
}

Element clean_verdict(const wire::Table& table) {
  const std::optional<int> winner = winner_in(table.outcome());
  const std::string words = verdict_of(table, winner, 0, side_name(table, winner.value_or(0)));
  return floating_panel(
             column({text(words, {TextSize::title, palette::gold, true, Align::centre, true}),
                     text(off_the_board(table), {.align = Align::centre}),
                     text(ratings_after(table),
                          {TextSize::small, palette::clay, false, Align::centre})})
                 .gap(Space::hair))
      .name("verdict");
}

// Nothing unless another has offered a draw.
Elements draw_answers(const JoinedMatch& joined) {
  if (!draw_offerer(joined.feed()->table) || !joined.feed()->table.can_offer_draw()) return {};
  const auto answering = [&joined](bool agreed) {
    return [&joined, agreed] { joined.client().send(draw_offer_frame(joined.match(), agreed)); };
  };
  return {
      button("accept-draw",
             {.label = "Draw", .lit = true, .tip = "Accept the offer.", .size = TextSize::small},
             answering(true)),
      button("decline-draw",
             {.label = "Play on", .tip = "Decline the draw.", .size = TextSize::small},
             answering(false))};
}

void paint_ping(Canvas& canvas, Point place, const std::string& sender, float time) {
  const float side = canvas.theme.size(TextSize::display) * (1.3F + 0.18F * std::sin(7 * time));
  canvas.draw("ring", Box::around(place, side));
  pennant(canvas, place - Point(0, canvas.theme.size(TextSize::title)), sender, palette::sea);
}

}  // namespace

Page MatchModule::page(const View& view) {
  if (!feed()) return {};
  view_ = view;
  MatchPage own = match_page(view);
  const bool audience = own.rosters && has_audience(view);
  if (audience) own.result = {};
  const bool floats = audience || (own.floating && has_room_to_float(view));
  MatchParts parts = parts_of(view, own, floats);
  const MatchHeading heading{
      own.title, own.subtitle, own.status, own.score, clock(view, floats && !audience), own.middle};
  const Element laid_out = audience ? audience_page(view, own, heading, std::move(parts))
                           : floats ? float_match(view, heading, std::move(parts))
                                    : lay_out_match(view, std::move(parts));
  Element body = layers({laid_out, chronicle_panel_.layer(view),
                         menu_.layer(menu_.is_open() ? menu_extras() : Elements())});
  if (floats && !joined_.projector())
    body.on(Action::talk, [this] { chronicle_panel_.open_to_talk(); });
  if (!caught_up() || memory_.skipping_seconds > 0) {
    body.on(Action::skip, [this] {
      skip_ahead();
      memory_.skipping_seconds = skipping_grace;
    });
  }
  if (feed()->table.has_your_seat() && !over()) body.on(Action::point_out, [this] { point_out(); });
  return {own.title,  own.subtitle, own.middle,
          own.status, own.score,    heading.clock,
          body,       true,         audience && joined_.client().club().clean_view};
}

bool MatchModule::has_audience(const View& view) const {
  const bool keeps_on =
      joined_.client().club().clean_view || (joined_.projector() && ends_on_its_board());
  return !joined_.feed()->table.has_your_seat() && has_room_to_float(view) && (!over() || keeps_on);
}

Element MatchModule::audience_page(const View& view, const MatchPage& own,
                                   const MatchHeading& heading, MatchParts parts) {
  const wire::Table& table = feed()->table;
  const Feed& whole = *joined_.feed();
  bool& clean = joined_.client().club().clean_view;
  AudienceParts sides{.lead = lead_in_words(whole.tide, table, whole.view.sequence()),
                      .stage_floats = own.floating,
                      .clean = clean};
  for (const int side : {0, 1}) {
    const std::size_t flank = (side == 0) == (our_side(table) == 0) ? 0 : 1;
    sides.plates.at(flank) = side_plate(table, whole, side, own.rosters.value().at(side));
    sides.rosters.at(flank) = roster_panel(table, side, own.rosters.value().at(side));
  }
  const Callback toggle = [&clean] { clean = !clean; };
  if (clean) {
    parts.replay_bar = clean_bar(view, joined_, navigation());
    if (whole.over && over()) parts.pause = clean_verdict(whole.table);
    return lay_out_for_audience(view, heading, std::move(parts), sides)
        .on(Action::clean_view, toggle)
        .on(Action::menu, toggle);
  }
  if (over()) parts.extras.insert(parts.extras.end(), parts.orders.begin(), parts.orders.end());
  parts.extras.push_back(button(
      "clean-view",
      {.label = "Clean",
       .action = Action::clean_view,
       .tip = "Hides the buttons, for a stream. " + view.hint(Action::menu, "brings them back"),
       .size = TextSize::small},
      toggle));
  return lay_out_for_audience(view, heading, std::move(parts), sides);
}

MatchParts MatchModule::parts_of(const View& view, MatchPage& own, bool floats) {
  MatchParts parts{.stage = own.stage,
                   .card = own.card,
                   .list = own.list,
                   .forecast = own.forecast,
                   .guide = lesson_guide(view, joined_),
                   .orders = std::move(own.orders),
                   .extras = std::move(own.extras),
                   .menu_button = menu_.opener(),
                   .advice = own.advice,
                   .subject = own.subject};
  if (floats) {
    parts.chronicle = chronicle_panel_.last_lines(view.taller_than(44_em) ? 2 : 1);
    parts.log_button = chronicle_panel_.opener();
    if (paused()) parts.pause = floating_panel(pause_words(view));
    if (paused()) parts.advice.clear();
  } else {
    parts.chronicle = chronicle_panel_.beside_board();
    parts.lesser_buttons = lesser_buttons(view);
  }
  if (joined_.projector()) {
    parts.replay_bar = replay_bar(view, joined_, navigation());
    std::ranges::move(review_buttons(joined_), std::back_inserter(parts.extras));
  } else if (joined_.watching()) {
    if (!over()) parts.replay_bar = live_bar(view, joined_, navigation());
  } else if (joined_.bout() == feed() && !joined_.feed()->table.terms().rated()) {
    // A puzzle is not for the AI to play.
    const Element start_over = start_over_button(joined_, navigation());
    parts.extras.push_back(start_over ? start_over : auto_button());
  }
  if (!over()) std::ranges::move(draw_answers(joined_), std::back_inserter(parts.extras));
  if (over()) show_ending(view, own.result, floats, parts);
  parts.stage = dressed_stage(view, parts.stage, floats);
  return parts;
}

void MatchModule::show_ending(const View& view, Element result, bool floats, MatchParts& parts) {
  const bool one_battle = feed() != joined_.feed();
  parts.orders = (one_battle ? ways_on_from_battle : ways_on_from_match)(joined_, navigation());
  Element aftermath = one_battle ? aftermath_card(joined_.aftermath()) : Element();
  if (result) parts.forecast = {};
  if (aftermath && !view.cramped() && !(floats && result))
    parts.forecast = std::exchange(aftermath, {});
  if (!result) return;
  // Beside it where there is room, since scars and relics would be missed below the fold.
  parts.result = aftermath && !view.cramped()
                     ? row({scroll("result", result.grow()).grow(),
                            scroll("aftermath", aftermath).width(15_em)})
                           .align(Anchor::stretch, Anchor::stretch)
                     : scroll("result", column({result.grow(), aftermath}));
  parts.advice.clear();
  if (!floats) return;
  parts.stage = backdrop(parts.stage);
  parts.chronicle = {};
  parts.extras.clear();
}

Element MatchModule::dressed_stage(const View& view, Element stage, bool floats) {
  Element veil;
  if (paused()) veil = (floats ? column() : pause_words(view)).fill(palette::glaze.faded(0.75F));
  return layers({std::move(stage), veil.floating()})
      .name("stage")
      .in_front([this, floats, time = view.time](Canvas& canvas, Box box) {
        stage_box_ = box;
        if (!floats) canvas.frame(box, palette::terracotta);
        if (!feed()) return;
        if (const auto place = memory_.ping.place(board_name(), board_extent(box), box))
          paint_ping(canvas, *place, memory_.ping.sender(), time);
      });
}

Element MatchModule::clock(const View& view, bool floats) const {
  const ClockLine line =
      has_audience(view) && feed()->table.duel()
          ? delay_line(joined_.feed()->table)
          : clock_line(*joined_.feed(), view.hint(Action::menu), memory_.idle.idle());
  if (line.words.empty()) return {};
  const bool banked =
      joined_.feed()->table.terms().rated() && view.wider_than(64_em) && !has_audience(view);
  return row({text(line.words, {.size = banked ? TextSize::body : TextSize::small,
                                .colour = line.urgent ? palette::cream : palette::gold,
                                .bold = true,
                                .one_line = !floats})})
      .pad(Space::normal, Space::none)
      .fill(line.urgent ? palette::wine : palette::glaze)
      .name("clock");
}

Element MatchModule::auto_button() {
  const wire::Table& table = joined_.feed()->table;
  const bool fighting = table.has_your_seat() && !feed()->over;
  const bool playing = own_seat(table).autoplay();
  // The mouse rests here while the battle plays itself, and a tip would hide the telling of it.
  return button(
      "auto",
      {.label = "Auto",
       .action = fighting ? std::optional(Action::autoplay) : std::nullopt,
       .closed = fighting ? "" : "You are in no battle.",
       .lit = playing,
       .tip = playing ? "" : "The AI plays out this battle for you, until you press again.",
       .size = TextSize::small},
      [this, playing] { joined_.set_autoplay(!playing); });
}

Elements MatchModule::lesser_buttons(const View& view) {
  Element help = button("help",
                        {.label = "Help",
                         .action = Action::reference,
                         .closed = joined_.client().ready() ? "" : "It needs a server.",
                         .tip = "The reference.",
                         .size = TextSize::small},
                        [this] { navigation().open(Screen::reference); });
  if (joined_.projector()) return {help};
  return {help, button("talk",
                       {.label = "Talk",
                        .action = Action::talk,
                        .tip = view.hint(Action::point_out,
                                         "points out to your allies whatever you are pointing at"),
                        .size = TextSize::small},
                       [this] { chronicle_panel_.open_to_talk(); })};
}

// A lesson, a cramped screen or one that floats leaves these out of sight.
Elements MatchModule::menu_extras() {
  Elements more{button("menu-chronicle", {.label = "Chronicle"}, [this] {
    menu_.close();
    chronicle_panel_.open_to_read();
  })};
  if (joined_.projector()) return more;
  more.push_back(button("menu-talk", {.label = "Talk"}, [this] {
    menu_.close();
    chronicle_panel_.open_to_talk();
  }));
  return more;
}

}  // namespace othismos
