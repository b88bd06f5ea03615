#include "client/modules/phalanx/arrangement.h"

#include "client/modules/phalanx/forecast.h"

namespace othismos {
namespace {

auto& list_in(wire::BattleOrder& order, int list) {
  return *(list >= 0    ? order.mutable_files(list)->mutable_men()
           : list == -1 ? order.mutable_queue()
                        : order.mutable_reserve());
}

}  // namespace

Arrangement::Arrangement(wire::ArrayPrompt prompt, wire::Formation formation)
    : prompt_(std::move(prompt)) {
  for (int choice = 0; choice < prompt_.choices_size(); ++choice) {
    if (choice == 0 || prompt_.choices(choice).suggested().order().formation() == formation)
      start_from(choice);
  }
}

std::optional<wire::Command> Arrangement::question() {
  if (std::exchange(asked_, tried_.SerializeAsString()) == tried_.SerializeAsString())
    return std::nullopt;
  wire::Command command;
  command.set_id(++questions_);
  *command.mutable_phalanx()->mutable_array() = tried_;
  return command;
}

void Arrangement::hear(const wire::Previewed& answer) {
  if (answer.command() != questions_) return;
  // A refused one has no figures, so the last good ones stay.
  if (answer.has_refusal()) {
    *answer_.mutable_refusal() = answer.refusal();
  } else {
    answer_ = answer;
  }
}

void Arrangement::overlay(PhalanxView& view, int side) const {
  for (const wire::Entity& entity : answer_.entities()) view.put(entity);
  *view.walls[side].mutable_order() = tried_.order();
}

void Arrangement::paint_places(const Stage& stage) const {
  stage.canvas.fill(board_window.part(0, 0, 142, board_window.height), palette::terracotta);
  for (const Slot& slot : slots(stage)) {
    const Box box = Stage::reach_of(slot.spot).inset(4);
    const bool lit = marker_ ? marker_ == slot.spot : stage.ui.over(box);
    stage.canvas.fill(box.moved({0, 4}), lit ? palette::gold : palette::cream.faded(0.25F));
  }
}

PhalanxOrder Arrangement::draw(const Stage& stage) {
  const auto label = [&](const char* name, int top) {
    const Box tag = board_window.part(0, top, 142, 17);
    stage.canvas.fill(tag, palette::glaze);
    stage.canvas.text(name, tag.centre(), {13, palette::clay, Align::centre, true, 2});
  };
  if (!plan_.order().queue().empty()) label("QUEUE", 0);
  label(prompt_.reserves_may_join() ? "RESERVE" : "NOT TILL NIGHT", 416);
  draw_bandages(stage);
  handle(stage);
  const char* bench = prompt_.reserves_may_join() ? " Reserves may join." : "";
  paint_situation(
      stage,
      answer_.has_refusal() ? answer_.refusal().reason()
      : prompt_.tend() == 0
          ? "Drag a man to another place, and watch his Arete. Gold links are bonds."
          : fmt::format(
                "Drag a man, or use Enter. Click a bandage, or press B: {} of {} are used.{}",
                plan_.tend_size(), prompt_.tend(), bench));
  return draw_bar(stage.ui);
}

void Arrangement::start_from(int choice) {
  choice_ = choice;
  withdrawing_ = false;
  tried_ = plan_ = prompt_.choices(choice).suggested();
  lifted_.reset();
}

std::vector<Arrangement::Slot> Arrangement::slots(const Stage& stage) const {
  std::vector<Slot> all;
  if (prompt_.choices().empty()) return all;
  const auto& shape = prompt_.choices(choice_);
  for (int file = shape.first_file(); file < shape.first_file() + shape.files(); ++file) {
    for (int rank = 0; rank < shape.ranks(); ++rank)
      all.push_back({file, rank, stage.place(true, file, rank)});
  }
  for (int index = 0; index < plan_.order().queue_size(); ++index)
    all.push_back({queue, index, Stage::bench(false, index)});
  for (int index = 0; index < 4 && prompt_.reserves_may_join(); ++index)
    all.push_back({reserve, index, Stage::bench(true, index)});
  return all;
}

void Arrangement::handle(const Stage& stage) {
  Ui& ui = stage.ui;
  const std::vector<Slot> all = slots(stage);
  std::vector<Point> spots;
  std::ranges::transform(all, std::back_inserter(spots), &Slot::spot);
  if (ui.input().moved || ui.input().click) marker_.reset();
  if (const auto step = ui.stepped(marker_, spots)) marker_ = step;
  const auto slot = std::ranges::find_if(all, [&](const Slot& one) {
    return marker_ ? marker_ == one.spot : ui.over(Stage::reach_of(one.spot));
  });
  std::optional<int> there;
  if (slot != all.end() && slot->index < list_in(*plan_.mutable_order(), slot->list).size()) {
    there = list_in(*plan_.mutable_order(), slot->list)[slot->index];
  }
  pointed_ = there ? there : stage.man_under_pointer();
  if (lifted_ && ui.cancelled()) lifted_.reset();
  tried_ = lifted_ && slot != all.end() ? dropped(*slot) : plan_;

  carry(ui, slot == all.end() ? nullptr : &*slot, there);
}

void Arrangement::carry(Ui& ui, const Slot* slot, std::optional<int> there) {
  // Let go where he was lifted, a man stays in hand: two clicks do what a drag does.
  if (dragging_ && !ui.input().held) {
    dragging_ = false;
    const bool clicked = there == lifted_ && slot;
    if (clicked && !earlier_) return;
    if (clicked) lifted_ = earlier_;
    if (lifted_ && slot) plan_ = dropped(*slot);
    lifted_.reset();
  } else if (confirmed(ui)) {
    withdrawing_ = false;
    dragging_ = ui.input().held && there;
    earlier_ = lifted_;
    if (lifted_ && !dragging_) plan_ = tried_;
    lifted_ = lifted_ && !dragging_ ? std::nullopt : there;
  }
}

Arrangement::Plan Arrangement::dropped(const Slot& slot) const {
  Plan plan = plan_;
  wire::BattleOrder& order = *plan.mutable_order();
  auto& to = list_in(order, slot.list);
  for (int list = reserve; list < order.files_size(); ++list) {
    auto& from = list_in(order, list);
    const auto man = std::ranges::find(from, lifted_);
    if (man == from.end()) continue;
    if (slot.index < to.size()) {
      std::swap(*man, to[slot.index]);
    } else {
      from.erase(man);
      to.Add(lifted_.value());
    }
    break;
  }
  return plan;
}

void Arrangement::draw_bandages(const Stage& stage) {
  for (const auto& [id, spot] : stage.spots) {
    const wire::Hoplite& man = stage.view.man(id);
    const bool tended = std::ranges::count(plan_.tend(), id) > 0;
    const bool hurt = man.health() < stage.view.pitch.health() || man.injuries() > 0;
    if (prompt_.tend() == 0 || !stage.ours(id) || (!hurt && !tended)) continue;
    const Box box = Box::around(spot + Point(-18, 25), 26);
    stage.canvas.draw("dot", box.inset(-2),
                      {tended ? palette::laurel : palette::glaze.faded(0.5F)});
    stage.canvas.draw("bandage", box.inset(tended ? 1 : 5), {Colour{}.faded(tended ? 1 : 0.7F)});
    stage.ui.tip(box, tended ? "He is being tended. Click, or press B, to spare the bandage."
                             : "Click, or press B, to tend him.");
    if (stage.ui.clicked(box) || (id == pointed_ && stage.ui.pressed(Key::B))) toggle_tending(id);
  }
}

void Arrangement::toggle_tending(int man) {
  auto& tend = *plan_.mutable_tend();
  if (const auto found = std::ranges::find(tend, man); found != tend.end()) {
    tend.erase(found);
    return;
  }
  tend.Add(man);
  if (tend.size() > prompt_.tend()) tend.erase(tend.begin());
}

PhalanxOrder Arrangement::draw_bar(Ui& ui) {
  constexpr std::array names{"Two rows", "Square"};
  const Box first(15, 688, 221, 27);
  for (int choice = 0; choice < std::min(2, prompt_.choices_size()); ++choice) {
    const Button button{name_in(names, prompt_.choices(choice).suggested().order().formation()),
                        "",
                        choice == choice_,
                        choice == 0 ? Key::Num1 : Key::Num2,
                        std::to_string(choice + 1),
                        "Draws the men up anew, to suit their traits, bonds and wounds."};
    if (ui.button(first.across(choice, 7.3F), button)) start_from(choice);
  }
  PhalanxOrder order;
  const Button withdraw{"Withdraw", prompt_.may_withdraw() ? "" : "Not before the first blow.",
                        false, Key::W, "W"};
  if (ui.button_twice(first.across(2, 7.3F), withdraw, "Yield the field? Again", withdrawing_))
    order.emplace().mutable_withdraw();
  if (ui.button(first.across(3, 7.3F),
                {"Advance", answer_.refusal().reason(), true, Key::E, "E"})) {
    *order.emplace().mutable_array() = plan_;
  }
  return order;
}

}  // namespace othismos
