#include "tests/client/ui/bench.h"

namespace othismos {
namespace {

using Log = std::vector<std::string>;

Element noting(Log& log, const std::string& name, const Button& looks = {.label = "Press"}) {
  return button(name, looks, [&log, name] { log.push_back(name); });
}

Element long_list(Log& log) {
  Element rows = column();
  for (int index = 0; index < 60; ++index) rows.add(noting(log, "row:" + std::to_string(index)));
  return column({scroll("list", rows).grow(), noting(log, "foot")});
}

TEST_CASE("A double click acts once, though another row has come under the pointer") {
  Log men{"Biton", "Kleobis", "Tellos"};
  UiBench bench([&](const View&) {
    Element rows = column();
    for (const std::string& man : men)
      rows.add(button(man, {.label = man}, [&men, man] { std::erase(men, man); }));
    return rows;
  });
  const Point first = bench.box("Biton").centre();
  bench.click(first);
  bench.click(first + Point(2, 1), 0.2F);
  CHECK(men == Log{"Kleobis", "Tellos"});
  bench.click(first, 0.3F);
  CHECK(men == Log{"Tellos"});
}

TEST_CASE("Every click on a chooser counts") {
  int index = 0;
  UiBench bench([&](const View&) { return column({chooser("level", {"1", "2", "3"}, index)}); });
  bench.click(bench.box("level:more").centre());
  bench.click(bench.box("level:more").centre(), 0.1F);
  CHECK(index == 2);
}

TEST_CASE("A key that is held down moves on, and gives no order twice") {
  Log log;
  UiBench bench([&](const View&) { return long_list(log); });
  bench.press(Key::Down);
  bench.press(Chord{Key::Down}, true);
  bench.press(Key::Enter);
  bench.press(Chord{Key::Enter}, true);
  CHECK(log == Log{"row:1"});
}

TEST_CASE("A modal layer has all the input, and gives the focus back") {
  Log log;
  bool open = false;
  UiBench bench([&](const View&) {
    return column({noting(log, "order", {.label = "End", .action = Action::end_turn}),
                   button("ask", {.label = "Ask"}, [&] { open = true; }),
                   open ? dialog("question", "Sure?", {}, {noting(log, "agree")},
                                 [&] { open = false; })
                        : Element()})
        .always(Action::show_lobby, [&] { log.emplace_back("lobby"); });
  });
  const Point order = bench.box("order").centre();
  for (const PadButton step : {PadButton::down, PadButton::down, PadButton::south})
    bench.press(step);
  CHECK(bench.look().modal == "question");
  CHECK(bench.focus() == "agree");
  bench.press(Key::E);
  bench.press(Key::F2);
  bench.press(PadButton::east);
  CHECK(bench.focus() == "ask");
  bench.press(PadButton::south);
  bench.click(order);
  CHECK_FALSE(open);
  CHECK(log == Log{"lobby"});
}

TEST_CASE("The focus goes through a long list, which keeps it in sight, and out at its end") {
  Log log;
  UiBench bench([&](const View&) { return long_list(log); });
  for (int index = 0; index < 60; ++index) {
    bench.press(PadButton::down);
    REQUIRE(bench.focus() == "row:" + std::to_string(index));
    const Report::Widget focused = bench.widget(bench.focus());
    REQUIRE(focused.seen.height == Approx(focused.box.height).margin(0.1));
  }
  bench.press(PadButton::down);
  CHECK(bench.focus() == "foot");
  bench.press(PadButton::up);
  CHECK(bench.focus() == "row:59");
}

TEST_CASE("The focus keeps to its column, and a shoulder button leads out of a form") {
  int chosen = 0;
  UiBench bench([&](const View&) {
    Element left =
        column({button("top", {"Top"}, [] {}), spacer(), button("bottom", {"Bottom"}, [] {})});
    Element form = column({spacer(), chooser("form", {"One", "Two"}, chosen).first_focus(),
                           button("done", {"Done"}, [] {})});
    return row({left.grow(), form.grow()}).align(Anchor::stretch);
  });
  bench.press(PadButton::left);
  CHECK((bench.focus() == "form" && chosen == 1));
  bench.press(PadButton::left_shoulder);
  REQUIRE(bench.focus() == "bottom");
  // The form is far nearer, but to one side.
  bench.press(PadButton::up);
  CHECK(bench.focus() == "top");
}

TEST_CASE("What has scrolled out of sight takes no click") {
  Log log;
  UiBench bench([&](const View&) { return long_list(log); });
  bench.click(bench.box("foot").centre());
  bench.point({Pointed::Kind::wheel, {100, 100}, 2});
  CHECK(bench.box("row:0").y == Approx(-2 * 54));
  CHECK(log == Log{"foot"});
}

TEST_CASE("A gamepad reads a long text that has nothing to press") {
  Log log;
  UiBench bench([&](const View&) {
    return column({noting(log, "head"),
                   scroll("page", text("The end").name("end").least_height(90_em)).grow()});
  });
  for (int step = 0; step < 8; ++step) bench.press(PadButton::down);
  CHECK(bench.box("end").bottom() == Approx(720).margin(0.1));
  for (int step = 0; step < 8; ++step) bench.press(PadButton::up);
  CHECK(bench.focus() == "head");
}

TEST_CASE("Each screen is found with its focus and its lists as they were left") {
  Log log;
  UiBench bench([&](const View&) { return long_list(log); });
  for (int step = 0; step < 40; ++step) bench.press(Key::Down);
  const Box left = bench.box("row:39");
  bench.screen = "second";
  CHECK(bench.focus() == "row:0");
  bench.screen = "first";
  CHECK(bench.focus() == "row:39");
  CHECK(bench.box("row:39") == left);
}

TEST_CASE("The gamepad leaves a board for an order, and is brought back to aim it") {
  Log log;
  UiBench bench([&](const View&) {
    return column({painted({}).name("board").board({}).grow().while_focused(
                       Action::right, [&] { log.emplace_back("cursor"); }),
                   row({noting(log, "move", {.label = "Move", .action = Action::move}),
                        noting(log, "attack", {.label = "Attack", .action = Action::attack})})})
        .on(Action::menu, [&] { log.emplace_back("menu"); });
  });
  using enum PadButton;
  for (const PadButton step : {down, right, north, right, south, right, north}) bench.press(step);
  CHECK(bench.focus() == "attack");
  bench.press(Key::Escape);
  CHECK(bench.focus() == "board");
  bench.press(Key::Escape);
  CHECK(log == Log{"cursor", "attack", "cursor", "menu"});
}

TEST_CASE("A button shows its control on the device in use, as it is now bound") {
  Log log;
  UiBench bench([&](const View&) {
    return noting(log, "end", {.label = "End", .action = Action::end_turn});
  });
  CHECK(bench.widget("end").text == "E\nEnd");
  bench.bindings.bind(Action::end_turn, Chord{Key::R, true});
  CHECK(bench.widget("end").text == "Shift+R\nEnd");
  bench.press(Key::E);
  CHECK(log.empty());
  bench.press(PadButton::west);
  CHECK(bench.widget("end").text == "X\nEnd");
  CHECK(log == Log{"end"});
}

TEST_CASE("The key of a closed button says why it is closed") {
  Log log;
  UiBench bench([&](const View&) {
    return column(
        {noting(log, "move"), noting(log, "run", {"Run", Action::run, "This is no exit."})});
  });
  bench.press(Key::Num6);
  CHECK_THAT(bench.look().text, Contains("This is no exit."));
  CHECK_THAT(bench.look(3).text, !Contains("This is no exit."));
  CHECK(log.empty());
}

TEST_CASE("The key that opens a field is not written in it, and the next is no order") {
  bool talking = false;
  int orders = 0;
  std::string draft;
  UiBench bench([&](const View&) {
    return column({talking ? field("say", draft, {}).takes_focus() : Element()})
        .on(Action::talk, [&] { talking = true; })
        .on(Action::end_turn, [&] { ++orders; });
  });
  bench.press(Key::T);
  bench.type("t");
  bench.press(Key::E);
  bench.type("e");
  CHECK(draft == "e");
  CHECK(orders == 0);
}

}  // namespace
}  // namespace othismos
