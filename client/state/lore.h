#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <typeindex>

#include "client/art/art_files.h"
#include "proto/wire.h"

namespace othismos {

// What a server has said of its content: the words and drawings behind each id, and its maps.
class Lore {
 public:
  using Entry = wire::Glossary::Entry;

  Lore(const wire::Library& library, std::shared_ptr<const Art> art)
      : art_(std::move(art)),
        maps_(library.maps().begin(), library.maps().end()),
        pitches_(library.pitches().begin(), library.pitches().end()),
        worlds_(library.worlds().begin(), library.worlds().end()),
        lessons_(library.lessons().begin(), library.lessons().end()),
        puzzles_(library.puzzles().begin(), library.puzzles().end()),
        drafts_(library.drafts()) {
    std::ranges::stable_sort(pitches_, std::greater{}, &wire::Pitch::files);
    for (const wire::Card& card : library.cards()) cards_[card.id()] = card;
    for (const Entry& entry : library.glossary().entries()) {
      entries_[{entry.kind(), entry.id()}] = entry;
    }
  }

  const std::shared_ptr<const Art>& art() const { return art_.served(); }
  const ArtFiles& files() const { return art_; }

  // What a module makes of the files, as `T(files())`. It is made once, and lasts as long as this.
  template <typename T>
  T& read_as() const {
    std::shared_ptr<void>& made = readings_[typeid(T)];
    if (!made) made = std::make_shared<T>(art_);
    return *static_cast<T*>(made.get());
  }

  // An empty one for an unknown id.
  const Entry& entry(wire::Glossary::Kind kind, const std::string& id) const {
    const auto found = entries_.find({kind, id});
    return found == entries_.end() ? Entry::default_instance() : found->second;
  }
  const Entry& terrain(const std::string& id) const { return entry(wire::Glossary::TERRAIN, id); }
  const Entry& condition(const std::string& id) const {
    return entry(wire::Glossary::CONDITION, id);
  }
  const Entry& spell(const std::string& id) const { return entry(wire::Glossary::SPELL, id); }
  const Entry& ware(const std::string& id) const { return entry(wire::Glossary::WARE, id); }
  const Entry& talent(const std::string& id) const { return entry(wire::Glossary::TALENT, id); }
  const Entry& trap(const std::string& id) const { return entry(wire::Glossary::TRAP, id); }

  const wire::Card& card(const std::string& id) const {
    return cards_.contains(id) ? cards_.at(id) : wire::Card::default_instance();
  }
  const wire::Ground& ground(const std::string& map) const {
    const auto found = std::ranges::find(maps_, map, &wire::MapView::id);
    return found == maps_.end() ? wire::Ground::default_instance() : found->ground();
  }

  const std::map<std::string, wire::Card>& cards() const { return cards_; }
  const std::vector<wire::MapView>& maps() const { return maps_; }
  bool drafts() const { return drafts_; }

  // The widest first.
  const std::vector<wire::Pitch>& pitches() const { return pitches_; }
  const std::vector<wire::WorldMap>& worlds() const { return worlds_; }
  const std::vector<wire::Lesson>& lessons() const { return lessons_; }
  const std::vector<wire::Puzzle>& puzzles() const { return puzzles_; }
  std::vector<const Entry*> all_of(wire::Glossary::Kind kind) const {
    std::vector<const Entry*> all;
    for (const auto& [key, one] : entries_) {
      if (key.first == kind) all.push_back(&one);
    }
    return all;
  }

 private:
  ArtFiles art_;
  mutable std::map<std::type_index, std::shared_ptr<void>> readings_;
  std::map<std::pair<wire::Glossary::Kind, std::string>, Entry> entries_;
  std::vector<wire::MapView> maps_;
  std::vector<wire::Pitch> pitches_;
  std::vector<wire::WorldMap> worlds_;
  std::vector<wire::Lesson> lessons_;
  std::vector<wire::Puzzle> puzzles_;
  std::map<std::string, wire::Card> cards_;
  bool drafts_;
};

}  // namespace othismos
