#include "dojo/work/catalogue.hpp"

#include "dojo/work/change_request.hpp"
#include "dojo/work/exercise/exercise_work.hpp"
#include "dojo/work/own_folder.hpp"
#include "dojo/work/session.hpp"
#include "dojo/work/step_copy.hpp"

namespace dojo {

const std::vector<Brief>& all_briefs() {
  static const auto all = mapped(all_exercises(), ExerciseWork::brief_of) +
                          std::vector{Session::its_brief()} +
                          mapped(changes, ChangeRequest::brief_of);
  return all;
}

std::unique_ptr<Work> work_named(const Workspace& workspace, const std::string& name) {
  constexpr std::string_view copies = "history/";
  if (name == Session::its_brief().name) {
    return std::make_unique<Session>(workspace);
  }
  if (std::ranges::count(changes, name, &Change::name) > 0) {
    return std::make_unique<ChangeRequest>(workspace, change_named(name));
  }
  if (const auto dash = name.rfind('-'); name.starts_with(copies) && dash != std::string::npos) {
    const auto history =
        open_series(name.substr(copies.size(), dash - copies.size()), usual_places());
    return std::make_unique<StepCopy>(workspace, history,
                                      find_step(history.steps(), name.substr(dash + 1)));
  }
  return std::make_unique<ExerciseWork>(workspace, exercise_named(name));
}

bool is_a_path(const std::string& word) {
  return (word == "." || word == ".." || word.find('/') != std::string::npos) &&
         (!word.starts_with("history/") || fs::is_directory(word));
}

std::unique_ptr<Work> work_at(const Workspace& workspace, const std::string& word) {
  return is_a_path(word) ? std::make_unique<OwnFolder>(workspace, word)
                         : work_named(workspace, word);
}

std::unique_ptr<Work> work_behind_steps(const Workspace& workspace, const std::string& name) {
  if (name.find('@') != std::string::npos) {
    throw support::Error{
        "those are the steps of your own folder, and the dojo changes nothing in it"};
  }
  const auto dash = name.find_last_not_of("0123456789");
  const bool is_numbered = dash + 1 < name.size() && dash == name.rfind('-');
  return work_named(workspace,
                    is_numbered && !workspace.has_started(name) ? name.substr(0, dash) : name);
}

}  // namespace dojo
