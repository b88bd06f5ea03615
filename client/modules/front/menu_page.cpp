// The front door: one lead, three groups of ways to play, and the rest.
#include "client/link/seats.h"
#include "client/modules/common/listing.h"
#include "client/modules/common/words.h"
#include "client/modules/front/connection_trouble.h"
#include "client/modules/front/front_door.h"
#include "client/modules/front/screens.h"
#include "client/modules/front/title_banner.h"

namespace othismos {
namespace {

struct MenuChoice {
  std::string name;
  std::string label;
  std::string caption;
  Callback choose;
};

struct MenuGroup {
  std::string name;
  std::string label;
  std::string caption;
  std::string figure;
  std::vector<MenuChoice> choices;
};

constexpr Em menu_width = 58_em;

class Menu : public Module {
 public:
  Menu(const Services& services, const Start& start, Callback quit)
      : services_(services),
        door_(services.client, services.navigation, start),
        quit_(std::move(quit)) {}

  void appear() override {
    chosen_.clear();
    opened_.clear();
    games_ = {};
  }
  void hear(const wire::ServerFrame& frame) override {
    if (frame.has_welcome()) games_ = {};
    games_.listing.hear(frame);
    if (frame.has_listing() || frame.has_refused()) games_.answered = true;
  }
  void update(float /*seconds*/) override {
    door_.update();
    if (services_.client.ready() && !std::exchange(games_.asked, true))
      services_.client.send(listing_frame());
    if (!chosen_.empty() && (games_.answered || !services_.client.ready()))
      opened_ = std::exchange(chosen_, "");
  }
  Page page(const View& view) override;

 private:
  std::vector<MenuGroup> groups();
  Callback quick(const char* mode) {
    return [this, mode] { door_.play_quick(mode); };
  }
  Callback at_server(Screen screen) {
    return [this, screen] { door_.open(screen); };
  }
  Callback here(Screen screen) const {
    return [this, screen] { services_.navigation.open(screen); };
  }

  std::vector<MenuChoice> games_under_way(const MenuGroup& group);
  Element lead(const View& view);
  Element group_card(const View& view, const MenuGroup& group);
  Element group_dialog(const MenuGroup& group);
  Element the_rest();
  Element who_and_where() const;

