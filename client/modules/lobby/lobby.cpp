// The server's matches and a form for a new one; or the table of the one that is about to start.
#include "client/modules/common/chat.h"
#include "client/modules/common/club_tabs.h"
#include "client/modules/common/listing.h"
#include "client/modules/levy/levy_picker.h"
#include "client/modules/lobby/lobby_parts.h"
#include "client/modules/lobby/screens.h"

namespace othismos {
namespace {

class LobbyModule : public Module {
 public:
  explicit LobbyModule(const Services& services) : services_(services) {}

  void hear(const wire::ServerFrame& frame) override {
    listing_.hear(frame);
    if (frame.has_welcome()) tournaments_.Clear();
    if (frame.has_tournaments()) tournaments_ = frame.tournaments();
    levies_.hear(frame);
    form_.set_full_levy(levies_.book().most_men());
  }
  void appear() override {
    picking_mods_ = false;
    if (std::exchange(services_.client.wants_campaign_with_friends, false)) {
      form_.choose_campaign_for_two();
      pane_ = 1;
    }
    services_.client.mods().settle();
    listing_.refresh_soon();
    tournaments_poll_.hasten();
    services_.client.club().refresh_soon();
    levies_.refresh_soon();
  }
  void update(float seconds) override;
  Page page(const View& view) override;

 private:
  struct Part {
    std::string title;
    Element content;
  };

  Element hall(const View& view, const Lore& lore);
  Element table(const View& view, const wire::Table& table, const Lore& lore);
  Element lost_seat(const Client::LostSeat& lost) const;
  // The people, the match, and the talk: in three columns, in two, or one at a time.
  Element arranged(const View& view, Part people, Part match, const std::string& talk_of);

  Services services_;
  Listing listing_;
  LevyBookModel levies_{[this](const wire::ClientFrame& frame) { services_.client.send(frame); }};
  MatchForm form_;
  Chat chat_;
  wire::TournamentList tournaments_;
  Poll tournaments_poll_{20};
  bool picking_mods_ = false;
  bool choosing_mode_ = false;  // For a rival.
  std::string table_;           // The match whose table is shown, if any.
  int pane_ = 0;
};

bool one_part_at_a_time(const View& view) {
  return !view.wider_than(64_em) || !view.taller_than(32_em);
}

// Between two matches of a stream, which is not to show the server's address or its talk.
Page interval(Club& club) {
  const Element band =
      painted([](Canvas& canvas, Box box) { frieze(canvas, box, 0.12F); }).height(9_em);
  Element body = column({band, text("The next match is about to begin",
                                    {TextSize::title, palette::gold, true, Align::centre, true})});
  const Callback unclean = [&club] { club.clean_view = false; };
  body.align(Anchor::stretch, Anchor::centre)
      .gap(Space::wide)
      .fill(palette::glaze)
      .name("interval");
  return {.body = body.on(Action::clean_view, unclean).on(Action::back, unclean),
          .has_chat = true,
          .bare = true};
}

void LobbyModule::update(float seconds) {
  listing_.update(seconds, services_.client);
  wire::ClientFrame asking;
  asking.mutable_list_tournaments();
  if (tournaments_poll_.due(seconds)) services_.client.club().send_unasked(asking);
  services_.client.club().linger("", seconds);
  const wire::Table* open = services_.client.open_table();
  if (services_.client.ready() && has_cities(services_.client.home_lore())) levies_.update(seconds);
  form_.set_modded(!services_.client.mods().picked().empty());
  const std::string match = open ? open->match() : "";
  if (std::exchange(table_, match) != match) pane_ = 0;
}

Page LobbyModule::page(const View& view) {
  const Client& client = services_.client;
  if (client.club().clean_view && client.club().awaits_the_best())
    return interval(services_.client.club());
  Page page{.title = "Lobby",
            .subtitle = isolated(client.identity().shown_name) + " at " + client.address(),
            .middle = club_tabs(view, services_, Screen::lobby),
            .has_chat = !one_part_at_a_time(view) || pane_ == 2};
  const wire::Table* open = client.open_table();
  if (const Lore* lore = open ? client.lore_for(open->content()) : nullptr) {
    page.body = table(view, *open, *lore);
  } else if (client.home_lore()) {
    page.body =
        layers({hall(view, *client.home_lore()), mods_dialog(services_.client, picking_mods_)})
            .grow();
  }
  return page;
}

Element LobbyModule::hall(const View& view, const Lore& lore) {
  const std::optional<Client::LostSeat>& lost = services_.client.lost_seat();
  if (lost && one_part_at_a_time(view)) return lost_seat(*lost).grow();
  const auto& tables = listing_.tables();
  const Lore* modded = services_.client.modded_lore();
  const bool has_own = !tables.empty() && tables[0].has_your_seat();
  return arranged(
      view,
      {has_own ? "Your games, and others" : "Matches",
       column({match_list(view, affairs(services_, tournaments_), tables, services_).grow(),
               rival_buttons(services_, lore, choosing_mode_)})
           .gap(Space::tight)},
      {"New match",
       new_match_form(view, form_, modded ? *modded : lore, services_.client,
                      levy_picker(levies_, services_), mods_line(services_.client, picking_mods_))},
      "");
}

Element LobbyModule::table(const View& view, const wire::Table& table, const Lore& lore) {
  const auto& all = tournaments_.tournaments();
  const auto own = std::ranges::find(all, table.tournament(), &wire::Tournament::id);
  const std::string title = own == all.end() ? table.title() : own->name();
  return arranged(view,
                  {"Seats", table_seats(view, table, services_, levy_picker(levies_, services_))},
                  {title, table_terms(view, table, lore, services_.client)}, table.match());
}

// It stays until it has been read, as whoever loses a seat is often away from the keys.
Element LobbyModule::lost_seat(const Client::LostSeat& lost) const {
  const Element reason =
      column({text(lost.reason, {TextSize::heading, palette::gold, false, Align::centre})})
          .align(Anchor::stretch, Anchor::centre);
  Element read = button("very-well", {.label = "Very well", .lit = true},
                        [&client = services_.client] { client.forget_lost_seat(); });
  return panel(lost.title,
               column({scroll("reason", reason).grow(), read.takes_focus().least_width(9_em).anchor(
                                                            Anchor::centre, Anchor::centre)}))
      .name("lost-seat");
}

Element LobbyModule::arranged(const View& view, Part people, Part match,
                              const std::string& talk_of) {
  const std::optional<Client::LostSeat>& lost = services_.client.lost_seat();
  Element talk = lost && talk_of.empty()
                     ? lost_seat(*lost)
                     : panel(talk_of.empty() ? "Agora" : "Table talk",
                             chat_.shown(view, services_.client, {talk_of, ""}));
  if (one_part_at_a_time(view)) {
    return panes(view, "lobby", pane_,
                 {{people.title, panel(people.content), 26_em},
                  {match.title, panel(match.content), 38_em},
                  {talk_of.empty() ? "Agora" : "Table talk", talk, 20_em}});
  }
  Element left = panel(people.title, people.content);
  Element right = panel(match.title, match.content);
  if (view.wider_than(104_em))
    return row({left.grow(3), right.grow(5), talk.grow(2.2F)}).align(Anchor::stretch).grow();
  return row({column({left.grow(), talk.height(12_em)}).grow(2), right.grow(3)})
      .align(Anchor::stretch)
      .grow();
}

}  // namespace

std::unique_ptr<Module> make_lobby(const Services& services) {
  return std::make_unique<LobbyModule>(services);
}

}  // namespace othismos
