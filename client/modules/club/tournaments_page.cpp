// The server's tournaments, and a form for a new one.
#include "client/modules/club/parts.h"
#include "client/modules/club/screens.h"
#include "client/modules/club/tournament_model.h"
#include "shared/text.h"

namespace othismos {
namespace {

constexpr std::array knockout_sizes{8, 16, 32, 64, 128, 4};
constexpr std::array round_robin_sizes{6, 8, 12, 16, 3, 4};
constexpr std::array<std::pair<const char*, int>, 5> starting_times{{{"In 10 minutes", 600},
                                                                     {"In 30 minutes", 1800},
                                                                     {"In 2 hours", 7200},
                                                                     {"In a day", 86'400},
                                                                     {"In 2 minutes", 120}}};
// Tells the answer to the player's own founding from any other Tournament.
constexpr std::uint64_t founding_request = 1ULL << 62U;

class TournamentsModule : public Module {
 public:
  explicit TournamentsModule(const Services& services) : services_(services) {}

  void hear(const wire::ServerFrame& frame) override {
    if (frame.has_welcome()) list_.Clear();
    if (frame.has_tournaments()) list_ = frame.tournaments();
    if (frame.has_tournament() && frame.request() == founding_request)
      founded_ = frame.tournament().id();
  }
  void appear() override { poll_.hasten(); }
  void update(float seconds) override {
    wire::ClientFrame frame;
    frame.mutable_list_tournaments();
    if (poll_.due(seconds)) services_.client.send(frame);
    if (!founded_.empty()) open(std::exchange(founded_, ""));
  }
  Page page(const View& view) override {
    return {.title = "Tournaments",
            .subtitle = "They run themselves",
            .middle = club_tabs(view, services_, Screen::tournaments),
            .body = panes(view, "tournaments", pane_,
                          {titled_pane(view, "Tournaments", list(view), 36_em),
                           titled_pane(view, "Hold one", form(), 21_em)})};
  }

 private:
  void open(const std::string& id) const {
    services_.client.club().viewed_tournament = id;
    services_.navigation.open(Screen::bracket);
  }
  Element list(const View& view) const;
  Element form();

  Services services_;
  wire::TournamentList list_;
  std::string founded_;
  Poll poll_{3};
  std::string name_;
  int format_ = 0;
  int mode_ = 0;
  int size_ = 0;
  int start_ = 0;
  int broadcast_ = 0;
  int pane_ = 0;
};

Element TournamentsModule::list(const View& view) const {
  if (list_.tournaments().empty())
    return nothing_yet(view, "Nobody has held a tournament here yet.");
  Element rows = column().gap(Space::tight);
  for (const wire::Tournament& one : list_.tournaments()) {
    const bool live = one.status() <= wire::Tournament::RUNNING;
    const Element words =
        column({text(one.name(), {.bold = true, .one_line = true}),
                text(kind_of_tournament(one), style::faint),
                text(state_of_tournament(one) + (one.entered() && live ? " · you are in it" : ""),
                     {TextSize::small, live ? palette::gold : palette::clay})});
    const Element emblem = view.cramped() ? Element()
                                          : medallion(duel_mode(one.options()).figure,
                                                      live ? Livery::ours : Livery::theirs, 3_em);
    rows.add(list_item("tournament:" + one.id(),
                       row({emblem, Element(words).gap(Space::none).grow()}), false,
                       [this, id = one.id()] { open(id); }));
  }
  return scroll("tournament-list", rows);
}

Element TournamentsModule::form() {
  const Client& client = services_.client;
  const auto& sizes = format_ == 0 ? knockout_sizes : round_robin_sizes;
  std::vector<std::string> modes(duel_modes.size());
  std::ranges::transform(duel_modes, modes.begin(), &DuelMode::name);
  std::vector<std::string> entrants(sizes.size());
  std::ranges::transform(sizes, entrants.begin(),
                         [](int size) { return "Up to " + std::to_string(size); });
  std::vector<std::string> starts(starting_times.size());
  std::ranges::transform(starting_times, starts.begin(), [](auto& time) { return time.first; });
  if (!client.home_lore()) return {};

  const std::string usual = possessive(client.identity().name) + " Games";
  wire::ClientFrame frame = founding_frame(trimmed(name_).empty() ? usual : name_,
                                           static_cast<wire::Tournament::Format>(format_),
                                           duel_modes.at(mode_).options(*client.home_lore()),
                                           sizes.at(size_), starting_times.at(start_).second);
  frame.mutable_create_tournament()->mutable_terms()->set_broadcast(broadcast_ == 1);
  frame.set_request(founding_request);
  const Element lines = column(
      {field("tournament-name", name_, {.hint = "Its name", .longest = 2 * longest_name}),
       chooser("tournament-format", {"Knockout", "Round robin"}, format_),
       chooser("tournament-mode", modes, mode_), chooser("tournament-size", entrants, size_),
       chooser("tournament-start", starts, start_),
       chooser("tournament-broadcast", {"Secrets are kept", "Broadcast"}, broadcast_)
           .tip("In a broadcast, spectators may see both sides' secrets, after a delay."),
       text("Its matches are rated, at " + clock_in_words(frame.create_tournament().terms()) +
                ". It starts sooner if it fills, or at your word. The best seeds get any byes.",
            style::faint)});
  return column({scroll("tournament-form", Element(lines).gap(Space::tight)).grow(),
                 button("found", {.label = "Open it for entries", .lit = true},
                        [this, frame] { services_.client.send(frame); })});
}

}  // namespace

std::unique_ptr<Module> make_tournaments(const Services& services) {
  return std::make_unique<TournamentsModule>(services);
}

}  // namespace othismos
