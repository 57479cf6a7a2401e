// What a check of src/life costs, beside the compiler merely reading the same files.
#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include <filesystem>
#include <string>
#include <vector>

#include "support/files.hpp"
#include "support/process.hpp"

namespace {

double processor_seconds_of_children() {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         (static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6);
}

void run(benchmark::State& state, const support::Command& command) {
  const double before = processor_seconds_of_children();
  if (!support::run(command).succeeded()) {
    state.SkipWithError("the command failed");
  }
  state.SetIterationTime(processor_seconds_of_children() - before);
}

support::Command check_with(const support::TemporaryFolder& cache) {
  return {.words = {LIFE_BIN "/calisthenics", "src/life"},
          .folder = LIFE_ROOT,
          .environment = {{"XDG_CACHE_HOME", cache.path()}}};
}

void compile(benchmark::State& state, bool with_headers) {
  support::Command command{.words = {"clang++-19", "-std=c++20", "-fsyntax-only", "-Isrc"},
                           .folder = LIFE_ROOT};
  for (const auto& file : support::files_under(LIFE_ROOT "/src/life")) {
    if (file.extension() == ".cpp" || (with_headers && file.extension() == ".hpp")) {
      command.words.push_back("src/life" / file);
    }
  }
  for ([[maybe_unused]] auto repetition : state) {
    run(state, command);
  }
}

void compiler_on_every_file(benchmark::State& state) {
  compile(state, true);
}

void compiler_on_cpp_files_only(benchmark::State& state) {
  compile(state, false);
}

void checker_with_empty_cache(benchmark::State& state) {
  for ([[maybe_unused]] auto repetition : state) {
    run(state, check_with(support::TemporaryFolder{}));
  }
}

void checker_with_full_cache(benchmark::State& state) {
  const support::TemporaryFolder cache;
  support::run(check_with(cache));
  for ([[maybe_unused]] auto repetition : state) {
    run(state, check_with(cache));
  }
}

// The work is done by other processes, whose time Google Benchmark does not count.
constexpr auto by_processor_time = [](auto* benchmark) {
  benchmark->UseManualTime()->Unit(benchmark::kMillisecond)->Iterations(3);
};

BENCHMARK(compiler_on_every_file)->Apply(by_processor_time);
BENCHMARK(compiler_on_cpp_files_only)->Apply(by_processor_time);
BENCHMARK(checker_with_empty_cache)->Apply(by_processor_time);
BENCHMARK(checker_with_full_cache)->Apply(by_processor_time);

}  // namespace
