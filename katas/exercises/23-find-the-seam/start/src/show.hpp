#pragma once

// Plays Life on the screen in the lobby. Returns the number of frames that it showed.
int run_show();
