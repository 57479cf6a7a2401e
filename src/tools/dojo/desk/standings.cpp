#include "dojo/desk/standings.hpp"

#include <nlohmann/json.hpp>

#include "support/json.hpp"

namespace dojo {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Standing, done, hints_seen)

constexpr int standings_version = 1;

fs::path standings_file(const Workspace& workspace) {
  return workspace.notes() / "progress.json";
}

std::optional<Standings> read_standings(const Workspace& workspace) {
  const auto file = standings_file(workspace);
  if (!fs::exists(file)) {
    return Standings{};
  }
  try {
    const auto stored = nlohmann::json::parse(support::read_file(file));
    if (const int version = stored.at("version"); version > standings_version) {
      throw support::Error{
          "{} has format version {}, and this dojo knows up to {}; update the project", shown(file),
          version, standings_version};
    }
    return stored.at("exercises").get<Standings>();
  } catch (const nlohmann::json::exception&) {
    return std::nullopt;
  }
}

void update_standings(const Workspace& workspace, const std::function<void(Standings&)>& change) {
  workspace.exclusively([&] {
    auto standings = read_standings(workspace).value_or(Standings{});
    change(standings);
    const nlohmann::json stored{{"version", standings_version}, {"exercises", standings}};
    support::write_file(standings_file(workspace), support::indented(stored));
  });
}

}  // namespace dojo
