#include "client/modules/match/match_module.h"

#include "client/link/seats.h"
#include "client/modules/common/chat.h"
#include "client/modules/common/words.h"

namespace othismos {
namespace {

int speed_of(const JoinedMatch& joined) {
  const Feed& whole = *joined.feed();
  if (joined.projector()) return joined.projector()->speed;
  if (own_seat(whole.table).autoplay()) return 4;
  // Nor does a live match wait for its spectators.
  if (joined.watching() && whole.table.terms().rated()) return 2;
  // The player's clock does not wait for the others' moves to be acted out.
  return joined.awaited() && whole.seconds_left(whole.table.your_seat()) ? 2 : 1;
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
  if (!feed()) return;
  if (frame.has_said()) take_talk();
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
  take_talk();
  const float played = seconds * speed();
  advance(played);
  memory_.labels.update(played, still());
  memory_.ping.update(seconds);
  memory_.skipping_seconds -= seconds;
  if (memory_.idle.update(*joined_.feed(), joined_.awaited() && caught_up(), seconds))
    play(Noise{{"chime"}});
  const bool offered = draw_offerer(joined_.feed()->table) != nullptr;
  if (!std::exchange(draw_offered_, offered) && offered) play(Noise{{"hail"}});
  // It may leave the match.
  if (joined_.feed()->over && caught_up()) joined_.client().club().linger(joined_.match(), seconds);
}

void MatchModule::take_talk() {
  if (feed()->view.sequence() == 0) return;
  const int taken = last_talk_;
  for (const auto& [said, arrival] : joined_.client().club().talk().of({joined_.match(), ""})) {
    if (arrival > taken)
      memory_.chronicle.add({.text = line_for(said), .subject = Chronicle::Subject::talk});
    last_talk_ = std::max(last_talk_, arrival);
  }
}

std::string MatchModule::board_name() const {
  // A campaign's battle has its number after the match's id.
  return "battle" + feed()->table.match().substr(joined_.match().size());
}

float MatchModule::speed() const {
  return ratio(speed_of(joined_) * joined_.client().preferences.pace, 100);
}

void MatchModule::play(Noise noise) const {
  if (catching_up_ || joined_.rushing()) return;
  // The speakers allow for the player's own pace.
  noise.delay /= static_cast<float>(speed_of(joined_));
  services_.sounds.play(noise);
}

const FloatingLabels& MatchModule::labels() const { return memory_.labels; }

void MatchModule::record(const Tellings& tellings, const std::function<int(int)>& side_of) {
  for (const Telling& told : tellings) {
    Chronicle::Line line{.text = spell_coins(told.text),
                         .roll = told.roll,
                         .minor = told.minor,
                         .major = told.major};
    if (told.unit) {
      const bool ours = side_of(*told.unit) == our_side(feed()->table);
      line.subject = ours ? Chronicle::Subject::ours : Chronicle::Subject::theirs;
      const int labelled = told.label_unit.value_or(*told.unit);
      const bool their_loss =
          told.label.starts_with("−") && side_of(labelled) != our_side(feed()->table);
      if (!told.label.empty() && !catching_up_)
        memory_.labels.add(labelled, told.label, their_loss ? palette::gold : told.label_colour);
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

}  // namespace othismos
