// Art from a server or a replay, in the real window.
#include <regex>

#include "client/link/skirmish_view.h"
#include "client/paint/palette.h"
#include "shared/answers.h"
#include "shared/replay_file.h"
#include "tests/player/player.h"
#include "tests/support/catch.h"
#include "tests/support/costly_art.h"

namespace othismos {
namespace {

constexpr std::uint32_t test_green = 0x00FF80;
constexpr Box whole_window(0, 0, 1280, 720);

float green_share(Player& player, Box box) {
  const auto pixels = player.pixels(box);
  return ratio(std::ranges::count(pixels, test_green), pixels.size());
}

void copy_shipped_content(const ScratchFolder& content) {
  copy(source_folder / "server/data", content.path(), std::filesystem::copy_options::recursive);
}

// A battle with a creature that only this server has, which is unit 4.
class SlimeBattle {
 public:
  explicit SlimeBattle(const std::string& art)
      : server_({"--memory", "--content", content_with(art)}),
        fighter_(loop, {.address = server_.address, .name = "Player"}) {
    wire::MatchOptions options = skirmish_on("bog");
    options.mutable_skirmish()->set_monsters(true);
    fighter_.ask(plan_match(options, {{{wire::PERSON}, {wire::EASY_AI}}}, true));
    fighter_.play(answers_to(fighter_.feed().prompt.value())[0][0]);
    run_until(loop, [&] { return fighter_.feed().prompt.has_value(); });
    REQUIRE(SkirmishView(fighter_.feed().view).sheet(4).name() == "Slime");
  }

  Launch watching() const {
    return {.server = server_.address, .watch = fighter_.match(), .window = true};
  }

  EventLoop loop;

 private:
  std::string content_with(const std::string& art) const {
    copy_shipped_content(content_);
    content_.write("art/figures/slime.svg", art);
    content_.write("slime.toml", R"([creature.slime]
      name = "Slime"
      art = "figures/slime"
      size = "small"
      level = 1
      health = 9
      armour_class = 9
      movement = 6
      agility = 5
      morale = 20
      experience = 10
      melee = { name = "Ooze", damage = "d4" })");
    const std::string plain = read_file(content_.path() / "maps/open-plain.tmx");
    // It is alone, so that no figure stands in front of it.
    content_.write(
        "maps/bog.tmx",
        std::regex_replace(plain, std::regex(R"(("monsters" value=")[^"]*)"), "$1slime"));
    return content_.path();
  }

  ScratchFolder content_;
  ServerProcess server_;
  Guest fighter_;
};

TEST_CASE("A creature that an operator adds shows on the unmodified client") {
  SlimeBattle battle(plain_square("00FF80"));
  Player player(battle.loop, battle.watching());
  player.await_screen("battle");
  player.await_that("the slime is green", [&] {
    // Above its feet, since one that is surprised leans back from them.
    const Box cell = player.await("unit:4").box;
    return green_share(player, Box::around(cell.at(cell.width / 2, cell.height / 4), 4)) == 1;
  });
  player.shoot("added-creature");
}

TEST_CASE("Art keeps its edges at any size") {
  // Green on its left, and blue on its right.
  SlimeBattle battle(svg_of(R"(<rect width="64" height="64" fill="#0000FF"/>
                               <rect width="32" height="64" fill="#00FF80"/>)"));
  Launch launch = battle.watching();
  launch.desktop = Point(2560, 1440);
  Player player(battle.loop, launch);
  player.await_screen("battle");
  const auto check_edge = [&] {
    std::vector<std::uint32_t> across;
    player.await_that("the slime is in sight", [&] {
      const Box cell = player.await("unit:4").box;
      across = player.pixels(cell.part(cell.width / 4, cell.height / 2, cell.width / 2, 0.6F));
      return std::ranges::count(across, test_green) > 0;
    });
    // Only from one colour to the other, since a neighbour's wedge or ring may reach into the row.
    const auto pure = [](std::uint32_t pixel) { return pixel == test_green || pixel == 0x0000FF; };
    const auto first = std::ranges::find_if(across, pure);
    const auto other = std::find(first, across.end(), *first == test_green ? 0x0000FF : test_green);
    REQUIRE(other != across.end());
    const auto before = std::make_reverse_iterator(other);
    const auto mixed = std::find(before, across.rend(), *first) - before;
    CHECK(mixed <= 2);
  };
  check_edge();
  player.resize({2560, 1440});
  check_edge();
}

// A replay's art comes in as a server's does, and no server of this version would send this.
TEST_CASE("The window plays on beside a drawing that never ends") {
  wire::Replay replay =
      read_replay(source_folder / "tests/released/format-1/skirmish.othismos-replay");
  for (wire::Drawing& drawing : *replay.mutable_drawings()) {
    if (drawing.name() == "figures/fighter") drawing.set_svg(endless_noise());
    if (drawing.name().starts_with("terrain/")) drawing.set_svg(plain_square("00FF80"));
  }
  const ScratchFolder folder;
  ServerProcess server({"--memory"});
  server.stop();
  EventLoop loop;
  Player player(loop, {.server = server.address,
                       .replay = folder.write("costly", pack_replay(replay)),
                       .window = true});
  player.await_screen("battle");
  player.press(Action::pause);
  player.press(Action::to_start);
  player.await_that("the ground is drawn",
                    [&] { return green_share(player, player.await("board").box) > 0.2F; });
  player.await_that("the drawing is given up", [&] { return !player.errors().empty(); });
  CHECK_THAT(player.errors(), Contains("\"figures/fighter\" takes too long to draw"));
  player.press(Action::to_end);
  player.await("verdict");
}

TEST_CASE("One server's art does not stay on for the next") {
  const ScratchFolder content;
  copy_shipped_content(content);
  // It takes the place of one of the client's own, which is on the menu.
  content.write("art/wall-left.svg", svg_of(R"(<rect width="640" height="260" fill="#00FF80"/>)",
                                            R"(width="640" height="260")"));
  const ServerProcess first({"--memory", "--content", content.path()});
  const ServerProcess second({"--memory"});
  EventLoop loop;
  Player player(loop, {.server = first.address, .window = true});
  player.await_screen("menu");
  player.await_that("the wall is green", [&] { return green_share(player, whole_window) > 0.02F; });
  const auto before = player.pixels(whole_window);

  player.click("who");
  player.click("add-server");
  player.await("address");
  player.type(second.address.text());
  player.press_key("Return");
  player.await_text("Connected to " + second.address.text());
  player.press(Action::show_menu);
  player.await_screen("menu");
  const auto after = player.pixels(whole_window);
  CHECK(std::ranges::count(after, test_green) == 0);
  // The client's own wall is back in its place, with its black figures.
  int figured = 0;
  for (std::size_t at = 0; at < before.size(); ++at)
    figured += before[at] == test_green && after.at(at) == palette::glaze.rgb ? 1 : 0;
  CHECK(figured > 1000);
}

}  // namespace
}  // namespace othismos
