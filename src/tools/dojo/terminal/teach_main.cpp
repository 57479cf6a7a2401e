#include "dojo/terminal/watch.hpp"
#include "support/program.hpp"

// What `dojo` does with no arguments. The launcher builds only this for a learner's first verdict.
int main() {
  return support::run_program("dojo", [] {
    support::defer_interruptions();
    dojo::teach(dojo::Workspace::chosen_by_user());
    return support::Exit::done;
  });
}
