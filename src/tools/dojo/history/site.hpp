#pragma once

#include <filesystem>

#include "dojo/history/book.hpp"

namespace dojo::history {

// Throws unless the folder is new, empty or an earlier export. Ask before the long work of a book.
void require_room_for_site(const std::filesystem::path& folder);

// index.html, a page for each chapter and a style sheet. They need no script and no network.
void write_site(const Book& book, const std::filesystem::path& folder);

}  // namespace dojo::history
