// A plugin for clang-tidy 19, which otherwise runs every check over all of GoogleTest and the
// standard library, only to throw those findings away. That is most of its time.
#include <clang/AST/ASTConsumer.h>
#include <clang/AST/ASTContext.h>
#include <clang/Frontend/FrontendPluginRegistry.h>

#include <memory>
#include <string>
#include <vector>

namespace {

class NarrowTheScope : public clang::ASTConsumer {
  void HandleTranslationUnit(clang::ASTContext& context) override {
    std::vector<clang::Decl*> ours;
    for (auto* declaration : context.getTranslationUnitDecl()->decls()) {
      const auto place = declaration->getLocation();
      if (place.isValid() && !context.getSourceManager().isInSystemHeader(place)) {
        ours.push_back(declaration);
      }
    }
    context.setTraversalScope(ours);
  }
};

class SkipSystemHeaders : public clang::PluginASTAction {
  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& /*compiler*/,
                                                        llvm::StringRef /*file*/) override {
    return std::make_unique<NarrowTheScope>();
  }
  bool ParseArgs(const clang::CompilerInstance& /*compiler*/,
                 const std::vector<std::string>& /*arguments*/) override {
    return true;
  }
  ActionType getActionType() override { return AddBeforeMainAction; }
};

const clang::FrontendPluginRegistry::Add<SkipSystemHeaders> registration{"skip-system-headers", ""};

}  // namespace
