#include "client/audio/repertoire.h"

#include "client/art/sound_files.h"

namespace othismos {
namespace {

constexpr std::size_t most_scores_kept = 16;

}  // namespace

Repertoire::Repertoire(std::shared_ptr<const Art> own) : own_{std::move(own)} {
  SoundBook book;
  add_sounds(*own_.art, sound_budget, book, own_.faults);
  own_.sounds = served_.sounds = std::make_shared<const SoundBook>(std::move(book));
}

void Repertoire::use(const std::shared_ptr<const Art>& served) {
  if (served == served_.art) return;
  served_ = {served, own_.sounds};
  SoundBook book;
  if (served) add_sounds(*served, sound_budget, book, served_.faults);
  if (book.empty()) return;
  book.insert(own_.sounds->begin(), own_.sounds->end());
  served_.sounds = std::make_shared<const SoundBook>(std::move(book));
}

std::shared_ptr<const Composition> Repertoire::Shelf::score(const std::string& name) {
  const std::string file = "scores/" + name + ".toml";
  if (!art || !art->contains(file)) return nullptr;
  if (!scores.contains(name)) {
    if (scores.size() == most_scores_kept) scores.clear();
    Composition read = read_score(art->at(file), file, faults);
    scores[name] = read.notes.empty() ? nullptr : std::make_shared<Composition>(std::move(read));
  }
  return scores.at(name);
}

std::shared_ptr<const Composition> Repertoire::score(const std::string& name) {
  const auto served = served_.score(name);
  return served ? served : own_.score(name);
}

FoundSound Repertoire::sound(const std::vector<std::string>& names) const {
  for (const std::string& name : names) {
    if (const auto found = sounds().find(name); found != sounds().end())
      return {served_.sounds, &found->second};
  }
  return {};
}

FoundSound Repertoire::ambience(const std::string& name) const {
  FoundSound named = sound({std::string(ambience_prefix) + name});
  if (named.recipe || name.empty()) return named;
  const auto* found = ambience_of({{name, 100.F}}, sounds());
  return found ? FoundSound{served_.sounds, &found->second} : FoundSound{};
}

std::vector<std::string> Repertoire::score_names() const {
  std::set<std::string> names;
  for (const Art* art : {own_.art.get(), served_.art.get()}) {
    if (!art) continue;
    for (const auto& [file, text] : *art) {
      if (file.starts_with("scores/") && file.ends_with(".toml"))
        names.insert(std::filesystem::path(file).lexically_relative("scores").replace_extension());
    }
  }
  return {names.begin(), names.end()};
}

std::vector<std::string> Repertoire::faults() const {
  std::vector<std::string> all = own_.faults.remarks();
  std::ranges::copy(served_.faults.remarks(), std::back_inserter(all));
  return all;
}

}  // namespace othismos
