#include "dojo/command/work.hpp"

#include "dojo/command/site.hpp"
#include "dojo/compare/change_request.hpp"
#include "dojo/history/practice.hpp"
#include "dojo/session/session.hpp"
#include "dojo/workshop/course.hpp"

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

// A learner's text need not be UTF-8, but JSON must.
void print_json(const nlohmann::ordered_json& json) {
  fmt::print("{}\n", json.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace));
}

}  // namespace commands
