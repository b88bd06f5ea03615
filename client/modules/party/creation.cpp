#include "client/modules/party/creation.h"

#include <fmt/core.h>

#include "client/ui/ornament.h"
#include "shared/text.h"

namespace othismos {
namespace {

// A figure and its words, to be picked from among others.
bool calling_card(Ui& ui, Box box, const std::string& art, const std::array<std::string, 3>& words,
                  bool lit) {
  const auto [highlighted, chosen] = ui.touch(box);
  ui.canvas.fill(box, lit ? palette::clay : highlighted ? palette::umber : palette::glaze);
  ui.canvas.frame(box, palette::terracotta, 1);
  const float side = box.height - 110;
  ui.canvas.draw(lit ? art : red_figure(art), Box::around(box.at(box.width / 2, side / 2), side));
  const Colour ink = lit ? palette::glaze : palette::cream;
  Box room = box.part(8, side - 4, box.width - 16, 114);
  ui.canvas.paragraph(words[0], room.take(25), {20, ink, Align::centre, true});
  ui.canvas.paragraph(words[1], room.take(21), {15, lit ? ink : palette::clay, Align::centre});
  ui.canvas.paragraph(words[2], room, {13, ink, Align::centre});
  return chosen;
}

}  // namespace

void Creation::deal(const wire::PartyView::Draft& draft) {
  if (std::ranges::is_permutation(scores_, draft.scores())) return;
  scores_.assign(draft.scores().begin(), draft.scores().end());
  lifted_.reset();
  if (scores_.empty()) name_.clear();
}

Change Creation::draw(Ui& ui, Box box, const wire::PartyView& view) {
  Box room = titled_panel(ui.canvas, box, "A new hero");
  draw_classes(ui, room.take(286), view);
  ui.canvas.text("Choose two scores to swap them.", room.take(40).centre(),
                 {16, palette::dust, Align::centre});
  draw_scores(ui, room.take(186), view);

  const bool entered = ui.field(room.part(0, 4, 642, 40), name_, "A name", longest_name);
  const Button create{"Create", trimmed(name_).empty() ? "The hero needs a name." : "", true};
  if (!ui.button(room.part(654, 4, 274, 40), create) && !entered) return std::nullopt;
  wire::PartyCommand command;
  command.mutable_create()->set_name(name_);
  command.mutable_create()->set_hero_class(class_);
  command.mutable_create()->mutable_scores()->Add(scores_.begin(), scores_.end());
  return command;
}

void Creation::draw_classes(Ui& ui, Box box, const wire::PartyView& view) {
  for (int index = 0; const auto& trade : view.classes()) {
    if (calling_card(ui, box.part(0, 0, 223, box.height).across(index++, 12), trade.art(),
                     {trade.name(), trade.gold(), trade.text()}, trade.hero_class() == class_)) {
      class_ = trade.hero_class();
    }
  }
}

void Creation::draw_scores(Ui& ui, Box box, const wire::PartyView& view) {
  const int shown = std::min(view.abilities_size(), static_cast<int>(scores_.size()));
  for (int index = 0; index < shown; ++index) {
    const Box card = box.part(0, 0, 146, 170).across(index, 10.4F);
    if (ui.button(card, {.lit = lifted_ == index})) {
      if (lifted_) std::swap(scores_[*lifted_], scores_[index]);
      lifted_ = lifted_ ? std::nullopt : std::optional(index);
    }
    const Colour ink = lifted_ == index ? palette::glaze : palette::cream;
    ui.canvas.text(view.abilities(index).name(), card.at(73, 22), {18, ink, Align::centre, true});
    ui.canvas.text(std::to_string(scores_[index]), card.at(73, 70), {48, ink, Align::centre, true});
    ui.canvas.paragraph(view.abilities(index).text(), card.part(8, 106, 130, 60),
                        {14, ink, Align::centre});
  }
}

Change draw_recruits(Ui& ui, Box box, const wire::PartyView& view) {
  const Box room = titled_panel(ui.canvas, box, "Ready-made heroes");
  const int columns = std::max(4, (view.ready_made_size() + 1) / 2);
  const Box first = room.part(0, 0, ratio(room.width + 12, columns) - 12, 274);
  Change change;
  for (int index = 0; index < view.ready_made_size(); ++index) {
    const auto& hero = view.ready_made(index);
    const Box card = first.across(index % columns, 12).down(index / columns, 12);
    if (calling_card(ui, card, hero.sheet().art(),
                     {hero.sheet().name(), hero.sheet().title(), hero.text()}, false)) {
      change.emplace().mutable_recruit()->set_ready_made(hero.id());
    }
  }
  return change;
}

}  // namespace othismos
