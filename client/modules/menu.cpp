#include "client/modules/menu.h"

#include <fmt/core.h>

#include "client/link/plans.h"
#include "client/modules/overture.h"
#include "client/ui/ornament.h"
#include "shared/text.h"

namespace othismos {
namespace {

constexpr std::array venue_names{"Host, on this machine only", "Host, open to the network",
                                 "Join a server"};
constexpr const char* loopback = "127.0.0.1";
constexpr int longest_address = 260;

// A first phalanx is best on open ground, where all of its rules come into play.
wire::MatchOptions quick_options(const std::string& mode, const Lore& lore) {
  wire::MatchOptions options = options_for(mode);
  if (options.has_phalanx() && !lore.pitches().empty()) {
    options.mutable_phalanx()->set_ground(lore.pitches().front().id());
  }
  return options;
}

}  // namespace

Menu::Menu(Client& client, const Start& start, Job quit)
    : client_(client),
      quit_(std::move(quit)),
      name_(start.venue.name),
      plaintext_(start.venue.plaintext),
      address_(start.venue.hosting ? start.last_address : start.venue.address),
      mode_(start.mode),
      watched_(start.watched),
      errand_(start.errand) {
  if (start.venue.hosting) {
    const Address listen = parse_address(start.venue.address);
    port_ = listen.port;
    where_ = listen.host == loopback ? host_privately : host_openly;
    if (where_ == host_openly) listen_host_ = listen.host;
  }
  if (start.connect || errand_) client_.go_to(start.venue);
}

std::optional<Screen> Menu::draw(Ui& ui) {
  frieze(ui.canvas, title_frieze_top, 0);
  paint_title(ui.canvas, 1);
  draw_errands(ui);
  draw_venue(ui);
  draw_status(ui);
  if (!errand_ || !client_.ready()) return std::nullopt;
  const Errand errand = *errand_;
  errand_.reset();
  return arrive(errand);
}

void Menu::draw_errands(Ui& ui) {
  const Box first(250, 458, 370, 42);
  const bool resumable = !client_.matches().empty() || !client_.unfinished().empty();
  const Box half = first.part(0, 0, 180, first.height);
  const auto offer = [&](Box box, const char* mode, const char* label, const char* tip) {
    if (!ui.button(box, {.label = label, .lit = !resumable, .tip = tip, .size = 21})) return;
    mode_ = mode;
    set_out(Errand::quick);
  };
  offer(half, "skirmish", "Quick skirmish", "Four heroes against four, led by the AI.");
  offer(half.across(1, 10), "phalanx", "Quick phalanx", "Your shield wall against the AI's.");
  offer(half.down(1, 10), "coop", "New campaign", "Cross Greece, hunted, to save Athens.");
  if (ui.button(half.down(1, 10).across(1, 10),
                {.label = "Ostraka", .tip = "A quick game of cards.", .size = 21}))
    set_out(Errand::parlour);
  if (ui.button(half.down(2, 10),
                {.label = "Lobby", .tip = "Play with others, or watch.", .size = 21}))
    set_out(Errand::lobby);
  if (ui.button(half.down(2, 10).across(1, 10), {.label = "Your party", .size = 21}))
    set_out(Errand::party);
  if (resumable && ui.button(half.down(3, 10), {.label = "Continue", .lit = true, .size = 21})) {
    set_out(Errand::resume);
  }
  if (ui.button((resumable ? half.across(1, 10) : first).down(3, 10),
                {.label = "Quit", .size = 21}))
    quit_();
}

void Menu::draw_venue(Ui& ui) {
  const Box room = titled_panel(ui.canvas, {660, 458, 370, 198}, "Who and where");
  const Box row = room.part(0, 4, room.width, 38);
  ui.field(row, name_, "Your name", longest_name);
  ui.tip(row, "Each name is its own player, with its own party.");
  ui.chooser(row.down(1, 10), venue_names[where_], where_, venue_names.size());
  if (where_ == join_server) {
    if (ui.field(row.down(2, 10), address_, "Its address: HOST or HOST:PORT", longest_address)) {
      set_out(Errand::lobby);
    }
    return;
  }
  const std::string hint =
      where_ == host_openly
          ? fmt::format("Others join with this machine's address. The port is {}.", port_)
          : "A second window here, under another name, can play or watch too.";
  ui.canvas.paragraph(hint, room.part(0, 100, room.width, 50), {16, palette::dust});
}

void Menu::draw_status(Ui& ui) {
  const std::string trouble = client_.trouble();
  if (!trouble.empty()) errand_.reset();
  const bool distrusts = client_.distrusts();
  const std::string status = client_.ready() ? "Connected to " + client_.address()
                             : errand_       ? "Connecting…"
                                             : "";
  ui.canvas.paragraph(trouble.empty() ? status : trouble, {250, 670, distrusts ? 560 : 780, 44},
                      {17, trouble.empty() ? palette::dust : palette::gold, Align::centre});
  const Button trust{
      .label = "Trust the new one",
      .tip =
          "Only if its host says that it is another server. Your players on the old one are kept."};
  if (distrusts && ui.button({830, 670, 200, 34}, trust)) client_.trust_new_certificate();
}

void Menu::set_out(Errand errand) {
  const Address listen{where_ == host_openly ? listen_host_ : loopback, port_};
  const bool hosting = where_ != join_server;
  client_.go_to({name_, hosting, hosting ? listen.text() : address_, plaintext_});
  errand_ = errand;
}

std::optional<Screen> Menu::arrive(Errand errand) {
  switch (errand) {
    case Errand::quick:
      client_.enter(plan_match(
          quick_options(mode_, *client_.home_lore()),
          {{{wire::PERSON}, std::vector(mode_ == "coop" ? 0 : 1, wire::NORMAL_AI)}}, true));
      break;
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
