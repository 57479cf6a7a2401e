#pragma once

#include "dojo/coach/remarks/remark.hpp"
#include "dojo/desk/desk.hpp"
#include "dojo/room/stored.hpp"

// What a desk says, in the form that the pages take.
namespace room {

Json view_of(const dojo::Verdict& verdict);
Json last_verdict_in(const dojo::Sight& sight);

Json view_of(const dojo::Remarks& remarks);

// What the remarks are about, each once, in words that several pairs may share.
Json themes_of(const dojo::Remarks& remarks);

// The lights, and the signs in them that a pair may be stuck.
Json view_of(const dojo::Sight& sight);

}  // namespace room
