#include "dojo/series/journal.hpp"

#include "support/file_lock.hpp"

namespace dojo {
namespace {

using Calendar = std::chrono::system_clock;

constexpr std::size_t entries_to_a_landmark = 64;

bool apply_entry(std::string_view entry, Record& record) {
  const auto edits = take_record(entry);
  return edits && apply_edits(*edits, record);
}

std::string field_of(const Record& record, const char* name) {
  const auto found = record.find(name);
  return found == record.end() ? "" : found->second;
}

Light light_of(const Record& record) {
  const auto field = [&](const char* name) { return field_of(record, name); };
  Light light{.phase = field("phase"),
              .result = result_labelled(field("verdict")),
              .title = field("event"),
              .at = seconds_in(field("seconds")),
              .lines = std::strtoul(field("lines").c_str(), nullptr, 10),
              .is_start = field("is start") == "true",
              .has_event = !field("event").empty(),
              .guess = field("guess")};
  if (!light.has_event) {
    light.title = (light.result == Result::done ? "" : field("verdict") + ": ") + field("summary");
  }
  if (record.contains("findings")) {
    light.findings = static_cast<std::size_t>(std::ranges::count(record.at("findings"), '\n'));
  }
  return light;
}

}  // namespace

std::optional<std::size_t> red_since(const Lights& lights, std::size_t step) {
  if (!lights.at(step - 1).is_in_the_red()) {
    return std::nullopt;
  }
  while (step > 1 && lights[step - 1].phase != "progress" && lights[step - 2].is_in_the_red()) {
    --step;
  }
  return step;
}

// Version 1 kept no phases, so its steps are named as they are read.
Journal::Journal(fs::path file) : file_{std::move(file)}, ledger_{file_} {
  auto [entries, is_version_one, damage] = ledger_.read();
  damage_ = std::move(damage);
  Record old;
  for (auto& entry : entries) {
    if (!apply_entry(entry, is_version_one ? old : tip_)) {
      damage_ = fmt::format("The record of your steps, {}, was damaged after step {}.\n",
                            file_.string(), lights_.size());
      ledger_.distrust();
      return;
    }
    if (!is_version_one) {
      entries_.push_back(std::move(entry));
      note();
    } else if (const auto step = step_for(save_of(old))) {
      take(overlaid(*step, {{"time", field_of(old, "time")}}));
    }
  }
}

void Journal::refresh() {
  if (ledger_.has_changed()) {
    *this = Journal{file_};
  }
}

void Journal::take(const Record& record) {
  entries_.push_back(packed(edits_between(tip_, record)));
  tip_ = record;
  note();
}

void Journal::note() {
  const auto place = entries_.size() - 1;
  if (place % entries_to_a_landmark == 0) {
    landmarks_.push_back(tip_);
  }
  if (const auto kind = field_of(tip_, "kind"); kind == "start") {
    start_place_ = place;
  } else if (kind == "step") {
    places_.push_back(place);
    lights_.push_back(light_of(tip_));
  }
  last_run_ = field_of(tip_, "tests").empty() ? last_run_ : place;
}

Record Journal::record_at(std::size_t place) const {
  if (place + 1 == entries_.size()) {
    return tip_;
  }
  auto record = landmarks_.at(place / entries_to_a_landmark);
  for (auto at = place - (place % entries_to_a_landmark) + 1; at <= place; ++at) {
    apply_entry(entries_[at], record);
  }
  return record;
}

std::size_t Journal::last_step(const std::function<bool(const Light&)>& is_so) const {
  return static_cast<std::size_t>(lights_.rend() -
                                  std::ranges::find_if(lights_.rbegin(), lights_.rend(), is_so));
}

std::optional<Save> Journal::start() const {
  return start_place_ ? std::optional{save_of(record_at(*start_place_))} : std::nullopt;
}

Seconds Journal::length() const {
  return seconds_in(field_of(tip_, "seconds"));
}

std::optional<Calendar::time_point> Journal::last_written() const {
  return tip_.empty() ? std::nullopt
                      : std::optional{Calendar::time_point{seconds_in(field_of(tip_, "time"))}};
}

std::optional<Record> Journal::step_for(const Save& save) const {
  auto inside = save;
  inside.code = only(save.code, is_inside);
  const auto first = start().value_or(lights_.empty() ? inside : step(1));
  Past past{.before = lights_.empty() ? first : step(lights_.size()), .is_first = lights_.empty()};
  const auto result = save.judgement.verdict.result;
  if (!past.is_first && inside.code == past.before.code && result == lights_.back().result) {
    return std::nullopt;
  }
  if (!entries_.empty()) {
    past.last_run = tests_in(field_of(record_at(last_run_), "tests"));
  }
  const bool is_start = inside.code == first.code;
  const auto passed = last_step(&Light::tests_pass);
  past.goes_back = is_start || (passed != 0 && inside.code == step(passed).code);
  return overlaid(record_of(inside),
                  {{"kind", "step"},
                   {"phase", phase_of(inside, past)},
                   {"lines", std::to_string(lines_changed(past.before.code, inside.code))},
                   {"is start", fmt::format("{}", is_start)}});
}

void Journal::change(const std::function<std::optional<Record>()>& next) {
  const support::FileLock lock{file_.parent_path() / ".lock"};
  refresh();
  auto record = next();
  if (record) {
    (*record)["time"] = std::to_string(Calendar::to_time_t(Calendar::now()));
    take(*record);
  }
  ledger_.write(entries_, record.has_value());
  damage_.clear();
}

void Journal::begin(const Save& start) {
  change([&] {
    return lights_.empty() ? std::optional{overlaid(record_of(start), {{"kind", "start"}})}
                           : std::nullopt;
  });
}

void Journal::add(const Save& save) {
  change([&] { return step_for(save); });
}

void Journal::end(Seconds at) {
  change(
      [&] { return overlaid(tip_, {{"kind", "end"}, {"seconds", std::to_string(at.count())}}); });
}

}  // namespace dojo
