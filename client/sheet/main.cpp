// othismos-sheet: draws figures in their clips.
#include <CLI/CLI.hpp>
#include <iostream>

#include "client/sheet/contact_sheet.h"
#include "shared/system/folders.h"

int main(int count, char** words) try {
  using namespace othismos;
  SheetOrder order;
  std::string file;
  std::filesystem::path folder = shipped_folder() / "content" / "art";
  CLI::App app("Draws a contact sheet of figures in their clips.");
  app.add_option("file", file, "The PNG file to write")->required();
  app.add_option("figures", order.figures, "Drawings. Join a body and its pieces with +")
      ->required();
  app.add_option("--art", folder, "A content's art folder")->check(CLI::ExistingDirectory);
  app.add_option("--clips", order.clips, "With commas between")
      ->delimiter(',')
      ->allow_extra_args(false);
  app.add_option("--frames", order.frames, "Of each clip")->check(CLI::Range(1, 32));
  app.add_option("--stature", order.stature, "A man's height, in pixels")
      ->check(CLI::Range(20, 1000));
  app.add_flag("--red", order.red, "Paint red figures");
  CLI11_PARSE(app, count, words);
  save_contact_sheet(order, ArtFiles(std::make_shared<const Art>(art_in(folder))), file);
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
