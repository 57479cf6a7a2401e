#include "dojo/bench/sanitizers.hpp"

#include "dojo/bench/test_run.hpp"

namespace dojo {

// Debian's clang looks for one fixed name, and gives up if that is not installed.
std::string symbolizer_option(const fs::path& compiler) {
  for (const auto& name :
       Words{canonical(compiler).parent_path() / "llvm-symbolizer", "addr2line"}) {
    if (const auto program = support::find_program(name)) {
      return fmt::format("allow_addr2line=1:external_symbolizer_path='{}'", program->string());
    }
  }
  return "";
}

void require_sanitizers(const Words& compiler) {
  const support::TemporaryFolder folder;
  support::write_file(folder / "probe.cpp",
                      "extern \"C\" void __asan_init();\n"
                      "int main() { __asan_init(); }\n");
  auto outcome = support::run(
      {.words = compiler + Words{sanitizers, "probe.cpp", "-o", "probe"}, .folder = folder.path()});
  if (outcome.succeeded()) {
    outcome = support::run(
        {.words = {folder / "probe"}, .environment = {{"ASAN_OPTIONS", "detect_leaks=0"}}});
  }
  if (!outcome.succeeded()) {
    throw support::Error{
        "the sanitizers do not work with {}, so a fault of memory cannot be judged here. Run "
        "'./dojo setup' to install them (libclang-rt-19-dev), or name another compiler in "
        "DOJO_CXX.\n{}",
        compiler.front(), excerpt(outcome.errors, 5)};
  }
}

void require_located_crashes(const Bench& bench) {
  const Code code{
      {"probe.cpp", "TEST(A, B) { int* one = new int; delete one;\nEXPECT_EQ(*one + 1, 0); }"}};
  const auto verdict =
      run_tests(Executable{bench, {units_of({"probe.cpp"}, code, {Flavour::sanitized})}}).verdict;
  if (!support::contains(verdict.detail, "went wrong at probe.cpp:2")) {
    throw support::Error{
        "a crash would have no file or line. Run './dojo setup' to install llvm-symbolizer "
        "(llvm-19). A planted one gave:\n{}",
        plain_text_of(verdict)};
  }
}

}  // namespace dojo
