// The account's two parties: which one is on show, and which of its heroes.
#pragma once

#include "client/modules/party/gear_model.h"
#include "client/modules/party/hero_draft.h"

namespace othismos {

class PartyModel {
 public:
  enum class Section : std::uint8_t { hero, creation, recruits };

  // `send` is given whole commands, with their party and hero.
  explicit PartyModel(HeroChange send) : send_(std::move(send)) {}

  void hear(const wire::ServerFrame& frame);
  void refresh() const { change({}); }

  void show(wire::PartyKind kind);
  void choose(int hero);
  void step(int way);
  void begin_creation();
  void begin_recruiting() { open(Section::recruits); }
  void recruit(const std::string& ready_made) const;
  // Of the chosen hero.
  void change(wire::PartyCommand command) const;
  // Does nothing unless that hero is still on show.
  void dismiss(wire::PartyKind kind, int hero) const;

  // Of the hero who is being made, or else of the chosen one.
  void begin_fitting(const Lore& lore);
  void draw_looks_by_lot(const Lore& lore);
  void keep_looks();

  wire::PartyKind kind() const { return kind_; }
  // Whether the server has said what this party holds.
  bool known() const { return party_.classes_size() > 0; }
  const wire::PartyView& party() const { return party_; }
  Section section() const { return section_; }
  // Null if the party is empty.
  const wire::HeroView* chosen() const;

  HeroDraft draft;
  GearModel gear;
  bool shows_talents = false;           // In place of the sheet and the gear.
  std::optional<wire::Outfit> fitting;  // While looks are being tried on.
  // Where there is room for one at a time. The roster is 0, and the section's own come after.
  int pane = 0;

 private:
  void open(Section section);

  HeroChange send_;
  wire::PartyKind kind_ = wire::COOP_PARTY;
  wire::PartyView party_;
  Section section_ = Section::hero;
  int hero_ = 0;
  int lots_ = 0;
};

}  // namespace othismos
