#include "client/bots/report.h"

#include <fmt/format.h>

namespace othismos {
namespace {

using nlohmann::ordered_json;

struct Series {
  const char* key;
  const char* name;
  const char* stroke;  // A dash as well as a colour tells them apart.
};

std::string chart_of(const ordered_json& timeline, const char* title, double unit,
                     const std::vector<Series>& all) {
  if (timeline.empty() || !timeline[0].contains(all[0].key)) return "";
  const double last = std::max(1.0, timeline.back()["second"].get<double>());
  double top = 1;
  for (const auto& point : timeline) top = std::max(top, point[all.back().key].get<double>());
  std::string svg;
  for (int line = 0; line <= 4; ++line) {
    svg += fmt::format(
        "<path d='M70 {0}H790' stroke='#4A3427'/><text x='62' y='{1}' "
        "text-anchor='end'>{2:.5g}</text>"
        "<text x='{3}' y='250' text-anchor='middle'>{4:.4g} s</text>",
        230 - 50 * line, 235 - 50 * line, top * line / 4 / unit, 70 + 175 * line, last * line / 4);
  }
  for (int index = 0; const auto& [key, name, stroke] : all) {
    std::string points;
    for (const auto& point : timeline)
      points += fmt::format("{:.1f},{:.1f} ", 70 + 700 * point["second"].get<double>() / last,
                            230 - 200 * point[key].get<double>() / top);
    const int x = 70 + 150 * index++;
    svg += fmt::format(
        "<g fill='none' stroke-width='2' {}><polyline points='{}'/><path d='M{} 10h30'/></g><text "
        "x='{}' y='15'>{}</text>",
        stroke, points, x, x + 36, name);
  }
  return fmt::format("<h2>{0}</h2><svg viewBox='0 0 800 260' role='img' aria-label='{0}'>{1}</svg>",
                     title, svg);
}

}  // namespace

std::string table_of(const ordered_json& figures) {
  std::string table;
  for (const auto& [key, value] : figures.items()) {
    if (value.is_primitive()) table += fmt::format("{:<26}{:>12}\n", key + ":", value.dump());
  }
  return table;
}

std::string page_of(const ordered_json& figures) {
  constexpr const char* solid = "stroke='#F2C14E'";
  constexpr const char* dashed = "stroke='#9CCFD0' stroke-dasharray='6 3'";
  const ordered_json& timeline = figures["timeline"];
  return "<!doctype html><html lang='en'><meta charset='utf-8'><title>Othismos load test</title>"
         "<style>body{background:#1A1310;color:#F4E6C6;font:16px "
         "sans-serif;max-width:800px;margin:2em auto}"
         "h1,h2{color:#E58B4A}text{fill:#F4E6C6;font-size:13px}</style><h1>Othismos load "
         "test</h1>" +
         std::string(figures["bots_were_the_bottleneck"]
                         ? "<p>The bots used a whole core, so the server may have more to give.</p>"
                         : "") +
         chart_of(timeline, "Commands a second", 1, {{"commands_per_s", "applied", solid}}) +
         chart_of(timeline, "Latency, in ms", 1000,
                  {{"p50_us", "median", solid}, {"p99_us", "99th percentile", dashed}}) +
         chart_of(timeline, "Server memory, in MiB", 1024,
                  {{"server_rss_kib", "resident", solid}}) +
         "<h2>Figures</h2><pre>" + table_of(figures) + "</pre></html>\n";
}

}  // namespace othismos
