#include <fmt/format.h>

#include "client/modules/common/figures.h"
#include "client/modules/common/money.h"
#include "client/modules/library/reference_model.h"
#include "client/modules/library/screens.h"
#include "shared/text.h"

namespace othismos {
namespace {

bool is_figure(const Lore::Entry& entry) { return entry.art().starts_with("figures/"); }

void paint_emblem(Canvas& canvas, const Lore& lore, const Lore::Entry& entry, Box box) {
  if (is_figure(entry)) return medallion(canvas, *figure_of(entry.art(), lore), Livery::ours, box);
  if (entry.art().empty() && entry.floor().empty())
    return medallion(canvas, "figures/hoplite-rest", Livery::ours, box);
  canvas.draw(entry.floor(), box);
  canvas.draw(entry.art(), box);
}

Element emblem_of(const Lore& lore, const Lore::Entry& entry, Em side) {
  return painted(
             [&lore, &entry](Canvas& canvas, Box box) { paint_emblem(canvas, lore, entry, box); })
      .size(side);
}

Element plate_of(const Lore& lore, const Lore::Entry& entry, float time) {
  return painted([&lore, &entry, time](Canvas& canvas, Box box) {
    const FigurePointer figure = figure_of(is_figure(entry) ? entry.art() : "", lore);
    portrait(canvas, *figure, Livery::ours, box, looping(figure->clip("idle"), time));
    if (!is_figure(entry))
      paint_emblem(canvas, lore, entry,
                   Box::around(box.at(box.width / 2, box.height * 0.45F), box.height * 0.55F));
    if (box.width < 2.4F * box.height) return;
    for (const float share : {0.15F, 0.85F})
      canvas.draw("palmette",
                  Box::around(box.at(box.width * share, box.height * 0.68F), box.height * 0.4F),
                  {palette::glaze});
  });
}

Element article_of(const View& view, const Lore* lore, const Lore::Entry* entry) {
  if (!lore || !entry) return panel(spacer());
  const Element name = text(entry->name(), {TextSize::title, palette::gold, true});
  Element words = column({view.cramped() ? row({emblem_of(*lore, *entry, 2_em), name}) : name,
                          text(spell_coins(entry->figures()), style::label),
                          text(spell_coins(entry->text()),
                               {.size = view.cramped() ? TextSize::body : TextSize::heading})})
                      .most_width(44_em);
  const Em plate_height{0.42F * view.size.y / view.theme.length(1_em)};
  // A name for each entry, so that a new one is read from its top.
  return panel(
      column({view.cramped() ? Element() : plate_of(*lore, *entry, view.time).height(plate_height),
              scroll("article:" + entry->id(), words.pad(Space::tight).name("article").focusable())
                  .grow()}));
}

class ReferenceModule : public Module {
 public:
  explicit ReferenceModule(const Services& services) : services_(services) {}

  Page page(const View& view) override {
    const Lore* lore = services_.client.lore_in_hand();
    const auto entries = lore ? model_.entries(*lore) : std::vector<const Lore::Entry*>();
    const Element search = field("search", model_.sought, {"Search", longest_name});
    const Element done =
        button("back", {"Done", Action::back}, [this] { services_.navigation.back(); });
    Element body = row().align(Anchor::stretch);
    if (view.cramped()) {
      body.add(
          column({chooser("shelf", model_.heading(), [this](int by) { model_.step_shelf(by); }),
                  search, index(view, entries).grow()})
              .width(13_em));
      body.add(
          column({article_of(view, lore, model_.chosen(entries)).grow(), row({spacer(), done})})
              .least_width(18_em)
              .grow());
    } else {
      body.add(column({search, scroll("shelves", shelves()).grow(), done}).width(12_em));
      body.add(panel(model_.heading(), index(view, entries)).least_width(16_em).grow());
      body.add(article_of(view, lore, model_.chosen(entries)).least_width(20_em).grow(3));
    }
    body.on(Action::next, [this] { model_.step_shelf(1); });
    body.on(Action::previous, [this] { model_.step_shelf(-1); });
    return {.title = "Reference", .subtitle = "As this server has it", .body = body};
  }

 private:
  Element shelves() {
    Element list = column().gap(Space::tight);
    for (int at = 0; at < std::ssize(ReferenceModel::shelves); ++at)
      list.add(button(fmt::format("shelf:{}", at),
                      {.label = ReferenceModel::shelves.at(at).name, .lit = model_.shelf() == at},
                      [this, at] { model_.open_shelf(at); }));
    return list;
  }

  Element index(const View& view, const std::vector<const Lore::Entry*>& entries) {
    if (entries.empty())
      return column(
          {text(services_.client.lore_in_hand() ? "Nothing of that name." : "You are on no server.",
                {.colour = palette::dust, .align = Align::centre})});
    const Lore::Entry* chosen = model_.chosen(entries);
    Element list = column().gap(Space::hair);
    for (int at = 0; const Lore::Entry* entry : entries) {
      const Callback choose = [this, entry] { model_.choose(*entry); };
      Element item = list_item(
          fmt::format("entry:{}", at++),
          row({emblem_of(*services_.client.lore_in_hand(), *entry, view.cramped() ? 1.3_em : 2_em),
               text(entry->name(), {.bold = entry == chosen}).grow()}),
          entry == chosen, choose);
      // The focus turns the pages as it goes. The mouse must be free to cross the list.
      if (view.device != Device::mouse) item.on_highlight(choose);
      if (entry == chosen) item.first_focus();
      list.add(item);
    }
    return scroll(fmt::format("entries:{}", model_.heading()), list);
  }

  Services services_;
  ReferenceModel model_;
};

}  // namespace

std::unique_ptr<Module> make_reference(const Services& services) {
  return std::make_unique<ReferenceModule>(services);
}

}  // namespace othismos
