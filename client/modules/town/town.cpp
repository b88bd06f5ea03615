#include "client/modules/town/town.h"

#include "client/modules/match/scroll.h"

namespace othismos {
namespace {

const wire::Fixture* fixture_on(const wire::Stay& stay, std::optional<int> cell) {
  for (const wire::Fixture& fixture : stay.fixtures()) {
    if (fixture.has_cell() && fixture.cell() == cell) return &fixture;
  }
  return nullptr;
}

void paint_fixtures(const Ui& ui, const Board& board, const wire::Stay& stay) {
  for (const wire::Fixture& fixture : stay.fixtures()) {
    if (!fixture.has_cell()) continue;
    const Box tile = board.box(fixture.cell());
    if (fixture.kind() == wire::Fixture::FOE) {
      medallion(ui.canvas, fixture.art(), Livery::theirs, tile, {.mirrored = true});
    } else {
      ui.canvas.draw(fixture.art(), tile, {Colour{}.faded(fixture.emptied() ? 0.4F : 1)});
    }
  }
  for (const wire::Fixture& fixture : stay.fixtures()) {
    if (!fixture.has_cell()) continue;
    const Box tile = board.box(fixture.cell());
    if (has_counter(fixture))
      outlined(ui.canvas, kind_of(fixture), tile.at(tile.width / 2, tile.height - 2),
               {15, palette::cream, Align::centre, true});
    if (!fixture.news()) continue;
    const Point mark = tile.at(tile.width - 8, 6 + 3 * std::sin(4 * ui.time()));
    ui.canvas.draw("dot", Box::around(mark, 28), {palette::glaze});
    ui.canvas.draw("dot", Box::around(mark, 24), {palette::gold});
    ui.canvas.text("!", mark, {20, palette::glaze, Align::centre, true});
  }
}

void paint_acquaintance(Canvas& canvas, const wire::Fixture& fixture, const std::string& words) {
  const bool foe = fixture.kind() == wire::Fixture::FOE;
  portrait(canvas, face_of(fixture), foe ? Livery::theirs : Livery::ours,
           card_box.part(2, 2, 120, 242));
  Box room = card_box.part(132, 10, 190, 230);
  room.take(2 + canvas.paragraph(fixture.name(), room, {20, palette::cream, Align::left, true}));
  room.take(4 + canvas.paragraph(fixture.news() ? "Has something to tell" : kind_of(fixture), room,
                                 {15, palette::clay}));
  room.take(4 + canvas.paragraph(foe ? fixture.note() : words, room, {16}));
  canvas.paragraph(fixture.closed(), room, {15, palette::gold});
}

void paint_town_card(Canvas& canvas, const wire::Stay& stay) {
  Box room = card_box.inset(14);
  room.take(8 + canvas.paragraph(stay.name(), room, {22, palette::cream, Align::left, true}));
  canvas.paragraph(stay.text(), room, {17});
  meander(canvas, card_box.part(2, card_box.height - 24, card_box.width - 4, 20),
          palette::terracotta);
}

}  // namespace

const wire::Stay* town_stay(const JoinedMatch& joined) {
  for (const auto& [company, stay] : joined.world().stays) {
    if (company == joined.company().value_or(company) &&
        !joined.world().place(stay.place()).town().empty())
      return &stay;
  }
  return nullptr;
}

void Town::take(const wire::ServerFrame& frame) {
  const wire::Stay* stay = town_stay(joined());
  const int place = stay ? stay->place() : -1;
  if (place != now_.place) now_ = {.place = place};
  if (!stay) return;
  for (const wire::Cue& cue : frame.update().cues()) {
    const wire::Stay* theirs = cue.campaign().has_force()
                                   ? entry_in(joined().world().stays, cue.campaign().force())
                                   : nullptr;
    if (theirs && theirs->place() == place) witness(cue.campaign());
  }
}

void Town::witness(const wire::CampaignCue& cue) {
  const bool own = cue.force() == joined().company();
  if (cue.kind() == wire::CampaignCue::WALKED && cue.path_size() > 1) {
    std::deque<int>& cells = now_.strolls[cue.force()].cells;
    cells.insert(cells.end(), cue.path().begin() + (cells.empty() ? 0 : 1), cue.path().end());
    if (own) now_.news.clear();
  }
  if (own && cue.kind() == wire::CampaignCue::VISITED) now_.at_counter = true;
  if (own && cue.kind() == wire::CampaignCue::FOUND) now_.news = cue.text();
  if (own && cue.has_receipt()) now_.news = describe(cue.receipt());
  record({{cue.force(), cue.text()}}, [&](int) { return our_side(feed()->table); });
}

void Town::advance(float seconds) {
  constexpr float tiles_a_second = 9;
  for (auto& [company, stroll] : now_.strolls) {
    for (stroll.stride += (still() ? 100 : seconds) * tiles_a_second;
         stroll.stride >= 1 && stroll.cells.size() > 1; --stroll.stride)
      stroll.cells.pop_front();
  }
  std::erase_if(now_.strolls, [](const auto& stroll) { return stroll.second.cells.size() < 2; });
}

void Town::draw_match(Ui& ui, const wire::Table&) {
  const WorldView& world = joined().world();
  const Lore& lore = *joined().lore();
  const wire::Stay& stay = *town_stay(joined());
  const wire::Ground& ground = lore.ground(world.place(stay.place()).town());
  const wire::Force* own = entry_in(world.forces, stay.company());
  const int here = own ? own->cell() : 0;
  const int width = std::max(1, ground.width());
  const Board board = Board::fitted(ground, board_window, 44, {here % width, here / width});
  note_extent(board.extent());
  masthead(ui.canvas, stay.name(),
           world.place(stay.place()).name() + ", " + world.place(stay.place()).region());
  paint_status(ui.canvas, fmt::format("Day {}", world.almanac.day()), world.almanac.progress());

  const wire::Counter* counter = caught_up() ? entry_in(world.counters, stay.company()) : nullptr;
  const wire::Fixture* host = counter ? host_of(stay, *counter) : nullptr;
  const bool trading = host && has_counter(*host) && now_.at_counter;
  const auto pointed =
      !trading && ui.over(board_window) ? board.cell_at(ui.input().pointer) : std::nullopt;
  ui.canvas.clip(board_window);
  paint_ground(ui.canvas, board, ground, lore);
  if (fixture_on(stay, pointed) || std::ranges::count(stay.walks(), pointed) > 0)
    paint_region(ui.canvas, board, {*pointed}, palette::cream.faded(0.3F), palette::gold);
  paint_fixtures(ui, board, stay);
  paint_companies(ui.canvas, board, stay);
  ui.canvas.clip(whole_screen);

  panel(ui.canvas, card_box);
  const wire::Fixture* met = fixture_on(stay, now_.dared ? now_.dared : pointed);
  if (!met && !trading) met = host;
  if (met) {
    paint_acquaintance(ui.canvas, *met, met == host ? counter->words() : "");
  } else {
    paint_town_card(ui.canvas, stay);
  }
  paint_notes(ui.canvas, stay);
  if (trading) return draw_counter(ui, *host, *counter);
  draw_bar(ui);
  if (joined().company() && !feed()->pending) steer(ui, board, stay);
}

void Town::paint_companies(Canvas& canvas, const Board& board, const wire::Stay& stay) const {
  std::map<int, int> crowds;
  for (const auto& [id, force] : joined().world().forces) {
    if (!force.has_cell() || force.spot().to() != stay.place()) continue;
    Point spot = board.centre(force.cell()) + Point(10, -6) * ratio(crowds[force.cell()]++, 1);
    bool leftward = false;
    if (const Stroll* stroll = entry_in(now_.strolls, id)) {
      const Point from = board.centre(stroll->cells[0]);
      const Point to = board.centre(stroll->cells[1]);
      spot = between(from, to, stroll->stride) - Point(0, 5 * swell(stroll->stride, 0, 1));
      leftward = to.x < from.x;
    }
    if (id == joined().company()) canvas.draw("ring", board.sized(spot, 92));
    medallion(canvas, force.art(), Livery::ours, board.sized(spot, 62), {.mirrored = leftward});
    if (id != joined().company())
      pennant(canvas, spot - Point(0, board.tile / 2), seat_name(feed()->table, force.seat()),
              palette::sea);
  }
}

void Town::paint_notes(Canvas& canvas, const wire::Stay& stay) const {
  const WorldView& world = joined().world();
  const wire::Camp* camp = entry_in(world.camps, stay.company());
  const bool daring = now_.dared.has_value();
  Box room = scroll_card(canvas, forecast_box,
                         daring                           ? "To arms?"
                         : camp && !camp->worth().empty() ? "Purse: " + camp->worth()
                                                          : "An empty purse",
                         daring ? palette::wine : palette::umber);
  room.take(4);
  const std::string news = daring        ? "Go up to it again to fight, here and now."
                           : caught_up() ? now_.news
                                         : "";
  if (!news.empty())
    room.take(6 + canvas.paragraph(news, room, {16, palette::wine, Align::left, true}));
  for (const wire::Quest& quest : world.quests) {
    const wire::Quest::Step* step = present_step(quest);
    if (step && step->place() == stay.place())
      room.take(6 + canvas.paragraph(step->text(), room, {16, palette::glaze}));
  }
  if (room.height > 100)
    canvas.paragraph("No time passes in town. Give the day's order on the map.", room,
                     {16, palette::glaze});
}

void Town::draw_counter(Ui& ui, const wire::Fixture& host, const wire::Counter& counter) {
  const wire::Camp* camp = entry_in(joined().world().camps, counter.company());
  if (const Errand errand =
          camp ? now_.counter.draw(ui, board_window, {host, counter, *camp, *joined().lore()})
               : Errand())
    joined().command(*errand);
  if (ui.button({15, 688, 250, 27}, {"Back to the street", "", true, Key::Escape, "Esc"}) ||
      ui.cancelled())
    now_.at_counter = false;
}

void Town::steer(Ui& ui, const Board& board, const wire::Stay& stay) {
  if (now_.dared && ui.cancelled()) now_.dared.reset();
  if (const auto cell = ui.clicked(board_window) ? board.cell_at(ui.input().pointer) : std::nullopt)
    return make_for(stay, *cell);
  constexpr std::array<std::array<Key, 2>, 4> keys{
      {{Key::Up, Key::W}, {Key::Right, Key::D}, {Key::Down, Key::S}, {Key::Left, Key::A}}};
  for (std::size_t way = 0; way < keys.size(); ++way) {
    if (!ui.pressed(keys[way][0]) && !ui.pressed(keys[way][1])) continue;
    const auto cell =
        board.beside(joined().world().forces.at(stay.company()).cell(), all_facings[way]);
    // A held key must not run far ahead of the figure.
    const Stroll* stroll = entry_in(now_.strolls, stay.company());
    if (cell && (!stroll || stroll->cells.size() < 3)) make_for(stay, *cell);
  }
}

void Town::make_for(const wire::Stay& stay, int cell) {
  const wire::Fixture* fixture = fixture_on(stay, cell);
  const bool sure = std::exchange(now_.dared, std::nullopt) == cell;
  wire::TownCommand command;
  if (fixture && fixture->kind() == wire::Fixture::FOE && !sure) {
    now_.dared = cell;
  } else if (fixture) {
    command.set_visit(fixture->number());
  } else if (std::ranges::count(stay.walks(), cell) > 0) {
    command.set_walk(cell);
  }
  if (command.kind_case() != wire::TownCommand::KIND_NOT_SET) joined().command(command);
}

void Town::draw_bar(Ui& ui) {
  const Box first(15, 688, 145, 27);
  if (ui.button(first, {"To the map", "", true, Key::Num1, "1"})) go_to(Screen::world);
  if (ui.button(first.across(1, 7),
                {"Camp", joined().company() ? "" : "You lead no company.", false, Key::Num2, "2"}))
    go_to(Screen::camp);
  ui.canvas.text("Click or use the arrows to walk. Walk into anyone to talk.", {330, 702}, {16});
}

}  // namespace othismos
