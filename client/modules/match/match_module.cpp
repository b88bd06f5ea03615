#include "client/modules/match/match_module.h"

#include "client/link/seats.h"
#include "client/modules/common/chat.h"
#include "client/modules/match/forecast_card.h"
#include "client/modules/match/guide.h"
#include "client/modules/match/replay_bar.h"
#include "client/modules/match/ways_on.h"
#include "client/ui/over_stage.h"

namespace othismos {
namespace {

// A gamepad skips with the button that also ends a turn, and is often pressed once too often.
constexpr float skipping_grace = 0.5F;

int speed_of(const JoinedMatch& joined) {
  const Feed& whole = *joined.feed();
  if (joined.projector()) return joined.projector()->speed;
  if (own_seat(whole.table).autoplay()) return 4;
  // The player's clock does not wait for the others' moves to be acted out.
  return joined.awaited() && whole.seconds_left(whole.table.your_seat()) ? 2 : 1;
}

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

void paint_ping(Canvas& canvas, Point place, const std::string& sender, float time) {
  const float side = canvas.theme.size(TextSize::display) * (1.3F + 0.18F * std::sin(7 * time));
  canvas.draw("ring", Box::around(place, side));
  pennant(canvas, place - Point(0, canvas.theme.size(TextSize::title)), sender, palette::sea);
}

}  // namespace

MatchModule::MatchModule(const Services& services, JoinedMatch& joined)
    : services_(services),
      joined_(joined),
      chronicle_panel_(memory_.chronicle, joined),
      menu_(joined, services.navigation) {}

void MatchModule::hear(const wire::ServerFrame& frame) {
  // A table with no view yet is a battle just entered.
  if (!feed() || feed()->view.sequence() == 0) {
    memory_ = {};
    chronicle_panel_.close();
    menu_.close();
    reset();
  }
  if (frame.has_said() && frame.said().match() == joined_.match())
    memory_.chronicle.add({.text = line_for(frame.said()), .subject = Chronicle::Subject::talk});
  if (!feed()) return;
  if (frame.has_mark() && memory_.ping.hear(frame.mark(), board_name()) && memory_.seen)
    services_.sounds.play(Noise{{"clack"}});
  if (frame.has_update() && frame.update().match() != feed()->table.match()) return;
  take(frame);
  if (joined_.rushing()) skip_ahead();
}

void MatchModule::appear() {
  // What happened while the player was elsewhere is in the chronicle; it is not acted out.
  if (std::exchange(memory_.seen, true)) skip_ahead();
  memory_.ping.forget();
}

void MatchModule::update(float seconds) {
  if (!feed()) return;
  memory_.seen = true;
  const float played = seconds * ratio(speed_of(joined_) * joined_.client().preferences.pace, 100);
  advance(played);
  memory_.labels.update(played, still());
  memory_.ping.update(seconds);
  memory_.skipping_seconds -= seconds;
  if (memory_.idle.update(*joined_.feed(), joined_.awaited() && caught_up(), seconds))
    play(Noise{{"chime"}});
}

Page MatchModule::page(const View& view) {
  if (!feed()) return {};
  view_ = view;
  MatchPage own = match_page(view);
  const bool floats = own.floating && has_room_to_float(view);
  MatchParts parts = parts_of(view, own, floats);
  const MatchHeading heading{own.title, own.subtitle,        own.status,
                             own.score, clock(view, floats), own.middle};
  Element body = layers({floats ? float_match(view, heading, std::move(parts))
                                : lay_out_match(view, std::move(parts)),
                         chronicle_panel_.layer(view),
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
  return {own.title, own.subtitle, own.middle, own.status, own.score, heading.clock, body, true};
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
                   .overlay = own.overlay,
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
    parts.replay_bar = replay_bar(view, *joined_.projector());
  } else if (joined_.bout() == feed()) {
    // A puzzle is not for the AI to play.
    const Element start_over = start_over_button(joined_, navigation());
    parts.extras.push_back(start_over ? start_over : auto_button());
  }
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
  parts.result = scroll("result", column({result.grow(), aftermath}));
  parts.advice.clear();
  if (!floats) return;
  parts.stage = backdrop(parts.stage);
  parts.chronicle = {};
  parts.extras.clear();
}

std::string MatchModule::board_name() const {
  // A campaign's battle has its number after the match's id.
  return "battle" + feed()->table.match().substr(joined_.match().size());
}

void MatchModule::play(const Noise& noise) const {
  if (!catching_up_ && !joined_.rushing()) services_.sounds.play(noise);
}

const FloatingLabels& MatchModule::labels() const { return memory_.labels; }

void MatchModule::record(const Tellings& tellings, const std::function<int(int)>& side_of) {
  for (const Telling& told : tellings) {
    Chronicle::Line line{.text = spell_coins(told.text), .roll = told.roll, .minor = told.minor};
    if (told.unit) {
      const bool ours = side_of(*told.unit) == our_side(feed()->table);
      line.subject = ours ? Chronicle::Subject::ours : Chronicle::Subject::theirs;
      if (!told.label.empty() && !catching_up_)
        memory_.labels.add(told.label_unit.value_or(*told.unit), told.label, told.label_colour);
    }
    if (!line.text.empty()) memory_.chronicle.add(std::move(line));
  }
}

std::string MatchModule::waiting_hint(const View& view) const {
  const Feed& shown = *feed();
  const wire::Table& table = shown.table;
  if (!caught_up())
    return (table.has_your_seat() ? "" : "You are watching. ") +
           view.hint(Action::skip, "skips ahead");
  if (table.status() == wire::Table::HALTED) return "The server met a fault. The match is kept.";
  if (shown.over || shown.awaited.empty() || shown.pending || joined_.projector() ||
      own_seat(table).autoplay())
    return "";
  const int seat = shown.awaited.front();
  if (seat < 0 || seat >= table.seats_size()) return "";
  const wire::SeatView& held = table.seats(seat);
  return "Waiting for " + isolated(held.name()) + (held.present() ? "." : ", who is away.") +
         (held.can_hand_over() ? " The menu can hand that seat to the AI." : "");
}

std::string MatchModule::status(std::optional<int> seat, const char* otherwise) const {
  const wire::Table& table = feed()->table;
  if (over()) return "The end";
  if (table.status() == wire::Table::HALTED) return "Halted";
  if (table.paused()) return "Paused";
  if (!seat) return otherwise;
  return table.has_your_seat() && seat == table.your_seat()
             ? "Your turn"
             : possessive(seat_name(table, *seat)) + " turn";
}

void MatchModule::skip_ahead() {
  constexpr float longer_than_any_backlog = 1e5F;
  catching_up_ = true;
  advance(longer_than_any_backlog);
  catching_up_ = false;
  memory_.labels = {};
}

void MatchModule::point_out() {
  const std::optional<Point> point = pointed_at(stage_box_);
  const auto mark = point ? mark_at(*point, board_extent(stage_box_), board_name()) : std::nullopt;
  if (!mark) return;
  wire::ClientFrame frame;
  *frame.mutable_mark() = *mark;
  frame.mutable_mark()->set_match(joined_.match());
  joined_.client().send(frame);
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
  const ClockLine line = clock_line(*joined_.feed(), view.hint(Action::menu), memory_.idle.idle());
  if (line.words.empty()) return {};
  return row({text(line.words, {.size = TextSize::small,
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
