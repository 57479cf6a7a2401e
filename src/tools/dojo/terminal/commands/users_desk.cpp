#include "dojo/terminal/commands/commands.hpp"
#include "dojo/work/catalogue.hpp"

namespace commands {

dojo::Desk desk_for(std::unique_ptr<dojo::Work> work) {
  auto bench = bench_for(work->folder());
  return {std::move(work), std::move(bench)};
}

dojo::Desk desk_named(const std::string& name) {
  const auto workspace = dojo::Workspace::chosen_by_user();
  const auto chosen =
      name.empty() ? dojo::Course{workspace, bench_for(workspace.root())}.next_unsolved() : name;
  if (!chosen) {
    throw support::Error{"every exercise is done, so name the one that you mean"};
  }
  return desk_for(work_at(workspace, *chosen));
}

}  // namespace commands
