#pragma once

#include <type_traits>

// Whether `constexpr Type value{number};` would compile. A template's argument must be a constant,
// so this is false if the constructor is not constexpr, or if it throws for that number.
template <typename Type, int number>
concept can_be_constant =
    requires { typename std::bool_constant<(static_cast<void>(Type{number}), true)>; };
