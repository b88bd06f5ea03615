#include "client/modules/match/chronicle_panel.h"

#include "client/link/seats.h"
#include "client/modules/common/chat.h"
#include "client/ui/over_stage.h"

namespace othismos {
namespace {

constexpr const char* roll_legend = "14 / 9+ is a roll of 14 where 9 was needed.";

// Ours are dots and theirs squares, as their tokens differ in shape.
Element subject_mark(Chronicle::Subject subject) {
  return painted([subject](Canvas& canvas, Box box) {
           const Box mark = Box::around(box.centre(), box.width);
           if (subject == Chronicle::Subject::ours) canvas.draw("dot", mark, {palette::cream});
           if (subject == Chronicle::Subject::theirs) canvas.frame(mark.inset(1), palette::clay, 1);
         })
      .width(0.55_em)
      .height(1.1_em);
}

Element chronicle_line(const Chronicle::Line& line, TextSize size) {
  const Colour ink = line.subject == Chronicle::Subject::talk ? palette::foam : palette::cream;
  return row({subject_mark(line.subject), text(line.text, {size, ink}).grow(),
              text(line.roll, {TextSize::small, palette::gold, false, Align::right})})
      .gap(Space::tight)
      .align(Anchor::start);
}

Element chronicle_lines(const std::vector<const Chronicle::Line*>& lines, TextSize size) {
  Element all = column().gap(Space::hair);
  for (const Chronicle::Line* line : lines) all.add(chronicle_line(*line, size));
  return all;
}

// With no roll, and on one line unless somebody said it.
Element brief_line(const Chronicle::Line& line) {
  const bool talk = line.subject == Chronicle::Subject::talk;
  const TextStyle look{
      .size = TextSize::small, .colour = talk ? palette::foam : palette::cream, .one_line = !talk};
  return row({subject_mark(line.subject), text(line.text, look).grow()})
      .gap(Space::tight)
      .align(Anchor::start);
}

bool has_a_team(const wire::Table& table) {
  const auto is_ally = [&](const wire::SeatView& seat) {
    return seat.side() == own_seat(table).side() && !seat.account().empty();
  };
  return table.has_your_seat() && std::ranges::count_if(table.seats(), is_ally) > 1;
}

}  // namespace

Element ChroniclePanel::beside_board() {
  // The name changes with each order, which brings the latest lines back into sight.
  const std::string name = "chronicle-lines:" + std::to_string(joined_.feed()->last_command);
  const Element lines =
      chronicle_lines(chronicle_.latest(Chronicle::lines_a_page), TextSize::small);
  return panel("Chronicle", scroll(name, lines, ScrollFrom::bottom).grow())
      .name("chronicle")
      .on_press([this] { open_to_read(); });
}

Element ChroniclePanel::last_lines(int count) {
  const std::vector<const Chronicle::Line*> latest = chronicle_.latest(count);
  if (latest.empty()) return {};
  Element lines = column().gap(Space::none).pad(Space::normal, Space::hair);
  for (const Chronicle::Line* line : latest) lines.add(brief_line(*line));
  return over_stage(plaque(scroll("chronicle-lines", lines, ScrollFrom::bottom)))
      .most_height(5_em)
      .fill(palette::glaze.faded(0.85F))
      .on_press([this] { open_to_read(); })
      .unfocusable();
}

Element ChroniclePanel::opener() {
  return button("chronicle",
                {.label = "Log",
                 .tip = "The chronicle, with every roll and all that has been said.",
                 .size = TextSize::small},
                [this] { open_to_read(); });
}

Element ChroniclePanel::layer(const View& view) {
  if (!opened_) return {};
  const bool talking = opened_->talking;
  const Conversation where{joined_.match(), ""};
  if (Element form = report_.layer(joined_.client())) return form;
  Element body = column(
      {scroll("annals-lines:" + std::to_string(opened_->page),
              chronicle_lines(chronicle_.page(opened_->page), TextSize::body), ScrollFrom::bottom)
           .grow()});
  if (talking) {
    const bool has_team = has_a_team(joined_.feed()->table);
    Element saying =
        say_field(draft_, joined_.client(), where, has_team && to_team_, [this] { close(); });
    const Element team =
        has_team
            ? button("to-team", {.label = "Team only", .lit = to_team_, .size = TextSize::small},
                     [this] { to_team_ = !to_team_; })
            : Element();
    body.add(row({saying.first_focus().takes_focus().grow(), team}));
  }
  const std::string note =
      talking ? view.hint(Action::point_out, "points out a place on the board to your allies")
              : roll_legend;
  Element done = button("close", {.label = "Close"}, [this] { close(); });
  if (!talking) done.first_focus();
  const Element talk =
      talking || joined_.projector()
          ? Element()
          : button("annals-talk", {"Talk", Action::talk}, [this] { open_to_talk(); });
  body.add(
      flow({text(note, style::faint).grow(), talk, report_button(report_, joined_.client(), where),
            page_turner("earlier", "Earlier", 1), page_turner("later", "Later", -1), done}));
  return modal("annals",
               panel(talking ? "Table talk" : "Chronicle", body.grow())
                   .width(view.cramped() ? 32_em : 38_em)
                   .least_height(14_em)
                   .most_height(view.cramped() ? 18_em : 28_em),
               [this] { close(); });
}

Element ChroniclePanel::page_turner(const std::string& name, const std::string& label, int step) {
  if (chronicle_.pages() == 1) return {};
  const int page = opened_.value().page + step;
  const bool there = page >= 0 && page < chronicle_.pages();
  return button(name,
                {.label = label,
                 .action = step > 0 ? Action::previous : Action::next,
                 .closed = there ? "" : "There is no more."},
                [this, page] {
                  if (opened_) opened_->page = page;
                });
}

}  // namespace othismos
