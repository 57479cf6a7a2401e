#include "dojo/room/comparison.hpp"

#include "dojo/compare/views.hpp"
#include "dojo/render/lessons.hpp"
#include "dojo/room/limits.hpp"

namespace room {
namespace {

// One pair's code must not spoil the page for the others.
dojo::Measures measures_of(const dojo::Design& design, const std::vector<dojo::Measures>& untimed) {
  try {
    return (untimed.empty() ? dojo::measure_untimed({design}) : timed({design}, untimed)).front();
  } catch (const support::Error& error) {
    return {.name = design.name, .contract = {dojo::Result::crash, error.what()}};
  }
}

}  // namespace

void Comparison::begin(std::vector<dojo::Design> designs, const Costs& costs,
                       const fs::path& site) {
  const std::scoped_lock lock{mutex_};
  if (progress_.at("is_running")) {
    throw Refusal{409, "a comparison is running already"};
  }
  progress_ = {{"designs", designs.size()}, {"measured", 0}, {"is_running", true}, {"trouble", ""}};
  running_ = std::async(std::launch::async, [this, costs, site, all = std::move(designs)] {
    try {
      write(all, costs, site);
      note({{"is_running", false}});
    } catch (const std::exception& error) {
      note({{"is_running", false}, {"trouble", error.what()}});
    }
  });
}

void Comparison::write(const std::vector<dojo::Design>& designs, const Costs& costs,
                       const fs::path& site) {
  const dojo::Site pages{site, {{"Comparison", "index.html"}, {"Lessons", dojo::lessons_address}}};
  dojo::write_lessons(pages);
  std::vector<dojo::Measures> all;
  for (const auto& design : designs) {
    note({{"measured", all.size()}});
    all.emplace_back(measures_of(design, {})).costs = costs.at(design.name);
  }
  pages.write("index.html", dojo::comparison_title, comparison_content(designs, all));
  note({{"measured", all.size()}});
  for (std::size_t at = 0; at < all.size(); ++at) {
    all[at] = measures_of(designs[at], {all[at]});
  }
  pages.write("index.html", dojo::comparison_title, comparison_content(designs, all));
}

void Comparison::note(const Json& news) {
  const std::scoped_lock lock{mutex_};
  progress_.update(news);
}

Json Comparison::progress() const {
  const std::scoped_lock lock{mutex_};
  return progress_;
}

}  // namespace room
