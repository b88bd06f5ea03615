// All that a server has to play with: its content, and the mods that a table may add.
#pragma once

#include "server/content/load.h"

namespace othismos {

struct ContentSources {
  std::filesystem::path content;
  std::vector<std::filesystem::path> mods;  // Folders or zips.
  std::filesystem::path mods_folder;        // Of more. It may be empty, or not be there.
  std::filesystem::path tried;              // A file that a maker is at work on, or FILE#ID.

  bool operator==(const ContentSources&) const = default;
};

struct Stock {
  // A mod of the folder that can't be offered. One such does not keep the rest from being played.
  struct Reject {
    std::string name;
    std::string faults;  // A line for each.
  };

  // Throws ContentError. Players are shown it, so files are named without the folders that they lie
  // in.
  std::shared_ptr<const Edition> edition_with(const std::vector<ModPointer>& picked) const;

  std::shared_ptr<const Edition> edition;
  Mods mods;
  std::vector<Reject> rejects;
  std::vector<std::string> warnings;
  std::optional<wire::CreateMatch> trial;  // What plays the file that is tried.
};

// The rest throw ContentError.

// For a file that is tried, the one edition has all the mods in it.
Stock take_stock(const ContentSources& sources);

// The content with all of `sources.mods`, and those of the folder that they need.
std::shared_ptr<const Edition> load_edition(const ContentSources& sources);

}  // namespace othismos
