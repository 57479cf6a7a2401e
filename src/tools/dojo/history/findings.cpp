#include "dojo/history/findings.hpp"

#include <utility>

#include "support/environment.hpp"
#include "support/files.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

namespace dojo::history {

Checker::Checker(std::filesystem::path program)
    : program_{std::move(program)},
      cache_{support::cache_folder("history/findings-" +
                                   support::fingerprint(support::read_file(program_)))} {}

std::optional<Findings> Checker::findings_in(const Code& code) const {
  const auto source = without_tests(code);
  const auto record = cache_ / (fingerprint_of(source) + ".json");
  if (std::filesystem::exists(record)) {
    return read_checker_report(support::read_file(record));
  }
  const auto report = report_on(source);
  auto findings = read_checker_report(report);
  if (findings) {
    support::write_file(record, report);
  }
  return findings;
}

std::string Checker::report_on(const Code& source) const {
  const support::TemporaryFolder folder;
  write_code(source, folder.path());
  const auto outcome = support::run(
      {.words = {program_, "src", "--no-config", "--format", "json", "--", "-std=c++20", "-Isrc"},
       .folder = folder.path()});
  const bool has_judged = outcome.ending == support::Ending::exited && outcome.code <= 1;
  return has_judged ? outcome.output : "";
}

}  // namespace dojo::history
