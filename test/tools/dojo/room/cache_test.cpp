#include "dojo/bench/cache.hpp"

#include <gmock/gmock.h>

#include "dojo/room/door.hpp"
#include "support/environment.hpp"
#include "support/text.hpp"

namespace room {
namespace {

TEST(TheSharedCache, GivesNoSeatTheObjectOfOtherCodeWithTheSameFingerprint) {
  const auto theirs = dojo::key_for({"object"}, {{"a.cpp", new_token()}});
  const auto ours = dojo::key_for({"object"}, {{"a.cpp", new_token()}});
  dojo::remember(theirs, {{"content", "poison"}});
  ASSERT_EQ(dojo::recall(theirs), (dojo::Record{{"content", "poison"}}));
  const auto cache = support::cache_folder("bench");
  rename(cache / support::fingerprint(theirs), cache / support::fingerprint(ours));
  EXPECT_EQ(dojo::recall(ours), std::nullopt);
}

}  // namespace
}  // namespace room
