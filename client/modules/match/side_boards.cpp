#include "client/modules/match/side_boards.h"

#include <fmt/format.h>

#include "client/modules/common/club_words.h"
#include "client/modules/common/words.h"
#include "client/ui/over_stage.h"

namespace othismos {
namespace {

// The colours of the two halves of the graph.
Colour ink_of(const wire::Table& table, int side) {
  return side == our_side(table) ? palette::cream : palette::terracotta;
}

// That of the side's seat whose clock runs, or else of its first that has one.
std::optional<std::pair<int, bool>> clock_of_side(const wire::Table& table, const Feed& whole,
                                                  int side) {
  std::optional<std::pair<int, bool>> found;
  for (int seat = 0; seat < table.seats_size(); ++seat) {
    if (table.seats(seat).side() != side) continue;
    if (const auto running = whole.seconds_left(seat)) return std::pair{*running, true};
    if (const auto bank = whole.bank_of(seat); bank && !found) found = {*bank, false};
  }
  return found;
}

Element clock_face(const wire::Table& table, const Feed& whole, int side) {
  constexpr int last_seconds = 20;
  const auto clock = clock_of_side(table, whole, side);
  if (!clock) return {};
  const auto [seconds, running] = *clock;
  const bool urgent = running && seconds <= last_seconds;
  return plaque(row({text(
                    time_in_words(seconds),
                    {TextSize::body, running && !urgent ? palette::glaze : palette::cream, true})}))
      .pad(Space::tight, Space::none)
      .fill(urgent    ? palette::wine
            : running ? palette::gold
                      : palette::umber)
      .name(fmt::format("clock:{}", side));
}

std::string standing_of_side(const wire::Table& table, int side) {
  std::vector<std::string> parts;
  for (const wire::SeatView& seat : table.seats()) {
    if (seat.side() != side) continue;
    if (seat.has_rating()) parts.push_back(rating_in_words(seat.rating()));
    if (table.status() != wire::Table::PLAYING) continue;
    if (seat.autoplay() || seat.stood_in_for())
      parts.emplace_back(seat.autoplay() ? "on Auto" : "the AI stands in");
    if (!seat.present() && !seat.stood_in_for()) parts.emplace_back("away");
    if (seat.offers_draw()) parts.emplace_back("offers a draw");
  }
  return fmt::to_string(fmt::join(parts, " · "));
}

Colour health_ink(const Roster::Member& member) {
  return 3 * member.health <= member.most_health ? palette::ember : palette::laurel;
}

Element member_row(const Roster::Member& member) {
  const bool up = member.health > 0;
  const Colour ink = member.active ? palette::gold : up ? palette::cream : palette::dust;
  Element lines = column(
      {row({text(member.name, {TextSize::small, ink, member.active, Align::left, false, true})
                .grow(),
            text(up ? std::to_string(member.health) : "out", {TextSize::small, ink})}),
       up ? gauge(member.health, member.most_health, health_ink(member)).height(0.35_em)
          : Element()});
  if (up && !member.secrets.empty())
    lines.add(
        text(member.secrets, {.size = TextSize::small, .colour = palette::foam, .one_line = true}));
  return lines.gap(Space::none);
}

// For a host too large to name: a shield for each, as full as its bearer is hale.
Element shield_rows(const std::vector<Roster::Member>& members) {
  constexpr int abreast = 10;
  const int rows = (static_cast<int>(members.size()) + abreast - 1) / abreast;
  return painted([members](Canvas& canvas, Box box) {
           const Box first = box.part(0, 0, box.width / abreast, box.width / abreast);
           for (int index = 0; const Roster::Member& member : members) {
             const Box own = first.across(index % abreast).down(index / abreast).inset(1);
             const float share = std::clamp(ratio(member.health, member.most_health), 0.F, 1.F);
             canvas.draw("dot", own, {palette::umber});
             if (share > 0)
               canvas.draw("dot", Box::around(own.centre(), own.width * std::sqrt(share)),
                           {health_ink(member)});
             ++index;
           }
         })
      .aspect(ratio(abreast, rows));
}

}  // namespace

Element side_plate(const wire::Table& table, const Feed& whole, int side, const Roster& roster) {
  const bool left = side == our_side(table);
  const Align align = left ? Align::left : Align::right;
  const std::string standing = standing_of_side(table, side);
  Elements under{clock_face(table, whole, side),
                 text(standing.empty() ? " " : standing,
                      {TextSize::small, palette::clay, false, align, false, true})
                     .grow()};
  if (!left) std::ranges::reverse(under);
  const Element words = column(
      {text(side_name(table, side), {TextSize::heading, palette::cream, true, align, false, true}),
       row(under).gap(Space::tight)});
  const Element band =
      painted([ink = ink_of(table, side)](Canvas& canvas, Box box) { canvas.fill(box, ink); })
          .width(0.3_em)
          .anchor(Anchor::start, Anchor::stretch);
  Elements parts{band, Element(words).gap(Space::none).grow(),
                 text(roster.score, {TextSize::title, palette::gold, true, Align::centre})
                     .least_width(1.3_em)
                     .tip(roster.note)};
  if (!left) std::ranges::reverse(parts);
  return floating_panel(row(parts)).name(fmt::format("side:{}", side));
}

Element roster_panel(const wire::Table& table, int side, const Roster& roster) {
  constexpr std::size_t most_named = 6;
  if (roster.members.empty()) return {};
  Element lines = column().gap(Space::hair);
  if (roster.members.size() > most_named) {
    lines.add(shield_rows(roster.members)).add(text(roster.note, style::faint));
  } else {
    for (const Roster::Member& member : roster.members) lines.add(member_row(member));
  }
  return floating_panel(scroll(fmt::format("roster:{}", side), lines).unfocusable())
      .width(10.5_em)
      .anchor(side == our_side(table) ? Anchor::start : Anchor::end, Anchor::start);
}

}  // namespace othismos
