// The way into a battle: the two sides march on, under the name of the ground.
#include "client/link/phalanx_view.h"
#include "client/modules/battle/screens.h"
#include "client/modules/common/words.h"

namespace othismos {
namespace {

constexpr float transition_seconds = 3;

// `half` is the side's half of the band. `to_go` is the share of the way that is left.
void march_on(Canvas& canvas, Box half, const SkirmishView& view, int side, bool ours,
              float to_go) {
  std::vector<const wire::Sheet*> rank;
  for (const auto& [unit, sheet] : view.sheets) {
    if (sheet.side() == side) rank.push_back(&sheet);
  }
  canvas.fill(half, ours ? palette::clay : palette::panel);
  const float spacing = std::min(half.height * 0.6F, ratio(half.width * 0.9F, rank.size()));
  const float height = std::min(half.height * 0.72F, spacing * 1.6F);
  const float way = side == 0 ? -1 : 1;
  const Point middle = half.at(side == 0 ? half.width : 0, (half.height + height) * 0.47F);
  for (float out = half.width * (0.06F + to_go) + spacing / 2; const wire::Sheet* sheet : rank) {
    const Point feet = middle + Point(way * out, 0);
    const float stride = std::abs(std::sin(6 * out / height)) * std::min(0.05F, to_go) * height;
    canvas.draw(ours ? sheet->art() : red_figure(sheet->art()),
                Box::around(feet - Point(0, height / 2 + stride), height), {.mirrored = side == 1});
    Type type{canvas.theme.size(TextSize::body), ours ? palette::glaze : palette::clay,
              Align::centre, true};
    // In whole units, so that few sizes of glyph are made.
    const float width = canvas.measure(sheet->name(), type).x;
    type.size = std::floor(type.size * std::min(1.F, ratio(spacing * 0.94F, width)));
    canvas.text(sheet->name(), feet + Point(0, half.height * 0.07F), type);
    out += spacing;
  }
}

void paint_meeting(Canvas& canvas, Box band, const SkirmishView& view, int ours, float seconds) {
  const Canvas::Clip clip(canvas, band);
  const float border = band.height / 14;
  for (const int side : {0, 1}) {
    march_on(canvas, band.part(0, border, band.width / 2, band.height - 2 * border).across(side),
             view, side, side == ours, 1 - eased(seconds / 0.9F));
  }
  for (const float y : {band.y, band.bottom() - border}) {
    canvas.fill({band.x, y, band.width, border}, palette::terracotta);
    meander(canvas, Box(band.x, y, band.width, border).inset(1), palette::glaze);
  }
}

struct Introduction {
  std::string name;
  std::string text;
  std::string aim;
  Painter band;
};

Introduction introduce(const Feed& feed, float seconds) {
  if (feed.table.options().has_phalanx()) {
    const PhalanxView view(feed.view);
    return {view.pitch.name(), view.pitch.text(), "Break half of their line.",
            [seconds](Canvas& canvas, Box box) { frieze(canvas, box, 1 - eased(seconds / 1.5F)); }};
  }
  const SkirmishView view(feed.view);
  return {view.ground.name(), view.ground.text(), objective_of(view.ground),
          [view, ours = our_side(feed.table), seconds](Canvas& canvas, Box box) {
            paint_meeting(canvas, box, view, ours, seconds);
          }};
}

class BattleTransition : public Module {
 public:
  BattleTransition(const Services& services, const JoinedMatch& joined)
      : services_(services), joined_(joined) {}

  void appear() override { seconds_ = 0; }

  void update(float seconds) override {
    seconds_ += seconds;
    if (seconds_ > transition_seconds) go_on();
  }

  Page page(const View& view) override {
    const Feed* feed = joined_.bout();
    if (!feed) return {};
    const Introduction words = introduce(*feed, view.still ? transition_seconds : seconds_);
    Element sides = row();
    for (const int side : {0, 1}) {
      const TextStyle look{TextSize::title, palette::cream, true, Align::centre, false, true};
      sides.add(column({text(side_name(feed->table, side), look)}).grow());
    }
    const TextSize size = view.cramped() ? TextSize::title : TextSize::display;
    Element body = column({text(words.name, {size, palette::clay, true, Align::centre, true}),
                           text(words.text, {.size = TextSize::heading, .align = Align::centre}),
                           painted(words.band).grow().most_height(24_em).name("band"), sides,
                           text(words.aim, {TextSize::title, palette::gold, true, Align::centre})});
    const Callback skip = [this] { go_on(); };
    body.gap(Space::loose).pad(Space::none, Space::wide).align(Anchor::stretch, Anchor::centre);
    body.grow().name("go-on").on_press(skip).unfocusable();
    for (const Action action : {Action::confirm, Action::back, Action::skip, Action::end_turn})
      body.on(action, skip);
    return {.body = body};
  }

 private:
  void go_on() const {
    const bool phalanx = joined_.bout() && joined_.bout()->table.options().has_phalanx();
    services_.navigation.open(phalanx ? Screen::phalanx : Screen::battle);
  }

  Services services_;
  const JoinedMatch& joined_;
  float seconds_ = 0;
};

}  // namespace

std::unique_ptr<Module> make_transition(const Services& services, JoinedMatch& joined) {
  return std::make_unique<BattleTransition>(services, joined);
}

}  // namespace othismos
