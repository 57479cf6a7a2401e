#pragma once

// Stage 2: class Position, a place on the plane.
