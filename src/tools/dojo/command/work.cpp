#include "dojo/command/work.hpp"

#include "dojo/command/site.hpp"
#include "dojo/compare/change_request.hpp"
#include "dojo/history/practice.hpp"
#include "dojo/session/session.hpp"
#include "dojo/workshop/course.hpp"
#include "support/json.hpp"

namespace commands {

dojo::Verdict check_work(const dojo::Workspace& workspace, const std::string& name,
                         const std::string& event) {
  constexpr std::string_view copies = "history/";
  const auto code = [&] { return dojo::code_in(workspace.folder_of(name)); };
  if (name == dojo::session_name) {
    return check_session(workspace, event);
  }
  if (dojo::ChangeRequest::is_one(name)) {
    return dojo::ChangeRequest{workspace, name}.check(code(), event);
  }
  if (const auto dash = name.rfind('-'); name.starts_with(copies) && dash != std::string::npos) {
    const auto history =
        open_series(name.substr(copies.size(), dash - copies.size()), history_places());
    const auto wanted = name.substr(dash + 1);
    const auto& step = find_step(history.steps(), wanted);
    return dojo::Practice{workspace, history, step}.check(code(), event);
  }
  return dojo::Course{workspace}.check(dojo::exercise_named(name), event);
}

void print_json(const nlohmann::ordered_json& json) {
  fmt::print("{}", support::indented(json));
}

}  // namespace commands
