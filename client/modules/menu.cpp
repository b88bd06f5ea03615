#include "client/modules/menu.h"

#include <fmt/core.h>

#include "client/link/first_campaign.h"
#include "client/link/plans.h"
#include "client/modules/overture.h"
#include "client/ui/ornament.h"

namespace othismos {
namespace {

// A first phalanx is best on open ground, where all of its rules come into play.
wire::MatchOptions quick_options(const std::string& mode, const Lore& lore) {
  wire::MatchOptions options = options_for(mode);
  if (options.has_phalanx() && !lore.pitches().empty()) {
    options.mutable_phalanx()->set_ground(lore.pitches().front().id());
  }
  if (mode == "coop") options.mutable_campaign()->set_world(first_campaign_world(lore.worlds()));
  return options;
}

std::string connection_in_words(const Client& client) {
  const Identity& identity = client.identity();
  std::string words = fmt::format("Connected to {} as {}", client.address(), identity.shown_name);
  if (!identity.account.empty()) words += ". Your account is " + identity.account;
  return words + (identity.marked() ? ".\n" + identity.why_marked() : ".");
}

}  // namespace

Menu::Menu(Client& client, const Start& start, Job quit)
    : client_(client),
      quit_(std::move(quit)),
      form_(client, start.venue, start.last_address),
      mode_(start.mode),
      watched_(start.watched),
      errand_(start.errand) {
  if (start.connect || errand_) client_.go_to(form_.take_venue());
}

std::optional<Screen> Menu::draw(Ui& ui) {
  frieze(ui.canvas, title_frieze_top, 0);
  paint_title(ui.canvas, 1);
  const std::optional<Screen> next = draw_errands(ui);
  if (form_.draw(ui, {650, 458, 570, 198})) set_out(Errand::lobby);
  draw_status(ui);
  if (!errand_ || !client_.ready()) return next;
  return arrive(*std::exchange(errand_, std::nullopt));
}

std::optional<Screen> Menu::draw_errands(Ui& ui) {
  const bool resumable = !client_.matches().empty() || !client_.unfinished().empty();
  int place = 0;
  const auto chosen = [&](const char* label, const char* tip, bool lit = false) {
    const Box box = Box(60, 458, 180, 42).across(place % 3, 10).down(place / 3, 10);
    ++place;
    return ui.button(box, {.label = label, .lit = lit, .tip = tip, .size = 21});
  };
  const auto quick = [&](const char* mode) {
    mode_ = mode;
    set_out(Errand::quick);
  };
  std::optional<Screen> next;
  if (chosen("Learn to play", "Three short lessons.", !resumable)) set_out(Errand::school);
  if (chosen("Quick skirmish", "Four heroes against four, led by the AI.")) quick("skirmish");
  if (chosen("Quick phalanx", "Your shield wall against the AI's.")) quick("phalanx");
  if (chosen("Find a rival", "A skirmish with the next player who asks, at a minute a turn."))
    set_out(Errand::meet);
  if (chosen("New campaign", "Cross Greece, hunted, to save Athens.")) quick("coop");
  if (chosen("Ostraka", "A quick game of cards.")) set_out(Errand::parlour);
  if (chosen("Replays", "Watch a finished match again.")) next = Screen::replays;
  if (chosen("Lobby", "Your games, and others to join or watch.")) set_out(Errand::lobby);
  if (chosen("Your party", "Make and equip your own heroes.")) set_out(Errand::party);
  if (chosen("Settings", "Sound, speed, size and keys.")) next = Screen::settings;
  if (resumable ? chosen("Continue", "The match that you left.", true)
                : chosen("Reference", "Rules, creatures, spells and gear."))
    set_out(resumable ? Errand::resume : Errand::reference);
  if (chosen("Quit", "Your matches are kept.")) quit_();
  return next;
}

void Menu::draw_status(Ui& ui) {
  const std::string trouble = client_.trouble();
  if (!trouble.empty()) errand_.reset();
  const bool distrusts = client_.distrusts();
  const std::string status = client_.ready() ? connection_in_words(client_)
                             : errand_       ? "Connecting…"
                                             : "";
  ui.canvas.paragraph(trouble.empty() ? status : trouble,
                      distrusts ? Box(250, 670, 560, 44) : Box(60, 670, 1160, 44),
                      {17, trouble.empty() ? palette::dust : palette::gold, Align::centre});
  const Button trust{.label = "Trust the new one",
                     .tip =
                         "Only if its operator says that the key has changed. It is then trusted "
                         "with your players."};
  if (distrusts && ui.button({830, 670, 200, 34}, trust)) client_.trust_new_certificate();
}

void Menu::set_out(Errand errand) {
  client_.go_to(form_.take_venue());
  errand_ = errand;
}

Screen Menu::arrive(Errand errand) {
  if (const auto invite = form_.take_invite()) {
    client_.accept(*invite);
    return Screen::lobby;
  }
  switch (errand) {
    case Errand::quick:
      client_.enter(plan_solo_match(quick_options(mode_, *client_.home_lore()),
                                    std::vector(mode_ == "coop" ? 0 : 1, wire::NORMAL_AI)));
      break;
    case Errand::meet: {
      wire::ClientFrame plan =
          plan_match(options_for("skirmish"), {{{wire::PERSON}, {wire::PERSON}}}, true);
      plan.mutable_create_match()->set_or_join(true);
      plan.mutable_create_match()->mutable_terms()->set_turn_seconds(60);
      if (!client_.open_table()) client_.enter(plan);
      break;
    }
    case Errand::school: return Screen::school;
    case Errand::reference: return Screen::reference;
    case Errand::resume:
      if (!client_.matches().empty()) return Screen::resume;
      if (!client_.unfinished().empty()) client_.enter(join_frame(client_.unfinished().front()));
      break;
    case Errand::parlour: return Screen::parlour;
    case Errand::watch: client_.enter(watch_frame(watched_)); break;
    case Errand::party: return Screen::party;
    case Errand::lobby: break;
  }
  return Screen::lobby;
}

}  // namespace othismos
