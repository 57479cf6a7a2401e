#include "dojo/workspace/transfers.hpp"

#include <unistd.h>

#include <iostream>

#include "dojo/bench/record.hpp"

namespace dojo {
namespace {

constexpr const char* list_name = "moves";
constexpr const char* done_name = "moves-done";

bool is_there(const fs::path& path) {
  return fs::exists(fs::symlink_status(path));
}

bool is_a_real_folder(const fs::path& path) {
  return fs::is_directory(fs::symlink_status(path));
}

// Nothing can be moved into or out of a read-only folder, so it is opened for a moment.
std::shared_ptr<void> opened(const fs::path& folder, const fs::path& afterwards) {
  if (!is_a_real_folder(folder) || access(folder.c_str(), W_OK) == 0) {
    return nullptr;
  }
  const auto before = fs::status(folder).permissions();
  std::error_code ignored;
  fs::permissions(folder, fs::perms::owner_write, fs::perm_options::add, ignored);
  return at_the_end([=]() mutable { fs::permissions(afterwards, before, ignored); });
}

// A link cannot replace a file that an editor has saved since we looked, as a renaming would. But
// it is only for files in our own folder, since removing the old name could take such a save with
// it.
std::error_code rename_unless_taken(const fs::path& from, const fs::path& to) {
  std::error_code failure = std::make_error_code(std::errc::not_supported);
  if (support::contains(from.string(), "/.dojo/") &&
      fs::is_regular_file(fs::symlink_status(from))) {
    fs::create_hard_link(from, to, failure);
  }
  if (!failure) {
    fs::remove(from, failure);
  } else if (failure != std::errc::file_exists) {
    fs::rename(from, to, failure);
  }
  return failure;
}

void move_entry(const fs::path& from, const fs::path& to);

void merge_folder(const fs::path& from, const fs::path& to) {
  fs::create_directories(to);
  for (const auto& entry : std::vector(fs::directory_iterator{from}, fs::directory_iterator{})) {
    move_entry(entry.path(), to / entry.path().filename());
  }
  std::error_code not_empty;
  fs::remove(from, not_empty);
}

void move_to_another_disk(const fs::path& from, const fs::path& to) {
  if (is_a_real_folder(from)) {
    merge_folder(from, to);
    return;
  }
  const auto draft = to.parent_path() / ".arriving";
  fs::remove(draft);
  fs::copy(from, draft, fs::copy_options::copy_symlinks);
  fs::rename(draft, to);
  if (fs::is_symlink(from) || support::read_file(from) == support::read_file(to)) {
    fs::remove(from);
  }
}

void move_entry(const fs::path& from, const fs::path& to) {
  if (!is_there(from)) {
    return;
  }
  fs::create_directories(to.parent_path());
  const auto source = opened(from.parent_path(), from.parent_path());
  const auto target = opened(to.parent_path(), to.parent_path());
  if (is_there(to)) {
    if (is_a_real_folder(from) && fs::is_directory(to)) {
      merge_folder(from, to);
    }
    return;
  }
  const auto itself = opened(from, to);
  const auto failure = rename_unless_taken(from, to);
  if (failure == std::errc::cross_device_link) {
    move_to_another_disk(from, to);
  } else if (failure && failure != std::errc::file_exists) {
    throw fs::filesystem_error{"cannot rename", from, to, failure};
  }
}

// Paths inside the workspace are relative, so that the list holds if the workspace is moved.
std::string stored_form(const fs::path& path, const fs::path& root) {
  const auto relative = path.lexically_relative(root);
  return *relative.begin() == ".." ? path : relative;
}

}  // namespace

void carry_out(const Transfers& transfers, const fs::path& notes) {
  auto list = packed({{"version", "1"}});
  for (const auto& [from, to] : transfers) {
    list += packed({{"from", stored_form(from, notes.parent_path())},
                    {"to", stored_form(to, notes.parent_path())}});
  }
  fs::remove_all(notes / done_name);
  support::write_file(notes / list_name, list);
  finish_transfers(notes);
}

void finish_transfers(const fs::path& notes) {
  if (!has_unfinished_transfers(notes)) {
    return;
  }
  const auto text = support::read_file(notes / list_name);
  std::string_view list = text;
  if (const auto first = take_record(list); first && *first != Record{{"version", "1"}}) {
    throw support::Error{"{} is not in format version 1; update the project, or move it away",
                         (notes / list_name).string()};
  }
  for (int number = 1; auto next = take_record(list); ++number) {
    const auto from = notes.parent_path() / (*next)["from"];
    const auto to = notes.parent_path() / (*next)["to"];
    // Once a later move has begun, what stands in this one's first place is no longer its to take.
    const auto receipt = notes / done_name / std::to_string(number);
    try {
      if (!fs::exists(receipt)) {
        move_entry(from, to);
        fs::create_directories(receipt);
      }
    } catch (const fs::filesystem_error& error) {
      throw support::Error{
          "cannot move {} to {}: {}. Nothing is lost. Put that right, and the next command will "
          "finish the move.",
          from.string(), to.string(), error.code().message()};
    }
  }
  if (text.empty() || !list.empty()) {
    std::cerr << fmt::format(
        "{} was damaged, so a move of your files was not finished. Nothing is lost: a file that is "
        "not in its folder is in {}\n",
        (notes / list_name).string(), (notes / "archive").string());
  }
  fs::remove(notes / list_name);
  fs::remove_all(notes / done_name);
}

bool has_unfinished_transfers(const fs::path& notes) {
  return fs::exists(notes / list_name);
}

}  // namespace dojo
