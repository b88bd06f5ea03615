#include "client/modules/phalanx/menaces.h"

#include "client/modules/phalanx/shields.h"
#include "client/ui/widgets.h"

namespace othismos {
namespace {

// From the rim of the striker's shield to that of his target's, arching over what is between.
struct MenaceArc {
  MenaceArc(const PhalanxStage& stage, const wire::Act& act) {
    const Point striker = stage.shield(act.hoplite());
    const Point target = stage.shield(act.target());
    const float span = (target - striker).length();
    peak = between(striker, target, 0.5F) -
           Point(0, span * (act.deed() == wire::Act::JAVELIN ? 0.3F : 0.2F));
    from = striker + heading((peak - striker).angle()) * stage.length(shield_radius + 12);
    to = target + heading((peak - target).angle()) * stage.length(shield_radius - 2);
  }

  Point at(float share) const {
    return between(between(from, peak, share), between(peak, to, share), share);
  }

  Point from;
  Point peak;
  Point to;
};

// One that is only foreseen is dashed.
void paint_menace_arrow(const PhalanxStage& stage, const MenaceArc& arc, bool dashed) {
  const float span = std::max(1.F, (arc.to - arc.from).length());
  const int pieces = std::clamp(static_cast<int>(span / stage.length(14)), 4, 80);
  const float neck = std::max(0.F, 1 - stage.length(22) / span);
  const Point along = heading((arc.to - arc.at(neck)).angle());
  const Point aside(-along.y, along.x);
  for (const auto& [colour, edge] : {std::pair{palette::cream, 2.F}, {menace_red, 0.F}}) {
    for (int piece = 0; piece < pieces; ++piece) {
      if (dashed && (pieces - piece) % 3 == 0) continue;
      const Point start = arc.at(neck * ratio(piece, pieces));
      const Point end = arc.at(neck * ratio(piece + 1, pieces));
      const Point lap = heading((end - start).angle()) * stage.length(0.6F + edge);
      stage.canvas.line(start - lap, end + lap, colour, stage.length(6 + 2 * edge));
    }
    const Point base = arc.at(neck) - along * stage.length(3 + edge);
    const Point wing = aside * stage.length(13 + 1.8F * edge);
    stage.canvas.triangle(base + wing, base - wing, arc.to + along * stage.length(2.2F * edge),
                          colour);
  }
}

void paint_menace_badge(Canvas& canvas, Box box, int number) {
  canvas.draw("dot", box, {palette::cream});
  canvas.draw("dot", box.inset(box.width / 14), {menace_red});
  canvas.text(number > 0 ? std::to_string(number) : "!", box.centre(),
              {std::round(box.height * 0.68F), {0xFFF6DC}, Align::centre, true});
}

}  // namespace

std::vector<ShownMenace> worst_menaces(const wire::ActionPrompt& prompt) {
  std::vector<ShownMenace> worst;
  for (int index = 0; index < std::min(3, prompt.menaces_size()); ++index)
    worst.push_back({&prompt.menaces(index), index + 1});
  return worst;
}

std::vector<ShownMenace> menace_by(const wire::ActionPrompt& prompt, int enemy) {
  for (int number = 1; const wire::Menace& menace : prompt.menaces()) {
    if (menace.act().hoplite() == enemy) return {{&menace, number}};
    ++number;
  }
  return {};
}

std::vector<ShownMenace> menaces_opened(const wire::ActionPrompt& prompt,
                                        const wire::ActOption& option) {
  std::vector<ShownMenace> opened;
  const auto opening = std::ranges::find(prompt.openings(), option.act().hoplite(),
                                         &wire::ActionPrompt::Opening::hoplite);
  if (!option.opens() || opening == prompt.openings().end()) return opened;
  for (const wire::Menace& menace : opening->menaces()) {
    opened.push_back({.menace = &menace});
    for (const ShownMenace& now : menace_by(prompt, menace.act().hoplite())) {
      if (now.menace->act().target() == menace.act().target())
        opened.back().percent_before = now.menace->hit_percent();
    }
  }
  return opened;
}

std::vector<ShownMenace> menaces_in_view(const PhalanxModel& model, bool by_mouse) {
  const wire::ActionPrompt* prompt = model.turn.prompt();
  if (!prompt || model.turn.shoving()) return {};
  if (const auto tag = model.aim(by_mouse); tag && tag->act && tag->act->opens())
    return menaces_opened(*prompt, *tag->act);
  const std::optional<int> man = model.turn.pointed_man();
  if (man && !model.turn.committed() && model.cursor(by_mouse) && !model.lines().ours(*man))
    return menace_by(*prompt, *man);
  return worst_menaces(*prompt);
}

std::string menace_words(const PhalanxView& view, const wire::Menace& menace) {
  return fmt::format("{} on {}", name_in(deed_names, menace.act().deed()),
                     view.character(menace.act().target()).name());
}

std::string menace_figures(const ShownMenace& shown) {
  const wire::Menace& menace = *shown.menace;
  return fmt::format("{}{}% · {}",
                     shown.percent_before ? fmt::format("{}% → ", *shown.percent_before) : "",
                     menace.hit_percent(),
                     menace.kill_percent() > 0 ? fmt::format("kills {}%", menace.kill_percent())
                                               : span_of(menace.least(), menace.most()));
}

void paint_menace_arrows(const PhalanxStage& stage, const std::vector<ShownMenace>& menaces) {
  for (const ShownMenace& shown : menaces)
    paint_menace_arrow(stage, {stage, shown.menace->act()}, shown.number == 0);
}

void paint_menace_numbers(const PhalanxStage& stage, const std::vector<ShownMenace>& menaces) {
  for (const ShownMenace& shown : menaces) {
    paint_menace_badge(stage.canvas, stage.square(MenaceArc(stage, shown.menace->act()).from, 34),
                       shown.number);
  }
}

Element menace_list(const PhalanxView& view, const std::vector<ShownMenace>& menaces, Colour ink,
                    Colour figures) {
  if (menaces.empty()) return {};
  Element list = column().gap(Space::none).name("menaces");
  for (const ShownMenace& shown : menaces) {
    Element badge = painted([number = shown.number](Canvas& canvas, Box box) {
      paint_menace_badge(canvas, box, number);
    });
    list.add(row({badge.size(1.05_em),
                  text(menace_words(view, *shown.menace),
                       {.size = TextSize::small, .colour = ink, .one_line = true})
                      .grow(),
                  text(menace_figures(shown), {TextSize::small, figures, true})})
                 .gap(Space::tight));
  }
  return list;
}

}  // namespace othismos
