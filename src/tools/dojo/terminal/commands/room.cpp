#include <unistd.h>

#include "dojo/terminal/commands/commands.hpp"
#include "dojo/work/download.hpp"

namespace dojo::commands {
namespace {

// Takes one piece of work from one workspace into another, where nothing is lost.
struct Import {
  Workspace from;
  Workspace to;
  std::string name;

  Words attempts() const {
    auto all = from.names_with_steps();
    std::erase_if(all, [&](const std::string& each) {
      return each != name && each.substr(0, each.find_last_not_of("0123456789") + 1) != name + '-';
    });
    std::ranges::sort(all, {}, [&](const std::string& each) {
      return std::tuple{each == name, each.size(), each};
    });
    return all;
  }

  // A seat has a copy of all that its page has shown, and such a copy must not replace real work.
  bool is_untouched() const {
    const auto start = Journal{from.journal_file(name)}.start();
    return attempts().empty() && (!start || start->code == code_in(from.folder_of(name)));
  }

  void take_archive() const {
    for (const auto& entry : Archive{from, name}.entries()) {
      const auto label = entry.filename().string();
      Archive{to, name}.keep(label.substr(label.find('-') + 1), files_in(entry));
    }
  }

  void take_steps(const std::string& attempt) const {
    const auto steps = support::read_file(from.journal_file(attempt));
    if (std::ranges::none_of(to.names_with_steps(), [&](const std::string& known) {
          return support::read_file(to.journal_file(known)) == steps;
        })) {
      to.retire_journal(name);
      support::write_file(to.journal_file(name), steps);
    }
  }

  void take_notes() const {
    const auto is_its_note = [&](const std::string& file) {
      return file.ends_with(name) && !file.starts_with("archive/") &&
             !file.starts_with("way-back/");
    };
    write_code(only(files_in(from.notes()), is_its_note), to.notes());
    const auto theirs = read_standings(from).value_or(Standings{})[name];
    Course{to, bench_for(to.root())}.note(name, [&](Standing& standing) {
      standing = {theirs.done, std::max(standing.hints_seen, theirs.hints_seen)};
    });
  }

  // Answers with what happened.
  std::string take() const {
    take_archive();
    if (to.has_started(name) && is_untouched()) {
      return "not worked on in the room, so your own copy stays";
    }
    const auto files = files_in(from.folder_of(name));
    auto outcome = "now in " + shown(to.folder_of(name));
    if (to.has_started(name) && files_in(to.folder_of(name)) != files) {
      outcome += ". What was there is in " + shown(Archive{to, name}.put_away("import", files));
    }
    to.add_missing(name, files);
    std::ranges::for_each(attempts(), [&](const std::string& attempt) { take_steps(attempt); });
    take_notes();
    return outcome;
  }
};

}  // namespace

void import_download(const WorkOptions& options) {
  const support::TemporaryFolder unpacked;
  write_code(files_in_download(options.file), unpacked.path());
  const Workspace theirs{unpacked.path()};
  std::vector entries(fs::directory_iterator{unpacked.path()}, {});
  std::ranges::sort(entries);
  for (const auto& entry : entries) {
    if (const std::string name = entry.path().filename(); entry.is_directory() && name != ".dojo") {
      fmt::print("{}: {}\n", support::printable(name),
                 Import{theirs, Workspace::chosen_by_user(), name}.take());
    }
  }
}

// The room is a program of its own, so that a learner's first build does not wait for it.
Exit host(const HostOptions& options) {
  const auto room = support::program_folder() / "dojo-room";
  execl(room.c_str(), room.c_str(), options.listen.c_str(), std::to_string(options.port).c_str(),
        options.format.c_str(), options.is_new ? "new" : "resume", options.certificate.c_str(),
        options.key.c_str(), nullptr);
  throw support::Error{
      "the room is not built. It needs Linux, cpp-httplib and CodeMirror 5: see docs/room.md"};
}

}  // namespace dojo::commands
