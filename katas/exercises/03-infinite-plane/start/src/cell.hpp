#pragma once

// Stage 1: class Cell, which is alive or dead.
