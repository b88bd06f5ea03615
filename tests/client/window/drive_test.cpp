// `--driver`, and othismos-drive.

#include "client/window/driver_socket.h"
#include "server/content/bundle.h"
#include "tests/player/windowed_client.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

class DrivenClient {
 public:
  Process start(const Words& command) const {
    Words words{"env", "DISPLAY=:" + screen_.first_line(), "XDG_DATA_HOME=" + home_.path().string(),
                "XDG_CONFIG_HOME=" + home_.path().string(), "ALSOFT_DRIVERS=null"};
    words.insert(words.end(), command.begin(), command.end());
    return Process(words);
  }

  // Returns what it prints.
  std::string drive(Words commands, int status = 0) const {
    commands.insert(commands.begin(), {program("othismos-drive"), socket});
    Process tool(commands);
    const int ended_with = tool.wait();
    INFO(tool.errors());
    CHECK(ended_with == status);
    return tool.output() + tool.errors();
  }

 private:
  ScratchFolder home_;
  Process screen_{virtual_screen({1024, 768}, {})};

 public:
  const std::filesystem::path socket = home_.path() / "driver";
  Process client = start({program("othismos"), "--host", any_local_port, "--driver", socket});
};

TEST_CASE_METHOD(DrivenClient, "A script works the client by names") {
  CHECK_THAT(drive({"screen", "menu", "click", "battle", "list"}),
             Contains("modal: battle-choices") && Contains("\n  quick-phalanx "));
  CHECK_THAT(drive({"pad", "east", "gone", "close", "pad-to", "quit", "list"}),
             Contains("focus: quit"));
  // A mistake anywhere, and nothing is done.
  CHECK_THAT(drive({"click", "quit", "click"}, 2), StartsWith("Usage:"));
  CHECK_THAT(drive({"pad", "z"}, 1), Contains("no button z"));

  // With no --size, the window is no wider than the desktop.
  const DriverAnswer answer = ask_driver(socket, {}).value();
  CHECK(answer.size.x * answer.pixels_per_unit == Approx(1024));
  using std::filesystem::perms;
  CHECK(status(socket).permissions() == (perms::owner_read | perms::owner_write));
  drive({"pad", "south"});
  CHECK(client.wait() == 0);
  CHECK_FALSE(exists(socket));
}

TEST_CASE_METHOD(DrivenClient, "A gamepad does nothing while another window has the focus") {
  drive({"screen", "menu", "pad-to", "settings"});
  const Process other = start({"xlogo", "-title", "other"});
  REQUIRE(start({"timeout", "30", "xdotool", "search", "--sync", "--onlyvisible", "--name", "other",
                 "windowfocus", "--sync"})
              .wait() == 0);
  CHECK(ask_driver(socket, {.tap = PadButton::south}).value().screen == "menu");
  // The tool gives the focus back.
  drive({"pad", "south", "screen", "settings"});
}

TEST_CASE("The driver's socket takes the place of no file and of no other client's") {
  const ScratchFolder folder;
  const std::filesystem::path file = folder.write("notes", "kept");
  CHECK_THROWS_WITH(DriverSocket(file), StartsWith("Can't listen on"));
  CHECK(read_file(file) == "kept");
  const DriverSocket first(folder.path() / "socket");
  CHECK_THROWS(DriverSocket(folder.path() / "socket"));
  CHECK(exists(folder.path() / "socket"));
  CHECK_THROWS(DriverSocket(folder.path() / std::string(200, 'x')));
}

TEST_CASE_METHOD(DrivenClient, "A signal ends the client and the next one takes over its socket") {
  drive({"pad", "down"});
  CHECK(client.stop() == -1);
  REQUIRE(exists(socket));
  const Process next = start({program("othismos"), "--host", any_local_port, "--driver", socket});
  drive({"screen", "menu"});
}

}  // namespace
}  // namespace othismos
