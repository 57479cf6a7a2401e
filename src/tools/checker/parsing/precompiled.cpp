#include "checker/parsing/precompiled.hpp"

#include <algorithm>
#include <filesystem>
#include <stdexcept>

namespace calisthenics {
namespace {

// A class must be complete to be of much use; for anything else its first declaration will do.
CXCursor needed_part_of(CXCursor declaration) {
  const auto definition = clang_getCursorDefinition(declaration);
  return is_class(definition) ? definition : clang_getCanonicalCursor(declaration);
}

bool is_used_too_early(const Node& node, const StandardIncludes& includes,
                       const PrecompiledHeader& header) {
  if (!node.is(CXCursor_TypeRef, CXCursor_TemplateRef, CXCursor_DeclRefExpr, CXCursor_MemberRefExpr,
               CXCursor_CallExpr, CXCursor_OverloadedDeclRef)) {
    return false;
  }
  const auto comes_later = [&](CXCursor meaning) {
    auto* const home = expansion_spot(clang_getCursorLocation(needed_part_of(meaning))).file;
    const auto rank = header.ranks.find(one_spelling_of(take(clang_getFileName(home))));
    if (rank == header.ranks.end()) {
      return false;
    }
    const auto available = includes.available.find(real_path_of(node.spot().file));
    return available != includes.available.end() && rank->second > available->second;
  };
  const auto meanings = meanings_of(node.cursor);
  return !meanings.empty() && std::ranges::all_of(meanings, comes_later);
}

}  // namespace

std::optional<ParsedFile> parse_with_cache(const std::string& file, Flags flags,
                                           const std::set<std::string>& checked,
                                           CacheShare& share) try {
  const auto includes = standard_includes_of(file, flags);
  const auto header = precompiled(includes.headers, flags, share);
  if (!header) {
    return std::nullopt;
  }
  // The cache has validated it. Clang would also demand a preprocessing record, which is slow to
  // load.
  flags.insert(flags.end(), {"-include-pch", header->file, "-Xclang", "-fno-validate-pch"});
  ParsedFile parsed{file, flags, checked};
  if (const auto& error = parsed.unit.first_error()) {
    if (!checked.contains(error->place.file)) {
      std::filesystem::remove(header->file);
    }
    return std::nullopt;
  }
  // Precompiling moves every header to the top, which would hide a missing #include.
  const auto is_early = [&](const Node& node) {
    return is_used_too_early(node, includes, *header);
  };
  return std::ranges::any_of(parsed.nodes, is_early) ? std::nullopt
                                                     : std::optional{std::move(parsed)};
} catch (const std::runtime_error&) {
  // A cache that cannot be written, or that another run is pruning, costs only time.
  return std::nullopt;
}

}  // namespace calisthenics
