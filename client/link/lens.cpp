#include "client/link/lens.h"

#include "client/link/world_view.h"

#include <algorithm>

namespace othismos {
namespace {

bool fights_in(const wire::Engagement::Party& party, int seat) {
  return std::ranges::count(party.seats(), seat) > 0;
}

std::optional<wire::Prompt> within(std::uint32_t battle,
                                   const std::optional<wire::Prompt>& prompt) {
  return prompt && prompt->scope() == battle ? prompt : std::nullopt;
}

// Many places share a ground, which has the name and the view of one of them.
void localise(wire::Entity& entity, const std::string& name, const wire::Engagement& engagement) {
  if (entity.has_ground()) entity.mutable_ground()->set_name(name);
  if (!entity.has_pitch()) return;
  entity.mutable_pitch()->set_name(name);
  if (!engagement.backdrop().empty()) entity.mutable_pitch()->set_backdrop(engagement.backdrop());
}

}  // namespace

const wire::Engagement* engagement_in(const MatchView& view, std::uint32_t battle) {
  for (const auto& [id, entity] : view.entities()) {
    if (entity.has_engagement() && entity.engagement().battle() == battle)
      return &entity.engagement();
  }
  return nullptr;
}

std::uint32_t own_battle(const Feed& campaign) {
  // With a borrowed hero, it may be in two.
  if (campaign.prompt && campaign.prompt->scope() != 0 && !campaign.over)
    return campaign.prompt->scope();
  for (const auto& [id, entity] : campaign.view.entities()) {
    if (campaign.over || !campaign.table.has_your_seat() || entity.engagement().over()) continue;
    for (const auto& party : entity.engagement().parties()) {
      if (fights_in(party, campaign.table.your_seat())) return entity.engagement().battle();
    }
  }
  return 0;
}

std::vector<std::uint32_t> unfinished_battles(const MatchView& view) {
  std::vector<std::uint32_t> battles;
  for (const auto& [id, entity] : view.entities()) {
    if (entity.has_engagement() && !entity.engagement().over())
      battles.push_back(entity.engagement().battle());
  }
  return battles;
}

Lens::Lens(const Feed& campaign, std::uint32_t battle)
    : battle_(battle),
      engagement_(*engagement_in(campaign.view, battle)),
      where_(engagement_.dungeon().empty() ? WorldView(campaign.view).name_of(engagement_.spot())
                                           : engagement_.dungeon()) {
  follow(campaign);
}

std::optional<wire::Update> Lens::filter(const Feed& campaign, const wire::Update& update) {
  // Its last picture stays, though the campaign has moved on.
  if (feed_.over) return std::nullopt;
  wire::Update part;
  part.set_match(feed_.table.match());
  part.set_sequence(campaign.view.sequence());
  part.set_snapshot(update.snapshot() || feed_.view.sequence() == 0);
  const MatchView whole = part.snapshot() ? campaign.view.within(battle_) : MatchView();
  for (const auto& [id, entity] : whole.entities()) *part.add_entities() = entity;
  for (const wire::Entity& entity : update.entities()) {
    if (entity.scope() == battle_ && !part.snapshot()) *part.add_entities() = entity;
  }
  for (wire::Entity& entity : *part.mutable_entities()) localise(entity, where_, engagement_);
  for (const std::uint32_t id : update.removed()) {
    if (feed_.view.entities().contains(id)) part.add_removed(id);
  }
  for (const wire::Cue& cue : update.cues()) {
    if (cue.scope() == battle_) *part.add_cues() = cue;
  }
  const wire::Engagement* now = engagement_in(campaign.view, battle_);
  feed_.over = now && now->over();
  cut_short_ = !feed_.over && (!now || campaign.over);
  if (part.entities().empty() && part.removed().empty() && part.cues().empty()) return std::nullopt;
  feed_.view.patch(part);
  return part;
}

void Lens::follow(const Feed& campaign) {
  feed_.prompt = within(battle_, campaign.prompt);
  feed_.ahead = within(battle_, campaign.ahead);
  feed_.pending = campaign.pending;
  if (const wire::Engagement* now = engagement_in(campaign.view, battle_)) engagement_ = *now;
  wire::Table& table = feed_.table = campaign.table;
  table.set_match(table.match() + "/" + std::to_string(battle_));
  if (engagement_.phalanx()) {
    table.mutable_options()->mutable_phalanx();
  } else {
    table.mutable_options()->mutable_skirmish();
  }

  // Seats take the battle's own sides. One that looks on takes its ally's, and no name there.
  feed_.awaited.clear();
  const int own_side =
      table.has_your_seat() ? table.seats(table.your_seat()).side() : table.viewing_side();
  int allied = 0;
  for (wire::SeatView& seat : *table.mutable_seats()) seat.set_side(-1);
  for (int side = 0; side < engagement_.parties_size(); ++side) {
    for (const int seat : engagement_.parties(side).seats()) {
      if (seat < 0 || seat >= table.seats_size()) continue;
      if (campaign.table.seats(seat).side() == own_side) allied = side;
      if (!engagement_.parties(side).name().empty())
        table.mutable_seats(seat)->set_name(engagement_.parties(side).name());
      if (std::ranges::count(campaign.awaited, seat) > 0) feed_.awaited.push_back(seat);
      table.mutable_seats(seat)->set_side(side);
    }
  }
  table.set_viewing_side(allied);
  if (!table.has_your_seat() || table.seats(table.your_seat()).side() >= 0) return;
  table.mutable_seats(table.your_seat())->set_side(allied);
  table.mutable_seats(table.your_seat())->clear_name();
}

}  // namespace othismos
