#include "client/modules/world/world.h"

#include "client/link/plans.h"
#include "client/modules/town/town.h"
#include "client/modules/world/gazetteer.h"

namespace othismos {
namespace {

using wire::DayOrder;
using Journey = wire::CampaignPrompt::Journey;

const Journey* journey_to(const wire::CampaignPrompt& prompt, std::optional<int> place) {
  for (const Journey& journey : prompt.journeys()) {
    if (!journey.path().empty() && *journey.path().rbegin() == place) return &journey;
  }
  return nullptr;
}

std::vector<int> marches_in(const wire::CampaignPrompt& prompt) {
  std::vector<int> places;
  for (const DayOrder& order : prompt.orders()) {
    if (order.kind() == DayOrder::MARCH) places.push_back(order.target());
  }
  return places;
}

// The neighbour that lies most nearly the way of a direction key, if one was pressed.
std::optional<int> steered_to(const Chart& chart, const std::vector<int>& places) {
  constexpr std::array<std::pair<Key, Point>, 12> ways{{{Key::Up, {0, -1}},
                                                        {Key::Down, {0, 1}},
                                                        {Key::Left, {-1, 0}},
                                                        {Key::Right, {1, 0}},
                                                        {Key::W, {0, -1}},
                                                        {Key::X, {0, 1}},
                                                        {Key::A, {-1, 0}},
                                                        {Key::D, {1, 0}},
                                                        {Key::Q, {-1, -1}},
                                                        {Key::E, {1, -1}},
                                                        {Key::Z, {-1, 1}},
                                                        {Key::C, {1, 1}}}};
  for (const auto& [key, way] : ways) {
    if (places.empty() || !chart.own() || !chart.ui.pressed(key)) continue;
    const auto agreement = [&, way = way](int place) {
      return std::cos((chart.at(place) - chart.at(chart.own()->spot())).angle() - way.angle());
    };
    const int best = std::ranges::max(places, {}, agreement);
    if (agreement(best) > 0.4F) return best;
  }
  return std::nullopt;
}

// Enemies in sight who could be at the next stop tomorrow, or are there now.
std::set<int> threats_to(const Chart& chart, std::optional<int> stop) {
  std::set<int> threats;
  for (const auto& [id, force] : chart.view.forces) {
    if (chart.ours(force) || !force.in_sight()) continue;
    const bool near = force.spot().to() == stop || std::ranges::count(force.reach(), stop) > 0;
    if (stop ? near : !force.reach().empty()) threats.insert(id);
  }
  return threats;
}

bool at_own_place(const Chart& chart, std::optional<int> place) {
  return chart.own() && chart.own()->spot().length() == 0 && chart.own()->spot().to() == place;
}

std::string advice(const Chart& chart, const Pointed& pointed) {
  const WorldView& view = chart.view;
  if (at_own_place(chart, pointed.place))
    return view.place(*pointed.place).town().empty() ? "Click to open the camp."
                                                     : "Click to go into town. It takes no time.";
  const wire::Quest::Step* step = view.quests.empty() ? nullptr : present_step(view.quests.front());
  if (step && at_own_place(chart, step->place()) && !view.place(step->place()).town().empty())
    return step->text() + " Press 7 for the town.";
  if (!step || view.almanac.day() == 1)
    return "Click a place, or press a direction. Stars mark your goals; red rings, where foes can "
           "be tomorrow.";
  return step->text();
}

const char* state_of(const wire::SeatView& seat, bool awaited, bool fighting) {
  if (seat.stood_in_for()) return "led by the AI";
  if (!seat.present()) return "away";
  if (!awaited) return "done";
  return fighting ? "fighting" : "to order";
}

}  // namespace

void World::take(const wire::ServerFrame& frame) {
  if (!frame.has_update() || !feed()->table.options().has_campaign()) return;
  wire::Update update = frame.update();
  auto& cues = *update.mutable_cues();
  cues.erase(std::remove_if(cues.begin(), cues.end(),
                            [](auto& cue) { return cue.campaign().text().empty(); }),
             cues.end());
  now_.scene.push(update);
}

void World::advance(float seconds) {
  now_.dwelling -= seconds;
  now_.scene.advance(seconds, [&](const wire::CampaignCue& cue) {
    // In a replay nobody stops to think, so each day is given a moment to be seen.
    if (joined().projector() && !joined().projector()->rushing()) now_.dwelling = 0.9F;
    if (cue.kind() == wire::CampaignCue::MET || cue.has_note()) halt();
    const auto force = cue.has_force() ? std::optional(cue.force()) : std::nullopt;
    record({{force, cue.text(), roll_under(cue.check())}},
           [&](int) { return our_side(feed()->table); });
  });
  now_.unwalked += still() ? 10 : seconds;
}

void World::draw_match(Ui& ui, const wire::Table& table) {
  const WorldView& view = now_.scene.view();
  const Chart chart{ui, ui.canvas, view, table, *joined().lore()};
  // A copy, since giving an order withdraws the feed's.
  const bool asked = caught_up() && feed()->prompt && !feed()->prompt->campaign().orders().empty();
  const wire::CampaignPrompt prompt = asked ? feed()->prompt->campaign() : wire::CampaignPrompt();
  walk(chart);
  const Pointed pointed = look_about(chart);
  const Journey* journey = journey_to(prompt, now_.destination ? now_.destination : pointed.place);

  masthead(ui.canvas, view.map.name(), view.almanac.aim());
  paint_status(ui.canvas, fmt::format("Day {}", view.almanac.day()), view.almanac.progress());
  draw_roll_call(chart);
  ui.canvas.clip(board_window);
  paint_land(chart);
  if (journey && chart.own()) paint_journey(chart, chart.at(chart.own()->spot()), *journey);
  paint_places(chart, marches_in(prompt), pointed.place);
  ui.canvas.clip(whole_screen);
  paint_forces(chart, now_.tokens);
  paint_gazetteer(chart, pointed);
  paint_company(chart, !asked    ? waiting_hint()
                       : journey ? fmt::format("{} day{} away. {} to set out.", journey->days(),
                                               journey->days() == 1 ? "" : "s",
                                               now_.studied ? "Press Enter" : "Click")
                       : now_.leader
                           ? "You will follow your ally again. Esc, or another order, stops that."
                           : advice(chart, pointed));
  draw_bar(chart, asked ? &prompt : nullptr);
  if (asked) take_orders(chart, prompt, pointed);
  if (over()) paint_result(chart);
}

void World::walk(const Chart& chart) {
  const float stride = 1 - std::exp(-7 * std::exchange(now_.unwalked, 0));
  std::map<int, Point> tokens = token_places(chart);
  for (auto& [id, token] : tokens) {
    if (now_.tokens.contains(id)) token = between(now_.tokens.at(id), token, stride);
  }
  now_.tokens = std::move(tokens);
}

// The arrows alone march at once, so with Shift they only point.
Pointed World::look_about(const Chart& chart) {
  Ui& ui = chart.ui;
  if (ui.input().moved || ui.input().click) now_.studied.reset();
  std::vector<Point> spots(chart.view.map.places_size());
  for (int place = 0; Point & spot : spots) spot = chart.at(place++);
  const int from = now_.studied.value_or(chart.own() ? chart.own()->spot().to() : 0);
  if (const auto step = ui.input().shift ? ui.stepped(chart.at(from), spots) : std::nullopt)
    now_.studied = static_cast<int>(std::ranges::find(spots, *step) - spots.begin());
  if (now_.studied) note_keys_at(chart.at(*now_.studied));
  return now_.studied ? Pointed{.place = now_.studied} : pointed_on(chart, now_.tokens);
}

void World::give(const wire::CampaignPrompt& prompt, DayOrder::Kind kind,
                 std::optional<int> target) {
  for (const DayOrder& order : prompt.orders()) {
    if (order.kind() != kind || order.target() != target.value_or(order.target())) continue;
    wire::Command command;
    *command.mutable_campaign()->mutable_order() = order;
    now_.studied.reset();
    now_.leader = kind == DayOrder::FOLLOW ? std::optional(order.target()) : std::nullopt;
    return joined().command(command);
  }
}

void World::take_orders(const Chart& chart, const wire::CampaignPrompt& prompt,
                        const Pointed& pointed) {
  Ui& ui = chart.ui;
  if (now_.destination) return travel_on(chart, prompt);
  // Only once the ally has led the way, or two who follow each other would rest until the end.
  if (const wire::Force* leader = entry_in(chart.view.forces, now_.leader);
      leader && leader->has_order()) {
    now_.leader.reset();
    if (leader->order().kind() != DayOrder::FOLLOW)
      return give(prompt, DayOrder::FOLLOW, leader->id());
  }
  if (const auto place = steered_to(chart, marches_in(prompt)))
    return give(prompt, DayOrder::MARCH, place);
  if (!(now_.studied ? confirmed(ui) : ui.clicked(board_window))) return;
  if (pointed.force && chart.ours(*pointed.force) && pointed.force != chart.own())
    return give(prompt, DayOrder::FOLLOW, pointed.force->id());
  if (at_own_place(chart, pointed.place))
    return go_to(chart.view.place(*pointed.place).town().empty() ? Screen::camp : Screen::town);
  const Journey* journey = journey_to(prompt, pointed.place);
  if (!journey) return;
  // A neighbour is reached by its own route, even if another way is quicker.
  const bool next_door = std::ranges::count(marches_in(prompt), pointed.place) > 0;
  now_.destination = pointed.place;
  now_.known_threats = threats_to(chart, std::nullopt);
  give(prompt, DayOrder::MARCH, next_door ? pointed.place : journey->path(0));
}

void World::travel_on(const Chart& chart, const wire::CampaignPrompt& prompt) {
  const Journey* journey = journey_to(prompt, now_.destination);
  const bool danger =
      journey && (!threats_to(chart, journey->path(0)).empty() ||
                  !std::ranges::includes(now_.known_threats, threats_to(chart, std::nullopt)));
  if (journey && !danger) return give(prompt, DayOrder::MARCH, journey->path(0));
  if (danger) record({{.text = "The journey stops: there is danger in sight."}}, {});
  now_.destination.reset();
}

void World::draw_bar(const Chart& chart, const wire::CampaignPrompt* prompt) {
  Ui& ui = chart.ui;
  const Box first(15, 688, 123, 27);
  const std::string idle = chart.own() ? "Your company has its order." : "You lead no company.";
  const auto order = [&](int place, const char* label, DayOrder::Kind kind,
                         const std::string& closed, const char* tip) {
    const Button button{label,
                        prompt ? closed : idle,
                        false,
                        static_cast<Key>(Key::Num1 + place),
                        std::to_string(place + 1),
                        tip};
    if (ui.button(first.across(place, 7.2F), button) && prompt) give(*prompt, kind);
  };
  const wire::CampaignPrompt& offer = prompt ? *prompt : wire::CampaignPrompt::default_instance();
  order(0, "Rest", DayOrder::REST, "", "Heal, regain spells, and be ready for whoever comes.");
  order(1, "Wander", DayOrder::WANDER, offer.wander_closed(),
        "Look for hidden routes and treasure. Wild places may bite.");
  order(2, "Recruit", DayOrder::RECRUIT, offer.recruit_closed(),
        "Rest, and add hoplites to the levy. A levy slows you.");
  order(3, "Follow", DayOrder::FOLLOW, offer.follow_closed(),
        "Do as an ally does, until something happens. Click an ally's token to pick which.");
  if (ui.button(first.across(4, 7.2F), {"Camp", chart.own() ? "" : idle, false, Key::Num5, "5",
                                        "Your heroes, their gear, and the levy."}))
    go_to(Screen::camp);
  const std::vector<std::uint32_t> battles = unfinished_battles(feed()->view);
  const Button watch{"Watch", battles.empty() ? "No battle is being fought." : "",
                     true,    Key::Num6,
                     "6",     "Each press shows another battle."};
  if (ui.button(first.across(5, 7.2F), watch)) {
    const std::uint32_t own = own_battle(*feed());
    joined().look_in_on(own != 0 ? own : battles[now_.looks++ % battles.size()]);
    go_to(Screen::battle);
  }
  const Button town{"Town", town_stay(joined()) ? "" : "There is no town here.", true, Key::Num7,
                    "7",    "Talk, trade and search. It takes no time."};
  if (ui.button(first.across(6, 7.2F), town)) go_to(Screen::town);
  if ((now_.destination || now_.leader) && ui.cancelled()) halt();
}

void World::draw_roll_call(const Chart& chart) {
  for (int seat = 0, place = 0; seat < chart.table.seats_size(); ++seat) {
    const wire::SeatView& held = chart.table.seats(seat);
    if (held.side() > 1 || held.conceded()) continue;
    const bool awaited = std::ranges::count(feed()->awaited, seat) > 0;
    const Box box = Box(350, 12, 144, 44).across(place++, 6);
    if (place > 4) return;
    chart.canvas.fill(box, awaited ? palette::gold : palette::clay);
    chart.canvas.frame(box, palette::glaze, 1);
    chart.canvas.text(held.name(), box.at(72, 13),
                      {16, palette::glaze, Align::centre, true, 0, 136});
    chart.canvas.text(held.can_hand_over()
                          ? (held.present() ? "idle: click for the AI" : "away: click for the AI")
                          : state_of(held, awaited, chart.view.almanac.fighting()),
                      box.at(72, 32), {14, palette::glaze, Align::centre});
    if (held.can_hand_over() && chart.ui.touch(box).chosen)
      joined().client().send(hand_over_frame(joined().match(), seat));
  }
}

}  // namespace othismos
