life_library(calisthenics
  SOURCES changes.cpp check.cpp json_output.cpp outline.cpp rule.cpp selection.cpp settings.cpp
          survey.cpp text_output.cpp waivers.cpp
          parsing/deep_stack.cpp parsing/flags.cpp parsing/header_cache.cpp parsing/unit.cpp
          rules/first_class_collections.cpp rules/immutable.cpp rules/no_abbreviations.cpp
          rules/no_conditionals.cpp rules/no_else.cpp rules/no_getters.cpp rules/no_loops.cpp
          rules/one_dot.cpp rules/one_indent.cpp rules/short_methods.cpp rules/small_entities.cpp
          rules/two_fields.cpp rules/void_only.cpp rules/wrap_primitives.cpp
          syntax/expressions.cpp syntax/functions.cpp syntax/node.cpp syntax/sources.cpp
          syntax/statements.cpp syntax/types.cpp
          tricks/conditions.cpp tricks/hidden_chain.cpp tricks/hidden_else.cpp
          tricks/hidden_getter.cpp tricks/hidden_primitive.cpp tricks/index.cpp
          tricks/origins.cpp
  PUBLIC life::support
  PRIVATE LibClang::LibClang nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)

life_quick_to_build(life_calisthenics)
set_target_properties(life_calisthenics PROPERTIES
  UNITY_BUILD "${LIFE_UNITY}" UNITY_BUILD_BATCH_SIZE 0)
target_compile_definitions(life_calisthenics PRIVATE
  LIFE_VERSION="${PROJECT_VERSION}" LIFE_CLANG_RESOURCES="${LibClang_RESOURCE_DIR}"
  LIFE_CLANG_PROGRAM="${LibClang_PROGRAM}")

add_subdirectory(command)
