#include "tests/player/headless_client.h"

#include "client/window/window_size.h"
#include "tests/driver/key_names.h"

namespace othismos {
namespace {

constexpr float waiting_frame = 0.05F;
constexpr float input_frame = 1.F / 60;

// The client finds its folders by the environment, and two players may share a process.
class UsingHome {
 public:
  explicit UsingHome(const std::filesystem::path& home) {
    for (auto& [name, before] : variables_) {
      if (const char* value = std::getenv(name)) before = value;
      setenv(name, home.c_str(), 1);
    }
  }
  UsingHome(const UsingHome&) = delete;
  UsingHome& operator=(const UsingHome&) = delete;
  // Empty counts as unset, and unsetting would move the environment under Pango's threads.
  ~UsingHome() {
    for (const auto& [name, before] : variables_) setenv(name, before.c_str(), 1);
  }

 private:
  std::array<std::pair<const char*, std::string>, 2> variables_{
      {{"XDG_DATA_HOME", ""}, {"XDG_CONFIG_HOME", ""}}};
};

// Adding them moves the environment too, so that is done before there are any threads.
const bool home_variables_exist = (UsingHome(""), true);

Start start_for(const Launch& launch) {
  Start start;
  start.venue.name = launch.name;
  start.venue.hosting = launch.destination().empty();
  start.venue.address = start.venue.hosting ? any_local_port : launch.destination();
  if (!launch.tried.empty()) start.venue = venue_to_try(launch.tried, launch.name);
  start.connect = true;
  start.quick = launch.quick;
  start.watched = launch.watch;
  start.replay = launch.replay;
  return start;
}

}  // namespace

HeadlessClient::HeadlessClient(EventLoop& loop, const Launch& launch)
    : loop_(loop),
      home_(launch.home),
      pixels_(launch.size),
      preferences_(home_ / "othismos/settings.json"),
      keyring_(home_ / "othismos/keyring.json"),
      clipboard_{[this] { return copied_; }, [this](const std::string& words) { copied_ = words; }},
      start_(start_for(launch)),
      next_frame_(loop) {
  const UsingHome using_home(home_);
  app_ = std::make_unique<App>(typesetter_, preferences_, keyring_, sounds_, clipboard_, start_);
  frame(0);
}

DriverAnswer HeadlessClient::ask(const DriverRequest& request) {
  if (request.copy) copied_ = *request.copy;
  if (!report_) report_ = app_->report();
  return {.report = *report_,
          .screen = app_->screen(),
          .title = app_->title(),
          .size = pixels_ * (1 / scale()),
          .pixels_per_unit = scale(),
          .clock = clock_,
          .clipboard = copied_};
}

void HeadlessClient::wait() { loop_.run_for(Milliseconds(1)); }

void HeadlessClient::move_mouse(Point to) {
  mouse_ = to;
  give(Pointed{Pointed::Kind::move, mouse_});
  settle();
}

void HeadlessClient::click(int times) {
  clock_ += 1;
  for (int done = 0; done < times; ++done) {
    give(Pointed{Pointed::Kind::press, mouse_});
    give(Pointed{Pointed::Kind::release, mouse_});
  }
  settle();
}

void HeadlessClient::hold_button(bool down) {
  clock_ += 1;
  give(Pointed{down ? Pointed::Kind::press : Pointed::Kind::release, mouse_});
  settle();
}

void HeadlessClient::right_click() {
  give(Pressed{MouseButton::right});
  settle();
}

void HeadlessClient::turn_wheel(int notches) {
  for (int done = 0; done < std::abs(notches); ++done)
    give(Pointed{Pointed::Kind::wheel, mouse_, notches < 0 ? -1 : 1});
  settle();
}

void HeadlessClient::press_key(const std::string& name) {
  const Chord chord = chord_with_x_name(name);
  give(Pressed{chord});
  if (const std::string written = written_by(chord); !written.empty()) give(Typed{written});
  settle();
}

void HeadlessClient::type(const std::string& text) {
  for (const std::string& character : characters_in(text)) {
    if (const auto chord = chord_that_writes(character)) give(Pressed{*chord});
    if (character != "\n") give(Typed{character});
  }
  settle();
}

void HeadlessClient::tap(PadButton button) {
  give(Pressed{button});
  settle();
}

void HeadlessClient::resize(Point pixels) {
  pixels_ = pixels;
  frame(0);
  settle();
}

void HeadlessClient::pass(float seconds) {
  for (const double until = clock_ + seconds; clock_ < until;) {
    frame(waiting_frame);
    loop_.poll();
  }
}

Report HeadlessClient::report_at(Point pixels, int text_scale) {
  const UsingHome using_home(home_);
  const float enlarged = pixels_per_unit(pixels);
  // Twice, as a screen may be built from what the frame before found.
  for (int times = 0; times < 2; ++times)
    show({.size = pixels * (1 / enlarged), .theme = {ratio(text_scale, 100)}}, enlarged, {});
  return app_->report();
}

void HeadlessClient::show_as_usual() {
  frame(0);
  frame(0);
}

float HeadlessClient::scale() const {
  return limited_pixels_per_unit(pixels_, preferences_.chosen.scale);
}

void HeadlessClient::frame(float seconds, const std::optional<Event>& event) {
  const UsingHome using_home(home_);
  clock_ += seconds;
  app_->update(seconds);
  show({.size = pixels_ * (1 / scale()),
        .theme = {ratio(preferences_.chosen.text_scale, 100)},
        .seconds = seconds},
       scale(), event);
  preferences_.keep();
  next_frame_.start(Milliseconds(1), [this] { frame(waiting_frame); });
}

void HeadlessClient::show(Ui::Frame frame, float pixels_per_unit,
                          const std::optional<Event>& event) {
  frame.still = preferences_.chosen.still;
  canvas_.theme = frame.theme;
  typesetter_.begin_frame(pixels_per_unit);
  report_.reset();
  app_->show(frame, event, canvas_);
}

// With no time passed, so that it meets the screen that the test last saw.
void HeadlessClient::give(decltype(Event::what) what) { frame(0, Event{std::move(what), clock_}); }

void HeadlessClient::settle() {
  frame(input_frame);
  loop_.poll();
}

}  // namespace othismos
