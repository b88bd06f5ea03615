#include "client/modules/town/town_page.h"

#include <fmt/core.h>

#include "client/modules/common/coins.h"
#include "client/modules/common/likeness.h"
#include "client/modules/common/town_words.h"
#include "client/modules/match/forecast_card.h"

namespace othismos {
namespace {

Livery livery_of_fixture(const wire::Fixture& fixture) {
  return fixture.kind() == wire::Fixture::FOE ? Livery::theirs : Livery::ours;
}

const char* fixture_caption(const wire::Fixture& fixture) {
  return fixture.news() ? "Has something to tell" : kind_of(fixture);
}

void follow_pointer(const Pointer& pointer, const TownBoard& town, TownModel& model,
                    const GoToCell& go_to) {
  using Kind = Pointer::Kind;
  if (pointer.kind == Kind::leave) return model.hover(std::nullopt);
  if (pointer.kind != Kind::move && pointer.kind != Kind::press) return;
  const auto cell = town.cell_at(pointer.box, pointer.at);
  model.drop_choice();
  model.hover(cell);
  if (pointer.kind == Kind::press && cell && go_to) go_to(*cell);
}

void add_walking(Element& board, const TownBoard& town, TownModel& model, const GoToCell& go_to) {
  constexpr std::array ways{Action::up, Action::right, Action::down, Action::left};
  constexpr std::array walks{Action::walk_north, Action::walk_east, Action::walk_south,
                             Action::walk_west};
  for (std::size_t way = 0; way < ways.size(); ++way) {
    const Callback step = [town, &model, go_to, facing = all_facings.at(way)] {
      model.hover(std::nullopt);
      model.drop_choice();
      const auto cell = Board::fitted(town.streets.ground, {}).beside(town.here(), facing);
      if (cell && model.may_step(town.stay.company())) go_to(*cell);
    };
    board.while_focused(ways.at(way), step).on(walks.at(way), step);
  }
  if (const auto cell = model.chosen()) {
    board.while_focused(Action::confirm, [&model, go_to, cell] {
      model.hover(std::nullopt);
      model.drop_choice();
      go_to(*cell);
    });
  }
}

// `said` is empty for one who is only pointed at.
Element acquaintance_card(const View& view, const TownBoard& town, const wire::Fixture& fixture,
                          const std::string& said) {
  const bool speaks = fixture.kind() != wire::Fixture::FOE && !said.empty() &&
                      !(has_counter(fixture) && town.model.counter.open());
  const Em side = speaks && view.taller_than(38_em) ? 9_em : 4.5_em;
  const Element face = view.cramped() ? Element()
                                      : tondo(view, figure_of(face_of(fixture), town.lore),
                                              livery_of_fixture(fixture),
                                              speaks ? town.model.counter.speech : Speech(), side);
  Element words =
      column({text(fixture.name(), style::heading),
              text(fixture_caption(fixture), {.size = TextSize::small, .colour = palette::clay}),
              text(spell_coins(fixture.note()), style::small),
              text(fixture.closed(), {.size = TextSize::small, .colour = palette::gold})});
  return column(
      {row({face, words.gap(Space::hair).grow()}),
       speaks ? speech_slab(text(spell_coins(said), {.colour = palette::glaze})) : Element()});
}

}  // namespace

Element town_stage(const TownBoard& town, TownModel& model, const GoToCell& go_to) {
  Element board = painted([town](Canvas& canvas, Box box) { town.paint(canvas, box); })
                      .name("board")
                      .board([town](Box box) { return town.spots(box); })
                      .on_pointer([town, &model, go_to](const Pointer& pointer) {
                        follow_pointer(pointer, town, model, go_to);
                      })
                      .grow();
  for (const auto& [action, way] : {std::pair{Action::next, 1}, {Action::previous, -1}}) {
    board.on(action,
             [town, &model, way = way] { model.choose_next(town.stay, town.columns(), way); });
  }
  if (model.chosen()) board.while_focused(Action::back, [&model] { model.drop_choice(); });
  if (go_to) add_walking(board, town, model, go_to);
  return layers({board});
}

Element town_card(const View& view, const TownBoard& town) {
  const wire::Fixture* met = fixture_on(town.stay, town.model.pointed());
  std::string words;
  if (const auto visit = visit_of(town.world, town.stay.company());
      visit && !town.model.footstep(town.own) && (!met || met == &visit->host)) {
    met = &visit->host;
    words = visit->counter.words();
  }
  const Element content =
      met ? acquaintance_card(view, town, *met, words)
          : column({text(town.stay.name(), style::heading), text(town.stay.text(), style::small)})
                .gap(Space::hair);
  return panel(content).name("town-card");
}

Element town_notes(const TownBoard& town) {
  Element notes = column().gap(Space::tight);
  if (const wire::Camp* camp = entry_in(town.world.camps, town.stay.company()))
    notes.add(purse_of_coins("purse", camp->purse(), "", palette::glaze));
  if (!town.model.footstep(town.own)) notes.add(card_text(town.model.news(), palette::wine, true));
  for (const wire::Quest& quest : town.world.quests) {
    const wire::Quest::Step* step = present_step(quest);
    if (step && step->place() == town.stay.place()) notes.add(card_text(spell_coins(step->text())));
  }
  notes.add(card_text("No time passes in town. Give the day's order on the map."));
  return forecast_card("Purse and errands", notes, palette::umber);
}

std::string town_hint(const View& view, const TownBoard& town) {
  if (!town.own) return {};
  const std::string previous = view.hint(Action::previous);
  const std::string next = view.hint(Action::next);
  std::string words = view.device == Device::mouse
                          ? "Click a tile to walk there, or anyone to talk."
                          : "Walk into anyone to talk.";
  if (const wire::Fixture* chosen = fixture_on(town.stay, town.model.chosen())) {
    words = view.hint(Action::confirm, "goes to: " + chosen->name());
  } else if (view.device != Device::mouse && !previous.empty() && !next.empty()) {
    words = (view.cramped() ? "" : words + " ") +
            fmt::format("{} and {} pick someone.", previous, next);
  } else if (view.cramped()) {
    return {};
  }
  return words;
}

}  // namespace othismos
