#pragma once

enum class Cell { dead, alive };
