#include "dojo/terminal/commands/commands.hpp"
#include "dojo/work/exercise/judge.hpp"

namespace commands {

Exit verify_exercises(const WorkOptions& options) {
  const auto exercises = options.name.empty() ? dojo::all_exercises()
                                              : std::vector{dojo::exercise_named(options.name)};
  std::size_t sound = 0;
  for (const auto& exercise : exercises) {
    const auto faults = dojo::faults_in(exercise);
    fmt::print("{:<7}{}\n", faults.empty() ? "ok" : "FAULTY", exercise.name);
    for (const auto& fault : faults) {
      fmt::print("{}\n", fault);
    }
    std::fflush(stdout);
    sound += faults.empty() ? 1U : 0U;
  }
  fmt::print("{} of {} exercises are sound.\n", sound, exercises.size());
  return sound > 0 && sound == exercises.size() ? Exit::done : Exit::not_yet;
}

}  // namespace commands