  Services services_;
  FrontDoor door_;
  // Asked for once. Choices wait for the answer, so that none of them moves under the pointer.
  struct {
    Listing listing;
    bool asked = false;
    bool answered = false;
  } games_;
  Callback quit_;
  std::string chosen_;  // The name of the group whose choices are about to be shown, if any.
  std::string opened_;  // And of the one whose choices are shown.
};

std::vector<MenuGroup> Menu::groups() {
  const std::string where = venue_in_words(services_.client.venue());
  return {
      {"campaign",
       "Campaign",
       "Cross Greece, hunted",
       "figures/hoplite-javelin",
       {{"new-campaign", "New campaign", "Cross Greece, hunted, to save Athens.", quick("coop")},
        {"short-campaign", "One evening", "A short campaign: two leads, a dungeon and a battle.",
         quick("evening")},
        {"quick-conquest", "Conquest", "Your company against the AI's, for the whole map.",
         quick("versus")},
        {"campaign-table", "With friends", "Set up a table, and then invite them to it.",
         [this] { door_.plan_campaign(); }}}},
      {"battle",
       "Battle",
       "Skirmish, phalanx or cards",
       "figures/hoplite-shove",
       {{"quick-skirmish", "Quick skirmish", "Four heroes against four, led by the AI.",
         quick("skirmish")},
        {"quick-draft", "Quick draft", "Ban and pick heroes in turn, against the AI.",
         quick("draft")},
        {"quick-phalanx", "Quick phalanx", "Your levy against the AI's.", quick("phalanx")},
        {"your-levy", "Your levy", "Choose the city and the men of your phalanx.",
         at_server(Screen::levy)},
        {"custom-table", "A table of your own", "Choose the ground, the seats and the clock.",
         at_server(Screen::lobby)},
        {"cards", "Ostraka", "A quick game of cards.", at_server(Screen::parlour)}}},
      {"online",
       "Online",
       "Servers, rivals and friends",
       "figures/hoplite-spear",
       {{"servers", "Servers", "Choose where to play. You are on " + where + ".",
         here(Screen::servers)},
        {"find-rival", "Find a rival",
         "A rated, drafted skirmish with someone of your own strength.",
         [this] { door_.find_rival(); }},
        {"lobby", "Lobby", "Your games, and others to join or watch.", at_server(Screen::lobby)},
        {"people", "People", "Friends, challenges, the ladders and tournaments.",
         at_server(Screen::people)},
        {"host-network", "Host for the network", "Let friends on other machines join you.",
         [this] { door_.host_for_the_network(); }}}}};
}

Element Menu::lead(const View& view) {
  const Lead lead = door_.lead();
  const TextStyle label{TextSize::title, palette::glaze, true, Align::centre, true};
  const TextStyle caption{view.cramped() ? TextSize::small : TextSize::body,
                          palette::glaze,
                          false,
                          Align::centre,
                          false,
                          lead.kind == Lead::Kind::resume};
  const auto ornament = [&] {
    return picture("palmette", view.cramped() ? 1.6_em : 2.8_em, {palette::glaze});
  };
  return row({ornament(),
              column({text(lead.label, label), text(lead.caption, caption)})
                  .gap(Space::none)
                  .grow(),
              ornament()})
      .pad(Space::loose, view.cramped() ? Space::tight : Space::normal)
      .fill(palette::clay)
      .highlight(palette::gold)
      .name("lead")
      .on_press([this] { door_.follow_lead(); })
      .first_focus();
}

Element Menu::group_card(const View& view, const MenuGroup& group) {
  const auto open = [this, name = group.name] { chosen_ = name; };
  if (view.cramped()) return button(group.name, {.label = group.label, .tip = group.caption}, open);
  return row({medallion(group.figure, Livery::ours, 3.2_em),
              column({text(group.label, style::heading), text(group.caption, style::faint)})
                  .gap(Space::none)
                  .grow()})
      .pad(Space::normal, Space::tight)
      .fill(palette::panel)
      .highlight(palette::umber)
      .border(palette::terracotta)
      .name(group.name)
      .on_press(open);
}

std::vector<MenuChoice> Menu::games_under_way(const MenuGroup& group) {
  std::vector<MenuChoice> games;
  for (const wire::Table& table : games_.listing.tables()) {
    const char* under = table.options().has_campaign() ? "campaign" : "battle";
    if (!table.has_your_seat() || table.status() != wire::Table::PLAYING || group.name != under)
      continue;
    games.push_back({"continue:" + table.match(), "Continue: " + table.title(),
                     std::string(mode_name(table.options())) +
                         (own_seat(table).awaited() ? ". It is your turn." : ", under way."),
                     [this, match = table.match()] { door_.return_to(match); }});
  }
  return games;
}

Element Menu::group_dialog(const MenuGroup& group) {
  const auto close = [this] { opened_.clear(); };
  Element list = column().gap(Space::tight);
  std::vector<MenuChoice> choices = games_under_way(group);
  choices.insert(choices.end(), group.choices.begin(), group.choices.end());
  for (const MenuChoice& one : choices) {
    const Element words =
        column({text(one.label, style::heading), text(one.caption, style::faint)}).gap(Space::none);
    list.add(list_item(one.name, words, false, [close, choose = one.choose] {
      close();
      choose();
    }));
  }
  return dialog(group.name + "-choices", group.label, list,
                {button("close", {.label = "Back", .action = Action::back}, close)}, close, 30_em);
}

Element Menu::the_rest() {
  const std::vector<MenuChoice> rest{
      {"party", "Party", "Make and equip your own heroes.", at_server(Screen::party)},
      {"lessons", "Lessons", "Battles with a guide, and puzzles.", at_server(Screen::school)},
      {"replays", "Replays", "Watch a finished match again.", here(Screen::replays)},
      {"reference", "Reference", "Rules, creatures, spells and gear.",
       at_server(Screen::reference)},
      {"settings", "Settings", "Sound, speed, size and controls.", here(Screen::settings)},
      {"quit", "Quit", "Your matches are kept.", quit_}};
  Element buttons = grid(5.2_em, 6);
  for (const MenuChoice& one : rest) {
    buttons.add(button(one.name, {.label = one.label, .tip = one.caption, .size = TextSize::small},
                       one.choose));
  }
  return buttons;
}

Element Menu::who_and_where() const {
  const Client& client = services_.client;
  const std::string& name = client.ready() ? client.identity().shown_name : client.venue().name;
  const char* joint = client.connecting() ? "is connecting to " : "on ";
  const bool marked = client.ready() && client.identity().marked();
  const TextStyle who{
      TextSize::small, marked ? palette::gold : palette::cream, true, Align::left, false, true};
  const TextStyle where{.size = TextSize::small, .colour = palette::dust, .one_line = true};
  return row({picture("dot", 0.6_em, {client.ready() ? palette::laurel : palette::dust}),
              text(name, who), text(joint + venue_in_words(client.venue()), where),
              text("Change", {.size = TextSize::small, .colour = palette::clay, .bold = true})})
      .pad(Space::normal, Space::tight)
      .anchor(Anchor::centre, Anchor::centre)
      .highlight(palette::umber)
      .name("who")
      .lit(client.ready())
      .tip(marked ? client.identity().why_marked() : "Your name, your password and the servers.")
      .on_press(here(Screen::servers));
}

Page Menu::page(const View& view) {
  Element cards = grid(8_em, 3);
  Element layer;
  for (const MenuGroup& group : groups()) {
    cards.add(group_card(view, group));
    if (group.name == opened_) layer = group_dialog(group);
  }
  const Element choices =
      column({connection_trouble(services_), lead(view), cards, the_rest(), who_and_where()})
          .pad(Space::tight);
  const Em width{std::min(menu_width.count, view.size.x / view.theme.length(1_em) - 1)};
  return {.body = column({title_banner(view),
                          column({scroll("choices", choices).width(width)})
                              .align(Anchor::centre, Anchor::centre)
                              .grow(),
                          layer})
                      .gap(Space::tight)};
}

}  // namespace

std::unique_ptr<Module> make_menu(const Services& services, const Start& start, Callback quit) {
  return std::make_unique<Menu>(services, start, std::move(quit));
}

}  // namespace othismos
